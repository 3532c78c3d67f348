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
from evenhand_directing.events.listing import listings_of_meet
from evenhand_directing.journals import Journals
from evenhand_runtime.errors import LaterRelease, NotFound
from evenhand_runtime.store import INDEX_SHARD, DamagedJournal, Store, View

T = TypeVar("T")

PATIENCE_SECONDS = 120
PAUSE_SECONDS = 0.01

# Each main journal's length, by its service and its name.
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
    found = await asyncio.gather(*(store.main_journals(shard) for store in stores.values()))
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
        events = await _cut_events(stores, sorted({*event_ids, *noted}))
        return Cut(events, moved) if await roll() == before else None

    return await _until_settled(attempt, "Events are being created, imported or deleted")


async def _cut_events(stores: Stores, event_ids: list[str]) -> dict[str, EventCut]:
    cuts: dict[str, EventCut] = {}
    # A lobby says which games its ladders have, so such a meet's events are cut at one instant.
    for meet_id in set(await stores["playing"].shards()).intersection(event_ids):
        members = set(await _events_of_meet(stores["directing"], meet_id)).intersection(event_ids)
        cuts |= await _cut_together(stores, [meet_id, *members])
    for event_id in event_ids:
        if event_id not in cuts:
            cuts |= await _cut_together(stores, [event_id])
    return dict(sorted(cuts.items()))


async def _events_of_meet(store: Store, meet_id: str) -> list[str]:
    try:
        federation_id = (await Journals(store).event(meet_id)).federation_id
    except (NotFound, LaterRelease, DamagedJournal):
        return []
    return [one.summary.event_id for one in await listings_of_meet(store, federation_id, meet_id)]


async def _cut_together(stores: Stores, event_ids: list[str]) -> dict[str, EventCut]:
    async def all_heads() -> list[Heads]:
        return await asyncio.gather(*(heads_of(stores, event_id) for event_id in event_ids))

    async def attempt() -> dict[str, EventCut] | None:
        before = await all_heads()
        notes = [await stores["directing"].list_views(duties.SHARD, f"{one}/") for one in event_ids]
        heads = await all_heads()
        pairs = zip(before, await all_heads(), strict=True)
        moving = [service for old, new in pairs for service, _ in dict(old.items() ^ new.items())]
        # One journal may grow, as play does: the others stood still while its length was read. Not one of
        # directing's, though. A note is stored before its record, so only then has none been missed.
        if len(moving) > 1 or "directing" in moving:
            return None
        return dict(zip(event_ids, map(EventCut, heads, notes), strict=True))

    return await _until_settled(attempt, f"The event {event_ids[0]} is changing")


async def _until_settled(attempt: Callable[[], Awaitable[T | None]], what: str) -> T:
    give_up_at = time.monotonic() + PATIENCE_SECONDS
    while (settled := await attempt()) is None:
        if time.monotonic() > give_up_at:
            raise BadInput(f"{what} too fast for a consistent backup. Try again.")
        await asyncio.sleep(PAUSE_SECONDS)
    return settled
