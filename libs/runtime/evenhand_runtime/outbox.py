"""Carries messages from the store's outbox to the bus, at least once, whichever replica wrote them."""

import asyncio
import random
from collections import deque
from collections.abc import Sequence
from contextlib import suppress

from prometheus_client import Counter, Gauge

from evenhand_proto.v1.common_pb2 import Notice
from evenhand_runtime.bus import Bus
from evenhand_runtime.errors import Unavailable
from evenhand_runtime.logs import request_id
from evenhand_runtime.store import Outgoing, Store

SWEEP_SECONDS = 2.0
# Only a replica's death leaves messages for another to find, so the store is seldom searched.
ROUNDS_A_SWEEP = 5
MAX_QUEUED = 1000

BACKLOG = Gauge("evenhand_outbox_backlog", "Messages that the bus refused or has yet to take.", ["service"])
PUBLISHED = Counter("evenhand_messages_published", "Messages that the bus took.", ["service", "subject"])


def outgoing(shard: str, subject: str, notice: Notice) -> Outgoing:
    message_id = f"{random.getrandbits(96):024x}"
    return Outgoing(shard, message_id, subject, notice.SerializeToString(), request_id.get())


class Outbox:
    def __init__(self, service: str, store: Store, bus: Bus) -> None:
        self._service = service
        self._store = store
        self._bus = bus
        self._fresh: asyncio.Queue[Outgoing] = asyncio.Queue(MAX_QUEUED)
        self._sent: list[Outgoing] = []
        self._seen_last_sweep: set[str] = set()
        self._overdue: deque[Outgoing] = deque()
        self._rounds = 0
        self._backlog = BACKLOG.labels(service)
        store.on_outgoing = self._offer

    def _offer(self, messages: Sequence[Outgoing]) -> None:
        with suppress(asyncio.QueueFull):  # The sweep finds the rest.
            for message in messages:
                self._fresh.put_nowait(message)

    async def _send(self, message: Outgoing) -> None:
        request_id.set(message.request_id)
        await self._bus.publish(message.subject, message.payload, message.shard)
        PUBLISHED.labels(self._service, message.subject).inc()
        self._sent.append(message)

    async def send_fresh(self) -> None:
        while True:
            message = await self._fresh.get()
            try:
                await self._send(message)
            except Unavailable:
                self._backlog.inc()
                if len(self._overdue) < MAX_QUEUED:  # The sweep finds the rest.
                    self._overdue.append(message)

    async def tend(self) -> None:
        await (self._clear_own() if self._rounds % ROUNDS_A_SWEEP else self.sweep())
        self._rounds += 1

    async def _clear_own(self) -> None:
        """Sends what the bus refused, and clears what was sent in one write."""
        # While the bus is down this fails, so that an outbox which only grows is not read again and again.
        await self._send_overdue()
        sent, self._sent = self._sent, []
        if sent:
            await self._store.mark_sent(sent)

    async def sweep(self) -> None:
        """Also sends what has lain in the store since the sweep before."""
        await self._clear_own()
        unsent = await self._store.unsent()
        self._overdue.extend(message for message in unsent if message.id in self._seen_last_sweep)
        self._seen_last_sweep = {message.id for message in unsent}
        self._backlog.set(len(self._overdue))
        await self._send_overdue()

    async def _send_overdue(self) -> None:
        while self._overdue:
            await self._send(self._overdue[0])
            self._overdue.popleft()
