"""Keeps a busy event's calls from crowding out the others'.

A rate limit lets a burst through, and a burst would stand in front of everyone in a service's queue. So each
event has only a few calls under way to each service, and the rest of its calls wait here. A federation's
uploads and downloads go one at a time.
"""

import asyncio
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass

from evenhand_proto.routes import Rpc
from evenhand_runtime.connections import MAX_HELD_BYTES
from evenhand_runtime.errors import RateLimited

WIDTH = 8
# More than the largest hall has devices.
MAX_WAITING = 2000
MAX_WAIT_SECONDS = 15
MAX_WAITING_FILES = 128
# After a release every phone asks at once, and the services answer those that are under way together.
PLAYERS_WIDTH, MAX_WAITING_PLAYERS = 64, 12_000


def moves_a_file(rpc: Rpc) -> bool:
    return rpc.is_download or rpc.max_bytes > MAX_HELD_BYTES


@dataclass(slots=True)
class _Lane:
    room: asyncio.Semaphore
    calls: int = 0


class Lanes:
    """`what` finishes the sentence "Too many of ... are waiting"."""

    def __init__(
        self, width: int = WIDTH, max_waiting: int | None = None, what: str = "this event's requests"
    ) -> None:
        self._width = width
        self._max_waiting = max_waiting or MAX_WAITING
        self._what = what
        self._lanes: dict[Hashable, _Lane] = {}

    @asynccontextmanager
    async def turn(self, key: Hashable, max_wait_seconds: float = MAX_WAIT_SECONDS) -> AsyncIterator[None]:
        lane = self._lanes.get(key) or self._lanes.setdefault(key, _Lane(asyncio.Semaphore(self._width)))
        if lane.calls >= self._width + self._max_waiting:
            raise self._too_busy()
        lane.calls += 1
        try:
            await (self._wait(lane, max_wait_seconds) if lane.room.locked() else lane.room.acquire())
            try:
                yield
            finally:
                lane.room.release()
        finally:
            lane.calls -= 1
            if not lane.calls:
                del self._lanes[key]

    async def _wait(self, lane: _Lane, seconds: float) -> None:
        try:
            async with asyncio.timeout(seconds):
                await lane.room.acquire()
        except TimeoutError:
            raise self._too_busy() from None

    def _too_busy(self) -> RateLimited:
        message = f"Too many of {self._what} are waiting. Try again in 1 s."
        return RateLimited("rate_limited", message, retry_after_seconds=1)
