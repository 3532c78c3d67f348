"""The house player (E7)."""

from random import Random

from evenhand_rules.games.holdem.game import Holdem
from evenhand_rules.games.holdem.moves import NEXT_HAND, spell_move
from evenhand_rules.hand.legality import SIZED
from evenhand_rules.house.strategy import choose_action, house_style


def house_move(game: Holdem, dice: Random) -> str:
    """From the seat's own cards and what the table has seen."""
    dealt, seat = game.hands[-1], game.to_move
    if not seat:
        return NEXT_HAND
    action = choose_action(house_style(seat), dealt.hole_cards[seat], dealt.board, dealt.engine, dice)
    return "all_in" if action.kind in SIZED and dealt.has_too_many_raises else spell_move(action)
