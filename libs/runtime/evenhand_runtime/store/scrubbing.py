"""When to wipe the bytes of deleted views from a store's files. How is the adapter's business.

A wipe rewrites files that every cup shares. So requests are counted in the store, where they outlast a
restart, one wipe serves all that came before it, and the replicas rest together after each.
"""

import asyncio
import time
import uuid
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING

from evenhand_runtime.errors import Unavailable
from evenhand_runtime.logs import log

if TYPE_CHECKING:
    from evenhand_runtime.store import Store, View

SHARD = "_scrubbing"
# The versions of the first two count requests. The third holds the time before which no wipe may start.
ASKED, DONE, TURN = "asked", "done", "turn"
# Before each deletion's own key. Its version is when it began, in seconds.
DELETING = "deleting/"

CALLER_WAITS_SECONDS = 2.0
RESUME_SECONDS = 30
# A deletion that has not asked for its wipe by then was cut short.
DELETION_SECONDS = 60
# Wiping takes up at most a fiftieth of the time.
REST_PER_SECOND_WORKED = 49
LONGEST_REST_SECONDS = 600
# How long the others keep off a wipe whose replica has gone silent.
TURN_SECONDS = 9.0


class NotWiped(Exception):
    """Some files cannot be wiped until the operator acts."""


def _version(views: dict[str, "View"], key: str) -> int:
    return views[key].version if key in views else 0


def _seconds_to_turn(views: dict[str, "View"]) -> float:
    wait = float(views[TURN].value) - time.time() if TURN in views else 0
    return wait if 0 < wait <= 2 * LONGEST_REST_SECONDS else 0  # Any longer, and a clock has been set back.


class Scrubber:
    def __init__(self, store: "Store", wipe: Callable[[], Awaitable[None]]) -> None:
        self._store, self._wipe = store, wipe
        self._task: asyncio.Task[None] | None = None
        self._has_news = False

    async def ask(self) -> None:
        views = await self._count_request()
        task = self._start()
        if _seconds_to_turn(views) < CALLER_WAITS_SECONDS:
            await asyncio.wait([task], timeout=CALLER_WAITS_SECONDS)

    @asynccontextmanager
    async def deleting(self) -> AsyncIterator[None]:
        key = f"{DELETING}{uuid.uuid4().hex}"
        await self._store.put_view(SHARD, key, int(time.time()), b"")
        yield
        await self._store.scrub()
        await self._store.delete_view(SHARD, key)

    async def resume(self) -> None:
        """Takes up what a restart, a failure or another replica left."""
        views = await self._store.list_views(SHARD)
        for key, view in views.items():
            if key.startswith(DELETING) and abs(time.time() - view.version) > DELETION_SECONDS:
                await self._count_request()
                await self._store.delete_view(SHARD, key)
        if views:
            self._start()

    async def _count_request(self) -> dict[str, "View"]:
        views = await self._store.list_views(SHARD)
        # If this loses a race, the winner's request also came after the caller's deletion.
        await self._store.put_view(SHARD, ASKED, _version(views, ASKED) + 1, b"")
        return views

    async def stop(self) -> None:
        while self._task and self._task.cancel():  # A library may swallow a cancellation.
            await asyncio.wait([self._task], timeout=0.2)

    def _start(self) -> asyncio.Task[None]:
        self._has_news = True
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._serve_requests())
        return self._task

    async def _serve_requests(self) -> None:
        try:
            while self._has_news:
                self._has_news = False
                while await self._step():
                    pass
        except Unavailable as error:
            log.info("scrub_postponed", reason=error.message)
        except Exception:
            log.exception("scrub_failed")

    async def _step(self) -> bool:
        """Waits for a turn, or takes one. False if there is no more to do for now."""
        views = await self._store.list_views(SHARD)
        asked, done, turn = (_version(views, key) for key in (ASKED, DONE, TURN))
        if done >= asked:
            return False
        if wait := _seconds_to_turn(views):
            await asyncio.sleep(min(wait, TURN_SECONDS))
            return True
        if await self._keep_others_off(turn + 1, TURN_SECONDS):
            return await self._take_turn(turn + 1, asked)
        return True

    async def _keep_others_off(self, turn: int, seconds: float) -> bool:
        return await self._store.put_view(SHARD, TURN, turn, str(time.time() + seconds).encode())

    async def _take_turn(self, turn: int, asked: int) -> bool:
        began, wiping = time.monotonic(), asyncio.ensure_future(self._wipe())
        try:
            while not (await asyncio.wait([wiping], timeout=TURN_SECONDS / 3))[0]:
                turn += 1
                await self._keep_others_off(turn, TURN_SECONDS)
        finally:
            while wiping.cancel():
                await asyncio.wait([wiping], timeout=0.2)
        seconds = time.monotonic() - began
        if isinstance(refusal := wiping.exception(), NotWiped):
            log.warning("store_not_scrubbed", reason=str(refusal))
            await self._keep_others_off(turn + 1, LONGEST_REST_SECONDS)
            return False
        await self._keep_others_off(turn + 1, min(seconds * REST_PER_SECOND_WORKED, LONGEST_REST_SECONDS))
        wiping.result()
        await self._store.put_view(SHARD, DONE, asked, b"")
        log.info("store_scrubbed", seconds=round(seconds, 3))
        return True
