"""A session's trays, and the log of where each has been."""

from collections import defaultdict
from dataclasses import dataclass, field

from evenhand_dealing.inputs import one_line
from evenhand_dealing.state import SessionDeals
from evenhand_proto.v1 import card_room_pb2
from evenhand_proto.v1.card_room_pb2 import CustodyEntry, CustodyStep, LogCustodyRequest
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.dealing_records_pb2 import CustodyRecord
from evenhand_rules.deals.seals import Copy
from evenhand_rules.deals.trays import TRAY_SLOTS, Tray, pack_trays, read_tray, tray_number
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
            deals=tray.deals,
            step=NO_STEP if is_outdated else self.steps.get(str(tray), NO_STEP),
            outdated=is_outdated,
        )


def session_trays(session: SessionDeals, deal_set: int) -> list[Tray]:
    """Table by table, and then the spares."""
    sets = session.sets_by_deal(deal_set)
    by_set = {source: [deal for deal in sets if sets[deal] == source] for source in sets.values()}
    return [
        tray
        for table, spare in session.holders()
        for source, deals in by_set.items()
        for tray in pack_trays(Copy(session.number, source, table, spare), deals)
    ]


def trays_as_played(custody: Custody, session: SessionDeals) -> list[card_room_pb2.Tray]:
    sets = session.sets_by_deal()
    trays = []
    for tray in session_trays(session, 0):
        trays.append(custody.describe(tray, session))
        if trays[-1].step:
            replaced = (deal for deal in _slots(session, tray.number) if sets[deal] > tray.copy.deal_set)
            trays[-1].replaced_deals.extend(replaced)
    return trays


def withdrawn_trays(custody: Custody, session: SessionDeals) -> list[card_room_pb2.Tray]:
    """They still exist, perhaps at the tables, so their steps stand whatever the plan has become."""
    logged = {tray_id for entry in custody.logs.get(session.number, ()) for tray_id in entry.tray_ids}
    trays = [
        Tray(*parts, tuple(_slots(session, parts[1]) or _all_slots(parts[1])))
        for tray_id in logged
        if (parts := read_tray(tray_id)) and _is_withdrawn(session, tray_id)
    ]
    trays.sort(key=lambda tray: (tray.copy.spare, tray.copy.table, tray.copy.deal_set, tray.number))
    return [custody.describe(tray) for tray in trays]


def listing(custody: Custody, session: SessionDeals, deal_set: int) -> card_room_pb2.ListTraysResponse:
    listed = card_room_pb2.ListTraysResponse(spares=session.spares, log=custody.logs[session.number])
    if deal_set:
        listed.trays.extend(custody.describe(tray, session) for tray in session_trays(session, deal_set))
    else:
        listed.trays.extend(trays_as_played(custody, session))
        listed.withdrawn.extend(withdrawn_trays(custody, session))
    return listed


def _all_slots(tray: int) -> range:
    return range((tray - 1) * TRAY_SLOTS + 1, tray * TRAY_SLOTS + 1)


def _slots(session: SessionDeals, tray: int) -> list[int]:
    return [deal for deal in _all_slots(tray) if deal <= session.plan.deals]


def _is_withdrawn(session: SessionDeals, tray_id: str) -> bool:
    parts = read_tray(tray_id)
    if not parts or not session.holds(*parts):
        return True
    return all(session.set_of(deal) > parts[0].deal_set for deal in _slots(session, parts[1]))


def step_name(step: CustodyStep) -> str:
    return CustodyStep.Name(step).removeprefix("CUSTODY_STEP_").lower()


def log(
    custody: Custody, session: SessionDeals, request: LogCustodyRequest, stamp: Stamp
) -> list[CustodyRecord]:
    entry = _read_entry(request, stamp)
    if earlier := custody.entries.get(entry.entry_id):
        if (earlier.step, list(earlier.tray_ids)) != (entry.step, list(entry.tray_ids)):
            raise Conflict("entry_id_used", "This id belongs to another custody entry.")
        return []
    # A tray that a smaller plan has dropped still exists, and must be able to come back.
    logged = {tray_id for earlier in custody.logs[session.number] for tray_id in earlier.tray_ids}
    for tray_id in entry.tray_ids:
        if tray_id not in logged and not _is_planned(session, tray_id):
            message = f"Session {session.number} has no tray {tray_id[:20]}."
            raise NotFound("no_such_tray", message, session=session.number, tray=tray_id[:20])
        if not entry.note and _is_withdrawn(session, tray_id):
            if entry.step == CustodyStep.CUSTODY_STEP_RETURNED:
                continue
            message = (
                f"Tray {tray_id} has been withdrawn. Log it as returned, or add a note that says why not."
            )
            raise Conflict("tray_withdrawn", message, tray=tray_id)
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
