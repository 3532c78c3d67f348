"""A released deal's all-ins: which can be counted with the cards that are known, and each seat's luck."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import NamedTuple

from evenhand_proto.v1.results_pb2 import ReleasedHand
from evenhand_proto.v1.reveals_pb2 import DealCards
from evenhand_rules.cards import Card
from evenhand_rules.hand import BOARD_SIZE
from evenhand_rules.settings import SessionRules
from evenhand_rules.statistics.luck import CalledAllIn, Shares, Showdown, called_all_in, cards_decided
from evenhand_wire.hands import played_hand


class TableAllIn(NamedTuple):
    table: int
    called: CalledAllIn
    results: dict[int, int]
    run_out: tuple[Card, ...]
    # None if it cannot be counted.
    showdown: Showdown | None
    lacks_cards: bool


class SeatLuck(NamedTuple):
    showdown: Showdown
    run_out: tuple[Card, ...]
    # Of the main pot.
    share: float
    result: int
    expected: Fraction

    @property
    def luck(self) -> Fraction:
        return self.result - self.expected


# By table and seat, for those in an all-in. None where it is not counted.
DealLuck = dict[tuple[int, int], SeatLuck | None]


def table_all_ins(
    hands: Iterable[bytes], rules: SessionRules, deal: int, cards: DealCards | None
) -> list[TableAllIn]:
    """Without the deal's `cards`, only those shown at each table are used."""
    return [_table_all_in(ReleasedHand.FromString(hand), rules, deal, cards) for hand in hands]


def _table_all_in(hand: ReleasedHand, rules: SessionRules, deal: int, cards: DealCards | None) -> TableAllIn:
    played = played_hand(hand, rules, deal)
    called = called_all_in(played)
    assert called
    hole_cards = {held.seat: tuple(held.cards) for held in (cards.hole_cards if cards else hand.shown)}
    dealt = BOARD_SIZE[played.street]
    board = tuple((cards or hand).board[:dealt])
    results = {seat: hand.chips[seat - 1] for seat in called.stakes}
    lacks_cards = len(board) < dealt or any(seat not in hole_cards for seat in called.stakes)
    counts = not lacks_cards and cards_decided(played, called, hole_cards, board, results)
    showdown = called.showdown(hole_cards, board) if counts else None
    return TableAllIn(hand.table, called, results, board[called.board_size :], showdown, lacks_cards)


def deal_luck(all_ins: Iterable[TableAllIn], shares: Mapping[Showdown, Shares]) -> DealLuck:
    found: DealLuck = {}
    # Tables that played alike share one copy.
    alike: dict[SeatLuck, SeatLuck] = {}
    for table, called, results, run_out, showdown, _ in all_ins:
        if showdown is None:
            found |= {(table, seat): None for seat in results}
            continue
        for seat, expected in called.expected_results(shares[showdown]).items():
            share = float(shares[showdown][0].get(seat, 0))
            luck = SeatLuck(showdown, run_out, share, results[seat], expected)
            found[table, seat] = alike.setdefault(luck, luck)
    return found
