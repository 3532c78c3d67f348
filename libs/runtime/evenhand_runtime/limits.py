"""Rate limits. They are counted in each replica's memory, so neither a use nor a refusal costs a call."""

import ipaddress
import math
import time
from collections import Counter, OrderedDict

from evenhand_runtime.errors import RateLimited

MAX_KEYS = 50_000


def network_of(address: str) -> str:
    """One subscriber has a whole /64 of IPv6 addresses."""
    try:
        parsed = ipaddress.ip_address(address)
    except ValueError:
        return address
    if isinstance(parsed, ipaddress.IPv6Address):
        return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
    return address


class RateLimiter:
    """A token bucket for each key. `what` finishes the sentence "Too many ..."; a rate of 0 is no limit."""

    def __init__(self, per_second: float, burst: float, what: str = "requests") -> None:
        self.per_second = per_second
        self.burst = burst
        self._what = what
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()
        # By key, since the last report. Counted only while the limit is shared with other replicas.
        self.unreported: Counter[str] | None = None

    def _tokens(self, key: str, now: float) -> float:
        tokens, counted_at = self._buckets.get(key, (self.burst, now))
        return min(self.burst, tokens + (now - counted_at) * self.per_second)

    def _keep(self, key: str, tokens: float, now: float) -> None:
        self._buckets[key] = (tokens, now)
        self._buckets.move_to_end(key)
        # A bucket that has filled up again is as good as none.
        oldest = next(iter(self._buckets))
        if len(self._buckets) > MAX_KEYS or self._tokens(oldest, now) >= self.burst:
            del self._buckets[oldest]

    def check(self, key: str) -> None:
        """Raises `RateLimited` if the key has nothing left, and takes nothing."""
        tokens = self._tokens(key, time.monotonic())
        if self.per_second and tokens < 1:
            seconds = math.ceil((1 - tokens) / self.per_second)
            message = f"Too many {self._what}. Try again in {seconds} s."
            raise RateLimited("rate_limited", message, retry_after_seconds=seconds)

    def take(self, key: str) -> None:
        """Counts one use, or raises `RateLimited`."""
        self.check(key)
        self.charge(key, 1)
        if self.unreported is not None:
            self.unreported[key] += 1

    def charge(self, key: str, uses: float) -> float:
        """Counts uses that have already happened, and gives what is left, which may be a debt."""
        now = time.monotonic()
        tokens = self._tokens(key, now) - uses
        self._keep(key, tokens, now)
        return tokens

    def lower_to(self, key: str, tokens: float) -> None:
        now = time.monotonic()
        self._keep(key, min(tokens, self._tokens(key, now)), now)
