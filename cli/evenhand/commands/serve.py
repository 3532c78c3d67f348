import asyncio
from contextlib import AsyncExitStack
from typing import Annotated

import typer

from evenhand.launch.environment import read_settings
from evenhand.launch.lifetime import calm_the_collector, run, wire_of
from evenhand.terminal import BadInput
from evenhand_runtime.host import Host
from evenhand_runtime.integrity.witness import FolderWitness
from evenhand_runtime.logs import configure_logs, log
from evenhand_runtime.settings import SERVICES, Settings


def command(service: Annotated[str, typer.Argument(help=", ".join(SERVICES))]) -> None:
    """Run one service, configured by EVENHAND_* variables, as a pod does."""
    if service not in SERVICES:
        raise BadInput(f"There is no service {service!r}. The services are {', '.join(SERVICES)}.")
    settings = read_settings()
    configure_logs(settings.log_level, settings.log_json)
    run(_serve(service, settings))


async def _serve(service: str, settings: Settings) -> None:
    async with AsyncExitStack() as running:
        host = Host(service, settings, None, None) if service == "gateway" else _connected(service, settings)
        if service != "gateway":
            running.push_async_callback(host.bus.close)
        running.push_async_callback(host.stop)
        await host.start(wire_of(service))
        calm_the_collector()
        log.info("ready", service=service)
        await asyncio.Future()


def _connected(service: str, settings: Settings) -> Host:
    # Imported here, so that the gateway and the other commands do without these libraries.
    from evenhand_runtime.bus.jetstream import JetStreamBus
    from evenhand_runtime.integrity.nats_witness import NatsWitness
    from evenhand_runtime.store.redis import RedisStore
    from evenhand_runtime.store.redis_connection import RedisConnection

    try:
        redis = RedisConnection(
            settings.redis_url, settings.redis_cluster, settings.redis_wait_replicas, settings.redis_ca_file
        )
    except ValueError as error:
        raise BadInput(f"EVENHAND_REDIS_URL: {error}") from None
    bus = JetStreamBus(settings.nats_url, settings.nats_stream_replicas, settings.nats_ca_file)
    folder = settings.witness_dir
    witness = FolderWitness(folder) if folder else NatsWitness(bus, settings.nats_stream_replicas)
    return Host(service, settings, RedisStore(redis, service), bus, witness)
