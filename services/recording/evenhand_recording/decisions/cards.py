"""Asking dealing: the cards of journalled reveals, and a seal's verdict."""

from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.recording_records_pb2 import PlayRecord
from evenhand_proto.v1.reveals_pb2 import RevealCardsRequest, RevealCardsResponse, SealVerdict
from evenhand_recording.decisions import releases
from evenhand_recording.decisions.releases import Decision
from evenhand_recording.state import Play


def cards_wanted(play: Play, table: int, deal: int) -> RevealCardsRequest | None:
    """Only ever what the journal already shows the table to have turned up."""
    if (table, deal) not in play.awaiting_cards:
        return None
    hand = play.tables[table].hands[deal]
    known = dict(hand.holes)
    seats = [seat for seat in hand.seats_wanted if seat not in known]
    return RevealCardsRequest(session=play.number, deal=deal, board_cards=hand.board_wanted, seats=seats)


def record_cards(play: Play, table: int, deal: int, cards: RevealCardsResponse, stamp: Stamp) -> Decision:
    if (table, deal) not in play.awaiting_cards:
        return Decision()
    hand = play.tables[table].hands[deal]
    known = dict(hand.holes)
    holes = [held for held in cards.hole_cards if held.seat in hand.seats_wanted and held.seat not in known]
    board = cards.board[: hand.board_wanted]
    if len(board) <= len(hand.board) and not holes:
        return Decision()
    revealed = PlayRecord.Revealed(deal=deal, board=board, hole_cards=holes)
    record = PlayRecord(stamp=stamp, table=table, revealed=revealed)
    return releases.with_releases(play, record) if deal <= play.released else Decision([record])


def seal_refused(table: int, deal: int, verdict: SealVerdict, stamp: Stamp) -> PlayRecord:
    return PlayRecord(
        stamp=stamp, table=table, seal_refused=PlayRecord.SealRefused(deal=deal, verdict=verdict)
    )
