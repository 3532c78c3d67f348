"""Lists of events. They are views, so that listing loads no journal and reads no other federation's events.

An event's listing is in its federation's list, in its meet's, and in the register of all events. Earlier
releases know only the register, so it is read in the lists' place until `listing_repair` finds them complete.
"""

import asyncio
from collections.abc import Iterable

from evenhand_directing.events import views
from evenhand_directing.journals import Journals
from evenhand_directing.sign_ups.places import places_of
from evenhand_proto.v1.directing_records_pb2 import EventListing
from evenhand_runtime.store import INDEX_SHARD, Store, View

# Of the register's keys, which go on with the federation's id and the event's.
PREFIX = "events/"
# Of the shards that are lists, whose keys are events' ids.
LIST_PREFIX = "_list-of-"
# By federation: whether it has an event that is not private.
PUBLIC_SHARD = "_list-public"
# Has this one key while the lists hold all that the register does.
STATE_SHARD, COMPLETE = "_list-state", "complete"


def is_rebuilt(shard: str) -> bool:
    """Whether all of a shard of directing's comes back when each event is listed again."""
    return shard.startswith(LIST_PREFIX) or shard in (PUBLIC_SHARD, STATE_SHARD)


def list_shard(federation_id: str, meet_id: str = "") -> str:
    return f"{LIST_PREFIX}{federation_id}{meet_id and '_'}{meet_id}"


def lists_holding(federation_id: str, listing: EventListing) -> list[str]:
    meet_id = listing.summary.meet_id
    return [*([list_shard(federation_id, meet_id)] if meet_id else []), list_shard(federation_id)]


async def update_listing(journals: Journals, event_id: str) -> None:
    store, state = journals.store, await journals.event(event_id)
    sign_ups = None if state.sign_up is None else await journals.sign_ups(event_id)
    listing = EventListing(summary=views.summary(event_id, state), staff=state.staff.values())
    listing.publication.CopyFrom(state.publication)
    listing.matched = views.matched_players(state)
    if sign_ups:
        listing.summary.sign_up.CopyFrom(places_of(state, sign_ups).summary())
    version = state.version + (sign_ups.version if sign_ups else 0)
    federation_id, view = state.federation_id, (version, listing.SerializeToString())
    for shard in lists_holding(federation_id, listing):
        await store.put_view(shard, event_id, *view)
    if _is_set(await store.get_view(PUBLIC_SHARD, federation_id)) == listing.summary.private:
        await update_publicity(store, federation_id)
    # Last, so that only an earlier release leaves the register ahead of the lists.
    await store.put_view(INDEX_SHARD, f"{PREFIX}{federation_id}/{event_id}", *view)


async def remove_listing(store: Store, federation_id: str, event_id: str) -> None:
    await store.delete_view(INDEX_SHARD, f"{PREFIX}{federation_id}/{event_id}")
    if view := await store.get_view(list_shard(federation_id), event_id):
        for shard in lists_holding(federation_id, EventListing.FromString(view.value)):
            await store.delete_view(shard, event_id)
    await update_publicity(store, federation_id)


async def update_publicity(store: Store, federation_id: str) -> None:
    """It looks again after writing, as another of the federation's events may have changed meanwhile."""
    while True:
        flag = await store.get_view(PUBLIC_SHARD, federation_id)
        is_public = any(map(_is_public, (await store.list_views(list_shard(federation_id))).values()))
        if _is_set(flag) == is_public:
            return
        version = flag.version + 1 if flag else 1
        await store.put_view(PUBLIC_SHARD, federation_id, version, b"public" if is_public else b"")


async def listings_of(store: Store, federation_id: str) -> list[EventListing]:
    """Newest first."""
    return _newest_first(await _stored(store, federation_id))


async def versioned_listings_of(store: Store, federation_id: str) -> dict[str, tuple[int, EventListing]]:
    """By event."""
    listed = (
        (view.version, EventListing.FromString(view.value)) for view in await _stored(store, federation_id)
    )
    return {listing.summary.event_id: (version, listing) for version, listing in listed}


async def listing_version(store: Store, federation_id: str, event_id: str) -> int:
    """As `versioned_listings_of` gives it, or 0."""
    if await store.get_view(STATE_SHARD, COMPLETE):
        view = await store.get_view(list_shard(federation_id), event_id)
    else:
        view = await store.get_view(INDEX_SHARD, f"{PREFIX}{federation_id}/{event_id}")
    return view.version if view else 0


async def listings_of_meet(store: Store, federation_id: str, meet_id: str) -> list[EventListing]:
    """Its contests', newest first."""
    listings = _newest_first(await _stored(store, federation_id, meet_id))
    return [listing for listing in listings if listing.summary.meet_id == meet_id]


async def federations_in_public(store: Store) -> set[str]:
    if (flags := await _if_complete(store, PUBLIC_SHARD)) is not None:
        return {federation_id for federation_id, flag in flags.items() if _is_set(flag)}
    register = await store.list_views(INDEX_SHARD, PREFIX)
    return {key.split("/")[1] for key, view in register.items() if _is_public(view)}


async def _stored(store: Store, federation_id: str, meet_id: str = "") -> Iterable[View]:
    stored = await _if_complete(store, list_shard(federation_id, meet_id))
    if stored is None:
        stored = await store.list_views(INDEX_SHARD, f"{PREFIX}{federation_id}/")
    return stored.values()


async def _if_complete(store: Store, shard: str) -> dict[str, View] | None:
    complete, stored = await asyncio.gather(store.get_view(STATE_SHARD, COMPLETE), store.list_views(shard))
    return stored if complete else None


def _newest_first(stored: Iterable[View]) -> list[EventListing]:
    listings = (EventListing.FromString(view.value) for view in stored)
    return sorted(listings, key=lambda listing: (-listing.summary.created_at_ms, listing.summary.event_id))


def _is_public(view: View) -> bool:
    return not EventListing.FromString(view.value).summary.private


def _is_set(flag: View | None) -> bool:
    return bool(flag and flag.value)
