"""A meet's lobby, as folded from its journal."""

from collections import Counter, OrderedDict, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from evenhand_playing.games.ids import no_such_game
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.game_views_pb2 import GamePlayer, GameSummary, Pairing
from evenhand_proto.v1.lobby_pb2 import BarredPlayer
from evenhand_proto.v1.playing_records_pb2 import LobbyRecord

JOURNAL = "lobby"
PRACTICE, SAME_OPPONENTS = "practice", "same_opponents"
# The answers while a qualifier has finished, or has yet to be restored. Such a game is offered again later.
SHUT_OUT = ("contest_finished", "no_such_room")
NEVER_PLAYED = frozenset({"no_terms", "no_first_move", "called_off"})
# Whoever lets this many games running lapse has left their page open, and would waste others' time for ever.
MOST_LAPSES = 2
# A game left unplayed is not scored, so without a rest a player could pick their opponent or their colour.
FREE_DODGES, REST_MS = 3, 600_000
ALL_ROOMS = ""
DAY_MS = 86_400_000


@dataclass(frozen=True, slots=True)
class Waiting:
    player: GamePlayer
    room: str
    since_ms: int


@dataclass(slots=True)
class Report:
    made: LobbyRecord
    closed: LobbyRecord | None = None


def people_of(pairing: Pairing) -> list[str]:
    return [player.player_id for player in pairing.players if not player.house]


class LobbyState:
    def __init__(self) -> None:
        self.version = self.practice_games = 0
        self.waiting: dict[str, Waiting] = {}
        self.in_play: dict[str, Pairing] = {}
        # Each game's summary, oldest first. Encoded, as a meet may have a quarter of a million.
        self.games: dict[str, bytes] = {}
        # By player.
        self.game_of: dict[str, str] = {}
        self.last_of: dict[str, str] = {}
        self.games_of: defaultdict[str, list[str]] = defaultdict(list)
        self.last_opponents: dict[str, frozenset[str]] = {}
        self.barred: dict[str, BarredPlayer] = {}
        # By room, in the order of their ends: all but practice games, and of those the ones that had points.
        self.ended: defaultdict[str, list[str]] = defaultdict(list)
        self.scored: defaultdict[str, list[str]] = defaultdict(list)
        # By game: its latest ruling, whether it has yet to take that, and whether its ladder has yet to hear.
        self.rulings: dict[str, LobbyRecord] = {}
        self.unruled: set[str] = set()
        # Each with its room.
        self.owed: dict[str, str] = {}
        self.shut_out: dict[str, str] = {}
        self.reports: list[Report] = []
        # The director's own.
        self.decisions: list[LobbyRecord] = []
        # The version at which each player's own part last changed, the latest last.
        self._changed: OrderedDict[str, int] = OrderedDict()
        self._lapses: Counter[str] = Counter()
        # By player: the latest day that they asked for a game, by UTC, and how often.
        self._asks: dict[str, tuple[int, int]] = {}
        # By player: when they left their latest games unplayed, at most FREE_DODGES + 1 of them.
        self._dodged_at_ms: dict[str, list[int]] = {}
        self._date, self._played_that_day = "", Counter[tuple[str, frozenset[str]]]()
        self._counted_that_day: set[str] = set()

    def summary(self, game_id: str) -> GameSummary:
        if game_id not in self.games:
            raise no_such_game()
        return GameSummary.FromString(self.games[game_id])

    def played_on(self, date: str, room: str, player_ids: frozenset[str]) -> int:
        """The games that count, or with the room PRACTICE one player's practice games."""
        return self._played_that_day[room, player_ids] if date == self._date else 0

    def asks_today(self, player_id: str, now_ms: int) -> int:
        day, asks = self._asks.get(player_id, (0, 0))
        return asks if day == now_ms // DAY_MS else 0

    def rests_until_ms(self, player_id: str) -> int:
        dodged = self._dodged_at_ms.get(player_id, [])
        return dodged[-1] + REST_MS if len(dodged) > FREE_DODGES and dodged[-1] - dodged[0] < DAY_MS else 0

    def changed_since(self, version: int) -> Iterator[str]:
        for player_id, changed_at in reversed(self._changed.items()):
            if changed_at <= version:
                return
            yield player_id

    def apply(self, record: LobbyRecord) -> None:
        self.version += 1
        match record.WhichOneof("kind"):
            case "game_asked_for":
                self._ask(record.game_asked_for, record.stamp.at_ms)
            case "waiting_ended":
                self._stop_waiting(record.waiting_ended)
            case "game_paired":
                self._pair(record.game_paired)
            case "game_ended":
                self._end(record.game_ended, record.stamp)
            case "game_counted":
                self._count(record.game_counted)
            case "game_reported":
                self.reports.append(Report(record))
            case _:
                self._decide(record)

    def _touch(self, player_ids: Iterable[str]) -> None:
        for player_id in player_ids:
            self._changed[player_id] = self.version
            self._changed.move_to_end(player_id)

    def _ask(self, asked: LobbyRecord.Asked, at_ms: int) -> None:
        player_id = asked.player.player_id
        self._asks[player_id] = (at_ms // DAY_MS, self.asks_today(player_id, at_ms) + 1)
        self._lapses.pop(player_id, None)
        self._wait(asked.player, asked.room, at_ms)

    def _wait(self, player: GamePlayer, room: str, at_ms: int) -> None:
        self.waiting[player.player_id] = Waiting(player, room, at_ms)
        self._touch([player.player_id])

    def _stop_waiting(self, player_id: str) -> None:
        self.waiting.pop(player_id, None)
        self._touch([player_id])

    def _keep(self, summary: GameSummary) -> None:
        self.games[summary.pairing.game_id] = summary.SerializeToString()
        self._touch(people_of(summary.pairing))

    def _pair(self, paired: LobbyRecord.Paired) -> None:
        pairing, people = paired.pairing, frozenset(people_of(paired.pairing))
        self.in_play[pairing.game_id] = pairing
        self.practice_games += pairing.unscored == PRACTICE
        summary = GameSummary(pairing=pairing)
        summary.pairing.ClearField("settings")
        self._keep(summary)
        for player_id in people:
            self.waiting.pop(player_id, None)
            self.game_of[player_id] = pairing.game_id
            self.games_of[player_id].append(pairing.game_id)
            if pairing.unscored != PRACTICE:
                self.last_opponents[player_id] = people - {player_id}
        if paired.date != self._date:
            self._date, self._played_that_day, self._counted_that_day = paired.date, Counter(), set()
        if pairing.unscored != SAME_OPPONENTS:
            self._played_that_day[pairing.unscored or pairing.room, people] += 1
        if not pairing.unscored:
            self._counted_that_day.add(pairing.game_id)

    def _end(self, ended: LobbyRecord.Ended, stamp: Stamp) -> None:
        game_id, outcome, summary = ended.game_id, ended.outcome, self.summary(ended.game_id)
        pairing, had_points = summary.pairing, bool(summary.outcome.points)
        summary.outcome.CopyFrom(outcome)
        summary.moves = ended.moves
        summary.ClearField("ladder")
        self._keep(summary)
        if game_id in self.unruled and outcome.rulings >= self.rulings[game_id].game_ruled.ruling.number:
            self.unruled.remove(game_id)
        if not pairing.unscored and (outcome.points or had_points):
            self.owed[game_id] = pairing.room
        if game_id in self._counted_that_day and not outcome.points:
            self._counted_that_day.remove(game_id)
            self._played_that_day[pairing.room, frozenset(people_of(pairing))] -= 1
        if self.in_play.pop(game_id, None):
            self._release(pairing, ended, stamp)

    def _release(self, pairing: Pairing, ended: LobbyRecord.Ended, stamp: Stamp) -> None:
        for player_id in people_of(pairing):
            del self.game_of[player_id]
            self.last_of[player_id] = pairing.game_id
        if pairing.unscored == PRACTICE:
            return
        for room in (pairing.room, ALL_ROOMS):
            self.ended[room].append(pairing.game_id)
            if ended.outcome.points:
                self.scored[room].append(pairing.game_id)
        for seat, player in enumerate(pairing.players, 1):
            lapse = MOST_LAPSES if ended.outcome.reason == "called_off" else 1
            lapses = self._lapses.pop(player.player_id, 0)
            if seat in ended.at_fault:
                self._lapses[player.player_id] = lapses + lapse
                earlier = self._dodged_at_ms.get(player.player_id, [])[-FREE_DODGES:]
                self._dodged_at_ms[player.player_id] = [*earlier, stamp.at_ms]
            may_wait = self._lapses[player.player_id] < MOST_LAPSES and player.player_id not in self.barred
            is_rested = self.rests_until_ms(player.player_id) <= stamp.at_ms
            if ended.outcome.reason in NEVER_PLAYED and may_wait and is_rested:
                self._wait(player, pairing.room, stamp.at_ms)

    def _count(self, counted: LobbyRecord.Counted) -> None:
        game_id, summary = counted.game_id, self.summary(counted.game_id)
        self.shut_out.pop(game_id, None)
        if counted.rulings != summary.outcome.rulings:
            self.owed[game_id] = summary.pairing.room
            return
        self.owed.pop(game_id, None)
        summary.ladder.CopyFrom(counted.receipt)
        self._keep(summary)
        if counted.receipt.outside.code in SHUT_OUT:
            self.shut_out[game_id] = summary.pairing.room

    def _decide(self, record: LobbyRecord) -> None:
        self.decisions.append(record)
        if record.HasField("game_ruled"):
            self.rulings[record.game_ruled.game_id] = record
            self.unruled.add(record.game_ruled.game_id)
        elif record.HasField("bar_set"):
            player = record.bar_set.player
            self.barred.pop(player.player_id, None)
            self._stop_waiting(player.player_id)
            if record.bar_set.barred:
                self.barred[player.player_id] = BarredPlayer(
                    player_id=player.player_id, name=player.name, stamp=record.stamp, reason=record.reason
                )
        else:
            self.reports[record.report_closed - 1].closed = record
