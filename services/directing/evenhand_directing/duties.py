"""What must follow a record, such as telling another service, done even if this replica dies half-way.

A note of the duties is stored before the record is, and removed once they are done. Any replica does the
duties of a note that stays. A duty reads the journal and makes the world match it, so doing one twice, or
for a record that was never written, is harmless.
"""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from urllib.parse import quote, unquote

from prometheus_client import Gauge

from evenhand_directing.identifiers import new_id
from evenhand_proto.v1.common_pb2 import Problem
from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import Refusal, Unavailable
from evenhand_runtime.logs import log
from evenhand_runtime.store import Store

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
CONTEST = "contest"
SHARD = "_duties"
SWEEP_SECONDS = 1.0
# A younger note's call is most likely still at work.
GRACE_MS = 2_000
# Longer than any call's deadline: until then the note's record may still be on its way.
KEEP_MS = 90_000
EVENTS_AT_ONCE = 8

OVERDUE = Gauge(
    "evenhand_directing_overdue_events", "Events with a step that another service has yet to take."
)


def about(duty: str, subject: str) -> str:
    return f"{duty}:{quote(subject)}"


class Duties:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._duties: dict[str, Duty] = {}
        self._holdups: dict[str, Problem] = {}

    def register(self, name: str, duty: Duty) -> None:
        self._duties[name] = duty

    def holdup(self, event_id: str) -> Problem | None:
        """Why the last sweep could not do the event's duties."""
        return self._holdups.get(event_id)

    @asynccontextmanager
    async def owed(self, event_id: str, *names: str, urgent: bool = False) -> AsyncIterator[None]:
        """Does the duties after the block. If one fails, the caller hears of it only if they are `urgent`."""
        key = f"{event_id}/{new_id()}"
        await self._store.put_view(SHARD, key, now_ms(), " ".join(names).encode())
        try:
            yield
        except Unavailable:
            raise
        except Refusal:
            await self._store.delete_view(SHARD, key)
            raise
        failure = await self._perform(event_id, names)
        if failure and urgent:
            raise failure
        if not failure:
            with suppress(Unavailable):
                await self._store.delete_view(SHARD, key)

    async def sweep(self) -> None:
        notes: defaultdict[str, dict[str, int]] = defaultdict(dict)
        names: defaultdict[str, dict[str, None]] = defaultdict(dict)
        began_ms = now_ms()
        for key, note in (await self._store.list_views(SHARD)).items():
            if began_ms - note.version >= GRACE_MS:
                event_id = key.partition("/")[0]
                notes[event_id][key] = began_ms - note.version
                names[event_id] |= dict.fromkeys(note.value.decode().split())
        turns = asyncio.Semaphore(EVENTS_AT_ONCE)

        async def catch_up(event_id: str) -> Refusal | None:
            async with turns:
                return await self._catch_up(event_id, names[event_id], notes[event_id])

        failures = zip(notes, await asyncio.gather(*map(catch_up, notes)), strict=True)
        self._holdups = {event_id: failure.to_problem() for event_id, failure in failures if failure}
        OVERDUE.set(len(self._holdups))

    async def _catch_up(self, event_id: str, names: Iterable[str], ages_ms: dict[str, int]) -> Refusal | None:
        if failure := await self._perform(event_id, names):
            return failure
        for key, age_ms in ages_ms.items():
            if age_ms > KEEP_MS:
                await self._store.delete_view(SHARD, key)
        return None

    async def _perform(self, event_id: str, names: Iterable[str]) -> Refusal | None:
        """Tries them all, since each waits on a different service, and gives the first failure."""
        failure = None
        for name in names:
            kind, *arguments = name.split(":")
            try:
                await self._duties[kind](event_id, *map(unquote, arguments))
            except Refusal as refusal:
                if refusal.code != "event_not_found":
                    log.info("duty_postponed", event_id=event_id, duty=kind, reason=refusal.message)
                    failure = failure or refusal
        return failure
