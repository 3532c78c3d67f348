"""A crowd of viewers in a process of its own. It is the same client for every server."""

import multiprocessing
import selectors
import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle
from multiprocessing.connection import Connection

from evenhand_display.fanout.admission import spare_descriptors

CONNECT_BATCH = 100
PATIENCE_SECONDS = 60


class Crowd:
    def __init__(self, pipe: Connection) -> None:
        self._pipe = pipe

    def expect(self, marker: bytes) -> None:
        """Returns once the viewers are waiting for `marker`."""
        self._pipe.send(marker)
        self._pipe.recv()

    def last_arrival(self) -> float:
        """When, on the monotonic clock, the last viewer had read the whole event with the marker."""
        return float(self._pipe.recv())


@contextmanager
def crowd(port: int, paths: str | list[str], viewers: int) -> Iterator[Crowd]:
    """With several paths, the viewers are spread evenly over them."""
    context = multiprocessing.get_context("spawn")
    listed = [paths] if isinstance(paths, str) else paths
    ours, theirs = context.Pipe()
    process = context.Process(target=_watch, args=(theirs, port, listed, viewers), daemon=True)
    process.start()
    theirs.close()
    try:
        ours.recv()
        yield Crowd(ours)
    finally:
        process.kill()
        process.join()


def _watch(pipe: Connection, port: int, paths: list[str], viewers: int) -> None:
    if spare_descriptors() < viewers:
        raise SystemExit(f"{viewers} viewers need more open files than `ulimit -Hn` allows.")
    selector = selectors.DefaultSelector()
    requests = cycle(
        f"GET {path} HTTP/1.1\r\nHost: bench\r\nAccept: text/event-stream\r\n\r\n" for path in paths
    )
    for first in range(0, viewers, CONNECT_BATCH):
        count = min(CONNECT_BATCH, viewers - first)
        batch = [socket.create_connection(("127.0.0.1", port), PATIENCE_SECONDS) for _ in range(count)]
        for viewer in batch:
            viewer.sendall(next(requests).encode())
        for viewer in batch:
            answer = viewer.recv(1 << 20)
            if not answer.startswith(b"HTTP/1.1 200"):
                raise SystemExit(f"A viewer was refused: {answer[:400]!r}")
            viewer.setblocking(False)
            selector.register(viewer, selectors.EVENT_READ, viewer)
    pipe.send(None)
    while True:
        marker = pipe.recv()
        _discard_unread(selector)
        pipe.send(None)
        _read_until(selector, marker, viewers)
        pipe.send(time.monotonic())


def _discard_unread(selector: selectors.BaseSelector) -> None:
    while ready := selector.select(0):
        for key, _ in ready:
            _read(key.data)


def _read(viewer: socket.socket) -> bytes:
    data = viewer.recv(1 << 16)
    if not data:
        raise SystemExit("The server closed a viewer's stream.")
    return data


def _read_until(selector: selectors.BaseSelector, marker: bytes, viewers: int) -> None:
    partial: dict[int, bytes] = {}
    served: set[int] = set()
    deadline = time.monotonic() + PATIENCE_SECONDS
    while len(served) < viewers:
        if time.monotonic() > deadline:
            raise SystemExit(f"{viewers - len(served)} viewers never got {marker!r}.")
        for key, _ in selector.select(1):
            data = partial.pop(key.fd, b"") + _read(key.data)
            if not data.endswith(b"\n\n"):
                partial[key.fd] = data
            elif data.rfind(marker) >= 0:
                served.add(key.fd)
