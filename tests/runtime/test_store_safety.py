import asyncio
import sqlite3
from contextlib import closing

import pytest

from evenhand.backup.stores import KEEPERS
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


async def test_a_redis_that_stops_syncing_while_it_rewrites_its_log_is_not_durable(tmp_path):
    server, url = redis_server(tmp_path, "test", "no-appendfsync-on-rewrite yes")
    await server.start()
    connection = RedisConnection(url)
    try:
        assert await connection.durability_faults() == [
            "Redis has `no-appendfsync-on-rewrite yes` and needs `no-appendfsync-on-rewrite no`"
        ]
    finally:
        await connection.close()
        await server.stop()


async def test_the_first_command_after_an_idle_close_or_a_restart_succeeds(tmp_path):
    server, url = redis_server(tmp_path, "test")
    await server.start()
    connection, operator = RedisConnection(url), RedisConnection(url)
    store = RedisStore(connection, "recording")
    try:
        assert await operator.run("CLIENT", "KILL", "ID", await connection.run("CLIENT", "ID"))
        await operator.run("PING")
        assert await store.append("cup", "session", 0, [b"a"])
        server.kill()
        await server.start()
        assert await store.append("cup", "session", 1, [b"b"])
        assert await store.read("cup", "session") == [b"a", b"b"]
    finally:
        await store.close()
        await operator.close()
        await server.stop()


async def test_a_corrupt_append_only_file_is_reported_as_that(tmp_path):
    server, url = redis_server(tmp_path, "test")
    await server.start()
    connection = RedisConnection(url)
    await connection.run_all([("RPUSH", "journal", number) for number in range(3000)])
    await connection.close()
    await server.stop()
    (log,) = tmp_path.glob("appendonlydir/*.incr.aof")
    log.write_bytes(b"#3\r\n".join(log.read_bytes().rsplit(b"*3\r\n", 1)))
    # Slowed, as by a long log: Redis then takes connections before it meets the damage.
    server, _ = redis_server(tmp_path, "test", "key-load-delay 100")
    try:
        with pytest.raises(CannotStart, match=r"append-only file in .*appendonlydir is damaged"):
            await server.start()
    finally:
        await server.stop()


async def test_one_connection_writes_to_a_sqlite_file_however_many_use_it(tmp_path, monkeypatch):
    def can_write(connection):
        try:
            connection.execute("DELETE FROM outbox")
        except (sqlite3.OperationalError, sqlite3.ProgrammingError):  # Read-only, or closed.
            return False
        return True

    def connect(*arguments, connect=sqlite3.connect, **options):
        connections.append(connect(*arguments, **options))
        return connections[-1]

    connections = []
    monkeypatch.setattr(sqlite3, "connect", connect)
    stores = [SqliteStore(tmp_path / "a #1?.sqlite3", service) for service in KEEPERS]
    for store in stores:
        await store.open()
    assert sum(map(can_write, connections)) == 1
    await stores[0].close()
    assert all(await asyncio.gather(*(store.append("cup", "play", 0, [b"a"]) for store in stores[1:])))
    for store in stores[1:]:
        await store.close()
    assert [path.name for path in tmp_path.iterdir()] == ["a #1?.sqlite3"]
