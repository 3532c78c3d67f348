"""Imports and deletions: repeated, cut short, and across federations and stores."""

import struct
import zipfile

import aiohttp
import pytest

from evenhand_directing.archive import importing
from evenhand_runtime.errors import Forbidden, NotFound, Unavailable
from evenhand_runtime.store import INDEX_SHARD
from tests.archive.events import (
    as_admin,
    checked,
    cup_of,
    exported,
    forged,
    import_into,
    results_of,
    site,
    zipped,
)
from tests.directing.cups import Cup, accept, call, other_federation, own_account, refused
from tests.support.events import club_event
from tests.support.platforms import start_distributed
from tests.support.public import public_json
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow

OWNERS = ("directing", "recording", "dealing")


@pytest.fixture
def unverified(monkeypatch):
    """Saves starting the verifier's process where an untouched export is loaded again and again."""
    monkeypatch.setattr(importing, "_differences", lambda _: [])


def fail_once(monkeypatch, store, method, when=lambda *_: True):
    working = getattr(store, method)

    async def failing(*arguments):
        if not when(*arguments):
            return await working(*arguments)
        monkeypatch.setattr(store, method, working)
        raise Unavailable("store_unavailable", "The store did not answer.")

    monkeypatch.setattr(store, method, failing)


async def listed(admin):
    return [one.event.event_id for one in (await as_admin(admin, "ListEvents")).events]


async def assert_same_event(there, event_id, home, club, files):
    copy = Cup(there.owner, event_id)
    again = await exported(copy)
    assert results_of(again) == results_of(files)
    report = checked(again)
    assert (report.differences, report.notes[0]) == ([], "The event was imported from an export by owner.")
    assert (await copy.event()).sessions == (await club.event()).sessions
    assert event_id in await listed(there.owner)
    for path, part in (
        ("places", "places"),
        ("sessions/2/standings", "standings"),
        ("sessions/1/deals/5", "deal"),
    ):
        shown = await public_json(there.platform, f"events/{event_id}/{path}")
        assert shown[part] == (await public_json(home.platform, f"events/{club.event_id}/{path}"))[part]
    return again


async def test_an_imported_event_is_the_same_event(home, away, club, files):
    arrived = await import_into(away.owner, files)
    assert (arrived.name, arrived.already_here) == ("Spring Cup 春季杯", False)
    await assert_same_event(away, arrived.event_id, home, club, files)
    codes = [one.code for one in (await Cup(away.owner, arrived.event_id)("ListPasses")).codes]
    assert len(set(codes)) == 6
    with refused("join_code_refused"):
        await away.owner.join("")


async def test_it_goes_from_sqlite_to_redis_and_back(home, club, files, tmp_path):
    async with site(start_distributed(tmp_path)) as federation:
        arrived = await import_into(federation.owner, files)
        again = await assert_same_event(federation, arrived.event_id, home, club, files)
    admin = await other_federation(home.owner)
    back = await import_into(admin, again)
    assert results_of(await exported(Cup(admin, back.event_id))) == results_of(files)


async def test_repeats_change_nothing_and_other_federations_are_untouched(home, club, files, unverified):
    original = await import_into(home.owner, files)
    assert (original.event_id, original.already_here) == (club.event_id, True)
    admins = [await other_federation(home.owner) for _ in range(2)]
    copies = [await import_into(admin, files) for admin in admins]
    assert len({club.event_id, *(copy.event_id for copy in copies)}) == 3
    assert not any(copy.already_here for copy in copies)
    theirs = Cup(admins[0], copies[0].event_id)
    assert (await import_into(admins[0], await exported(theirs))).already_here
    await theirs.rule(2, "ADJUST_TOTAL", player_id="p1", amount=100)
    assert (await import_into(admins[0], files)).already_here
    assert await listed(admins[0]) == [theirs.event_id]
    with refused("event_exists"):
        await import_into(home.owner, await exported(theirs))
    assert results_of(await exported(club)) == results_of(files)


@pytest.mark.parametrize(("service", "journal"), [("recording", "session-2"), ("directing", "event")])
async def test_an_import_cut_short_shows_nothing_and_is_finished_by_a_repeat(
    away, files, monkeypatch, unverified, service, journal
):
    admin = await other_federation(away.owner)
    monkeypatch.setattr("evenhand_runtime.archive.journals.PAGE_RECORDS", 50)
    whole = journal == "event"
    fail_once(
        monkeypatch, away.store(service), "append", lambda _, name, at, *__: name == journal and (at or whole)
    )
    with pytest.raises(Unavailable):
        await import_into(admin, files)
    assert await listed(admin) == []
    copy = Cup(admin, (await import_into(admin, files)).event_id)
    assert results_of(await exported(copy)) == results_of(files)


async def test_another_copy_replaces_what_a_dead_import_left(away, files, monkeypatch, unverified):
    def rename(records):
        records[1].stamp.actor_name = "Another copy"

    admin, other = await other_federation(away.owner), forged(files, "recording/session-1", rename)
    fail_once(monkeypatch, away.store("directing"), "append", lambda _, name, *__: name == "event")
    with pytest.raises(Unavailable):
        await import_into(admin, other)
    with refused("other_copy_loading"):
        await import_into(admin, files)
    monkeypatch.setattr("evenhand_directing.archive.arrivals.now_ms", lambda: 2**50)
    copy = Cup(admin, (await import_into(admin, files)).event_id)
    assert results_of(await exported(copy)) == results_of(files)


async def test_a_changed_export_is_refused_with_the_place(away, files):
    admin = await other_federation(away.owner)
    with refused("export_differs") as caught:
        await import_into(
            admin, files | {"session-1.json": files["session-1.json"].replace(b'"rank": 1', b'"rank": 3')}
        )
    assert "session-1.json, item" in caught.value.message
    assert await listed(admin) == []


async def test_an_export_of_a_session_in_play_is_refused(home, away):
    rehearsal = await club_event(home.owner)
    await rehearsal.open_session(1)
    with refused("exported_in_play"):
        await import_into(away.owner, await exported(cup_of(rehearsal)))


def claiming_size(content, size):
    """The zip's directory, with another size for its first file."""
    at = content.index(b"PK\x01\x02") + 24
    return content[:at] + struct.pack("<I", size) + content[at + 4 :]


async def test_zips_that_are_no_export_are_refused_with_the_cause(away, files):
    padded = zipped({"manifest.json": b" " * 2**22})
    cases = {
        "not a zip": b"player,table,seat",
        "cut short": zipped(files)[:-40],
        "leads out of it": zipped(files | {"../outside.txt": b""}),
        "once unzipped": claiming_size(padded, 2**31),
        "larger than 1,024 KiB": padded,
        "damaged": claiming_size(padded, 10),
        "deflate": zipped(files, zipfile.ZIP_BZIP2),
        "more than 2,000 files": zipped({str(number): b"" for number in range(2001)}),
        "it is missing": zipped({"notes.txt": b""}),
        "no export uses": zipped(
            files | {"manifest.json": files["manifest.json"].replace(b'"deals"', b'"../x"')}
        ),
    }
    for cause, content in cases.items():
        with refused("not_an_export") as caught:
            await as_admin(away.owner, "ImportEvent", content=content)
        assert cause in caught.value.message


async def test_an_export_that_was_zipped_again_with_its_folder_loads(away, files, unverified):
    inside = {f"Spring Cup\\{name}": content for name, content in files.items()} | {"__MACOSX/._x": b""}
    assert (await import_into(await other_federation(away.owner), inside)).name == "Spring Cup 春季杯"


async def traces(site, event_id):
    found = [service for service in OWNERS if event_id in await site.store(service).shards()]
    directing = site.store("directing")
    found += [key for key in await directing.list_views(INDEX_SHARD) if event_id in key]
    return found + [
        key
        for key, view in (await directing.list_views("_join_codes")).items()
        if view.value == event_id.encode()
    ]


async def test_only_an_exported_event_is_deleted_and_it_can_come_back(home, unverified):
    rehearsal = await club_event(home.owner, deals=3, name="To be deleted")
    await rehearsal.play_event()
    cup, deletion = cup_of(rehearsal), {"event": rehearsal.event_id, "reason": "Handed over"}
    await exported(cup)
    await cup.rule(2, "ADJUST_TOTAL", player_id="p1", amount=100)
    with refused("not_exported"):
        await as_admin(home.owner, "DeleteEvent", **deletion)
    director, _ = await accept(home.owner, (await cup("InviteStaff", name="Dee", role="director")).invitation)
    with pytest.raises(Forbidden):
        await as_admin(director, "DeleteEvent", **deletion)
    with refused("event_not_found"):
        await as_admin(await other_federation(home.owner), "DeleteEvent", without_export=True, **deletion)
    files = await exported(cup)
    assert await public_json(home.platform, f"events/{cup.event_id}/places")
    for _ in range(2):
        await as_admin(home.owner, "DeleteEvent", **deletion)

    assert await traces(home, cup.event_id) == []
    (record,) = [
        one for one in (await as_admin(home.owner, "ListDeletions")).deletions if one.event_id == cup.event_id
    ]
    assert (record.name, record.reason, record.stamp.actor_name) == ("To be deleted", "Handed over", "owner")
    assert (record.fingerprint, record.finished) == (checked(files).fingerprint, True)
    for rpc in ("GetEvent", "GetPlaces", "ExportEvent"):
        with pytest.raises(NotFound):
            await cup(rpc)

    async def is_off_the_public_site():
        url = f"{home.platform.addresses.public_url}/api/v1/events/{cup.event_id}/places"
        async with aiohttp.request("GET", url) as response:
            return response.status == 404

    await eventually(is_off_the_public_site)
    assert (await import_into(home.owner, files)).event_id == cup.event_id
    assert results_of(await exported(cup)) == results_of(files)


async def test_a_deletion_that_was_cut_short_finishes_by_itself(home, monkeypatch):
    rehearsal = await club_event(home.owner)
    await rehearsal.open_session(1)
    federation_id = (await own_account(home.owner)).federation_id
    request = {"federation_id": federation_id, "event": rehearsal.event_id, "reason": "A trial"}
    await exported(cup_of(rehearsal))
    with refused("not_exported"):
        await call(home.owner, "DeleteEvent", **request)
    fail_once(monkeypatch, home.store("recording"), "delete_shard")
    with pytest.raises(Unavailable):
        await call(home.owner, "DeleteEvent", without_export=True, **request)
    assert await traces(home, rehearsal.event_id) == ["recording", "dealing"]

    async def is_gone():
        return not await traces(home, rehearsal.event_id)

    await eventually(is_gone)
