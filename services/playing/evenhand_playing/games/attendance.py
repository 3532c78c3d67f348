"""Tells a player who has lost the connection from a server that nobody can reach (O3)."""

from dataclasses import dataclass, field

from evenhand_playing.games.decisions import LONGEST_OUTAGE_MS
from evenhand_runtime.clock import now_ms
from evenhand_runtime.live import Follower

# A stream that is renewed is back sooner.
RENEWAL_MS = 1_000
# When the last pages go within this of each other, the fault is likely the gateway's.
AT_ONCE_MS = 3_000


@dataclass(slots=True)
class _Audience:
    followers: int = 0
    # By player.
    left_at_ms: dict[str, int] = field(default_factory=dict)


class Attendance:
    def __init__(self) -> None:
        self._audiences: dict[str, _Audience] = {}
        self._deserted_at_ms: dict[str, int] = {}

    def note_call(self, event_id: str) -> None:
        self._deserted_at_ms.pop(event_id, None)

    def note_follower(self, event_id: str, player_id: str, follower: Follower) -> None:
        self.note_call(event_id)
        self._audiences.setdefault(event_id, _Audience()).followers += 1
        follower.on_end(lambda: self._leave(event_id, player_id))

    def _leave(self, event_id: str, player_id: str) -> None:
        audience, now = self._audiences[event_id], now_ms()
        audience.followers -= 1
        audience.left_at_ms[player_id] = now
        if not audience.followers:
            del self._audiences[event_id]
            # One player alone could stop their own clock at will.
            if sum(now - at_ms <= AT_ONCE_MS for at_ms in audience.left_at_ms.values()) > 1:
                self._deserted_at_ms[event_id] = now

    def cut_off_since_ms(self, event_id: str) -> int:
        """0 while the event's players can be taken to reach this replica, and once they are given up."""
        since_ms = self._deserted_at_ms.get(event_id, 0)
        return since_ms if RENEWAL_MS < now_ms() - since_ms <= LONGEST_OUTAGE_MS else 0
