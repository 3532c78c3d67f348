"""The knockout of Go, Xiangqi and Gomoku (M4)."""

from dataclasses import dataclass, field, replace

from evenhand_rules.meet.contest import (
    DIRECTOR,
    Contest,
    Departure,
    Field,
    Occasion,
    Place,
    require_choice,
    require_players,
    require_same_players,
)
from evenhand_rules.refusals import Illegal, Malformed
from evenhand_rules.settings.checks import each_within, require

DRAWN = "drawn"
OUTCOMES = ("won", "won_on_time", "won_by_forfeit", DRAWN)
COLOURS = ("black", "white", "red")
# Each match's round and table. The first round's pairs are numbers 1–5, 2–6, 3–7 and 4–8.
FIRST_ROUND = "ABCD"
BOARDS = {name: (1, table) for table, name in enumerate(FIRST_ROUND, 1)}
BOARDS |= {"AB": (2, 1), "CD": (2, 2), "third": (3, 2), "final": (3, 1)}
FED_BY = {"AB": ("A", "B"), "CD": ("C", "D"), "third": ("AB", "CD"), "final": ("AB", "CD")}
# The places of a match's winner and loser, where it settles them.
PLACES = {"final": (1, 2), "third": (3, 4)} | dict.fromkeys(FIRST_ROUND, (0, 5))


@dataclass(frozen=True, slots=True)
class TimeControl:
    minutes: int
    increment_seconds: int = 0

    def __post_init__(self) -> None:
        each_within(self, minutes=(1, 600), increment_seconds=(0, 600))


@dataclass(frozen=True, slots=True)
class KnockoutSettings:
    games: int
    time: TimeControl
    play_off_time: TimeControl | None = None
    play_off_games: int = 1
    first_colour: str = "black"
    second_colour: str = "white"

    def __post_init__(self) -> None:
        each_within(self, games=(1, 9), play_off_games=(1, 4))
        require(bool(self.play_off_time or self.games % 2), "games", "must be odd where there is no play-off")
        for name in ("first_colour", "second_colour"):
            require(getattr(self, name) in COLOURS, name, f"must be one of {', '.join(COLOURS)}")
        require(self.first_colour != self.second_colour, "second_colour", "must differ from the first")


@dataclass(frozen=True, slots=True)
class KnockoutGame:
    match: str
    game: int
    outcome: str
    winner_id: str = ""
    player_ids: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Pairing:
    game: int
    first_id: str
    second_id: str
    time: TimeControl
    play_off: bool
    outcome: str = ""
    winner_id: str = ""


@dataclass(slots=True)
class Match:
    match: str
    round: int
    table: int
    player_ids: tuple[str, ...] = ("", "")
    # Those played, then the one to play.
    games: list[Pairing] = field(default_factory=list)
    decided: bool = False
    winner_id: str = ""
    walkover: bool = False

    @property
    def loser_id(self) -> str:
        return self.player_ids[self.player_ids[0] == self.winner_id] if self.decided else ""


@dataclass(frozen=True, slots=True)
class KnockoutView:
    matches: list[Match]


class Knockout(Contest[KnockoutSettings]):
    reports = (KnockoutGame,)

    def __init__(self, settings: KnockoutSettings, field: Field) -> None:
        super().__init__(settings, field)
        self._matches = {name: Match(name, *board) for name, board in BOARDS.items()}
        # In the order that they left. A bye, "", left before anyone.
        self._departed = [""]
        numbers = (*field.player_ids, *[""] * 8)
        for index, name in enumerate(FIRST_ROUND):
            self._matches[name].player_ids = (numbers[index], numbers[index + 4])
        self._advance()

    @classmethod
    def tables(cls, settings: KnockoutSettings, players: int) -> int:
        require_players(players, 4, 8)
        return len(FIRST_ROUND)

    @classmethod
    def round_minutes(cls, settings: KnockoutSettings) -> list[int]:
        return [2 * settings.time.minutes * settings.games] * 3

    def check(self, report: KnockoutGame | Departure, occasion: Occasion) -> KnockoutGame | Departure:
        if isinstance(report, Departure):
            gone = {*self._departed, *(place.player_id for place in self.places())}
            return self.check_departure(report, set(self.field.player_ids) - gone)
        require_choice(report.match, "match", BOARDS)
        require_choice(report.outcome, "outcome", OUTCOMES)
        pairing = self._pairing_due(report)
        players = (pairing.first_id, pairing.second_id)
        require_same_players(report.player_ids, players)
        if report.outcome != DRAWN:
            if report.winner_id not in players:
                raise Illegal("winner_not_at_table", f"the winner is not a player of match {report.match}")
        elif report.winner_id:
            raise Malformed("draw_has_winner", "a drawn game has no winner")
        elif not self.settings.play_off_time:
            raise Illegal("no_draws", "a game of this final cannot be drawn")
        return replace(report, player_ids=players)

    def _pairing_due(self, report: KnockoutGame) -> Pairing:
        match = self._matches[report.match]
        if match.decided:
            raise Illegal("match_decided", f"match {match.match} is decided", match=match.match)
        if not match.games:
            raise Illegal("match_not_ready", f"match {match.match} awaits its players", match=match.match)
        if report.game != (due := len(match.games)):
            raise Illegal("wrong_game", f"the game to report is game {due}", game=due)
        return match.games[-1]

    def apply(self, report: KnockoutGame | Departure, occasion: Occasion) -> None:
        if isinstance(report, Departure):
            self._departed.append(report.player_id)
        else:
            games = self._matches[report.match].games
            games[-1] = replace(games[-1], outcome=report.outcome, winner_id=report.winner_id)
        self._advance()

    def _advance(self) -> None:
        for match in self._matches.values():
            feeders = [self._matches[name] for name in FED_BY.get(match.match, ())]
            if feeders:
                is_for_third = match.match == "third"
                match.player_ids = tuple(one.loser_id if is_for_third else one.winner_id for one in feeders)
            if not match.decided and all(feeder.decided for feeder in feeders):
                self._decide_or_pair(match)

    def _decide_or_pair(self, match: Match) -> None:
        match.games = [game for game in match.games if game.outcome]
        gone = [player for player in self._departed if player in match.player_ids]
        if gone:
            match.winner_id, match.walkover = match.player_ids[match.player_ids[0] == gone[0]], True
        else:
            match.winner_id = self._leader(match)
        match.decided = bool(match.winner_id)
        if not match.decided:
            match.games.append(self._pair(match))

    def _leader(self, match: Match) -> str:
        """Whoever leads by more than the games that are left of the match, or of this play-off."""
        played, settings = len(match.games), self.settings
        left = settings.games - played
        if left < 0:
            left %= settings.play_off_games
        one, other = ([game.winner_id for game in match.games].count(each) for each in match.player_ids)
        return match.player_ids[other > one] if abs(one - other) > left else ""

    def _pair(self, match: Match) -> Pairing:
        """The lower drawn number moves first in game 1, and colours swap with every game."""
        played, settings = len(match.games), self.settings
        first, second = sorted(match.player_ids, key=self.field.player_ids.index, reverse=played % 2 == 1)
        if settings.play_off_time and played >= settings.games:
            return Pairing(played + 1, first, second, settings.play_off_time, play_off=True)
        return Pairing(played + 1, first, second, settings.time, play_off=False)

    def table_of(self, report: KnockoutGame | Departure) -> int:
        return DIRECTOR if isinstance(report, Departure) else BOARDS[report.match][1]

    def places(self) -> list[Place]:
        return [
            Place(player_id, place)
            for name, places in PLACES.items()
            for player_id, place in zip(
                (self._matches[name].winner_id, self._matches[name].loser_id), places, strict=True
            )
            if player_id and place
        ]

    def view(self) -> KnockoutView:
        return KnockoutView(list(self._matches.values()))
