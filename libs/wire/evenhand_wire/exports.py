"""A closed session's deals and hand histories, as an export holds them and as `verify` expects them."""

from collections.abc import Iterable, Sequence

from evenhand_proto.v1.deals_pb2 import DealSet, SessionCommitments
from evenhand_proto.v1.results_pb2 import ListReleasedHandsResponse
from evenhand_proto.v1.reveals_pb2 import DealCards, HoleCards
from evenhand_rules.deals.shuffle import make_deal
from evenhand_rules.phh import write_histories
from evenhand_rules.settings import SessionRules
from evenhand_wire.hands import recorded_hand
from evenhand_wire.member_numbers import NO_NUMBERS, Numbers


def deals_of(one: DealSet) -> Sequence[int]:
    """A set that release 0.1.0 described has only its first and last deal."""
    return one.deals or range(one.first_deal or 1, one.last_deal + 1)


def published_deals(session: SessionCommitments, rules: SessionRules) -> list[DealCards]:
    secrets = {deal: one.secret for one in session.sets for deal in deals_of(one)}
    deals = []
    for deal in range(1, rules.deals + 1):
        cards = make_deal(secrets[deal], session.public_value.value, deal, rules.seats)
        holes = [HoleCards(seat=seat, cards=pair) for seat, pair in enumerate(cards.hole_cards, 1)]
        deals.append(DealCards(deal=deal, button=rules.button(deal), board=cards.board, hole_cards=holes))
    return deals


def hand_histories(
    released: Iterable[ListReleasedHandsResponse],
    rules: SessionRules,
    deals: Sequence[DealCards],
    numbers: Numbers = NO_NUMBERS,
) -> bytes:
    """Deal by deal, and table by table."""
    hands = (
        recorded_hand(hand, rules, deals[tables.setup.deal - 1], numbers)
        for tables in released
        for hand in tables.hands
        if hand.played_out
    )
    return write_histories(hands).encode()
