"""A run full of faults gives the same standings as a calm one. EVENHAND_FAULT_SEED tries another order."""

import asyncio
import itertools
import os
import signal
from contextlib import AsyncExitStack
from functools import partial
from random import Random

import pytest

from evenhand.client import connect
from evenhand.launch.data_folder import DataFolder
from evenhand.launch.servers import nats_server, redis_server
from evenhand.simulation.rehearsal import play_tables
from evenhand.simulation.script import Mishaps
from evenhand.simulation.together import together
from evenhand_runtime.store.redis_connection import TIMEOUT_SECONDS
from tests.support.events import club_event
from tests.support.faults import Witness, kill, totals, until_published
from tests.support.platforms import set_up_owner, start_distributed
from tests.support.proxies import NatsProxy, Proxy

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]

SEED = os.environ.get("EVENHAND_FAULT_SEED", "1")
# With their opening and closing, two sessions have as many steps as there are kills and pauses.
DEALS = 12
EVENT = {"players": 17, "seats": 6, "deals": DEALS, "mishaps": Mishaps(0.05, 0.03, 0.05, 0.3)}
LOSSY_SECONDS = 0.7


class Storm:
    """Each step of the event meets one killed or paused process, and one lossy connection."""

    def __init__(self, platform, proxies, rng):
        self._platform, self._rng = platform, rng
        children = [*platform.service_children, *platform.servers.values()]
        self.to_come = list(itertools.product((self._kill, self._pause), children))
        rng.shuffle(self.to_come)
        self._proxies = itertools.cycle(rng.sample(proxies, len(proxies)))

    async def during(self, step):
        fault, child = self.to_come.pop()
        print(fault.__name__.strip("_"), child.name)
        strike = self._strike(self._rng.uniform(0, 0.1), partial(fault, child))
        *_, outcome = await together([strike, self._lose_answers(next(self._proxies)), step])
        return outcome

    async def _strike(self, delay_seconds, fault):
        await asyncio.sleep(delay_seconds)
        await fault()

    async def _kill(self, child):
        kill(self._platform, [child])
        await child.start()

    async def _pause(self, child):
        # Redis is paused for so long that its clients give up on writes that it then makes after all.
        is_store = child is self._platform.servers["redis"]
        seconds = TIMEOUT_SECONDS + 1 if is_store else self._rng.uniform(0.3, 2.5)
        os.kill(child.pid, signal.SIGSTOP)
        try:
            await asyncio.sleep(seconds)
        finally:
            os.kill(child.pid, signal.SIGCONT)

    async def _lose_answers(self, proxy):
        with proxy.losing_answers(0.3):
            await asyncio.sleep(LOSSY_SECONDS)


async def behind_proxies(running, path):
    """Two replicas of each service, with a proxy before Redis, NATS and each gateway."""
    folder, servers, proxies = DataFolder(path), {}, {}

    async def proxied(name, url):
        proxy = (NatsProxy if name == "nats" else Proxy)(url, Random(f"{SEED} {name}"))
        proxies[name] = await running.enter_async_context(proxy.running())
        return proxy.url

    urls = {}
    for name, (server, url) in (
        ("redis", redis_server(folder.redis, "test")),
        ("nats", nats_server(folder.nats, "test")),
    ):
        running.push_async_callback(server.stop)
        await server.start()
        servers[name], urls[f"{name}_url"] = server, await proxied(name, url)
    platform = await running.enter_async_context(start_distributed(path, replicas=2, **urls))
    platform.servers = servers
    gateways = []
    for replica in platform.replicas["gateway"]:
        url = await proxied(replica.child.name, replica.addresses.staff_url)
        gateways.append(await running.enter_async_context(connect(url, patience_seconds=120)))
    return platform, proxies, gateways


async def test_a_stormy_event_ends_as_a_calm_one(tmp_path, owner):
    calm = await club_event(owner, **EVENT)
    await calm.play_event()
    expected = {session: await totals(calm, session) for session in (1, 2)}
    assert any(out_after for *_, out_after in expected[2].values()), "nobody meets the three-stack rule"

    async with AsyncExitStack() as running:
        platform, proxies, gateways = await behind_proxies(running, tmp_path)
        storm, witness = Storm(platform, list(proxies.values()), Random(SEED)), Witness(gateways)
        cup = await club_event(await set_up_owner(gateways[0]), **EVENT)
        for session in (1, 2):
            tables = await storm.during(cup.open_session(session))
            for table in tables:
                witness.attend(table)
            for deal in range(1, DEALS + 1):
                await storm.during(play_tables(tables, deal))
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
