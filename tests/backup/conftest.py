import os
from dataclasses import dataclass
from pathlib import Path

import pytest

from evenhand.client import connect
from evenhand.simulation.rehearsal import Rehearsal, play_tables
from tests.backup.copies import SMALL, command, in_folder, stored_in
from tests.support.events import club_event
from tests.support.faults import totals
from tests.support.platforms import set_up_owner, start_embedded


@dataclass
class Saved:
    """A platform that was backed up in mid-session, and then played its event to the end."""

    file: Path
    key_file: Path
    folder: Path
    cup: Rehearsal
    stored: dict
    final_totals: dict


@pytest.fixture(autouse=True)
def no_settings_from_outside(monkeypatch):
    for name in [name for name in os.environ if name.startswith("EVENHAND_")]:
        monkeypatch.delenv(name)


@pytest.fixture(scope="session")
async def saved(tmp_path_factory):
    folder, file = tmp_path_factory.mktemp("original"), tmp_path_factory.mktemp("saved") / "cup.backup"
    async with start_embedded(folder) as platform, connect(platform.addresses.staff_url) as visitor:
        cup = await club_event(await set_up_owner(visitor), **SMALL)
        tables = await cup.open_session(1)
        await play_tables(tables, last_deal=2)
        await command("backup", file, "--data", folder)
        stored = await stored_in(in_folder(folder))
        await play_tables(tables)
        await cup.close_session(1)
        await cup.play_event()
        return Saved(file, folder / "keys" / "vault.secret", folder, cup, stored, await totals(cup, 2))
