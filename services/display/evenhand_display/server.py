"""The public HTTP server: listening, limits on connections, errors as JSON, and handing sockets over."""

import asyncio
import socket
from collections.abc import Awaitable, Callable

import orjson
from aiohttp import web
from aiohttp.typedefs import Handler

from evenhand_display.fanout.hub import Hub
from evenhand_runtime.errors import Refusal, Unavailable
from evenhand_runtime.http_server import BACKLOG, KEEP_ALIVE_SECONDS
from evenhand_runtime.logs import log

MAX_HEADERS = 64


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


class _TurnAway(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.close()


async def listen(app: web.Application, hub: Hub, listener: socket.socket) -> Callable[[], Awaitable[None]]:
    """Starts serving, and returns what stops it."""
    runner = web.AppRunner(
        app,
        access_log=None,
        keepalive_timeout=KEEP_ALIVE_SECONDS,
        lingering_time=0,
        max_headers=MAX_HEADERS,
        auto_decompress=False,
        shutdown_timeout=2,
    )
    await runner.setup()
    requests = runner.server
    assert requests is not None
    counted = _ConnectionCount(requests)

    def accept() -> asyncio.BaseProtocol:
        return (
            requests()
            if counted.below(hub.admission.max_connections - hub.admission.viewers)
            else _TurnAway()
        )

    server = await asyncio.get_running_loop().create_server(accept, sock=listener, backlog=BACKLOG)

    async def stop() -> None:
        server.close()
        await hub.drain()
        await runner.cleanup()

    return stop


class _ConnectionCount:
    """aiohttp counts its connections only by copying them, so this asks only near the limit."""

    def __init__(self, requests: web.Server) -> None:
        self._requests = requests
        self._at_most = 0

    def below(self, limit: int) -> bool:
        if self._at_most >= limit:
            self._at_most = len(self._requests.connections)
        self._at_most += 1
        return self._at_most <= limit
