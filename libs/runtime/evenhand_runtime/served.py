"""The events that this replica serves: those that it is being called about.

Callers route by a hash of the event, so a replica needs to know neither the ring nor the other replicas.
"""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# How long an event stays served after the last call about it.
LINGER_SECONDS = 10.0
LAPSE_CHECK_SECONDS = 1.0

Listener = Callable[[str], object]


class ServedEvents:
    def __init__(self) -> None:
        self._called_at: dict[str, float] = {}
        self._holds: Counter[str] = Counter()
        self.on_arrival: list[Listener] = []
        self.on_departure: list[Listener] = []

    def __contains__(self, event_id: object) -> bool:
        return event_id in self._called_at

    def __iter__(self) -> Iterator[str]:
        return iter(list(self._called_at))

    def __len__(self) -> int:
        return len(self._called_at)

    def touch(self, event_id: str) -> None:
        is_new = event_id not in self._called_at
        self._called_at[event_id] = time.monotonic()
        if is_new:
            for listener in self.on_arrival:
                listener(event_id)

    @contextmanager
    def holding(self, event_id: str) -> Iterator[None]:
        """For a call or a stream, however long it lasts."""
        self.touch(event_id)
        self._holds[event_id] += 1
        try:
            yield
        finally:
            self._called_at[event_id] = time.monotonic()
            self._holds[event_id] -= 1
            if not self._holds[event_id]:
                del self._holds[event_id]

    async def let_lapse(self) -> None:
        since = time.monotonic() - LINGER_SECONDS
        lapsed = [event_id for event_id, at in self._called_at.items() if at < since]
        for event_id in lapsed:
            if event_id not in self._holds:
                del self._called_at[event_id]
                for listener in self.on_departure:
                    listener(event_id)
