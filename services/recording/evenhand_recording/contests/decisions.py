"""What may be added to a contest's journal. Each gives the records to add, none on a repeat, or refuses."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from evenhand_proto.v1 import contests_pb2 as pb
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.contest_records_pb2 import ContestRecord
from evenhand_recording.contests.state import ContestState
from evenhand_rules.meet.contest import DIRECTOR, Occasion
from evenhand_rules.refusals import Illegal, RuleError
from evenhand_rules.settings import SettingsError
from evenhand_runtime.checks import checked_reason as checked_reason
from evenhand_runtime.checks import refusal_for, require_within
from evenhand_runtime.checks import require_id as require_id
from evenhand_runtime.errors import Conflict, Forbidden, Invalid, Refusal
from evenhand_wire.contests import contest_settings_from_wire, report_from_wire, report_to_wire

MOST_RECORDS = 250_000
MOST_CORRECTIONS = 2_000


def refusal_of(error: RuleError) -> Refusal:
    return refusal_for(error, isinstance(error, Illegal))


@contextmanager
def by_the_rules() -> Iterator[None]:
    try:
        yield
    except RuleError as error:
        raise refusal_of(error) from None


def require_room(count: int, limit: int = MOST_RECORDS, what: str = "reports in one contest") -> None:
    require_within(count, limit, what)


def _occasion(state: ContestState, stamp: Stamp, fresh_seed: str) -> Occasion:
    """A rehearsal's later lots follow from its first, so that it can be played again."""
    return Occasion(
        stamp.at_ms, state.setup.seed if state.setup.rehearsal and state.setup.seed else fresh_seed
    )


def set_up(state: ContestState, request: pb.SetUpContestRequest, stamp: Stamp) -> list[ContestRecord]:
    if request.event_version <= state.event_version:
        return []
    try:
        contest_settings_from_wire(request.setup.settings)
    except SettingsError as error:
        raise Invalid("bad_setting", f"The setting {error}.", setting=error.setting) from None
    setup = ContestRecord.Setup(setup=request.setup, event_version=request.event_version)
    return [ContestRecord(stamp=stamp, contest_set_up=setup)]


def report(
    state: ContestState, request: pb.SubmitReportRequest, table: int, stamp: Stamp, fresh_seed: str
) -> list[ContestRecord]:
    """`table` is the recorder's, or DIRECTOR."""
    require_id(request.report.id, "report.id")
    if request.report.id in state.stamps:
        return []
    logbook = state.live_logbook()
    require_room(state.version + 1)
    with by_the_rules():
        checked = logbook.check(report_from_wire(request.report), _occasion(state, stamp, fresh_seed))
    _require_table(table, logbook.contest.table_of(checked))
    reason = checked_reason(request.reason, required=isinstance(checked, logbook.contest.need_a_reason))
    return [ContestRecord(stamp=stamp, reason=reason, report_made=report_to_wire(request.report.id, checked))]


def _require_table(own: int, needed: int) -> None:
    if own != DIRECTOR and needed == DIRECTOR:
        raise Forbidden("director_only", "Only the director can report this.")
    if own not in (DIRECTOR, needed):
        raise Forbidden("wrong_table", f"This device belongs to table {own}.", table=own)


def correction(
    state: ContestState, request: pb.CorrectReportRequest, stamp: Stamp, fresh_seed: str
) -> tuple[list[ContestRecord], Sequence[str]]:
    """Also gives the reports that it makes void. There are no records unless the request names just those."""
    require_id(request.request_id, "request_id")
    if request.request_id in state.corrections:
        return [], state.corrections[request.request_id]
    logbook, reason = state.live_logbook(), checked_reason(request.reason, required=True)
    require_room(len(state.corrections) + 1, MOST_CORRECTIONS, "corrections in one contest")
    line = logbook.lines.get(request.report.id)
    if line and request.HasField("revision") and request.revision != line.revision:
        raise Conflict(
            "report_changed", "Someone has changed this entry meanwhile. Close this, and look again."
        )
    with by_the_rules():
        given: Any = report_from_wire(request.report)
        planned = logbook.plan_correction(request.report.id, given, _occasion(state, stamp, fresh_seed))
    if planned.void_ids and set(planned.void_ids) != set(request.void_ids):
        return [], planned.void_ids
    corrected = ContestRecord.Correction(
        request_id=request.request_id,
        report=report_to_wire(request.report.id, planned.report),
        void_ids=planned.void_ids,
    )
    return [ContestRecord(stamp=stamp, reason=reason, report_corrected=corrected)], planned.void_ids
