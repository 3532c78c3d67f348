"""What a simulated player does next in an online game: terms, moves, offers and Go's marking."""

from dataclasses import dataclass
from random import Random
from typing import Literal, NamedTuple

from evenhand.simulation.online_moves import choose_move, go_in_view
from evenhand_proto.v1 import game_views_pb2 as views
from evenhand_proto.v1 import games_pb2 as pb
from evenhand_proto.v1.contest_settings_pb2 import GameTerms
from evenhand_rules.games.stones.game import BLACK, PASS, other

# What seat 1 would change in the terms that are offered first.
WISHES = {"go": GameTerms(periods=5), "xiangqi": GameTerms(take_backs=1, chat=True)}
TAKE_BACK_AT_MOVE = 6
MOST_LIBERTIES_OF_THE_DEAD = 3


@dataclass(frozen=True, slots=True)
class Script:
    """How a board game is cut short, once it has that many moves. Without an ending it is played out."""

    ending: Literal["", "resign", "draw", "count"] = ""
    moves: int = 0


PLAYED_OUT = Script()


class Choice(NamedTuple):
    kind: "pb.GameActionKind"
    text: str = ""
    terms: GameTerms | None = None


def choose(view: views.GameView, seat: int, script: Script, dice: Random) -> list[Choice]:
    """In order. None while the player waits for somebody else."""
    if view.stage == views.GAME_STAGE_TERMS:
        return _agree_terms(view, seat)
    if view.stage == views.GAME_STAGE_MARKING:
        return _mark(view, seat)
    if view.take_back_asked_by:
        return [] if view.take_back_asked_by == seat else [Choice(pb.GAME_ACTION_KIND_GRANT_TAKE_BACK)]
    if view.stage != views.GAME_STAGE_PLAY or view.to_move != seat:
        return []
    if view.draw_offered_by not in (0, seat):
        return [Choice(pb.GAME_ACTION_KIND_ACCEPT_DRAW)]
    if view.moves == TAKE_BACK_AT_MOVE and view.terms.take_backs and view.take_backs_left[seat - 1]:
        apology = [Choice(pb.GAME_ACTION_KIND_SAY, "Sorry, my finger slipped")] if view.terms.chat else []
        return [*apology, Choice(pb.GAME_ACTION_KIND_ASK_TAKE_BACK)]
    ending = script.ending if view.moves >= script.moves else ""
    if ending == "resign":
        return [Choice(pb.GAME_ACTION_KIND_RESIGN)]
    move = Choice(pb.GAME_ACTION_KIND_MOVE, PASS if ending == "count" else choose_move(view, dice))
    return [Choice(pb.GAME_ACTION_KIND_OFFER_DRAW), move] if ending == "draw" else [move]


def _agree_terms(view: views.GameView, seat: int) -> list[Choice]:
    wished = GameTerms()
    wished.CopyFrom(view.terms)
    wished.MergeFrom(WISHES[view.pairing.room])
    if seat == 1 and wished != view.terms:
        return [Choice(pb.GAME_ACTION_KIND_PROPOSE, terms=wished)]
    return [] if seat in view.accepted else [Choice(pb.GAME_ACTION_KIND_ACCEPT)]


def _mark(view: views.GameView, seat: int) -> list[Choice]:
    """Each marks the opponent's weakest chain, if it is weak enough, and accepts what the other marks."""
    game = go_in_view(view.position.go, BLACK)
    grid = game.grid

    def liberties(chain: int) -> int:
        return (grid.beside(chain) & game.empty).bit_count()

    weakest = min(grid.groups(game.stones[other(seat)]), key=liberties, default=0)
    if weakest and liberties(weakest) <= MOST_LIBERTIES_OF_THE_DEAD:
        point = grid.names(weakest)[0]
        if point not in view.marking.dead:
            return [Choice(pb.GAME_ACTION_KIND_MARK_DEAD, point)]
    return [] if seat in view.accepted else [Choice(pb.GAME_ACTION_KIND_ACCEPT)]
