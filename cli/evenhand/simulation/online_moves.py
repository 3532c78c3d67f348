"""A simulated player's move in an online game: the house player's, worked out from that seat's view alone."""

from random import Random

from evenhand_proto.v1.dou_dizhu_position_pb2 import DouDizhuPosition
from evenhand_proto.v1.game_views_pb2 import GameView
from evenhand_proto.v1.holdem_position_pb2 import HoldemPosition
from evenhand_proto.v1.stone_positions_pb2 import GomokuPosition, GoPosition
from evenhand_rules.games import go, gomoku, xiangqi
from evenhand_rules.games.dou_dizhu.hints import sensible_play
from evenhand_rules.games.dou_dizhu.position import PLAYING, Position
from evenhand_rules.games.holdem.moves import spell_move
from evenhand_rules.games.stones.game import Start
from evenhand_rules.hand import Action, Hand, Kind, Setup
from evenhand_rules.house.strategy import choose_action, house_style
from evenhand_wire.by_name import read_message


def choose_move(view: GameView, dice: Random) -> str:
    """For the seat to move, whose view it is. In Go it may repeat a position, as a view has no history."""
    position, seat = view.position, view.to_move
    match position.WhichOneof("discipline"):
        case "go":
            return go.house_move(go_in_view(position.go, seat), dice)
        case "gomoku":
            start, has_forbidden = _stones(position.gomoku, seat), view.pairing.settings.forbidden_moves
            return gomoku.house_move(gomoku.Gomoku(position.gomoku.size, start, has_forbidden), dice)
        case "xiangqi":
            return xiangqi.house_move(xiangqi.Xiangqi(f"{position.xiangqi.board} {'wb'[seat - 1]}"), dice)
        case "dou_dizhu":
            return _dou_dizhu_move(position.dou_dizhu, dice)
        case _:
            return _holdem_move(position.holdem, seat, dice)


def go_in_view(position: GoPosition, to_move: int) -> go.Go:
    return go.Go(position.size, _stones(position, to_move))


def _stones(position: GoPosition | GomokuPosition, to_move: int) -> Start:
    def of(colour: str) -> frozenset[str]:
        places = (divmod(at, position.size) for at, stone in enumerate(position.board) if stone == colour)
        return frozenset(chr(ord("a") + column) + chr(ord("a") + row) for row, column in places)

    return Start(of("b"), of("w"), to_move)


def _dou_dizhu_move(position: DouDizhuPosition, dice: Random) -> str:
    if position.phase == PLAYING:
        return sensible_play(read_message(Position, position))
    return dice.choice(position.calls)


def _holdem_move(position: HoldemPosition, seat: int, dice: Random) -> str:
    blinds = {field.name: value for field, value in position.setup.ListFields()}
    stacks = dict.fromkeys(range(1, len(position.net_chips) + 1), position.stack)
    actions = (Action(Kind(one.kind), one.seat, one.amount) for one in position.actions)
    own = next(held.cards for held in position.hole_cards if held.seat == seat)
    hand = Hand(Setup(stacks, **blinds), actions)
    return spell_move(choose_action(house_style(seat), own, position.board, hand, dice))
