"""What an accepted command does to its hand and its table."""

from evenhand_proto.v1 import commands_pb2 as pb
from evenhand_proto.v1 import floor_pb2 as flags
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_recording.state import clocks, exits, kinds, results
from evenhand_recording.state.copying import shared
from evenhand_recording.state.hand import (
    TableHand,
    bare_result,
    marks_winners,
    play_through,
    result_by_cards,
    result_by_ranking,
    show_the_rest,
    standing,
)
from evenhand_recording.state.points import wait_reason
from evenhand_recording.state.session import Session
from evenhand_recording.state.table import Table
from evenhand_rules.hand import BOARD_SIZE, Hand
from evenhand_wire.hands import ACTIONS

# No dealer deals, runs and pays a hand in less.
FASTEST_HAND_MS = 10_000

_NOTE_FLAGS = {
    pb.COMMAND_KIND_CALL_DIRECTOR: flags.FLAG_KIND_CALL,
    pb.COMMAND_KIND_BOARD_DIFFERS: flags.FLAG_KIND_BOARD_DIFFERS,
    pb.COMMAND_KIND_SEAL_BROKEN: flags.FLAG_KIND_SEAL,
}


def apply_command(session: Session, table: Table, command: pb.Command, stamp: Stamp) -> None:
    table.last_command_at_ms = stamp.at_ms
    if command.id in table.set_aside:
        del table.set_aside[command.id]
        if not table.set_aside:
            table.resolve_flags({flags.FLAG_KIND_SET_ASIDE})
    if stamp.role == "recorder" and (command.epoch > table.epoch or not table.holder_is_sure):
        _take_over(session, table, command, stamp)
    enter(session, table, command, stamp, ruled=False)


def enter(session: Session, table: Table, command: pb.Command, stamp: Stamp, ruled: bool) -> None:
    hand, kind = table.hand(command.deal), command.kind
    table.changes += 1
    entry = pb.HandEntry(
        command=command, at_ms=stamp.at_ms, revision=session.revision(table.number), ruled=ruled
    )
    if kind in ACTIONS:
        _act(session, table, hand, command, stamp, ruled)
    elif kind == pb.COMMAND_KIND_OPEN:
        _open(session, table, hand, command, stamp)
    elif kind in kinds.PROPOSALS:
        entry.chips.extend(_propose(session, hand, command))
    elif kind == pb.COMMAND_KIND_UNDO:
        _undo(session, table, hand, stamp)
    else:
        hand.add(entry)
        _apply_unchained(session, table, hand, command, stamp, ruled)
        return
    hand.add(entry)
    hand.head, hand.moved_at_ms = command.id, stamp.at_ms
    if hand.awaits_cards:
        session.awaiting_cards.add((table.number, hand.deal))


def _take_over(session: Session, table: Table, command: pb.Command, stamp: Stamp) -> None:
    if command.epoch < table.epoch or not command.epoch:
        return
    if command.epoch > table.epoch:
        table.taken_at = (command.deal, command.after)
        if table.holder not in ("", stamp.actor_id):
            session.note(stamp, "table_taken_over", table.number, command.deal, epoch=command.epoch)
    table.epoch, table.holder, table.holder_is_sure = command.epoch, stamp.actor_id, not command.resent


def _open(session: Session, table: Table, hand: TableHand, command: pb.Command, stamp: Stamp) -> None:
    if kinds.is_after_the_fact(command) and not hand.ruled:
        if wait_reason(session, table, hand.deal):
            table.raise_flag(flags.FLAG_KIND_OFFLINE_PLAY, hand.deal, stamp.at_ms)
        exits.let_hands_stand(session, table, hand.deal, command.seats)
        if sorted(command.seats) != session.roster.seats_taken(table.number, hand.deal):
            table.raise_flag(flags.FLAG_KIND_SEATS_DIFFER, hand.deal, stamp.at_ms)
    hand.dealt_in, hand.absent = shared(command.seats), tuple(command.absent_seats)
    hand.engine = Hand(session.setup_of(hand))
    hand.progress, hand.opened_at_ms = pb.HAND_STATUS_PLAYING, _time_at_table(command, stamp)


def _time_at_table(command: pb.Command, stamp: Stamp) -> int:
    """Negative where it is by a device's clock, which cannot be compared with ours; 0 where it is unknown."""
    return -command.entered_at_ms if kinds.is_after_the_fact(command) else stamp.at_ms


def _act(
    session: Session, table: Table, hand: TableHand, command: pb.Command, stamp: Stamp, ruled: bool
) -> None:
    assert hand.engine
    action = kinds.action_of(command)
    if session.rules.phones:
        clocks.end_turn(session, table, hand, command, stamp)
    hand.engine.apply(action)
    if command.kind == pb.COMMAND_KIND_STREET_DEALT:
        hand.board_wanted = max(hand.board_wanted, BOARD_SIZE[hand.engine.street])
    elif command.kind == pb.COMMAND_KIND_SHOW:
        hand.want_shown([command.seat])
    elif command.kind in (pb.COMMAND_KIND_KILL, pb.COMMAND_KIND_EXPOSED) and not ruled:
        table.raise_flag(flags.FLAG_KIND_TABLE_RULING, hand.deal, stamp.at_ms, command.text)
        session.note(stamp, f"table_{action.kind}", table.number, hand.deal, command.text, seat=command.seat)


def _propose(session: Session, hand: TableHand, command: pb.Command) -> tuple[int, ...]:
    engine, seats = hand.engine, session.rules.seats
    assert engine
    if command.kind == pb.COMMAND_KIND_BARE_RESULT:
        hand.proposed = bare_result(command.chips, hand.dealt_in, engine.exposed)
    elif marks_winners(command):
        hand.want_shown(engine.to_show)
        show_the_rest(engine)
        hand.proposed, hand.unchecked = result_by_ranking(engine, [command.seats], seats), True
    else:
        hand.proposed = result_by_cards(hand, engine, seats)
    hand.is_bare = command.kind == pb.COMMAND_KIND_BARE_RESULT
    hand.progress = pb.HAND_STATUS_PROPOSED
    return hand.proposed.chips


def _undo(session: Session, table: Table, hand: TableHand, stamp: Stamp) -> None:
    entries = hand.entries()
    position = standing(entries)[-1]
    undone, before = entries[position].command, hand.engine
    assert before
    hand.engine = play_through(session.setup_of(hand), entries[:position])
    hand.undo_count += 1
    hand.progress, hand.proposed, hand.unchecked, hand.is_bare = pb.HAND_STATUS_PLAYING, None, False, False
    past_a_card = undone.kind in kinds.REVEALS or len(hand.engine.shown) < len(before.shown)
    if past_a_card or undone.kind == pb.COMMAND_KIND_TIME_CALLED:
        table.raise_flag(flags.FLAG_KIND_UNDO, hand.deal, stamp.at_ms)
        session.note(stamp, "undo_past_card" if past_a_card else "undo_of_time", table.number, hand.deal)


def _apply_unchained(
    session: Session, table: Table, hand: TableHand, command: pb.Command, stamp: Stamp, ruled: bool
) -> None:
    if command.kind in kinds.ANSWERS:
        _answer(session, table, hand, command, stamp)
    elif command.kind == pb.COMMAND_KIND_FOULED:
        if not hand.ruled and not ruled:
            results.give_average(session, table, hand.deal, pb.HAND_STATUS_FOULED, stamp)
            table.raise_flag(
                flags.FLAG_KIND_TABLE_RULING, hand.deal, stamp.at_ms, command.text, not command.resent
            )
            session.note(stamp, "table_fouled", table.number, hand.deal, command.text)
    else:
        hand.note_count += 1
        table.names_checked |= command.kind == pb.COMMAND_KIND_NAMES_CHECKED
        if kind := _NOTE_FLAGS.get(command.kind):
            seat = command.seat if stamp.role == "player" else 0
            table.raise_flag(kind, hand.deal, stamp.at_ms, command.text, seat=seat)
    if hand.is_answered:
        hand.pack()


def _answer(session: Session, table: Table, hand: TableHand, command: pb.Command, stamp: Stamp) -> None:
    is_first = not hand.is_answered
    if command.kind == pb.COMMAND_KIND_DISPUTE:
        hand.progress = pb.HAND_STATUS_DISPUTED
        table.raise_flag(flags.FLAG_KIND_DISPUTE, hand.deal, stamp.at_ms, command.text)
        session.note(stamp, "result_disputed", table.number, hand.deal)
    elif is_first:
        hand.progress = pb.HAND_STATUS_CONFIRMED
        if stamp.role == "recorder" and not session.rules.recorder_may_confirm:
            table.raise_flag(flags.FLAG_KIND_OFFLINE_PLAY, hand.deal, stamp.at_ms)
    if not is_first:
        return
    now = _time_at_table(command, stamp)
    is_fast = now * hand.opened_at_ms > 0 and abs(now - hand.opened_at_ms) < FASTEST_HAND_MS
    if is_fast and not session.rules.phones:
        table.raise_flag(flags.FLAG_KIND_FAST_HAND, hand.deal, stamp.at_ms)
    if hand.is_bare:
        table.raise_flag(flags.FLAG_KIND_BARE_RESULT, hand.deal, stamp.at_ms)
        session.note(stamp, "table_bare_result", table.number, hand.deal)
    results.count_played(session, table, hand, stamp)
