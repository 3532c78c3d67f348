"""Which of a service's trunks each event is on. The ring decides, and is asked again every few seconds."""

import asyncio
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import grpc

from evenhand_proto.v1.trunk_pb2 import TrunkReplies
from evenhand_runtime.trunk import CARRY, LOCATE, SERVICE
from evenhand_runtime.trunk.line import Line, Viewer

# How long the ring's answer is used.
FRESH_SECONDS = 3.0
LOCATE_SECONDS = 5.0
FORGET_SECONDS = 60.0


@dataclass(slots=True)
class Place:
    ask: Callable[["Place"], object]
    line: Line | None = None
    asked_at: float = float("-inf")
    asking: asyncio.Task[None] | None = None
    viewers: set[Viewer] = field(default_factory=set)

    def keep_fresh(self) -> None:
        """For an event that is in use. News from a replica that no longer serves it comes late."""
        if time.monotonic() - self.asked_at > FRESH_SECONDS:
            self.ask(self)


class Switchboard:
    """`metadata` gives the headers that take a call of this service's own to an event's replica."""

    def __init__(
        self, service: str, channel: grpc.aio.Channel, metadata: Callable[[str], Sequence[tuple[str, str]]]
    ) -> None:
        self._service = service
        self._metadata = metadata
        self._locate: Any = channel.unary_unary(f"/{SERVICE}/{LOCATE}")
        self._carry: Any = channel.stream_stream(f"/{SERVICE}/{CARRY}")
        self._lines: dict[str, Line] = {}
        self._places: dict[str, Place] = {}
        self._tidied_at = time.monotonic()

    def place(self, event_id: str) -> Place:
        """Never waits. Without a line, as to a replica of an earlier release, make a call of its own."""
        place = self._places.get(event_id)
        if place is None:
            self._tidy(time.monotonic())
            place = self._places[event_id] = Place(partial(self._ask, event_id))
        place.keep_fresh()
        return place

    async def connected(self, event_id: str) -> Place:
        """Waits for the ring's answer if there is no line. There may still be none."""
        place = self.place(event_id)
        if not place.line:
            await asyncio.shield(self._ask(event_id, place))
        return place

    def _ask(self, event_id: str, place: Place) -> asyncio.Task[None]:
        if not place.asking:
            place.asked_at = time.monotonic()
            place.asking = asyncio.create_task(self._find(event_id, place))
        return place.asking

    async def _find(self, event_id: str, place: Place) -> None:
        try:
            async with asyncio.timeout(LOCATE_SECONDS):
                found = TrunkReplies.FromString(await self._locate(b"", metadata=self._metadata(event_id)))
                line = self._lines.get(found.replica) or await self._open(event_id)
        except (grpc.aio.AioRpcError, TimeoutError) as error:
            # The ring now leads to an earlier release, and other callers follow it there.
            if isinstance(error, grpc.aio.AioRpcError) and error.code() is grpc.StatusCode.UNIMPLEMENTED:
                self._move(place, None)
        else:
            self._move(place, line)
        finally:
            place.asking = None

    async def _open(self, event_id: str) -> Line | None:
        stream = self._carry(metadata=self._metadata(event_id))
        try:
            first = await stream.read()
            if first is grpc.aio.EOF:
                return None
            # The ring may have changed since, or another event may have opened this trunk meanwhile.
            replica = TrunkReplies.FromString(first).replica
            if replica not in self._lines:
                self._lines[replica], stream = Line(self._service, stream, self._retire), None
            return self._lines[replica]
        finally:
            if stream:
                stream.cancel()

    def _move(self, place: Place, line: Line | None) -> None:
        if place.line is not line:
            place.line = line
            for viewer in list(place.viewers):
                viewer.start_over()

    def _retire(self, line: Line) -> None:
        self._lines = {replica: other for replica, other in self._lines.items() if other is not line}
        for place in self._places.values():
            if place.line is line:
                place.line, place.asked_at = None, float("-inf")

    def _tidy(self, now: float) -> None:
        if now - self._tidied_at > FORGET_SECONDS:
            self._tidied_at = now
            self._places = {
                event_id: place
                for event_id, place in self._places.items()
                if place.viewers or now - place.asked_at < FORGET_SECONDS
            }

    async def close(self) -> None:
        asking = [place.asking for place in self._places.values() if place.asking]
        tasks = [*asking, *(line.running for line in self._lines.values())]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
