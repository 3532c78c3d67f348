"""uvicorn's HTTP/1.1, which bounds neither a request's head nor its time, held to a port's limits."""

import asyncio
import socket
from contextlib import suppress
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from evenhand_runtime.connections import HEAD_TOO_LARGE, MAX_HEAD_BYTES, Connection, Connections

HAND_OVER = "evenhand.hand_over"
MAX_HEADERS = 100
# Requests sent ahead of their answers. No browser sends any.
MAX_PIPELINED = 16
# The parser is fed this much at a time, so that it is stopped soon after a limit. A long body earns more.
SLICE_BYTES = 4096
# A body sent in chunks may spend a byte on their lengths for each so many that it carries.
BODY_BYTES_A_FRAMING_BYTE = 16


class BoundedHttp(HttpToolsProtocol):
    connection: Connection

    def __init__(self, port: Connections, **uvicorn_arguments: Any) -> None:
        super().__init__(**uvicorn_arguments)
        self._port = port
        self._is_mid_request = False
        # Of the request that is arriving.
        self._bytes = self._body_bytes = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        # Only uvloop does this by itself here. Without it an answer's body waits 40 ms behind its head.
        with suppress(OSError):  # The client may have gone already.
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.connection = self._port.admit(transport)
        # uvicorn closes only those that it knows when it begins to stop, and would go on serving this one.
        if self._port.is_stopping:
            transport.close()

    def connection_lost(self, exc: Exception | None) -> None:
        self.connection.forget()
        super().connection_lost(exc)
        self.scope = None  # type: ignore[assignment]  # It refers to this object.

    def data_received(self, data: bytes) -> None:
        step = max(SLICE_BYTES, self._body_bytes // BODY_BYTES_A_FRAMING_BYTE)
        for start in range(0, len(data), step):
            if self.transport.is_closing():
                return
            part = data[start : start + step]
            self._bytes += len(part)
            super().data_received(part)
            if self._is_mid_request:
                self.connection.receive(len(part))
            allowed = MAX_HEAD_BYTES + self._body_bytes // BODY_BYTES_A_FRAMING_BYTE
            if self._bytes - self._body_bytes > allowed:
                self.connection.drop("headers", HEAD_TOO_LARGE)

    def on_message_begin(self) -> None:
        self._is_mid_request = True
        super().on_message_begin()
        self.scope["extensions"] = {HAND_OVER: self.hand_over}  # type: ignore[dict-item]

    def hand_over(self, successor: asyncio.Protocol) -> tuple[asyncio.Transport, Connection] | None:
        """Gives the socket to a stream, which needs none of this. None if the client has gone."""
        if self.transport.is_closing():
            return None
        self.connections.discard(self)
        self.cycle.disconnected = True
        self.pipeline.clear()
        self.connection.serve()
        self.flow.resume_reading()
        self.transport.set_protocol(successor)
        # They refer to this object, which would otherwise wait for a full collection.
        del self.parser, self.cycle, self.scope
        return self.transport, self.connection

    def on_header(self, name: bytes, value: bytes) -> None:
        if len(self.headers) < MAX_HEADERS:
            super().on_header(name, value)
        else:
            self.connection.drop("headers", HEAD_TOO_LARGE)

    def on_headers_complete(self) -> None:
        if len(self.pipeline) >= MAX_PIPELINED:
            self.connection.drop("pipelined")
        if not self.connection.is_gone:
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._body_bytes += len(body)
        if not self.connection.is_gone:
            super().on_body(body)

    def on_message_complete(self) -> None:
        self._is_mid_request = False
        self._bytes = self._body_bytes = 0
        if not self.connection.is_gone:
            super().on_message_complete()
            self._note_stage()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        if not self._is_mid_request:
            self._note_stage()

    def _note_stage(self) -> None:
        if self.cycle.response_complete:
            self.connection.await_request()
        else:
            self.connection.serve()
