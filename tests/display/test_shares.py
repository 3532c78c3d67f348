"""Two replicas of everything on Redis and NATS: each works only for its own cups. All by counts."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from evenhand.client import connect
from evenhand.launch.placement import read_metrics
from evenhand.simulation.rehearsal import play_tables
from tests.display.viewing import path_of, session_is, spectator
from tests.scoring.test_platform import Director
from tests.support.events import club_event
from tests.support.platforms import set_up_owner, start_distributed
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow

CUPS = 8
BUILT, CALLS = "evenhand_scoring_standings_built_total", "evenhand_rpc_calls_total"
HEARD = "evenhand_messages_consumed_total"


class Hall:
    """Display 1 has viewers for all cups but the last, and display 2 for the first alone."""

    async def open(self, path, running):
        self.platform = await running.enter_async_context(start_distributed(path, replicas=2))
        owner = await set_up_owner(
            await running.enter_async_context(connect(self.platform.addresses.staff_url))
        )
        self.cups = [await club_event(owner) for _ in range(CUPS)]
        self.tables = [await cup.open_session(1) for cup in self.cups]
        one, other = [
            await running.enter_async_context(spectator(replica.addresses.public_url))
            for replica in self.platform.replicas["display"]
        ]
        self.streams = [[await one.stream(path_of(cup, "/standings"))] for cup in self.cups[:-1]] + [[]]
        for public in (one, other):
            for view in ("/standings", "/seats/1/standings", "/seats/2/standings"):
                self.streams[0].append(await public.stream(path_of(self.cups[0], view)))
        return self

    async def release(self, cup, deal):
        await play_tables(self.tables[cup], last_deal=deal)
        shown = session_is(1, shown=deal)
        await eventually(lambda: all(each.document and shown(each.document) for each in self.streams[cup]))

    async def counts(self, service, name, **labels):
        """One for each replica."""
        found = [await read_metrics(replica, name) for replica in self.platform.replicas[service]]
        return [sum(one.value for one in own if labels.items() <= one.labels.items()) for own in found]

    async def total(self, service, name, **labels):
        return sum(await self.counts(service, name, **labels))


@pytest.fixture(scope="module")
async def hall(tmp_path_factory):
    async with AsyncExitStack() as running:
        yield await Hall().open(tmp_path_factory.mktemp("hall"), running)


async def test_a_release_is_built_once_and_not_at_all_without_readers(hall):
    before = await hall.total("scoring", BUILT)
    for cup in range(CUPS):
        await hall.release(cup, 1)
    await asyncio.gather(*(Director(cup).standings(1) for cup in hall.cups[:-1] for _ in range(4)))
    assert await hall.total("scoring", BUILT) - before == CUPS - 1


async def test_one_replica_of_each_service_works_on_a_release(hall):
    async def counts():
        return {
            "hands": await hall.counts("scoring", HEARD, subject="hand-completed"),
            "builds": await hall.counts("scoring", BUILT),
            "folds": await hall.counts("recording", "evenhand_records_folded_total"),
            "heard": await hall.counts("display", HEARD),
        }

    # Whatever the first deals set off has ended once a round of comparing has gone by.
    await comparisons(hall, 1)
    before = await counts()
    await hall.release(1, 2)
    await comparisons(hall, 1)
    after = await counts()
    busy = {name: [new > old for old, new in zip(before[name], after[name], strict=True)] for name in after}
    assert busy["hands"] == busy["builds"]
    assert (sum(busy["builds"]), sum(busy["folds"]), busy["heard"]) == (1, 1, [True, False])
    assert await hall.total("display", HEARD, subject="hand-completed") == 0


async def comparisons(hall, rounds):
    """Each display replica asks directing once a round."""
    wanted = await hall.total("directing", CALLS, rpc="GetPublicVersions") + 2 * rounds

    async def have_passed():
        return await hall.total("directing", CALLS, rpc="GetPublicVersions") >= wanted

    await eventually(have_passed)


async def test_quiet_cups_cost_only_shared_questions(hall):
    async def counts():
        fetches = [
            await hall.total("recording", CALLS, rpc="GetResults"),
            await hall.total("recording", CALLS, rpc="ListOpenSessions"),
            await hall.total("recording", "evenhand_records_folded_total"),
            await hall.total("directing", CALLS, rpc="GetPublicEvent"),
            await hall.total("scoring", CALLS),
        ]
        return fetches, await hall.total("recording", CALLS, rpc="GetResultsVersions")

    # As their tables' screens would, this keeps the cups served by recording.
    await asyncio.gather(*(tables[0].look() for tables in hall.tables))
    fetches, questions = await counts()
    rounds_began = await hall.total("directing", CALLS, rpc="GetPublicVersions")
    await comparisons(hall, 2)
    later_fetches, later_questions = await counts()
    asked_of_directing = await hall.total("directing", CALLS, rpc="GetPublicVersions") - rounds_began
    assert later_fetches == fetches
    # Each goes with at most one to each replica of recording, and a round may have been under way.
    assert 0 < later_questions - questions <= 2 * asked_of_directing + 1


async def test_with_the_bus_dead_every_cups_last_release_arrives(hall):
    hall.platform.servers["nats"].kill()
    await asyncio.gather(*(hall.release(cup, 3) for cup in range(CUPS)))
