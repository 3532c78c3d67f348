"""Answers that are fetched once, however many ask at the same time."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, TypeVar

T = TypeVar("T")

FAILURE_SECONDS = 1.0


class Memo:
    """Keeps the `size` answers last used. Failures are kept briefly, so a crowd can't retry at will."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._answers: OrderedDict[Hashable, tuple[Hashable, asyncio.Task[Any]]] = OrderedDict()

    async def get(
        self, key: Hashable, fetch: Callable[[], Coroutine[Any, Any, T]], state: Hashable = None
    ) -> T:
        """An answer fetched in another `state` is replaced."""
        held = self._answers.get(key)
        task: asyncio.Task[T] = held[1] if held and held[0] == state else self._start(key, fetch(), state)
        self._answers.move_to_end(key)
        if not task.done():
            await asyncio.wait([task])  # Unlike a plain await, one caller's leaving doesn't cancel it.
        if failure := task.exception():
            raise failure.with_traceback(None)  # Else its traceback would grow with every caller.
        return task.result()

    def _start(self, key: Hashable, fetching: Coroutine[Any, Any, T], state: Hashable) -> asyncio.Task[T]:
        task = asyncio.create_task(fetching)
        task.add_done_callback(lambda done: self._expire_failure(key, done))
        self._answers[key] = (state, task)
        if len(self._answers) > self._size:
            self._answers.popitem(last=False)
        return task

    def _expire_failure(self, key: Hashable, task: asyncio.Task[Any]) -> None:
        if task.cancelled() or task.exception():
            task.get_loop().call_later(FAILURE_SECONDS, self._forget, key, task)

    def _forget(self, key: Hashable, task: asyncio.Task[Any]) -> None:
        if key in self._answers and self._answers[key][1] is task:
            del self._answers[key]
