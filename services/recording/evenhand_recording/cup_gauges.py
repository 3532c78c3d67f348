"""Keeps the gauges of the cups that this replica serves.

A hall that loses its network stops calling, so its cup's series end. An alert tells that from a cup that has
finished or paused by the last value of `in_play`, which is therefore kept a while longer if it is 0.
"""

import time
from collections.abc import Callable

from evenhand_recording import metrics
from evenhand_recording.journals import Journals
from evenhand_recording.state import Play
from evenhand_runtime.clock import now_ms
from evenhand_runtime.served import ServedEvents

GAUGE_SECONDS = 15.0
ENDED_SECONDS = 180.0


class CupGauges:
    def __init__(
        self, journals: Journals, served: ServedEvents, on_seen: Callable[[str, Play], None]
    ) -> None:
        self._journals, self._served, self._on_seen = journals, served, on_seen
        self._reported: set[str] = set()
        self._ended_at: dict[str, float] = {}
        journals.on_commit.append(self._note)

    def _note(self, event_id: str, _: Play) -> None:
        """One call may close a session, and the cup may have lapsed again before it is measured."""
        self._reported.add(event_id)

    async def measure(self) -> None:
        served, found = set(self._served), []
        earlier, self._reported = self._reported, set()
        for event_id in served | earlier:
            plays = await self._journals.open_plays_of(event_id, GAUGE_SECONDS if event_id in served else 0)
            if any(map(metrics.is_in_play, plays)):
                self._ended_at.pop(event_id, None)
            elif event_id in earlier:
                self._ended_at[event_id] = time.monotonic()
            for play in plays if event_id in served else ():
                self._reported.add(event_id)
                self._on_seen(event_id, play)
                found.append((event_id, play))
        since = time.monotonic() - ENDED_SECONDS
        self._ended_at = {event_id: at for event_id, at in self._ended_at.items() if at > since}
        metrics.measure(found, now_ms(), self._ended_at)
