"""Brings the lists of events into line with what an earlier release wrote, and lists any event that is not.

A replica looks when it starts. A rolling upgrade may be under way, so it looks again now and then, until a
look finds nothing. It reads views only: an event's journal is loaded by the replica that serves it.
"""

import asyncio
from collections import defaultdict

from evenhand_directing import duties
from evenhand_directing.duties import Duties
from evenhand_directing.events import listing
from evenhand_directing.events.listing import COMPLETE, LIST_PREFIX, PREFIX, STATE_SHARD
from evenhand_proto.v1.directing_records_pb2 import EventListing
from evenhand_runtime.access import EVENT_ID
from evenhand_runtime.store import INDEX_SHARD, Store, View

# Far longer than old and new replicas run side by side.
LOOK_SECONDS = 300
WRITES_AT_ONCE = 32


class ListingRepair:
    def __init__(self, store: Store, owed: Duties) -> None:
        self._store = store
        self._duties = owed
        self._has_looked = self._is_done = False

    async def look(self) -> None:
        if self._is_done:
            return
        register = await self._store.list_views(INDEX_SHARD, PREFIX)
        if not await self._repair(register):
            self._is_done = self._has_looked
            if self._has_looked or not register:
                await self._store.put_view(STATE_SHARD, COMPLETE, 1, b"")
        self._has_looked = True

    async def _repair(self, register: dict[str, View]) -> bool:
        """Whether the lists differed from the register."""
        store, shards = self._store, await self._store.shards()
        wanted: defaultdict[str, dict[str, View]] = defaultdict(dict)
        for key, view in register.items():
            _, federation_id, event_id = key.split("/")
            for shard in listing.lists_holding(federation_id, EventListing.FromString(view.value)):
                wanted[shard][event_id] = view
        events = {shard for shard in shards if EVENT_ID.fullmatch(shard)} - {INDEX_SHARD}
        for event_id in events - {key.rpartition("/")[2] for key in register}:
            await self._duties.leave_to_sweep(event_id, duties.INDEX)

        differed = False
        for shard in sorted({*wanted, *(shard for shard in shards if shard.startswith(LIST_PREFIX))}):
            held = await store.list_views(shard)
            behind = [
                (event_id, view)
                for event_id, view in wanted[shard].items()
                if event_id not in held or held[event_id].version < view.version
            ]
            deleted = [one for one in held.keys() - wanted[shard].keys() if not await store.journals(one)]
            if behind or deleted:
                await store.delete_view(STATE_SHARD, COMPLETE)
                await self._rewrite(shard, behind, deleted)
                differed = True
        if not await store.get_view(STATE_SHARD, COMPLETE):
            known = await store.list_views(listing.PUBLIC_SHARD)
            for federation_id in {*known, *(key.split("/")[1] for key in register)}:
                await listing.update_publicity(store, federation_id)
        return differed

    async def _rewrite(self, shard: str, behind: list[tuple[str, View]], deleted: list[str]) -> None:
        for start in range(0, len(behind), WRITES_AT_ONCE):
            batch = behind[start : start + WRITES_AT_ONCE]
            await asyncio.gather(
                *(self._store.put_view(shard, key, one.version, one.value) for key, one in batch)
            )
        for event_id in deleted:
            await self._store.delete_view(shard, event_id)
