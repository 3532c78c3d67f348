"""What is worked out once from one version of the scores, however many ask for it."""

import asyncio
import threading
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")

# The live and the delayed standings, their scorecards, the places, and a director looking back.
KEPT_ANSWERS = 8


class Once:
    """Answers are shared, so nobody may change one."""

    def __init__(self) -> None:
        self._answers: dict[Hashable, Any] = {}
        self._lock = threading.RLock()

    def get(self, key: Hashable, build: Callable[[], T]) -> T:
        with self._lock:
            answer: T = self._answers[key] if key in self._answers else build()
            others = [item for item in self._answers.items() if item[0] != key]
            # Replaced whole, as `in_thread` reads it without the lock.
            self._answers = dict([*others[1 - KEPT_ANSWERS :], (key, answer)])
            return answer

    async def in_thread(self, key: Hashable, build: Callable[[], T]) -> T:
        """An answer that is ready needs no thread, and waits behind no other work."""
        answers = self._answers
        answer: T = answers[key] if key in answers else await asyncio.to_thread(self.get, key, build)
        return answer
