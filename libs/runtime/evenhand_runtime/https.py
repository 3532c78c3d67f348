"""TLS in front of a port's HTTP.

The event loop's own TLS server hides a connection until its handshake is done. Here it is held to the port's
limits from its first moment, and someone who typed http:// is shown the way.
"""

import asyncio
import re
import ssl
from collections.abc import Callable
from pathlib import Path
from typing import Any, cast

from evenhand_runtime.connections import HEAD_TOO_LARGE, MAX_HEAD_BYTES, Connections, closing_answer
from evenhand_runtime.wrong_address import is_from_browser

HANDSHAKE_RECORD = 0x16
REQUEST_LINE = re.compile(r"([A-Z]+) (/[!-~]*) HTTP/1\.[01]\r\n")
HOST = re.compile(r"\r\nhost: *([a-z0-9._:\[\]-]+) *\r\n", re.IGNORECASE)
ACCEPT = re.compile(r"\r\naccept:(.*)", re.IGNORECASE)
# Temporary, as the next start may be without TLS.
REDIRECT = "HTTP/1.1 307 Temporary Redirect\r\nlocation: {}\r\ncontent-length: 0\r\nconnection: close\r\n\r\n"
USE_HTTPS = closing_answer(
    b"400 Bad Request", "use_https", "This port speaks HTTPS. Use https:// for http://."
)

_handshakes: set[asyncio.Task[None]] = set()


def server_context(certificate: Path, key: Path) -> ssl.SSLContext:
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    # With no password at all, OpenSSL would ask the terminal for an encrypted key's.
    context.load_cert_chain(certificate, key, password="")
    context.set_alpn_protocols(["http/1.1"])
    return context


def behind_tls(context: ssl.SSLContext | None, port: Connections, http: Callable[..., Any]) -> Any:
    """A factory of protocols, like `http`, whose own keep their `Connection` as `connection`."""
    return (lambda **arguments: _Handshake(context, port, lambda: http(**arguments))) if context else http


def _answer_to_plain(head: str) -> bytes:
    """A program is not redirected: it would go on sending its token in the clear."""
    line, host, accept = REQUEST_LINE.match(head), HOST.search(head), ACCEPT.search(head)
    if line and host and accept and is_from_browser(line[1], accept[1]):
        return REDIRECT.format(f"https://{host[1]}{line[2]}").encode()
    return USE_HTTPS


class _Handshake(asyncio.Protocol):
    def __init__(self, context: ssl.SSLContext, port: Connections, http: Callable[[], Any]) -> None:
        self._context, self._port, self._http = context, port, http
        self._has_begun = False
        # Before the handshake, as they came; after it, decrypted.
        self._received = b""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._wire = cast(asyncio.Transport, transport)
        self._connection = self._port.admit(self._wire)

    def connection_lost(self, exc: Exception | None) -> None:
        self._connection.forget()

    def data_received(self, data: bytes) -> None:
        self._received += data
        if self._has_begun:
            return
        self._connection.receive(len(data))
        if len(self._received) > MAX_HEAD_BYTES:
            self._connection.drop("headers", HEAD_TOO_LARGE)
        elif self._received[0] == HANDSHAKE_RECORD:
            self._has_begun = True
            self._wire.pause_reading()
            task = asyncio.create_task(self._shake_hands())
            _handshakes.add(task)
            task.add_done_callback(_handshakes.discard)
        elif b"\r\n\r\n" in self._received:
            self._connection.drop("not_tls", _answer_to_plain(self._received.decode("latin-1")))

    async def _shake_hands(self) -> None:
        if self._wire.is_closing():
            return
        loop, limits = asyncio.get_running_loop(), self._port.limits
        # By then `start_tls` has put its own protocol on the wire, and has read nothing yet.
        loop.call_soon(self._replay, self._received)
        self._received = b""
        try:
            secure = await loop.start_tls(
                self._wire,
                self,
                self._context,
                server_side=True,
                ssl_handshake_timeout=limits.patience_seconds,
                ssl_shutdown_timeout=limits.idle_seconds,
            )
        except OSError:  # Every browser breaks off once at a certificate that it has yet to accept.
            return
        finally:
            self._connection.forget()
        if secure and not secure.is_closing():
            http = self._http()
            secure.set_protocol(http)
            http.connection_made(secure)
            http.connection.beneath_tls = self._wire
            if self._received:
                http.data_received(self._received)

    def _replay(self, hello: bytes) -> None:
        tls = cast(asyncio.BufferedProtocol, self._wire.get_protocol())
        memoryview(tls.get_buffer(len(hello)))[: len(hello)] = hello
        tls.buffer_updated(len(hello))
