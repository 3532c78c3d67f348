"""Redis's primary dies for good in mid-deal, and a replica takes over its address."""

import asyncio
from contextlib import AsyncExitStack
from urllib.parse import urlsplit

import pytest
from redis.asyncio import Redis

from evenhand.client import connect
from evenhand.launch.addresses import LOOPBACK
from evenhand.launch.servers import redis_server
from evenhand.simulation.rehearsal import play_tables
from tests.support.events import club_event
from tests.support.faults import Witness, totals
from tests.support.platforms import set_up_owner, start_distributed
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow

PASSWORD = "test"


async def start_redis(running, folder, *settings):
    """The server, its URL and a client."""
    server, url = redis_server(folder, PASSWORD, "repl-diskless-sync-delay 0", *settings)
    running.push_async_callback(server.stop)
    await server.start()
    return server, url, await running.enter_async_context(Redis.from_url(url, protocol=2))


async def start_replica(running, folder, port):
    *_, client = await start_redis(running, folder, f"replicaof {LOOPBACK} {port}", f"masterauth {PASSWORD}")

    async def is_in_step():
        return (await client.info("replication"))["master_link_status"] == "up"

    await eventually(is_in_step)
    return client


async def test_nothing_acknowledged_is_lost_when_writes_wait_for_the_replica(tmp_path, owner):
    calm = await club_event(owner, players=12)
    await calm.play_event()

    async with AsyncExitStack() as running:
        primary, url, _ = await start_redis(running, tmp_path / "primary")
        port = urlsplit(url).port
        heir = await start_replica(running, tmp_path / "heir", port)
        platform = await running.enter_async_context(
            start_distributed(tmp_path / "platform", redis_url=url, redis_wait_replicas=1)
        )
        visitor = await running.enter_async_context(
            connect(platform.addresses.staff_url, patience_seconds=120)
        )
        cup = await club_event(await set_up_owner(visitor), players=12)
        witness, tables = Witness([visitor, visitor]), await cup.open_session(1)
        for table in tables:
            witness.attend(table)

        await play_tables(tables, last_deal=2)
        playing, mid_deal = asyncio.create_task(play_tables(tables)), witness.count + 10
        while witness.count < mid_deal and not playing.done():
            await asyncio.sleep(0.001)
        assert not playing.done()
        primary.kill()
        await heir.replicaof("NO", "ONE")
        await heir.config_set("port", port)
        await start_replica(running, tmp_path / "next", port)
        await playing

        await cup.close_session(1)
        for table in tables:
            await witness.check(table)
        assert await totals(cup, 1) == await totals(calm, 1)
