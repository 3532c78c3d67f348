"""Which players' phones are connected. It is kept in memory, as nothing is lost with it."""

import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from evenhand_recording.presence import POLL_MS, RENEWAL_MS


@dataclass(slots=True)
class _Phones:
    streams: Counter[str] = field(default_factory=Counter)
    # Those with no stream, and until when they count as connected.
    lingering: dict[str, float] = field(default_factory=dict)


class PlayerPresence:
    def __init__(self) -> None:
        self._events: dict[str, _Phones] = {}
        # Told the event and the player who has come or gone.
        self.on_change: list[Callable[[str, str], object]] = []

    def is_connected(self, event_id: str, player_id: str) -> bool:
        phones = self._events.get(event_id)
        return phones is not None and (player_id in phones.streams or player_id in phones.lingering)

    def has_anyone(self, event_id: str) -> bool:
        return event_id in self._events

    def connect(self, event_id: str, player_id: str) -> None:
        was_connected = self.is_connected(event_id, player_id)
        phones = self._events.setdefault(event_id, _Phones())
        phones.streams[player_id] += 1
        phones.lingering.pop(player_id, None)
        if not was_connected:
            self._tell(event_id, player_id)

    def disconnect(self, event_id: str, player_id: str, linger_ms: int = RENEWAL_MS) -> None:
        phones = self._events[event_id]
        phones.streams[player_id] -= 1
        if not phones.streams[player_id]:
            del phones.streams[player_id]
            phones.lingering[player_id] = time.monotonic() + linger_ms / 1000

    def note_call(self, event_id: str, player_id: str) -> None:
        """Of a program that polls."""
        self.connect(event_id, player_id)
        self.disconnect(event_id, player_id, POLL_MS)

    async def look(self) -> None:
        now = time.monotonic()
        for event_id, phones in list(self._events.items()):
            for player_id in [player_id for player_id, until in phones.lingering.items() if until <= now]:
                del phones.lingering[player_id]
                self._tell(event_id, player_id)
            if not (phones.streams or phones.lingering):
                del self._events[event_id]

    def _tell(self, event_id: str, player_id: str) -> None:
        for listener in self.on_change:
            listener(event_id, player_id)
