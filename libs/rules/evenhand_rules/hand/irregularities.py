"""What an irregular action counts as (H7). These only advise: the recorder enters the answer."""

from evenhand_rules.hand.actions import Action, Kind, Legal
from evenhand_rules.hand.state import Hand
from evenhand_rules.refusals import Illegal


def complete_short_raise(hand: Hand, amount: int) -> Action:
    """The legal action of a player who, in turn, puts their bet up to `amount` without saying more.

    Half the smallest raise is completed, and less is a call. Any opening bet is completed. An amount
    over the limit, or between two chips, is cut back.
    """
    legal = _legal(hand)
    is_short_of_half = 2 * (amount - hand.price) < hand.full_raise and amount < legal.all_in_to
    if not legal.max_to or amount <= hand.price or (hand.price and is_short_of_half):
        return Action(Kind.CALL if legal.to_call else Kind.CHECK, legal.seat)
    if amount < legal.all_in_to:
        amount -= amount % hand.setup.smallest_chip
    kind = Kind.RAISE if hand.price else Kind.BET
    return Action(kind, legal.seat, max(legal.min_to, min(amount, legal.max_to)))


def binding_out_of_turn(hand: Hand, declared: Action, price_when_declared: int) -> Action | None:
    """What a player who acted early is held to now that their turn has come; None if they are free."""
    legal = _legal(hand)
    if legal.seat != declared.seat:
        raise Illegal("out_of_turn", f"it is seat {legal.seat}'s turn", actor=legal.seat)
    if declared.kind is Kind.FOLD:
        return declared
    if hand.price != price_when_declared:
        return None
    if declared.kind in (Kind.BET, Kind.RAISE, Kind.ALL_IN):
        return complete_short_raise(hand, declared.amount or legal.all_in_to)
    if declared.kind is Kind.CALL and not legal.to_call:
        return Action(Kind.CHECK, legal.seat)
    return declared if declared.kind in legal.kinds else None


def _legal(hand: Hand) -> Legal:
    legal = hand.legal()
    if legal is None:
        raise Illegal("nobody_to_act", "it is nobody's turn to bet")
    return legal
