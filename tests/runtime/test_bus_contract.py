"""What every adapter of the bus promises, and the outbox that feeds it."""

import asyncio
import shutil
import uuid
from contextlib import suppress
from unittest.mock import AsyncMock

import pytest
from nats.js.api import ConsumerConfig

from evenhand.launch.servers import nats_server
from evenhand_proto.v1.common_pb2 import Notice
from evenhand_runtime.bus import EVERY, jetstream
from evenhand_runtime.bus.jetstream import JetStreamBus
from evenhand_runtime.bus.local import LocalBus
from evenhand_runtime.errors import Unavailable
from evenhand_runtime.host import cancel_all
from evenhand_runtime.logs import begin_request, request_id
from evenhand_runtime.outbox import Outbox, outgoing
from evenhand_runtime.store.sqlite import SqliteStore
from tests.support.waiting import eventually


@pytest.fixture(params=["local", "jetstream"])
async def bus(request, nats_url):
    adapter = LocalBus() if request.param == "local" else JetStreamBus(nats_url)
    yield adapter
    await adapter.close()


@pytest.fixture
def subject():
    return uuid.uuid4().hex


@pytest.fixture
async def subscribe():
    """Runs `bus.consume` or `bus.listen`, and gives the list that collects what it hears."""
    tasks = []

    async def start(subscription, *arguments, on_message=None, **options):
        heard = []

        async def handler(payload):
            heard.append(payload)
            if on_message:
                await on_message(payload)

        tasks.append(asyncio.create_task(subscription(*arguments, handler, **options)))
        await asyncio.sleep(0)
        return heard

    yield start
    await cancel_all(tasks)


async def test_each_group_gets_each_message_once(bus, subject, subscribe):
    first, second = [await subscribe(bus.consume, subject, "scoring") for _ in range(2)]
    display = await subscribe(bus.consume, subject, "display")
    payloads = [b"%02d" % number for number in range(20)]
    for payload in payloads:
        await bus.publish(subject, payload, f"cup-{payload[-1]}")
    await eventually(lambda: sorted(first + second) == payloads == sorted(display))


async def test_every_listener_hears_a_broadcast(bus, subject, subscribe):
    listeners = [await subscribe(bus.listen, kind, event_id="cup") for kind in (subject, subject, EVERY)]

    async def all_heard():
        await bus.publish(subject, b"news", "cup")
        return all(b"news" in heard for heard in listeners)

    await eventually(all_heard)


async def test_a_message_needs_no_event(bus, subject, subscribe):
    takers = [await subscribe(bus.listen, name) for name in (subject, "*")]
    takers.append(await subscribe(bus.consume, subject, "scoring"))

    async def all_heard():
        await bus.publish(subject, b"news")
        return all(b"news" in heard for heard in takers)

    await eventually(all_heard)


async def test_a_listener_hears_only_its_own_event(bus, subject, subscribe):
    ours, everyone = [await subscribe(bus.listen, subject, event_id=one) for one in ("ours", EVERY)]

    async def both_heard():
        await bus.publish(subject, b"theirs", "theirs")
        await bus.publish(subject, b"ours", "ours")
        return b"ours" in ours and b"theirs" in everyone

    await eventually(both_heard)
    assert set(ours) == {b"ours"}


async def test_an_old_release_s_consumer_stays_while_it_is_read_and_then_goes(
    nats_url, subject, subscribe, monkeypatch
):
    monkeypatch.setattr(jetstream, "OLD_CONSUMERS", (old := f"scoring-{subject}",))
    monkeypatch.setattr(jetstream, "OLD_CONSUMER_IDLE_SECONDS", 1)
    bus = JetStreamBus(nats_url)
    await bus.publish(subject, b"new", "cup")
    server = await bus.connected()
    config = ConsumerConfig(ack_wait=10, max_deliver=5)
    old_replica = await server.pull_subscribe(f"evenhand.{subject}", old, jetstream.STREAM, config)
    fetching = asyncio.create_task(old_replica.fetch(1, timeout=20))
    heard = await subscribe(bus.consume, subject, "scoring")
    await eventually(lambda: heard == [b"new"])
    await asyncio.sleep(2)
    await server.publish(f"evenhand.{subject}", b"old")
    assert [message.data for message in await fetching] == [b"old"]
    await old_replica.unsubscribe()

    async def is_gone():
        return old not in [consumer.name for consumer in await server.consumers_info(jetstream.STREAM)]

    await eventually(is_gone)
    await bus.close()


async def test_a_failed_message_comes_again_under_its_request_id(bus, subject, subscribe):
    origins = []

    async def fail_once(_):
        origins.append(request_id.get())
        assert len(origins) > 1

    await subscribe(bus.consume, subject, "scoring", on_message=fail_once)
    begin_request("the-cause")
    await bus.publish(subject, b"hand", "cup")
    await eventually(lambda: origins == ["the-cause", "the-cause"])


async def test_a_stuck_message_does_not_hold_up_the_next(bus, subject, subscribe):
    heard = await subscribe(bus.consume, subject, "scoring", on_message=lambda _: asyncio.Future())
    await bus.publish(subject, b"stuck", "cup")
    await bus.publish(subject, b"next", "cup")
    await eventually(lambda: heard == [b"stuck", b"next"])


async def test_another_replica_sends_what_a_dead_one_left(bus, subject, subscribe, tmp_path):
    heard = await subscribe(bus.consume, subject, "scoring")
    store = SqliteStore(tmp_path / "store", "recording")
    await store.open()
    await store.append("cup", "session", 0, [b"a"], [outgoing("cup", subject, Notice(deal=4))])
    outbox = Outbox("recording", store, bus)
    for _ in range(3):
        await outbox.sweep()
    assert await store.unsent() == []
    await eventually(lambda: [Notice.FromString(payload).deal for payload in heard] == [4])
    await store.close()


async def test_the_outbox_is_not_reread_while_the_bus_is_down(bus, subject, subscribe, tmp_path, monkeypatch):
    heard = await subscribe(bus.consume, subject, "scoring")
    store = SqliteStore(tmp_path / "store", "recording")
    await store.open()
    outbox = Outbox("recording", store, bus)
    with monkeypatch.context() as down:
        down.setattr(bus, "publish", AsyncMock(side_effect=Unavailable("bus_unavailable", "Down.")))
        down.setattr(store, "unsent", AsyncMock(wraps=store.unsent))
        for deal in range(6):
            await store.append("cup", "session", deal, [b"a"], [outgoing("cup", subject, Notice(deal=deal))])
            with suppress(Unavailable):
                await outbox.sweep()
        assert store.unsent.await_count == 2
    for _ in range(3):
        await outbox.sweep()
    assert await store.unsent() == []
    await eventually(lambda: sorted(Notice.FromString(payload).deal for payload in heard) == [*range(6)])
    await store.close()


async def test_consuming_resumes_after_nats_is_killed_and_wiped(tmp_path, subject, subscribe):
    server, url = nats_server(tmp_path, "test")
    await server.start()
    bus = JetStreamBus(url)
    try:
        heard = await subscribe(bus.consume, subject, "scoring")
        await bus.publish(subject, b"before", "cup")
        await eventually(lambda: heard == [b"before"])
        server.kill()
        shutil.rmtree(tmp_path / "jetstream")
        with pytest.raises(Unavailable):
            await bus.publish(subject, b"meanwhile", "cup")
        await server.start()

        async def heard_again():
            with suppress(Unavailable):
                await bus.publish(subject, b"after", "cup")
            return b"after" in heard

        await eventually(heard_again)
    finally:
        await bus.close()
        await server.stop()
