"""State as a cached fold of a journal, and changes to it that are safe when replicas race."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypeVar

from google.protobuf.message import Message

from evenhand_proto.v1.common_pb2 import Notice
from evenhand_runtime import envelope
from evenhand_runtime.errors import Refusal, Unavailable
from evenhand_runtime.outbox import outgoing
from evenhand_runtime.store import DamagedJournal, Store

# Records read and folded between two turns of the event loop.
PAGE_RECORDS = 500
# A record this long, such as a whole session's score sheet, takes tens of milliseconds to fold.
LARGE_RECORD_BYTES = 32 * 1024
# How soon a watcher sees what another replica wrote.
POLL_SECONDS = 0.3
# A change that concerns a whole hall wakes its watchers in turn, lest their answers delay commands.
WOKEN_AT_ONCE, WAKING_GAP_SECONDS, WAKING_SECONDS = 4, 0.008, 2.0
IDLE_SECONDS = 900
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


@dataclass(slots=True)
class _Journal(Generic[StateT]):
    shard: str
    name: str
    state: StateT
    version: int = 0
    last_header: bytes = b""
    # When the last completed look at the store began.
    current_at: float = 0.0
    used_at: float = 0.0
    users: int = 0
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    watchers: dict[asyncio.Event, Callable[[StateT], bool]] = field(default_factory=dict)
    observers: list[Callable[[StateT], object]] = field(default_factory=list)
    poller: asyncio.Task[None] | None = None
    polled_for: int = 0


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
    def observing(self, shard: str, name: str, observer: Callable[[StateT], object]) -> Iterator[None]:
        """Meanwhile, `observer` is given the state whenever it may have changed. It must be quick."""
        with self._using(shard, name) as journal, self._polling(journal):
            journal.observers.append(observer)
            try:
                yield
            finally:
                journal.observers.remove(observer)

    @contextmanager
    def _polling(self, journal: _Journal[StateT]) -> Iterator[None]:
        if journal.poller is None or journal.poller.done():
            journal.poller = asyncio.create_task(self._poll(journal))
        journal.polled_for += 1
        try:
            yield
        finally:
            journal.polled_for -= 1
            if not journal.polled_for:
                journal.poller.cancel()
                journal.poller = None

    async def records(self, shard: str, name: str) -> list[RecordT]:
        """The whole journal, from the store."""
        stored: list[bytes] = []
        while page := await self._store.read(shard, name, len(stored), PAGE_RECORDS * 10):
            stored += page
        with envelope.naming_damage(self._store, shard, name):
            return [self._record_type.FromString(payload) for payload in envelope.unwrap(stored)]

    @contextmanager
    def _using(self, shard: str, name: str) -> Iterator[_Journal[StateT]]:
        key = (shard, name)
        journal = self._cache.get(key)
        if journal is None:
            self._evict()
            journal = self._cache[key] = _Journal(shard, name, self._new_state())
        self._cache.move_to_end(key)
        journal.users += 1
        journal.used_at = time.monotonic()
        try:
            yield journal
        finally:
            journal.users -= 1
            # Asking for what does not exist must not push out what does.
            if not journal.users and not journal.version:
                del self._cache[key]

    def _evict(self) -> None:
        idle_since = time.monotonic() - IDLE_SECONDS
        for key, journal in list(self._cache.items()):
            if len(self._cache) < self._capacity and journal.used_at > idle_since:
                return
            if not journal.users:
                del self._cache[key]

    async def _refresh(self, journal: _Journal[StateT], since: float) -> None:
        async with journal.lock:
            # Those who queued behind one read share it.
            if journal.current_at <= since or not journal.version:
                await self._catch_up(journal)

    async def _poll(self, journal: _Journal[StateT]) -> None:
        while True:
            await asyncio.sleep(POLL_SECONDS)
            with suppress(Unavailable, DamagedJournal):
                await self._refresh(journal, time.monotonic() - POLL_SECONDS)

    async def _append(self, journal: _Journal[StateT], change: Change[RecordT]) -> bool:
        began = time.monotonic()
        payloads = [record.SerializeToString() for record in change.records]
        stored = envelope.wrap(payloads, journal.last_header)
        messages = [outgoing(journal.shard, subject, notice) for subject, notice in change.messages]
        place = (journal.shard, journal.name, journal.version)
        if not await self._store.append(*place, stored, messages, journal.last_header):
            return False
        await self._fold(journal, stored, payloads)
        self._announce(journal, began)
        return True

    async def _catch_up(self, journal: _Journal[StateT]) -> None:
        began = time.monotonic()
        while True:
            # Each read starts at the last known record, to check that it is still the same journal.
            overlap = min(journal.version, 1)
            page = await self._store.read(
                journal.shard, journal.name, journal.version - overlap, PAGE_RECORDS
            )
            if overlap and not (page and page[0].startswith(journal.last_header)):
                self._forget(journal)
                continue
            if new := page[overlap:]:
                await self._fold(journal, new, self._unwrap(journal, new))
            if len(page) < PAGE_RECORDS:
                break
            journal.current_at = 0.0
            await asyncio.sleep(0)
        self._announce(journal, began)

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

    async def _fold(self, journal: _Journal[StateT], stored: list[bytes], payloads: list[bytes]) -> None:
        def applied_to(state: StateT) -> StateT:
            for payload in payloads:
                state.apply(self._record_type.FromString(payload))
            return state

        try:
            if (copy := self._copy) and max(map(len, payloads)) > LARGE_RECORD_BYTES:
                journal.state = await self._in_thread(journal, lambda state: applied_to(copy(state)))
            else:
                applied_to(journal.state)
        except Exception:
            self._forget(journal)
            raise
        self._store.folds.add(len(stored))
        journal.version += len(stored)
        journal.last_header = stored[-1][: envelope.HEADER_BYTES]

    def _announce(self, journal: _Journal[StateT], current_at: float) -> None:
        journal.current_at = current_at
        for observer in list(journal.observers):
            observer(journal.state)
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
