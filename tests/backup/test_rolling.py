"""The backups that `up` takes by itself."""

import re
import shlex
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from evenhand.backup import rolling
from evenhand.backup.rolling import KEPT, TIME, backups_in, roll, source_of, worth_keeping
from evenhand.client import connect
from evenhand.launch.backups import Backups
from evenhand.launch.data_folder import DataFolder
from evenhand.simulation.rehearsal import play_tables
from evenhand.terminal import BadInput
from evenhand_runtime.store.sqlite import SqliteStore
from tests.backup.copies import SMALL, command, finish, in_folder, journals_in, moved, stored_in
from tests.support.command import two_free_ports, up
from tests.support.events import club_event
from tests.support.faults import totals
from tests.support.platforms import SETUP_TOKEN, set_up_owner
from tests.support.waiting import eventually

LONG_AGO = datetime(2020, 1, 1, tzinfo=UTC)


def earlier_backups(folder, source, count=20):
    for minute in range(count):
        name = f"evenhand-{LONG_AGO + timedelta(minutes=minute):{TIME}}-{source}-{minute:010x}.backup"
        (folder / name).touch()


def test_a_year_of_weekly_nights_is_thinned_to_a_few_that_reach_far_back():
    nights = [LONG_AGO + timedelta(weeks=week, hours=19) for week in range(52)]
    times = [night + timedelta(minutes=5 * step) for night in nights for step in range(48)]
    kept = []
    for time in times:
        kept = sorted(worth_keeping([*kept, time]))
        assert len(kept) <= sum(KEPT.values())
    assert kept[-6:] == times[-6:]
    assert set(times[47::48][-8:]) <= set(kept), "the end of each of the last eight nights"
    assert kept[0] < times[-1] - timedelta(weeks=20)


async def test_one_is_added_only_after_a_change_and_only_its_own_are_thinned(saved, tmp_path):
    place = in_folder(saved.folder)
    earlier_backups(tmp_path, source_of(place))
    earlier_backups(tmp_path, "abcdef")
    by_hand = shutil.copy(saved.file, tmp_path / "evenhand-20200101-000000.backup")
    cut_short = tmp_path / f"evenhand-20200101-000000-{source_of(place)}-0123456789.backup.x.partial"
    cut_short.touch()

    path, _ = await roll(place, tmp_path)
    assert await roll(place, tmp_path) is None
    own = backups_in(tmp_path, source_of(place))
    assert (len(own), own[0].path) == (KEPT[TIME], path)
    assert len(backups_in(tmp_path, "abcdef")) == 20 and by_hand.exists() and not cut_short.exists()
    assert "several data folders" in (await command("restore", tmp_path, "--check", status=2)).stderr


async def test_one_that_follows_within_a_second_is_still_the_latest(saved, tmp_path):
    place = in_folder(saved.folder)
    (tmp_path / f"evenhand-{datetime.now(UTC):{TIME}}-{source_of(place)}-ffffffffff.backup").touch()
    path, _ = await roll(place, tmp_path)
    latest, earlier = backups_in(tmp_path)
    assert (latest.path, latest.made_at > earlier.made_at) == (path, True)


async def test_an_erasure_is_a_change_although_it_adds_no_record(saved, tmp_path):
    data = DataFolder(shutil.copytree(saved.folder, tmp_path / "data"))
    assert await roll(in_folder(data.path), tmp_path)
    store = SqliteStore(data.database, "directing")
    await store.open()
    await store.scrub()
    await store.close()
    assert await roll(in_folder(data.path), tmp_path)
    assert await roll(in_folder(data.path), tmp_path) is None


async def test_copies_of_a_damaged_store_push_out_no_whole_backup(saved, tmp_path):
    data = DataFolder(shutil.copytree(saved.folder, tmp_path / "data"))
    with closing(sqlite3.connect(data.database)) as database, database:
        database.execute(
            "UPDATE records SET record = zeroblob(20) WHERE service = 'recording' AND version = 2"
        )
    earlier_backups(tmp_path, source_of(in_folder(data.path)))
    path, _ = await roll(in_folder(data.path), tmp_path)
    assert path.name.endswith("-damaged.backup") and len(backups_in(tmp_path)) == 21
    assert "evenhand-20200101-001900-" in Backups(data, False, tmp_path, 60).way_back()


async def test_it_leaves_room_on_the_disk_for_play(saved, tmp_path, monkeypatch):
    monkeypatch.setattr(rolling, "RESERVED_BYTES", shutil.disk_usage(tmp_path).total)
    with pytest.raises(BadInput, match="MiB free"):
        await roll(in_folder(saved.folder), tmp_path)
    assert list(tmp_path.iterdir()) == []


async def test_a_disk_that_is_pulled_out_is_reported_and_so_is_its_return(saved, tmp_path, capsys):
    backups = Backups(DataFolder(saved.folder), False, tmp_path / "stick", 60)
    await backups.take(120)
    assert re.search(r"backup failed.*stick: No such file", capsys.readouterr().err)
    backups.folder.mkdir()
    await backups.take(120)
    assert "work again" in capsys.readouterr().err and len(backups_in(backups.folder)) == 1


@pytest.mark.slow
@pytest.mark.parametrize("flags", [(), ("--distributed",)], ids=["embedded", "distributed"])
async def test_after_damage_up_names_the_command_that_brings_the_night_back(
    saved, tmp_path, flags, monkeypatch
):
    monkeypatch.setenv("EVENHAND_SETUP_TOKEN", SETUP_TOKEN)
    data, stick = DataFolder(tmp_path / "evenhand-data"), tmp_path / "a stick"
    options, place = (*flags, "--backups", str(stick)), in_folder(data.path, has_own_redis=bool(flags))
    with up(tmp_path, *options, "--backup-every", "1") as (port, process, _):
        async with connect(f"http://127.0.0.1:{port}", patience_seconds=30) as visitor:
            cup = await club_event(await set_up_owner(visitor), **SMALL)
            tables = await cup.open_session(1)
            await play_tables(tables, last_deal=1)
            await eventually(lambda: backups_in(stick))
            await play_tables(tables, last_deal=2)
    assert process.returncode == 0 and "backup failed" not in (tmp_path / "up.log").read_text()
    played = journals_in(await stored_in(place))

    store = data.redis if flags else data.database
    for file in store.glob("appendonlydir/*.aof") if flags else [store]:
        file.write_bytes(b"not what it was\n" * 100)
    refused = await command("up", "--port", two_free_ports(), *options, cwd=tmp_path, status=2)
    for damaged in list(data.path.glob(f"{store.name}*")):
        shutil.move(damaged, tmp_path)
    await command(*shlex.split(refused.stderr.splitlines()[-1])[1:])
    assert journals_in(await stored_in(place)).items() >= played.items()

    with up(tmp_path, *flags, "--no-backups") as (port, _, _):
        async with connect(f"http://127.0.0.1:{port}", patience_seconds=30) as visitor:
            await finish(cup := moved(cup, visitor))
            assert await totals(cup, 2) == saved.final_totals
    assert not data.backups.exists()
    key = ("--vault-key-file", data.secret_file("vault"))
    assert "Restored 1 event" in (await command("restore", stick, "--data", tmp_path / "spare", *key)).stdout
