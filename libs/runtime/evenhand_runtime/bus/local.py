"""The bus inside one process."""

import asyncio
from collections.abc import Hashable
from contextlib import suppress
from itertools import product

from evenhand_runtime.bus import EVERY, MAX_DELIVERIES, MAX_IN_FLIGHT, REDELIVERY_SECONDS, Handler, deliver
from evenhand_runtime.logs import request_id

MAX_QUEUED = 10_000

# A subject, and an event.
Address = tuple[str, str]


class LocalBus:
    def __init__(self) -> None:
        self._queues: dict[Address, dict[Hashable, asyncio.Queue[tuple[bytes, str]]]] = {}

    async def publish(self, subject: str, payload: bytes, event_id: str = "") -> None:
        for address in product((subject, EVERY), (event_id, EVERY)):
            for queue in self._queues.get(address, {}).values():
                with suppress(asyncio.QueueFull):
                    queue.put_nowait((payload, request_id.get()))

    async def consume(self, subject: str, group: str, handler: Handler) -> None:
        await self._drain((subject, EVERY), group, handler, MAX_DELIVERIES)

    async def listen(self, subject: str, handler: Handler, event_id: str = EVERY) -> None:
        address, listener = (subject, event_id), object()
        try:
            await self._drain(address, listener, handler, deliveries=1)
        finally:
            del self._queues[address][listener]
            if not self._queues[address]:
                del self._queues[address]

    async def _drain(self, address: Address, group: Hashable, handler: Handler, deliveries: int) -> None:
        queue = self._queues.setdefault(address, {}).setdefault(group, asyncio.Queue(MAX_QUEUED))
        room = asyncio.Semaphore(MAX_IN_FLIGHT)

        async def handle(payload: bytes, origin: str) -> None:
            for _ in range(deliveries):
                if await deliver(handler, address[0], payload, origin):
                    break
                await asyncio.sleep(REDELIVERY_SECONDS)
            room.release()

        async with asyncio.TaskGroup() as handling:
            while await room.acquire():
                handling.create_task(handle(*await queue.get()))

    async def close(self) -> None:
        """There is no connection to close."""
