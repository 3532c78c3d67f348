"""Having Redis write its files afresh from memory, so that they no longer hold what was deleted."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any

from redis.asyncio import Redis
from redis.exceptions import RedisError, ResponseError

from evenhand_runtime.store.scrubbing import NotWiped

LOOK_SECONDS = 0.05
CATCH_UP_SECONDS = 60
BUSY = ("aof_rewrite_in_progress", "aof_rewrite_scheduled", "rdb_bgsave_in_progress")

Address = dict[str, Any]


async def rewrite_files(connect: Callable[[Address], Redis], primaries: Sequence[Address]) -> None:
    """Of each primary and its replicas, one at a time. A server that refuses does not spare the others."""
    faults = []
    for address in primaries:
        async with connect(address) as primary:
            try:
                replication = await primary.info("replication")
            except ResponseError as error:
                faults.append(f"Redis refuses: {error}")
                continue
            replicas = [replication[f"slave{number}"] for number in range(replication["connected_slaves"])]
            try:
                await _rewrite(primary, is_replicated=bool(replicas))
            except (ResponseError, NotWiped) as error:
                faults.append(f"Redis refuses: {error}")
        for one in replicas:
            try:
                async with connect({"host": one["ip"], "port": one["port"]}) as replica:
                    await _catch_up(replica, replication["master_repl_offset"])
                    await _rewrite(replica, is_replicated=True)
            except (RedisError, OSError, NotWiped) as error:
                faults.append(f"The replica {one['ip']}:{one['port']} failed: {error!r}")
    if faults:
        raise NotWiped("; ".join(faults))


async def _catch_up(replica: Redis, offset: int) -> None:
    async with asyncio.timeout(CATCH_UP_SECONDS):
        while (await replica.info("replication"))["master_repl_offset"] < offset:
            await asyncio.sleep(LOOK_SECONDS)


async def _rewrite(server: Redis, is_replicated: bool) -> None:
    # A rewrite that is under way may have begun before the deletion.
    state = await _when_idle(server)
    if state["aof_enabled"]:
        await _in_background(server, "BGREWRITEAOF", "aof_last_bgrewrite_status")
    # Redis does not say whether it has a snapshot. A replica's first copy may leave one at both ends.
    if is_replicated or state.get("rdb_saves") or (await server.config_get("save")).get("save"):
        await _in_background(server, "BGSAVE", "rdb_last_bgsave_status")


async def _in_background(server: Redis, command: str, outcome: str) -> None:
    try:
        await server.execute_command(command)  # type: ignore[no-untyped-call]
    except ResponseError as error:
        # Redis has just begun the same by itself, which does as well.
        if "already in progress" not in str(error):
            raise
    if (await _when_idle(server))[outcome] != "ok":
        raise NotWiped(f"{command} failed, and Redis's log says why")


async def _when_idle(server: Redis) -> dict[str, Any]:
    while True:
        state: dict[str, Any] = await server.info("persistence")
        if not any(state.get(name) for name in BUSY):
            return state
        await asyncio.sleep(LOOK_SECONDS)
