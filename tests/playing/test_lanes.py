"""O3: what a lane does to its games' clocks. The time is the test's own, and the store can be stalled."""

import asyncio
from contextlib import suppress
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest

from evenhand_playing.games import allowance, lane
from evenhand_playing.games.attendance import Attendance
from evenhand_playing.games.decisions import LONGEST_OUTAGE_MS, RECONNECT_MS
from evenhand_playing.games.handlers import GameHandlers
from evenhand_playing.games.ids import journal_of, new_game_id
from evenhand_playing.games.lanes import Lanes
from evenhand_playing.games.records import recheck
from evenhand_playing.games.state import GameState
from evenhand_playing.tasks import Tasks
from evenhand_proto.v1 import contest_settings_pb2
from evenhand_proto.v1 import games_pb2 as pb
from evenhand_proto.v1.game_views_pb2 import GamePlayer, Pairing
from evenhand_proto.v1.playing_peers_pb2 import GameToKeep, KeepGamesRequest
from evenhand_proto.v1.playing_records_pb2 import GameRecord
from evenhand_rules.online.settings import OnlineSettings, Terms
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import NotFound, RateLimited, Unavailable
from evenhand_runtime.ledger import Ledger
from evenhand_runtime.live import Follower
from evenhand_runtime.store import INDEX_SHARD
from evenhand_runtime.store.sqlite import SqliteStore
from evenhand_wire.by_name import to_wire
from tests.support.waiting import eventually

MEET, START_MS, MAIN_MS = "meet", 1_800_000_000_000, 20_000
BLACK, WHITE = (Caller(roles=("player",), player_id=name) for name in ("black", "white"))


class Server:
    """One game of Gomoku, on a replica that can be replaced."""

    def __init__(self, store):
        self.store, self.now_ms, self.game_id = store, START_MS, new_game_id(START_MS)
        self.tasks = Tasks()

    async def restart(self, down_ms=0):
        await self.tasks.close()
        self.now_ms += down_ms
        self.tasks, self.games = Tasks(), Ledger(self.store, GameRecord, GameState)
        self.ports = lane.LanePorts(self.store, self.games, AsyncMock(), Attendance(), self.tasks.spawn)
        self.lanes = Lanes(self.ports)
        self.handlers = GameHandlers(self.ports, self.lanes, SimpleNamespace(guard=lambda *_: None))

    async def begin(self, main_ms=MAIN_MS):
        settings = to_wire(contest_settings_pb2.OnlineSettings, OnlineSettings(Terms(main_ms // 1000)))
        players = [GamePlayer(player_id=one.player_id) for one in (BLACK, WHITE)]
        pairing = Pairing(room="gomoku", players=players, paired_at_ms=self.now_ms, settings=settings)
        await self.list_games(pairing=pairing)
        await self.move(BLACK, "hh", 0)
        await self.move(WHITE, "aa", 1)

    async def list_games(self, **fields):
        games = [GameToKeep(id=self.game_id, **fields)]
        request = KeepGamesRequest(event_id=MEET, game_id=self.game_id, games=games, is_whole_lane=True)
        await self.lanes.keep(request)

    async def move(self, caller, text, after):
        request = pb.ActInGameRequest(event_id=MEET, game_id=self.game_id, id=text, text=text, after=after)
        request.kind = pb.GAME_ACTION_KIND_MOVE
        await self.handlers.act_in_game(request, caller)

    async def follow(self, caller, last_heard_ms=None):
        follower = Follower(1, pb.GetGameResponse, "", lambda _: None)
        follower.last_heard_ms = last_heard_ms or follower.last_heard_ms
        request = pb.GetGameRequest(event_id=MEET, game_id=self.game_id)
        await self.handlers.follow_game(request, caller, follower)
        return follower

    async def run(self, ms):
        """In steps that are no gap, with the lobby calling."""
        for _ in range(ms // 2_000):
            self.now_ms += 2_000
            await self.list_games()
            await self.lanes.lane(MEET, self.game_id)._beat()

    async def view(self):
        request = pb.GetGameRequest(event_id=MEET, game_id=self.game_id)
        return (await self.handlers.get_game(request, BLACK)).view

    async def left_ms(self):
        return (await self.view()).deadline_ms - self.now_ms

    def timer_fires(self):
        return self.lanes.lane(MEET, self.game_id)._take_step(self.game_id)

    async def public(self, delay_minutes):
        request = pb.GetPublicGameRequest(event_id=MEET, game_id=self.game_id, delay_minutes=delay_minutes)
        return (await self.handlers.get_public_game(request, Caller())).replay.view


@pytest.fixture
async def server(tmp_path, monkeypatch):
    made = Server(SqliteStore(tmp_path / "store", "playing"))
    monkeypatch.setattr("evenhand_runtime.clock.time", SimpleNamespace(time_ns=lambda: made.now_ms * 10**6))
    monkeypatch.setattr(lane, "BEAT_SECONDS", 600)
    await made.store.open()
    await made.restart()
    yield made
    recheck(await made.games.records(MEET, journal_of(made.game_id)))
    await made.tasks.close()
    await made.handlers.close()
    await made.store.close()


async def test_the_timer_ends_a_game_that_nobody_is_connected_to_and_tells_the_lobby(server):
    await server.begin(main_ms=1_000)
    await server.run(2_000)
    told = await eventually(lambda: server.ports.peers.wake_lobby.await_args)
    assert (told.args[0].ended.outcome.reason, told.args[0].ended.outcome.winners) == ("time", [2])


@pytest.mark.parametrize("outage", ["stood still", "killed"])
async def test_an_outage_costs_nothing_and_the_time_before_it_stays_spent(server, outage):
    await server.begin()
    await server.run(6_000)
    if outage == "killed":
        await server.restart(down_ms=60_000)
    else:
        server.now_ms += 60_000
        await server.timer_fires()
    assert await server.left_ms() == MAIN_MS - 6_000 + RECONNECT_MS


@pytest.mark.parametrize(
    ("down_ms", "reason"), [(LONGEST_OUTAGE_MS, ""), (LONGEST_OUTAGE_MS + 1, "server_down")]
)
async def test_only_a_long_outage_abandons_a_game(server, down_ms, reason):
    await server.begin()
    await server.run(4_000)
    await server.restart(down_ms)
    outcome = (await server.view()).outcome
    assert (outcome.reason, outcome.points) == (reason, [])


async def test_a_game_that_comes_back_to_a_lane_is_owed_only_what_no_replica_ran(server):
    await server.begin(main_ms=1_800_000)
    await server.run(2_000)
    here = server.lanes.lane(MEET, server.game_id)
    here._drop(server.game_id)
    server.now_ms += 2 * LONGEST_OUTAGE_MS
    await server.store.put_view(INDEX_SHARD, here._key, server.now_ms, b"")
    assert await server.left_ms() == 1_800_000 - 2_000 - 2 * LONGEST_OUTAGE_MS + RECONNECT_MS


async def test_a_move_that_a_stalled_store_lost_does_not_lose_on_time(server, monkeypatch):
    await server.begin()
    await server.run(MAIN_MS)
    append, stalled, given_up = server.store.append, asyncio.Event(), asyncio.Event()

    async def stall(*_):
        monkeypatch.setattr(server.store, "append", append)
        stalled.set()
        await given_up.wait()
        raise Unavailable("store_unavailable", "The store did not answer.")

    monkeypatch.setattr(server.store, "append", stall)
    moving = asyncio.create_task(server.move(BLACK, "ih", 2))
    await stalled.wait()
    server.now_ms += 1_001
    timing_out = asyncio.create_task(server.timer_fires())
    await asyncio.sleep(0)
    server.now_ms += 4_000
    given_up.set()
    with suppress(Unavailable):
        await moving
    await timing_out
    await server.move(BLACK, "ih", 2)
    assert (await server.view()).moves == 3


async def test_a_lane_that_has_ended_keeps_no_clocks(server):
    """It would take its own silence for an outage, and no time would ever run out."""
    await server.begin()
    ended = server.lanes.lane(MEET, server.game_id)
    await asyncio.sleep(0)
    await server.tasks.close()
    with pytest.raises(Unavailable):
        await ended.keep(server.game_id, await server.games.load(MEET, journal_of(server.game_id)))
    assert server.game_id not in ended


@pytest.mark.parametrize("down_ms", [10_000, 120_000])
async def test_clocks_stand_while_the_gateway_is_down(server, down_ms):
    await server.begin()
    for follower in [await server.follow(BLACK), await server.follow(WHITE)]:
        follower.end()
    for _ in range(down_ms // 10_000):
        await server.run(10_000)
        await server.timer_fires()
    assert await server.left_ms() == MAIN_MS + RECONNECT_MS


@pytest.mark.parametrize("has_other_gateway", [False, True])
async def test_clocks_stand_while_the_only_gateway_is_frozen(server, has_other_gateway):
    await server.begin()
    await server.follow(BLACK, last_heard_ms=lambda: START_MS)
    if has_other_gateway:
        await server.follow(WHITE)
    await server.run(12_000)
    assert await server.left_ms() == (MAIN_MS - 12_000 if has_other_gateway else MAIN_MS + RECONNECT_MS)


async def test_a_player_gains_nothing_by_closing_their_own_pages(server):
    await server.begin()
    white, *tabs = [await server.follow(caller) for caller in (WHITE, BLACK, BLACK)]
    white.end()
    await server.run(4_000)
    for tab in tabs:
        tab.end()
    await server.run(10_000)
    assert await server.left_ms() == MAIN_MS - 14_000


async def test_the_public_sees_a_game_as_it_stood_the_delay_ago(server):
    await server.begin(main_ms=600_000)
    with pytest.raises(NotFound):
        await server.public(delay_minutes=1)
    await server.run(30_000)
    await server.move(BLACK, "ih", 2)
    await server.run(40_000)
    late, live = await server.public(delay_minutes=1), await server.public(delay_minutes=0)
    assert (late.moves, late.deadline_ms - server.now_ms, live.moves) == (2, 590_000, 3)


async def test_one_player_cannot_have_games_played_through_without_end(server, monkeypatch):
    monkeypatch.setattr(allowance, "MOVES_A_SECOND", 0.001)
    monkeypatch.setattr(allowance, "MOVES_AT_ONCE", 2)
    await server.begin()
    await server.restart(LONGEST_OUTAGE_MS + 1)
    request = pb.GetGameReplayRequest(event_id=MEET, game_id=server.game_id)
    for caller in (BLACK, WHITE):
        assert (await server.handlers.get_game_replay(request, caller)).replay.moves == ["hh", "aa"]
    with pytest.raises(RateLimited):
        await server.handlers.get_game_replay(request, BLACK)
