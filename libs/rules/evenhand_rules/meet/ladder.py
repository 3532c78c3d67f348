"""A qualifier's totals, in order (M1)."""

from bisect import bisect_left, insort
from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import islice


@dataclass(frozen=True, slots=True)
class Score:
    player_id: str
    points: int
    name: str = ""
    team: str = ""


@dataclass(frozen=True, slots=True)
class LadderRow:
    rank: int
    player_id: str
    name: str
    team: str
    points: int
    games: int
    last_game_at_ms: int
    member_number: str | None = None


@dataclass(slots=True)
class _Tally:
    player_id: str
    points: int = 0
    # When each game ended, alone and with any name and team that it gave. Sorted, however they arrived.
    ends: list[int] = field(default_factory=list)
    names: list[tuple[int, str]] = field(default_factory=list)
    teams: list[tuple[int, str]] = field(default_factory=list)

    def add(self, score: Score, at_ms: int) -> None:
        self.points += score.points
        insort(self.ends, at_ms)
        for given, text in ((self.names, score.name), (self.teams, score.team)):
            if text:
                insort(given, (at_ms, text))

    def remove(self, score: Score, at_ms: int) -> None:
        self.points -= score.points
        self.ends.remove(at_ms)
        for given, text in ((self.names, score.name), (self.teams, score.team)):
            if text:
                given.remove((at_ms, text))

    def order(self) -> tuple[int, int, int, str]:
        return -self.points, len(self.ends), self.ends[-1], self.player_id

    def row(self, rank: int) -> LadderRow:
        name, team = (
            self.names[-1][1] if self.names else self.player_id,
            self.teams[-1][1] if self.teams else "",
        )
        return LadderRow(rank, self.player_id, name, team, self.points, len(self.ends), self.ends[-1])


class Ladder:
    """By points, then fewer games, then the earlier last game, then the id."""

    def __init__(self) -> None:
        self._tallies: dict[str, _Tally] = {}
        # Kept sorted, so that the top of the ladder costs the same however many have played.
        self._order: list[tuple[int, int, int, str]] = []
        # Those who keep their totals, and have no rank.
        self.absent: set[str] = set()

    def change(self, player_id: str, score: Score, at_ms: int, is_added: bool) -> None:
        tally = self._tallies.pop(player_id, None) or _Tally(player_id)
        if tally.ends:
            del self._order[bisect_left(self._order, tally.order())]
        (tally.add if is_added else tally.remove)(score, at_ms)
        if tally.ends:
            self._tallies[player_id] = tally
            insort(self._order, tally.order())

    @property
    def player_ids(self) -> Collection[str]:
        """With the absent."""
        return self._tallies.keys()

    def __len__(self) -> int:
        return len(self._tallies) - len(self._absent_tallies())

    def _absent_tallies(self) -> list[_Tally]:
        return [self._tallies[one] for one in self.absent if one in self._tallies]

    def top(self, length: int) -> list[LadderRow]:
        present = (order[-1] for order in self._order if order[-1] not in self.absent)
        return [self._tallies[best].row(rank) for rank, best in enumerate(islice(present, length), 1)]

    def row_of(self, player_id: str) -> LadderRow | None:
        if player_id in self.absent or not (tally := self._tallies.get(player_id)):
            return None
        order = tally.order()
        absent_ahead = sum(one.order() < order for one in self._absent_tallies())
        return tally.row(bisect_left(self._order, order) - absent_ahead + 1)
