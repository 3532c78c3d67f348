"""Talking to one Redis server or a Redis Cluster, with every limit set on purpose."""

import hashlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from redis.asyncio import BlockingConnectionPool, ConnectionPool, Redis, RedisCluster
from redis.asyncio.connection import parse_url
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import NoScriptError, ReadOnlyError, RedisClusterException, RedisError, ResponseError

from evenhand_runtime.errors import Unavailable
from evenhand_runtime.logs import log
from evenhand_runtime.store.redis_batches import REPLICA_WAIT_MS as REPLICA_WAIT_MS
from evenhand_runtime.store.redis_batches import Batches, Command
from evenhand_runtime.store.redis_cluster import ClusterBatches
from evenhand_runtime.store.redis_files import Address, rewrite_files

TIMEOUT_SECONDS = 5
CONNECTIONS = 64
# A cluster's pool cannot queue, so it must never be what runs out.
CLUSTER_CONNECTIONS = 4096
DURABLE_SETTINGS = {
    "appendonly": "yes",
    "appendfsync": "always",
    # With `yes`, Redis acknowledges without syncing for as long as it rewrites its log.
    "no-appendfsync-on-rewrite": "no",
    "maxmemory-policy": "noeviction",
}
FAILURES = (RedisError, RedisClusterException, OSError)


@cache
def _digest(script: str) -> str:
    return hashlib.sha1(script.encode(), usedforsecurity=False).hexdigest()


class RedisConnection:
    def __init__(
        self, url: str, cluster: bool = False, wait_replicas: int = 0, ca_file: Path | None = None
    ) -> None:
        # No retries: the library cannot know whether a write that timed out has happened.
        options: dict[str, Any] = {
            "socket_timeout": TIMEOUT_SECONDS,
            "socket_connect_timeout": TIMEOUT_SECONDS,
            "retry": Retry(NoBackoff(), 0),
            "protocol": 2,
        }
        if ca_file:
            if not url.startswith("rediss://"):
                raise ValueError("EVENHAND_REDIS_CA_FILE is set, so the URL must start with rediss://")
            options["ssl_ca_certs"] = str(ca_file)
        self.wait_replicas = wait_replicas
        self._cluster = cluster
        self._server_options = options | parse_url(url)
        self._client: Any
        if cluster:
            self._client = RedisCluster.from_url(url, max_connections=CLUSTER_CONNECTIONS, **options)
        else:
            options |= {"max_connections": CONNECTIONS, "timeout": TIMEOUT_SECONDS}
            self._client = Redis.from_pool(BlockingConnectionPool.from_url(url, **options))
        self._batches = self._new_batches()
        # Reads need not wait with the writes.
        self._writes = self._new_batches(wait_replicas) if wait_replicas else self._batches

    def _new_batches(self, wait_replicas: int = 0) -> Batches | ClusterBatches:
        if self._cluster:
            return ClusterBatches(self._client, TIMEOUT_SECONDS, wait_replicas)
        return Batches(self._client, TIMEOUT_SECONDS, wait_replicas)

    async def _unavailable(self, error: Exception) -> Unavailable:
        log.warning("store_failed", error=repr(error))
        if isinstance(error, ReadOnlyError) and not self._cluster:
            await self._client.connection_pool.disconnect(inuse_connections=False)
        return Unavailable("store_unavailable", "The store cannot be reached. Try again in a moment.")

    async def run(self, *command: str | bytes | int) -> Any:
        try:
            return await self._batches.run(command)
        except FAILURES as error:
            raise await self._unavailable(error) from error

    async def run_all(self, commands: Sequence[Command]) -> list[Any]:
        try:
            pipeline = self._client.pipeline(transaction=False)
            for command in commands:
                pipeline.execute_command(*command)
            return list(await pipeline.execute())
        except FAILURES as error:
            raise await self._unavailable(error) from error

    async def write(self, script: str, keys: Sequence[str], arguments: Sequence[str | bytes | int]) -> bool:
        try:
            try:
                return bool(
                    await self._writes.run(("EVALSHA", _digest(script), len(keys), *keys, *arguments))
                )
            except NoScriptError:
                return bool(await self._writes.run(("EVAL", script, len(keys), *keys, *arguments)))
        except FAILURES as error:
            raise await self._unavailable(error) from error

    async def durability_faults(self) -> list[str]:
        routes: list[dict[str, Any]] = [{}]
        faults = set()
        try:
            if self._cluster:
                await self._client.initialize()
                routes = [{"target_nodes": node} for node in self._client.get_nodes()]
            for route in routes:
                for name, wanted in DURABLE_SETTINGS.items():
                    found = (await self._client.config_get(name, **route)).get(name)
                    if found != wanted:
                        faults.add(f"Redis has `{name} {found}` and needs `{name} {wanted}`")
        except ResponseError as error:
            return [f"Redis does not show its settings ({error})"]
        except FAILURES as error:
            raise await self._unavailable(error) from error
        return sorted(faults)

    async def rewrite_files(self) -> None:
        def connect(address: Address) -> Redis:
            options: dict[str, Any] = {**self._server_options, **address}
            return Redis.from_pool(ConnectionPool(**options))

        primaries: list[Address] = [{}]
        try:
            if self._cluster:
                await self._client.initialize()
                await self._client.nodes_manager.initialize()  # Nodes may have come or gone.
                primaries = [{"host": node.host, "port": node.port} for node in self._client.get_primaries()]
            await rewrite_files(connect, primaries)
        except FAILURES as error:
            raise await self._unavailable(error) from error

    async def close(self) -> None:
        await self._batches.close()
        await self._writes.close()
        await self._client.aclose()
