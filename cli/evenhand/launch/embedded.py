"""The whole platform in this process, on SQLite and the in-process bus."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from typing import Any

from evenhand.backup.stores import Place
from evenhand.launch.addresses import LOOPBACK, Addresses
from evenhand.launch.data_folder import DataFolder
from evenhand.launch.inspection import refuse_losses
from evenhand.launch.lifetime import wire_of
from evenhand.launch.local_settings import has_vault_key, local_settings
from evenhand_runtime.bus.local import LocalBus
from evenhand_runtime.host import Host
from evenhand_runtime.integrity.witness import FolderWitness
from evenhand_runtime.settings import SERVICES, Settings
from evenhand_runtime.store.sqlite import SqliteStore


@dataclass(frozen=True)
class Embedded:
    folder: DataFolder
    addresses: Addresses
    hosts: dict[str, Host]


@asynccontextmanager
async def embedded(
    folder: DataFolder,
    addresses: Addresses,
    services: Sequence[str] = SERVICES,
    accept_loss: bool = False,
    **settings: Any,
) -> AsyncIterator[Embedded]:
    """Without `accept_loss`, it does not start on data that has gone back or whose vault key is missing."""
    bus = LocalBus()

    def new_host(service: str) -> Host:
        chosen = {**settings, "grpc_port": 0}
        # The process has one set of metrics, so one service offers them.
        chosen["metrics_port"] = settings.get("metrics_port") if service == "gateway" else None
        store = None if service == "gateway" else SqliteStore(folder.database, service)
        own = Settings(**local_settings(service, folder, addresses, chosen))
        return Host(service, own, store, bus, witness)

    async with AsyncExitStack() as running:
        running.enter_context(folder.opened())
        witness = FolderWitness(folder.witness("sqlite"))
        if not accept_loss:
            has_key = "dealing" not in services or has_vault_key(folder, settings)
            await refuse_losses(Place(folder), "", witness, has_key)
        hosts = {service: new_host(service) for service in services}
        targets = {service: f"{LOOPBACK}:{host.grpc.port}" for service, host in hosts.items()}
        for service, host in hosts.items():
            host.peers.targets.update(targets)
            running.push_async_callback(host.stop)
            await host.start(wire_of(service))
        await asyncio.sleep(0)  # Lets the consumers subscribe before the first request.
        yield Embedded(folder, addresses, hosts)
