from contextlib import AsyncExitStack, asynccontextmanager

from redis.asyncio import Redis

from evenhand.launch.addresses import LOOPBACK, free_port
from evenhand.launch.servers import redis_server
from tests.support.waiting import eventually

SLOTS = 16384


@asynccontextmanager
async def redis_cluster(folder, size=3):
    """A Redis Cluster of primaries that share the slots evenly. Gives the first node's URL."""
    async with AsyncExitStack() as running:
        urls, nodes, gossip_ports = [], [], [free_port() for _ in range(size)]
        for index, gossip_port in enumerate(gossip_ports):
            server, url = redis_server(
                folder / str(index), "test", "cluster-enabled yes", f"cluster-port {gossip_port}"
            )
            running.push_async_callback(server.stop)
            await server.start()
            node = await running.enter_async_context(Redis.from_url(url, protocol=2))
            await node.execute_command(
                "CLUSTER ADDSLOTS", *range(index * SLOTS // size, (index + 1) * SLOTS // size)
            )
            urls.append(url)
            nodes.append(node)
        for node in nodes[1:]:
            await node.execute_command("CLUSTER MEET", LOOPBACK, urls[0].rpartition(":")[2], gossip_ports[0])

        async def formed():
            return all(
                [(await node.execute_command("CLUSTER INFO"))["cluster_state"] == "ok" for node in nodes]
            )

        await eventually(formed)
        yield urls[0]
