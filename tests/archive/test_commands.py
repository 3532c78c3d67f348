"""The commands, as an administrator types them."""

import asyncio
import json
import os

import pytest

from tests.archive.events import PASSPHRASE, site
from tests.support.command import evenhand
from tests.support.events import club_event
from tests.support.platforms import OWNER, PASSWORD, start_embedded


def terminal_at(place):
    environment = os.environ | {
        "EVENHAND_URL": place.platform.addresses.staff_url,
        "EVENHAND_USERNAME": OWNER,
        "EVENHAND_PASSWORD": PASSWORD,
        "EVENHAND_KIT_PASSPHRASE": PASSPHRASE,
    }
    return lambda *words, status=0: asyncio.to_thread(evenhand, *words, status=status, env=environment)


@pytest.mark.slow
async def test_an_event_is_moved_by_kit_and_handed_over_by_export(home, club, tmp_path):
    live = await club_event(home.owner, name="Live Cup", deals=3)
    kit, folder = tmp_path / "cup.kit", tmp_path / "cup"
    async with site(start_embedded(tmp_path / "spare")) as spare:
        here, there = terminal_at(home), terminal_at(spare)
        assert "Live Cup" in (await here("export", folder, status=2)).stderr
        assert "passphrase first" in (await here("kit", "make", kit, "--event", "Live Cup", status=1)).stderr
        await here("kit", "passphrase", "--event", "Live Cup")
        await here("kit", "make", kit, "--event", live.event_id)
        assert (await there("kit", "restore", kit)).stdout.startswith("Restored: Live Cup, as of ")
        assert (
            "Export it first" in (await there("delete", "Live Cup", "--reason", "A drill", status=1)).stderr
        )
        await there("export", tmp_path / "live.zip")
        assert json.loads((await there("verify", tmp_path / "live.zip", "--json")).stdout)["verified"]
        await there("delete", "Live Cup", "--reason", "A drill")
        assert (
            "lacks the unplayed deals of sessions 1, 2"
            in (await there("import", tmp_path / "live.zip")).stderr
        )
        recovered = await there("kit", "deals", kit)
        assert (recovered.stdout, recovered.stderr) == ("Live Cup has the kit's deals.\n", "")

        await here("export", folder, "--event", club.event_id)
        assert (await there("import", folder)).stdout.startswith("Imported: Spring Cup 春季杯")
        assert "not a zip" in (await there("import", kit, status=2)).stderr
        (folder / "deals-1.json").unlink()
        assert "deals-1.json: it is missing" in (await there("import", folder, status=1)).stderr
