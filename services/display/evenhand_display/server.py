"""The public HTTP server: listening, limits on connections, errors as JSON, and handing sockets over."""

import asyncio
import socket
import ssl
from collections.abc import Awaitable, Callable
from typing import Any

import orjson
from aiohttp import web
from aiohttp.typedefs import Handler

from evenhand_display.fanout.hub import Hub
from evenhand_runtime import wrong_address
from evenhand_runtime.connections import (
    HEAD_TOO_LARGE,
    KEEP_ALIVE_SECONDS,
    MAX_HEAD_BYTES,
    Connection,
    Connections,
)
from evenhand_runtime.errors import Refusal, Unavailable
from evenhand_runtime.http_server import BACKLOG
from evenhand_runtime.https import behind_tls
from evenhand_runtime.logs import log

MAX_HEADERS = 64
WRONG_ADDRESS = wrong_address.wrong_address_page(("/", "All events", "全部赛事"))


def problem(status: int, code: str, message: str, details: dict[str, str] | None = None) -> web.Response:
    headers = {"Cache-Control": "public, max-age=1" if status == 404 else "no-store"}
    if status in (429, 503):
        headers["Retry-After"] = "2"
    body = orjson.dumps({"code": code, "message": message, "details": details or {}})
    return web.Response(status=status, body=body, content_type="application/json", headers=headers)


@web.middleware
async def answer_plainly(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        response = await _preflight() if request.method == "OPTIONS" else await handler(request)
    except Refusal as refusal:
        response = problem(refusal.http_status, refusal.code, refusal.message, refusal.details)
    except web.HTTPNotFound:
        response = problem(404, "not_found", "There is nothing at this address.")
    except web.HTTPMethodNotAllowed:
        response = problem(405, "read_only", "The public site answers only GET.")
        response.headers["Allow"] = "GET, HEAD, OPTIONS"
    except Exception:
        log.exception("public_request_failed", path=request.path)
        response = problem(500, "internal", "Something went wrong on the server.")
    if response.status == 404:
        if wrong_address.is_from_browser(request.method, request.headers.get("Accept", "")):
            response = web.Response(
                status=404, text=WRONG_ADDRESS, content_type="text/html", headers=wrong_address.HEADERS
            )
        response.headers["Vary"] = "Accept"
    response.headers["Access-Control-Allow-Origin"] = "*"
    response.headers["Access-Control-Expose-Headers"] = "ETag, Retry-After"
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response


async def _preflight() -> web.StreamResponse:
    headers = {
        "Access-Control-Allow-Methods": "GET, HEAD",
        "Access-Control-Allow-Headers": "Cache-Control, If-None-Match, Last-Event-ID",
        "Access-Control-Max-Age": "86400",
    }
    return web.Response(status=204, headers=headers)


def take_over(request: web.Request) -> asyncio.Transport:
    """Takes the connection from aiohttp, which then frees its parser, task and buffers."""
    transport = request.transport
    if transport is None or transport.is_closing():
        raise Unavailable("viewer_left", "The viewer left before the stream began.")
    request.protocol.transport = None
    request.protocol.connection_lost(None)
    return transport


class _BoundedHttp(web.RequestHandler):
    """aiohttp's HTTP/1.1, held to the port's limits. No route takes a body, so a request is all head."""

    connection: Connection

    def __init__(self, port: Connections, requests: web.Server) -> None:
        super().__init__(
            requests,
            loop=asyncio.get_running_loop(),
            access_log=None,  # type: ignore[arg-type]
            keepalive_timeout=KEEP_ALIVE_SECONDS,
            lingering_time=0,
            max_headers=MAX_HEADERS,
            # Its own 8 KiB would refuse a browser with many cookies of the parent domain.
            max_field_size=MAX_HEAD_BYTES,
            max_line_size=MAX_HEAD_BYTES,
            auto_decompress=False,
        )
        self._port = port
        self._unanswered_bytes = 0

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self.connection = self._port.admit(transport)

    def connection_lost(self, exc: BaseException | None) -> None:
        self.connection.forget()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._unanswered_bytes += len(data)
        if self._unanswered_bytes > MAX_HEAD_BYTES:
            self.connection.drop("headers", HEAD_TOO_LARGE)
        elif data:
            self.connection.receive(len(data))
        if not self.connection.is_gone:
            super().data_received(data)

    def note_answer(self) -> None:
        self._unanswered_bytes = 0
        self.connection.await_request()


@web.middleware
async def _note_stages(request: web.Request, handler: Handler) -> web.StreamResponse:
    protocol = request.protocol
    assert isinstance(protocol, _BoundedHttp)
    protocol.connection.serve()
    try:
        return await handler(request)
    finally:
        protocol.note_answer()


async def listen(
    app: web.Application, hub: Hub, listener: socket.socket, tls: ssl.SSLContext | None = None
) -> Callable[[], Awaitable[None]]:
    """Starts serving, and returns what stops it."""
    app.middlewares.insert(0, _note_stages)
    runner = web.AppRunner(app, shutdown_timeout=2)
    await runner.setup()
    requests, port = runner.server, hub.admission.connections
    assert requests is not None
    server = await asyncio.get_running_loop().create_server(
        behind_tls(tls, port, lambda: _BoundedHttp(port, requests)), sock=listener, backlog=BACKLOG
    )
    port.open()

    async def stop() -> None:
        server.close()
        await hub.drain()
        await runner.cleanup()
        port.close()

    return stop
