"""uvicorn as one part of a service: it shares the event loop, and leaves signals to the service."""

import asyncio
import socket
import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import uvicorn

from evenhand_runtime.connections import KEEP_ALIVE_SECONDS, ConnectionLimits, Connections
from evenhand_runtime.http_protocol import BoundedHttp
from evenhand_runtime.https import behind_tls

BACKLOG = 4096
SHUTDOWN_SECONDS = 2


class CannotStart(Exception):
    """A setting or the machine keeps a service from starting. The message says what to change."""


def listening_socket(host: str, port: int, shared: bool = False) -> socket.socket:
    """Linux spreads the connections to a `shared` port over the processes that listen on it."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        # "::" means every interface, and the links that are printed for it are IPv4.
        both = host == "::" and socket.has_dualstack_ipv6()
        return socket.create_server(
            (host, port), family=family, backlog=BACKLOG, reuse_port=shared, dualstack_ipv6=both
        )
    except (OSError, OverflowError) as error:
        raise CannotStart(f"Cannot listen on {host}, port {port}: {error}.") from error


class HttpServer(uvicorn.Server):
    def __init__(
        self,
        app: Any,
        host: str,
        port: int,
        trusted_proxies: str = "",
        limits: ConnectionLimits | None = None,
        shared: bool = False,
        tls: ssl.SSLContext | None = None,
        **options: Any,
    ) -> None:
        self.connections = Connections(limits)
        defaults: dict[str, Any] = {
            "http": behind_tls(tls, self.connections, partial(BoundedHttp, self.connections)),
            "lifespan": "off",
            "ws": "none",
            "log_config": None,
            "access_log": False,
            "server_header": False,
            "proxy_headers": bool(trusted_proxies),
            "forwarded_allow_ips": trusted_proxies,
            "backlog": BACKLOG,
            "timeout_keep_alive": KEEP_ALIVE_SECONDS,
            "timeout_graceful_shutdown": SHUTDOWN_SECONDS,
        }
        super().__init__(uvicorn.Config(app, **(defaults | options)))
        self._socket = listening_socket(host, port, shared)
        self.port: int = self._socket.getsockname()[1]

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield

    def start(self) -> None:
        self.connections.open()
        self._serving = asyncio.create_task(self.serve([self._socket]))

    async def stop(self) -> None:
        self.should_exit = self.connections.is_stopping = True
        await self._serving
        self.connections.close()
