"""The lists of events follow every change, an earlier release's too, and can be made again."""

import pytest

from evenhand_directing.duties import Duties
from evenhand_directing.events import listing
from evenhand_directing.events.listing_repair import ListingRepair
from evenhand_proto.v1.events_pb2 import EventDetails, Publication
from evenhand_runtime.store import INDEX_SHARD
from tests.directing.cups import Cup, call, other_federation, own_account
from tests.meet.meets import meet_of
from tests.support.waiting import eventually


@pytest.fixture
async def admin(owner):
    return await other_federation(owner)


@pytest.fixture
async def federation(admin):
    return (await own_account(admin)).federation_id


@pytest.fixture
def store(platform):
    return platform.hosts["directing"].store


async def delete(admin, federation, event_id):
    await call(
        admin, "DeleteEvent", federation_id=federation, event=event_id, reason="Test", without_export=True
    )


async def is_complete(store):
    return await store.get_view(listing.STATE_SHARD, listing.COMPLETE) is not None


async def all_lists(store):
    """Without the versions that only count writes, and federations that are noted as not public."""
    shards = [shard for shard in await store.shards() if shard.startswith(listing.LIST_PREFIX)]
    return {shard: await store.list_views(shard) for shard in shards}, await listing.federations_in_public(
        store
    )


async def test_a_federation_is_public_while_any_of_its_events_is(store, admin, federation):
    async def is_public():
        assert await is_complete(store)
        return federation in await listing.federations_in_public(store)

    first = await Cup.create(admin, publication=Publication(private=True))
    assert not await is_public()
    second = await Cup.create(admin)
    await first("UpdateEvent", publication=Publication())
    await second("UpdateEvent", publication=Publication(private=True))
    assert await is_public()
    await delete(admin, federation, first.event_id)
    assert not await is_public()


async def test_a_meet_has_its_own_list_and_leaves_none_behind(store, admin, federation):
    await Cup.create(admin)
    meet = await meet_of(admin, "go")
    contests = {meet.qualifiers["go"].event_id, meet.finals["go"].event_id}
    assert set(await store.list_views(listing.list_shard(federation, meet.event_id))) == contests
    await delete(admin, federation, meet.event_id)
    assert [shard for shard in await store.shards() if federation in shard] == [
        listing.list_shard(federation)
    ]
    assert len(await listing.listings_of(store, federation)) == 1


async def test_what_an_earlier_release_writes_is_listed_at_once_and_then_adopted(store, admin, federation):
    async def names():
        return [one.event.name for one in (await call(admin, "ListEvents", federation_id=federation)).events]

    async def only_in_register(shard, *arguments):
        return listing.is_rebuilt(shard) or await type(store).put_view(store, shard, *arguments)

    async def nothing(*_):
        pass

    def as_an_earlier_release(patch):
        patch.setattr(store, "put_view", only_in_register)
        patch.setattr(listing, "update_publicity", nothing)

    renamed, doomed = [await Cup.create(admin, publication=Publication(private=True)) for _ in range(2)]
    with pytest.MonkeyPatch.context() as patch:
        as_an_earlier_release(patch)
        await renamed("UpdateEvent", details=EventDetails(name="Renamed"))
    repair = ListingRepair(store, Duties(store))
    await repair.look()
    assert not await is_complete(store)

    with pytest.MonkeyPatch.context() as patch:
        as_an_earlier_release(patch)
        made = await Cup.create(admin)
        await made("UpdateEvent", details=EventDetails(name="Made"))
    await store.delete_shard(doomed.event_id)
    await store.delete_view(INDEX_SHARD, f"{listing.PREFIX}{federation}/{doomed.event_id}")
    for complete in (False, False, True):
        assert await is_complete(store) == complete
        assert await names() == ["Made", "Renamed"]
        assert federation in await listing.federations_in_public(store)
        await repair.look()


async def test_lost_lists_are_made_again_from_the_journals(store, admin):
    await meet_of(admin, "go")
    before = await all_lists(store)
    for shard in [INDEX_SHARD, *filter(listing.is_rebuilt, await store.shards())]:
        await store.delete_shard(shard)
    await ListingRepair(store, Duties(store)).look()

    async def are_back():
        return await all_lists(store) == before

    await eventually(are_back)
    assert await is_complete(store)
