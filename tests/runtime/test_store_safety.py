import asyncio
import sqlite3
from contextlib import closing

import pytest

from evenhand.launch.addresses import Addresses, free_port
from evenhand.launch.data_folder import DataFolder
from evenhand.launch.distributed import distributed
from evenhand.launch.servers import redis_server
from evenhand_proto.v1.common_pb2 import Notice
from evenhand_runtime.errors import Unavailable
from evenhand_runtime.http_server import CannotStart
from evenhand_runtime.ledger import Ledger
from evenhand_runtime.store import UnreadableStore
from evenhand_runtime.store.redis import RedisStore
from evenhand_runtime.store.redis_connection import RedisConnection
from evenhand_runtime.store.sqlite import SqliteStore


@pytest.mark.slow
async def test_services_refuse_a_redis_that_could_lose_writes(tmp_path, nats_url):
    server, url = redis_server(tmp_path / "redis", "test", "appendfsync everysec")
    await server.start()
    try:
        with pytest.raises(CannotStart, match="`appendfsync everysec` and needs `appendfsync always`"):
            async with distributed(DataFolder(tmp_path), Addresses.spare(), url, nats_url, quiet=True):
                pass
    finally:
        await server.stop()


async def test_a_write_is_not_acknowledged_without_the_replicas_asked_for(redis_url):
    store = RedisStore(RedisConnection(redis_url, wait_replicas=1), "unreplicated")
    with pytest.raises(Unavailable, match="replicas"):
        await store.append("cup", "session", 0, [b"a"])
    with pytest.raises(Unavailable, match="replicas"):
        await Ledger(store, Notice, list).commit("cup", "repeated", lambda _: None)
    await store.close()


async def test_a_full_redis_can_be_opened_and_a_demoted_one_is_left(tmp_path):
    server, url = redis_server(tmp_path, "test")
    await server.start()
    connection = RedisConnection(url)
    store = RedisStore(connection, "recording")
    try:
        await store.open()
        await connection.run("CONFIG", "SET", "maxmemory", 1)
        await store.open()
        await connection.run("CONFIG", "SET", "maxmemory", 0)
        before = await connection.run("CLIENT", "ID")
        await connection.run("REPLICAOF", "127.0.0.1", free_port())
        with pytest.raises(Unavailable):
            await store.append("cup", "session", 0, [b"a"])
        assert await connection.run("CLIENT", "ID") != before
    finally:
        await store.close()
        await server.stop()


async def test_a_redis_that_is_down_is_unavailable():
    store = RedisStore(RedisConnection(f"redis://127.0.0.1:{free_port()}"), "recording")
    with pytest.raises(Unavailable):
        await store.read("cup", "session")


async def test_data_from_a_later_release_is_refused(tmp_path, redis_url):
    with closing(sqlite3.connect(tmp_path / "later")) as database:
        database.execute("PRAGMA user_version = 99")
    connection = RedisConnection(redis_url)
    await connection.run("SET", "evenhand:later:format", 99)
    for store in (SqliteStore(tmp_path / "later", "recording"), RedisStore(connection, "later")):
        with pytest.raises(UnreadableStore, match="format 99"):
            await store.open()
    await connection.close()


async def test_commands_sent_together_each_get_their_own_answer(redis_url):
    connection = RedisConnection(redis_url)
    abandoned = asyncio.create_task(connection.run("ECHO", "abandoned"))
    commands = [("ECHO", "first"), ("NO-SUCH-COMMAND",), *(("ECHO", number) for number in range(600))]
    answering = asyncio.gather(*(connection.run(*command) for command in commands), return_exceptions=True)
    await asyncio.sleep(0)
    abandoned.cancel()
    first, failed, *rest = await answering
    assert (first, type(failed), rest) == (b"first", Unavailable, [b"%d" % number for number in range(600)])
    await connection.close()
