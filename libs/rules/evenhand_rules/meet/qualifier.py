"""The online qualifier (M1): a ladder of the games that fall within its windows."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from evenhand_rules.meet.contest import DIRECTOR, MINUTE_MS, Contest, Departure, Field, Occasion, Place
from evenhand_rules.meet.ladder import Ladder
from evenhand_rules.meet.ladder import LadderRow as LadderRow
from evenhand_rules.meet.ladder import Score as Score
from evenhand_rules.meet.names import with_tag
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
class QualifierGame:
    ended_at_ms: int
    scores: tuple[Score, ...]
    started_at_ms: int = 0


@dataclass(frozen=True, slots=True)
class QualifierView:
    ladder: list[LadderRow]
    players: int
    games_counted: int
    games_outside: int


class Qualifier(Contest[QualifierSettings]):
    """Who is who is worked out when it is next asked, as each new name or entry can change it."""

    reports = (QualifierGame,)
    is_final = False

    def __init__(self, settings: QualifierSettings, field: Field) -> None:
        super().__init__(settings, field)
        self.windows = Windows(settings, field.time_zone)
        self._entrants = field.entrants
        self._ladder = Ladder()
        self._departed: set[str] = set()
        self._games = self._counted = 0
        # By the id that they give: the games within the windows, and how many of them give each name.
        self._games_of: defaultdict[str, list[QualifierGame]] = defaultdict(list)
        self._names_of: defaultdict[str, Counter[str]] = defaultdict(Counter)
        # As the ladder stands, and the version of the entrants that they are right for.
        self._matches: dict[str, str] = {}
        self._matched_version: int | None = None

    @classmethod
    def tables(cls, settings: QualifierSettings, players: int) -> int:
        return 1

    @classmethod
    def round_minutes(cls, settings: QualifierSettings) -> list[int]:
        return []

    def check(self, report: QualifierGame | Departure, occasion: Occasion) -> QualifierGame | Departure:
        if isinstance(report, Departure):
            ladder = self._settled()
            return self.check_departure(report, set(ladder.player_ids) - ladder.absent)
        _check_times(report, occasion.at_ms)
        _check_scores(report.scores)
        return report

    def counts(self, game: QualifierGame) -> bool:
        return self.faults([game]) == [None]

    def faults(self, games: Sequence[QualifierGame]) -> list[Illegal | None]:
        """Why each does not count, or would not if they were all added."""
        matches = self._matches_with([game for game in games if self._is_in_time(game)])
        return [
            self._fault_of_players(game, matches)
            if self._is_in_time(game)
            else self.windows.why_not(game.ended_at_ms)
            for game in games
        ]

    def has_counted(self, game: QualifierGame) -> bool:
        """Of a game that stands."""
        self._settled()
        return self._is_in_time(game) and not self._fault_of_players(game, self._matches)

    def _is_in_time(self, game: QualifierGame) -> bool:
        return self.windows.counts(game.started_at_ms, game.ended_at_ms)

    def _matches_with(self, games: Sequence[QualifierGame]) -> Mapping[str, str]:
        scores = [score for game in games for score in game.scores]
        listed = self._entrants.listed
        if not listed or all(score.player_id in listed for score in scores):
            return {score.player_id: score.player_id for score in scores if score.player_id in listed}
        self._settled()
        if all(map(self._is_known, scores)):
            return self._matches
        names_of = {key: set(names) for key, names in self._names_of.items()}
        for score in scores:
            names_of.setdefault(score.player_id, set()).update(filter(None, [score.name]))
        return self._entrants.match(names_of)

    def _is_known(self, score: Score) -> bool:
        names = self._names_of.get(score.player_id)
        return names is not None and (not score.name or score.name in names)

    def _fault_of_players(self, game: QualifierGame, matches: Mapping[str, str]) -> Illegal | None:
        for score in game.scores if self.settings.entered_only else ():
            if score.player_id not in matches:
                return self._not_entered(score)
        lines = {matches.get(one.player_id, one.player_id) for one in game.scores} if matches else game.scores
        if len(lines) < len(game.scores):
            return Illegal("player_twice_in_game", "a player has two scores in this game")
        return None

    def _not_entered(self, score: Score) -> Illegal:
        name = score.name or score.player_id
        who = with_tag(name, "" if name == score.player_id else score.player_id)
        if self._entrants.named([name]):
            message = f"the name of {who} is shared; give the entry and the games the same id"
            return Illegal("player_has_namesake", message, name=who)
        return Illegal("player_not_entered", f"the player {who} is not entered in the meet", name=who)

    def apply(self, report: QualifierGame | Departure, occasion: Occasion) -> None:
        self._change(report, is_added=True)

    def stands_alone(self, report: QualifierGame | Departure) -> bool:
        return True

    def retract(self, report: QualifierGame | Departure) -> None:
        self._change(report, is_added=False)

    def _change(self, report: QualifierGame | Departure, is_added: bool) -> None:
        if isinstance(report, Departure):
            (self._departed.add if is_added else self._departed.discard)(report.player_id)
            self._matched_version = None
            return
        self._games += 1 if is_added else -1
        if self._is_in_time(report):
            for score in report.scores:
                self._note(report, score, is_added)
            self._tally(report, is_added)

    def _note(self, game: QualifierGame, score: Score, is_added: bool) -> None:
        games, names = self._games_of[score.player_id], self._names_of[score.player_id]
        before = bool(games), len(names)
        if not games:  # A first guess, which saves counting most games twice.
            self._matches.pop(score.player_id, None)
            self._matches |= self._entrants.match({score.player_id: [score.name] if score.name else []})
        (games.append if is_added else games.remove)(game)
        if score.name:
            names[score.name] += 1 if is_added else -1
            if not names[score.name]:
                del names[score.name]
        if before != (bool(games), len(names)) and score.player_id not in self._entrants.listed:
            self._matched_version = None
        if not games:
            del self._games_of[score.player_id], self._names_of[score.player_id]

    def _tally(self, game: QualifierGame, is_added: bool) -> None:
        if self._fault_of_players(game, self._matches):
            return
        self._counted += 1 if is_added else -1
        for score in game.scores:
            line = self._matches.get(score.player_id, score.player_id)
            self._ladder.change(line, score, game.ended_at_ms, is_added)

    def _settled(self) -> Ladder:
        """Counts again only the games of those who have turned out to be someone else."""
        if self._matched_version == self._entrants.version:
            return self._ladder
        matches = self._entrants.match(self._names_of)
        changed = {key for key, _ in matches.items() ^ self._matches.items()}
        # Each game once: under the first of its players who has changed.
        games = [
            game
            for key in changed
            for game in self._games_of.get(key, ())
            if key == next(score.player_id for score in game.scores if score.player_id in changed)
        ]
        for game in games:
            self._tally(game, is_added=False)
        self._matches, self._matched_version = matches, self._entrants.version
        for game in games:
            self._tally(game, is_added=True)
        self._ladder.absent = {matches.get(key, key) for key in self._departed}
        self._ladder.absent.update(key for key, one in self._entrants.listed.items() if not one.may_play)
        return self._ladder

    def table_of(self, report: object) -> int:
        return DIRECTOR

    @property
    def players(self) -> int:
        return len(self._settled())

    def ladder(self, length: int, with_numbers: bool = False) -> list[LadderRow]:
        """The numbers are private."""
        return [self._as_entered(row, with_numbers) for row in self._settled().top(length)]

    def row_of(self, player_id: str) -> LadderRow | None:
        row = self._settled().row_of(player_id)
        return row and self._as_entered(row, with_number=False)

    def _as_entered(self, row: LadderRow, with_number: bool) -> LadderRow:
        if not (entrant := self._entrants.listed.get(row.player_id)):
            return row
        number = (entrant.member_number or entrant.id) if with_number else ""
        return replace(row, name=entrant.name, team=entrant.team, member_number=number or None)

    def places(self) -> list[Place]:
        return [Place(row.player_id, row.rank) for row in self.ladder(self.settings.finalists)]

    @property
    def is_decided(self) -> bool:
        return True

    def view(self) -> QualifierView:
        rows = self.ladder(LADDER_SHOWN)
        return QualifierView(rows, self.players, self._counted, self._games - self._counted)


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
