"""The load benchmark's peer: a gRPC call that appends to Redis, with fsync, and publishes to JetStream."""

import asyncio
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any

import grpc
import nats
from redis.asyncio import Redis

from evenhand.launch.addresses import LOOPBACK, free_port
from evenhand.launch.child import Child, answers
from evenhand.launch.lifetime import run
from evenhand.launch.servers import nats_server, redis_server

# About the size of a recorded command.
PAYLOAD = b"x" * 120


async def serve(port: str, redis_url: str, nats_url: str) -> None:
    redis: Any = Redis.from_url(redis_url, protocol=2)
    jetstream = (await nats.connect(nats_url)).jetstream()
    await jetstream.add_stream(name="BARE", subjects=["bare"])

    async def append(request: bytes, _: object) -> bytes:
        await redis.rpush("journal", request)
        await jetstream.publish("bare", request)
        return b"done"

    handler = grpc.method_handlers_generic_handler(
        "Bare", {"Append": grpc.unary_unary_rpc_method_handler(append)}
    )
    server = grpc.aio.server(handlers=[handler])
    server.add_insecure_port(f"{LOOPBACK}:{port}")
    await server.start()
    try:
        await asyncio.Future()
    finally:
        await server.stop(0)


@asynccontextmanager
async def bare_path(folder: Path) -> AsyncIterator[tuple[Callable[[], Awaitable[object]], list[Child]]]:
    """Gives a function that makes one call, and the three server processes."""
    (redis, redis_url), (bus, nats_url) = (
        redis_server(folder / "redis", "x"),
        nats_server(folder / "nats", "x"),
    )
    port = free_port()
    command = [sys.executable, "-m", __name__, str(port), redis_url, nats_url]
    children = [
        redis,
        bus,
        Child("bare", command, answers(port, b"not HTTP/2 at all, so it hangs up\n", b"")),
    ]
    async with AsyncExitStack() as running:
        for child in children:
            running.push_async_callback(child.stop)
            await child.start()
        channel = await running.enter_async_context(grpc.aio.insecure_channel(f"{LOOPBACK}:{port}"))
        call: Any = channel.unary_unary("/Bare/Append")
        yield (lambda: call(PAYLOAD, wait_for_ready=True)), children


if __name__ == "__main__":
    run(serve(*sys.argv[1:]))
