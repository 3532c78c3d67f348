"""Whether a command on phones is one that a player could have sent, or the server would have made."""

from evenhand_proto.v1 import commands_pb2 as pb
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_recording.decisions import checks
from evenhand_recording.decisions.hand_commands import check_for_hand
from evenhand_recording.phones import actions, steps
from evenhand_recording.phones.steps import Step
from evenhand_recording.state import Play, kinds
from evenhand_recording.state.table import Table
from evenhand_runtime.errors import Conflict

_DEALERS = kinds.REVEALS | {pb.COMMAND_KIND_MUCK, pb.COMMAND_KIND_PROPOSE, pb.COMMAND_KIND_CONFIRM}


def check_command(play: Play, number: int, command: pb.Command, stamp: Stamp) -> None:
    table = checks.require_table(play, number)
    checks.require_deal(play, command.deal)
    hand = table.hands.get(command.deal)
    if kinds.is_after_the_fact(command) or command.chips or (hand and hand.find(command.id)):
        raise _not_as_decided()
    if stamp.role == "player" and command.kind in kinds.TURNS and not command.timed_out:
        actions.check_turn(play, table, command)
    elif stamp.role == "recording" and _is_servers(play, table, command, stamp.at_ms):
        check_for_hand(play, table, command, stamp.role)
    elif not (stamp.role == "player" and command.kind == pb.COMMAND_KIND_CALL_DIRECTOR):
        raise _not_as_decided()


def _is_servers(play: Play, table: Table, command: pb.Command, at_ms: int) -> bool:
    if command.kind in _DEALERS:
        return not command.seats
    due = steps.due_at(play, table)
    if due is None or due.at_ms > at_ms or command.timed_out != (due.step is Step.TIME_OUT):
        return False
    if due.step is Step.OPEN:
        absent = play.absent_seats(table.number, due.deal)
        return command.kind == pb.COMMAND_KIND_OPEN and list(command.absent_seats) == absent
    if due.step is Step.HOUSE_TURN:
        return command.kind in kinds.TURNS
    engine = table.hands[due.deal].engine
    if due.step is Step.TIME_OUT and engine:
        return command.kind in kinds.STEPS - kinds.PROPOSALS and kinds.action_of(command) == steps.time_out(
            engine
        )
    return command.kind == pb.COMMAND_KIND_FOLD


def _not_as_decided() -> Conflict:
    return Conflict(
        "not_as_decided", "On phones, neither a player nor the server would have entered it then."
    )
