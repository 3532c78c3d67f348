"""Ends the long polls when the gateway stops, so that devices move to another replica at once."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from evenhand_runtime.errors import stopping


class LongPolls:
    def __init__(self) -> None:
        self._open: set[asyncio.Timeout] = set()
        self._deadline: float | None = None

    @asynccontextmanager
    async def held(self) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout_at(self._deadline) as poll:
                self._open.add(poll)
                try:
                    yield
                finally:
                    self._open.discard(poll)
        except TimeoutError:
            raise stopping() from None

    async def end_all(self) -> None:
        self._deadline = asyncio.get_running_loop().time()
        for poll in self._open:
            poll.reschedule(self._deadline)
