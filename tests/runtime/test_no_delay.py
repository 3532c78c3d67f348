import asyncio
import socket

from evenhand_runtime.http_server import HttpServer
from tests.support.waiting import eventually


async def test_answers_are_sent_at_once_on_an_event_loop_that_is_not_uvloop():
    server = HttpServer(lambda scope, receive, send: None, "127.0.0.1", 0, interface="asgi3")
    server.start()
    _, writer = await asyncio.open_connection("127.0.0.1", server.port)
    try:
        (served,) = await eventually(lambda: server.server_state.connections)
        assert served.transport.get_extra_info("socket").getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
    finally:
        writer.close()
        await server.stop()
