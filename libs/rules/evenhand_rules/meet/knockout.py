"""The knockout of Go, Xiangqi and Gomoku (M4), and its absences (M6)."""

from collections.abc import Collection, Iterable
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
# A forfeit is a result, but nobody has played.
PLAYED = ("won", "won_on_time", DRAWN)
FIFTH = 5
COLOURS = ("black", "white", "red")
# Each match's round and table. The first round's pairs are numbers 1–5, 2–6, 3–7 and 4–8.
FIRST_ROUND = "ABCD"
BOARDS = {name: (1, table) for table, name in enumerate(FIRST_ROUND, 1)}
BOARDS |= {"AB": (2, 1), "CD": (2, 2), "third": (3, 2), "final": (3, 1)}
FED_BY = {"AB": ("A", "B"), "CD": ("C", "D"), "third": ("AB", "CD"), "final": ("AB", "CD")}
# The places of a match's winner and loser, where it settles them.
PLACES = {"final": (1, 2), "third": (3, 4)} | dict.fromkeys(FIRST_ROUND, (0, FIFTH))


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
        """Empty if both have lost."""
        return self.player_ids[self.player_ids[0] == self.winner_id] if self.winner_id else ""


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
            return self.check_departure(report, self._may_depart())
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

    def _may_depart(self) -> set[str]:
        """Those still in, and the winner of a medal match by walkover, who may prove to be absent too."""
        still_in = set(self.field.player_ids) - {place.player_id for place in self.places()}
        if self.field.has_m6:
            still_in |= {one.winner_id for one in self._matches.values() if one.round == 3 and one.walkover}
        return still_in - set(self._departed)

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
        """Works every match out afresh, as a later departure can take a walkover back."""
        for match in self._matches.values():
            feeders = [self._matches[name] for name in FED_BY.get(match.match, ())]
            if feeders:
                is_for_third = match.match == "third"
                match.player_ids = tuple(one.loser_id if is_for_third else one.winner_id for one in feeders)
            if all(feeder.decided for feeder in feeders):
                self._decide_or_pair(match)

    def _decide_or_pair(self, match: Match) -> None:
        match.games = [game for game in match.games if game.outcome]
        match.winner_id = self._leader(match)
        absent = [] if match.winner_id else self._absent_from(match)
        match.walkover = bool(absent)
        if absent:
            match.winner_id = next((player for player in match.player_ids if player not in absent), "")
        match.decided = match.walkover or bool(match.winner_id)
        if not match.decided:
            match.games.append(self._pair(match))

    def _absent_from(self, match: Match) -> list[str]:
        """One who has departed was there for this match if they have a result in a later round."""
        later = self._players_of(one for one in self._matches.values() if one.round > match.round)
        absent = [player for player in self._departed if player in match.player_ids and player not in later]
        return absent if self.field.has_m6 else absent[:1]

    @staticmethod
    def _players_of(matches: Iterable[Match], outcomes: Collection[str] = OUTCOMES) -> set[str]:
        games = [game for match in matches for game in match.games if game.outcome in outcomes]
        return {player for game in games for player in (game.first_id, game.second_id)}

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
        places = [place for match in self._matches.values() for place in _settled_by(match)]
        if self.field.has_m6:
            played = self._players_of(self._matches.values(), PLAYED)
            last = min(len(self.field.player_ids), FIFTH)
            places = [one if one.player_id in played else Place(one.player_id, last) for one in places]
        return sorted(places, key=lambda one: one.place)

    def view(self) -> KnockoutView:
        return KnockoutView(list(self._matches.values()))


def _settled_by(match: Match) -> list[Place]:
    """Where both lose a semi-final, neither is there for the match for third."""
    if not match.decided or (match.round == 2 and match.winner_id):
        return []
    won, lost = PLACES.get(match.match, PLACES["third"])
    placed = [Place(player, won if player == match.winner_id else lost) for player in match.player_ids]
    return [one for one in placed if one.player_id and one.place]
