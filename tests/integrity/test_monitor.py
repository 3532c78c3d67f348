"""The monitor by itself, on a real store and both kinds of witness."""

import uuid
from itertools import count
from unittest.mock import AsyncMock

import pytest

from evenhand_runtime import envelope
from evenhand_runtime.bus.jetstream import JetStreamBus
from evenhand_runtime.integrity.held_marks import SAVED_AT_ONCE
from evenhand_runtime.integrity.incidents import Incidents
from evenhand_runtime.integrity.monitor import StoreMonitor
from evenhand_runtime.integrity.nats_witness import NatsWitness
from evenhand_runtime.integrity.witness import FolderWitness
from evenhand_runtime.store import partition_of
from evenhand_runtime.store.sqlite import SqliteStore


class Replica:
    def __init__(self, path, service, witness, **options):
        self.witness = witness
        self.store = SqliteStore(path, service)
        self.monitor = StoreMonitor(service, self.store, witness, report=None, **options)

    async def add(self, shard, *payloads, journal="play"):
        stored = await self.store.read(shard, journal)
        header = b"".join(stored[-1:])[: envelope.HEADER_BYTES]
        assert await self.store.append(shard, journal, len(stored), envelope.wrap(payloads, header))

    async def losses(self):
        await self.monitor.save()
        await self.monitor.inspect()
        return [one.event_id for one in await Incidents(self.store).all()]


@pytest.fixture(params=["folder", "nats"])
async def start(request, tmp_path, nats_url):
    """Starts another replica of one service."""
    service, bus, replicas = uuid.uuid4().hex, JetStreamBus(nats_url), []
    (tmp_path / "witness").mkdir()

    async def start(**options):
        witness = NatsWitness(bus) if request.param == "nats" else FolderWitness(tmp_path / "witness")
        replicas.append(Replica(tmp_path / "store", service, witness, **options))
        await replicas[-1].store.open()
        await replicas[-1].monitor.inspect()
        return replicas[-1]

    yield start
    for replica in replicas:
        await replica.store.close()
    await bus.close()


async def lose_last_record(replica, shard, journal="play"):
    last = (await replica.store.journals(shard))[journal]
    query = "DELETE FROM records WHERE shard = ? AND journal = ? AND version = ?"
    await replica.store._write(lambda db: db.execute(query, (shard, journal, last)))


async def test_a_journal_that_went_back_and_grew_again_is_a_loss(start):
    replica = await start()
    for shard in ("spring", "autumn"):
        await replica.add(shard, b"a", b"b")
    await lose_last_record(replica, "spring")
    await replica.add("spring", b"c", b"d")
    assert await replica.losses() == ["spring"]


async def test_a_new_replica_finds_the_loss_of_what_a_dead_one_wrote_and_it_is_noted_once(start):
    dead = await start()
    await dead.add("spring", b"a", b"b")
    await dead.monitor.save()
    await lose_last_record(dead, "spring")
    incidents = Incidents((await start()).store)
    (noted,) = await incidents.all()
    await dead.monitor.inspect()
    await start()
    assert await incidents.all() == [noted]


async def test_another_replicas_deletion_is_no_loss_even_if_the_event_comes_back_shorter(start):
    first, second = await start(), await start()
    await first.add("spring", b"a", b"b")
    await second.store.delete_shard("spring")
    await second.add("spring", b"c")
    assert await first.losses() == await second.losses() == await (await start()).losses() == []


async def test_journals_from_before_there_were_marks_get_them_but_hold_up_no_fresh_one(start):
    old = await start()
    old.store.observer = None
    for number in range(SAVED_AT_ONCE):
        await old.add(f"cup-{number}", b"a")
    upgraded = await start()
    await upgraded.monitor.tend()
    await upgraded.add("spring", b"a")
    await upgraded.monitor.save()
    for shard in ("cup-0", "spring"):
        await lose_last_record(upgraded, shard)
    assert await (await start()).losses() == ["cup-0", "spring"]


async def test_a_command_costs_no_further_call_to_the_store_and_no_sync(start, monkeypatch):
    replica, calls = await start(), []
    monkeypatch.setattr("os.fsync", calls.append)
    monkeypatch.setattr(replica.store, "_select", lambda *query: calls.append(query))
    write = replica.store._write
    monkeypatch.setattr(replica.store, "_write", lambda work: calls.append("write") or write(work))
    for version in range(3):
        assert await replica.store.append("spring", "play", version, envelope.wrap([b"a"]))
    assert calls == ["write"] * 3


async def test_a_new_replica_goes_through_all_events_only_for_a_cause(start):
    async def reviewed_by_a_new_replica(**options):
        review = AsyncMock()
        await (await start(review=review, review_event=review, **options)).monitor.tend()
        return ["".join(call.args) for call in review.await_args_list]

    first = await start()
    await first.add("spring", b"a", b"b")
    await first.monitor.save_before_stopping()
    assert await reviewed_by_a_new_replica() == [""]
    assert await reviewed_by_a_new_replica() == []
    assert await reviewed_by_a_new_replica(served=["spring"]) == ["spring"]
    assert await reviewed_by_a_new_replica(setting=b"another key") == [""]
    await lose_last_record(first, "spring")
    assert await reviewed_by_a_new_replica(setting=b"another key") == [""]


async def test_the_loss_of_an_old_write_is_found_when_its_event_is_served(start):
    later = next(f"cup-{n}" for n in count() if partition_of(f"cup-{n}") == partition_of("spring"))
    dead, served = await start(), []
    await dead.monitor.tend()
    running = await start(served=served)
    for shard in ("spring", later):
        await dead.add(shard, b"a", b"b")
    await dead.monitor.save_before_stopping()
    await lose_last_record(dead, "spring")
    await running.monitor.tend()
    assert await running.losses() == []
    served.append("spring")
    await running.monitor.tend()
    assert await running.losses() == ["spring"]


async def test_a_meets_games_share_one_mark_by_which_a_new_replica_finds_a_loss(start):
    dead = await start()
    for journal in ("lobby", "game-a-longer-name", *(f"game-{number}" for number in range(30))):
        await dead.add("meet", b"a", b"b", journal=journal)
    await dead.monitor.save_before_stopping()
    sound = await start(served=["meet"])
    await sound.monitor.tend()
    assert await sound.losses() == []
    assert len(await sound.witness.keys(f"mark.{sound.store.service}.")) == 2
    await lose_last_record(dead, "meet", "game-29")
    assert await (await start()).losses() == ["meet"]


async def test_a_game_that_went_back_is_a_loss_though_others_were_written_since(start):
    replica = await start()
    await replica.add("meet", b"a", b"b", journal="game-1")
    await replica.add("meet", b"a", journal="game-2")
    assert await replica.losses() == []
    await lose_last_record(replica, "meet", "game-1")
    for journal in ("game-2", "game-1", "game-2"):
        await replica.add("meet", b"c", journal=journal)
    assert await replica.losses() == ["meet"]
