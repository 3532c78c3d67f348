"""Nothing acknowledged is lost or counted twice, whatever is killed, paused or cut off."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from evenhand.client import connect
from evenhand.simulation.rehearsal import play_tables
from evenhand.simulation.script import Mishaps
from tests.support.events import club_event
from tests.support.faults import Witness, kill, totals, until_published
from tests.support.platforms import set_up_owner, start_distributed
from tests.support.public import watching
from tests.support.storm import Storm, behind_proxies
from tests.support.waiting import eventually

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]

# Two sessions have a deal for each of the storm's faults.
DEALS = 18
EVENT = {"players": 17, "seats": 6, "deals": DEALS, "mishaps": Mishaps(0.05, 0.03, 0.05, 0.3)}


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


async def finish_unheard(platform, cup, tables, restart_nats):
    """The last message is never delivered, or meets an empty server. The public site follows all the same."""
    confirmation = await play_all_but_the_last_command(tables)
    page = f"events/{cup.event_id}/sessions/{tables[0].play.session}/standings"
    async with watching(f"{platform.addresses.public_url}/api/v1/{page}/stream") as frames:
        kill(platform, [platform.servers["nats"]])
        if restart_nats:
            await platform.servers["nats"].start()
        await tables[-1].submit(confirmation)
        await eventually(
            lambda: any(data.get("standings", {}).get("through_deal") == DEALS for _, data in frames)
        )


async def test_a_stormy_event_ends_as_a_calm_one(tmp_path, owner):
    calm = await club_event(owner, **EVENT)
    await calm.play_event()
    expected = {session: await totals(calm, session) for session in (1, 2)}
    assert any(out_after for *_, out_after in expected[2].values()), "nobody meets the three-stack rule"

    async with AsyncExitStack() as running:
        platform, proxies, gateways = await behind_proxies(running, tmp_path)
        witness = Witness(gateways)
        storm = Storm(platform, list(proxies.values()), witness)
        cup = await club_event(await set_up_owner(gateways[0]), **EVENT)
        for session in (1, 2):
            tables = await storm.during(cup.open_session(session))
            for table in tables:
                witness.attend(table)
            for deal in range(1, DEALS):
                await storm.during_play(play_tables(tables, deal))
            await finish_unheard(platform, cup, tables, restart_nats=session == 2)
            if session == 1:
                await cup.close_session(session)
                await platform.servers["nats"].start()
            else:
                await storm.during(cup.close_session(session))

            for table in tables:
                await witness.check(table)
            assert await totals(cup, session) == expected[session]
            await until_published(platform, cup, session, expected[session])

    print({name: dict(proxy.counts) for name, proxy in proxies.items()})
    assert not storm.to_come
    lost = {name.partition("-")[0] for name, proxy in proxies.items() if proxy.counts["lost connections"]}
    assert lost == {"redis", "nats", "gateway"}
    assert proxies["nats"].counts["duplicated messages"] and proxies["nats"].counts["reordered messages"]
    crashes = [log.name for log in tmp_path.glob("*.log") if "Traceback" in log.read_text()]
    assert not crashes


async def test_tables_play_on_with_scoring_display_directing_and_nats_down(tmp_path):
    async with start_distributed(tmp_path) as platform, connect(platform.addresses.staff_url) as visitor:
        cup = await club_event(await set_up_owner(visitor))
        tables = await cup.open_session(1)
        await play_tables(tables, last_deal=1)
        down = [platform.replicas[service][0].child for service in ("scoring", "display", "directing")]
        kill(platform, [*down, platform.servers["nats"]])
        await play_tables(tables)
        assert [(await table.look()).released_through for table in tables] == [6, 6]
