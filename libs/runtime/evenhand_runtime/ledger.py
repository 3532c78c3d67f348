"""State as a cached fold of a journal, and changes to it that are safe when replicas race."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypeVar

from google.protobuf.message import Message

from evenhand_proto.v1.common_pb2 import Notice
from evenhand_runtime import envelope
from evenhand_runtime.errors import LaterRelease, Refusal, Unavailable
from evenhand_runtime.logs import log
from evenhand_runtime.outbox import outgoing
from evenhand_runtime.record_kinds import require_known
from evenhand_runtime.store import DamagedJournal, Store
from evenhand_runtime.store.polling import POLL_SECONDS as POLL_SECONDS
from evenhand_runtime.store.polling import Page, Place

# Records read and folded between two turns of the event loop.
PAGE_RECORDS = 500
# A record this long, such as a whole session's score sheet, takes tens of milliseconds to fold.
LARGE_RECORD_BYTES = 32 * 1024
# A change that concerns a whole hall wakes its watchers in turn, lest their answers delay commands.
WOKEN_AT_ONCE, WAKING_GAP_SECONDS, WAKING_SECONDS = 4, 0.008, 2.0
# A journal that nothing has asked for in this long is let go, as when its event has moved to another replica.
IDLE_SECONDS = 240.0
IDLE_CHECK_SECONDS = 30.0
MAX_ATTEMPTS = 200


class State(Protocol):
    def apply(self, record: Any, /) -> object: ...


RecordT = TypeVar("RecordT", bound=Message)
StateT = TypeVar("StateT", bound=State)
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Change(Generic[RecordT]):
    records: Sequence[RecordT]
    # Each is a subject and its notice.
    messages: Sequence[tuple[str, Notice]] = ()


@dataclass(slots=True, eq=False)
class _Journal(Generic[StateT]):
    shard: str
    name: str
    state: StateT
    cache: "OrderedDict[tuple[str, str], _Journal[StateT]]"
    version: int = 0
    last_header: bytes = b""
    # When the last completed look at the store began.
    current_at: float = 0.0
    used_at: float = 0.0
    users: int = 0
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    # Readers take turns under this one, and take `lock` only if there is something new to fold.
    reading: asyncio.Lock = field(default_factory=asyncio.Lock)
    watchers: dict[asyncio.Event, Callable[[StateT], bool]] = field(default_factory=dict)
    observers: list[tuple[Callable[[StateT], object], Callable[[], object]]] = field(default_factory=list)

    @property
    def place(self) -> Place:
        """Each read starts at the last known record, to check that it is still the same journal."""
        return self.shard, self.name, max(self.version - 1, 0)

    def ends_as(self, page: Page) -> bool:
        return len(page) == 1 and page[0].startswith(self.last_header) if self.version else not page

    def __enter__(self) -> "_Journal[StateT]":
        self.users += 1
        return self

    def __exit__(self, *_: object) -> None:
        self.users -= 1
        self.used_at = time.monotonic()
        # Asking for what does not exist must not push out what does.
        if not self.users and not self.version:
            del self.cache[self.shard, self.name]


def _holds(condition: Callable[[StateT], bool], state: StateT) -> bool:
    try:
        return condition(state)
    except Refusal:  # A watcher's refusal is not the writer's.
        return True


class Ledger(Generic[RecordT, StateT]):
    """A returned state is the cached one: never change it, and read what you need before the next await."""

    def __init__(
        self,
        store: Store,
        record_type: type[RecordT],
        new_state: Callable[[], StateT],
        capacity: int = 2000,
        *,
        copy: Callable[[StateT], StateT] | None = None,
    ) -> None:
        """Given `copy`, a large record is folded in a thread, into a copy that then takes over."""
        self._copy = copy
        self._store = store
        self._record_type = record_type
        self._new_state = new_state
        self._capacity = capacity
        self._cache: OrderedDict[tuple[str, str], _Journal[StateT]] = OrderedDict()
        self._idle_check: asyncio.TimerHandle | None = None

    async def load(self, shard: str, name: str, max_age_seconds: float = 0) -> StateT:
        """The state with every record that was acknowledged before this call, or that long before it."""
        with self._using(shard, name) as journal:
            await self._refresh(journal, time.monotonic() - max_age_seconds)
            return journal.state

    async def examine(self, shard: str, name: str, work: Callable[[StateT], T]) -> T:
        """For reading that is too slow for the event loop. Only this journal stands still meanwhile."""
        with self._using(shard, name) as journal:
            async with journal.lock:
                await self._catch_up(journal)
                return await self._in_thread(journal, work)

    async def commit(
        self, shard: str, name: str, decide: Callable[[StateT], Change[RecordT] | None], *, slow: bool = False
    ) -> StateT:
        """Appends what `decide` returns. It runs again if the journal has moved, so it must only decide.

        A `slow` decision is made in a thread.
        """
        with self._using(shard, name) as journal:
            async with journal.lock:
                # The store itself refuses a change decided on a stale state, so the usual case needs no read.
                is_current = False
                for _ in range(MAX_ATTEMPTS):
                    try:
                        change = await self._in_thread(journal, decide) if slow else decide(journal.state)
                    except Refusal:
                        if is_current:
                            raise
                    else:
                        if change and change.records:
                            if await self._append(journal, change):
                                return journal.state
                        elif is_current:
                            # This may repeat a call whose write happened but was never acknowledged.
                            await self._store.settle(shard)
                            return journal.state
                    await self._catch_up(journal)
                    is_current = True
        raise Unavailable("busy", "Too many changes are being made at once. Try again.")

    async def watch(
        self, shard: str, name: str, condition: Callable[[StateT], bool], seconds: float
    ) -> StateT:
        """The state once `condition` holds, or after `seconds`. The condition runs on every change."""
        with self._using(shard, name) as journal:
            await self._refresh(journal, time.monotonic())
            if seconds <= 0 or condition(journal.state):
                return journal.state
            met = asyncio.Event()
            journal.watchers[met] = condition
            try:
                with self._polling(journal), suppress(TimeoutError):
                    async with asyncio.timeout(seconds):
                        await met.wait()
            finally:
                journal.watchers.pop(met, None)
            await self._refresh(journal, 0)  # Finishes a long catch-up that is half-way.
            return journal.state

    @contextmanager
    def observing(
        self,
        shard: str,
        name: str,
        observer: Callable[[StateT], object],
        on_failure: Callable[[], object] = lambda: None,
    ) -> Iterator[None]:
        """Meanwhile, `observer` is given the state whenever it may have changed. It must be quick.

        `on_failure` is told when the observer has missed a change, as when the journal cannot be read.
        """
        with self._using(shard, name) as journal, self._polling(journal):
            journal.observers.append((observer, on_failure))
            try:
                yield
            finally:
                journal.observers.remove((observer, on_failure))

    def _polling(self, journal: _Journal[StateT]) -> AbstractContextManager[None]:
        return self._store.poller.watching(journal, lambda: self._follow(journal))

    async def _follow(self, journal: _Journal[StateT]) -> None:
        try:
            await self._refresh(journal, time.monotonic())
        except (LaterRelease, DamagedJournal):
            self._give_up(journal)
        except Unavailable:
            pass
        except Exception:
            log.exception("journal_not_followed", journal=journal.name)
            self._give_up(journal)

    def _give_up(self, journal: _Journal[StateT]) -> None:
        """Its followers would wait in vain, and are told why when they read."""
        for met in journal.watchers:
            met.set()
        for _, on_failure in list(journal.observers):
            on_failure()

    async def records(self, shard: str, name: str) -> list[RecordT]:
        """The whole journal, from the store."""
        stored: list[bytes] = []
        while page := await self._store.read(shard, name, len(stored), PAGE_RECORDS * 10):
            stored += page
        with envelope.naming_damage(self._store, shard, name):
            return self._parse(envelope.unwrap(stored))

    def _using(self, shard: str, name: str) -> _Journal[StateT]:
        key = (shard, name)
        if journal := self._cache.get(key):
            self._cache.move_to_end(key)
            return journal
        if len(self._cache) >= self._capacity and (
            oldest := next((key for key, one in self._cache.items() if not one.users), None)
        ):
            del self._cache[oldest]
        journal = self._cache[key] = _Journal(shard, name, self._new_state(), self._cache)
        if self._idle_check is None:
            self._let_idle_go()
        return journal

    def _let_idle_go(self) -> None:
        since = time.monotonic() - IDLE_SECONDS
        for key in [key for key, one in self._cache.items() if not one.users and 0 < one.used_at < since]:
            del self._cache[key]
        loop = asyncio.get_running_loop()
        self._idle_check = loop.call_later(IDLE_CHECK_SECONDS, self._let_idle_go) if self._cache else None

    async def _refresh(self, journal: _Journal[StateT], since: float) -> None:
        async with journal.reading:
            # Those who queued behind one read share it.
            if journal.current_at > since and journal.version:
                return
            began, place, header = time.monotonic(), journal.place, journal.last_header
            page = await self._store.read(*place, PAGE_RECORDS)
            # A commit may have been folded meanwhile, so the page is held to the journal as it is now.
            passed = journal.place[2] - place[2]
            if 0 <= passed < len(page) < PAGE_RECORDS and journal.ends_as(page[passed:]):
                journal.current_at = max(journal.current_at, began)
                return
            async with journal.lock:
                is_untouched = (place, header) == (journal.place, journal.last_header)
                await self._catch_up(journal, (began, page) if is_untouched else None)

    async def _append(self, journal: _Journal[StateT], change: Change[RecordT]) -> bool:
        began = time.monotonic()
        payloads = [record.SerializeToString() for record in change.records]
        # Folding what was stored, not what was decided, gives every replica the same state.
        records = self._parse(payloads)
        stored = envelope.wrap(payloads, journal.last_header)
        messages = [outgoing(journal.shard, subject, notice) for subject, notice in change.messages]
        place = (journal.shard, journal.name, journal.version)
        if not await self._store.append(*place, stored, messages, journal.last_header):
            return False
        await self._fold(journal, stored, records)
        self._announce(journal, began)
        return True

    async def _catch_up(self, journal: _Journal[StateT], first: tuple[float, Page] | None = None) -> None:
        """The caller holds the journal's lock. It may have read the first page already, and says when."""
        began, page = first or (time.monotonic(), await self._store.read(*journal.place, PAGE_RECORDS))
        while True:
            overlap = min(journal.version, 1)
            if overlap and not journal.ends_as(page[:1]):
                self._forget(journal)
            else:
                if new := page[overlap:]:
                    journal.current_at = 0.0
                    await self._fold(journal, new, self._parse(self._unwrap(journal, new)))
                if len(page) < PAGE_RECORDS:
                    break
                await asyncio.sleep(0)
            page = await self._store.read(*journal.place, PAGE_RECORDS)
        self._announce(journal, began)

    def _parse(self, payloads: list[bytes]) -> list[RecordT]:
        """It refuses before anything is folded, so the state stays sound as far as it goes."""
        records = [self._record_type.FromString(payload) for payload in payloads]
        for record in records:
            require_known(record)
        return records

    def _unwrap(self, journal: _Journal[StateT], stored: list[bytes]) -> list[bytes]:
        try:
            with envelope.naming_damage(self._store, journal.shard, journal.name):
                return envelope.unwrap(stored, journal.last_header)
        except DamagedJournal:
            self._forget(journal)
            raise

    async def _in_thread(self, journal: _Journal[StateT], work: Callable[[StateT], T]) -> T:
        """The caller holds the journal's lock."""
        try:
            return await asyncio.to_thread(work, journal.state)
        except asyncio.CancelledError:
            self._forget(journal)  # The thread cannot be stopped, so it keeps that state to itself.
            raise

    async def _fold(self, journal: _Journal[StateT], stored: list[bytes], records: list[RecordT]) -> None:
        def applied_to(state: StateT) -> StateT:
            for record in records:
                state.apply(record)
            return state

        try:
            if (copy := self._copy) and max(map(len, stored)) > LARGE_RECORD_BYTES:
                journal.state = await self._in_thread(journal, lambda state: applied_to(copy(state)))
            else:
                applied_to(journal.state)
        except Exception:
            self._forget(journal)
            for record in records:
                require_known(record, every_enum=True)
            raise
        self._store.folds.add(len(stored))
        journal.version += len(stored)
        journal.last_header = stored[-1][: envelope.HEADER_BYTES]

    def _announce(self, journal: _Journal[StateT], current_at: float) -> None:
        journal.current_at = current_at
        for observer, on_failure in list(journal.observers):
            try:
                observer(journal.state)
            except Exception:  # An observer's fault is not the writer's.
                log.exception("observer_failed", journal=journal.name)
                on_failure()
        if not journal.watchers:
            return
        woken = [met for met, condition in journal.watchers.items() if _holds(condition, journal.state)]
        for place, met in enumerate(woken):
            del journal.watchers[met]
            if place < WOKEN_AT_ONCE:
                met.set()
            else:
                delay = place * min(WAKING_GAP_SECONDS, WAKING_SECONDS / len(woken))
                asyncio.get_running_loop().call_later(delay, met.set)

    def _forget(self, journal: _Journal[StateT]) -> None:
        journal.state, journal.version, journal.last_header = self._new_state(), 0, b""
        journal.current_at = 0.0
