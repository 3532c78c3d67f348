"""A session's trays, and the log of where each has been."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import groupby

from evenhand_dealing.inputs import one_line
from evenhand_dealing.state import SessionDeals
from evenhand_proto.v1 import card_room_pb2
from evenhand_proto.v1.card_room_pb2 import CustodyEntry, CustodyStep, LogCustodyRequest
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.dealing_records_pb2 import CustodyRecord
from evenhand_rules.deals.seals import Copy
from evenhand_rules.deals.trays import Tray, pack_trays, read_tray, tray_number
from evenhand_runtime.errors import Conflict, Invalid, NotFound

JOURNAL = "custody"
NO_STEP = CustodyStep.CUSTODY_STEP_UNSPECIFIED


@dataclass(slots=True)
class Custody:
    logs: defaultdict[int, list[CustodyEntry]] = field(default_factory=lambda: defaultdict(list))
    entries: dict[str, CustodyEntry] = field(default_factory=dict)
    steps: dict[str, CustodyStep] = field(default_factory=dict)
    packed_at_ms: dict[str, int] = field(default_factory=dict)

    def apply(self, record: CustodyRecord) -> None:
        self.logs[record.session].append(record.entry)
        self.entries[record.entry.entry_id] = record.entry
        self.steps.update(dict.fromkeys(record.entry.tray_ids, record.entry.step))
        for tray_id in record.entry.tray_ids:
            if record.entry.step <= CustodyStep.CUSTODY_STEP_SEALED or tray_id not in self.packed_at_ms:
                self.packed_at_ms[tray_id] = record.entry.stamp.at_ms

    def is_outdated(self, tray_id: str, session: SessionDeals) -> bool:
        """Whether it was packed for another table size, or lacks deals that were added since."""
        if tray_id not in self.packed_at_ms or not (parts := read_tray(tray_id)):
            return False
        then, now = session.plan_at(self.packed_at_ms[tray_id]), session.plan
        return then.seats != now.seats or (then.deals < now.deals and tray_number(then.deals + 1) == parts[1])

    def step_of(self, tray_id: str, session: SessionDeals) -> CustodyStep:
        return NO_STEP if self.is_outdated(tray_id, session) else self.steps.get(tray_id, NO_STEP)

    def describe(self, tray: Tray, session: SessionDeals | None = None) -> card_room_pb2.Tray:
        is_outdated = session is not None and self.is_outdated(str(tray), session)
        return card_room_pb2.Tray(
            tray_id=str(tray),
            deal_set=tray.copy.deal_set,
            table=tray.copy.table,
            spare=tray.copy.spare,
            first_deal=tray.deals[0],
            last_deal=tray.deals[-1],
            step=NO_STEP if is_outdated else self.steps.get(str(tray), NO_STEP),
            outdated=is_outdated,
        )


def session_trays(session: SessionDeals, deal_set: int) -> list[Tray]:
    """Table by table, and then the spares."""
    sets = session.sets_by_deal(deal_set)
    runs = [(source, list(deals)) for source, deals in groupby(sets, sets.__getitem__)]
    return [
        tray
        for table, spare in session.holders()
        for source, deals in runs
        for tray in pack_trays(Copy(session.number, source, table, spare), deals)
    ]


def step_name(step: CustodyStep) -> str:
    return CustodyStep.Name(step).removeprefix("CUSTODY_STEP_").lower()


def log(
    custody: Custody, session: SessionDeals, request: LogCustodyRequest, stamp: Stamp
) -> list[CustodyRecord]:
    entry = _read_entry(request, stamp)
    if earlier := custody.entries.get(entry.entry_id):
        if (earlier.step, list(earlier.tray_ids)) != (entry.step, list(entry.tray_ids)):
            raise Conflict("entry_id_used", "This entry_id belongs to another custody entry.")
        return []
    # A tray that a smaller plan has dropped still exists, and must be able to come back.
    logged = {tray_id for earlier in custody.logs[session.number] for tray_id in earlier.tray_ids}
    for tray_id in entry.tray_ids:
        if tray_id not in logged and not _is_planned(session, tray_id):
            message = f"Session {session.number} has no tray {tray_id[:20]}."
            raise NotFound("no_such_tray", message, session=session.number, tray=tray_id[:20])
        if not entry.note and not _follows(custody.step_of(tray_id, session), entry.step):
            message = (
                f"For tray {tray_id}, {step_name(entry.step)} is not the next step. Add a note that says why."
            )
            raise Conflict("custody_out_of_order", message, tray=tray_id)
    return [CustodyRecord(session=session.number, entry=entry)]


def _read_entry(request: LogCustodyRequest, stamp: Stamp) -> CustodyEntry:
    if request.step == NO_STEP or request.step not in CustodyStep.values():
        raise Invalid("step_missing", "The step must be prepared, sealed, delivered, opened or returned.")
    if not request.tray_ids:
        raise Invalid("trays_missing", "Choose at least one tray.")
    return CustodyEntry(
        stamp=stamp,
        entry_id=one_line(request.entry_id, "entry_id"),
        step=request.step,
        tray_ids=dict.fromkeys(request.tray_ids),
        note=one_line(request.note, "note", required=False),
    )


def _is_planned(session: SessionDeals, tray_id: str) -> bool:
    parts = read_tray(tray_id)
    return parts is not None and session.holds(*parts)


def _follows(last: CustodyStep, step: CustodyStep) -> bool:
    # Spares, and the trays of a replaced set, come back unopened.
    unopened = (last, step) == (CustodyStep.CUSTODY_STEP_DELIVERED, CustodyStep.CUSTODY_STEP_RETURNED)
    return step == last + 1 or unopened
