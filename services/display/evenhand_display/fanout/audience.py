"""The open streams of one view. Every viewer is written the same bytes."""

import asyncio
import socket
import time
from collections import deque
from collections.abc import Callable, Sequence

from prometheus_client import Counter

# What a viewer may leave unread, here and again in the kernel, before the next update disconnects it.
BACKLOG_BYTES = 128 * 1024
# Between slices the loop serves others; on one laptop, those are the tables.
SLICE_VIEWERS = 500
FAREWELL_SECONDS = 2.0

DELIVERIES = Counter("evenhand_display_deliveries_total", "Frames written to viewers")
SLOW_VIEWERS = Counter("evenhand_display_slow_viewers_total", "Viewers disconnected for falling behind")


class Viewer(asyncio.Protocol):
    """All that a stream keeps once its request has been answered."""

    __slots__ = ("address", "audience", "transport")

    def __init__(self, audience: "Audience", transport: asyncio.Transport, address: str) -> None:
        self.audience = audience
        self.transport = transport
        self.address = address

    def data_received(self, data: bytes) -> None:
        self.transport.abort()  # A viewer has nothing to say, and reading a flood would cost CPU.

    def pause_writing(self) -> None:
        self.audience.behind_since[self] = time.monotonic()

    def resume_writing(self) -> None:
        self.audience.behind_since.pop(self, None)

    def connection_lost(self, exc: Exception | None) -> None:
        self.audience.remove(self)


class Audience:
    def __init__(self, on_leave: Callable[[Viewer], None]) -> None:
        self.behind_since: dict[Viewer, float] = {}
        self._transports: dict[Viewer, asyncio.Transport] = {}
        self._on_leave = on_leave
        self._unsent: deque[tuple[bytes, Sequence[asyncio.Transport], bool]] = deque()
        self._sender: asyncio.Task[None] | None = None

    def __len__(self) -> int:
        return len(self._transports)

    def add(self, transport: asyncio.Transport, address: str, opening: bytes) -> None:
        viewer = Viewer(self, transport, address)
        self._transports[viewer] = transport
        transport.set_protocol(viewer)
        transport.set_write_buffer_limits(high=BACKLOG_BYTES, low=BACKLOG_BYTES)
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, BACKLOG_BYTES)
        transport.write(opening)

    def remove(self, viewer: Viewer) -> None:
        self.behind_since.pop(viewer, None)
        if self._transports.pop(viewer, None) is not None:
            self._on_leave(viewer)

    def send(self, data: bytes) -> None:
        """Queues `data` for those here now; whoever joins later starts from a later state."""
        self._queue(data, last=False)

    def dismiss(self, data: bytes) -> None:
        """Sends a last frame and closes every stream, without waiting long for those who don't read."""
        self._queue(data, last=True)
        asyncio.get_running_loop().call_later(FAREWELL_SECONDS, self._disconnect_all)

    def _queue(self, data: bytes, last: bool) -> None:
        self._unsent.append((data, tuple(self._transports.values()), last))
        if self._sender is None or self._sender.done():
            self._sender = asyncio.create_task(self._send_all())

    def drop_slow(self, patience_seconds: float) -> None:
        now = time.monotonic()
        for viewer, since in list(self.behind_since.items()):
            if now - since >= patience_seconds:
                SLOW_VIEWERS.inc()
                del self.behind_since[viewer]
                viewer.transport.abort()

    def _disconnect_all(self) -> None:
        for transport in list(self._transports.values()):
            transport.abort()

    async def _send_all(self) -> None:
        while self._unsent:
            data, transports, last = self._unsent.popleft()
            for start in range(0, len(transports), SLICE_VIEWERS):
                _write(data, transports[start : start + SLICE_VIEWERS], last)
                await asyncio.sleep(0)
            DELIVERIES.inc(len(transports))


def _write(data: bytes, transports: Sequence[asyncio.Transport], last: bool) -> None:
    for transport in transports:
        if not transport.is_closing():
            transport.write(data)
            if last:
                transport.close()
