"""Tells a player who has lost the connection from a server that nobody can reach (O3)."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field

from evenhand_playing.games.decisions import LONGEST_OUTAGE_MS
from evenhand_runtime.clock import now_ms
from evenhand_runtime.live import Follower

# A stream that is renewed is back sooner.
RENEWAL_MS = 1_000
# A gateway that has been silent for this long is frozen, or cut off.
SILENCE_MS = 2_500
# When the last pages go within this of each other, the fault is likely the gateway's.
AT_ONCE_MS = 3_000


@dataclass(slots=True)
class _Audience:
    # By their gateway's `last_heard_ms`.
    followers: Counter[Callable[[], int]] = field(default_factory=Counter)
    # By player.
    left_at_ms: dict[str, int] = field(default_factory=dict)
    called_at_ms: int = 0

    def silent_since_ms(self) -> int:
        """A later call shows that another gateway has taken over."""
        heard_ms = max(last_heard_ms() for last_heard_ms in self.followers)
        is_silent = now_ms() - heard_ms > SILENCE_MS and self.called_at_ms < heard_ms + SILENCE_MS
        return heard_ms if is_silent else 0


class Attendance:
    def __init__(self) -> None:
        self._audiences: defaultdict[str, _Audience] = defaultdict(_Audience)
        self._deserted_at_ms: dict[str, int] = {}

    def note_call(self, event_id: str) -> None:
        self._deserted_at_ms.pop(event_id, None)
        if audience := self._audiences.get(event_id):
            audience.called_at_ms = now_ms()

    def note_follower(self, event_id: str, player_id: str, follower: Follower) -> None:
        self._audiences[event_id].followers[follower.last_heard_ms] += 1
        self.note_call(event_id)
        follower.on_end(lambda: self._leave(event_id, player_id, follower))

    def _leave(self, event_id: str, player_id: str, follower: Follower) -> None:
        audience, now = self._audiences[event_id], now_ms()
        silent_since_ms = audience.silent_since_ms()
        audience.followers -= Counter([follower.last_heard_ms])
        audience.left_at_ms[player_id] = now
        if not audience.followers:
            del self._audiences[event_id]
            # One player alone could stop their own clock at will.
            if (
                silent_since_ms
                or sum(now - at_ms <= AT_ONCE_MS for at_ms in audience.left_at_ms.values()) > 1
            ):
                self._deserted_at_ms[event_id] = silent_since_ms or now

    def cut_off_since_ms(self, event_id: str) -> int:
        """0 while the event's players can be taken to reach this replica, and once they are given up."""
        audience = self._audiences.get(event_id)
        since_ms = audience.silent_since_ms() if audience else self._deserted_at_ms.get(event_id, 0)
        return since_ms if RENEWAL_MS < now_ms() - since_ms <= LONGEST_OUTAGE_MS else 0
