"""The bus against a real NATS that says no."""

import asyncio
import os
import signal
from contextlib import AsyncExitStack, suppress
from urllib.parse import quote

import pytest

from evenhand.launch.servers import nats_server
from evenhand_runtime.bus.jetstream import JetStreamBus
from evenhand_runtime.errors import Unavailable
from evenhand_runtime.host import cancel_all
from tests.support.waiting import eventually


@pytest.fixture
async def running():
    async with AsyncExitStack() as stack:
        yield stack


async def started(running, folder, password):
    server, url = nats_server(folder, password)
    await server.start()
    running.push_async_callback(server.stop)
    return server, url


async def working_bus(running, url, subject):
    """Gives a check that the bus publishes, consumes and listens."""
    bus, consumed, heard = JetStreamBus(url), asyncio.Queue(), asyncio.Queue()
    running.push_async_callback(bus.close)
    for job in (bus.consume(subject, "scoring", consumed.put), bus.listen(subject, heard.put, "cup")):
        running.push_async_callback(cancel_all, [asyncio.create_task(job)])

    async def carries(payload):
        seen = set()

        async def both_have_it():
            with suppress(Unavailable):
                await bus.publish(subject, payload, "cup")
            for queue in (consumed, heard):
                while not queue.empty():
                    seen.add((queue, queue.get_nowait()))
            return {(consumed, payload), (heard, payload)} <= seen

        await eventually(both_have_it)

    await carries(b"before")
    return carries


async def test_every_bus_comes_back_after_a_brief_refusal(running, tmp_path):
    server, url = await started(running, tmp_path, "test")
    buses = [await working_bus(running, url, f"subject{number}") for number in range(4)]
    file = tmp_path / "nats.conf"
    settings = file.read_text()
    file.write_text(settings + "max_connections: 1\n")
    os.kill(server.pid, signal.SIGHUP)
    await eventually(lambda: (tmp_path / "nats.log").read_text().count("maximum connections exceeded") >= 3)
    file.write_text(settings)
    os.kill(server.pid, signal.SIGHUP)
    await asyncio.gather(*(carries(b"after") for carries in buses))


async def test_a_password_in_the_url_is_percent_decoded(running, tmp_path):
    password = "p@ss/w,ord:100%"
    _, url = await started(running, tmp_path, password)
    carries = await working_bus(running, url.replace(password, quote(password, safe="")), "subject")
    await carries(b"signed in")
