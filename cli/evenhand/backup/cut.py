"""Chooses how much of each journal a backup holds, so that every event is as it was at one instant.

The services recover from a power cut at any instant, so they recover from such a backup too. Journals only
grow, so it is enough to fix their lengths; the records can then be copied at leisure, with no lock.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

from evenhand.backup.stores import Stores
from evenhand.terminal import BadInput
from evenhand_directing import duties
from evenhand_directing.archive import moves
from evenhand_runtime.store import INDEX_SHARD, View

T = TypeVar("T")

PATIENCE_SECONDS = 120
PAUSE_SECONDS = 0.01

# Each journal's length, by its service and its name.
Heads = dict[tuple[str, str], int]


@dataclass(frozen=True)
class EventCut:
    heads: Heads
    # Directing's notes of what it still owed to the other services.
    notes: dict[str, View]


@dataclass(frozen=True)
class Cut:
    events: dict[str, EventCut]
    # The journal of imports and deletions, which has to agree with the events.
    moves: Heads


def is_event(shard: str) -> bool:
    return shard != INDEX_SHARD and not shard.startswith("_")


async def shards_of(stores: Stores) -> list[str]:
    return sorted({shard for store in stores.values() for shard in await store.shards()})


async def heads_of(stores: Stores, shard: str) -> Heads:
    found = await asyncio.gather(*(store.journals(shard) for store in stores.values()))
    return {
        (service, journal): length
        for service, journals in zip(stores, found, strict=True)
        for journal, length in journals.items()
    }


async def take_cut(stores: Stores) -> Cut:
    async def roll() -> tuple[list[str], Heads]:
        return list(filter(is_event, await shards_of(stores))), await heads_of(stores, moves.SHARD)

    async def attempt() -> Cut | None:
        before = event_ids, moved = await roll()
        # An event that is nearly deleted has only its note left.
        noted = {key.partition("/")[0] for key in await stores["directing"].list_views(duties.SHARD)}
        events = {event_id: await _cut_event(stores, event_id) for event_id in sorted({*event_ids, *noted})}
        return Cut(events, moved) if await roll() == before else None

    return await _until_settled(attempt, "Events are being created, imported or deleted")


async def _cut_event(stores: Stores, event_id: str) -> EventCut:
    async def attempt() -> EventCut | None:
        before = await heads_of(stores, event_id)
        notes = await stores["directing"].list_views(duties.SHARD, f"{event_id}/")
        heads = await heads_of(stores, event_id)
        after = await heads_of(stores, event_id)
        moving = [service for service, _ in dict(before.items() ^ after.items())]
        # One journal may grow, as play does: the others stood still while its length was read. Not one of
        # directing's, though. A note is stored before its record, so only then has none been missed.
        return EventCut(heads, notes) if len(moving) <= 1 and "directing" not in moving else None

    return await _until_settled(attempt, f"The event {event_id} is changing")


async def _until_settled(attempt: Callable[[], Awaitable[T | None]], what: str) -> T:
    give_up_at = time.monotonic() + PATIENCE_SECONDS
    while (settled := await attempt()) is None:
        if time.monotonic() > give_up_at:
            raise BadInput(f"{what} too fast for a consistent backup. Try again.")
        await asyncio.sleep(PAUSE_SECONDS)
    return settled
