"""The open event streams. Each keeps little more than its socket, as a replica holds thousands."""

import asyncio
import random
import time
from collections import Counter
from typing import NamedTuple

import orjson
from prometheus_client import Gauge

from evenhand_proto.json_codec import to_json
from evenhand_proto.v1.trunk_pb2 import TrunkReply
from evenhand_runtime.clock import now_ms
from evenhand_runtime.connections import Connection
from evenhand_runtime.errors import RateLimited, Refusal, no_answer, stopping
from evenhand_runtime.server_events import frame
from evenhand_runtime.trunk.line import Line, refusal_in
from evenhand_runtime.trunk.switchboard import Place

HEARTBEAT_SECONDS = 5.0
# Coming back is how a device shows, through any proxy, that it is still there and that its token still holds.
LIFE_SECONDS = (40.0, 52.0)
# The streams are visited a share at a time, so that no command waits for thousands of heartbeats.
SHARES = 250
BACKLOG_BYTES = 1024 * 1024
MAX_STREAMS_A_CALLER = 64
# A phone that loses its signal leaves its stream open here until that is due for renewal.
MAX_STREAMS_A_PLAYER = 8
RECONNECT = frame("reconnect", b"{}")

OPEN = Gauge("evenhand_streams", "Event streams open at this gateway.")


class Wanted(NamedTuple):
    """One answer to follow."""

    service: str
    path: str
    request: bytes
    cursor: str
    place: Place


class _Follow:
    __slots__ = ("_id", "_index", "_line", "_place", "_stream")

    def __init__(self, stream: "Stream", index: int, wanted: Wanted, line: Line, authorization: str) -> None:
        self._stream, self._index, self._place, self._line = stream, index, wanted.place, line
        self._id = line.follow(wanted.path, wanted.request, authorization, wanted.cursor, self)
        wanted.place.viewers.add(self)

    def hear(self, reply: TrunkReply) -> None:
        stream = self._stream
        if reply.status:
            self.leave()
            stream.refuse(self._index, refusal_in(reply))
            return
        stream.cursors[self._index] = reply.cursor
        kind, member = ("snapshot", b"answer") if reply.is_snapshot else ("patch", b"patch")
        data = b'{"follow":%d,"%b":%b}' % (self._index, member, reply.body)
        stream.write(frame(kind, data, ",".join(stream.cursors)))
        self._place.keep_fresh()

    def start_over(self) -> None:
        self._stream.close(RECONNECT)

    def leave(self) -> None:
        self._line.unfollow(self._id)
        self._place.viewers.discard(self)


class Stream(asyncio.Protocol):
    __slots__ = (
        "_connection",
        "_follows",
        "_owner",
        "_refused",
        "_transport",
        "cursors",
        "ends_at",
        "subject",
    )

    def __init__(self, owner: "Streams", subject: str) -> None:
        self._owner = owner
        self.subject = subject
        self.ends_at = time.monotonic() + random.uniform(*LIFE_SECONDS)
        self._follows: list[_Follow] = []
        self._refused = 0

    def begin(
        self, transport: asyncio.Transport, connection: Connection, wanted: list[Wanted], authorization: str
    ) -> None:
        self._transport, self._connection = transport, connection
        self.cursors = [one.cursor for one in wanted]
        self._owner.add(self)
        for index, one in enumerate(wanted):
            if line := one.place.line:
                self._follows.append(_Follow(self, index, one, line, authorization))
            else:
                self.refuse(index, no_answer(one.service))

    def write(self, data: bytes) -> None:
        if self._transport.get_write_buffer_size() > BACKLOG_BYTES:
            self._connection.drop("not_reading")
        elif not self._transport.is_closing():
            self._transport.write(data)

    def refuse(self, index: int, refusal: Refusal) -> None:
        said = {"follow": index, "status": refusal.http_status, "problem": to_json(refusal.to_problem())}
        self._refused += 1
        send = self.close if self._refused == len(self.cursors) else self.write
        send(frame("problem", orjson.dumps(said)))

    def close(self, last_words: bytes) -> None:
        self._leave()
        self.write(last_words)
        self._transport.close()

    def data_received(self, data: bytes) -> None:
        self._transport.abort()  # A follower has nothing to say, and reading a flood would cost CPU.

    def connection_lost(self, exc: Exception | None) -> None:
        self._connection.forget()
        self._leave()

    def _leave(self) -> None:
        self._owner.remove(self)
        while self._follows:
            self._follows.pop().leave()


class Streams:
    def __init__(self) -> None:
        self._shares: list[set[Stream]] = [set() for _ in range(SHARES)]
        self._share_of: dict[Stream, set[Stream]] = {}
        self._by_subject: Counter[str] = Counter()
        self._turn = 0
        self._timer: asyncio.TimerHandle | None = None
        self._is_stopping = False
        OPEN.set_function(lambda: len(self._share_of))

    def check_room(self, subject: str, is_player: bool = False) -> None:
        most = MAX_STREAMS_A_PLAYER if is_player else MAX_STREAMS_A_CALLER
        if self._is_stopping:
            raise stopping()
        if self._by_subject[subject] >= most:
            message = f"You have {most} streams open for this event. Close some pages."
            raise RateLimited("too_many_streams", message, retry_after_seconds=5)

    def add(self, stream: Stream) -> None:
        share = self._share_of[stream] = random.choice(self._shares)
        share.add(stream)
        self._by_subject[stream.subject] += 1
        if not self._timer:
            self._visit()

    def remove(self, stream: Stream) -> None:
        if (share := self._share_of.pop(stream, None)) is not None:
            share.remove(stream)
            self._by_subject[stream.subject] -= 1
            if not self._by_subject[stream.subject]:
                del self._by_subject[stream.subject]

    def _visit(self) -> None:
        """Goes by the clock, so that heartbeats do not drift apart when the process is busy."""
        gap, now = HEARTBEAT_SECONDS / SHARES, time.monotonic()
        due = int(now / gap)
        first = max(self._turn, due - SHARES) if self._timer else due
        heartbeat = frame("heartbeat", b'{"now_ms":%d}' % now_ms())
        for turn in range(first, due):
            for stream in list(self._shares[turn % SHARES]):
                if now >= stream.ends_at:
                    stream.close(RECONNECT)
                else:
                    stream.write(heartbeat)
        self._turn = due
        self._timer = asyncio.get_running_loop().call_later(gap, self._visit) if self._share_of else None

    async def end_all(self) -> None:
        self._is_stopping = True
        for stream in list(self._share_of):
            stream.close(RECONNECT)
