"""Faults for a distributed platform, in a seeded order. EVENHAND_FAULT_SEED tries another."""

import asyncio
import itertools
import os
import signal
from functools import partial
from random import Random

from evenhand.client import connect
from evenhand.launch.data_folder import DataFolder
from evenhand.launch.servers import nats_server, redis_server
from evenhand.simulation.together import together
from evenhand_runtime.store.redis_connection import TIMEOUT_SECONDS
from tests.support.faults import kill
from tests.support.platforms import start_distributed
from tests.support.proxies import NatsProxy, Proxy

SEED = os.environ.get("EVENHAND_FAULT_SEED", "1")
LOSSY_SECONDS = 0.7
BUSIEST = ("recording", "dealing")


class Storm:
    """Each step of an event meets a killed or paused process, and a lossy connection."""

    def __init__(self, platform, proxies, witness):
        self._platform, self._witness, self._rng = platform, witness, Random(SEED)
        children = [*platform.service_children, *platform.servers.values()]
        faults = [partial(fault, child) for fault in (self._kill, self._pause) for child in children]
        both = [[replica.child for replica in platform.replicas[service]] for service in BUSIEST]
        self.to_come = [*faults, *(partial(self._kill, *replicas) for replicas in both)]
        self._rng.shuffle(self.to_come)
        self._others = itertools.cycle(self._rng.sample(faults, len(faults)))
        self._proxies = itertools.cycle(self._rng.sample(proxies, len(proxies)))

    async def during_play(self, play):
        """The next of `to_come` strikes when some of the deal's commands have been acknowledged."""
        if not self.to_come:
            return await play
        playing, mid_deal = asyncio.ensure_future(play), self._witness.count + self._rng.randint(3, 20)
        while self._witness.count < mid_deal and not playing.done():
            await asyncio.sleep(0.001)
        return await self._strike(self.to_come.pop(), 0, playing)

    async def during(self, step):
        return await self._strike(next(self._others), self._rng.uniform(0, 0.1), step)

    async def _strike(self, fault, delay_seconds, step):
        async def after_the_delay():
            await asyncio.sleep(delay_seconds)
            print(fault.func.__name__.strip("_"), *(child.name for child in fault.args))
            await fault()

        async def outcome():
            return await step

        return (await together([after_the_delay(), self._lose_answers(next(self._proxies)), outcome()]))[-1]

    async def _kill(self, *children):
        kill(self._platform, children)
        await together(child.start() for child in children)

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
