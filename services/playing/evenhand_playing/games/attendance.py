"""Tells a player who has lost the connection from a server that nobody can reach (O3)."""

from collections import Counter

from evenhand_runtime.clock import now_ms
from evenhand_runtime.live import Follower

# A stream that is renewed is back sooner.
RENEWAL_MS = 1_000
# When every player's page goes at once, the fault is likely the gateway's. Clocks wait this long for one.
SILENCE_MS = 60_000


class Attendance:
    def __init__(self) -> None:
        self._followers: Counter[str] = Counter()
        self._deserted_at_ms: dict[str, int] = {}

    def note_call(self, event_id: str) -> None:
        self._deserted_at_ms.pop(event_id, None)

    def note_follower(self, event_id: str, follower: Follower) -> None:
        self.note_call(event_id)
        self._followers[event_id] += 1
        follower.on_end(lambda: self._leave(event_id))

    def _leave(self, event_id: str) -> None:
        self._followers[event_id] -= 1
        if not self._followers[event_id]:
            del self._followers[event_id]
            self._deserted_at_ms[event_id] = now_ms()

    def cut_off_since_ms(self, event_id: str) -> int:
        """0 while the event's players can be taken to reach this replica."""
        since_ms = self._deserted_at_ms.get(event_id, 0)
        return since_ms if RENEWAL_MS < now_ms() - since_ms < SILENCE_MS else 0
