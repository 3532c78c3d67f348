"""Redis comes back with less than it had: under a deployment, whose witness is NATS, and under `up`."""

import shutil
from contextlib import AsyncExitStack, asynccontextmanager

import pytest
from prometheus_client import REGISTRY

from evenhand.client import connect
from evenhand.commands.serve import _connected
from evenhand.launch.addresses import LOOPBACK, Addresses
from evenhand.launch.data_folder import DataFolder
from evenhand.launch.lifetime import wire_of
from evenhand.launch.local_settings import local_settings
from evenhand.launch.servers import nats_server, redis_server
from evenhand_runtime.host import Host
from evenhand_runtime.http_server import CannotStart
from evenhand_runtime.settings import SERVICES, Settings
from tests.archive.events import cup_of, site
from tests.backup.copies import SMALL
from tests.directing.cups import refused
from tests.integrity.damage import finish_session, half_played, told
from tests.support.events import club_event
from tests.support.platforms import SETTINGS, set_up_owner, start_distributed
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow


@asynccontextmanager
async def pods(folder, addresses, **urls):
    """The services as `evenhand serve` connects them, with no folder to keep marks in."""
    async with AsyncExitStack() as running:
        running.enter_context(folder.opened())
        chosen, hosts = SETTINGS | urls | {"grpc_port": 0, "metrics_port": None}, {}
        for name in SERVICES:
            settings = Settings(**local_settings(name, folder, addresses, chosen))
            hosts[name] = (
                Host(name, settings, None, None) if name == "gateway" else _connected(name, settings)
            )
            if name != "gateway":
                running.push_async_callback(hosts[name].bus.close)
        for name, host in hosts.items():
            host.peers.targets.update({peer: f"{LOOPBACK}:{one.grpc.port}" for peer, one in hosts.items()})
            running.push_async_callback(host.stop)
            await host.start(wire_of(name))
        yield


def log_of(redis_folder):
    (log,) = redis_folder.glob("appendonlydir/*.incr.aof")
    return log


def truncate(log, size):
    log.write_bytes(log.read_bytes()[:size])


def alerting():
    return REGISTRY.get_sample_value("evenhand_store_incidents", {"service": "dealing", "kind": "gone_back"})


async def test_a_truncated_log_is_noticed_by_running_services_and_by_new_ones(tmp_path):
    folder, addresses = DataFolder(tmp_path), Addresses.spare()
    (redis, redis_url), (nats, nats_url) = (
        redis_server(folder.redis, "test"),
        nats_server(folder.nats, "test"),
    )
    urls = {"redis_url": redis_url, "nats_url": nats_url}

    async def lose_the_end():
        redis.kill()
        truncate(log_of(folder.redis), size)
        await redis.start()

    async def assert_is_noticed():
        await told(cup.director, ("GONE_BACK", cup.event_id), ("DEALS_PUBLIC", cup.event_id))
        with refused("deal_is_public"):
            await cup_of(cup)("GetDecks", session=1)
        await eventually(lambda: alerting() == 1)

    async with AsyncExitStack() as running:
        for server in (redis, nats):
            running.push_async_callback(server.stop)
            await server.start()
        visitor = await running.enter_async_context(connect(addresses.staff_url, patience_seconds=30))
        async with pods(folder, addresses, **urls):
            owner = await set_up_owner(visitor)
            other = await club_event(owner, **SMALL)
            cup, tables = await half_played(owner)
            size = log_of(folder.redis).stat().st_size
            await finish_session(cup, tables)
        assert not (tmp_path / "witness").exists()
        await lose_the_end()
        async with pods(folder, addresses, **urls):
            await assert_is_noticed()
            # With NATS wiped as well, the services' own memory is enough.
            nats.kill()
            shutil.rmtree(folder.nats / "jetstream")
            await lose_the_end()
            await nats.start()
            await assert_is_noticed()
            assert (await cup_of(other)("GetDecks", session=1)).decks


async def test_up_refuses_its_own_redis_with_a_truncated_log(tmp_path):
    async with site(start_distributed(tmp_path)) as running:
        size = log_of(tmp_path / "redis").stat().st_size
        cup = await club_event(running.owner, **SMALL)
    truncate(log_of(tmp_path / "redis"), size + 7)
    with pytest.raises(CannotStart, match=f"(?s)has gone back.*{cup.event_id}.*--accept-loss"):
        async with start_distributed(tmp_path):
            pass
