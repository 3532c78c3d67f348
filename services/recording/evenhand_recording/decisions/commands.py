"""Whether a device's command is accepted, refused or set aside: repeats, epochs and conflicts."""

from typing import NamedTuple

from evenhand_proto.v1 import commands_pb2 as pb
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.recording_records_pb2 import PlayRecord
from evenhand_recording.decisions import checks, releases
from evenhand_recording.decisions.hand_commands import check_for_hand
from evenhand_recording.decisions.releases import Decision
from evenhand_recording.state import Play, kinds
from evenhand_recording.state.table import Table
from evenhand_rules.hand import MAX_SEATS
from evenhand_runtime.errors import Conflict, Forbidden, Invalid, Refusal, Unauthenticated

MAX_SET_ASIDE = 3000
MAX_EPOCH_STEP = 100
_KNOWN_KINDS = frozenset(pb.CommandKind.values()) - {pb.COMMAND_KIND_UNSPECIFIED}


class Judgement(NamedTuple):
    decision: Decision
    # Why the command is set aside, if it is.
    set_aside: Refusal | None = None
    is_repeat: bool = False


def check_form(command: pb.Command, role: str) -> None:
    """All that can be refused without looking at the session."""
    checks.require_id(command.id)
    if command.kind not in _KNOWN_KINDS:
        raise Invalid("bad_kind", "The command needs a kind, such as 'open' or 'fold'.")
    if command.after:
        checks.require_id(command.after)
    if command.text:
        checks.require_short(command.text)
    if max(len(command.seats), len(command.absent_seats), len(command.chips)) > MAX_SEATS:
        raise Invalid("bad_seat", f"A table has at most {MAX_SEATS} seats.", seats=MAX_SEATS)
    if not 0 <= command.entered_at_ms < 2**53:
        raise Invalid("bad_time", "`entered_at_ms` counts milliseconds since 1970.")
    if role != "recorder":
        if command.kind not in (kinds.ANSWERS if role == "table_display" else kinds.FOR_DEALERS):
            raise Forbidden("recorder_only", "Only the table's recorder can enter that.")
    elif command.epoch < 1 and not _is_dealers_resent(command):
        raise Invalid("bad_epoch", "A recorder's command names its epoch, from 1.")


def _is_dealers_resent(command: pb.Command) -> bool:
    return command.resent and not command.epoch and command.kind in kinds.FOR_DEALERS


def require_pass(play: Play, subject: str) -> None:
    if subject in play.barred:
        raise pass_revoked()


def pass_revoked() -> Unauthenticated:
    return Unauthenticated("pass_revoked", "This device's pass has been revoked. Join the table again.")


def judge(play: Play, number: int, command: pb.Command, stamp: Stamp) -> Judgement:
    require_pass(play, stamp.actor_id)
    table = checks.require_table(play, number)
    if play.rules.phones:
        raise Conflict(
            "dealt_on_phones", "This session is dealt on phones, where players enter their actions."
        )
    if command.deal or command.kind not in kinds.NOTES:
        checks.require_deal(play, command.deal)
    hand = table.hands.get(command.deal)
    if hand and (first := hand.find(command.id)):
        require_same(first.command, command)
        return Judgement(Decision(), is_repeat=True)
    if stamp.role == "table_display" and not play.rules.players_may_confirm:
        raise Forbidden("display_only_shows", "In this event the table's display cannot confirm or dispute.")
    try:
        if stamp.role == "recorder":
            _check_epoch(table, command, stamp.actor_id)
        check_for_hand(play, table, command, stamp.role)
    except Conflict as conflict:
        if not kinds.is_after_the_fact(command) and conflict.code != "device_replaced":
            raise
        return Judgement(_set_aside(table, command, conflict, stamp), conflict)
    return Judgement(_accept(play, table, command, stamp))


def require_same(first: pb.Command, again: pb.Command) -> None:
    fields = ("kind", "after", "seat", "amount", "chips")
    if any(getattr(first, name) != getattr(again, name) for name in fields):
        raise Conflict("id_reused", "That id was used for a different command of this deal.")


def _check_epoch(table: Table, command: pb.Command, device: str) -> None:
    if command.epoch > table.epoch + MAX_EPOCH_STEP:
        raise Invalid("bad_epoch", f"To take over this table, name epoch {table.epoch + 1}.")
    if command.epoch > table.epoch:
        return
    if command.epoch == table.epoch and (device == table.holder or not table.holder_is_sure):
        return
    if command.resent and (device == table.holder or not command.epoch or _fills_gap(table, command)):
        return
    raise Conflict("device_replaced", "Another device has taken over this table.", epoch=table.epoch)


def _fills_gap(table: Table, command: pb.Command) -> bool:
    """Whether this history can be what a restored server lacks, and is no way round a lock-out."""
    if command.epoch == table.epoch:
        return True
    deal, after = table.taken_at
    if command.deal != deal or not after:
        return command.deal < deal
    hand = table.hands.get(deal)
    return not (hand and hand.find(after))


def _set_aside(table: Table, command: pb.Command, conflict: Refusal, stamp: Stamp) -> Decision:
    if command.id in table.set_aside:
        return Decision()
    if len(table.set_aside) >= MAX_SET_ASIDE:
        raise conflict
    kept = PlayRecord.SetAside(command=command, problem=conflict.to_problem(), flags_its_deal=True)
    return Decision([PlayRecord(stamp=stamp, table=table.number, set_aside=kept)])


def _accept(play: Play, table: Table, command: pb.Command, stamp: Stamp) -> Decision:
    record = PlayRecord(stamp=stamp, table=table.number, command=command)
    if command.kind == pb.COMMAND_KIND_OPEN and not command.seats:
        record.command.seats.extend(play.roster.seats_taken(table.number, command.deal))
    if command.kind in kinds.ANSWERS or command.kind == pb.COMMAND_KIND_FOULED:
        if not play.has_finished(table, command.deal):
            return releases.finish_hand(play, record)
        if command.deal <= play.released and not table.hands[command.deal].is_answered:
            return releases.with_releases(play, record)
    return Decision([record])
