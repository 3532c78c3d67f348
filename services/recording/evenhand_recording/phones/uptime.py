"""Tells time that players could use from time that they could not, and gives the second back (E3)."""

import asyncio

from evenhand_recording.journals import Journals, own_stamp
from evenhand_recording.phones.player_presence import PlayerPresence
from evenhand_recording.phones.steps import stop_clocks
from evenhand_recording.state import Play
from evenhand_runtime.clock import now_ms
from evenhand_runtime.store import INDEX_SHARD, Store

BEAT_MS = 2_000
# A longer gap between two beats means that the process, or its store, stood still.
GAP_MS = 5_000
# What phones need to find the server again.
RECONNECT_MS = 5_000
# With no phone connected the fault is likely the gateway's or the Wi-Fi's. Clocks wait this long for one.
SILENCE_MS = 60_000
# A view for each running session: its version is the last beat, and its value how far the clocks have run.
BEATS = "clocks/"


class Uptime:
    def __init__(
        self, store: Store, journals: Journals, presence: PlayerPresence, event_id: str, play: Play
    ) -> None:
        self._store, self._journals, self._presence = store, journals, presence
        self._event_id, self._session = event_id, play.number
        self._key = f"{BEATS}{event_id}/{play.number}"
        self._lock = asyncio.Lock()
        self._heard_at_ms, self._ran_until_ms = now_ms(), 0
        self._is_interrupted = True
        self.next_beat_ms = 0

    @property
    def is_running(self) -> bool:
        """Whether the journal's deadlines can be taken at their word."""
        return not self._is_interrupted and now_ms() - self._ran_until_ms <= GAP_MS and self._is_reachable()

    def interrupt(self) -> None:
        self._is_interrupted = True

    def _is_reachable(self) -> bool:
        if self._presence.has_anyone(self._event_id):
            self._heard_at_ms = now_ms()
            return True
        return now_ms() - self._heard_at_ms > SILENCE_MS

    async def resume(self, play: Play) -> None:
        """Before anything is charged to a clock."""
        async with self._lock:
            if not self.is_running:
                await self._beat(play)

    async def beat(self, play: Play) -> None:
        async with self._lock:
            await self._beat(play)

    async def _beat(self, play: Play) -> None:
        now = now_ms()
        self.next_beat_ms = now + BEAT_MS
        if not self.is_running:
            self._is_interrupted = True
            if stored := await self._store.get_view(INDEX_SHARD, self._key):
                self._ran_until_ms = max(self._ran_until_ms, int(stored.value))
            # Once a pause has ended, time from before it can no longer be given back.
            if self._is_reachable() or self._ran_until_ms < play.paused_at_ms:
                await self._give_back(play)
        if not self._is_interrupted:
            self._ran_until_ms = max(self._ran_until_ms, now)
        await self._store.put_view(INDEX_SHARD, self._key, now, b"%d" % self._ran_until_ms)

    async def _give_back(self, play: Play) -> None:
        stamp, from_ms = own_stamp(), self._ran_until_ms
        # Before the first deal there is no turn to give time to.
        if from_ms or any(table.hands for table in play.tables.values()):
            # A session that has just opened was not down, and its phones are where they were.
            until_ms = stamp.at_ms + (RECONNECT_MS if stamp.at_ms - play.running_since_ms > GAP_MS else 0)
            await self._journals.commit(
                self._event_id, self._session, lambda play: stop_clocks(play, from_ms, until_ms, stamp)
            )
        self._is_interrupted, self._ran_until_ms = False, now_ms()

    async def forget(self) -> None:
        await self._store.delete_view(INDEX_SHARD, self._key)
