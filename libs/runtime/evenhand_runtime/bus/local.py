"""The bus inside one process."""

import asyncio
from collections import defaultdict
from collections.abc import Hashable
from contextlib import suppress

from evenhand_runtime.bus import MAX_DELIVERIES, MAX_IN_FLIGHT, REDELIVERY_SECONDS, Handler, deliver
from evenhand_runtime.logs import request_id

MAX_QUEUED = 10_000


class LocalBus:
    def __init__(self) -> None:
        self._queues: dict[str, dict[Hashable, asyncio.Queue[tuple[bytes, str]]]] = defaultdict(dict)

    async def publish(self, subject: str, payload: bytes) -> None:
        for queue in (*self._queues[subject].values(), *self._queues["*"].values()):
            with suppress(asyncio.QueueFull):
                queue.put_nowait((payload, request_id.get()))

    async def consume(self, subject: str, group: str, handler: Handler) -> None:
        await self._drain(subject, group, handler, MAX_DELIVERIES)

    async def listen(self, subject: str, handler: Handler) -> None:
        listener = object()
        try:
            await self._drain(subject, listener, handler, deliveries=1)
        finally:
            del self._queues[subject][listener]

    async def _drain(self, subject: str, group: Hashable, handler: Handler, deliveries: int) -> None:
        queue = self._queues[subject].setdefault(group, asyncio.Queue(MAX_QUEUED))
        room = asyncio.Semaphore(MAX_IN_FLIGHT)

        async def handle(payload: bytes, origin: str) -> None:
            for _ in range(deliveries):
                if await deliver(handler, subject, payload, origin):
                    break
                await asyncio.sleep(REDELIVERY_SECONDS)
            room.release()

        async with asyncio.TaskGroup() as handling:
            while await room.acquire():
                handling.create_task(handle(*await queue.get()))

    async def close(self) -> None:
        """There is no connection to close."""
