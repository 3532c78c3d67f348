"""The families of commands."""

from evenhand_proto.v1 import commands_pb2 as pb
from evenhand_rules.hand import Action
from evenhand_wire.hands import ACTIONS

PROPOSALS = frozenset({pb.COMMAND_KIND_PROPOSE, pb.COMMAND_KIND_BARE_RESULT})
ANSWERS = frozenset({pb.COMMAND_KIND_CONFIRM, pb.COMMAND_KIND_DISPUTE})
REVEALS = frozenset({pb.COMMAND_KIND_STREET_DEALT, pb.COMMAND_KIND_SHOW})
# What a player on a phone can do with a turn.
TURNS = frozenset(
    {
        pb.COMMAND_KIND_FOLD,
        pb.COMMAND_KIND_CHECK,
        pb.COMMAND_KIND_CALL,
        pb.COMMAND_KIND_BET,
        pb.COMMAND_KIND_RAISE,
        pb.COMMAND_KIND_ALL_IN,
    }
)
NOTES = frozenset(
    {
        pb.COMMAND_KIND_CLAIM,
        pb.COMMAND_KIND_NAMES_CHECKED,
        pb.COMMAND_KIND_CALL_DIRECTOR,
        pb.COMMAND_KIND_BOARD_DIFFERS,
        pb.COMMAND_KIND_SEAL_BROKEN,
    }
)
# What an undo can take back.
STEPS = frozenset(ACTIONS) | PROPOSALS
FOR_DEALERS = ANSWERS | NOTES - {pb.COMMAND_KIND_CLAIM}


def action_of(command: pb.Command) -> Action:
    return Action(ACTIONS[command.kind], command.seat, command.amount)


def is_after_the_fact(command: pb.Command) -> bool:
    """Whether the table has already gone on, so that it is too late to hold it up."""
    return command.offline or command.resent
