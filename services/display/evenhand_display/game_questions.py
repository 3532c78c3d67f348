"""Asks playing about one qualifier's games, only while somebody reads them, and within a ration."""

import asyncio
import time
from collections.abc import Callable, Coroutine, Hashable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from evenhand_runtime.limits import RateLimiter

T = TypeVar("T")

# A replica's share for one qualifier. Where more is watched than that allows, each is asked about less often.
QUESTIONS_A_SECOND = 20
UNWANTED_SECONDS = 5.0


@dataclass(frozen=True)
class GameLimits:
    """For each federation. A first question may have a whole game played through again, so it costs more."""

    first: RateLimiter = field(default_factory=lambda: RateLimiter(5, 100, "games being opened"))
    again: RateLimiter = field(default_factory=lambda: RateLimiter(100, 300, "games being watched"))


@dataclass
class _Question:
    every_seconds: float
    asking: asyncio.Task[Any]
    asked_at: float
    wanted_at: float
    # The last that came.
    answer: Any = None


class GameQuestions:
    def __init__(self, limits: GameLimits) -> None:
        self._limits = limits
        self._questions: dict[Hashable, _Question] = {}
        self._slowing = 1.0

    def forget_unwanted(self) -> None:
        since = time.monotonic() - UNWANTED_SECONDS
        self._questions = {key: one for key, one in self._questions.items() if one.wanted_at > since}
        wanted_a_second = sum(1 / one.every_seconds for one in self._questions.values())
        self._slowing = max(1.0, wanted_a_second / QUESTIONS_A_SECOND)

    async def answer(
        self,
        federation_id: str,
        key: Hashable,
        ask: Callable[[T | None], Coroutine[Any, Any, T]],
        seconds_for: Callable[[T], float],
    ) -> T:
        """`ask` is given its last answer, which is good for `seconds_for`. So is a refusal, for a second."""
        now, question = time.monotonic(), self._questions.get(key)
        if question is None:
            self._limits.first.take(federation_id)
            question = self._questions[key] = _Question(1.0, _started(ask(None)), now, now)
        elif question.asking.done() and now - question.asked_at >= question.every_seconds * self._slowing:
            (self._limits.first if question.answer is None else self._limits.again).take(federation_id)
            question.asking, question.asked_at = _started(ask(question.answer)), now
            question.every_seconds = 1.0
        question.wanted_at, asking = now, question.asking
        # A reader that gives up must not cancel it, or a slow answer would never arrive.
        await asyncio.wait([asking])
        if failure := asking.exception():
            raise failure.with_traceback(None)
        answer: T = asking.result()
        question.answer, question.every_seconds = answer, seconds_for(answer)
        return answer


def _started(asking: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
    task = asyncio.create_task(asking)
    # If all its readers have gone, a failure is of interest to nobody.
    task.add_done_callback(lambda done: done.cancelled() or done.exception())
    return task
