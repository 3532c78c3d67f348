"""Threads for heavy work, shared so that nobody waits behind another's queue."""

import threading
from collections import deque
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import ContextVar
from functools import partial
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")


class Customer(NamedTuple):
    """Whose request a service is working on. A call from another service names only the event."""

    service: str = ""
    federation_id: str = ""
    event_id: str = ""


working_for: ContextVar[Customer | None] = ContextVar("working_for", default=None)


def by_event() -> Hashable:
    customer = working_for.get()
    return customer and (customer.service, customer.event_id or customer.federation_id)


def by_federation() -> Hashable:
    customer = working_for.get()
    return customer and (customer.federation_id or customer.event_id)


class FairThreads(ThreadPoolExecutor):
    """Jobs with the same `key()` run one at a time, and the keys take turns. A false key is in no queue.

    As the event loop's default executor, it gives every `asyncio.to_thread` its turn.
    """

    def __init__(self, threads: int, name: str, key: Callable[[], Hashable]) -> None:
        super().__init__(threads, name)
        self._key = key
        self._queues: dict[Hashable, deque[tuple[Future[Any], Callable[[], Any]]]] = {}
        self._queues_lock = threading.Lock()

    def unfinished(self) -> int:
        """How many jobs are running or waiting under the caller's key."""
        return len(self._queues.get(self._key(), ()))

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        if not (key := self._key()):
            return super().submit(fn, *args, **kwargs)
        future: Future[T] = Future()
        with self._queues_lock:
            if key not in self._queues:
                super().submit(self._run_next, key)
            self._queues.setdefault(key, deque()).append((future, partial(fn, *args, **kwargs)))
        return future

    def _run_next(self, key: Hashable) -> None:
        with self._queues_lock:
            future, job = self._queues[key][0]
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(job())
            except BaseException as error:
                future.set_exception(error)
        with self._queues_lock:
            self._queues[key].popleft()
            try:
                if self._queues[key]:
                    super().submit(self._run_next, key)
                    return
            except RuntimeError:  # The process is stopping.
                for waiting, _ in self._queues[key]:
                    waiting.cancel()
            del self._queues[key]
