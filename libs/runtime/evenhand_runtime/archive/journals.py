"""Copies an event's journals out of a service's store, and into one."""

import re
import zlib
from asyncio import sleep, to_thread
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from google.protobuf.message import DecodeError, Message

from evenhand_proto.v1.archive_files_pb2 import JournalRecords, PackedJournal
from evenhand_proto.v1.common_pb2 import AuditEntry
from evenhand_runtime import envelope
from evenhand_runtime.errors import Invalid, LaterRelease, Refusal
from evenhand_runtime.record_kinds import require_known
from evenhand_runtime.store import Store

PAGE_RECORDS = 2_000
MAX_JOURNAL_BYTES = 128 * 2**20
MAX_JOURNALS = 200
# What a fold raises on records that its service did not write.
MISFITS = (Refusal, ValueError, LookupError, AttributeError, AssertionError, TypeError, ArithmeticError)


@dataclass(frozen=True)
class JournalKind:
    """`read` folds a whole journal, raises if its records do not fit, and gives its audit entries."""

    name_pattern: str
    record_type: type[Message]
    read: Callable[[Iterable[Any]], Sequence[AuditEntry]]


def pack(service: str, name: str, record_type: type[Message], records: Iterable[Message]) -> PackedJournal:
    return _packed(service, name, record_type, (record.SerializeToString() for record in records))


def _packed(service: str, name: str, record_type: type[Message], payloads: Iterable[bytes]) -> PackedJournal:
    packed = zlib.compress(JournalRecords(records=payloads).SerializeToString(), 3)
    return PackedJournal(
        service=service, name=name, record_type=record_type.DESCRIPTOR.full_name, packed=packed
    )


def payloads_of(journal: PackedJournal) -> Sequence[bytes]:
    inflater = zlib.decompressobj()
    try:
        encoded = inflater.decompress(journal.packed, MAX_JOURNAL_BYTES)
        if inflater.eof:
            return JournalRecords.FromString(encoded).records
    except (zlib.error, DecodeError):
        pass
    raise bad_journal(journal.name, f"it is damaged, or over {MAX_JOURNAL_BYTES // 2**20} MiB")


def read_records(record_type: type[Message], payloads: Iterable[bytes]) -> Iterator[Any]:
    for record in map(record_type.FromString, payloads):
        require_known(record)
        yield record


def from_later_release(name: str, refusal: LaterRelease) -> Invalid:
    """Unlike a replica in a rolling upgrade, a file gets no better by being tried again."""
    cause = f"a later release wrote it ({refusal.details['unknown']} is unknown here), so upgrade Evenhand"
    return bad_journal(name, cause)


def bad_journal(name: str, cause: str) -> Invalid:
    return Invalid("bad_journal", f"The journal {name[:60]!r} cannot be loaded: {cause}.", journal=name[:60])


async def stored_payloads(store: Store, shard: str, name: str) -> list[bytes]:
    stored: list[bytes] = []
    while page := await store.read(shard, name, len(stored), PAGE_RECORDS):
        stored += page
        await sleep(0)
    with envelope.naming_damage(store, shard, name):
        return await to_thread(envelope.unwrap, stored)


class Shelf:
    """The journals that one service keeps of an event. `kinds` are in the order in which they are written."""

    def __init__(self, service: str, kinds: Sequence[JournalKind]) -> None:
        self.service = service
        self._kinds = kinds

    def kind_of(self, name: str) -> JournalKind:
        for kind in self._kinds:
            if re.fullmatch(kind.name_pattern, name):
                return kind
        raise bad_journal(name, f"{self.service} keeps none of that name")

    def pack(self, name: str, records: Iterable[Message]) -> PackedJournal:
        return pack(self.service, name, self.kind_of(name).record_type, records)

    def records(self, journal: PackedJournal) -> Iterable[Any]:
        return read_records(self.kind_of(journal.name).record_type, payloads_of(journal))

    def audit(self, journals: Iterable[PackedJournal]) -> list[AuditEntry]:
        return [entry for one in journals for entry in self.kind_of(one.name).read(self.records(one))]

    def check(self, journals: Sequence[PackedJournal]) -> None:
        """A journal that cannot be folded would fail the jobs that serve every event."""
        if not len({journal.name for journal in journals}) == len(journals) <= MAX_JOURNALS:
            raise bad_journal(journals[-1].name, "there are too many, or two of one name")
        for journal in journals:
            kind, records = self.kind_of(journal.name), self.records(journal)
            try:
                kind.read(records)
            except LaterRelease as refusal:
                raise from_later_release(journal.name, refusal) from None
            except (*MISFITS, DecodeError):
                raise bad_journal(journal.name, "its records do not fit together") from None

    def _order(self, name: str) -> tuple[int, int, str]:
        return self._kinds.index(self.kind_of(name)), len(name), name

    async def copy_out(self, store: Store, shard: str) -> list[PackedJournal]:
        """Read in the reverse of the writing order, so that none refers to what another still lacks."""
        journals = []
        for name in sorted(await store.main_journals(shard), key=self._order, reverse=True):
            payloads = await stored_payloads(store, shard, name)
            journals.append(
                await to_thread(_packed, self.service, name, self.kind_of(name).record_type, payloads)
            )
        return journals[::-1]

    async def copy_in(
        self, store: Store, shard: str, journals: Sequence[PackedJournal], each_whole: bool = False
    ) -> None:
        """Goes on from wherever an earlier call with the same journals stopped."""
        for journal in sorted(journals, key=lambda journal: self._order(journal.name)):
            payloads = await to_thread(payloads_of, journal)
            while (version := (await store.main_journals(shard)).get(journal.name, 0)) < len(payloads):
                last = await store.read(shard, journal.name, version - 1, 1) if version else []
                header = b"".join(last)[: envelope.HEADER_BYTES]
                page = payloads[version : None if each_whole else version + PAGE_RECORDS]
                await store.append(shard, journal.name, version, envelope.wrap(page, header), (), header)
