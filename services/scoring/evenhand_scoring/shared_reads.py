"""All an event's phones ask at each release, so they share what is read from recording."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

T = TypeVar("T")

# A read waits this long for more callers, which bounds what any number of phones can ask of recording.
GATHER_SECONDS = 0.05


class SharedReads(Generic[T]):
    def __init__(self, read: Callable[[str, int], Awaitable[T]]) -> None:
        self._read = read
        # By event and session: the read that has yet to begin. One that has begun may miss a release.
        self._next: dict[tuple[str, int], asyncio.Task[T]] = {}

    async def get(self, event_id: str, session: int) -> T:
        if (event_id, session) not in self._next:
            self._next[event_id, session] = asyncio.create_task(self._gathered(event_id, session))
        return await asyncio.shield(self._next[event_id, session])

    async def _gathered(self, event_id: str, session: int) -> T:
        await asyncio.sleep(GATHER_SECONDS)
        del self._next[event_id, session]
        return await self._read(event_id, session)
