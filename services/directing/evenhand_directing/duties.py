"""What must follow a record, such as telling another service, done even if this replica dies half-way.

A note of the duties is stored before the record is, and removed once they are done. `duty_sweep` finds
a note that stays. A duty reads the journal and makes the world match it, so doing one twice, or for a record
that was never written, is harmless. One that is refused outright is tried ever more seldom.
"""

from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from urllib.parse import quote, unquote

from prometheus_client import Gauge

from evenhand_directing.identifiers import new_id
from evenhand_proto.v1.duties_pb2 import ResumeDutiesRequest
from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import RateLimited, Refusal, Unavailable, journal_damaged
from evenhand_runtime.logs import log
from evenhand_runtime.store import DamagedJournal, Store

# Given an event's id, and whatever follows a colon in the duty's name.
Duty = Callable[..., Awaitable[object]]

INDEX, PLAN, SESSION, OPTIONS, NAME, REVOCATIONS = (
    "index",
    "plan",
    "session",
    "options",
    "name",
    "revocations",
)
CONTEST, NIGHT, MEMBERS = "contest", "night", "members"
SHARD = "_duties"
SWEEP_SECONDS = 1.0
EVENTS_AT_ONCE = 8
# A younger note's call is most likely still at work.
GRACE_MS = 2_000
# Longer than any call's deadline: until then the note's record may still be on its way.
KEEP_MS = 90_000
# A note's version is when it was made. One this old is done at once, and only once.
LONG_AGO_MS = 1
# In the key of a note that is not due until its version, and is then done once.
REMINDER = "@"
# An event whose duties have not been resumed here for this long has gone to another replica.
MOVED_MS = 30_000
FIRST_PAUSE_MS, LONGEST_PAUSE_MS = 5_000, 300_000

OVERDUE = Gauge(
    "evenhand_directing_overdue_events",
    "Events served here with a step that another service has yet to take.",
)


def about(duty: str, subject: str) -> str:
    return f"{duty}:{quote(subject)}"


def is_lasting(refusal: Refusal) -> bool:
    """Whether it takes a person, and not just time, to get another answer."""
    return not isinstance(refusal, Unavailable | RateLimited)


@dataclass(frozen=True)
class Holdup:
    refusal: Refusal
    notes: frozenset[str]
    tried_at_ms: int
    pause_ms: int


class Duties:
    def __init__(self, store: Store, afterwards: Duty | None = None) -> None:
        """`afterwards` follows any of an event's duties, and sees to its own failures."""
        self._afterwards = afterwards
        self._store = store
        self._duties: dict[str, Duty] = {}
        self._holdups: dict[str, Holdup] = {}
        self._resumed_at_ms: dict[str, int] = {}
        self._resuming: set[str] = set()
        self._under_way: Counter[str] = Counter()
        # Told of an event when this replica has done its duties, or failed at them.
        self.on_rest: list[Callable[[str], object]] = []
        # These follow `afterwards`, in the same way.
        self.sequels: list[Duty] = []

    def register(self, name: str, duty: Duty) -> None:
        self._duties[name] = duty

    def holdup(self, event_id: str) -> Refusal | None:
        """Why the last sweep could not do the event's duties."""
        return self._holdups[event_id].refusal if event_id in self._holdups else None

    def are_under_way(self, event_id: str) -> bool:
        return event_id in self._under_way

    @contextmanager
    def _working(self, event_id: str) -> Iterator[None]:
        self._under_way[event_id] += 1
        try:
            yield
        finally:
            self._under_way[event_id] -= 1
            if not self._under_way[event_id]:
                del self._under_way[event_id]
                for listener in self.on_rest:
                    listener(event_id)

    @asynccontextmanager
    async def owed(self, event_id: str, *names: str, urgent: bool = False) -> AsyncIterator[None]:
        """Does the duties after the block. If one fails, the caller hears of it only if they are `urgent`."""
        key = f"{event_id}/{new_id()}"
        await self._store.put_view(SHARD, key, now_ms(), " ".join(names).encode())
        with self._working(event_id):
            try:
                yield
            except Unavailable:
                raise
            except Refusal:
                await self._store.delete_view(SHARD, key)
                raise
            self._holdups.pop(event_id, None)
            failures = await self._perform(event_id, names)
        if failures and urgent:
            raise failures[0]
        if not failures:
            with suppress(Unavailable):
                await self._store.delete_view(SHARD, key)

    async def leave_to_sweep(self, event_id: str, name: str) -> None:
        """For an event that this replica may not serve."""
        await self._store.put_view(SHARD, f"{event_id}/{name}", LONG_AGO_MS, name.encode())

    async def remind(self, event_id: str, name: str, at_ms: int) -> None:
        """Has the duty done at that time, by whichever replica serves the event then."""
        await self._store.put_view(
            SHARD, f"{event_id}/{name}{REMINDER}{at_ms}", at_ms - GRACE_MS, name.encode()
        )

    async def overdue(self) -> list[ResumeDutiesRequest]:
        """One for each event with a note that has stayed. Other events' holdups are forgotten."""
        ages_ms: defaultdict[str, dict[str, int]] = defaultdict(dict)
        names: defaultdict[str, dict[str, None]] = defaultdict(dict)
        began_ms = now_ms()
        for key, note in (await self._store.list_views(SHARD)).items():
            if began_ms - note.version >= GRACE_MS:
                event_id = key.partition("/")[0]
                ages_ms[event_id][key] = began_ms - note.version
                names[event_id] |= dict.fromkeys(note.value.decode().split())
        for event_id, at_ms in list(self._resumed_at_ms.items()):
            if event_id not in ages_ms or at_ms < began_ms - MOVED_MS:
                del self._resumed_at_ms[event_id]
                self._holdups.pop(event_id, None)
        OVERDUE.set(len(self._holdups))
        return [
            ResumeDutiesRequest(event_id=one, duties=names[one], note_ages_ms=ages_ms[one]) for one in names
        ]

    async def resume(self, event_id: str, names: Iterable[str], ages_ms: dict[str, int]) -> None:
        if event_id in self._resuming:
            return
        self._resuming.add(event_id)
        try:
            with self._working(event_id):
                holdup = await self._catch_up(event_id, names, ages_ms)
        finally:
            self._resuming.remove(event_id)
        self._resumed_at_ms[event_id] = now_ms()
        if holdup:
            self._holdups[event_id] = holdup
        else:
            self._holdups.pop(event_id, None)

    async def _catch_up(self, event_id: str, names: Iterable[str], ages_ms: dict[str, int]) -> Holdup | None:
        pause_ms = FIRST_PAUSE_MS
        # A new note means that something has changed, perhaps the cause.
        if (last := self._holdups.get(event_id)) and last.notes == ages_ms.keys():
            if now_ms() < last.tried_at_ms + last.pause_ms:
                return last
            pause_ms = min(max(pause_ms, 2 * last.pause_ms), LONGEST_PAUSE_MS)
        if failures := await self._perform(event_id, names):
            pause_ms = pause_ms if all(map(is_lasting, failures)) else 0
            return Holdup(failures[0], frozenset(ages_ms), now_ms(), pause_ms)
        for key, age_ms in ages_ms.items():
            if age_ms > KEEP_MS or REMINDER in key:
                await self._store.delete_view(SHARD, key)
        return None

    async def _perform(self, event_id: str, names: Iterable[str]) -> list[Refusal]:
        """Tries them all, since each waits on a different service, and gives the failures."""
        failures = []
        for name in names:
            kind, *arguments = name.split(":")
            try:
                await self._duties[kind](event_id, *map(unquote, arguments))
            except Refusal as refusal:
                if refusal.code != "event_not_found":
                    log.info("duty_postponed", event_id=event_id, duty=kind, reason=refusal.message)
                    failures.append(refusal)
            except DamagedJournal as damage:
                failures.append(journal_damaged(f"directing/{damage.shard}/{damage.journal}", damage.cause))
        if self._afterwards:
            await self._afterwards(event_id)
        for sequel in self.sequels:
            await sequel(event_id)
        return failures
