"""Bounds what a port's connections can hold: open files, memory and time.

The HTTP server tells each `Connection` how far its request has come. A full port makes room at the cost of
the address that keeps it waiting most, so there is no limit for one address: a whole hall may share one.
"""

import asyncio
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

import orjson
from prometheus_client import Counter

# Left for everything else in the process: the store, the other services, the probes.
RESERVED_DESCRIPTORS = 512
# Longer than a proxy's usual idle time, so that the proxy closes first and never reuses a dead connection.
KEEP_ALIVE_SECONDS = 75
LAST_WORDS_SECONDS = 1
# What TLS may still have to send by itself when a first request arrives.
SESSION_TICKETS_BYTES = 1024
MAX_HEAD_BYTES = 32 * 1024
# What a half-sent request can hold at most. A larger body is read only in its federation's turn.
MAX_HELD_BYTES = 512 * 1024

DROPPED = Counter("evenhand_http_connections_dropped", "Connections that the server cut off.", ["reason"])


@dataclass(frozen=True, slots=True)
class ConnectionLimits:
    # For a first request to begin, and for any request to fall behind the slowest rate.
    patience_seconds: float = 20
    slowest_bytes_per_second: int = 500
    # Between requests, and for an answer of which nothing is being read.
    idle_seconds: float = KEEP_ALIVE_SECONDS
    max_silent: int = 8000
    max_half_sent_bytes: int = 32 * 2**20
    # None is an equal share of the files that the process may open.
    max_connections: int | None = None


def spare_descriptors() -> int:
    """How many connections the process can afford, after asking the system for all that it allows."""
    if sys.platform == "win32":
        return sys.maxsize
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    # macOS reports no hard limit, yet refuses more than 10,240.
    wanted = 10_240 if hard == resource.RLIM_INFINITY else hard
    if soft != resource.RLIM_INFINITY and soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    allowed = max(soft, wanted)
    return max(allowed - RESERVED_DESCRIPTORS, allowed * 2 // 3)


def closing_answer(status: bytes, code: str, message: str) -> bytes:
    body = orjson.dumps({"code": code, "message": message, "details": {}})
    head = b"content-type: application/json\r\ncontent-length: %d\r\nconnection: close" % len(body)
    return b"HTTP/1.1 %s\r\n%s\r\n\r\n%s" % (status, head, body)


TOO_SLOW = closing_answer(
    b"408 Request Timeout", "too_slow", "The request arrived too slowly. Send it again."
)
HEAD_TOO_LARGE = closing_answer(
    b"431 Request Header Fields Too Large",
    "headers_too_large",
    f"The request has too many headers, or over {MAX_HEAD_BYTES // 1024} KiB of them.",
)
FULL = closing_answer(
    b"503 Service Unavailable", "service_unavailable", "This server has all the connections it can take."
)


class _Group:
    """The connections at one stage, by address and oldest first."""

    def __init__(self) -> None:
        self.size = 0
        self.by_address: dict[str, dict[Connection, None]] = {}
        # So that thousands of phones, each at an address of its own, are not gone through for every newcomer.
        self._with_several: dict[str, dict[Connection, None]] = {}

    def add(self, connection: "Connection") -> None:
        own = self.by_address.setdefault(connection.address, {})
        own[connection] = None
        self.size += 1
        if len(own) == 2:
            self._with_several[connection.address] = own

    def remove(self, connection: "Connection") -> None:
        own = self.by_address[connection.address]
        del own[connection]
        self.size -= 1
        if len(own) == 1:
            del self._with_several[connection.address]
        elif not own:
            del self.by_address[connection.address]

    def largest_share(self) -> "dict[Connection, None]":
        return max(self._with_several.values(), key=len, default=next(iter(self.by_address.values()), {}))


class Connections:
    """One port's connections. `others` counts those that have left HTTP behind, as streams do."""

    # On one laptop the staff and public ports are in one process, and neither may use up the other's files.
    _sharing: ClassVar[set["Connections"]] = set()

    def __init__(self, limits: ConnectionLimits | None = None, others: Callable[[], int] = lambda: 0) -> None:
        self.limits = limits or ConnectionLimits()
        self.silent, self.half_sent, self.served = _Group(), _Group(), _Group()
        self.half_sent_bytes = 0
        self.is_stopping = False
        self._others = others
        self._descriptors = spare_descriptors()

    def open(self) -> None:
        if self.limits.max_connections is None:
            self._sharing.add(self)

    def close(self) -> None:
        self._sharing.discard(self)

    @property
    def capacity(self) -> int:
        return self.limits.max_connections or self._descriptors // max(len(self._sharing), 1)

    def admit(self, transport: asyncio.Transport) -> "Connection":
        """The newcomer is dropped at once if nobody else should make way for it."""
        newcomer = Connection(self, transport)
        if self.silent.size + self.half_sent.size + self.served.size + self._others() >= self.capacity:
            making_way = self._least_deserving(newcomer.address)
            (making_way or newcomer).drop("full", b"" if making_way else FULL)
        elif self.silent.size >= self.limits.max_silent:
            next(iter(self.silent.largest_share())).drop("full")
        newcomer.await_request(self.limits.patience_seconds)
        return newcomer

    def _least_deserving(self, address: str) -> "Connection | None":
        waiting = max(self.silent.largest_share(), self.half_sent.largest_share(), key=len)
        if waiting:
            return next(iter(waiting))
        # All are being served, most of them long polls. Their devices will ask again.
        served = self.served.largest_share()
        return next(iter(served)) if len(served) > len(self.served.by_address.get(address, ())) + 1 else None

    def shed_half_sent(self) -> None:
        while self.half_sent_bytes > self.limits.max_half_sent_bytes:
            next(iter(self.half_sent.largest_share())).drop("half_sent")


class Connection:
    __slots__ = (
        "_deadline",
        "_group",
        "_held",
        "_port",
        "_timer",
        "_transport",
        "_unread",
        "address",
        "beneath_tls",
    )

    def __init__(self, port: Connections, transport: asyncio.Transport) -> None:
        self.address: str = (transport.get_extra_info("peername") or ("",))[0]
        self._port = port
        self._transport = transport
        # What TLS has encrypted waits there, and its own transport does not count it.
        self.beneath_tls: asyncio.Transport | None = None
        self._group: _Group | None = None
        self._deadline = 0.0
        self._held = 0
        # How much of the answer was left to read at the last look, and since when.
        self._unread = (0, 0.0)
        self._timer: asyncio.TimerHandle | None = None
        self._look_later()

    @property
    def is_gone(self) -> bool:
        return self._timer is None

    def await_request(self, seconds: float | None = None) -> None:
        self._move(self._port.silent)
        self._deadline = time.monotonic() + (seconds or self._port.limits.idle_seconds)

    def receive(self, size: int) -> None:
        """Part of a request has come, and buys the rest a little time."""
        if self.is_gone:
            return
        port, limits = self._port, self._port.limits
        if self._group is not port.half_sent:
            self._move(port.half_sent)
            self._deadline = float("inf")
        earned = self._deadline + size / limits.slowest_bytes_per_second
        self._deadline = min(earned, time.monotonic() + limits.patience_seconds)
        more = min(size, MAX_HELD_BYTES - self._held)
        self._held += more
        port.half_sent_bytes += more
        port.shed_half_sent()

    def serve(self) -> None:
        """The request is whole. Its answer may take as long as the route allows."""
        self._move(self._port.served)

    def drop(self, reason: str, last_words: bytes = b"") -> None:
        if self.is_gone:
            return
        DROPPED.labels(reason).inc()
        self.forget()
        # Closing waits for the client to read what is left, which it may never do.
        if self._unsent_bytes() > (SESSION_TICKETS_BYTES if self.beneath_tls else 0):
            self._transport.abort()
        elif not self._transport.is_closing():
            self._transport.write(last_words)
            self._transport.close()
        # TLS also waits for the client to say goodbye.
        if self.beneath_tls or self._unsent_bytes():
            wire = self.beneath_tls or self._transport
            asyncio.get_running_loop().call_later(LAST_WORDS_SECONDS, wire.abort)

    def _unsent_bytes(self) -> int:
        encrypted = self.beneath_tls.get_write_buffer_size() if self.beneath_tls else 0
        return self._transport.get_write_buffer_size() + encrypted

    def forget(self) -> None:
        self._move(None)
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def _move(self, group: _Group | None) -> None:
        if self.is_gone:
            return
        if self._group:
            self._group.remove(self)
        self._port.half_sent_bytes -= self._held
        self._group, self._held = group, 0
        if group:
            group.add(self)

    def _look_later(self) -> None:
        self._timer = asyncio.get_running_loop().call_later(
            self._port.limits.patience_seconds / 4, self._look
        )

    def _look(self) -> None:
        now, port, limits = time.monotonic(), self._port, self._port.limits
        self._look_later()
        unread = self._unsent_bytes()
        if unread != self._unread[0]:
            self._unread = (unread, now)
        if unread:
            if now - self._unread[1] > limits.idle_seconds:
                self.drop("not_reading")
        elif self._group is port.half_sent and not self._transport.is_reading():
            self._deadline = now + limits.patience_seconds  # It is the server that is not ready.
        elif self._group is not port.served and now > self._deadline:
            self.drop("timed_out", TOO_SLOW if self._group is port.half_sent else b"")
