"""A backup of any store restores into any other, and the event goes on there."""

import asyncio
import gzip
import json
import os
import stat
import subprocess

import pytest

from evenhand.backup.stores import Place
from evenhand.client import connect
from evenhand.launch.servers import redis_server
from evenhand_proto.v1.events_pb2 import ListEventsRequest
from evenhand_runtime.errors import Conflict
from tests.backup.copies import command, finish, in_folder, journals_in, moved, stored_in
from tests.support.command import EVENHAND
from tests.support.faults import totals
from tests.support.platforms import OWNER, PASSWORD, start_distributed, start_embedded
from tests.support.redis_cluster import redis_cluster
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow


async def piped(backup, restore, **variables):
    """`evenhand backup - | evenhand restore -`, with the variables for the restore."""
    source = await asyncio.to_thread(
        subprocess.Popen, [*EVENHAND, "backup", "-", *map(str, backup)], stdout=subprocess.PIPE
    )
    with source:
        await command("restore", "-", *restore, stdin=source.stdout, env=os.environ | variables)
    assert source.returncode == 0


async def finishes_as_the_original(saved, platform):
    # Services that start with work to do may call each other too soon, and then take a second to reconnect.
    async with connect(platform.addresses.staff_url, patience_seconds=30) as visitor:
        cup = moved(saved.cup, visitor)
        await finish(cup)
        assert await totals(cup, 2) == saved.final_totals


async def test_a_restored_platform_has_its_accounts_passes_codes_and_deals(saved, tmp_path):
    done = await command("restore", saved.file, "--data", tmp_path, "--vault-key-file", saved.key_file)
    assert "Restored 1 event (" in done.stdout
    assert journals_in(await stored_in(in_folder(tmp_path))) == journals_in(saved.stored)
    async with start_embedded(tmp_path) as platform, connect(platform.addresses.staff_url) as visitor:
        owner = await visitor.sign_in(OWNER, PASSWORD)
        (federation_id,) = {key[3].split("/")[1] for key in saved.stored if key[3].startswith("events/")}

        async def listed():
            events = (await owner.events.list_events(ListEventsRequest(federation_id=federation_id))).events
            return [listing.event.event_id for listing in events]

        assert await eventually(listed) == [saved.cup.event_id]
        assert (await visitor.join(saved.cup.join_codes[1, "table_display"])).credential
        await finishes_as_the_original(saved, platform)


@pytest.mark.timeout(900)
async def test_a_backup_passes_unchanged_through_every_kind_of_store(saved, tmp_path):
    key = {"EVENHAND_VAULT_KEY": saved.key_file.read_text()}
    first, laptop, last = (tmp_path / name for name in ("first", "laptop", "last"))
    await command("restore", saved.file, "--data", first, "--vault-key-file", saved.key_file)
    server, url = redis_server(tmp_path / "redis", "test")
    await server.start()
    try:
        async with redis_cluster(tmp_path / "cluster") as node:
            await piped(["--data", first], [], EVENHAND_REDIS_URL=url, **key)
            await piped(["--redis", url], [], EVENHAND_REDIS_URL=node, EVENHAND_REDIS_CLUSTER="true", **key)
            await piped(["--redis", node, "--redis-cluster"], ["--data", laptop, "--distributed"], **key)
            await piped(["--data", laptop], ["--data", last], **key)
            expected = await stored_in(in_folder(first))
            on_laptop = in_folder(laptop, has_own_redis=True)
            for place in (Place(None, url), Place(None, node, True), on_laptop, in_folder(last)):
                assert await stored_in(place) == expected
            refused = await command("backup", tmp_path / "x", "--redis", node, status=2)
            assert "--redis-cluster" in refused.stderr
    finally:
        await server.stop()


@pytest.mark.timeout(900)
async def test_a_distributed_laptop_is_restored_played_on_and_backed_up_while_it_runs(saved, tmp_path):
    folder, file = tmp_path / "data", tmp_path / "later.backup"
    into = ["--data", folder, "--distributed", "--vault-key-file", saved.key_file]
    await command("restore", saved.file, *into)
    async with start_distributed(folder) as platform:
        await finishes_as_the_original(saved, platform)
        await command("backup", file, "--data", folder)
        assert "already using" in (await command("restore", file, *into, status=2)).stderr
    # Every session has closed, so no key is needed.
    await command("restore", file, "--data", tmp_path / "again")
    async with start_embedded(tmp_path / "again") as platform:
        await finishes_as_the_original(saved, platform)


async def test_a_platform_that_was_only_started_keeps_its_key_and_gets_the_deals_under_it(saved, tmp_path):
    async with start_embedded(tmp_path, setup_token=""):
        own_key = (tmp_path / "keys" / "vault.secret").read_text()
    refused = await command("restore", saved.file, "--data", tmp_path, status=2)
    assert "this vault key does not open" in refused.stderr
    old_key = {"EVENHAND_OLD_VAULT_KEY": saved.key_file.read_text()}
    await command("restore", saved.file, "--data", tmp_path, env=os.environ | old_key)
    assert (tmp_path / "keys" / "vault.secret").read_text() == own_key != saved.key_file.read_text()
    async with start_embedded(tmp_path) as platform:
        await finishes_as_the_original(saved, platform)


async def test_without_the_key_results_are_restored_only_on_request(saved, tmp_path):
    folder = tmp_path / "data"
    assert "need the vault key" in (await command("restore", saved.file, "--data", folder, status=2)).stderr
    assert not folder.exists()
    done = await command("restore", saved.file, "--data", folder, "--without-unplayed-deals", "--json")
    assert json.loads(done.stdout)["events_without_deals"] == [saved.cup.event_id]
    async with start_embedded(folder) as platform, connect(platform.addresses.staff_url) as visitor:
        cup = moved(saved.cup, visitor)
        assert len(await totals(cup, 1)) == 6
        with pytest.raises(Conflict, match="vault key"):
            await cup.tables(1)


def test_the_file_is_private_and_holds_no_key_password_or_credential(saved):
    assert stat.S_IMODE(saved.file.stat().st_mode) == 0o600
    content = gzip.decompress(saved.file.read_bytes().partition(b"\n")[2])
    assert OWNER.encode() in content
    holders = [saved.cup.director, *saved.cup._devices.values()]
    secrets = [saved.key_file.read_text(), PASSWORD, "PRIVATE KEY"]
    secrets += [holder.credential.rpartition(".")[2] for holder in holders]
    assert [secret for secret in secrets if secret.encode() in content] == []
    assert bytes.fromhex(saved.key_file.read_text()) not in content
