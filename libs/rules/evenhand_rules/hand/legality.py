"""What is legal (H2, H3, H5, H6). Betting is refused from the same `Legal` that the screens offer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from evenhand_rules.hand.actions import CALL, CHECK, DEAL, FOLD, Action, Kind, Legal, Phase, Street
from evenhand_rules.hand.setup import MAX_CHIPS, MAX_SEATS
from evenhand_rules.refusals import Illegal, Malformed
from evenhand_rules.settings import Betting

if TYPE_CHECKING:
    from evenhand_rules.hand.state import Hand

SIZED = frozenset({Kind.BET, Kind.RAISE})
IN_TURN = SIZED | {FOLD, CHECK, CALL, Kind.ALL_IN, Kind.TIME_CALLED}
# Where players enter their own actions, a hand this long takes no more bets or raises, and so soon ends.
MAX_ENTRIES = 600
TOO_MANY_RAISES = "This hand has had too many raises. Fold, call or go all-in."

_POT_LIMIT_STREETS: dict[Betting, tuple[Street, ...]] = {
    Betting.NO_LIMIT: (),
    Betting.POT_LIMIT: tuple(Street),
    Betting.POT_LIMIT_PREFLOP: (Street.PREFLOP,),
}
_CHECKING = (FOLD, CHECK)
_CALLING = (FOLD, CALL)


def legal_actions(hand: Hand, seat: int) -> Legal:
    stack, bet, price = hand.stacks[seat], hand.bets[seat], hand.price
    owed, all_in_to = price - bet, bet + stack
    if stack <= owed:
        return Legal(seat, (*_CALLING, Kind.ALL_IN), stack, 0, 0, all_in_to)
    kinds: tuple[Kind, ...] = _CALLING if owed else _CHECKING
    if seat in hand.acted and owed < hand.full_raise:
        return Legal(seat, kinds, owed, 0, 0, all_in_to)
    chip = hand.setup.smallest_chip
    min_to = min(-(-(price + hand.full_raise) // chip) * chip, all_in_to)
    max_to = all_in_to
    if _is_pot_limit(hand) and (limit := price + hand.pot + owed) < all_in_to:
        max_to = max(min_to, limit // chip * chip)
    kinds += (Kind.RAISE if price else Kind.BET,)
    return Legal(
        seat, (*kinds, Kind.ALL_IN) if max_to == all_in_to else kinds, owed, min_to, max_to, all_in_to
    )


def _is_pot_limit(hand: Hand) -> bool:
    return hand.street in _POT_LIMIT_STREETS[hand.setup.betting]


def check_action(hand: Hand, action: Action) -> None:
    kind, seat, amount = action
    # Most actions are these, which the player whose turn it is may always take.
    is_in_turn = seat == hand.actor and type(seat) is int and amount == 0
    if is_in_turn and (kind is FOLD or kind is (CALL if hand.bets[seat] < hand.price else CHECK)):
        return
    _check_form(action)
    if kind is DEAL:
        if hand.phase is not Phase.DEALING:
            raise _not_now(hand)
    elif seat not in hand.stacks:
        raise Illegal("seat_empty", f"seat {seat} is empty", seat=seat)
    elif kind in IN_TURN:
        if seat != hand.actor:
            raise _not_now(hand)
        if kind is not Kind.TIME_CALLED:
            check_betting(legal_actions(hand, seat), action, hand.setup.smallest_chip)
    elif kind is Kind.SHOW or kind is Kind.MUCK:
        _check_show_or_muck(hand, action)
    else:
        _check_ruling(hand, action)


def _check_form(action: Action) -> None:
    kind, seat, amount = action
    if type(kind) is not Kind:
        raise Malformed("bad_action", f"an action is one of: {', '.join(Kind)}")
    if kind is DEAL:
        if seat != 0:
            raise Malformed("bad_seat", "dealing a street names no seat")
    elif type(seat) is not int or not 1 <= seat <= MAX_SEATS:
        raise Malformed("bad_seat", f"seats are numbered from 1 to {MAX_SEATS}")
    if kind not in SIZED:
        if amount != 0:
            raise Malformed("bad_amount", "only a bet or a raise has an amount")
    elif type(amount) is not int or not 1 <= amount <= MAX_CHIPS:
        raise Malformed("bad_amount", f"a {kind} is to a whole number from 1 to {MAX_CHIPS:,}")


def check_betting(legal: Legal, action: Action, smallest_chip: int) -> None:
    kind, _, amount = action
    if kind not in legal.kinds:
        raise _not_offered(legal, kind)
    if kind not in SIZED:
        return
    if amount < legal.min_to:
        message = f"the smallest {_sized(kind, legal.min_to)}"
        raise Illegal(f"{kind}_too_small", message, min_to=legal.min_to, max_to=legal.max_to)
    if amount > legal.max_to:
        raise _too_large(legal, kind)
    if amount % smallest_chip and amount != legal.all_in_to:
        message = f"amounts are multiples of the smallest chip, {smallest_chip:,}"
        raise Illegal("not_whole_chips", message, smallest_chip=smallest_chip)


def _sized(kind: Kind, amount: int) -> str:
    return f"bet is {amount:,}" if kind is Kind.BET else f"raise is to {amount:,}"


def _too_large(legal: Legal, kind: Kind) -> Illegal:
    limit = "all-in" if legal.max_to == legal.all_in_to else "the pot limit"
    message = f"the largest {_sized(kind, legal.max_to)} ({limit})"
    return Illegal(f"{kind}_too_large", message, min_to=legal.min_to, max_to=legal.max_to)


def _not_offered(legal: Legal, kind: Kind) -> Illegal:
    if kind is Kind.ALL_IN and legal.max_to:
        return _too_large(legal, legal.kinds[-1])
    if kind is CHECK:
        code, cause = "cannot_check", "there is a bet to call"
    elif kind is CALL:
        code, cause = "nothing_to_call", "there is nothing to call"
    elif not legal.max_to and Kind.ALL_IN in legal.kinds:
        code, cause = "too_few_chips_to_raise", "calling takes the whole stack"
    elif not legal.max_to:
        code, cause = "betting_not_reopened", "an all-in short of a full raise does not reopen the betting"
    elif kind is Kind.BET:
        code, cause = "already_a_bet", "there is already a bet"
    else:
        code, cause = "nothing_to_raise", "there is no bet to raise"
    return Illegal(
        code,
        f"{cause}: seat {legal.seat} may {describe(legal)}",
        seat=legal.seat,
        legal=",".join(legal.kinds),
        to_call=legal.to_call,
        min_to=legal.min_to,
        max_to=legal.max_to,
    )


def describe(legal: Legal) -> str:
    """As in "fold, call 200 or raise to between 600 and 5,000"."""
    passive = f"call {legal.to_call:,}" if legal.to_call else "check"
    if not legal.max_to:
        return f"fold or {passive}"
    verb = "bet" if Kind.BET in legal.kinds else "raise to"
    if legal.min_to == legal.max_to:
        return f"fold, {passive} or {verb} {legal.min_to:,}"
    return f"fold, {passive} or {verb} between {legal.min_to:,} and {legal.max_to:,}"


def _not_now(hand: Hand) -> Illegal:
    if hand.actor is not None:
        return Illegal("out_of_turn", f"it is seat {hand.actor}'s turn", actor=hand.actor)
    if hand.phase is Phase.DEALING:
        street = Street(hand.street + 1).name.lower()
        return Illegal("street_not_dealt", f"the {street} is dealt next", street=street)
    if hand.phase is Phase.SHOWDOWN:
        return Illegal("betting_over", "the betting is over: hands are shown or mucked")
    return Illegal("hand_over", f"the hand is over: seat {hand.live[0]} has won it", winner=hand.live[0])


def _check_show_or_muck(hand: Hand, action: Action) -> None:
    kind, seat, _ = action
    if not hand.betting_is_over:
        raise _not_now(hand)
    if seat not in hand.live:
        raise _not_live(seat)
    if seat in hand.shown:
        raise Illegal("already_shown", f"seat {seat} has already shown", seat=seat)
    if kind is Kind.MUCK and (hand.live == [seat] or any(pot.seats == (seat,) for pot in hand.pots())):
        raise _last_live_hand(seat)


def _check_ruling(hand: Hand, action: Action) -> None:
    kind, seat, _ = action
    # An exposed card may be ruled on after its holder has folded: the average is still due.
    if seat in hand.exposed or (kind is Kind.KILL and seat not in hand.live):
        raise _not_live(seat)
    if hand.live == [seat]:
        raise _last_live_hand(seat)


def _not_live(seat: int) -> Illegal:
    return Illegal("hand_not_live", f"seat {seat} is no longer in the hand", seat=seat)


def _last_live_hand(seat: int) -> Illegal:
    return Illegal("last_live_hand", f"seat {seat} holds the last live hand in a pot, and wins it", seat=seat)
