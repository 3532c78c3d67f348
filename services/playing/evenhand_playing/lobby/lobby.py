"""One meet's lobby on the replica that serves it: it pairs, sees games to their ends, and tells the ladders.

Each of those is a loop that does whatever the journal says is due, so that any replica can carry on.
"""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice
from random import SystemRandom

from evenhand_playing import metrics
from evenhand_playing.lobby import decisions
from evenhand_playing.lobby.rooms import OPEN, Rooms
from evenhand_playing.lobby.settling import settle
from evenhand_playing.lobby.state import JOURNAL, LobbyState
from evenhand_playing.lobby.visitors import Visitors
from evenhand_proto.v1.playing_peers_client import OnlineLadderClient, PlayingPeerClient, RoomSourceClient
from evenhand_proto.v1.playing_peers_pb2 import GameToKeep, KeepGamesRequest
from evenhand_proto.v1.playing_records_pb2 import LobbyRecord
from evenhand_rules.online.disciplines import DISCIPLINES
from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import Refusal, Unavailable
from evenhand_runtime.ledger import Change, Ledger
from evenhand_runtime.logs import log
from evenhand_runtime.rpc_client import lane_of
from evenhand_runtime.store import Store

# Those who ask within this of each other are paired by lot, and not in the order of their taps.
GATHER_SECONDS = 0.2
ROUND_SECONDS = 2.0
GAMES_SETTLED_AT_ONCE = 20

LobbyLedger = Ledger[LobbyRecord, LobbyState]


@dataclass(frozen=True, slots=True)
class LobbyPorts:
    store: Store
    lobbies: LobbyLedger
    directing: RoomSourceClient
    ladder: OnlineLadderClient
    peers: PlayingPeerClient


class Lobby:
    def __init__(self, ports: LobbyPorts, event_id: str) -> None:
        self._ports, self.event_id = ports, event_id
        self.state, self.dice = LobbyState(), SystemRandom()
        self.rooms = Rooms(ports.directing, event_id)
        self.visitors = Visitors(self.rooms)
        # The games whose lanes are known to have them.
        self._started: set[str] = set()
        # By room, so that a ladder that fails holds up no other.
        self._has_owed = {name: asyncio.Event() for name in DISCIPLINES}

    @property
    def is_busy(self) -> bool:
        state, live = self.state, {name for name, room in self.rooms.by_name.items() if room.is_live}
        let_in = live.intersection(state.shut_out.values())
        return bool(state.waiting or state.in_play or state.owed or state.unruled or let_in)

    def observe(self, state: LobbyState) -> None:
        self.state = state
        self.visitors.observe(state)
        for name in set(state.owed.values()):
            self._has_owed[name].set()

    async def load(self) -> LobbyState:
        self.state = await self._ports.lobbies.load(self.event_id, JOURNAL)
        return self.state

    async def commit(self, decide: Callable[[LobbyState], Sequence[LobbyRecord]]) -> Sequence[LobbyRecord]:
        """Gives the records that were added."""
        decided: Sequence[LobbyRecord] = ()

        def change(state: LobbyState) -> Change[LobbyRecord]:
            nonlocal decided
            return Change(decided := decide(state))

        self.state = await self._ports.lobbies.commit(self.event_id, JOURNAL, change)
        return decided

    async def run(self) -> None:
        async with asyncio.TaskGroup() as loops:
            loops.create_task(_repeat("pair", self._pair, GATHER_SECONDS))
            loops.create_task(_repeat("tend_rooms", self._tend_rooms, ROUND_SECONDS))
            loops.create_task(_repeat("keep_all", self._keep_all, ROUND_SECONDS))
            for name in DISCIPLINES:
                loops.create_task(_repeat(f"settle_{name}", partial(self._settle, name), 0))

    async def _pair(self) -> None:
        def decide(state: LobbyState) -> list[LobbyRecord]:
            return decisions.pair_up(state, self.rooms.by_name, self.visitors.is_here, now_ms(), self.dice)

        while len(self.state.waiting) > 1 and decide(self.state):
            await self.start(await self.commit(decide))

    async def start(self, records: Iterable[LobbyRecord]) -> None:
        """What is not started in a moment is left to the next round."""
        with suppress(TimeoutError):
            async with asyncio.timeout(1):
                await self.keep([record.game_paired.pairing.game_id for record in records])

    async def _tend_rooms(self) -> None:
        await self.rooms.refresh()
        now, rooms = now_ms(), self.rooms.by_name
        open_rooms = {name for name, room in rooms.items() if room.status(now) == OPEN}

        def decide(state: LobbyState) -> list[LobbyRecord]:
            gone = [
                player_id
                for player_id, one in state.waiting.items()
                if one.room not in open_rooms or self.visitors.has_gone(player_id, one.since_ms)
            ]
            return decisions.stop_waiting(state, gone, now)

        if decide(self.state):
            await self.commit(decide)
        self.visitors.show_rooms(self.state)
        for name in set(self.state.shut_out.values()):
            self._has_owed[name].set()

    async def _keep_all(self) -> None:
        self._started &= self.state.in_play.keys()
        await self.keep(self.state.in_play.keys() | self.state.unruled, is_all=True)

    async def keep(self, game_ids: Iterable[str], is_all: bool = False) -> None:
        """Tells their lanes of them, and hears which have ended."""
        lanes, state = defaultdict[int, list[GameToKeep]](list), self.state
        for game_id in game_ids:
            ruling = state.rulings[game_id].game_ruled.ruling if game_id in state.unruled else None
            pairing = state.in_play.get(game_id) if ruling or game_id not in self._started else None
            lanes[lane_of(game_id)].append(GameToKeep(id=game_id, pairing=pairing, ruling=ruling))
        await asyncio.gather(*(self._keep_lane(games, is_all) for games in lanes.values()))

    async def _keep_lane(self, games: list[GameToKeep], is_all: bool) -> None:
        game_ids = {game.id for game in games}
        request = KeepGamesRequest(
            event_id=self.event_id, game_id=games[0].id, games=games, is_whole_lane=is_all
        )
        try:
            ended = (await self._ports.peers.keep_games(request)).ended
        except Unavailable:
            self._started -= game_ids
        else:
            self._started |= game_ids
            await self.note_ended(ended)

    async def note_ended(self, endings: Sequence[LobbyRecord.Ended]) -> None:
        if endings:
            for record in await self.commit(lambda state: decisions.end(state, endings, now_ms())):
                metrics.ENDED.labels(record.game_ended.outcome.reason).inc()

    async def _settle(self, name: str) -> None:
        await self._has_owed[name].wait()
        await self.rooms.refresh(max_age_ms=60_000)
        state, room = self.state, self.rooms.by_name.get(name)
        due = state.owed | state.shut_out if room and room.is_live else state.owed
        game_ids = islice((game_id for game_id, its in due.items() if its == name), GAMES_SETTLED_AT_ONCE)
        games = [state.summary(game_id) for game_id in game_ids]
        counted = await asyncio.gather(*(settle(self._ports.ladder, state, one, room) for one in games))
        if records := [decisions.own_record(now_ms(), game_counted=one) for one in counted]:
            await self.commit(lambda state: [one for one in records if _is_news(state, one.game_counted)])
        if name not in self.state.owed.values():
            self._has_owed[name].clear()


def _is_news(state: LobbyState, counted: LobbyRecord.Counted) -> bool:
    if counted.game_id not in state.games:
        return False
    game = state.summary(counted.game_id)
    is_same = (
        counted.rulings == game.outcome.rulings and counted.receipt.outside.code == game.ladder.outside.code
    )
    return counted.game_id in state.owed or not is_same


async def _repeat(name: str, job: Callable[[], Awaitable[None]], pause_seconds: float) -> None:
    while True:
        try:
            await job()
        except Refusal as refusal:
            log.info("lobby_job_postponed", job=name, code=refusal.code)
            await asyncio.sleep(1)
        await asyncio.sleep(pause_seconds)
