"""The button, blinds and stacks of a deal (D1 to D4). They depend on the seats, never on who fills them."""

from collections.abc import Iterable
from typing import NamedTuple

from evenhand_rules.hand import MAX_SEATS, Betting, Setup
from evenhand_rules.refusals import Malformed


class Positions(NamedTuple):
    button: int
    small_blind_seat: int
    big_blind_seat: int


def positions_of_deal(deal: int, seats: int) -> Positions:
    _require_deal(deal)
    if not 2 <= seats <= MAX_SEATS:
        raise Malformed("bad_setup", f"a table has 2 to {MAX_SEATS} seats, not {seats}")
    button = (deal - 1) % seats + 1
    small_blind_seat = button if seats == 2 else button % seats + 1
    return Positions(button, small_blind_seat, small_blind_seat % seats + 1)


def deal_setup(
    deal: int,
    *,
    seats: int,
    occupied: Iterable[int],
    stack: int,
    small_blind: int,
    big_blind: int,
    smallest_chip: int,
    betting: Betting = Betting.NO_LIMIT,
    absent: Iterable[int] = (),
) -> Setup:
    """One table's hand of a deal. It needs two players: one alone gets the average, and plays no hand."""
    stacks = dict.fromkeys(sorted(occupied), stack)
    if any(seat > seats for seat in stacks):
        raise Malformed("bad_setup", f"this table has only {seats} seats")
    button, small_blind_seat, big_blind_seat = positions_of_deal(deal, seats)
    return Setup(
        stacks,
        button,
        small_blind_seat,
        big_blind_seat,
        small_blind,
        big_blind,
        smallest_chip,
        betting,
        absent=frozenset(absent),
    )


def _require_deal(deal: int) -> None:
    if deal < 1:
        raise Malformed("bad_setup", f"deals are numbered from 1, not {deal}")
