"""Each federation's list of events: a view, so that listing them loads no journal."""

from evenhand_directing.events import views
from evenhand_directing.journals import Journals
from evenhand_proto.v1.directing_records_pb2 import EventListing
from evenhand_runtime.store import INDEX_SHARD, Store

PREFIX = "events/"


async def update_listing(journals: Journals, event_id: str) -> None:
    state = await journals.event(event_id)
    listing = EventListing(summary=views.summary(event_id, state), staff=state.staff.values())
    key = f"{PREFIX}{state.federation_id}/{event_id}"
    await journals.store.put_view(INDEX_SHARD, key, state.version, listing.SerializeToString())


async def listings_of(store: Store, federation_id: str) -> list[EventListing]:
    """Newest first."""
    stored = await store.list_views(INDEX_SHARD, f"{PREFIX}{federation_id}/")
    listings = (EventListing.FromString(view.value) for view in stored.values())
    return sorted(listings, key=lambda listing: (-listing.summary.created_at_ms, listing.summary.event_id))


async def federations_in_public(store: Store) -> set[str]:
    stored = await store.list_views(INDEX_SHARD, PREFIX)
    return {
        key.split("/")[1]
        for key, view in stored.items()
        if not EventListing.FromString(view.value).summary.private
    }
