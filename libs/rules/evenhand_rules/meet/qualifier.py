"""The online qualifier (M1): a ladder of the games that fall within its windows."""

from bisect import bisect_left, insort
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import islice

from evenhand_rules.meet.contest import DIRECTOR, MINUTE_MS, Contest, Departure, Field, Occasion, Place
from evenhand_rules.meet.windows import QualifierSettings, Windows
from evenhand_rules.refusals import Illegal, Malformed

MOST_PLAYERS_A_GAME = 10
MOST_POINTS = 10**9
LONGEST_TEXT = 200
EARLIEST_MS = 946_684_800_000
# The game client's clock may run ahead by this much.
CLOCK_SLACK_MS = 10 * MINUTE_MS
LADDER_SHOWN = 100


@dataclass(frozen=True, slots=True)
class Score:
    player_id: str
    points: int
    name: str = ""
    team: str = ""


@dataclass(frozen=True, slots=True)
class QualifierGame:
    ended_at_ms: int
    scores: tuple[Score, ...]
    started_at_ms: int = 0


@dataclass(frozen=True, slots=True)
class LadderRow:
    rank: int
    player_id: str
    name: str
    team: str
    points: int
    games: int
    last_game_at_ms: int


@dataclass(frozen=True, slots=True)
class QualifierView:
    ladder: list[LadderRow]
    players: int
    games_counted: int
    games_outside: int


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


class Qualifier(Contest[QualifierSettings]):
    reports = (QualifierGame,)
    is_final = False

    def __init__(self, settings: QualifierSettings, field: Field) -> None:
        super().__init__(settings, field)
        self.windows = Windows(settings, field.time_zone)
        self._tallies: dict[str, _Tally] = {}
        # Kept sorted, so that the top of the ladder costs the same however many have played.
        self._order: list[tuple[int, int, int, str]] = []
        self._departed: set[str] = set()
        self._counted = self._outside = 0

    @classmethod
    def tables(cls, settings: QualifierSettings, players: int) -> int:
        return 1

    @classmethod
    def round_minutes(cls, settings: QualifierSettings) -> list[int]:
        return []

    def check(self, report: QualifierGame | Departure, occasion: Occasion) -> QualifierGame | Departure:
        if isinstance(report, Departure):
            return self.check_departure(report, self._tallies.keys() - self._departed)
        _check_times(report, occasion.at_ms)
        _check_scores(report.scores)
        return report

    def counts(self, game: QualifierGame) -> bool:
        return self.windows.counts(game.started_at_ms, game.ended_at_ms)

    def apply(self, report: QualifierGame | Departure, occasion: Occasion) -> None:
        if isinstance(report, Departure):
            self._departed.add(report.player_id)
        elif self.counts(report):
            self._counted += 1
            self._tally(report, _Tally.add)
        else:
            self._outside += 1

    def stands_alone(self, report: QualifierGame | Departure) -> bool:
        return True

    def retract(self, report: QualifierGame | Departure) -> None:
        if isinstance(report, Departure):
            self._departed.discard(report.player_id)
        elif self.counts(report):
            self._counted -= 1
            self._tally(report, _Tally.remove)
        else:
            self._outside -= 1

    def _tally(self, game: QualifierGame, change: Callable[[_Tally, Score, int], None]) -> None:
        for score in game.scores:
            tally = self._tallies.pop(score.player_id, None) or _Tally(score.player_id)
            if tally.ends:
                del self._order[bisect_left(self._order, tally.order())]
            change(tally, score, game.ended_at_ms)
            if tally.ends:
                self._tallies[score.player_id] = tally
                insort(self._order, tally.order())

    def table_of(self, report: object) -> int:
        return DIRECTOR

    @property
    def players(self) -> int:
        return len(self._tallies) - len(self._departed & self._tallies.keys())

    def ladder(self, length: int) -> list[LadderRow]:
        """By points, then fewer games, then the earlier last game, then the id."""
        present = (order[-1] for order in self._order if order[-1] not in self._departed)
        return [self._tallies[best].row(rank) for rank, best in enumerate(islice(present, length), 1)]

    def places(self) -> list[Place]:
        return [Place(row.player_id, row.rank) for row in self.ladder(self.settings.finalists)]

    @property
    def is_decided(self) -> bool:
        return True

    def view(self) -> QualifierView:
        return QualifierView(self.ladder(LADDER_SHOWN), self.players, self._counted, self._outside)


def _check_times(game: QualifierGame, now_ms: int) -> None:
    if game.ended_at_ms < EARLIEST_MS:
        raise Malformed("bad_game_time", "the game needs the time that it ended, in milliseconds since 1970")
    if game.started_at_ms and not EARLIEST_MS <= game.started_at_ms <= game.ended_at_ms:
        raise Malformed("bad_game_start", "the game must start before it ends, and in this century")
    if game.ended_at_ms > now_ms + CLOCK_SLACK_MS:
        raise Illegal("game_in_future", "the game ends in the future; check its time zone")


def _check_scores(scores: tuple[Score, ...]) -> None:
    if not 1 <= len(scores) <= MOST_PLAYERS_A_GAME:
        raise Malformed("bad_game_players", f"a game has the scores of 1 to {MOST_PLAYERS_A_GAME} players")
    if len({score.player_id for score in scores}) < len(scores):
        raise Malformed("player_twice_in_game", "a player has two scores in this game")
    for score in scores:
        texts = (score.player_id, score.name, score.team)
        if not score.player_id.strip() or any(
            len(text) > LONGEST_TEXT or min(text or " ") < " " for text in texts
        ):
            message = (
                f"each player needs an id; an id, name or team is one line of up to {LONGEST_TEXT} characters"
            )
            raise Malformed("bad_game_player", message)
        if abs(score.points) > MOST_POINTS:
            raise Malformed("bad_game_points", f"a game's points are within {MOST_POINTS:,} of zero")
