"""How often playing is asked, whatever spectators do. The clock is the test's own."""

import asyncio
from collections import Counter
from types import SimpleNamespace

import pytest

from evenhand_display import game_questions
from evenhand_display.game_questions import QUESTIONS_A_SECOND, GameLimits, GameQuestions
from evenhand_runtime import limits
from evenhand_runtime.errors import NotFound, RateLimited


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now)
    for module in (game_questions, limits):
        monkeypatch.setattr(module, "time", clock)
    return clock


class Qualifier:
    def __init__(self, federation_id="ours", rations=None):
        self.federation_id, self.questions = federation_id, GameQuestions(rations or GameLimits())
        self.asked, self.may_answer = Counter(), asyncio.Event()
        self.may_answer.set()

    async def read(self, game):
        async def ask(held):
            self.asked[game] += 1
            await self.may_answer.wait()
            if game == "made up":
                raise NotFound("game_not_public", "No such game.")
            return (held or 0) + 1

        return await self.questions.answer(self.federation_id, game, ask, lambda _: 1.0)


async def test_a_crowd_shares_one_question_a_second_which_names_the_last_answer(clock):
    qualifier = Qualifier()
    for second in (1, 2, 3):
        assert set(await asyncio.gather(*(qualifier.read("a") for _ in range(200)))) == {second}
        clock.now += 1
    assert qualifier.asked == {"a": 3}


async def test_a_slow_answer_is_waited_for_and_not_asked_for_again(clock):
    qualifier = Qualifier()
    qualifier.may_answer.clear()
    for _ in range(3):
        reading = asyncio.create_task(qualifier.read("a"))
        await asyncio.sleep(0)
        reading.cancel()
        clock.now += 1
    reading = asyncio.create_task(qualifier.read("a"))
    await asyncio.sleep(0)
    qualifier.may_answer.set()
    assert await reading == 1 and qualifier.asked == {"a": 1}


async def test_with_many_games_watched_each_still_gets_its_turn_within_the_bound(clock):
    qualifier, games, seconds = Qualifier(), range(4 * QUESTIONS_A_SECOND), 12
    for _ in range(seconds):
        qualifier.questions.forget_unwanted()
        for game in games:
            await qualifier.read(game)
        clock.now += 1
    assert qualifier.asked == dict.fromkeys(games, seconds // 4)


async def test_opening_games_is_rationed_for_each_federation_and_spares_those_being_watched(clock):
    rations = GameLimits()
    ours, theirs = Qualifier("ours", rations), Qualifier("theirs", rations)
    await ours.read("watched")
    clock.now += 1
    with pytest.raises(RateLimited):
        for game in range(1_000):
            await ours.read(game)
    assert len(ours.asked) == 1 + rations.first.burst
    assert (await ours.read("watched"), await theirs.read("any")) == (2, 1)


async def test_a_refusal_is_remembered_for_a_moment(clock):
    qualifier = Qualifier()
    for clock.now in (0, 0.1, 0.5, 1.0):
        with pytest.raises(NotFound):
            await qualifier.read("made up")
    assert qualifier.asked == {"made up": 2}
