"""`evenhand up` on a folder whose data has gone back, or whose key is gone."""

import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import pytest

from evenhand.simulation.rehearsal import Rehearsal, play_tables
from evenhand_proto.v1.commands_pb2 import COMMAND_KIND_CONFIRM, Command
from evenhand_runtime.http_server import CannotStart
from tests.archive.events import PASSPHRASE, as_admin, checked, cup_of, exported, site
from tests.backup.copies import backup_of, command, in_folder, restore_into
from tests.directing.cups import call, refused
from tests.integrity.damage import (
    DATABASE,
    as_if_killed,
    empty,
    finish_session,
    flip_a_bit,
    half_played,
    put_back,
    reopened,
    told,
)
from tests.support.command import two_free_ports
from tests.support.faults import totals
from tests.support.platforms import start_embedded
from tests.support.waiting import eventually


@dataclass
class Played:
    """A cup's first session: the data as it was after one deal, and as a kill left it after the close."""

    cup: Rehearsal
    tables: list
    backup: bytes
    earlier: Path
    killed: Path
    sent: dict
    totals: dict


@pytest.fixture(scope="module")
async def played(tmp_path_factory):
    folder = tmp_path_factory.mktemp("played")
    async with site(start_embedded(folder / "data")) as running:
        cup, tables = await half_played(running.owner, name="Spring Cup")
        earlier = as_if_killed(folder / "data", folder / "earlier")
        backup = await backup_of(
            {name: running.store(name) for name in ("directing", "dealing", "recording", "playing")}
        )
        sent = await finish_session(cup, tables)
        killed = as_if_killed(folder / "data", folder / "killed")
        return Played(cup, tables, backup, earlier, killed, sent, await totals(cup, 1))


@pytest.fixture
def folder(played, tmp_path):
    return shutil.copytree(played.killed, tmp_path / "data")


@pytest.fixture
def gone_back(played, folder):
    put_back(played.earlier, folder)
    return folder


async def refusal_of(folder):
    with pytest.raises(CannotStart, match="add --accept-loss") as refusal:
        async with start_embedded(folder):
            pass
    return str(refusal.value)


def resent(command):
    again = Command(resent=True)
    again.MergeFrom(command)
    return again


async def submit(cup, table, command):
    role = "dealer" if command.kind == COMMAND_KIND_CONFIRM else "recorder"
    await call(
        await cup.device(table, role), "SubmitCommand", event_id=cup.event_id, table=table, command=command
    )


async def assert_deal_2_is_not_played_again(played, cup):
    with refused("deal_is_public"):
        await submit(cup, 1, next(command for command in played.sent[1] if command.deal == 2))
    with refused("deal_is_public"):
        await cup_of(cup)("GetDecks", session=1)


async def test_a_kill_raises_no_alarm_and_nor_do_marks_that_a_power_cut_tore(played, folder):
    first, second, *_ = sorted(folder.glob("witness/sqlite/mark.*"))
    first.write_bytes(b"")
    flip_a_bit(second, 3)
    async with reopened(folder, played.cup) as cup:
        assert await totals(cup, 1) == played.totals


async def test_a_flipped_bit_in_the_wal_is_named_and_the_files_are_left_as_they_are(played, folder):
    wal = folder / f"{DATABASE}-wal"
    flip_a_bit(wal, ((played.earlier / wal.name).stat().st_size + wal.stat().st_size) // 2)
    before = wal.read_bytes(), (folder / DATABASE).read_bytes()
    done = await command("up", "--data", folder, "--port", two_free_ports(), status=2, timeout=60)
    assert "has gone back" in done.stderr and f"Spring Cup ({played.cup.event_id}): " in done.stderr
    assert (wal.read_bytes(), (folder / DATABASE).read_bytes()) == before


@pytest.mark.parametrize("leaves_a_file", [False, True])
async def test_an_emptied_database_is_noticed_each_time(played, folder, leaves_a_file):
    empty(folder)
    if leaves_a_file:
        (folder / DATABASE).touch()
    for _ in range(2):
        assert f"The event {played.cup.event_id}: " in await refusal_of(folder)


async def test_a_missing_vault_key_is_not_replaced_unasked(played, folder):
    key = folder / "keys" / "vault.secret"
    old = key.read_bytes()
    key.unlink()
    assert f"{key} is missing" in await refusal_of(folder)
    assert not key.exists()
    async with reopened(folder, played.cup, accept_loss=True) as cup:
        await told(cup.director, ("WRONG_KEY", cup.event_id))
    key.write_bytes(old)
    async with reopened(folder, played.cup) as cup:
        await told(cup.director)


async def test_once_the_loss_is_accepted_the_session_is_finished_from_the_devices_alone(played, gone_back):
    await refusal_of(gone_back)
    event_id = played.cup.event_id
    async with start_embedded(gone_back, accept_loss=True):
        pass
    async with reopened(gone_back, played.cup) as cup:
        found = await told(cup.director, ("GONE_BACK", event_id), ("DEALS_PUBLIC", event_id))
        assert found["GONE_BACK", event_id].event_name == "Spring Cup"
        await assert_deal_2_is_not_played_again(played, cup)
        for deal in (2, 3):
            for table, sent in played.sent.items():
                for one in (one for one in sent if one.deal == deal):
                    await submit(cup, table, resent(one))
        await cup.close_session(1)
        assert await totals(cup, 1) == played.totals
        noticed_at_ms = found["GONE_BACK", event_id].noticed_at_ms
        await call(cup.director, "DismissIncidents", event=event_id, noticed_at_ms=noticed_at_ms)
        await told(cup.director)


async def test_a_restore_over_newer_data_starts_and_plays_on_only_with_new_cards(played, folder):
    empty(folder)
    await restore_into(in_folder(folder), played.backup)
    event_id = played.cup.event_id
    async with reopened(folder, played.cup) as cup:
        await told(cup.director, ("RESTORED", ""), ("RESTORED", event_id), ("DEALS_PUBLIC", event_id))
        await assert_deal_2_is_not_played_again(played, cup)
        for _ in range(2):
            swapped = await cup_of(cup)("ReplaceDeals", session=1, leaked_set=1, reason="Restored")
            assert (swapped.session.current_set, swapped.session.public_sets) == (4, 3)
        tables = await cup.tables(1)
        assert tables[0].play.cards[2] != played.tables[0].play.cards[2]
        await play_tables(tables)
        await cup.close_session(1)
        report = checked(await exported(cup_of(cup)))
        assert not report.all_differences()
        assert any("up to set C, were found to be public" in note for note in report.notes)


async def test_on_another_machine_the_director_says_which_session_had_closed(played, tmp_path):
    await restore_into(in_folder(tmp_path), played.backup)
    shutil.copy(played.killed / "keys" / "vault.secret", tmp_path / "keys")
    event_id = played.cup.event_id
    async with reopened(tmp_path, played.cup) as cup:
        await told(cup.director, ("RESTORED", ""), ("RESTORED", event_id))
        await cup_of(cup)("GetDecks", session=1)
        await cup_of(cup)("DeclareDealsPublic", session=1)
        await told(cup.director, ("RESTORED", ""), ("RESTORED", event_id), ("DEALS_PUBLIC", event_id))

        async def is_barred():
            """Recording hears of it in the background."""
            with suppress(pytest.fail.Exception):
                await assert_deal_2_is_not_played_again(played, cup)
                return True

        await eventually(is_barred)
        await cup_of(cup)("GetDecks", session=2)


async def test_a_deletion_is_no_loss_and_an_old_kit_does_not_bring_secret_cards_back(played, tmp_path):
    async with site(start_embedded(tmp_path)) as running:
        cup, tables = await half_played(running.owner)
        await cup_of(cup)("SetKitPassphrase", passphrase=PASSPHRASE)
        kit = (await cup_of(cup)("MakeKit")).file.content
        await finish_session(cup, tables)
        marks = shutil.copytree(tmp_path / "witness", tmp_path / "marks")
        await as_admin(running.owner, "DeleteEvent", event=cup.event_id, reason="Done", without_export=True)
    # As if a power cut had undone their removal.
    shutil.copytree(marks, tmp_path / "witness", dirs_exist_ok=True)
    async with reopened(tmp_path, cup) as cup:
        await as_admin(cup.director, "RestoreKit", content=kit, passphrase=PASSPHRASE)
        await told(cup.director, ("KIT_RESTORED", cup.event_id), ("DEALS_PUBLIC", cup.event_id))


async def test_deals_that_spectators_saw_are_named_when_an_open_session_goes_back(tmp_path):
    folder = tmp_path / "data"
    async with site(start_embedded(folder)) as running:
        cup, tables = await half_played(running.owner)
        await cup_of(cup)("SetKitPassphrase", passphrase=PASSPHRASE)
        kit = (await cup_of(cup)("MakeKit")).file.content
        earlier = as_if_killed(folder, tmp_path / "earlier")
        await play_tables(tables)
    put_back(earlier, folder)
    went_back, released = ("GONE_BACK", cup.event_id), ("DEALS_RELEASED", cup.event_id)
    async with reopened(folder, cup, accept_loss=True) as cup:
        one = (await told(cup.director, went_back, released))[released]
        assert (one.session, one.deals) == (1, [2, 3])
        named = {"event": cup.event_id, "noticed_at_ms": one.noticed_at_ms, "kind": one.kind}
        await call(cup.director, "DismissIncidents", **named)
    async with reopened(folder, cup) as cup:
        await told(cup.director, went_back)
        await as_admin(cup.director, "DeleteEvent", event=cup.event_id, reason="Done", without_export=True)
        await as_admin(cup.director, "RestoreKit", content=kit, passphrase=PASSPHRASE)
        await told(cup.director, ("KIT_RESTORED", cup.event_id), released)
    async with site(start_embedded(tmp_path / "spare")) as spare:
        await as_admin(spare.owner, "RestoreKit", content=kit, passphrase=PASSPHRASE)
        await told(spare.owner, ("KIT_RESTORED", cup.event_id))
