"""Cells of the score sheet, a table's running points, and the waits that follow from them (C7, D8)."""

from evenhand_proto.v1 import results_pb2 as pb
from evenhand_proto.v1 import table_pb2
from evenhand_proto.v1.floor_pb2 import FLAG_KIND_SEAL
from evenhand_recording.state.roster import Stay
from evenhand_recording.state.session import Session
from evenhand_recording.state.table import Points, Table
from evenhand_rules.duplicate import may_open
from evenhand_rules.scoring import mean, must_wait, nearest


def cell(session: Session, stay: Stay, deal: int) -> tuple[pb.CellKind, int]:
    """Of a deal that the table has finished. A player who is in, but has no result, gets the average."""
    if not stay.covers(deal):
        return pb.CELL_KIND_UNSPECIFIED, 0
    gone = session.roster.exits.get(stay.player_id)
    if gone and deal > (gone.published_out_after if deal <= session.released else gone.out_after):
        return pb.CELL_KIND_OUT, 0
    result = session.result(stay.table, deal)
    if result and stay.seat in result.played:
        return pb.CELL_KIND_CHIPS, result.chips[stay.seat - 1]
    if session.was_away(stay, deal):
        return pb.CELL_KIND_UNSPECIFIED, 0
    return pb.CELL_KIND_AVERAGE, 0


def average(session: Session, deal: int, seat: int) -> int:
    """D6, of a released deal."""
    assert deal <= session.released
    averages = session.feed.averages
    if (deal, seat) not in averages:
        cells = (cell(session, stay, deal) for stay in session.roster.stays if stay.seat == seat)
        averages[deal, seat] = nearest(mean([chips for kind, chips in cells if kind == pb.CELL_KIND_CHIPS]))
    return averages[deal, seat]


def running_points(session: Session, table: Table) -> dict[str, Points]:
    """By player, over the deals that the table has behind it."""
    if table.points is None or table.points[0] != session.changes:
        totals: dict[str, Points] = {}
        deals = range(1, session.next_deal(table))
        for stay in session.roster.at(table.number):
            known, pending = totals.get(stay.player_id, Points())
            for deal in deals:
                kind, chips = cell(session, stay, deal)
                if kind != pb.CELL_KIND_AVERAGE:
                    known += chips
                elif deal <= session.released:
                    known += average(session, deal, stay.seat)
                else:
                    pending += 1
            totals[stay.player_id] = Points(known, pending)
        table.points = (session.changes, totals)
    return table.points[1]


def wait_reason(session: Session, table: Table, deal: int) -> table_pb2.WaitReason:
    """Why the table may not open `deal`, its next. Of other tables it knows only releases and verdicts."""
    hand, rules = table.hands.get(deal), session.rules
    if deal > rules.deals or (hand and hand.is_opened):
        return table_pb2.WAIT_REASON_UNSPECIFIED
    if session.phase == table_pb2.PLAY_PHASE_PAUSED:
        return table_pb2.WAIT_REASON_PAUSED
    if any(flag.kind == FLAG_KIND_SEAL and flag.deal == deal for flag in table.open_flags.values()):
        return table_pb2.WAIT_REASON_SEAL
    if table.cleared_deal == deal:
        return table_pb2.WAIT_REASON_UNSPECIFIED
    if session.decided < deal - 1 and _player_may_be_out(session, table, deal):
        return table_pb2.WAIT_REASON_THREE_STACKS
    if rules.match_deals and any(session.released + 1 < match.start <= deal for match in rules.matches()):
        return table_pb2.WAIT_REASON_NEW_MATCH
    if not may_open(deal, session.released, rules.lead_limit):
        return table_pb2.WAIT_REASON_LEAD_LIMIT
    if session.is_everyone_absent():
        return table_pb2.WAIT_REASON_EVERYONE_ABSENT
    return table_pb2.WAIT_REASON_UNSPECIFIED


def _player_may_be_out(session: Session, table: Table, deal: int) -> bool:
    if session.rules.three_stack is None:
        return False
    points = running_points(session, table)
    seated = session.roster.seated(table.number, deal)
    return any(must_wait(session.rules, *points[stay.player_id]) for stay in seated)
