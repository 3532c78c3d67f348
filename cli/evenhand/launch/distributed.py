"""The platform as processes on this machine, each the same `evenhand serve` that a pod runs."""

import asyncio
import sys
from collections.abc import AsyncIterator, Iterable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from evenhand.backup.stores import find_place
from evenhand.launch.addresses import LOOPBACK, Addresses, free_port, reserve_ports
from evenhand.launch.child import Child, answers
from evenhand.launch.data_folder import DamagedData, DataFolder
from evenhand.launch.inspection import refuse_losses
from evenhand.launch.local_settings import has_vault_key, local_settings
from evenhand.launch.servers import nats_server, redis_server
from evenhand_runtime.integrity.witness import FolderWitness
from evenhand_runtime.logs import log
from evenhand_runtime.settings import SERVICES

WATCH_SECONDS = 1


@dataclass(frozen=True)
class Replica:
    child: Child
    # The platform's own for the first replica, and with `share_ports` for all.
    addresses: Addresses
    grpc_port: int
    metrics_port: int


@dataclass
class Distributed:
    folder: DataFolder
    addresses: Addresses
    redis_url: str = ""
    nats_url: str = ""
    # "redis" and "nats", where they were started here.
    servers: dict[str, Child] = field(default_factory=dict)
    replicas: dict[str, list[Replica]] = field(default_factory=dict)

    @property
    def service_children(self) -> list[Child]:
        return [replica.child for replicas in self.replicas.values() for replica in replicas]

    async def restart_what_dies(self) -> None:
        while True:
            await asyncio.sleep(WATCH_SECONDS)
            for child in [*self.servers.values(), *self.service_children]:
                if not child.is_running:
                    if cause := child.diagnosis():
                        raise DamagedData(cause)
                    log.warning("restarting", process=child.name)
                    child.spawn()


def _replicas(
    platform: Distributed, count: int, quiet: bool, settings: dict[str, Any]
) -> dict[str, list[Replica]]:
    grpc_ports = {service: [free_port() for _ in range(count)] for service in SERVICES}
    shared = {"redis_url": platform.redis_url, "nats_url": platform.nats_url}
    for service, ports in grpc_ports.items():
        shared[f"peers__{service}"] = "ipv4:" + ",".join(f"{LOOPBACK}:{port}" for port in ports)

    def replica(service: str, index: int, grpc_port: int) -> Replica:
        at = platform.addresses
        if index and not settings.get("share_ports"):
            at = replace(at, staff_port=free_port(), public_port=free_port())
        own = {"grpc_port": grpc_port, "metrics_port": free_port()}
        own |= {"staff_port": at.staff_port, "public_port": at.public_port}
        values = local_settings(service, platform.folder, platform.addresses, {**settings, **shared, **own})
        name = f"{service}-{index + 1}"
        child = Child(
            name,
            [sys.executable, "-m", "evenhand", "serve", service],
            answers(own["metrics_port"], b"GET /readyz HTTP/1.0\r\n\r\n", b" 200 "),
            {f"EVENHAND_{setting.upper()}": str(value) for setting, value in values.items()},
            platform.folder.path / f"{name}.log" if quiet else None,
        )
        return Replica(child, at, grpc_port, own["metrics_port"])

    return {
        service: [replica(service, index, port) for index, port in enumerate(ports)]
        for service, ports in grpc_ports.items()
    }


async def _start_together(children: Iterable[Child], running: AsyncExitStack) -> None:
    group = list(children)
    running.push_async_callback(lambda: asyncio.gather(*(child.stop() for child in group)))
    await asyncio.gather(*(child.start() for child in group))


@asynccontextmanager
async def distributed(
    folder: DataFolder,
    addresses: Addresses,
    redis_url: str = "",
    nats_url: str = "",
    replicas: int = 1,
    quiet: bool = False,
    accept_loss: bool = False,
    **settings: Any,
) -> AsyncIterator[Distributed]:
    """With `quiet`, each service logs to a file in the folder instead of the terminal.

    With the setting `share_ports`, all gateways take connections at the one address, as do all displays.
    Without `accept_loss`, it does not start on data that has gone back or whose vault key is missing.
    """
    platform = Distributed(folder, addresses, redis_url, nats_url)
    reserve_ports(addresses.staff_port, addresses.public_port)
    async with AsyncExitStack() as running:
        running.enter_context(folder.opened())
        if not redis_url:
            platform.servers["redis"], platform.redis_url = redis_server(folder.redis, folder.secret("redis"))
        if not nats_url:
            platform.servers["nats"], platform.nats_url = nats_server(folder.nats, folder.secret("nats"))
        await _start_together(platform.servers.values(), running)
        witness_dir = folder.witness("other-redis" if redis_url else "redis")
        if not accept_loss:
            place, has_key = find_place(folder.path, True, redis_url, False), has_vault_key(folder, settings)
            await refuse_losses(place, platform.redis_url, FolderWitness(witness_dir), has_key)
        platform.replicas = _replicas(platform, replicas, quiet, {"witness_dir": witness_dir, **settings})
        # The gateway comes last, so that its /healthz speaks for the whole platform.
        gateways = [replica.child for replica in platform.replicas["gateway"]]
        await _start_together(
            [child for child in platform.service_children if child not in gateways], running
        )
        await _start_together(gateways, running)
        yield platform
