"""What a backup holds, counted and checked part by part."""

from dataclasses import dataclass, field
from datetime import UTC, datetime

from evenhand.backup.cut import is_event
from evenhand.backup.stores import KEEPERS
from evenhand_proto.v1.backup_records_pb2 import BackupPart
from evenhand_runtime import envelope
from evenhand_runtime.store import UnreadableStore


@dataclass
class Contents:
    made_at_ms: int = 0
    events: set[str] = field(default_factory=set)
    records: int = 0
    # Parts that this release cannot place.
    strange_parts: int = 0
    # By journal, why its records cannot be read. They were so in the store, and are copied as they are.
    unreadable: dict[str, str] = field(default_factory=dict)
    _lengths: dict[str, int] = field(default_factory=dict)
    _last_header: bytes = b""

    def add(self, part: BackupPart) -> None:
        if part.HasField("start"):
            self.made_at_ms = part.start.made_at_ms
        elif part.service not in KEEPERS or not part.WhichOneof("kind"):
            self.strange_parts += 1
        elif part.HasField("records"):
            self._add_records(f"{part.service}/{part.shard}/{part.records.journal}", part.records)
            if is_event(part.shard):
                self.events.add(part.shard)

    def _add_records(self, journal: str, page: BackupPart.Records) -> None:
        if not page.records or page.after != self._lengths.get(journal, 0):
            self.strange_parts += 1
            return
        try:
            envelope.unwrap(page.records, self._last_header if page.after else b"")
        except UnreadableStore as error:
            self.unreadable.setdefault(journal, str(error))
        self._last_header = page.records[-1][: envelope.HEADER_BYTES]
        self._lengths[journal] = page.after + len(page.records)
        self.records += len(page.records)

    @property
    def made_at(self) -> datetime:
        return datetime.fromtimestamp(self.made_at_ms // 1000, UTC)

    def as_json(self) -> dict[str, object]:
        counts = {"events": len(self.events), "records": self.records}
        return {"made_at": self.made_at.isoformat(), **counts, "unreadable_journals": sorted(self.unreadable)}

    def __str__(self) -> str:
        events = f"{len(self.events):,} event{'' if len(self.events) == 1 else 's'}"
        return f"{events} ({self.records:,} records, as of {self.made_at:%Y-%m-%d %H:%M:%S} UTC)"
