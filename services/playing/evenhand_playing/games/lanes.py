"""The games that this replica serves."""

import asyncio
import secrets
from functools import partial

from evenhand_playing.games import decisions
from evenhand_playing.games.ids import journal_of, may_yet_start, no_such_game
from evenhand_playing.games.lane import Lane, LanePorts
from evenhand_playing.games.state import GameState
from evenhand_proto.v1 import playing_peers_pb2 as pb
from evenhand_proto.v1.playing_records_pb2 import LobbyRecord
from evenhand_rules.deals.commitment import SECRET_BYTES
from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import Unavailable
from evenhand_runtime.ledger import Change
from evenhand_runtime.rpc_client import lane_of
from evenhand_runtime.store import DamagedJournal

START_WAIT_SECONDS = 2.0


class Lanes:
    def __init__(self, ports: LanePorts) -> None:
        self._ports = ports
        self._lanes: dict[tuple[str, int], Lane] = {}

    def lane(self, event_id: str, game_id: str) -> Lane:
        key = (event_id, lane_of(game_id))
        if not (lane := self._lanes.get(key)):
            lane = self._lanes[key] = Lane(self._ports, *key)
            self._ports.spawn(self._run(key, lane))
        lane.called_at_ms = now_ms()
        return lane

    async def _run(self, key: tuple[str, int], lane: Lane) -> None:
        try:
            await lane.run()
        finally:
            del self._lanes[key]

    async def load(self, event_id: str, game_id: str) -> GameState:
        """A player hears of a pairing a moment before its game has a journal."""
        games, name = self._ports.games, journal_of(game_id)
        is_new = may_yet_start(game_id, now_ms())
        seconds = START_WAIT_SECONDS if is_new else 0
        state = await games.watch(event_id, name, lambda state: state.version > 0, seconds)
        if not state.version:
            raise Unavailable("game_starting", "The game is about to start.") if is_new else no_such_game()
        if state.is_in_play:
            lane = self.lane(event_id, game_id)
            await lane.keep(game_id, state)
            await lane.give_back(game_id)  # Or a page would first be shown the time as lost.
        return state

    async def keep(self, request: pb.KeepGamesRequest) -> pb.KeepGamesResponse:
        lane = self.lane(request.event_id, request.game_id)
        news = [one for one in request.games if one.id not in lane or one.HasField("ruling")]
        endings = await asyncio.gather(*(self._take_up(request.event_id, one) for one in news))
        if request.is_whole_lane:
            lane.listed_at_ms = now_ms()
        return pb.KeepGamesResponse(ended=[ending for ending in endings if ending])

    async def _take_up(self, event_id: str, wanted: pb.GameToKeep) -> LobbyRecord.Ended | None:
        """A damaged game must not stop the others' clocks, and the director can still end it."""
        decide = partial(
            decisions.bring_up_to_date, wanted=wanted, secret=secrets.token_hex(SECRET_BYTES), now_ms=now_ms()
        )
        games, name = self._ports.games, journal_of(wanted.id)
        try:
            if not wanted.HasField("pairing") and not (await games.load(event_id, name)).version:
                if wanted.HasField("ruling"):
                    return decisions.ending_by_ruling(wanted, now_ms())
                raise Unavailable("pairing_needed", "A game has no journal. Send the pairings.")
            state = await games.commit(event_id, name, lambda state: Change(decide(state)))
        except DamagedJournal:
            return decisions.ending_by_ruling(wanted, now_ms()) if wanted.HasField("ruling") else None
        await self.lane(event_id, wanted.id).keep(wanted.id, state)
        return None if state.is_in_play else state.ending()
