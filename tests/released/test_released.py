"""What each release stored still opens. If one of these fails, mend the code and not the frozen files."""

import json
import zipfile
from asyncio import to_thread

import pytest

from evenhand.client import connect
from evenhand.simulation.rehearsal import Rehearsal, play_tables
from evenhand_proto.json_codec import to_json
from tests.archive.events import PASSPHRASE, as_admin, differences, exported, site
from tests.directing.cups import Cup, call, own_account
from tests.released.freeze import standings_of
from tests.support.command import evenhand
from tests.support.platforms import OWNER, PASSWORD, start_embedded


def known(release):
    return json.loads((release / "known.json").read_bytes())


def unzipped(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def holds(now, then):
    """A later release may add fields."""
    if isinstance(then, dict):
        return all(holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


async def assert_results_stand(release, club, meet):
    files = unzipped(release / "club.zip")
    for session in (1, 2):
        assert holds(await standings_of(club, session), json.loads(files[f"session-{session}.json"]))
    medals = json.loads(unzipped(release / "meet.zip")["meet.json"])["medal_table"]
    assert sum(row["gold"] for row in medals) == 3
    assert holds(to_json((await meet("GetMeet")).meet)["medal_table"], medals)


async def assert_play_goes_on(release, owner):
    """With the decks that were stacked, and the codes that are printed on the tables' cards."""
    then = known(release)
    live = Cup(owner, then["live_id"])
    assert holds(await standings_of(live, 1), then["live_standings"])
    account_id = (await own_account(owner)).account_id
    await live("GrantRole", account_id=account_id, role="card_room", hold_both=True, reason="To compare")
    assert [" ".join(deck.order) for deck in (await live("GetDecks", session=2)).decks] == then["live_decks"]
    codes = {(table, role): code for table, role, code in then["live_codes"]}
    rehearsal = Rehearsal(owner, live.event_id, "live", join_codes=codes)
    await play_tables(await rehearsal.tables(1))
    await rehearsal.close_session(1)
    assert differences(await exported(live)) == ""


async def assert_deployment_opens(release, data):
    async with start_embedded(data) as platform, connect(platform.addresses.staff_url) as visitor:
        signed_in = await call(visitor, "SignIn", username=OWNER, password=PASSWORD)
        owner, then = visitor.holding(signed_in.credential), known(release)
        await assert_results_stand(release, Cup(owner, then["club_id"]), Cup(owner, then["meet_id"]))
        await assert_play_goes_on(release, owner)


@pytest.mark.parametrize("name", ["club.zip", "meet.zip"])
def test_its_exports_verify(release, name):
    assert differences(unzipped(release / name)) == ""


async def test_its_exports_import_and_its_kit_restores(release, tmp_path):
    async with site(start_embedded(tmp_path)) as new:
        arrived = [
            (await as_admin(new.owner, "ImportEvent", content=(release / name).read_bytes())).event
            for name in ("club.zip", "meet.zip")
        ]
        await assert_results_stand(release, *(Cup(new.owner, event.event_id) for event in arrived))
        kit = (release / "live.kit").read_bytes()
        await as_admin(new.owner, "RestoreKit", content=kit, passphrase=PASSPHRASE)
        await assert_play_goes_on(release, new.owner)


async def test_its_backup_restores(release, tmp_path):
    backup, key = release / "deployment.backup", release / "vault.secret"
    await to_thread(evenhand, "restore", backup, "--data", tmp_path / "data", "--vault-key-file", key)
    await assert_deployment_opens(release, tmp_path / "data")


async def test_its_data_folder_opens(release, tmp_path):
    with zipfile.ZipFile(release / "data-folder.zip") as folder:
        folder.extractall(tmp_path)
    await assert_deployment_opens(release, tmp_path)
