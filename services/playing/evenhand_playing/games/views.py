"""A game as each viewer may see it."""

from typing import Any

from evenhand_playing.games.state import GameState
from evenhand_proto.v1.game_views_pb2 import GamePosition, GameReplay, GameView
from evenhand_rules.deals.commitment import commitment_of
from evenhand_rules.games.game import EVERYBODY, NOBODY, Game
from evenhand_rules.online.board_match import BoardMatch
from evenhand_rules.online.go_match import GoMatch
from evenhand_runtime.errors import Conflict
from evenhand_wire.by_name import field_to_wire


def game_in_play() -> Conflict:
    return Conflict("game_in_play", "This can be seen once the game is over.")


def viewer_of(state: GameState, seat: int) -> int:
    """Viewers who see the same share a number."""
    return seat if state.match.game.has_secrets else NOBODY


def fixed_view(state: GameState) -> GameView:
    match = state.match
    commitment = commitment_of(match.setup.secret) if match.game.has_secrets else ""
    return GameView(pairing=state.pairing, commitment=commitment)


def changing_view(state: GameState, seat: int) -> GameView:
    match, game = state.match, state.match.game
    parts: dict[str, object] = {"stage": match.stage, "clocks": match.clocks(), "outcome": match.outcome}
    plain: dict[str, Any] = {}
    if isinstance(match, BoardMatch):
        parts |= {"terms": match.terms, "chat": match.chat}
        plain = {
            "accepted": sorted(match.accepted),
            "draw_offered_by": match.draw_offered_by,
            "take_back_asked_by": match.take_back_asked_by,
            "take_backs_left": match.take_backs_left.values(),
        }
    if isinstance(match, GoMatch):
        parts["marking"] = match.marking()
    for name, part in parts.items():
        plain |= field_to_wire(GameView, name, part)
    return GameView(
        step=match.step,
        position=_position(state, game, EVERYBODY if match.outcome else seat),
        moves=len(game.moves),
        to_move=match.to_move,
        turn_started_at_ms=match.turn_started_at_ms,
        moved_at_ms=match.moved_at_ms,
        deadline_ms=0 if match.outcome else match.deadline_ms,
        secret=match.setup.secret if match.outcome and game.has_secrets else "",
        **plain,
    )


def game_view(state: GameState, seat: int) -> GameView:
    view = changing_view(state, seat)
    view.MergeFrom(fixed_view(state))
    return view


def _position(state: GameState, game: Game, seat: int) -> GamePosition:
    return GamePosition(**field_to_wire(GamePosition, state.pairing.room, game.view(seat)))


def replay(state: GameState) -> GameReplay:
    setup, moves = state.match.setup, state.match.game.moves
    if state.is_in_play:
        raise game_in_play()
    game = setup.new_game(setup.players, setup.settings, setup.secret)
    positions = [_position(state, game, EVERYBODY)]
    for move in moves:
        game.play(move)
        positions.append(_position(state, game, EVERYBODY))
    return GameReplay(view=game_view(state, EVERYBODY), positions=positions, moves=moves)


def public_game(state: GameState, delay_ms: int) -> GameReplay:
    if not state.is_in_play:
        shown = replay(state)
    elif state.match.game.has_secrets:
        raise game_in_play()
    else:
        view = game_view(state, NOBODY)
        # A delayed game's clocks run as they did then.
        view.turn_started_at_ms += delay_ms
        view.deadline_ms += delay_ms
        view.moved_at_ms += delay_ms
        view.marking.silent_at_ms[:] = [at_ms and at_ms + delay_ms for at_ms in view.marking.silent_at_ms]
        if not view.marking.count:
            view.ClearField("marking")
        shown = GameReplay(view=view)
    shown.view.ClearField("chat")
    return shown
