"""One damaged record names its journal, harms only its event, and the event can be deleted."""

import pytest

from evenhand.simulation.rehearsal import play_tables
from evenhand_recording.journals import Journals
from tests.archive.events import as_admin, site
from tests.backup.copies import SMALL, moved
from tests.directing.cups import Cup, accept, other_federation, refused
from tests.integrity.damage import DATABASE, damage_record, half_played, incidents, told
from tests.meet.meets import meet_of
from tests.support.events import club_event
from tests.support.platforms import start_embedded

# With a call that reads each.
JOURNALS = {
    ("directing", "event"): ("GetEvent", {}),
    ("directing", "passes"): ("ListPasses", {}),
    ("dealing", "deals"): ("GetCommitments", {}),
    ("recording", "sessions"): ("GetAuditTrail", {}),
    ("recording", "session-1"): ("GetFloor", {"session": 1}),
}


@pytest.fixture(scope="module")
async def harmed(tmp_path_factory):
    """A restarted platform, a sound cup in play, and by each journal an event in which that is damaged."""
    folder, events = tmp_path_factory.mktemp("harmed"), {}
    async with site(start_embedded(folder)) as running:
        sound, _ = await half_played(running.owner)
        for journal in JOURNALS:
            cup = await club_event(running.owner, **SMALL)
            await cup.start_session(1)
            events[journal] = cup.event_id
    for (service, journal), event_id in events.items():
        damage_record(folder / DATABASE, service, event_id, journal)
    async with site(start_embedded(folder)) as running:
        yield running, moved(sound, running.owner), events


async def test_each_is_named_to_its_directors_and_to_nobody_else(harmed):
    running, _, events = harmed
    for (service, journal), event_id in events.items():
        rpc, fields = JOURNALS[service, journal]
        with refused("journal_damaged") as caught:
            await Cup(running.owner, event_id)(rpc, **fields)
        assert f"{service}/{event_id}/{journal} is damaged" in caught.value.message
    found = await told(running.owner, *(("DAMAGED", event_id) for event_id in events.values()))
    assert {one.journal for one in found.values()} == {f"{s}/{event}/{j}" for (s, j), event in events.items()}

    invited = await as_admin(running.owner, "InviteAccount", name="Dee")
    director, account = await accept(running.owner, invited.invitation)
    assert not await incidents(director)
    event_id = events["dealing", "deals"]
    await Cup(running.owner, event_id)("GrantRole", account_id=account.account_id, role="director")
    assert (await incidents(director)).keys() == {("DAMAGED", event_id)}
    stranger = await other_federation(running.owner)
    assert not await incidents(stranger)
    with refused("event_not_found"):
        await as_admin(
            stranger, "DeleteEvent", event=events["directing", "event"], reason="X", without_export=True
        )


async def test_the_jobs_that_serve_every_event_go_on(harmed):
    running, sound, _ = harmed
    journals = Journals(running.store("recording"))
    await journals.rebuild_index()
    assert sound.event_id in dict(await journals.open_plays(0))
    await play_tables(await sound.tables(1))
    await sound.close_session(1)


async def test_each_can_be_deleted(harmed):
    running, sound, events = harmed
    for event_id in events.values():
        with refused("damaged_not_exported"):
            await as_admin(running.owner, "DeleteEvent", event=event_id, reason="Damaged")
        await as_admin(running.owner, "DeleteEvent", event=event_id, reason="Damaged", without_export=True)
    assert [one.event.event_id for one in (await as_admin(running.owner, "ListEvents")).events] == [
        sound.event_id
    ]
    for service in ("directing", "dealing", "recording"):
        assert set(events.values()).isdisjoint(await running.store(service).shards())
    await told(running.owner)


async def test_a_meet_goes_on_without_a_damaged_contest_which_alone_can_be_deleted_by_itself(tmp_path):
    async with site(start_embedded(tmp_path)) as running:
        meet = await meet_of(running.owner, "go")
    damaged, sound = meet.qualifiers["go"].event_id, meet.finals["go"].event_id
    damage_record(tmp_path / DATABASE, "directing", damaged, "event")
    async with site(start_embedded(tmp_path)) as running:
        deleting = {"reason": "Damaged", "without_export": True}
        contests = (await Cup(running.owner, meet.event_id)("GetMeet")).meet.contests
        assert [contest.event.event_id for contest in contests] == [sound]
        with refused("part_of_meet"):
            await as_admin(running.owner, "DeleteEvent", event=sound, **deleting)
        await as_admin(running.owner, "DeleteEvent", event=damaged, **deleting)
        listed = (await as_admin(running.owner, "ListEvents")).events
        assert {one.event.event_id for one in listed} == {meet.event_id, sound}
