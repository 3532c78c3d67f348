"""Where copies of an event have gone, and where this one came from."""

from collections.abc import Iterable

from evenhand_proto.v1.archive_records_pb2 import CopyRecord
from evenhand_proto.v1.common_pb2 import AuditEntry, Stamp
from evenhand_runtime.ledger import Ledger
from evenhand_runtime.store import Store

JOURNAL = "copies"


class Copies:
    def __init__(self) -> None:
        self.version = 0
        # Empty unless the event was imported.
        self.origin_id = ""
        self.last_export = CopyRecord()
        self.passphrase: CopyRecord | None = None
        self.last_kit: Stamp | None = None

    def apply(self, record: CopyRecord) -> None:
        self.version += 1
        match record.WhichOneof("kind"):
            case "event_exported":
                self.last_export = record
            case "event_imported":
                self.origin_id, self.passphrase = record.event_imported.origin_id, None
            case "kit_passphrase_set":
                self.passphrase = record
            case "kit_made":
                self.last_kit = record.stamp


def audit_entries(records: Iterable[CopyRecord]) -> list[AuditEntry]:
    entries = []
    for record in records:
        entry = AuditEntry(stamp=record.stamp, kind=record.WhichOneof("kind"))
        if fingerprint := record.event_exported.fingerprint or record.event_imported.fingerprint:
            entry.details["fingerprint"] = fingerprint
        if record.HasField("kit_restored"):
            entry.details["made_at_ms"] = str(record.kit_restored.kit_made_at_ms)
        entries.append(entry)
    return entries


async def audit_of(store: Store, event_id: str) -> list[AuditEntry]:
    return audit_entries(await Ledger(store, CopyRecord, Copies).records(event_id, JOURNAL))
