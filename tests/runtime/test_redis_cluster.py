"""The store's batches on a real Redis Cluster."""

import asyncio
from contextlib import AsyncExitStack, suppress

import pytest
from redis.asyncio import Redis, RedisCluster
from redis.exceptions import ResponseError

from evenhand.launch.addresses import LOOPBACK, free_port
from evenhand.launch.servers import redis_server
from evenhand_runtime.errors import Unavailable
from evenhand_runtime.store import partition_of
from evenhand_runtime.store.redis import RedisStore
from evenhand_runtime.store.redis_connection import RedisConnection
from tests.support.redis_cluster import redis_cluster
from tests.support.waiting import eventually

CUPS = [f"cup-{number}" for number in range(300)]


@pytest.fixture
async def cluster(tmp_path):
    """Its URL, a store on it, the library's client, and a plain client for each node by its port."""
    async with AsyncExitStack() as running:
        url = await running.enter_async_context(redis_cluster(tmp_path))
        client = await running.enter_async_context(RedisCluster.from_url(url, protocol=2))
        nodes = {
            node.port: await running.enter_async_context(
                Redis.from_url(f"{url.rpartition(':')[0]}:{node.port}")
            )
            for node in client.get_nodes()
        }
        store = RedisStore(RedisConnection(url, cluster=True), "recording")
        running.push_async_callback(store.close)
        await store.open()
        yield url, store, client, nodes


async def append_to_all(store, version):
    assert all(await asyncio.gather(*(store.append(cup, "play", version, [b"a"]) for cup in CUPS)))


async def test_appends_that_wait_together_share_a_trip_to_each_node(cluster):
    url, store, _, nodes = cluster

    async def reads_from_sockets():
        return sum([(await node.info("stats"))["total_reads_processed"] for node in nodes.values()])

    await append_to_all(store, 0)
    before = await reads_from_sockets()
    await append_to_all(store, 1)
    assert await reads_from_sockets() - before < len(CUPS) / 10
    assert await store.read_each([(cup, "play", 0) for cup in CUPS], 5) == [[b"a", b"a"]] * len(CUPS)

    waiting = RedisStore(RedisConnection(url, cluster=True, wait_replicas=1), "recording")
    with pytest.raises(Unavailable, match="replicas"):
        await waiting.append(CUPS[0], "play", 2, [b"a"])
    await waiting.close()


async def test_writes_and_reads_follow_a_slot_while_it_moves_and_afterwards(cluster):
    _, store, client, nodes = cluster
    tag = f"{{{partition_of('cup')}}}"
    slot, source_port = client.keyslot(tag), client.get_node_from_key(tag).port
    target_port = next(port for port in nodes if port != source_port)
    source, target = nodes[source_port], nodes[target_port]
    source_id, target_id = [await node.execute_command("CLUSTER", "MYID") for node in (source, target)]
    assert await store.append("cup", "play", 0, [b"a"])

    await target.execute_command("CLUSTER", "SETSLOT", slot, "IMPORTING", source_id)
    await source.execute_command("CLUSTER", "SETSLOT", slot, "MIGRATING", target_id)
    keys = await source.execute_command("CLUSTER", "GETKEYSINSLOT", slot, 100)
    await source.migrate(LOOPBACK, target_port, keys, 0, 5000, auth="test")
    assert await store.read("cup", "play") == [b"a"]
    appending = asyncio.create_task(store.append("cup", "play", 1, [b"b"]))
    for node in (target, *nodes.values()):
        await node.execute_command("CLUSTER", "SETSLOT", slot, "NODE", target_id)
    assert await appending
    assert await store.append("cup", "play", 2, [b"c"])
    assert await store.read("cup", "play") == [b"a", b"b", b"c"]


async def have_settled(*nodes):
    """Until then, the others may not believe a node that takes over."""
    infos = [await node.execute_command("CLUSTER INFO") for node in nodes]
    views = {(info["cluster_state"], info["cluster_current_epoch"]) for info in infos}
    epochs = {info["cluster_my_epoch"] for info in infos}
    return len(views) == 1 and infos[0]["cluster_state"] == "ok" and len(epochs) == len(nodes)


async def test_a_write_that_a_replica_has_outlasts_its_primary(cluster, tmp_path):
    url, _, client, nodes = cluster
    primary = nodes[client.get_node_from_key(f"{{{partition_of('cup')}}}").port]
    primary_id, gossip_port = await primary.execute_command("CLUSTER", "MYID"), free_port()
    options = ("cluster-enabled yes", f"cluster-port {gossip_port}", "masterauth test")
    server, replica_url = redis_server(tmp_path / "replica", "test", *options)
    waiting, plain = (RedisStore(RedisConnection(url, True, replicas), "recording") for replicas in (1, 0))

    async def succeeds(call, *arguments):
        with suppress(ResponseError, Unavailable):
            await call(*arguments)
            return True

    async with AsyncExitStack() as running:
        for stop in (server.stop, waiting.close, plain.close):
            running.push_async_callback(stop)
        await server.start()
        replica = await running.enter_async_context(Redis.from_url(replica_url, protocol=2))
        await primary.config_set("repl-diskless-sync-delay", 0)
        for node in nodes.values():
            await node.execute_command("CLUSTER MEET", LOOPBACK, replica_url.rpartition(":")[2], gossip_port)
        await eventually(lambda: have_settled(replica, *nodes.values()))
        await eventually(lambda: succeeds(replica.execute_command, "CLUSTER REPLICATE", primary_id))
        await eventually(lambda: succeeds(waiting.settle, "cup"))
        assert await waiting.append("cup", "play", 0, [b"a"])
        assert await plain.read("cup", "play") == [b"a"]

        await primary.shutdown(now=True)
        await replica.execute_command("CLUSTER FAILOVER", "TAKEOVER")
        await eventually(lambda: succeeds(plain.append, "cup", "play", 1, [b"b"]))
        assert await plain.read("cup", "play") == [b"a", b"b"]
