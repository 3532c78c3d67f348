"""Three replicas of each service: none works for a cup that it does not serve, and no cup is left waiting."""

import asyncio
from collections import Counter
from random import Random

import pytest
from prometheus_client import REGISTRY

from evenhand.client import connect
from evenhand.simulation.entrants import individuals
from evenhand.simulation.rehearsal import Rehearsal, play_tables
from evenhand_proto.v1.common_pb2 import Notice
from evenhand_recording import cup_gauges
from evenhand_recording.journals import Journals
from evenhand_runtime import served, subjects
from evenhand_runtime.errors import Unavailable
from tests.recording.test_service import all_in, chained, send_batch
from tests.support.events import club_event, preset
from tests.support.platforms import set_up_owner
from tests.support.replicas import replicas_in_process
from tests.support.waiting import eventually

KEEPERS = ("directing", "dealing", "recording")


@pytest.fixture(scope="module")
async def replicas(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(served, "LINGER_SECONDS", 1.0)
        # Or the gauges' last look at a cup could fall anywhere in the 15 seconds after it lapsed.
        patch.setattr("evenhand_recording.service.GAUGE_SECONDS", 1.0)
        async with replicas_in_process(tmp_path_factory.mktemp("replicas"), 3) as running:
            yield running


@pytest.fixture(scope="module")
async def owner(replicas):
    async with connect(replicas.addresses.staff_url) as visitor:
        yield await set_up_owner(visitor)


def shards_read(host, monkeypatch):
    counts, read = Counter(), host.store.read

    async def counting(shard, *rest):
        counts[shard] += 1
        return await read(shard, *rest)

    monkeypatch.setattr(host.store, "read", counting)
    return counts


async def stored_play(replicas, event):
    return await Journals(replicas.hosts["recording"][0].store).load(event.event_id, 1)


async def left_alone(replicas, *events):
    hosts = [host for hosts in replicas.hosts.values() for host in hosts]
    await eventually(lambda: not any(event.event_id in host.served for host in hosts for event in events))


async def test_one_replica_reads_each_cup_and_none_once_it_is_idle(replicas, owner, monkeypatch):
    reads = {host: shards_read(host, monkeypatch) for name in KEEPERS for host in replicas.hosts[name]}
    events = [await club_event(owner, players=6, seats=3, deals=3) for _ in range(4)]
    for event in events:
        await play_tables(await event.open_session(1), last_deal=2)
    for event in events:
        for name in ("dealing", "recording"):
            assert sum(bool(reads[host][event.event_id]) for host in replicas.hosts[name]) == 1

    await left_alone(replicas, *events)
    await asyncio.sleep(3)  # For the last look at each.
    assert not any(host.notices.subscriptions for host in replicas.hosts["scoring"])
    newcomers = [replicas.make(name) for name in KEEPERS]
    for counts in reads.values():
        counts.clear()
    reads |= {host: shards_read(host, monkeypatch) for host in newcomers}
    for host in newcomers:
        await replicas.start(host)
    await asyncio.sleep(3)  # A round of every quick timer.
    assert {shard for counts in reads.values() for shard in counts}.isdisjoint(one.event_id for one in events)


async def test_a_listener_follows_one_event_until_it_is_stopped(replicas):
    host, heard = replicas.hosts["dealing"][0], []

    async def hear(notice):
        heard.append(notice.event_id)

    async def is_heard():
        for event_id in ("theirs", "ours"):
            await host.publish(subjects.EVENT_CHANGED, Notice(event_id=event_id))
        return heard

    stop = host.listen_to("ours", subjects.EVENT_CHANGED, hear)
    await eventually(is_heard)
    stop()
    assert set(heard) == {"ours"}
    await eventually(lambda: not host.notices.subscriptions)


async def test_cards_and_a_verdict_that_are_owed_come_after_everybody_has_left(replicas, owner, monkeypatch):
    settings = await preset(owner, "club")
    settings.ladder.seats, settings.ladder.deals, settings.three_stack_from_session = 3, 3, 1
    judged = await Rehearsal.create(owner, individuals(6, Random(1)), settings=settings)
    revealed = await club_event(owner, players=6, seats=3, deals=3)
    tables, (table, _) = await judged.open_session(1), await revealed.open_session(1)

    async def unreachable(*_):
        raise Unavailable("unreachable", "It is down.")

    with monkeypatch.context() as patch:
        for host in replicas.hosts["recording"]:
            patch.setattr(host.peers, "call", unreachable)
        await send_batch(table, all_in(await table.look(), offline=True))
        result = {"kind": "bare_result", "chips": [0, 0, 0]}
        for one in tables:
            await send_batch(one, chained(await one.look(), "open", result, "confirm", offline=True))
        await left_alone(replicas, revealed)
        play = await stored_play(replicas, judged)
        assert (play.released, play.decided) == (1, 0)
        assert (await stored_play(replicas, revealed)).awaiting_cards

    async def all_has_come():
        cards_owed = (await stored_play(replicas, revealed)).awaiting_cards
        return not cards_owed and (await stored_play(replicas, judged)).decided == 1

    await eventually(all_has_come)
    await left_alone(replicas, judged, revealed)


async def test_the_gauges_name_a_cup_while_it_is_served(replicas, owner):
    event = await club_event(owner, players=6, seats=3, deals=3)
    await event.open_session(1)
    labels = {"service": "recording", "event": event.event_id}
    (host,) = [host for host in replicas.hosts["recording"] if event.event_id in host.served]
    gauges = cup_gauges.CupGauges(Journals(host.store), host.served, lambda *_: None)

    async def in_play():
        await gauges.measure()
        return REGISTRY.get_sample_value("evenhand_cup_in_play", {"event_id": event.event_id})

    with host.served.holding(event.event_id):
        assert (await in_play(), REGISTRY.get_sample_value("evenhand_event_served", labels)) == (1, 1)
        assert REGISTRY.get_sample_value("evenhand_event_served", labels | {"service": "dealing"}) is None
    await left_alone(replicas, event)
    assert (await in_play(), REGISTRY.get_sample_value("evenhand_event_served", labels)) == (None, None)

    with host.served.holding(event.event_id):
        assert await in_play() == 1
    await play_tables(await event.tables(1))
    await event.close_session(1)
    await left_alone(replicas, event)
    assert [await in_play(), await in_play()] == [0, 0]
