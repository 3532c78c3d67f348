"""How much work a replica does, and for which events: what shows whether a service scales."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from prometheus_client import Counter, Gauge

from evenhand_runtime.served import ServedEvents

STORE_TRIPS = Counter("evenhand_store_trips", "Store operations asked for, before batching.", ["service"])
RECORDS_FOLDED = Counter("evenhand_records_folded", "Records folded into a cached state.", ["service"])
EVENTS_SERVED = Gauge("evenhand_events_served", "Events that this replica serves.", ["service"])
EVENT_SERVED = Gauge("evenhand_event_served", "1 for each event that it serves.", ["service", "event"])

# Any sign that one of these has been called would tell that a table has reached the flop.
DISCREET_SERVICES = frozenset({"dealing"})
LUMP_SIZES = (16, 48)

_is_discreet: ContextVar[bool] = ContextVar("is_discreet", default=False)


@contextmanager
def discreetly() -> Iterator[None]:
    """Around work that tells how a hand is going. It is counted late, in lumps of random size."""
    token = _is_discreet.set(True)
    try:
        yield
    finally:
        _is_discreet.reset(token)


class Tally:
    def __init__(self, counter: Counter, service: str) -> None:
        self._counter = counter.labels(service)
        self._is_always_discreet = service in DISCREET_SERVICES
        self._held, self._lump = 0, random.randint(*LUMP_SIZES)

    def add(self, count: int = 1) -> None:
        if not (self._is_always_discreet or _is_discreet.get()):
            self._counter.inc(count)
            return
        self._held += count
        if self._held >= self._lump:
            self._counter.inc(self._held)
            self._held, self._lump = 0, random.randint(*LUMP_SIZES)


def report_served(service: str, served: ServedEvents) -> None:
    if service in DISCREET_SERVICES:
        return
    EVENTS_SERVED.labels(service).set_function(lambda: len(served))
    served.on_arrival.append(lambda event_id: EVENT_SERVED.labels(service, event_id).set(1))
    served.on_departure.append(lambda event_id: EVENT_SERVED.remove(service, event_id))
