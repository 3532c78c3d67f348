"""How many streams a replica holds: in all, for one event and for one address."""

from collections import Counter

from prometheus_client import Gauge
from pydantic import PositiveInt
from pydantic_settings import BaseSettings, SettingsConfigDict

from evenhand_runtime.connections import RESERVED_DESCRIPTORS as RESERVED_DESCRIPTORS
from evenhand_runtime.connections import ConnectionLimits, Connections
from evenhand_runtime.connections import spare_descriptors as spare_descriptors
from evenhand_runtime.cup_metrics import CupGauge
from evenhand_runtime.errors import RateLimited, Unavailable

LOCAL_ADDRESSES = frozenset({"127.0.0.1", "::1"})

VIEWERS = Gauge("evenhand_display_viewers", "Open public streams")
CUP_VIEWERS = CupGauge("viewers", "Open public streams of this event")


class ViewerLimits(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="EVENHAND_", env_ignore_empty=True)

    max_viewers: PositiveInt = 30_000
    max_viewers_per_event: PositiveInt = 20_000
    # A whole hall may share one address.
    max_viewers_per_address: PositiveInt = 2_000


class Admission:
    def __init__(self, limits: ViewerLimits, connection_limits: ConnectionLimits | None = None) -> None:
        self.limits = limits
        self.viewers = 0
        self.connections = Connections(connection_limits, others=lambda: self.viewers)
        self._by_subject: Counter[str] = Counter()
        self._by_address: Counter[str] = Counter()

    @property
    def max_connections(self) -> int:
        return self.connections.capacity

    def check(self, subject: str, address: str) -> None:
        # Some room stays for plain requests, health checks among them.
        max_viewers = min(self.limits.max_viewers, self.max_connections * 9 // 10)
        if self.viewers >= max_viewers or self._by_subject[subject] >= self.limits.max_viewers_per_event:
            raise Unavailable(
                "too_many_viewers", "This server has all the viewers it can take. Try again shortly."
            )
        limit = self.limits.max_viewers_per_address
        if self._by_address[address] >= limit and address not in LOCAL_ADDRESSES:
            raise RateLimited("too_many_streams", f"One address may hold {limit} streams.", limit=limit)

    def enter(self, subject: str, address: str) -> None:
        self._count(subject, address, +1)

    def leave(self, subject: str, address: str) -> None:
        self._count(subject, address, -1)

    def measure(self) -> None:
        # The list of cups is the subject with no name.
        CUP_VIEWERS.replace(counted for counted in self._by_subject.most_common() if counted[0])

    def _count(self, subject: str, address: str, step: int) -> None:
        self.viewers += step
        VIEWERS.inc(step)
        for counts, key in ((self._by_subject, subject), (self._by_address, address)):
            counts[key] += step
            if not counts[key]:
                del counts[key]
