"""Talking to one Redis server or a Redis Cluster, with every limit set on purpose."""

import hashlib
from collections.abc import Awaitable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from redis.asyncio import BlockingConnectionPool, Redis, RedisCluster
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import NoScriptError, ReadOnlyError, RedisClusterException, RedisError, ResponseError

from evenhand_runtime.errors import Unavailable
from evenhand_runtime.logs import log
from evenhand_runtime.store.redis_batches import Batches, Command

TIMEOUT_SECONDS = 5
CONNECTIONS = 64
# A cluster's pool cannot queue, so it must never be what runs out.
CLUSTER_CONNECTIONS = 4096
REPLICA_WAIT_MS = 2000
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
        self._client: Any
        if cluster:
            self._client = RedisCluster.from_url(url, max_connections=CLUSTER_CONNECTIONS, **options)
        else:
            options |= {"max_connections": CONNECTIONS, "timeout": TIMEOUT_SECONDS}
            self._client = Redis.from_pool(BlockingConnectionPool.from_url(url, **options))
        # In a cluster, a batch would make every node wait for the slowest.
        self._batches = None if cluster else Batches(self._client, TIMEOUT_SECONDS)

    def _execute(self, command: Command) -> Awaitable[Any]:
        return self._batches.run(command) if self._batches else self._client.execute_command(*command)

    async def _unavailable(self, error: Exception) -> Unavailable:
        log.warning("store_failed", error=repr(error))
        if isinstance(error, ReadOnlyError) and not self._cluster:
            await self._client.connection_pool.disconnect(inuse_connections=False)
        return Unavailable("store_unavailable", "The store cannot be reached. Try again in a moment.")

    async def run(self, *command: str | bytes | int) -> Any:
        try:
            return await self._execute(command)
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

    async def write(self, script: str, keys: Sequence[str], arguments: Command) -> bool:
        try:
            try:
                return await self._replicated(("EVALSHA", _digest(script), len(keys), *keys, *arguments))
            except NoScriptError:
                return await self._replicated(("EVAL", script, len(keys), *keys, *arguments))
        except FAILURES as error:
            raise await self._unavailable(error) from error

    async def _replicated(self, command: Command) -> bool:
        if not self.wait_replicas:
            return bool(await self._execute(command))
        # WAIT speaks for its own connection's writes, so the two travel together.
        route = {}
        if self._cluster:
            await self._client.initialize()
            route["target_nodes"] = self._client.get_node_from_key(command[3])
        pipeline = self._client.pipeline(transaction=False)
        pipeline.execute_command(*command, **route)
        pipeline.execute_command("WAIT", self.wait_replicas, REPLICA_WAIT_MS, **route)
        written, replicas = await pipeline.execute()
        if replicas < self.wait_replicas:
            raise Unavailable("store_not_replicated", "Too few of the store's replicas answered. Try again.")
        return bool(written)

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

    async def close(self) -> None:
        if self._batches:
            await self._batches.close()
        await self._client.aclose()
