"""The deals' secrets in a backup. They stay sealed under a vault key, which the backup does not hold."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import groupby

from google.protobuf.message import DecodeError

from evenhand_dealing.state import JOURNAL
from evenhand_dealing.vault import Vault, resealed
from evenhand_proto.v1.backup_records_pb2 import BackupPart
from evenhand_proto.v1.dealing_records_pb2 import DealingRecord
from evenhand_runtime import envelope
from evenhand_runtime.errors import Conflict
from evenhand_runtime.store import UnreadableStore


def _holds_deals(part: BackupPart) -> bool:
    return (part.service, part.records.journal) == ("dealing", JOURNAL)


@dataclass
class Locked:
    """Finds the sessions that could not be played after a restore with this key."""

    vault: Vault
    _sessions: set[tuple[str, int]] = field(default_factory=set)

    @property
    def events(self) -> list[str]:
        return sorted({event_id for event_id, _ in self._sessions})

    def add(self, part: BackupPart) -> None:
        for stored in part.records.records if _holds_deals(part) else ():
            with suppress(DecodeError):  # Damage is for the checksums to report.
                self._note(part.shard, DealingRecord.FromString(stored[envelope.HEADER_BYTES :]))

    def _note(self, event_id: str, record: DealingRecord) -> None:
        if record.HasField("closed"):  # Its secrets are published in this record.
            self._sessions.discard((event_id, record.session))
        elif record.committed.sealed_secret:
            try:
                self.vault.unseal(record.committed.sealed_secret, record.committed.commitment)
            except Conflict:
                self._sessions.add((event_id, record.session))


def under_new_key(parts: Iterable[BackupPart], old: Vault, new: Vault) -> Iterator[BackupPart]:
    """The same parts, with each secret that the old key opens sealed under the new one."""
    for event_id, group in groupby(parts, lambda part: _holds_deals(part) and part.shard):
        if not event_id:
            yield from group
            continue
        stored = [record for part in group for record in part.records.records]
        with suppress(UnreadableStore):  # New checksums would hide the damage.
            stored = envelope.wrap(_sealed_again(payload, old, new) for payload in envelope.unwrap(stored))
        whole = BackupPart.Records(journal=JOURNAL, records=stored)
        yield BackupPart(service="dealing", shard=event_id, records=whole)


def _sealed_again(payload: bytes, old: Vault, new: Vault) -> bytes:
    record = DealingRecord.FromString(payload)
    with suppress(Conflict):
        return resealed(record, old, new).SerializeToString() if record.committed.sealed_secret else payload
    return payload
