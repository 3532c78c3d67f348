"""The bus inside one process."""

import asyncio
from collections.abc import Hashable
from contextlib import suppress
from itertools import product

from evenhand_runtime.bus import EVERY, MAX_DELIVERIES, MAX_IN_FLIGHT, REDELIVERY_SECONDS, Handler, deliver
from evenhand_runtime.logs import request_id

MAX_QUEUED = 10_000

# A kind of message, and an event.
Subject = tuple[str, str]


class LocalBus:
    def __init__(self) -> None:
        self._queues: dict[Subject, dict[Hashable, asyncio.Queue[tuple[bytes, str]]]] = {}

    async def publish(self, kind: str, event_id: str, payload: bytes) -> None:
        for subject in product((kind, EVERY), (event_id, EVERY)):
            for queue in self._queues.get(subject, {}).values():
                with suppress(asyncio.QueueFull):
                    queue.put_nowait((payload, request_id.get()))

    async def consume(self, kind: str, group: str, handler: Handler) -> None:
        await self._drain((kind, EVERY), group, handler, MAX_DELIVERIES)

    async def listen(self, kind: str, event_id: str, handler: Handler) -> None:
        subject, listener = (kind, event_id), object()
        try:
            await self._drain(subject, listener, handler, deliveries=1)
        finally:
            del self._queues[subject][listener]
            if not self._queues[subject]:
                del self._queues[subject]

    async def _drain(self, subject: Subject, group: Hashable, handler: Handler, deliveries: int) -> None:
        queue = self._queues.setdefault(subject, {}).setdefault(group, asyncio.Queue(MAX_QUEUED))
        room = asyncio.Semaphore(MAX_IN_FLIGHT)

        async def handle(payload: bytes, origin: str) -> None:
            for _ in range(deliveries):
                if await deliver(handler, subject[0], payload, origin):
                    break
                await asyncio.sleep(REDELIVERY_SECONDS)
            room.release()

        async with asyncio.TaskGroup() as handling:
            while await room.acquire():
                handling.create_task(handle(*await queue.get()))

    async def close(self) -> None:
        """There is no connection to close."""
