"""A hand gets its result: from the table, from a ruling or from paper. Where two meet, they are compared."""

from evenhand_proto.v1 import commands_pb2 as pb
from evenhand_proto.v1 import floor_pb2 as flags
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.recording_records_pb2 import PlayRecord
from evenhand_recording.state.copying import shared
from evenhand_recording.state.hand import Result, Ruled, TableHand, play_through, result_by_cards
from evenhand_recording.state.session import Session
from evenhand_recording.state.table import BLOCK_CLOSING, Table

_SETTLED_BY_A_RULING = BLOCK_CLOSING | {
    flags.FLAG_KIND_BARE_RESULT,
    flags.FLAG_KIND_TABLE_RULING,
    flags.FLAG_KIND_SEAL,
    flags.FLAG_KIND_UNDO,
}


def count_played(session: Session, table: Table, hand: TableHand, stamp: Stamp) -> None:
    """The table has answered its proposal. A result that was ruled meanwhile stands."""
    if hand.ruled is None:
        table.finished_at_ms, table.points = stamp.at_ms, None
    elif hand.ruled.result != hand.proposed and hand.ruled.status != pb.HAND_STATUS_FOULED:
        table.raise_flag(flags.FLAG_KIND_PAPER_DIFFERS, hand.deal, stamp.at_ms)
    _compare_with_cards(session, table, hand, stamp)
    _republish(session, hand, stamp)


def rule(session: Session, table: Table, deal: int, ruled: Ruled, stamp: Stamp) -> None:
    hand = table.hand(deal)
    if deal == session.next_deal(table):
        table.finished_at_ms = stamp.at_ms
    hand.ruled, table.points = ruled, None
    session.roster.void_once_out.pop((table.number, deal), None)
    table.changes += 1
    table.resolve_flags(_SETTLED_BY_A_RULING, deal)
    _republish(session, hand, stamp)


def all_averaged(session: Session, table: Table, deal: int) -> Result:
    return Result((0,) * session.rules.seats, (), tuple(session.roster.seats_taken(table.number, deal)))


def give_average(session: Session, table: Table, deal: int, status: pb.HandStatus, stamp: Stamp) -> None:
    rule(session, table, deal, Ruled(status, all_averaged(session, table, deal)), stamp)


def apply_cards(session: Session, table: Table, revealed: PlayRecord.Revealed, stamp: Stamp) -> None:
    hand = table.hands[revealed.deal]
    hand.board = max(hand.board, shared(revealed.board), key=len)
    holes = dict(hand.holes) | {held.seat: shared(held.cards) for held in revealed.hole_cards}
    hand.holes = tuple(holes.items())
    table.changes += 1
    if not hand.awaits_cards:
        session.awaiting_cards.discard((table.number, hand.deal))
    if hand.is_answered:
        _compare_with_cards(session, table, hand, stamp)
        _republish(session, hand, stamp)


def _compare_with_cards(session: Session, table: Table, hand: TableHand, stamp: Stamp) -> None:
    if not hand.unchecked or hand.awaits_cards:
        return
    engine = hand.engine or play_through(session.setup_of(hand), hand.entries())
    by_cards = result_by_cards(hand, engine, session.rules.seats)
    hand.unchecked, hand.marked_wrongly = False, by_cards != hand.proposed
    if hand.marked_wrongly and hand.result != by_cards and hand.status != pb.HAND_STATUS_FOULED:
        table.raise_flag(flags.FLAG_KIND_MISMATCH, hand.deal, stamp.at_ms)
        session.note(stamp, "winners_mismatch", table.number, hand.deal)


def wrong_winner_deals(session: Session, table: Table) -> list[int]:
    """For the table's screens, which can still undo a proposal that the cards contradict."""
    deals = [flag.deal for flag in table.open_flags.values() if flag.kind == flags.FLAG_KIND_MISMATCH]
    hand = table.hands.get(session.next_deal(table))
    if not (hand and hand.engine and hand.unchecked) or hand.awaits_cards:
        return deals
    is_wrong = result_by_cards(hand, hand.engine, session.rules.seats) != hand.proposed
    return [*deals, hand.deal] if is_wrong else deals


def _republish(session: Session, hand: TableHand, stamp: Stamp) -> None:
    if hand.deal <= session.released:
        session.feed.rewrite([hand.deal], stamp.at_ms)
        session.changes += 1
