"""The tasks that a replica starts as it goes, which end with it."""

import asyncio
import contextvars
from collections.abc import Coroutine
from typing import Any

from evenhand_runtime.errors import Unavailable
from evenhand_runtime.host import cancel_all
from evenhand_runtime.logs import log


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()
        self._is_closed = False

    def spawn(self, job: Coroutine[Any, Any, object]) -> None:
        """It outlives the request that caused it, so it does not log in that one's name."""
        if self._is_closed:
            job.close()
            return
        task = asyncio.create_task(job, context=contextvars.Context())
        self._running.add(task)
        task.add_done_callback(self._end)

    def _end(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()) and not isinstance(error, Unavailable):
            log.error("task_failed", exc_info=error)

    async def close(self) -> None:
        self._is_closed = True
        await cancel_all(self._running)
