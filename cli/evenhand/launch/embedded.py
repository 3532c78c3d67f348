"""The whole platform in this process, on SQLite and the in-process bus."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from typing import Any

from evenhand.launch.addresses import LOOPBACK, Addresses
from evenhand.launch.data_folder import DataFolder
from evenhand.launch.lifetime import wire_of
from evenhand.launch.local_settings import local_settings
from evenhand_runtime.bus.local import LocalBus
from evenhand_runtime.host import Host
from evenhand_runtime.settings import SERVICES, Settings
from evenhand_runtime.store.sqlite import SqliteStore


@dataclass(frozen=True)
class Embedded:
    folder: DataFolder
    addresses: Addresses
    hosts: dict[str, Host]


@asynccontextmanager
async def embedded(
    folder: DataFolder, addresses: Addresses, services: Sequence[str] = SERVICES, **settings: Any
) -> AsyncIterator[Embedded]:
    bus = LocalBus()

    def new_host(service: str) -> Host:
        chosen = {**settings, "grpc_port": 0}
        # The process has one set of metrics, so one service offers them.
        chosen["metrics_port"] = settings.get("metrics_port") if service == "gateway" else None
        store = None if service == "gateway" else SqliteStore(folder.database, service)
        return Host(service, Settings(**local_settings(service, folder, addresses, chosen)), store, bus)

    async with AsyncExitStack() as running:
        running.enter_context(folder.opened())
        hosts = {service: new_host(service) for service in services}
        targets = {service: f"{LOOPBACK}:{host.grpc.port}" for service, host in hosts.items()}
        for service, host in hosts.items():
            host.peers.targets.update(targets)
            running.push_async_callback(host.stop)
            await host.start(wire_of(service))
        await asyncio.sleep(0)  # Lets the consumers subscribe before the first request.
        yield Embedded(folder, addresses, hosts)
