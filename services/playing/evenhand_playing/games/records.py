"""A finished game as its record tells it, and a journal from outside decided again."""

from collections.abc import Iterable

from evenhand_playing.games import decisions
from evenhand_playing.games.state import KINDS, GameState
from evenhand_proto.v1.playing_records_pb2 import GameRecord
from evenhand_rules.games.game import PlayedGame, Result
from evenhand_rules.online.go_match import GoMatch
from evenhand_rules.online.match import Kind, TimeOut
from evenhand_runtime.errors import Invalid


def played_game(state: GameState, event_name: str, date: str) -> PlayedGame:
    match, players = state.match, state.pairing.players
    assert match.outcome, "a game in play has no record"
    return PlayedGame(
        game=match.game,
        game_id=state.pairing.game_id,
        event=event_name,
        date=date,
        names=tuple(player.name for player in players),
        ladder_ids=tuple(player.ladder_id for player in players),
        result=Result(match.outcome.reason, match.outcome.winners, match.outcome.points),
        secret=match.setup.secret if match.game.has_secrets else "",
        dead=tuple(sorted(match.dead)) if isinstance(match, GoMatch) else (),
        komi_halves=match.settings.komi_halves,
        black_lead_halves=match.outcome.black_lead_halves,
    )


def recheck(records: Iterable[GameRecord]) -> GameState:
    """Raises a `Refusal` at the first record that the rules and the clocks would not have allowed."""
    state = GameState()
    for record in records:
        if not _is_allowed(state, record):
            message = f"The rules would not have made record {state.version + 1} of this game."
            raise Invalid("record_differs", message)
        state.apply(record)
    return state


def _is_allowed(state: GameState, record: GameRecord) -> bool:
    kind, at_ms = record.WhichOneof("kind"), record.at_ms
    if not state.version or kind == "game_started":
        return not state.version and kind == "game_started"
    match = state.match
    if kind == "game_ruled":
        is_later = record.game_ruled.number > (match.outcome.rulings if match.outcome else 0)
        return is_later and len(record.game_ruled.points) in (0, len(match.seats))
    if kind == "action_taken":
        return _is_allowed_action(state, record.action_taken, at_ms)
    if kind == "time_ran_out" and state.is_in_play:
        # How the server plays for an absent seat may improve, so any legal move will do.
        move, is_due = record.time_ran_out, at_ms > match.deadline_ms or at_ms >= match.due_at_ms
        is_legal = match.game.allows(move) if match.game.has_secrets else not move
        return is_due and is_legal and isinstance(match.server_step(at_ms), TimeOut)
    is_outage = kind == "clocks_stopped" or record.game_abandoned == decisions.SERVER_DOWN
    return is_outage and state.is_in_play


def _is_allowed_action(state: GameState, given: GameRecord.Action, at_ms: int) -> bool:
    match = state.match
    if given.seat not in match.seats or given.kind not in KINDS:
        return False
    action = decisions.checked(state, given, at_ms, None)
    is_timed = KINDS[given.kind] is Kind.MOVE and given.seat not in match.setup.house_seats
    is_in_time = not (is_timed and match.is_late(at_ms, given.forgiven_ms))
    is_believed = 0 <= given.forgiven_ms <= match.settings.forgiven_ms
    return bool(action and action.text == given.text and is_in_time and is_believed)
