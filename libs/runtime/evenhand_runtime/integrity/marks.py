"""Marks of how far each journal has got, and the check of a store against them.

A mark is made only of a record that the store has acknowledged, so no crash leaves one ahead of the store.
It holds the record's running checksum, so a journal that went back and has grown again still fails it.
A shard's bulk journals share one key, for the latest of their marks: a store loses its latest writes first.
"""

import asyncio
import struct
import zlib
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from typing import TypeVar

from evenhand_runtime.envelope import HEADER_BYTES
from evenhand_runtime.integrity.incidents import GONE_BACK, RESTORED, Incidents
from evenhand_runtime.integrity.witness import Witness
from evenhand_runtime.store import BULK_PREFIX, PARTITIONS, Store, is_bulk, partition_of, restoring

T = TypeVar("T")
U = TypeVar("U")

# A view for each shard that was deleted on purpose, whose version is when.
DELETED_SHARD = "_deleted"
# Covers replicas' clocks that differ, and a write that was under way during the deletion.
DELETION_SLACK_MS = 60_000
AT_ONCE = 64
READ_AT_ONCE = 500
_LAYOUT = struct.Struct(f">QQ{HEADER_BYTES}s")
# A bulk journal's name follows, padded, as all of a key's values must be equally long.
_NAME_BYTES, _CHECKSUM_BYTES = 100, 4


@dataclass(frozen=True, slots=True)
class Mark:
    service: str
    shard: str
    journal: str
    version: int
    at_ms: int
    header: bytes

    @property
    def key(self) -> str:
        return key_of(self.service, self.shard, self.journal)

    @property
    def latest_key(self) -> str:
        """Where the witness keeps the latest mark of this one's partition of the store."""
        return _latest_key(self.service, partition_of(self.shard))

    def to_bytes(self) -> bytes:
        body = _LAYOUT.pack(self.version, self.at_ms, self.header)
        if is_bulk(self.journal):
            body += self.journal.encode().ljust(_NAME_BYTES)
        return body + _checksum(self.key, body)

    def to_named_bytes(self) -> bytes:
        return f"{self.key}\n".encode() + self.to_bytes()


def key_of(service: str, shard: str, journal: str) -> str:
    return f"mark.{service}.{shard}.{BULK_PREFIX if is_bulk(journal) else journal}"


def _latest_key(service: str, partition: int) -> str:
    return f"latest.{service}.{partition}"


def prefix_of(*service_and_shard: str) -> str:
    return ".".join(("mark", *service_and_shard, ""))


def _checksum(key: str, body: bytes) -> bytes:
    return zlib.crc32(key.encode() + body).to_bytes(_CHECKSUM_BYTES)


async def _each(work: Callable[[T], Awaitable[U]], items: list[T]) -> list[U]:
    results: list[U] = []
    for start in range(0, len(items), AT_ONCE):
        results += await asyncio.gather(*map(work, items[start : start + AT_ONCE]))
    return results


def _mark_from(key: str, stored: bytes) -> Mark | None:
    """None also for one that a power cut has torn."""
    body = stored[:-_CHECKSUM_BYTES]
    if len(body) < _LAYOUT.size or stored[len(body) :] != _checksum(key, body):
        return None
    _, service, shard, journal = key.split(".", 3)
    return Mark(service, shard, body[_LAYOUT.size :].decode().strip() or journal, *_LAYOUT.unpack_from(body))


async def read_mark(witness: Witness, key: str) -> Mark | None:
    return _mark_from(key, await witness.get(key))


async def read_marks(witness: Witness, service: str, shard: str = "") -> list[Mark]:
    prefix = prefix_of(service, shard) if shard else prefix_of(service)
    found = await _each(lambda key: read_mark(witness, key), await witness.keys(prefix))
    return [mark for mark in found if mark]


async def read_latest_marks(witness: Witness, service: str) -> list[Mark]:
    """One for each partition, since a node of a cluster can go back by itself."""
    stored = await _each(witness.get, [_latest_key(service, number) for number in range(PARTITIONS)])
    named = (value.partition(b"\n") for value in stored if value)
    return [mark for key, _, value in named if (mark := _mark_from(key.decode(errors="replace"), value))]


async def failing(store: Store, marks: Iterable[Mark]) -> list[Mark]:
    """Those whose record is not in the store. A damaged journal is reported as what it is."""
    distinct, failed = list(set(marks)), []
    for start in range(0, len(distinct), READ_AT_ONCE):
        some = distinct[start : start + READ_AT_ONCE]
        pages = await store.read_each([(mark.shard, mark.journal, mark.version - 1) for mark in some], 1)
        for mark, page in zip(some, pages, strict=True):
            if page is not None and not (page and page[0].startswith(mark.header)):
                failed.append(mark)
    return failed


async def unexplained(store: Store, failed: list[Mark]) -> list[Mark]:
    """Of the failed marks, those that no deletion, restore or loss on record accounts for."""
    if not failed or await restoring.is_just_restored(store):
        return []
    on_record = [one for one in await Incidents(store).all() if one.kind in (GONE_BACK, RESTORED)]

    async def is_explained(mark: Mark) -> bool:
        deleted = await store.get_view(DELETED_SHARD, mark.shard)
        if deleted and mark.at_ms <= deleted.version + DELETION_SLACK_MS:
            return True
        return any(
            mark.at_ms <= one.noticed_at_ms and (one.kind == RESTORED or one.event_id == mark.shard)
            for one in on_record
        )

    return [mark for mark, known in zip(failed, await _each(is_explained, failed), strict=True) if not known]
