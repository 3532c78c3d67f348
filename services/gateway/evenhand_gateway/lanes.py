"""Keeps a busy event's calls from crowding out the others'.

A rate limit lets a burst through, and a burst would stand in front of everyone in a service's queue. So each
event has only a few calls under way to each service, and the rest of its calls wait here.
"""

import asyncio
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from evenhand_runtime.errors import RateLimited

WIDTH = 8
# More than the largest hall has devices.
MAX_WAITING = 2000
MAX_WAIT_SECONDS = 15


@dataclass(slots=True)
class _Lane:
    calls: int = 0
    room: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(WIDTH))


def _too_busy() -> RateLimited:
    return RateLimited(
        "rate_limited",
        "Too many of this event's requests are waiting. Try again in 1 s.",
        retry_after_seconds=1,
    )


class Lanes:
    def __init__(self) -> None:
        self._lanes: dict[Hashable, _Lane] = {}

    @asynccontextmanager
    async def turn(self, key: Hashable) -> AsyncIterator[None]:
        lane = self._lanes.get(key) or self._lanes.setdefault(key, _Lane())
        if lane.calls >= WIDTH + MAX_WAITING:
            raise _too_busy()
        lane.calls += 1
        try:
            await (self._wait(lane) if lane.room.locked() else lane.room.acquire())
            try:
                yield
            finally:
                lane.room.release()
        finally:
            lane.calls -= 1
            if not lane.calls:
                del self._lanes[key]

    async def _wait(self, lane: _Lane) -> None:
        try:
            async with asyncio.timeout(MAX_WAIT_SECONDS):
                await lane.room.acquire()
        except TimeoutError:
            raise _too_busy() from None
