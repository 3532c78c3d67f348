"""Nothing acknowledged is lost or counted twice, whatever is killed."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from evenhand.client import connect
from evenhand.simulation.rehearsal import play_tables
from evenhand.simulation.script import Mishaps
from evenhand_runtime.settings import SERVICES
from tests.support.events import club_event
from tests.support.faults import Witness, kill, totals, until_published
from tests.support.platforms import set_up_owner, start_distributed
from tests.support.public import watching
from tests.support.waiting import eventually

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]

DEALS = 18
EVENT = {"players": 23, "seats": 6, "deals": DEALS, "mishaps": Mishaps(0.05, 0, 0.05, 0.2)}


def victims(platform):
    """Each replica alone, both replicas of the busiest services, then the servers."""
    for service in SERVICES:
        yield from ([replica.child] for replica in platform.replicas[service])
    for service in ("recording", "dealing"):
        yield [replica.child for replica in platform.replicas[service]]
    yield from ([server] for server in platform.servers.values())


async def play_all_but_the_last_command(tables):
    *others, last = tables
    await asyncio.gather(play_tables(others), last.play_through(DEALS - 1))
    view = await last.look()
    while view.wait:
        view = await last.look(5)
    *chain, confirmation = last.commands_of(view)
    for command in chain:
        await last.submit(command)
    return confirmation


async def test_an_event_survives_every_process_being_killed(tmp_path, owner):
    calm = await club_event(owner, **EVENT)
    await calm.play_event()

    async with AsyncExitStack() as running:
        platform = await running.enter_async_context(start_distributed(tmp_path, replicas=2))
        urls = [replica.addresses.staff_url for replica in platform.replicas["gateway"]]
        witness = Witness(
            [await running.enter_async_context(connect(url, patience_seconds=120)) for url in urls]
        )
        cup = await club_event(await set_up_owner(witness.gateways[0]), **EVENT)
        nats = platform.servers["nats"]
        for session in (1, 2):
            tables = await cup.open_session(session)
            for table in tables:
                witness.attend(table)
            for deal, children in enumerate(victims(platform), 1):
                playing = asyncio.create_task(play_tables(tables, deal))
                mid_deal = witness.count + 5 + deal
                while witness.count < mid_deal and not playing.done():
                    await asyncio.sleep(0.001)
                kill(platform, children)
                await asyncio.gather(playing, *(child.start() for child in children))

            confirmation = await play_all_but_the_last_command(tables)
            page = f"events/{cup.event_id}/sessions/{session}/standings"
            async with watching(f"{platform.addresses.public_url}/api/v1/{page}/stream") as frames:
                kill(platform, [nats])
                # In session 1 the last message is never delivered; in session 2 it meets an empty server.
                if session == 2:
                    await nats.start()
                await tables[-1].submit(confirmation)
                await eventually(
                    lambda: any(data.get("standings", {}).get("through_deal") == DEALS for _, data in frames)
                )
            await cup.close_session(session)
            if session == 1:
                await nats.start()

            for table in tables:
                await witness.check(table)
            expected = await totals(calm, session)
            assert await totals(cup, session) == expected
            await until_published(platform, cup, session, expected)


async def test_tables_play_on_with_scoring_display_directing_and_nats_down(tmp_path):
    async with start_distributed(tmp_path) as platform, connect(platform.addresses.staff_url) as visitor:
        cup = await club_event(await set_up_owner(visitor))
        tables = await cup.open_session(1)
        await play_tables(tables, last_deal=1)
        down = [platform.replicas[service][0].child for service in ("scoring", "display", "directing")]
        kill(platform, [*down, platform.servers["nats"]])
        await play_tables(tables)
        assert [(await table.look()).released_through for table in tables] == [6, 6]
