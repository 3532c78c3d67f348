import asyncio
import socket
from contextlib import suppress
from functools import partial

import aiohttp

from evenhand_runtime.http_server import HttpServer
from evenhand_runtime.probes import probes_app
from tests.support.platforms import start_embedded
from tests.support.waiting import eventually


async def test_a_call_that_outlasts_the_gateway_is_told_to_ask_again(tmp_path, monkeypatch):
    has_begun = asyncio.Event()

    async def never_answer(*_):
        has_begun.set()
        await asyncio.Future()

    async with start_embedded(tmp_path, services=("gateway",)) as platform, aiohttp.ClientSession() as http:
        monkeypatch.setattr(platform.hosts["gateway"].peers, "send", never_answer)
        asking = asyncio.create_task(http.get(f"{platform.addresses.staff_url}/api/v1/setup"))
        await has_begun.wait()
        await platform.hosts["gateway"].stop()
        async with await asking as response:
            assert response.status == 503
            assert "stopping" in (await response.json())["message"]


async def test_a_connection_that_is_accepted_as_a_server_stops_does_not_outlive_it():
    server = HttpServer(probes_app(lambda: True), "127.0.0.1", 0)
    server.start()
    await eventually(lambda: server.started)
    with socket.create_server(("127.0.0.1", 0)) as door:
        reader, writer = await asyncio.open_connection(*door.getsockname())
        accepted, _ = door.accept()
    await server.stop()
    arguments = {"config": server.config, "server_state": server.server_state, "app_state": {}}
    protocol = partial(server.config.http_protocol_class, **arguments)
    await asyncio.get_running_loop().connect_accepted_socket(protocol, accepted)
    writer.write(b"GET /readyz HTTP/1.1\r\nhost: here\r\n\r\n")
    with suppress(ConnectionResetError):
        assert await reader.readline() == b""
    writer.close()
