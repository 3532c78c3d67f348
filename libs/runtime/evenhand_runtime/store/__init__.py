"""The store port: the record of everything. Each service has its own, and sees only its own keys."""

import asyncio
import zlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, suppress
from dataclasses import dataclass
from typing import Protocol

from evenhand_runtime.store.polling import Page, Place, Poller
from evenhand_runtime.store.scrubbing import NotWiped, Scrubber
from evenhand_runtime.work_metrics import RECORDS_FOLDED, STORE_TRIPS, Tally

FORMAT_VERSION = 2
INDEX_SHARD = "index"
# The groups of shards that a store keeps together. Part of Redis's stored format.
PARTITIONS = 32
# A shard may hold hundreds of thousands of journals named so. The others are its main journals, which are
# few. Bulk journals are handled a page at a time, and nothing periodic goes through them.
BULK_PREFIX = "game-"
BULK_PAGE = 200


def is_bulk(journal: str) -> bool:
    return journal.startswith(BULK_PREFIX)


def partition_of(shard: str) -> int:
    return zlib.crc32(shard.encode()) % PARTITIONS


@dataclass(frozen=True, slots=True)
class Outgoing:
    """A message that the store keeps until the bus has it. `subject` is its kind, and `shard` its event."""

    shard: str
    id: str
    subject: str
    payload: bytes
    request_id: str = ""


@dataclass(frozen=True, slots=True)
class View:
    version: int
    value: bytes


class UnreadableStore(Exception):
    """The stored data is damaged, or comes from a later release."""


class DamagedJournal(UnreadableStore):
    """It is no `Refusal`, as no handler may take it for its answer to a command."""

    def __init__(self, shard: str, journal: str, cause: str) -> None:
        super().__init__(f"The journal {shard}/{journal} is damaged: {cause}.")
        self.shard, self.journal, self.cause = shard, journal, cause


def check_format(found: int) -> None:
    if found > FORMAT_VERSION:
        raise UnreadableStore(
            f"The data is in format {found} and this release reads up to {FORMAT_VERSION}. Upgrade Evenhand."
        )


class Observer(Protocol):
    """Told what a store has acknowledged, is about to delete, and cannot read."""

    def appended(self, shard: str, journal: str, after: int, records: Sequence[bytes]) -> None: ...

    async def deleting(self, shard: str) -> None: ...

    def damaged(self, error: DamagedJournal) -> None: ...

    def incidents_changed(self) -> None: ...


class Store(ABC):
    """Journals are append-only lists, whose version is their length. Views can be rebuilt from them.

    A call that cannot reach the store raises `Unavailable`; a write may then have happened or not.
    """

    # Told of messages as soon as they are committed, so that they need not wait for the outbox's sweep.
    on_outgoing: Callable[[Sequence[Outgoing]], None] | None = None
    observer: Observer | None = None

    def __init__(self, service: str) -> None:
        self.service = service
        self.trips, self.folds = Tally(STORE_TRIPS, service), Tally(RECORDS_FOLDED, service)
        self.poller = Poller(self.read_each)
        self.scrubber = Scrubber(self, self._wipe)

    async def append(
        self,
        shard: str,
        journal: str,
        version: int,
        records: Sequence[bytes],
        outgoing: Sequence[Outgoing] = (),
        last_starts_with: bytes = b"",
    ) -> bool:
        """Adds the records and messages in one durable step, if the journal is at `version`."""
        appended = await self._append(shard, journal, version, records, outgoing, last_starts_with)
        if appended and records and self.observer:
            self.observer.appended(shard, journal, version, records)
        if appended and outgoing and self.on_outgoing:
            self.on_outgoing(outgoing)
        return appended

    async def start_journals(self, shard: str, journals: Mapping[str, Sequence[bytes]]) -> int:
        """Writes each that does not exist, whole, with few waits for the disk. It gives their number."""
        started = await self._start_journals(shard, journals)
        if self.observer:
            for journal in started:
                self.observer.appended(shard, journal, 0, journals[journal])
        return len(started)

    async def _start_journals(self, shard: str, journals: Mapping[str, Sequence[bytes]]) -> list[str]:
        writes = (self._append(shard, name, 0, records, (), b"") for name, records in journals.items())
        # All are waited for, or one could land after the caller has cleared up.
        outcomes = await asyncio.gather(*writes, return_exceptions=True)
        if failure := next((one for one in outcomes if isinstance(one, BaseException)), None):
            raise failure
        return [name for name, is_new in zip(journals, outcomes, strict=True) if is_new]

    async def journals(self, shard: str) -> dict[str, int]:
        """The version of each journal in the shard."""
        return await self.main_journals(shard) | await self._bulk_journals(shard)

    async def delete_shard(self, shard: str) -> None:
        """The main journals go last, in one step with the views."""
        is_gone = False
        while not is_gone:  # A journal may be started meanwhile.
            await self._before_deleting(shard)
            if not await self._delete_bulk_journals(shard):
                is_gone = await self._delete_rest(shard)

    async def read_each(self, places: Sequence[Place], limit: int) -> list[Page | None]:
        """As `read` for each, in one trip where trips cost. None stands for a damaged journal."""
        pages: list[Page | None] = [None] * len(places)
        for index, place in enumerate(places):
            with suppress(DamagedJournal):
                pages[index] = await self.read(*place, limit)
        return pages

    async def scrub(self) -> None:
        """Rids the store's files of the bytes of every view that has been deleted or replaced.

        It waits two seconds at most. By then the request is durable, and what is left follows by itself.
        """
        await self.scrubber.ask()

    def scrubbing(self) -> AbstractAsyncContextManager[None]:
        """Around deletions: `scrub` follows them, even if the process dies before it can ask."""
        return self.scrubber.deleting()

    async def _wipe(self) -> None:
        """The adapter's part of `scrub`."""
        raise NotWiped(f"{type(self).__name__} cannot wipe its files")

    def damaged(self, shard: str, journal: str, cause: str) -> DamagedJournal:
        """The error to raise for a journal that cannot be read."""
        error = DamagedJournal(shard, journal, cause)
        if self.observer:
            self.observer.damaged(error)
        return error

    async def _before_deleting(self, shard: str) -> None:
        if self.observer:
            await self.observer.deleting(shard)

    @abstractmethod
    async def _append(
        self,
        shard: str,
        journal: str,
        version: int,
        records: Sequence[bytes],
        outgoing: Sequence[Outgoing],
        last_starts_with: bytes,
    ) -> bool: ...

    @abstractmethod
    async def settle(self, shard: str) -> None:
        """Returns once all that can be read from the shard is as safe as an acknowledged append."""

    @abstractmethod
    async def open(self) -> None:
        """Connects, refuses a later format, and brings an earlier one up to this release's."""

    async def open_to_read(self) -> None:
        """As `open`, but changes nothing: the release that wrote the store can still use it."""
        await self.open()

    @abstractmethod
    async def read(
        self, shard: str, journal: str, after: int = 0, limit: int | None = None
    ) -> list[bytes]: ...

    @abstractmethod
    async def main_journals(self, shard: str) -> dict[str, int]:
        """As `journals`, without the bulk ones, whose number makes no difference to its cost."""

    @abstractmethod
    async def _bulk_journals(self, shard: str) -> dict[str, int]: ...

    @abstractmethod
    async def shards(self) -> list[str]: ...

    @abstractmethod
    async def _delete_bulk_journals(self, shard: str) -> bool:
        """Whether there were any."""

    @abstractmethod
    async def _delete_rest(self, shard: str) -> bool:
        """False if it must be tried again."""

    @abstractmethod
    async def put_view(self, shard: str, key: str, version: int, value: bytes) -> bool:
        """Writes the view unless it is already at this version or a later one."""

    @abstractmethod
    async def get_view(self, shard: str, key: str) -> View | None: ...

    @abstractmethod
    async def list_views(self, shard: str, prefix: str = "") -> dict[str, View]: ...

    @abstractmethod
    async def delete_view(self, shard: str, key: str, up_to_version: int | None = None) -> None:
        """With `up_to_version`, a view that has since been written at a later version stays."""

    @abstractmethod
    async def unsent(self) -> list[Outgoing]: ...

    @abstractmethod
    async def mark_sent(self, messages: Sequence[Outgoing]) -> None: ...

    @abstractmethod
    async def durability_faults(self) -> list[str]:
        """Each setting under which an acknowledged write could be lost."""

    @abstractmethod
    async def close(self) -> None: ...
