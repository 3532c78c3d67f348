"""Limits hold for several replicas together."""

import asyncio
import time
from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager

import aiohttp

from evenhand.client import connect
from evenhand.launch.addresses import free_port
from evenhand.launch.lifetime import wire_of
from evenhand_display import service as display
from evenhand_runtime.bus.local import LocalBus
from evenhand_runtime.caller import Caller
from evenhand_runtime.host import Host
from evenhand_runtime.limits import RateLimiter
from evenhand_runtime.store.sqlite import SqliteStore
from tests.display.viewing import path_of, session_is, spectator
from tests.support.events import club_event
from tests.support.platforms import set_up_owner, start_embedded

RATE = 12


async def another(platform, service, running, store=None):
    first = platform.hosts[service]
    ports = {"staff_port": free_port(), "public_port": free_port()}
    host = Host(service, first.settings.model_copy(update=ports), store, LocalBus())
    host.peers.targets.update(first.peers.targets)
    running.push_async_callback(host.stop)
    await host.start(wire_of(service))
    return host


@asynccontextmanager
async def gateways(path, count, **settings):
    async with AsyncExitStack() as running:
        platform = await running.enter_async_context(start_embedded(path, **settings))
        hosts = [await another(platform, "gateway", running) for _ in range(count)]
        sessions = [aiohttp.ClientSession(f"http://127.0.0.1:{host.settings.staff_port}") for host in hosts]
        yield platform, [await running.enter_async_context(session) for session in sessions]


def asker(platform, event_id, role="director", federation_id="federation"):
    """Asks a gateway for something that is refused just after it has been counted. True if it was let in."""
    caller = Caller(
        "someone", roles=frozenset({role}), federation_id=federation_id, event_id=event_id, table=1
    )
    token, _ = platform.hosts["directing"].signer.sign(caller, 600)
    path = "?no=field" if role == "director" else "/tables/1?no=field"

    async def ask(gateway):
        headers = {"Authorization": f"Bearer {token}"}
        async with gateway.get(f"/api/v1/events/{event_id}{path}", headers=headers) as response:
            assert response.status in (400, 429), await response.text()
            return response.status == 400

    return ask


async def flood(ask, sessions, seconds):
    """How many seconds' worth of RATE were let in, beyond the time that it took."""
    began, admitted = time.monotonic(), 0
    while time.monotonic() < began + seconds:
        admitted += sum(await asyncio.gather(*(ask(gateway) for gateway in sessions for _ in range(2))))
        await asyncio.sleep(0.04)
    return admitted / RATE - (time.monotonic() - began)


async def test_an_event_gets_its_rate_once_and_its_flood_costs_other_events_nothing(tmp_path):
    async with gateways(tmp_path, 4, event_requests_per_second=RATE) as (platform, sessions):
        hall, steady = asker(platform, "hall"), []

        async def play_on_one_gateway():
            for _ in range(RATE * 7):
                steady.append(await hall(sessions[0]))
                await asyncio.sleep(1 / RATE)

        excess, _ = await asyncio.gather(
            flood(asker(platform, "flooded"), sessions, 7), play_on_one_gateway()
        )
    # Four gateways that each counted alone would be 25 over. A burst and a report's delay cost up to 2 each.
    assert 0 < excess < 12
    assert all(steady)


async def test_a_device_and_a_federation_are_held_at_one_gateway_to_what_they_take_at_another(tmp_path):
    settings = {"event_requests_per_second": RATE, "federation_requests_per_second": RATE}
    async with gateways(tmp_path, 2, **settings) as (platform, (flooded, calm)):
        device = asker(platform, "cup", "recorder", "small")
        cups = [asker(platform, f"cup-{number}", federation_id="large") for number in range(3)]

        async def until_refused(ask, a_second):
            """Within the rate, so that a gateway which counted alone would never refuse."""
            while await ask(calm):
                await asyncio.sleep(1.2 / a_second)

        floods = [asyncio.create_task(flood(ask, [flooded], 60)) for ask in (device, *cups[1:])]
        try:
            async with asyncio.timeout(50):
                await asyncio.gather(until_refused(device, RATE / 6), until_refused(cups[0], RATE))
            assert await asker(platform, "other", "recorder", "third")(calm)
        finally:
            for task in floods:
                task.cancel()
            await asyncio.gather(*floods, return_exceptions=True)


async def test_each_gateway_keeps_its_own_limit_while_directing_is_down(tmp_path):
    settings = {"event_requests_per_second": RATE, "services": ("directing", "gateway")}
    async with gateways(tmp_path, 1, **settings) as (platform, sessions):
        await platform.hosts["directing"].stop()
        assert 0 < await flood(asker(platform, "cup"), sessions, 2.5) <= 1


async def test_wrong_passwords_are_counted_once_however_many_replicas_there_are(tmp_path):
    async with AsyncExitStack() as running:
        platform = await running.enter_async_context(start_embedded(tmp_path))
        stores = [SqliteStore(platform.folder.database, "directing") for _ in range(3)]
        replicas = [await another(platform, "directing", running, store) for store in stores]
        targets = "ipv4:" + ",".join(f"127.0.0.1:{host.grpc.port}" for host in replicas)
        platform.hosts["gateway"].peers.targets["directing"] = targets
        hosts = [await another(platform, "gateway", running) for _ in range(2)]
        statuses = Counter()
        for host in hosts * 10:
            url = f"http://127.0.0.1:{host.settings.staff_port}/api/v1/sign-in"
            async with aiohttp.request(
                "POST", url, json={"username": "ann", "password": "wrong"}
            ) as response:
                statuses[response.status] += 1
    assert statuses == {401: 10, 429: 10}


async def test_displays_share_an_events_allowance_of_scorecards(tmp_path, monkeypatch):
    monkeypatch.setattr(display, "printing_limit", lambda: RateLimiter(per_second=0.01, burst=3))
    async with AsyncExitStack() as running:
        platform = await running.enter_async_context(start_embedded(tmp_path))
        visitor = await running.enter_async_context(connect(platform.addresses.staff_url))
        cup = await club_event(await set_up_owner(visitor), deals=3)
        await cup.play_event()
        statuses = []
        for _ in range(2):
            port = (await another(platform, "display", running)).settings.public_port
            public = await running.enter_async_context(spectator(f"http://127.0.0.1:{port}"))
            await public.until(path_of(cup), session_is(1, complete=True))
            for player in ("p1", "p2"):
                card = path_of(cup, f"/sessions/1/players/{player}/scorecard-en.pdf")
                statuses.append((await public.fetch(card))[0])
        await asyncio.sleep(2.5)
        status, _ = await public.fetch(path_of(cup, "/sessions/1/players/p3/scorecard-en.pdf"))
    assert (statuses, status) == ([200] * 4, 429)
