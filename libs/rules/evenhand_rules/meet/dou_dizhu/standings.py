"""Standings by points, then win rate, then the number of +2 scores, then the play-off game by game."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import groupby

from evenhand_rules.meet.contest import ranked
from evenhand_rules.meet.dou_dizhu.rounds import Round

TIE_BREAKS = ("win_rate", "landlord_wins", "play_off")


@dataclass(slots=True)
class Standing:
    player_id: str
    departed: bool
    points: int
    rank: int = 0
    games: int = 0
    wins: int = 0
    landlord_wins: int = 0
    play_off: list[int] = field(default_factory=list)
    tie_break: str = ""
    # Games have gone by, or the player has departed, with none played (M6).
    idle: bool = False

    @property
    def win_rate(self) -> Fraction:
        return Fraction(self.wins, self.games or 1)

    def merit(self) -> tuple[object, ...]:
        return not self.idle, not self.departed, self.points, self.win_rate, self.landlord_wins, self.play_off


def standings(
    player_ids: Sequence[str],
    rounds: Iterable[Round],
    departed: Collection[str],
    start: Mapping[str, int],
    yet_to_play: Collection[str] = (),
) -> list[Standing]:
    """Best first. One who has departed is below all who have not, and the idle are last of all."""
    rows = {each: Standing(each, each in departed, start.get(each, 0)) for each in player_ids}
    for played in rounds:
        _count(played, rows)
    for row in rows.values():
        row.idle = row.player_id in yet_to_play and (row.departed or row.games > 0)
    ordered = []
    for rank, row in ranked(rows.values(), Standing.merit):
        row.rank = rank
        ordered.append(row)
    for _, level in groupby(ordered, key=lambda row: (row.idle, row.departed, row.points)):
        _name_tie_breaks(list(level))
    return ordered


def _count(played: Round, rows: dict[str, Standing]) -> None:
    # A play-off game orders nobody until all its tables have played it.
    if played.tied_ids and not played.is_over:
        return
    for table in played.tables:
        for result in table.results:
            for player_id, points in zip(table.player_ids, result.points, strict=True):
                row = rows[player_id]
                if not played.tied_ids:
                    row.points += points
                    row.games += 1
                    row.wins += points > 0
                    row.landlord_wins += points > 0 and player_id == result.landlord_id
                elif player_id in played.tied_ids:
                    row.play_off.append(points)


def _name_tie_breaks(level: list[Standing]) -> None:
    """For each of those with equal points, the last tie-break that was needed to part them from another."""
    for row in level:
        parted_by = [
            next(index for index, name in enumerate(TIE_BREAKS) if getattr(row, name) != getattr(other, name))
            for other in level
            if other.rank != row.rank
        ]
        row.tie_break = TIE_BREAKS[max(parted_by)] if parted_by else ""


def tied_across(rows: Sequence[Standing], cuts: Iterable[int]) -> list[str]:
    """The players who share a rank on both sides of the first such cut. A cut of 3 is below third place."""
    for cut in cuts:
        if cut < len(rows) and rows[cut - 1].rank == rows[cut].rank and not rows[cut].departed:
            return [row.player_id for row in rows if row.rank == rows[cut].rank]
    return []
