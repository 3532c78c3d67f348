"""Killing playing in mid-game loses no move, costs nobody time, and counts each game once."""

import asyncio
import os
import signal

import pytest

from evenhand.client import connect
from evenhand.simulation.together import together
from evenhand_proto.v1.games_pb2 import GetGameRequest
from evenhand_runtime.clock import now_ms
from tests.support.faults import kill
from tests.support.online import FIVE_FOR_BLACK, online_meet, paired, play
from tests.support.platforms import set_up_owner, start_distributed

pytestmark = [pytest.mark.slow, pytest.mark.timeout(400)]

GAMES, DOWN_SECONDS, FROZEN_SECONDS = 6, 3, 5


async def freeze(children):
    for child in children:
        os.kill(child.pid, signal.SIGSTOP)
    try:
        await asyncio.sleep(FROZEN_SECONDS)
    finally:
        for child in children:
            os.kill(child.pid, signal.SIGCONT)


async def test_games_go_on_through_kills(tmp_path):
    async with (
        start_distributed(tmp_path, replicas=2) as platform,
        connect(platform.addresses.staff_url, patience_seconds=120) as visitor,
    ):
        meet = await online_meet(await set_up_owner(visitor), ["gomoku"], players=2 * GAMES)
        players = await meet.players(visitor)
        games = [await paired(players[first : first + 2], "gomoku") for first in range(0, 2 * GAMES, 2)]
        playing, recording = (
            [one.child for one in platform.replicas[name]] for name in ("playing", "recording")
        )

        async def play_all(moves):
            await together(play(seats, moves) for seats in games)

        await play_all(FIVE_FOR_BLACK[:2])
        before = await together(black.seen() for black, _ in games)
        kill(platform, playing)
        killed_at_ms = now_ms()
        await asyncio.sleep(DOWN_SECONDS)
        restarted_at_ms = now_ms()
        await together(child.start() for child in playing)
        for (black, _), was in zip(games, before, strict=True):
            seen = await black.seen()
            assert seen.view.position == was.view.position
            assert seen.view.deadline_ms - was.view.deadline_ms >= restarted_at_ms - killed_at_ms

        # A frozen gateway closes no stream.
        black = games[0][0]
        answers = black.phone.director.follow(GetGameRequest(event_id=meet.event_id, game_id=black.game_id))
        was = await anext(answers)
        await freeze([one.child for one in platform.replicas["gateway"]])
        assert (await black.view()).deadline_ms - was.view.deadline_ms >= FROZEN_SECONDS * 1000
        await answers.aclose()

        # Each replica in turn, with moves under way. Either may have the lobby, and each has some games.
        for victim, moves in zip(playing, (FIVE_FOR_BLACK[2:5], FIVE_FOR_BLACK[5:8]), strict=True):
            moving = asyncio.create_task(play_all(moves))
            await asyncio.sleep(0.02)
            victim.kill()
            await asyncio.gather(moving, victim.start())

        # The games end while their ladder is away, and whoever owed it them is killed.
        kill(platform, recording)
        await play_all(FIVE_FOR_BLACK[8:])
        kill(platform, playing)
        await together(child.start() for child in (*playing, *recording))
        for black, _ in games:
            await black.counted()
            assert tuple((await black("GetGameReplay", game_id=black.game_id)).replay.moves) == FIVE_FOR_BLACK
        expected = {seats[seat].name: (points, 1) for seats in games for seat, points in enumerate((2, 0))}
        assert await meet.ladder("gomoku") == expected
    assert not [log.name for log in tmp_path.glob("*.log") if "Traceback" in log.read_text()]
