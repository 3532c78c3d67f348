"""A replica's use of the bus: it hears and handles messages only about the events that it serves."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from types import SimpleNamespace
from typing import Any

from google.protobuf.message import Message
from prometheus_client import Counter

from evenhand_proto.routes import Rpc, all_rpcs
from evenhand_proto.transport import Transport, snake_case
from evenhand_proto.v1.common_pb2 import Notice
from evenhand_runtime.access import EVENT_ID
from evenhand_runtime.bus import EVERY, Bus, Handler
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import Unavailable
from evenhand_runtime.logs import log
from evenhand_runtime.outbox import PUBLISHED
from evenhand_runtime.served import ServedEvents

NoticeHandler = Callable[[Notice], Awaitable[object]]
NoticeFilter = Callable[[Notice], bool]
StopListening = Callable[[], object]

CONSUMED = Counter("evenhand_messages_consumed", "Messages handled.", ["service", "subject"])


class Notices:
    def __init__(self, service: str, bus: Bus, peers: Transport, served: ServedEvents) -> None:
        self._service, self._bus, self._peers, self._served = service, bus, peers, served
        self._consumers: dict[str, NoticeHandler] = {}
        self.subscriptions: set[asyncio.Task[None]] = set()

    async def publish(self, kind: str, notice: Notice) -> None:
        with suppress(Unavailable):
            await self._bus.publish(kind, notice.SerializeToString(), notice.event_id)
            PUBLISHED.labels(self._service, kind).inc()

    def listen_to(self, event_id: str, kind: str, handler: NoticeHandler) -> StopListening:
        if event_id != EVERY and not EVENT_ID.fullmatch(event_id):
            return lambda: None  # No event has such an id, and NATS would take it for part of its protocol.
        subscription = asyncio.create_task(self.listen(kind, handler, event_id))
        self.subscriptions.add(subscription)
        subscription.add_done_callback(self.subscriptions.discard)
        return subscription.cancel

    async def listen(self, kind: str, handler: NoticeHandler, event_id: str = EVERY) -> None:
        await self._bus.listen(kind, _decoding(self._counting(kind, handler)), event_id)

    def add_consumer(self, kind: str, handler: NoticeHandler) -> None:
        self._consumers[kind] = self._counting(kind, handler)

    async def consume(self, kind: str, only_if: NoticeFilter | None = None) -> None:
        async def take(notice: Notice) -> None:
            if only_if is None or only_if(notice):
                await self.deliver(kind, notice)

        await self._bus.consume(kind, self._service, _decoding(take))

    async def deliver(self, kind: str, notice: Notice) -> None:
        """Has the kind's consumer handle it on the replica that serves the event, or is to serve it."""
        rpc = self._passing()
        if not (rpc and notice.event_id) or notice.event_id in self._served:
            # This does not count as a call, so an event that the ring has moved still lapses here.
            await self._consumers[kind](notice)
        else:
            request_type: Any = rpc.request_type
            request = request_type(event_id=notice.event_id, kind=kind, notice=notice)
            await self._peers.call(rpc.path, request, rpc.response_type)

    def contract(self) -> tuple[str, object] | None:
        """The name and handlers of the contract by which replicas pass messages on, if they consume any."""
        if not (self._consumers and (rpc := self._passing())):
            return None

        async def take(request: Any, _: Caller) -> Message:
            # In a rolling upgrade, another release may consume kinds that this one does not.
            if consumer := self._consumers.get(request.kind):
                await consumer(request.notice)
            return rpc.response_type()

        return rpc.service.rpartition(".")[2], SimpleNamespace(**{snake_case(rpc.name): take})

    def _passing(self) -> Rpc | None:
        """A service without this call handles each message where it arrives."""
        name = self._service.title()
        return all_rpcs().get(f"/evenhand.v1.{name}NoticeService/PassTo{name}")

    def _counting(self, kind: str, handler: NoticeHandler) -> NoticeHandler:
        consumed = CONSUMED.labels(self._service, kind)

        async def handle(notice: Notice) -> None:
            await handler(notice)
            consumed.inc()
            log.debug("message_handled", service=self._service, subject=kind)

        return handle


def _decoding(handler: NoticeHandler) -> Handler:
    async def handle(payload: bytes) -> None:
        await handler(Notice.FromString(payload))

    return handle
