"""A game, as folded from its journal."""

from collections.abc import Iterable

from evenhand_playing.games.ids import no_such_game
from evenhand_proto.v1.game_views_pb2 import GameOutcome, Pairing
from evenhand_proto.v1.games_pb2 import GameActionKind
from evenhand_proto.v1.playing_records_pb2 import GameRecord, LobbyRecord
from evenhand_rules.online.disciplines import DISCIPLINES
from evenhand_rules.online.match import Action, AnyMatch, Kind, TimeOut
from evenhand_rules.online.settings import OnlineSettings, Terms
from evenhand_wire.by_name import enum_words, read_message, to_wire

KINDS = {number: Kind(word) for number, word in enum_words(GameActionKind.DESCRIPTOR).items() if number}


def action_from_wire(action: GameRecord.Action, at_ms: int) -> Action:
    terms = read_message(Terms, action.terms) if action.HasField("terms") else None
    return Action(action.seat, KINDS[action.kind], at_ms, action.text, terms, action.forgiven_ms)


class GameState:
    def __init__(self) -> None:
        self.version = self.last_at_ms = 0
        self.pairing = Pairing()
        self._match: AnyMatch | None = None
        # The step after each action, by its seat and id.
        self.answers: dict[tuple[int, int], int] = {}

    @property
    def match(self) -> AnyMatch:
        if not self._match:
            raise no_such_game()
        return self._match

    @property
    def is_in_play(self) -> bool:
        return bool(self._match and not self._match.outcome)

    def apply(self, record: GameRecord) -> None:
        self.version += 1
        at_ms = self.last_at_ms = record.at_ms
        match record.WhichOneof("kind"):
            case "action_taken":
                action = record.action_taken
                self.match.apply(action_from_wire(action, at_ms))
                self.answers[action.seat, action.id] = self.match.step
            case "game_started":
                self._start(record.game_started, at_ms)
            case "time_ran_out":
                self.match.time_out(TimeOut(record.time_ran_out), at_ms)
            case "clocks_stopped":
                self.match.stop_clocks(record.clocks_stopped.from_ms, record.clocks_stopped.until_ms)
            case "game_ruled":
                self.match.rule(record.game_ruled.number, tuple(record.game_ruled.points), at_ms)
            case "game_abandoned":
                self.match.abandon(record.game_abandoned, at_ms)

    def _start(self, start: GameRecord.Start, at_ms: int) -> None:
        pairing = self.pairing = start.pairing
        house_seats = frozenset(seat for seat, player in enumerate(pairing.players, 1) if player.house)
        settings = read_message(OnlineSettings, pairing.settings)
        self._match = DISCIPLINES[pairing.room].begin(
            settings, len(pairing.players), start.secret, at_ms, house_seats
        )

    def seat_of(self, player_id: str) -> int:
        """0 for one who does not play in it."""
        seats = (seat for seat, one in enumerate(self.pairing.players, 1) if one.player_id == player_id)
        return next(seats, 0) if player_id else 0

    def ending(self) -> LobbyRecord.Ended:
        return LobbyRecord.Ended(
            game_id=self.pairing.game_id,
            outcome=to_wire(GameOutcome, self.match.outcome),
            moves=len(self.match.game.moves),
            at_fault=self.match.at_fault,
        )


def fold(records: Iterable[GameRecord]) -> GameState:
    state = GameState()
    for record in records:
        state.apply(record)
    return state
