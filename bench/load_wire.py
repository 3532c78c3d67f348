"""The load generator's HTTP client. A general one takes half the CPU of the gateway that it measures."""

import asyncio
from contextlib import suppress
from typing import cast

from httptools import HttpResponseParser

from evenhand.launch.addresses import LOOPBACK


def post_request(path: str, body: bytes, authorization: str) -> bytes:
    head = (
        f"POST {path} HTTP/1.1\r\nHost: {LOOPBACK}\r\nAuthorization: {authorization}\r\n"
        f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
    )
    return head.encode() + body


def get_request(path: str, authorization: str, cursor: str = "") -> bytes:
    head = f"GET {path} HTTP/1.1\r\nHost: {LOOPBACK}\r\nAuthorization: {authorization}\r\n"
    return (head + (f"Last-Event-ID: {cursor}\r\n\r\n" if cursor else "\r\n")).encode()


class _Connection(asyncio.Protocol):
    transport: asyncio.Transport

    def __init__(self) -> None:
        self._parser = HttpResponseParser(self)
        self._status: asyncio.Future[int] | None = None
        self.body = b""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)

    def send(self, request: bytes) -> asyncio.Future[int]:
        self._status = asyncio.get_running_loop().create_future()
        self.body = b""
        self.transport.write(request)
        return self._status

    def data_received(self, data: bytes) -> None:
        self._parser.feed_data(data)

    def on_body(self, piece: bytes) -> None:
        self.body += piece

    def on_message_complete(self) -> None:
        if self._status and not self._status.done():
            self._status.set_result(self._parser.get_status_code())

    def connection_lost(self, error: Exception | None) -> None:
        if self._status and not self._status.done():
            self._status.set_exception(ConnectionResetError("The gateway closed the connection."))


class Wire:
    """Sends requests that were encoded beforehand, each on a kept connection that has no other in flight."""

    def __init__(self, port: int) -> None:
        self.port = port
        self._idle: list[_Connection] = []

    async def status_of(self, request: bytes) -> int:
        return (await self.answer_to(request))[0]

    async def answer_to(self, request: bytes) -> tuple[int, bytes]:
        while self._idle:
            # The gateway may have closed one that lay idle. A command is safe to repeat.
            with suppress(ConnectionResetError):
                if not (kept := self._idle.pop()).transport.is_closing():
                    return await self._exchange(kept, request)
        _, fresh = await asyncio.get_running_loop().create_connection(_Connection, LOOPBACK, self.port)
        return await self._exchange(fresh, request)

    async def _exchange(self, connection: _Connection, request: bytes) -> tuple[int, bytes]:
        status = await connection.send(request)
        self._idle.append(connection)
        return status, connection.body

    def close(self) -> None:
        for connection in self._idle:
            connection.transport.close()
