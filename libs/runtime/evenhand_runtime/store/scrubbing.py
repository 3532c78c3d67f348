"""When to wipe the bytes of deleted views from a store's files. How is the adapter's business.

A wipe rewrites files that every cup shares. So requests are counted in the store, where they outlast a
restart, one wipe serves all that came before it, and the replicas rest together after each.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from evenhand_runtime.errors import Unavailable
from evenhand_runtime.logs import log

if TYPE_CHECKING:
    from evenhand_runtime.store import Store

SHARD = "_scrubbing"
# The versions of the first two count requests. The third holds the time before which no wipe may start.
ASKED, DONE, TURN = "asked", "done", "turn"

CALLER_WAITS_SECONDS = 2.0
RESUME_SECONDS = 30
# Wiping takes up at most a fiftieth of the time.
REST_PER_SECOND_WORKED = 49
LONGEST_REST_SECONDS = 600
# How long the others keep off a wipe whose replica has gone silent.
TURN_SECONDS = 9.0


class NotWiped(Exception):
    """Some files cannot be wiped until the operator acts."""


class Scrubber:
    def __init__(self, store: "Store", wipe: Callable[[], Awaitable[None]]) -> None:
        self._store, self._wipe = store, wipe
        self._task: asyncio.Task[None] | None = None
        self._has_news = False

    async def ask(self) -> None:
        asked = await self._store.get_view(SHARD, ASKED)
        # If this loses a race, the winner's request also came after the caller's deletion.
        await self._store.put_view(SHARD, ASKED, asked.version + 1 if asked else 1, b"")
        await asyncio.wait([self._start()], timeout=CALLER_WAITS_SECONDS)

    async def resume(self) -> None:
        """Takes up requests that a restart, a failure or another replica left."""
        self._start()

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
        asked, done, turn = (views[key].version if key in views else 0 for key in (ASKED, DONE, TURN))
        if done >= asked:
            return False
        wait = float(views[TURN].value) - time.time() if turn else 0
        if 0 < wait <= 2 * LONGEST_REST_SECONDS:  # Any longer, and a clock has been set back.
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
