"""How fast one account may add to a shared journal. It is folded from that journal, so replicas agree."""

import math

from evenhand_directing import limits
from evenhand_runtime.errors import RateLimited


class Allowance:
    def __init__(self) -> None:
        self._left = float(limits.ACCOUNT_CHANGES[0])
        self._used_at_ms = 0

    def use(self, at_ms: int) -> None:
        self._left, self._used_at_ms = max(self._left_at(at_ms) - 1, 0), at_ms

    def check_room(self, now_ms: int, what: str) -> None:
        if (left := self._left_at(now_ms)) < 1:
            seconds = math.ceil((1 - left) / limits.ACCOUNT_CHANGES[1])
            message = f"Too many {what} by this account. Try again in {seconds} s."
            raise RateLimited("rate_limited", message, retry_after_seconds=seconds)

    def _left_at(self, at_ms: int) -> float:
        burst, per_second = limits.ACCOUNT_CHANGES
        # Either way, so that a record made by a clock that was far ahead locks nobody out.
        return min(burst, self._left + abs(at_ms - self._used_at_ms) / 1000 * per_second)
