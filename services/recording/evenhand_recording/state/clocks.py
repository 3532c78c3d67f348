"""The players' clocks on phones (E3). Every deadline follows from the journal, so any replica can keep it."""

from evenhand_proto.v1 import commands_pb2 as pb
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_recording.state.hand import TableHand
from evenhand_recording.state.session import PlayerClock, Session
from evenhand_recording.state.table import Table

# An action that left the phone in time has this long to arrive.
LAG_ALLOWANCE_MS = 750


def hand_in_play(session: Session, table: Table) -> TableHand | None:
    hand = table.hands.get(session.next_deal(table))
    return hand if hand and hand.engine and not hand.ruled else None


def bank_ms(session: Session, player_id: str) -> int:
    assert session.rules.phones
    return session.rules.phones.bank_seconds * 1000 - session.clock(player_id).bank_used_ms


def bank_starts_at_ms(session: Session, hand: TableHand) -> int:
    return hand.moved_at_ms + session.rules.action_seconds * 1000


def turn_ends_at_ms(session: Session, hand: TableHand, player_id: str) -> int:
    return bank_starts_at_ms(session, hand) + bank_ms(session, player_id)


def next_deal_at_ms(session: Session, table: Table, deal: int) -> int:
    """Unless the table waits. House players need no time to look at a result."""
    assert session.rules.phones
    if all(stay.house for stay in session.roster.seated(table.number, deal)):
        return session.running_since_ms
    since = max(table.finished_at_ms, session.running_since_ms)
    # A new match draws its players from every table.
    if session.starts_match(deal) and session.released == deal - 1:
        since = max(since, session.feed.released_at_ms[-1])
    return max(since + session.rules.phones.next_deal_seconds * 1000, session.stood_until_ms)


def end_turn(session: Session, table: Table, hand: TableHand, command: pb.Command, stamp: Stamp) -> None:
    """Before the command is applied to its hand."""
    stay = session.roster.owner(table.number, command.seat, hand.deal)
    if not (stay and session.rules.phones and (command.timed_out or stamp.role == "player")):
        return
    clock, left = session.clock(stay.player_id), bank_ms(session, stay.player_id)
    over = (session.paused_at_ms or stamp.at_ms) - bank_starts_at_ms(session, hand) - LAG_ALLOWANCE_MS
    session.clocks[stay.player_id] = PlayerClock(
        bank_used_ms=clock.bank_used_ms + (left if command.timed_out else min(max(over, 0), left)),
        time_outs=clock.time_outs + 1 if command.timed_out else 0,
        absences=clock.absences,
    )
    if command.timed_out and clock.time_outs + 1 >= session.rules.phones.time_outs_to_absent:
        set_absence(session, stay.player_id, True)


def set_absence(session: Session, player_id: str, absent: bool) -> None:
    was_empty, clock = session.is_everyone_absent(), session.clock(player_id)
    (session.absent.add if absent else session.absent.discard)(player_id)
    session.clocks[player_id] = clock._replace(time_outs=0, absences=clock.absences + absent)
    for stay in session.roster.stays_of(player_id):
        session.tables[stay.table].changes += 1
    session.changes += session.is_everyone_absent() != was_empty


def give_time_back(session: Session, from_ms: int, until_ms: int) -> None:
    """Each running turn goes on as if that time had not passed. No time is given back twice."""
    from_ms = max(from_ms, session.stood_until_ms)
    for table in session.tables.values():
        if hand := hand_in_play(session, table):
            hand.moved_at_ms += max(0, until_ms - max(from_ms, hand.moved_at_ms))
    session.stood_until_ms = max(session.stood_until_ms, until_ms)
    session.changes += 1
