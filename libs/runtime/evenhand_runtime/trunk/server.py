"""The serving end of trunks. Each call passes the same checks as a call of its own."""

import asyncio
import secrets
import time
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import grpc
from prometheus_client import Gauge

from evenhand_proto.v1.trunk_pb2 import TrunkCall, TrunkReplies, TrunkReply, TrunkRequests
from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import Forbidden, Refusal, Unavailable
from evenhand_runtime.live import Follower
from evenhand_runtime.rpc_client import AUTHORIZATION, REQUEST_ID
from evenhand_runtime.rpc_server import Endpoint, abort
from evenhand_runtime.tokens import Verifier, bearer_token
from evenhand_runtime.trunk import BATCH_BYTES, CARRY, GATHER_SECONDS, HEARTBEAT_SECONDS, LOCATE, SERVICE

# Snapshots are made as they are sent, and acknowledgements wait meanwhile.
MAX_WRITING_SECONDS = 0.003

FOLLOWERS = Gauge("evenhand_followers", "Live answers that are being followed.", ["service"])


def _refused(call_id: int, refusal: Refusal) -> TrunkReply:
    return TrunkReply(id=call_id, problem=refusal.to_problem(), status=refusal.grpc_status)


class _Trunk:
    def __init__(self, endpoints: Mapping[str, Endpoint], context: Any) -> None:
        self._endpoints = endpoints
        self._context = context
        self._calls: dict[int, asyncio.Task[None]] = {}
        self.followers: dict[int, Follower] = {}
        self._replies: deque[TrunkReply] = deque()
        self._with_news: dict[Follower, None] = {}
        self._ready = asyncio.Event()
        self._is_closing = False
        self._heard_at_ms = now_ms()

    async def run(self, replica: str) -> None:
        await self._context.write(TrunkReplies(replica=replica).SerializeToString())
        helpers = [asyncio.create_task(job) for job in (self._write(), self._beat())]
        try:
            while (message := await self._context.read()) is not grpc.aio.EOF:
                self._take(TrunkRequests.FromString(message))
        finally:
            for task in (*helpers, *self._calls.values()):
                task.cancel()
            for follower in list(self.followers.values()):
                follower.end()

    def begin_closing(self) -> None:
        self._is_closing = True
        self._ready.set()

    def _last_heard_ms(self) -> int:
        return self._heard_at_ms

    def _take(self, requests: TrunkRequests) -> None:
        self._heard_at_ms = now_ms()
        for call in requests.calls:
            self._calls[call.id] = asyncio.create_task(self._serve(call))
        for call_id in requests.cancelled:
            if task := self._calls.pop(call_id, None):
                task.cancel()
            if follower := self.followers.pop(call_id, None):
                follower.end()

    async def _serve(self, call: TrunkCall) -> None:
        call_id, metadata = call.id, {AUTHORIZATION: call.authorization, REQUEST_ID: call.request_id}
        endpoint, follower = self._endpoints.get(call.path), None
        try:
            if endpoint is None:
                raise Unavailable(
                    "service_unavailable", "This replica is from an earlier release. Try again."
                )
            if call.HasField("cursor"):
                follower = Follower(call_id, endpoint.rpc.response_type, call.cursor, self._note_news)
                follower.last_heard_ms = self._last_heard_ms
                self.followers[call_id] = follower
            response = await endpoint.answer(call.request, metadata, follower)
            if not follower:
                self._replies.append(TrunkReply(id=call_id, body=response))
        except Refusal as refusal:
            if follower:
                follower.end(refusal)
            else:
                self._replies.append(_refused(call_id, refusal))
        finally:
            self._calls.pop(call_id, None)
        if self._replies:
            self._ready.set()

    def _note_news(self, follower: Follower) -> None:
        self._with_news[follower] = None
        self._ready.set()

    async def _beat(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            self._ready.set()

    async def _write(self) -> None:
        # If the caller has gone, reading ends too.
        with suppress(grpc.aio.BaseError, grpc.aio.InternalError):
            while True:
                await self._ready.wait()
                self._ready.clear()
                answered, batch = len(self._replies), self._batch()
                is_cut_off = bool(self._with_news)
                await self._context.write(batch.SerializeToString())
                if is_cut_off:
                    self._ready.set()
                elif answered > 1:
                    await asyncio.sleep(GATHER_SECONDS)

    def _batch(self) -> TrunkReplies:
        """News goes first, so that a screen has usually seen its command by the time it is acknowledged."""
        batch, room = TrunkReplies(closing=self._is_closing), BATCH_BYTES
        add, until = batch.replies.add, time.monotonic() + MAX_WRITING_SECONDS
        while self._with_news and room > 0 and time.monotonic() < until:
            follower = next(iter(self._with_news))
            del self._with_news[follower]
            if follower.refusal:
                self.followers.pop(follower.id, None)
                self._replies.append(_refused(follower.id, follower.refusal))
            elif not follower.is_over:
                body, is_snapshot = follower.take()
                add(id=follower.id, body=body, is_snapshot=is_snapshot, cursor=follower.cursor)
                room -= len(body)
        batch.replies.extend(self._replies)
        self._replies.clear()
        return batch


class TrunkServer:
    def __init__(self, service: str, endpoints: Mapping[str, Endpoint], verifier: Verifier) -> None:
        self._endpoints = endpoints
        self._verifier = verifier
        self._replica = secrets.token_hex(8)
        self._open: set[_Trunk] = set()
        FOLLOWERS.labels(service).set_function(lambda: sum(len(trunk.followers) for trunk in self._open))

    def handler(self) -> Any:
        methods: dict[str, Any] = {
            CARRY: grpc.stream_stream_rpc_method_handler(self._carry),
            LOCATE: grpc.unary_unary_rpc_method_handler(self._locate),
        }
        return grpc.method_handlers_generic_handler(SERVICE, methods)

    def begin_closing(self) -> None:
        for trunk in self._open:
            trunk.begin_closing()

    async def _admit(self, context: Any) -> None:
        try:
            token = bearer_token(dict(context.invocation_metadata()).get(AUTHORIZATION, ""))
            if not self._verifier.verify(token).is_service:
                raise Forbidden("wrong_role", "Trunks are for services alone.")
        except Refusal as refusal:
            await abort(context, refusal)

    async def _locate(self, _: bytes, context: Any) -> bytes:
        await self._admit(context)
        return TrunkReplies(replica=self._replica).SerializeToString()

    async def _carry(self, _: object, context: Any) -> None:
        await self._admit(context)
        trunk = _Trunk(self._endpoints, context)
        self._open.add(trunk)
        try:
            await trunk.run(self._replica)
        finally:
            self._open.discard(trunk)
