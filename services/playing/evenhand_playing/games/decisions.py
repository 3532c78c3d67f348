"""What may be added to a game's journal. Each gives the records to add, none on a repeat, or refuses."""

import zlib

from evenhand_playing.games.ids import STARTS_WITHIN_MS
from evenhand_playing.games.state import KINDS, GameState, action_from_wire
from evenhand_proto.v1.game_views_pb2 import GameOutcome
from evenhand_proto.v1.games_pb2 import ActInGameRequest
from evenhand_proto.v1.playing_peers_pb2 import GameToKeep
from evenhand_proto.v1.playing_records_pb2 import GameRecord, LobbyRecord
from evenhand_rules.online.clock import forgiven_delay
from evenhand_rules.online.match import Action, Kind, TimeOut, ruled_outcome
from evenhand_rules.refusals import Illegal, RuleError
from evenhand_rules.settings import SettingsError
from evenhand_runtime.checks import refusal_for, require_id
from evenhand_runtime.errors import Forbidden, Invalid
from evenhand_wire.by_name import to_wire

KIND_NUMBERS = {kind: number for number, kind in KINDS.items()}
# What pages need to find the server again.
RECONNECT_MS = 5_000
# After a longer outage the players have gone, and whoever was to move would lose for it.
LONGEST_OUTAGE_MS = 600_000
SERVER_DOWN = "server_down"


def not_yours() -> Forbidden:
    return Forbidden("not_your_game", "You do not play in this game.")


def short_id(request: ActInGameRequest) -> int:
    """Half of a move's record would otherwise be its id."""
    return zlib.crc32(request.id.encode()) or 1


def check_form(request: ActInGameRequest) -> None:
    require_id(request.id, "id")
    if request.kind not in KINDS:
        raise Invalid("field_missing", "kind is missing.", field="kind")


def bring_up_to_date(state: GameState, wanted: GameToKeep, secret: str, now_ms: int) -> list[GameRecord]:
    """With what the lobby has decided."""
    records = []
    if not state.version:
        start = GameRecord.Start(pairing=wanted.pairing, secret=secret)
        records.append(GameRecord(at_ms=now_ms, game_started=start))
        if now_ms - wanted.pairing.paired_at_ms > STARTS_WITHIN_MS:
            records.append(GameRecord(at_ms=now_ms, game_abandoned=SERVER_DOWN))
    outcome = state.match.outcome if state.version else None
    if wanted.ruling.number > (outcome.rulings if outcome else 0):
        records.append(GameRecord(at_ms=now_ms, game_ruled=wanted.ruling))
    return records


def ending_by_ruling(wanted: GameToKeep, now_ms: int) -> LobbyRecord.Ended:
    """For a game whose journal cannot be read."""
    outcome = ruled_outcome(wanted.ruling.number, tuple(wanted.ruling.points), now_ms)
    return LobbyRecord.Ended(game_id=wanted.id, outcome=to_wire(GameOutcome, outcome))


def give_time_back(state: GameState, from_ms: int, now_ms: int, restored_at_ms: int = 0) -> list[GameRecord]:
    if not state.is_in_play:
        return []
    # It may have been played to its end since the backup, and all its cards shown.
    cards_are_known = state.match.game.has_secrets and state.last_at_ms < restored_at_ms
    if cards_are_known or now_ms - max(from_ms, state.last_at_ms) > LONGEST_OUTAGE_MS:
        return [GameRecord(at_ms=now_ms, game_abandoned=SERVER_DOWN)]
    outage = GameRecord.Outage(from_ms=from_ms, until_ms=now_ms + RECONNECT_MS)
    return [GameRecord(at_ms=now_ms, clocks_stopped=outage)]


def due_step(state: GameState, now_ms: int) -> list[GameRecord]:
    return [_server_step(state, now_ms)] if state.is_in_play and state.match.due_at_ms <= now_ms else []


def _server_step(state: GameState, now_ms: int) -> GameRecord:
    step = state.match.server_step(now_ms)
    if isinstance(step, TimeOut):
        return GameRecord(at_ms=now_ms, time_ran_out=step.move)
    action = GameRecord.Action(seat=step.seat, kind=KIND_NUMBERS[step.kind], text=step.text)  # type: ignore[arg-type]
    return GameRecord(at_ms=now_ms, action_taken=action)


def checked(state: GameState, given: GameRecord.Action, at_ms: int, after: int | None) -> Action | None:
    try:
        return state.match.check(action_from_wire(given, at_ms), after)
    except RuleError as error:
        raise refusal_for(error, isinstance(error, Illegal)) from None
    except SettingsError as error:
        raise Invalid("bad_setting", f"The setting {error}.", setting=error.setting) from None


def act(state: GameState, player_id: str, request: ActInGameRequest, now_ms: int) -> list[GameRecord]:
    """A step of the server's that was due first is given in its place: decide again after that."""
    match, seat, kind = state.match, state.seat_of(player_id), KINDS[request.kind]
    if not seat:
        raise not_yours()
    if (seat, short_id(request)) in state.answers:
        return []
    is_turn = kind is Kind.MOVE and seat == match.to_move
    if not is_turn and state.is_in_play and match.deadline_ms + match.settings.forgiven_ms <= now_ms:
        return [_server_step(state, now_ms)]
    forgiven_ms = forgiven_delay(now_ms, request.at_ms, match.settings.forgiven_ms) if is_turn else 0
    if is_turn and match.is_late(now_ms, forgiven_ms):
        return [_server_step(state, now_ms)]
    given = GameRecord.Action(
        seat=seat, kind=request.kind, text=request.text, id=short_id(request), forgiven_ms=forgiven_ms
    )
    if kind is Kind.PROPOSE and request.HasField("terms"):
        given.terms.CopyFrom(request.terms)
    if not (action := checked(state, given, now_ms, request.after)):
        return []
    given.text = action.text
    return [GameRecord(at_ms=now_ms, action_taken=given)]
