"""Who shows and who mucks where no player is asked (E4)."""

from collections.abc import Mapping, Sequence

from evenhand_rules.cards import Card, hand_rank
from evenhand_rules.hand.actions import Action, Kind, Phase
from evenhand_rules.hand.state import Hand


def dealers_action(
    hand: Hand, hole_cards: Mapping[int, Sequence[Card]], board: Sequence[Card]
) -> Action | None:
    """The next show, muck or street. None at a player's turn, and once the hand can be settled."""
    if hand.actor is not None:
        return None
    street = Action(Kind.DEAL) if hand.phase is Phase.DEALING else None
    return next_to_show(hand, hole_cards, board) or street


def next_to_show(
    hand: Hand, hole_cards: Mapping[int, Sequence[Card]], board: Sequence[Card]
) -> Action | None:
    """None while betting is to come, and once every live hand is face up. `board` is all five cards."""
    if not (waiting := hand.to_show):
        return None
    seat = waiting[0]
    if hand.phase is Phase.DEALING or not all(hand.stacks[live] for live in hand.live):
        return Action(Kind.SHOW, seat)
    own = hand_rank([*hole_cards[seat], *board])
    rivals = (other for other in hand.shown if other in hand.live)
    is_beaten = any(hand_rank([*hole_cards[other], *board]) < own for other in rivals)
    return Action(Kind.MUCK if is_beaten else Kind.SHOW, seat)
