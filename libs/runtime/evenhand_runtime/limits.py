"""Rate limits. They are counted in each replica's memory, so a refusal costs no call."""

import math
import time
from collections import OrderedDict

from evenhand_runtime.errors import RateLimited

MAX_KEYS = 50_000


class RateLimiter:
    """A token bucket for each key. `what` finishes the sentence "Too many ..."; a rate of 0 is no limit."""

    def __init__(self, per_second: float, burst: float, what: str = "requests") -> None:
        self._per_second = per_second
        self._burst = burst
        self._what = what
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def _tokens(self, key: str, now: float) -> float:
        tokens, counted_at = self._buckets.get(key, (self._burst, now))
        return min(self._burst, tokens + (now - counted_at) * self._per_second)

    def check(self, key: str) -> None:
        """Raises `RateLimited` if the key has nothing left, and takes nothing."""
        tokens = self._tokens(key, time.monotonic())
        if self._per_second and tokens < 1:
            seconds = math.ceil((1 - tokens) / self._per_second)
            message = f"Too many {self._what}. Try again in {seconds} s."
            raise RateLimited("rate_limited", message, retry_after_seconds=seconds)

    def take(self, key: str) -> None:
        """Counts one use, or raises `RateLimited`."""
        self.check(key)
        now = time.monotonic()
        self._buckets[key] = (self._tokens(key, now) - 1, now)
        self._buckets.move_to_end(key)
        if len(self._buckets) > MAX_KEYS:
            self._buckets.popitem(last=False)
