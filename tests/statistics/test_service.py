"""Form sums in every kind of session, and how little work statistics do."""

import asyncio
from collections import Counter, defaultdict
from random import Random

import psutil
import pytest

from evenhand_proto.v1 import statistics_pb2 as pb
from evenhand_proto.v1.results_pb2 import ListReleasedHandsResponse
from evenhand_rules.cards import DECK
from evenhand_rules.scoring import Mark
from evenhand_rules.settings import Scoring
from evenhand_rules.statistics.luck import Showdown, pot_shares
from evenhand_runtime.caller import Caller
from evenhand_runtime.fair_threads import Customer, working_for
from evenhand_scoring.statistics.counting import TURN_SHOWDOWNS, ShareCounter
from evenhand_scoring.statistics.handlers import StatisticsHandlers
from evenhand_scoring.statistics.play_cache import PlayCache
from tests.scoring.feeds import Cup
from tests.scoring.test_club import seated, two_rounds
from tests.scoring.test_own_score import field_of
from tests.scoring.test_service import drawn


class Asker:
    """Calls the handlers, and is recording to them, with bare results only."""

    def __init__(self, cup, **options):
        self.cup, self.fetched = cup, []
        self.handlers = StatisticsHandlers(cup.cache, PlayCache(self, None, ShareCounter(), **options), None)

    async def list_released_hands(self, request):
        self.fetched.append((request.session, request.deal))
        return ListReleasedHandsResponse(version=self.cup.feeds[request.session].columns[request.deal - 1][0])

    async def sums(self, **fields):
        asking = pb.GetFormSumsRequest(event_id="cup", **fields)
        return (await self.handlers.get_form_sums(asking, Caller())).players

    async def everyone(self, session=1, **fields):
        asking = pb.GetPlayerStatisticsRequest(event_id="cup", session=session, **fields)
        answer = await self.handlers.get_player_statistics(asking, Caller())
        return {one.player_id: one for one in answer.players}


@pytest.mark.parametrize("kind", Scoring)
async def test_every_scoring_gives_n3s_sums_and_its_own_scorecards_margins(kind):
    lot, cup, (rules, places) = Random(1), Cup(), drawn(kind)
    feed, scores = cup.open(rules, places), defaultdict(list)
    for deal in range(1, 14):
        there = [one for one in places if (one.first_deal or 1) <= deal <= (one.last_deal or deal)]
        cells = {one.player_id: lot.choice([Mark.AVERAGE, 0, 100, -700, 20_000]) for one in there}
        feed.release(**cells)
        for one in there:
            own = cells[one.player_id]
            others = [cells[other.player_id] for other in there if other.seat == one.seat and other != one]
            others = [cell for cell in others if cell is not Mark.AVERAGE]
            score = own - sum(others) / len(others) if others and own is not Mark.AVERAGE else 0
            scores[one.player_id].append(score / rules.blinds(deal).big)
    asker = Asker(cup)
    sums = await asker.sums()
    assert set(sums) == set(scores) and not asker.fetched
    for player_id, own in sums.items():
        powers = [sum(score**power for score in scores[player_id]) for power in range(5)]
        assert [own.deals, own.scores, own.squares, own.cubes, own.fourth_powers] == pytest.approx(powers)
    everyone = await asker.everyone()
    for card in (await cup.ask("get_scorecards")).scorecards:
        own, margins = everyone[card.standing.player_id], [line.margin for line in card.lines]
        assert own.margin.margin == pytest.approx(sum(margins), abs=0.501)
        largest = sorted((abs(line.margin) for line in card.lines if not line.is_average), reverse=True)
        assert [abs(key.margin) for key in own.key_deals] == [size for size in largest[:3] if size]


async def test_a_night_adds_its_rounds_up_and_rates_no_house_player():
    cup, _ = two_rounds()
    asker = Asker(cup)
    assert {key: own.deals for key, own in (await asker.sums()).items()} == {
        "a": 5,
        "b": 2,
        "c": 5,
        "late": 3,
    }
    assert set(await asker.sums(through_session=1)) == {"a", "b", "c"}
    everyone = await asker.everyone(2)
    margins = [(key, own.margin.margin) for key, own in everyone.items()]
    assert margins == [("late", 900), ("c", 400), ("a", -400), ("b", -500)]
    assert [(key.session, key.deal) for key in everyone["a"].key_deals] == [(2, 1), (1, 1), (1, 2)]
    assert await asker.everyone(2, player_id="house") == {}
    assert list(await asker.everyone(2, first_table=2)) == ["late"]


async def test_only_what_changed_is_read_again_and_a_crowd_reads_it_once():
    cup, feed = field_of(30)
    asker = Asker(cup)
    feed.release()
    await asyncio.gather(*(asker.everyone() for _ in range(5)))
    feed.correct(1, **{"1-1": 3_031})
    feed.release()
    feed.adjust("1-1", 500)
    own = (await asker.everyone())["1-1"]
    assert Counter(asker.fetched) == {(1, 1): 2, (1, 2): 1, (1, 3): 1}
    assert (own.margin.margin, len(own.key_deals[0].others), own.key_deals[0].others_count) == (2_915, 8, 29)
    feed.fingerprint = 0xFFFF  # As after a restore, when the same versions may be other hands.
    await asker.everyone()
    assert len(asker.fetched) == 7


async def test_over_capacity_the_session_used_least_lately_is_forgotten():
    cup, feed = field_of(3)
    cup.open(feed.rules, seated("a", "b", "c", "d")).release()
    asker = Asker(cup, capacity_hands=8)
    for session in (1, 1, 2, 2, 1):
        await asker.everyone(session)
    assert asker.fetched == [(1, 1), (2, 1), (1, 1)]


def showdowns(count, seed):
    dealt = (Random(f"{seed}/{number}").sample(DECK, 8) for number in range(count))
    return [Showdown(((1, (*one[:2],)), (2, (*one[2:4],))), (*one[4:],), ((1, 2),)) for one in dealt]


async def test_counting_is_in_a_low_priority_process_and_federations_take_turns():
    counter, order, before = ShareCounter(), [], set(psutil.Process().children())

    async def count(federation, wanted):
        working_for.set(Customer("scoring", federation, "event"))
        assert await counter.shares(wanted) == {one: pot_shares(one) for one in wanted}
        order.append(federation)

    try:
        busy = [count("busy", showdowns(TURN_SHOWDOWNS, seed)) for seed in range(4)]
        await asyncio.gather(*busy, count("calm", showdowns(1, "calm")))
        (worker,) = set(psutil.Process().children()) - before
        assert order.index("calm") < 4 and worker.nice() >= 10
    finally:
        await counter.close()
    # What has been counted needs no worker.
    await asyncio.create_task(count("calm", showdowns(1, "calm")))
