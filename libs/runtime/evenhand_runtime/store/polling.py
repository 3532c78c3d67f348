"""The safety net under routing: notices what another replica has written to a journal watched here."""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Protocol

from evenhand_runtime.errors import Unavailable

POLL_SECONDS = 1.0
# Between two such reads the event loop turns, so a thousand watched games hold up no move for long.
READ_AT_ONCE = 100

# A shard, one of its journals, and the number of records to pass over.
Place = tuple[str, str, int]
Page = list[bytes]


class Watched(Protocol):
    current_at: float

    @property
    def place(self) -> Place:
        """Just before its last known record."""

    def ends_as(self, page: Page) -> bool:
        """Whether what was read from `place` is what it knows."""


class Poller:
    """One look a second for all the watched journals of a store, and none while there are none."""

    def __init__(self, read_each: Callable[[Sequence[Place], int], Awaitable[list[Page | None]]]) -> None:
        self._read_each = read_each
        self._watchers: Counter[Watched] = Counter()
        self._on_moved: dict[Watched, Callable[[], Awaitable[None]]] = {}
        self._catching_up: dict[Watched, asyncio.Future[None]] = {}
        self._task: asyncio.Task[None] | None = None

    @contextmanager
    def watching(self, journal: Watched, on_moved: Callable[[], Awaitable[None]]) -> Iterator[None]:
        self._watchers[journal] += 1
        self._on_moved[journal] = on_moved
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._run())
        try:
            yield
        finally:
            self._watchers[journal] -= 1
            if not self._watchers[journal]:
                del self._watchers[journal], self._on_moved[journal]
            if not self._watchers:
                self._task.cancel()
                self._task = None

    async def _run(self) -> None:
        while True:
            await asyncio.sleep(POLL_SECONDS)
            with suppress(Unavailable):
                await self._look()

    async def _look(self) -> None:
        since = time.monotonic() - POLL_SECONDS
        due = [one for one in self._watchers if one.current_at <= since and one not in self._catching_up]
        for start in range(0, len(due), READ_AT_ONCE):
            await self._look_at(due[start : start + READ_AT_ONCE])
            await asyncio.sleep(0)

    async def _look_at(self, due: list[Watched]) -> None:
        places = [journal.place for journal in due]
        for journal, place, page in zip(due, places, await self._read_each(places, 2), strict=True):
            has_moved = journal.place == place and (page is None or not journal.ends_as(page))
            if has_moved and journal in self._on_moved:
                self._catch_up(journal)

    def _catch_up(self, journal: Watched) -> None:
        """By itself, so that one long or locked journal holds up no other."""
        self._catching_up[journal] = task = asyncio.ensure_future(self._on_moved[journal]())
        task.add_done_callback(lambda _: self._catching_up.pop(journal))
