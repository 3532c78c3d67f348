"""Whether a command fits its hand: the chain, the waits, and the rules of play."""

from evenhand_proto.transport import enum_word
from evenhand_proto.v1 import commands_pb2 as pb
from evenhand_proto.v1 import table_pb2
from evenhand_recording.decisions import checks
from evenhand_recording.state import Play, kinds
from evenhand_recording.state.hand import TableHand, standing
from evenhand_recording.state.points import wait_reason
from evenhand_recording.state.table import Table
from evenhand_rules.hand import Hand, Phase, settle
from evenhand_rules.hand.legality import MAX_ENTRIES
from evenhand_runtime.errors import Conflict, Forbidden, Invalid, Unavailable

MAX_NOTES = 50

_WAITS = {
    table_pb2.WAIT_REASON_PAUSED: "The session is paused.",
    table_pb2.WAIT_REASON_LEAD_LIMIT: "This table is ahead. Wait for the other tables.",
    table_pb2.WAIT_REASON_THREE_STACKS: "A player may be out. Wait for the other tables to catch up.",
    table_pb2.WAIT_REASON_SEAL: "The seal is wrong or broken. Leave the deck and wait for the director.",
    table_pb2.WAIT_REASON_NEW_MATCH: "The next match starts when every table has finished this one.",
    table_pb2.WAIT_REASON_EVERYONE_ABSENT: "Every player is absent. Play goes on when one returns.",
}


class CardsPending(Unavailable):
    def __init__(self) -> None:
        super().__init__("cards_pending", "The cards have not arrived. Try again, or mark the winners.")


def waiting(reason: table_pb2.WaitReason) -> Conflict:
    return Conflict(f"wait_{enum_word('WaitReason', table_pb2.WaitReason.Name(reason))}", _WAITS[reason])


def is_over(play: Play) -> bool:
    return play.phase in (table_pb2.PLAY_PHASE_SEALED, table_pb2.PLAY_PHASE_CLOSED)


def check_for_hand(play: Play, table: Table, command: pb.Command, role: str) -> None:
    hand, kind = table.hands.get(command.deal) or TableHand(command.deal), command.kind
    is_full = hand.entry_count >= MAX_ENTRIES or (kind in kinds.NOTES and hand.note_count >= MAX_NOTES)
    if is_full and not play.rules.phones:
        raise Conflict("too_many_commands", "This deal has too many entries. Call the director over.")
    if kind in kinds.STEPS or kind == pb.COMMAND_KIND_UNDO:
        _require_head(hand, command)
        _check_step(play, hand, command)
    elif kind == pb.COMMAND_KIND_OPEN:
        _check_open(play, table, hand, command)
    elif kind in kinds.ANSWERS:
        _require_head(hand, command)
        _check_answer(play, hand, command, role)
    elif kind == pb.COMMAND_KIND_FOULED:
        _check_fouled(play, table, hand, command)


def _require_no_ruling(hand: TableHand, command: pb.Command) -> None:
    """Commands for a hand that paper has settled are still taken, so that the two can be compared."""
    if hand.ruled and hand.ruled.status != pb.HAND_STATUS_RULED and not kinds.is_after_the_fact(command):
        raise Conflict("hand_ruled", f"Deal {hand.deal} is not played at this table.", deal=hand.deal)


def _require_head(hand: TableHand, command: pb.Command) -> None:
    _require_no_ruling(hand, command)
    if not hand.is_opened:
        raise Conflict("hand_not_open", f"Deal {hand.deal} has not been opened.", deal=hand.deal)
    if command.after != hand.head:
        if command.after and not hand.find(command.after):
            raise Conflict("history_missing", "The server lacks the command before this one.", head=hand.head)
        raise Conflict("hand_moved_on", "Something else was entered in this hand first.", head=hand.head)


def _not_next(play: Play, table: Table) -> Conflict:
    deal = play.next_deal(table)
    if deal > play.rules.deals:
        return Conflict("no_deals_left", "This table has no more deals in this session.")
    return Conflict("not_next_deal", f"This table is at deal {deal}.", deal=deal)


def _check_open(play: Play, table: Table, hand: TableHand, command: pb.Command) -> None:
    checks.require_seats(play, command.seats)
    checks.require_seats(play, command.absent_seats)
    if hand.is_opened:
        raise Conflict("already_opened", f"Deal {hand.deal} has already been opened.", deal=hand.deal)
    _require_no_ruling(hand, command)
    is_late = kinds.is_after_the_fact(command) or hand.ruled is not None
    next_deal = play.next_deal(table)
    if hand.deal > next_deal or (hand.deal < next_deal and not is_late):
        raise _not_next(play, table)
    seats = play.roster.seats_taken(table.number, hand.deal)
    if not is_late:
        if reason := wait_reason(play, table, hand.deal):
            raise waiting(reason)
        if command.seats and sorted(command.seats) != seats:
            taken = ", ".join(map(str, seats))
            raise Conflict("seats_changed", f"The seats taken on this deal are {taken}.", seats=taken)
    if len(command.seats or seats) < 2:
        raise Conflict("too_few_players", "A player alone at a table gets the average.")
    with checks.by_the_rules():
        play.setup(hand.deal, command.seats or seats, command.absent_seats)


def _check_step(play: Play, hand: TableHand, command: pb.Command) -> None:
    engine = hand.engine
    if engine is None:
        raise Conflict("hand_finished", "This hand is confirmed. Only the director can correct it.")
    if command.kind == pb.COMMAND_KIND_UNDO:
        _check_undo(hand)
    elif hand.progress == pb.HAND_STATUS_PROPOSED:
        raise Conflict("result_proposed", "The result is proposed. Confirm it, or undo first.")
    elif command.kind == pb.COMMAND_KIND_BARE_RESULT:
        checks.require_chips(play, hand.deal, command.chips, hand.dealt_in, engine.exposed)
    else:
        with checks.by_the_rules():
            if command.kind == pb.COMMAND_KIND_PROPOSE:
                _check_proposal(hand, engine, command)
            else:
                engine.check(kinds.action_of(command))


def _check_undo(hand: TableHand) -> None:
    entries = hand.entries()
    kept = standing(entries)
    if not kept:
        raise Conflict("nothing_to_undo", "There is nothing to undo in this hand.")
    if entries[kept[-1]].ruled:
        raise Conflict("ruling_stands", "The director's ruling cannot be undone at the table.")


def _check_proposal(hand: TableHand, engine: Hand, command: pb.Command) -> None:
    if command.seats or engine.phase is not Phase.SHOWDOWN:
        settle(engine, [command.seats])
    elif engine.to_show:
        seat = engine.to_show[0]
        raise Conflict("hands_not_shown", f"Seat {seat} has yet to show or muck.", seat=seat)
    elif hand.awaits_cards:
        raise CardsPending


def _check_answer(play: Play, hand: TableHand, command: pb.Command, role: str) -> None:
    if hand.proposed is None:
        raise Conflict("no_result_proposed", "No result has been proposed for this hand.")
    if command.kind == pb.COMMAND_KIND_DISPUTE:
        if is_over(play):
            raise Conflict("session_over", "The session is over. Take the dispute to the director.")
    elif role == "recorder" and not (play.rules.recorder_may_confirm or kinds.is_after_the_fact(command)):
        raise Forbidden("dealer_confirms", "In this event the dealer's tablet confirms each result.")


def _check_fouled(play: Play, table: Table, hand: TableHand, command: pb.Command) -> None:
    if not kinds.is_after_the_fact(command):
        raise Invalid("director_fouls", "While the table is online, the director fouls a deal.")
    if not hand.ruled and hand.deal != play.next_deal(table):
        raise _not_next(play, table)
