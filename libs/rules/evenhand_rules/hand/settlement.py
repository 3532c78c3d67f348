"""Who wins what (H5), from a ranking of seats. The ranking comes from cards, or from the recorder's marks."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from evenhand_rules.cards import Card, hand_rank, require_distinct
from evenhand_rules.hand.actions import Phase
from evenhand_rules.hand.pots import Pot
from evenhand_rules.hand.state import Hand
from evenhand_rules.refusals import Illegal, Malformed

# Best first, tied seats together: [[4], [2, 7]]. A live seat that is left out loses to all that are in.
Ranking = Sequence[Sequence[int]]


class Award(NamedTuple):
    pot: Pot
    # Chips by winning seat.
    shares: dict[int, int]


class Settlement(NamedTuple):
    stacks: dict[int, int]
    # Chips won or lost, which sum to `house_money`. Seats in `averaged` have no result of their own.
    results: dict[int, int]
    # The main pot first.
    awards: tuple[Award, ...]
    house_money: int
    # D6: the seats whose card the dealer exposed.
    averaged: tuple[int, ...]


def rank_by_cards(
    hand: Hand, hole_cards: Mapping[int, Sequence[Card]], board: Sequence[Card]
) -> list[list[int]]:
    """Ranks the live hands. One that is not in `hole_cards` is unknown, and is left out."""
    if hand.phase is not Phase.SHOWDOWN:
        return []
    known = {seat: hole_cards[seat] for seat in hand.live if seat in hole_cards}
    if len(board) != 5 or any(len(cards) != 2 for cards in known.values()):
        raise Malformed("wrong_card_count", "a showdown needs five board cards and two cards a hand")
    require_distinct([*board, *(card for cards in known.values() for card in cards)])
    by_rank: dict[int, list[int]] = {}
    for seat, cards in known.items():
        by_rank.setdefault(hand_rank([*cards, *board]), []).append(seat)
    return [by_rank[rank] for rank in sorted(by_rank)]


def settle(hand: Hand, ranking: Ranking = ()) -> Settlement:
    """Leaves the hand as it is. A pot with one live hand needs no ranking."""
    if not hand.can_settle:
        raise Illegal("hand_not_finished", "the hand has not reached its end")
    places = _places(hand, ranking)
    stacks = hand.stacks.copy()
    awards = []
    for number, pot in enumerate(hand.pots()):
        shares = _split(pot.amount, _winners(pot, number, places), hand.setup.smallest_chip)
        awards.append(Award(pot, shares))
        for seat, chips in shares.items():
            stacks[seat] += chips
    results = {
        seat: stacks[seat] - start for seat, start in hand.setup.stacks.items() if seat not in hand.exposed
    }
    return Settlement(stacks, results, tuple(awards), hand.house_money, tuple(hand.exposed))


def _places(hand: Hand, ranking: Ranking) -> dict[int, int]:
    places: dict[int, int] = {}
    for place, seats in enumerate(ranking):
        for seat in seats:
            if seat in places:
                raise Malformed("seat_ranked_twice", f"seat {seat} is ranked twice", seat=seat)
            if seat not in hand.live:
                raise Illegal("winner_not_live", f"seat {seat} has no live hand, and cannot win", seat=seat)
            places[seat] = place
    return places


def _winners(pot: Pot, number: int, places: Mapping[int, int]) -> Sequence[int]:
    if len(pot.seats) == 1:
        return pot.seats
    best = min((places[seat] for seat in pot.seats if seat in places), default=None)
    if best is None:
        name = f"side pot {number}" if number else "the main pot"
        seats = ", ".join(map(str, sorted(pot.seats)))
        raise Illegal("winner_missing", f"{name} needs a winner among seats {seats}", pot=number, seats=seats)
    return [seat for seat in pot.seats if places.get(seat) == best]


def _split(amount: int, winners: Sequence[int], smallest_chip: int) -> dict[int, int]:
    """An all-in can leave less than one smallest chip over: it goes out as the last odd chip."""
    if len(winners) == 1:
        return {winners[0]: amount}
    share = amount // smallest_chip // len(winners) * smallest_chip
    left = amount - share * len(winners)
    shares = {}
    for seat in winners:
        odd_chip = min(left, smallest_chip)
        shares[seat] = share + odd_chip
        left -= odd_chip
    return shares
