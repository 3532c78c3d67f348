"""Nothing is overwritten, and nothing is half restored."""

import io
import json
import shutil
import sqlite3
from contextlib import closing, suppress

import pytest

from evenhand.backup.file_format import writing
from evenhand.backup.filling import fill
from evenhand.backup.keys import find_keys
from evenhand.backup.stores import stores_to_fill
from evenhand.launch.addresses import LOOPBACK, free_port
from evenhand.terminal import BadInput
from evenhand_runtime.errors import Unavailable
from evenhand_runtime.store import UnreadableStore
from tests.backup.copies import command, in_folder, journals_in, parts_in, stored_in
from tests.support.platforms import start_embedded

pytestmark = pytest.mark.slow

DAMAGE = {
    "is empty": lambda backup: b"",
    "is not an Evenhand backup": lambda backup: b"player,table,seat\n",
    "is cut short": lambda backup: backup[:-1],
    "do not match their checksum": lambda backup: backup[:-5] + bytes([backup[-5] ^ 1]) + backup[-4:],
    "saved as text": lambda backup: backup.replace(b"\n", b"\r\n"),
    "PowerShell": lambda backup: backup.decode("latin-1").encode("utf-16"),
    "Upgrade Evenhand": lambda backup: backup.replace(b" 2\n", b" 3\n", 1),
    "is damaged": lambda backup: backup + backup,
}


@pytest.mark.parametrize("cause", DAMAGE)
def test_each_kind_of_damage_is_named(saved, cause):
    with pytest.raises(BadInput, match=cause):
        list(parts_in(DAMAGE[cause](saved.file.read_bytes())))


def test_no_cut_and_no_changed_byte_is_read_as_something_else(saved):
    backup = saved.file.read_bytes()
    parts = list(parts_in(backup))
    for position in [*range(40), *range(40, len(backup) - 20, 13), *range(len(backup) - 20, len(backup))]:
        with pytest.raises(BadInput):
            list(parts_in(backup[:position]))
        with suppress(BadInput):  # A few bytes of gzip's header mean nothing.
            changed = backup[:position] + bytes([backup[position] ^ 0x10]) + backup[position + 1 :]
            assert list(parts_in(changed)) == parts


def test_a_backup_that_failed_half_way_does_not_pass_for_a_whole_one(saved):
    file = io.BytesIO()
    with suppress(Unavailable), writing(file) as write:
        write(next(parts_in(saved.file.read_bytes())))
        raise Unavailable("store_unavailable", "Gone.")
    with pytest.raises(BadInput, match="cut short"):
        list(parts_in(file.getvalue()))


async def test_a_file_that_lacks_its_last_byte_writes_nothing(saved, tmp_path):
    file, folder = tmp_path / "cut.backup", tmp_path / "data"
    file.write_bytes(saved.file.read_bytes()[:-1])
    done = await command("restore", file, "--data", folder, "--vault-key-file", saved.key_file, status=2)
    assert f"{file} is cut short" in done.stderr
    assert not folder.exists()


async def test_a_check_writes_nothing(saved, tmp_path):
    done = await command("restore", saved.file, "--check", "--json", cwd=tmp_path)
    assert json.loads(done.stdout)["records"] == sum(map(len, journals_in(saved.stored).values()))
    assert not list(tmp_path.iterdir())


async def test_neither_command_overwrites(saved):
    stored, backup = await stored_in(in_folder(saved.folder)), saved.file.read_bytes()
    for name in ("backup", "restore"):
        done = await command(name, saved.file, "--data", saved.folder, status=2)
        assert "never overwrites" in done.stderr
    assert (await stored_in(in_folder(saved.folder)), saved.file.read_bytes()) == (stored, backup)


async def test_a_store_that_is_not_there_leaves_no_file_and_shows_no_password(tmp_path):
    assert "holds no Evenhand data" in (await command("backup", "x", cwd=tmp_path, status=2)).stderr
    address = f"{LOOPBACK}:{free_port()}"
    done = await command("backup", tmp_path, "--redis", f"redis://:hush@{address}", status=2)
    assert f"Redis at {address} failed" in done.stderr
    assert "hush" not in done.stderr
    assert not list(tmp_path.iterdir())


def failing_half_way(saved, before_failing=lambda: None):
    parts = list(parts_in(saved.file.read_bytes()))
    yield from parts[: len(parts) // 2]
    before_failing()
    raise Unavailable("store_unavailable", "Gone.")


async def test_a_restore_that_fails_takes_back_what_it_wrote(saved, tmp_path):
    async with stores_to_fill(in_folder(tmp_path)) as stores:
        with pytest.raises(Unavailable):
            await fill(stores, failing_half_way(saved), tmp_path)
    assert await stored_in(in_folder(tmp_path)) == {}


async def test_a_restore_that_is_killed_is_never_served_and_can_be_repeated(saved, tmp_path):
    first, killed = tmp_path / "first", tmp_path / "killed"
    async with stores_to_fill(in_folder(first)) as stores:
        with pytest.raises(Unavailable):
            await fill(stores, failing_half_way(saved, lambda: shutil.copytree(first, killed)), first)
    assert journals_in(await stored_in(in_folder(killed)))
    with pytest.raises(UnreadableStore, match="restore into this store has not finished"):
        async with start_embedded(killed):
            pass
    await command("restore", saved.file, "--data", killed, "--vault-key-file", saved.key_file)
    assert journals_in(await stored_in(in_folder(killed))) == journals_in(saved.stored)


async def test_a_damaged_journal_is_reported_and_the_rest_is_still_backed_up(saved, tmp_path):
    folder = shutil.copytree(saved.folder, tmp_path / "data")
    with closing(sqlite3.connect(folder / "evenhand.sqlite3")) as database, database:
        database.execute("UPDATE records SET record = x'01ffffffff' WHERE journal = 'session-1'")
    report = json.loads((await command("backup", tmp_path, "--data", folder, "--json", status=1)).stdout)
    assert report["unreadable_journals"] == [f"recording/{saved.cup.event_id}/session-1"]
    await command("restore", report["file"], "--data", tmp_path / "again", status=1)
    restored = journals_in(await stored_in(in_folder(tmp_path / "again")))
    assert restored == journals_in(await stored_in(in_folder(folder)))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_key_file_is_read_however_it_was_saved(tmp_path, encoding):
    (tmp_path / "key.txt").write_bytes(" abc123\r\n".encode(encoding))
    assert find_keys(None, tmp_path / "key.txt").old == "abc123"
