"""What is kept of a released deal's hands: what each seat did, and the all-ins."""

from collections import defaultdict
from typing import NamedTuple

from evenhand_proto.v1.results_pb2 import ListReleasedHandsResponse
from evenhand_rules.settings import SessionRules
from evenhand_rules.statistics.habits import PlayCounts, SeatPlay, count_plays, seat_plays
from evenhand_rules.statistics.luck import called_all_in
from evenhand_wire.hands import played_hand


class DealPlay(NamedTuple):
    version: int
    # By table, then seat. A bare result and an average have none.
    plays: dict[int, dict[int, SeatPlay]]
    # By seat, over all tables.
    counts: dict[int, PlayCounts]
    # The hands that S4 applies to, serialized, as a part of a message keeps all of it in memory.
    all_ins: list[bytes]


def read_deal(released: ListReleasedHandsResponse, rules: SessionRules) -> DealPlay:
    plays, all_ins = {}, []
    by_seat: dict[int, list[SeatPlay]] = defaultdict(list)
    for hand in released.hands:
        if not hand.played_out or set(hand.dealt_seats) <= set(hand.averaged_seats):
            continue
        played = played_hand(hand, rules, released.setup.deal)
        own = {seat: play for seat, play in seat_plays(played).items() if seat not in hand.averaged_seats}
        plays[hand.table] = own
        for seat, play in own.items():
            by_seat[seat].append(play)
        if called_all_in(played):
            all_ins.append(hand.SerializeToString())
    counts = {seat: count_plays(group) for seat, group in by_seat.items()}
    return DealPlay(released.version, plays, counts, all_ins)
