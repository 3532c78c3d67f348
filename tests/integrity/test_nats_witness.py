"""The witness on a NATS that is new or wiped, where all replicas read while one makes the stream."""

import asyncio
from contextlib import AsyncExitStack, suppress

from evenhand.launch.servers import nats_server
from evenhand_runtime.bus.jetstream import JetStreamBus
from evenhand_runtime.errors import Unavailable
from evenhand_runtime.integrity.nats_witness import STREAM, NatsWitness

WIPES, READERS = 40, 4
KEY = "mark.dealing.cup"


async def read_until_found(witness):
    """Without a pause, so that some reads meet the stream half made."""
    async with asyncio.timeout(10):
        while not await witness.get(KEY):
            pass


async def test_reading_while_the_stream_is_made_does_not_crash_the_server(tmp_path):
    server, url = nats_server(tmp_path, "test")
    async with AsyncExitStack() as running:
        running.push_async_callback(server.stop)
        await server.start()
        buses = [JetStreamBus(url) for _ in range(1 + READERS)]
        for bus in buses:
            running.push_async_callback(bus.close)
        writer, *readers = map(NatsWitness, buses)
        for wipes in range(WIPES):
            with suppress(Unavailable):
                await asyncio.gather(writer.put(KEY, b"value"), *map(read_until_found, readers))
            assert server.is_running, f"after {wipes} wipes: {(tmp_path / 'nats.log').read_text()}"
            assert await writer.keys("mark.") == [KEY]
            await (await buses[0].connected()).delete_stream(STREAM)
