"""Dealing's records as lines of the audit trail. None of them holds a card."""

from collections.abc import Iterable

from evenhand_dealing.custody import step_name
from evenhand_dealing.state import SEAL_LABELS
from evenhand_proto.v1.common_pb2 import AuditEntry
from evenhand_proto.v1.dealing_records_pb2 import CustodyRecord, DealingRecord
from evenhand_rules.deals.seals import set_letter

TRAYS_NAMED = 12


def audit_trail(deals: Iterable[DealingRecord], custody: Iterable[CustodyRecord]) -> list[AuditEntry]:
    entries = [entry for record in deals if (entry := _deals_entry(record))]
    entries += [_custody_entry(record) for record in custody]
    return sorted(entries, key=lambda entry: entry.stamp.at_ms)


def _deals_entry(record: DealingRecord) -> AuditEntry | None:
    def entry(kind: str, deal: int = 0, reason: str = "", **details: object) -> AuditEntry:
        texts = {name: str(value) for name, value in details.items()}
        return AuditEntry(
            stamp=record.stamp, kind=kind, session=record.session, deal=deal, reason=reason, details=texts
        )

    match record.WhichOneof("change"):
        case "planned":
            return entry("deals_planned", sessions=len(record.planned.sessions))
        case "committed":
            committed = record.committed
            kind = "deals_recovered" if committed.recovered else "deals_committed"
            return entry(kind, set=set_letter(committed.deal_set), commitment=committed.commitment)
        case "value_named":
            return entry("public_value_named", description=record.value_named)
        case "value_entered":
            return entry("public_value_entered", value=record.value_entered)
        case "replaced":
            swap = record.replaced
            kind = "deals_remade" if swap.afresh else "deal_replaced" if swap.one_deal else "deals_replaced"
            return entry(kind, swap.from_deal, swap.reason, set=set_letter(swap.deal_set))
        case "issued":
            issued = record.issued
            kind = "seal_labels_issued" if issued.form == SEAL_LABELS else "cards_issued"
            return entry(
                kind, issued.deal, form=issued.form, set=", ".join(map(set_letter, issued.deal_sets))
            )
        case "spares_set":
            return entry("spares_set", spares=record.spares_set)
        case "sets_found_public":
            return entry("secrets_found_public")
        case "closed":
            return entry("secrets_published")
    # Directing lists a session's opening, and how far the fastest table has got is not for the trail.
    return None


def _custody_entry(record: CustodyRecord) -> AuditEntry:
    entry, tray_ids = record.entry, record.entry.tray_ids
    named = ", ".join(tray_ids[:TRAYS_NAMED]) + (", …" if len(tray_ids) > TRAYS_NAMED else "")
    details = {"step": step_name(entry.step), "count": str(len(tray_ids)), "trays": named}
    return AuditEntry(
        stamp=entry.stamp, kind="custody_logged", session=record.session, reason=entry.note, details=details
    )
