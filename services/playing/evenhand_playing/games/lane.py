"""Keeps the clocks of one lane's games, and gives back any time that their players could not use (O3).

Deadlines follow from the journal. A step is an append at a version, so of two replicas only one takes it.
"""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from typing import Any

from evenhand_playing import metrics
from evenhand_playing.games import decisions
from evenhand_playing.games.attendance import Attendance
from evenhand_playing.games.ids import journal_of
from evenhand_playing.games.state import GameState
from evenhand_proto.v1.playing_peers_client import PlayingPeerClient
from evenhand_proto.v1.playing_peers_pb2 import WakeLobbyRequest
from evenhand_proto.v1.playing_records_pb2 import GameRecord
from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import Refusal, Unavailable, stopping
from evenhand_runtime.ledger import Change, Ledger
from evenhand_runtime.store import INDEX_SHARD, DamagedJournal, Store

BEAT_SECONDS = 1.0
# A longer gap between two beats means that the process, or its store, stood still.
GAP_MS = 2_500
# The lobby names a lane's games every two seconds. Without a call for this long, the lane has moved.
LAPSE_MS = 10_000
# A game that has only just started has lost no time.
FRESH_MS = 1_000
# A view for each lane, whose version is how far all its clocks have run.
BEATS = "lanes/"

GameLedger = Ledger[GameRecord, GameState]
Decide = Callable[[GameState], Sequence[GameRecord]]


@dataclass(frozen=True, slots=True)
class LanePorts:
    store: Store
    games: GameLedger
    peers: PlayingPeerClient
    attendance: Attendance
    spawn: Callable[[Coroutine[Any, Any, object]], object]
    # When the store was last restored from a backup, or 0.
    restored_at_ms: int = 0


@dataclass(slots=True)
class _Kept:
    state: GameState
    # From when its players are owed time, or 0.
    owed_from_ms: int
    observing: ExitStack = field(default_factory=ExitStack)
    timer: asyncio.TimerHandle | None = None


class Lane:
    def __init__(self, ports: LanePorts, event_id: str, number: int) -> None:
        self._ports, self._event_id, self._key = ports, event_id, f"{BEATS}{event_id}/{number}"
        self._kept: dict[str, _Kept] = {}
        self._has_ended = False
        self._ran_until_ms = self.called_at_ms = now_ms()
        # When the lobby last said which games there are. Only then can a beat speak for them all.
        self.listed_at_ms = 0

    def __contains__(self, game_id: object) -> bool:
        return game_id in self._kept

    async def keep(self, game_id: str, state: GameState) -> None:
        if game_id in self._kept or not state.is_in_play:
            return
        owed_from_ms = await self._clocks_ran_until_ms(state)
        if self._has_ended:
            raise stopping()
        if game_id in self._kept:
            return
        self._notice_gap()
        kept = self._kept[game_id] = _Kept(state, owed_from_ms)
        metrics.GAMES.inc()
        kept.observing.enter_context(
            self._ports.games.observing(
                self._event_id,
                journal_of(game_id),
                lambda state: self._observe(game_id, state),
                lambda: self._drop(game_id),
            )
        )
        self._observe(game_id, state)

    async def _clocks_ran_until_ms(self, state: GameState) -> int:
        """0 for a game that has only just started. No beat speaks for one that may never have been kept."""
        if state.version == 1:
            is_fresh = state.last_at_ms > max(now_ms() - FRESH_MS, self._ports.restored_at_ms)
            return 0 if is_fresh else state.last_at_ms
        beat = await self._ports.store.get_view(INDEX_SHARD, self._key)
        return max(beat.version if beat else 0, state.last_at_ms)

    def _observe(self, game_id: str, state: GameState) -> None:
        kept = self._kept[game_id]
        kept.state = state
        if state.is_in_play:
            self._set_timer(game_id, 0 if kept.owed_from_ms else state.match.due_at_ms)
            return
        self._drop(game_id)
        if state.version:
            self._ports.spawn(self._tell_lobby(state))

    def _set_timer(self, game_id: str, at_ms: int) -> None:
        if kept := self._kept.get(game_id):
            if kept.timer:
                kept.timer.cancel()
            kept.timer = asyncio.get_running_loop().call_later(
                max(0, at_ms - now_ms() + 1) / 1000, lambda: self._ports.spawn(self._take_step(game_id))
            )

    def _drop(self, game_id: str) -> None:
        if kept := self._kept.pop(game_id, None):
            metrics.GAMES.dec()
            kept.observing.close()
            if kept.timer:
                kept.timer.cancel()

    async def _tell_lobby(self, state: GameState) -> None:
        """It would ask soon in any case."""
        with suppress(Refusal):
            await self._ports.peers.wake_lobby(
                WakeLobbyRequest(event_id=self._event_id, ended=state.ending())
            )

    async def _take_step(self, game_id: str) -> None:
        """The time is from before the wait for the store, so that a stall there times nobody out."""
        now = now_ms()
        if self._ports.attendance.cut_off_since_ms(self._event_id):
            return self._set_timer(game_id, now + GAP_MS)
        try:
            state = await self.commit(game_id, lambda state: decisions.due_step(state, now))
            if state.is_in_play:
                self._set_timer(game_id, state.match.due_at_ms)
        except Unavailable:
            self._set_timer(game_id, now_ms() + GAP_MS)
        except DamagedJournal:
            self._drop(game_id)

    async def commit(self, game_id: str, decide: Decide) -> GameState:
        """Nothing is charged to a clock before it has been given what it is owed.

        That is asked under the journal's lock, as an outage can begin during the wait for it.
        """
        given_at_ms = 0

        def change(state: GameState) -> Change[GameRecord]:
            nonlocal given_at_ms
            from_ms = self._owed_from_ms(game_id)
            given_at_ms = from_ms and now_ms()
            if not from_ms:
                return Change(decide(state))
            return Change(decisions.give_time_back(state, from_ms, given_at_ms, self._ports.restored_at_ms))

        while True:
            try:
                state = await self._ports.games.commit(self._event_id, journal_of(game_id), change)
            except Unavailable:
                self._owe(self._ran_until_ms)
                raise
            if not given_at_ms:
                return state
            self._notice_gap()
            if kept := self._kept.get(game_id):
                # The store may have stood still again meanwhile.
                kept.owed_from_ms = given_at_ms if now_ms() - given_at_ms > GAP_MS else 0

    async def give_back(self, game_id: str) -> None:
        if self._owed_from_ms(game_id):
            await self.commit(game_id, lambda _: ())

    def _owed_from_ms(self, game_id: str) -> int:
        self._notice_gap()
        return kept.owed_from_ms if (kept := self._kept.get(game_id)) else 0

    def _owe(self, from_ms: int) -> None:
        for kept in self._kept.values():
            kept.owed_from_ms = min(kept.owed_from_ms or from_ms, from_ms)

    def _notice_gap(self) -> None:
        if (now := now_ms()) - self._ran_until_ms > GAP_MS:
            self._owe(self._ran_until_ms)
            self._ran_until_ms = now

    async def run(self) -> None:
        """Until it has no games, or another replica serves it."""
        try:
            while now_ms() - self.called_at_ms < LAPSE_MS:
                await asyncio.sleep(BEAT_SECONDS)
                try:
                    await self._beat()
                except Unavailable:
                    self._owe(self._ran_until_ms)
            if not self._kept:
                await self._ports.store.delete_view(INDEX_SHARD, self._key, self._ran_until_ms)
        finally:
            self._has_ended = True
            for game_id in list(self._kept):
                self._drop(game_id)

    async def _beat(self) -> None:
        self._notice_gap()
        now, store = now_ms(), self._ports.store
        if cut_off_ms := self._ports.attendance.cut_off_since_ms(self._event_id):
            self._owe(cut_off_ms)
        owed = [game_id for game_id, kept in self._kept.items() if kept.owed_from_ms]
        if self._kept and not owed and now - self.listed_at_ms < LAPSE_MS:
            await store.put_view(INDEX_SHARD, self._key, now, b"")
        elif self._kept:
            await store.get_view(INDEX_SHARD, self._key)  # Shows that the store answers.
        self._notice_gap()
        self._ran_until_ms = max(now, self._ran_until_ms)
        for game_id in owed:
            self._set_timer(game_id, now)
