"""Batches for a Redis Cluster: one queue for each node, so that none waits for the slowest."""

import asyncio
from typing import Any

from redis.exceptions import (
    AskError,
    ClusterError,
    ConnectionError,
    MovedError,
    ReadOnlyError,
    SlotNotCoveredError,
    TimeoutError,
    TryAgainError,
)

from evenhand_runtime.store.redis_batches import Batches, Command

MAX_REDIRECTS = 16
# While a slot's keys are divided between two nodes.
TRY_AGAIN_SECONDS = 0.05


class ClusterBatches:
    """The library keeps the map of slots. A command that a node turns away has not run, and is sent on."""

    def __init__(self, cluster: Any, timeout_seconds: float, wait_replicas: int = 0) -> None:
        self._cluster = cluster
        self._timeout_seconds, self._wait_replicas = timeout_seconds, wait_replicas
        self._nodes: dict[tuple[str, int], Batches] = {}
        self._is_map_stale = False

    async def run(self, command: Command) -> Any:
        await self._cluster.initialize()
        if self._is_map_stale:
            self._is_map_stale = False
            await self._cluster.nodes_manager.initialize()
        try:
            return await self._run(command)
        except (OSError, ConnectionError, TimeoutError, ClusterError, ReadOnlyError, SlotNotCoveredError):
            self._is_map_stale = True  # A replica may have taken the node's place.
            raise

    async def _run(self, command: Command) -> Any:
        key = command[3 if command[0] in ("EVAL", "EVALSHA") else 1]
        importing = None
        for _ in range(MAX_REDIRECTS):
            try:
                if importing:
                    node, importing = self._node(importing), None
                    node.run(("ASKING",)).cancel()  # It is sent all the same.
                    return await node.run(command)
                return await self._node(self._cluster.get_node_from_key(key)).run(command)
            except MovedError as moved:
                await self._cluster.nodes_manager.move_slot(moved)
            except AskError as asked:
                importing = asked
            except TryAgainError:
                await asyncio.sleep(TRY_AGAIN_SECONDS)
        raise ClusterError(f"A key was not found at any of {MAX_REDIRECTS} redirections")

    def _node(self, place: Any) -> Batches:
        address = place.host, place.port
        if address not in self._nodes:
            options = self._cluster.get_connection_kwargs() | {"host": place.host, "port": place.port}
            # The library would say READONLY, and a demoted primary would then answer with stale data.
            for name in ("redis_connect_func", "response_callbacks", "max_connections"):
                options.pop(name, None)
            connection = options.pop("connection_class")(**options)
            self._nodes[address] = Batches(
                self._cluster, self._timeout_seconds, self._wait_replicas, connection
            )
        return self._nodes[address]

    async def close(self) -> None:
        for node in self._nodes.values():
            await node.close()
