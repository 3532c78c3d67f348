"""Limits on guessing. Only failures count, and only against the address that they came from."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import prometheus_client

from evenhand_runtime.errors import Forbidden, NotFound, RateLimited, Unauthenticated
from evenhand_runtime.limits import RateLimiter, network_of

WAITING_AN_ADDRESS = 2_000
ATTEMPTS = prometheus_client.Counter(
    "evenhand_directing_attempts", "Tries of a password, link or code.", ["kind", "outcome"]
)


class Attempts:
    """A hall shares one address, so its allowance is wide, and that for any one target in it is narrow."""

    def __init__(self, kind: str, what: str) -> None:
        self._kind = kind
        self._by_address = RateLimiter(per_second=0.5, burst=100, what=what)
        self._by_target = RateLimiter(per_second=1 / 30, burst=10, what=what)
        self._turns: dict[str, asyncio.Lock] = {}
        self._waiting: Counter[str] = Counter()

    @asynccontextmanager
    async def guarding(self, address: str, target: str = "") -> AsyncIterator[None]:
        network = network_of(address)
        buckets = [(self._by_address, network)]
        if target:
            buckets.append((self._by_target, f"{network} {target[:200]}"))
        outcome = "refused"
        try:
            async with self._turn(network):
                for limiter, key in buckets:
                    limiter.check(key)
                try:
                    yield
                except (Unauthenticated, Forbidden, NotFound):
                    outcome = "wrong"
                    for limiter, key in buckets:
                        limiter.take(key)
                    raise
            outcome = "right"
        finally:
            ATTEMPTS.labels(self._kind, outcome).inc()

    @asynccontextmanager
    async def _turn(self, network: str) -> AsyncIterator[None]:
        """One at a time from an address, or a burst of guesses would all be tried before any counted."""
        if self._waiting[network] >= WAITING_AN_ADDRESS:
            raise RateLimited(
                "rate_limited", "Too many attempts at once. Try again in 1 s.", retry_after_seconds=1
            )
        self._waiting[network] += 1
        try:
            async with self._turns.setdefault(network, asyncio.Lock()):
                yield
        finally:
            self._waiting[network] -= 1
            if not self._waiting[network]:
                del self._waiting[network], self._turns[network]
