"""The calling end of one trunk."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Any, Protocol

import grpc

from evenhand_proto.v1.trunk_pb2 import TrunkCall, TrunkReplies, TrunkReply, TrunkRequests
from evenhand_runtime.errors import BY_GRPC_STATUS, Refusal, from_problem, no_answer
from evenhand_runtime.logs import request_id
from evenhand_runtime.trunk import BATCH_BYTES, GATHER_SECONDS, SILENCE_SECONDS

CHECK_SECONDS = 0.5


class Viewer(Protocol):
    def hear(self, reply: TrunkReply) -> None:
        """A reply with a `status` is the last."""

    def start_over(self) -> None:
        """The event is no longer served on this trunk."""


def refusal_in(reply: TrunkReply) -> Refusal:
    return from_problem(BY_GRPC_STATUS.get(reply.status, Refusal), reply.problem)


class Line:
    """`on_retired` is told when it takes nothing new: its replica is stopping, or it has broken."""

    def __init__(self, service: str, stream: Any, on_retired: Callable[["Line"], object]) -> None:
        self.is_open = True
        self._service = service
        self._stream = stream
        self._on_retired = on_retired
        self._ids = count(1)
        # Each call's answer and deadline.
        self._calls: dict[int, tuple[asyncio.Future[bytes], float]] = {}
        self._viewers: dict[int, Viewer] = {}
        self._unsent: deque[TrunkCall] = deque()
        self._cancelled: list[int] = []
        self._ready = asyncio.Event()
        self._silent_checks = 0
        self.running = asyncio.create_task(self._run())

    async def call(self, path: str, body: bytes, authorization: str, seconds: float) -> bytes:
        call = self._start(path, body, authorization)
        answer: asyncio.Future[bytes] = asyncio.get_running_loop().create_future()
        self._calls[call.id] = (answer, time.monotonic() + seconds)
        try:
            return await answer
        finally:
            if self._calls.pop(call.id, None):
                self._cancel(call.id)

    def follow(self, path: str, body: bytes, authorization: str, cursor: str, viewer: Viewer) -> int:
        call = self._start(path, body, authorization)
        call.cursor = cursor
        self._viewers[call.id] = viewer
        return call.id

    def unfollow(self, call_id: int) -> None:
        if self._viewers.pop(call_id, None):
            # It waits for the next message, as nobody waits for it.
            self._cancelled.append(call_id)

    def _start(self, path: str, body: bytes, authorization: str) -> TrunkCall:
        call = TrunkCall(
            id=next(self._ids),
            path=path,
            authorization=authorization,
            request_id=request_id.get(),
            request=body,
        )
        self._unsent.append(call)
        self._ready.set()
        return call

    def _cancel(self, call_id: int) -> None:
        self._cancelled.append(call_id)
        self._ready.set()

    async def _run(self) -> None:
        jobs = [asyncio.create_task(job) for job in (self._read(), self._write(), self._check())]
        try:
            await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for job in jobs:
                job.cancel()
            self._stream.cancel()
            self._retire()
            for answer, _ in self._calls.values():
                if not answer.done():
                    answer.set_exception(no_answer(self._service))
            self._calls.clear()

    def _retire(self) -> None:
        if self.is_open:
            self.is_open = False
            self._on_retired(self)
            for viewer in list(self._viewers.values()):
                viewer.start_over()

    async def _read(self) -> None:
        with suppress(grpc.aio.AioRpcError):
            while (message := await self._stream.read()) is not grpc.aio.EOF:
                self._silent_checks = 0
                batch = TrunkReplies.FromString(message)
                for reply in batch.replies:
                    self._deliver(reply)
                if batch.closing:
                    self._retire()
                if not self.is_open and not self._calls:
                    return

    def _deliver(self, reply: TrunkReply) -> None:
        if viewer := self._viewers.get(reply.id):
            viewer.hear(reply)
        elif (waiting := self._calls.pop(reply.id, None)) and not waiting[0].done():
            if reply.status:
                waiting[0].set_exception(refusal_in(reply))
            else:
                waiting[0].set_result(reply.body)

    async def _write(self) -> None:
        with suppress(grpc.aio.BaseError, grpc.aio.InternalError, asyncio.InvalidStateError):
            while True:
                await self._ready.wait()
                self._ready.clear()
                batch, room = TrunkRequests(), BATCH_BYTES
                while self._unsent and room > 0:
                    batch.calls.append(call := self._unsent.popleft())
                    room -= call.ByteSize()
                if self._unsent:
                    self._ready.set()
                else:  # A cancellation must not overtake its call.
                    batch.cancelled.extend(self._cancelled)
                    self._cancelled.clear()
                await self._stream.write(batch.SerializeToString())
                if len(batch.calls) > 1 and room > 0:
                    await asyncio.sleep(GATHER_SECONDS)

    async def _check(self) -> None:
        """Silence is counted in checks, so that a pause of this process is not taken for the other's."""
        while self._silent_checks * CHECK_SECONDS < SILENCE_SECONDS:
            await asyncio.sleep(CHECK_SECONDS)
            self._silent_checks += 1
            if self._cancelled or self._viewers:  # Even an empty batch shows that viewers can be reached.
                self._ready.set()
            now = time.monotonic()
            for answer, deadline in self._calls.values():
                if deadline < now and not answer.done():
                    answer.set_exception(no_answer(self._service))
