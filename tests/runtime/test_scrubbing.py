"""Scrubbing when things get in its way. The contract suite has the plain case."""

import asyncio
import random
import re
import sqlite3
from contextlib import AsyncExitStack, closing, suppress
from urllib.parse import urlsplit

import pytest
from redis.asyncio import Redis

from evenhand.launch.addresses import LOOPBACK
from evenhand.launch.servers import redis_server
from evenhand_runtime.store import scrubbing
from evenhand_runtime.store.redis import RedisStore
from evenhand_runtime.store.redis_connection import RedisConnection
from evenhand_runtime.store.sqlite import SqliteStore
from tests.support.raw_files import files_holding
from tests.support.waiting import eventually

ADDRESS = b"erased@example.org"


@pytest.fixture
async def running():
    async with AsyncExitStack() as stack:
        yield stack


async def opened(running, store):
    await store.open()
    running.push_async_callback(store.close)
    return store


async def start_redis(running, folder, *settings):
    server, url = redis_server(folder, "test", "repl-diskless-sync-delay 0", *settings)
    running.push_async_callback(server.stop)
    await server.start()
    return url, await running.enter_async_context(Redis.from_url(url, protocol=2))


async def all_done(store):
    views = await store.list_views(scrubbing.SHARD)
    return scrubbing.DONE in views and views[scrubbing.DONE].version == views[scrubbing.ASKED].version


async def test_sqlite_keeps_no_copy_of_rows_that_moved_between_pages(running, tmp_path):
    """At this size `secure_delete` alone leaves some."""
    store = await opened(running, SqliteStore(tmp_path / "store", "directing"))
    lots = random.Random(1)
    numbers = lots.sample(range(20_000), 20_000)
    rows = [(f"k{n}", b"<%d@mail>" % n + b"x" * lots.randrange(60)) for n in numbers]
    gone = lots.sample(numbers, 10_000)

    def fill_and_thin(db):
        db.executemany("INSERT INTO views VALUES ('directing', 's', ?, 1, ?)", rows)
        query = "DELETE FROM views WHERE service = 'directing' AND shard = 's' AND key = ?"
        db.executemany(query, [(f"k{n}",) for n in gone])

    await store._write(fill_and_thin)
    await store.scrub()
    await eventually(lambda: all_done(store))
    content = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert set(map(int, re.findall(rb"<(\d+)@mail>", content))) == set(numbers) - set(gone)
    assert len(await store.list_views("s")) == 10_000


async def test_a_reader_holds_up_neither_caller_nor_play_and_a_restart_finishes_the_scrub(
    running, tmp_path, monkeypatch
):
    monkeypatch.setattr(scrubbing, "CALLER_WAITS_SECONDS", 0.2)
    monkeypatch.setattr(scrubbing, "TURN_SECONDS", 0.5)
    path = tmp_path / "store"
    recording = await opened(running, SqliteStore(path, "recording"))
    async with AsyncExitStack() as first_life:
        store = await opened(first_life, SqliteStore(path, "directing"))
        await store.put_view("contacts", "m1", 1, ADDRESS)
        backup = running.enter_context(closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)))
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM views").fetchall()
        await store.delete_view("contacts", "m1")
        await store.scrub()
        assert await recording.append("cup", "play", 0, [b"raise"])
    backup.rollback()
    assert files_holding(tmp_path, ADDRESS)
    store = await opened(running, SqliteStore(path, "directing"))
    await store.scrubber.resume()
    await eventually(lambda: not files_holding(tmp_path, ADDRESS))


async def test_a_deletion_that_is_cut_short_is_scrubbed_all_the_same(running, tmp_path, monkeypatch):
    store = await opened(running, SqliteStore(tmp_path / "store", "directing"))
    await store.put_view("contacts", "m1", 1, ADDRESS)
    with suppress(asyncio.CancelledError):
        async with store.scrubbing():
            await store.delete_view("contacts", "m1")
            raise asyncio.CancelledError
    assert files_holding(tmp_path, ADDRESS)
    monkeypatch.setattr(scrubbing, "DELETION_SECONDS", 0)
    await store.scrubber.resume()
    await eventually(lambda: not files_holding(tmp_path, ADDRESS))
    assert not await store.list_views(scrubbing.SHARD, scrubbing.DELETING)


async def test_replicas_share_one_rewrite_and_then_rest(running, tmp_path, monkeypatch):
    monkeypatch.setattr(scrubbing, "CALLER_WAITS_SECONDS", 0.05)
    monkeypatch.setattr(scrubbing, "REST_PER_SECOND_WORKED", 10**9)
    url, redis = await start_redis(running, tmp_path)
    replicas = [await opened(running, RedisStore(RedisConnection(url), "directing")) for _ in range(3)]
    await asyncio.gather(*(store.scrub() for store in replicas * 10))
    await eventually(lambda: replicas[0].get_view(scrubbing.SHARD, scrubbing.DONE))
    for store in replicas:
        await store.scrub()
    assert (await redis.info("commandstats"))["cmdstat_bgrewriteaof"]["calls"] == 1
    assert not await all_done(replicas[0])


async def test_snapshots_and_a_redis_replicas_files_are_scrubbed(running, tmp_path):
    url, primary = await start_redis(running, tmp_path / "primary", "save 3600 1")
    store = await opened(running, RedisStore(RedisConnection(url), "directing"))
    await store.put_view("contacts", "m1", 1, ADDRESS)
    await primary.save()
    following = f"replicaof {LOOPBACK} {urlsplit(url).port}", "masterauth test"
    await start_redis(running, tmp_path / "replica", *following)

    def is_everywhere():
        found = files_holding(tmp_path, ADDRESS)
        assert {"primary/dump.rdb", "replica/dump.rdb"} <= found
        return any(name.startswith("replica/appendonlydir") for name in found)

    await eventually(is_everywhere)
    await store.delete_view("contacts", "m1")
    await store.scrub()
    await eventually(lambda: all_done(store))
    assert not files_holding(tmp_path, ADDRESS)


async def test_a_redis_that_refuses_is_logged_and_asked_again(running, tmp_path, monkeypatch):
    warnings = []
    monkeypatch.setattr(scrubbing.log, "warning", lambda event, reason: warnings.append((event, reason)))
    monkeypatch.setattr(scrubbing, "LONGEST_REST_SECONDS", 0.2)
    url, redis = await start_redis(running, tmp_path)
    await redis.execute_command("ACL SETUSER default -bgrewriteaof")
    store = await opened(running, RedisStore(RedisConnection(url), "directing"))
    await store.put_view("contacts", "m1", 1, ADDRESS)
    await store.delete_view("contacts", "m1")
    await store.scrub()
    (event, reason), *_ = await eventually(lambda: warnings)
    assert event == "store_not_scrubbed"
    assert "bgrewriteaof" in reason
    assert files_holding(tmp_path, ADDRESS)
    await redis.execute_command("ACL SETUSER default +bgrewriteaof")
    await store.scrubber.resume()
    await eventually(lambda: not files_holding(tmp_path, ADDRESS))
