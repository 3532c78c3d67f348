"""The lobbies that this replica serves, and the finding of those that no replica does."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from evenhand_playing import metrics
from evenhand_playing.lobby.lobby import ROUND_SECONDS, Lobby, LobbyPorts
from evenhand_playing.lobby.state import JOURNAL
from evenhand_proto.v1.playing_peers_pb2 import WakeLobbyRequest
from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import Refusal, Unavailable
from evenhand_runtime.store import INDEX_SHARD, DamagedJournal

# A view for each lobby that has work in hand, whose version is when a replica last saw to it.
BUSY = "lobbies/"
ORPHAN_MS, ORPHAN_CHECK_SECONDS = 5_000, 2.0
LINGER_MS = 10_000
# The rooms are read again every round, so only a lobby that has just opened waits for directing.
ROOMS_AGE_MS = 30_000


@dataclass(slots=True)
class _Served:
    lobby: Lobby
    called_at_ms: int
    wakes: int = 0


class Lobbies:
    def __init__(self, ports: LobbyPorts, spawn: Callable[[Coroutine[Any, Any, object]], object]) -> None:
        self._ports, self._spawn = ports, spawn
        self._served: dict[str, _Served] = {}

    def _serve(self, event_id: str) -> _Served:
        if not (served := self._served.get(event_id)):
            served = self._served[event_id] = _Served(Lobby(self._ports, event_id), now_ms())
            self._spawn(self._run(served))
        return served

    async def open(self, event_id: str) -> Lobby:
        """For a caller. It knows its rooms."""
        served = self._serve(event_id)
        served.called_at_ms = now_ms()
        await served.lobby.rooms.refresh(ROOMS_AGE_MS)
        return served.lobby

    def wake(self, event_id: str) -> Lobby:
        served = self._serve(event_id)
        served.wakes += 1
        return served.lobby

    async def _run(self, served: _Served) -> None:
        lobby, ledger = served.lobby, self._ports.lobbies
        try:
            with (
                suppress(Refusal, DamagedJournal),
                ledger.observing(lobby.event_id, JOURNAL, lobby.observe, lobby.visitors.send_away),
            ):
                lobby.observe(await lobby.load())
                async with asyncio.TaskGroup() as tasks:
                    work = tasks.create_task(lobby.run())
                    await self._stay(served)
                    work.cancel()
        finally:
            del self._served[lobby.event_id]
            lobby.visitors.send_away()

    async def _stay(self, served: _Served) -> None:
        """While it has work or visitors, and the ring brings a call about it back here."""
        lobby, store, was_busy = served.lobby, self._ports.store, True
        key = BUSY + lobby.event_id
        while lobby.is_busy or lobby.visitors or now_ms() - served.called_at_ms < LINGER_MS:
            with suppress(Unavailable):
                if is_busy := lobby.is_busy:
                    await store.put_view(INDEX_SHARD, key, now_ms(), b"")
                elif was_busy:
                    await store.delete_view(INDEX_SHARD, key, now_ms())
                was_busy, wakes = is_busy, served.wakes
                await self._ports.peers.wake_lobby(WakeLobbyRequest(event_id=lobby.event_id))
                if wakes == served.wakes:
                    return
            await asyncio.sleep(ROUND_SECONDS)

    async def wake_orphans(self) -> None:
        """Finds the lobbies whose replica has stopped while nobody calls about them."""
        states = [served.lobby.state for served in self._served.values()]
        metrics.WAITING.set(sum(len(state.waiting) for state in states))
        metrics.OWED.set(sum(len(state.owed) for state in states))
        for key, seen in (await self._ports.store.list_views(INDEX_SHARD, BUSY)).items():
            if seen.version < now_ms() - ORPHAN_MS:
                with suppress(Refusal):
                    await self._ports.peers.wake_lobby(WakeLobbyRequest(event_id=key.removeprefix(BUSY)))
