"""A replica's channels and streams: who may join, heartbeats, forgetting what nobody reads, and leaving."""

import asyncio
import sys
import time
from collections import OrderedDict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from evenhand_display.fanout.admission import LOCAL_ADDRESSES, Admission
from evenhand_display.fanout.audience import FAREWELL_SECONDS, Audience
from evenhand_display.fanout.channel import Channel, goodbye
from evenhand_display.fanout.document import Document, frame
from evenhand_display.fanout.edition import Build, Facts, Source
from evenhand_display.fanout.memo import Memo
from evenhand_proto.v1.common_pb2 import Notice
from evenhand_runtime.errors import Unavailable
from evenhand_runtime.limits import RateLimiter
from evenhand_runtime.notices import StopListening

RECONCILE_SECONDS = 3.0
RECONCILED_TOGETHER = 20
HEARTBEAT_SECONDS = 15.0
STALLED_SECONDS = 30.0
IDLE_SECONDS = 60.0
IDLE_CHANNELS = 128
UNWATCHED_DOCUMENTS = 256

STREAM_HEAD = (
    b"HTTP/1.1 200 OK\r\n"
    b"Content-Type: text/event-stream; charset=utf-8\r\n"
    b"Cache-Control: no-store, no-transform\r\n"
    b"Access-Control-Allow-Origin: *\r\n"
    b"X-Accel-Buffering: no\r\n"
    b"X-Content-Type-Options: nosniff\r\n"
    b"Connection: close\r\n\r\n"
)


@dataclass(frozen=True, slots=True)
class Wanted:
    """What a request asks for: the view at `path`, made by `build` from the facts of `subject`."""

    subject: str
    path: str
    build: Build
    address: str
    # An event's viewers are counted together, whichever of its subjects they watch.
    event_id: str = ""


def heartbeat() -> bytes:
    """An event rather than a comment, so that a page can tell a dead stream and set its clock."""
    return frame("time", b"%d" % (time.time() * 1000))


class Hub:
    def __init__(
        self,
        source_of: Callable[[str], Source],
        admission: Admission,
        listen_to: Callable[[str], Sequence[StopListening]] = lambda _: (),
    ) -> None:
        """`listen_to` has a subject's messages brought to `hear`, for as long as it has a channel here."""
        self._listen_to = listen_to
        self._listening: dict[str, Sequence[StopListening]] = {}
        self.admission = admission
        self.draining = False
        self._source_of = source_of
        self._documents = Memo(UNWATCHED_DOCUMENTS)
        self._channels: OrderedDict[str, Channel] = OrderedDict()
        # A subject that isn't here yet costs the owners a call, and anyone can make up names.
        self.lookups_by_address = RateLimiter(per_second=20, burst=300)
        self._lookups = RateLimiter(per_second=200, burst=2_000)

    def channel(self, subject: str, address: str) -> Channel:
        channel = self._channels.get(subject)
        if channel is None:
            if address not in LOCAL_ADDRESSES:
                self.lookups_by_address.take(address)
            self._lookups.take("all")
            channel = self._channels[subject] = Channel(self._source_of(subject), self._documents)
            self._listening[subject] = self._listen_to(subject)
        self._channels.move_to_end(subject)
        return channel

    async def hear(self, notice: Notice) -> None:
        channel = self._channels.get(notice.event_id)
        if channel and channel.source.hear(notice):
            channel.prompt()

    async def document(self, wanted: Wanted) -> Document:
        return await self.channel(wanted.subject, wanted.address).document(wanted.path, wanted.build)

    async def facts(self, subject: str) -> Facts:
        """For the source of another subject, whose reader's address has been counted already."""
        return (await self.channel(subject, min(LOCAL_ADDRESSES)).edition()).facts

    async def join(
        self, wanted: Wanted, version: str | None, take_over: Callable[[], asyncio.Transport]
    ) -> None:
        """Starts a stream from `version`. `take_over` is called only once nothing can refuse it any more."""
        subject, address = wanted.event_id or wanted.subject, sys.intern(wanted.address)
        self._admit(subject, address)
        topic = await self.channel(wanted.subject, address).topic(
            wanted.path, wanted.build, lambda: self._audience(subject)
        )
        self._admit(subject, address)  # Again, as others came in meanwhile.
        topic.audience.add(take_over(), address, STREAM_HEAD + heartbeat() + topic.catch_up(version))
        self.admission.enter(subject, address)

    async def reconcile(self) -> None:
        """Messages can be lost, so whatever is watched is also compared with its owners."""
        for channel in self._channels.values():
            for path in [path for path, watched in channel.watched.items() if not watched.topic.audience]:
                channel.watched.pop(path).stop()
        live = [channel for channel in self._channels.values() if channel.watched]
        # A group shares its calls. All groups at once would keep a table's command waiting.
        for first in range(0, len(live), RECONCILED_TOGETHER):
            group = live[first : first + RECONCILED_TOGETHER]
            asyncio.get_running_loop().call_later(RECONCILE_SECONDS * first / len(live), _prompt_all, group)
        self._forget_idle()
        self.admission.measure()

    async def poll(self, prefix: str) -> None:
        """For the subjects that start so, whose owner sends no messages."""
        _prompt_all([one for name, one in self._channels.items() if one.watched and name.startswith(prefix)])

    async def beat(self) -> None:
        for audience in self.audiences():
            audience.drop_slow(STALLED_SECONDS)
            audience.send(heartbeat())

    async def drain(self) -> None:
        """Tells every viewer to reconnect, which takes them to another replica."""
        self.draining = True
        for audience in self.audiences():
            audience.dismiss(goodbye(_leaving()))
        for channel in self._channels.values():
            channel.stop()
        deadline = time.monotonic() + FAREWELL_SECONDS + 1
        while self.admission.viewers and time.monotonic() < deadline:
            await asyncio.sleep(0.02)

    def _admit(self, subject: str, address: str) -> None:
        if self.draining:
            raise _leaving()
        self.admission.check(subject, address)

    def _audience(self, subject: str) -> Audience:
        return Audience(on_leave=lambda viewer: self.admission.leave(subject, viewer.address))

    def audiences(self) -> Iterator[Audience]:
        return (
            each.topic.audience for channel in self._channels.values() for each in channel.watched.values()
        )

    def _forget_idle(self) -> None:
        now = time.monotonic()
        idle = [(name, channel) for name, channel in self._channels.items() if not channel.busy]
        real = [name for name, channel in idle if channel.exists and now - channel.used_at < IDLE_SECONDS]
        kept = set(real[-IDLE_CHANNELS:])
        for name, _ in idle:
            if name not in kept:
                del self._channels[name]
                for stop in self._listening.pop(name):
                    stop()


def _prompt_all(channels: list[Channel]) -> None:
    for channel in channels:
        channel.prompt()


def _leaving() -> Unavailable:
    return Unavailable("replica_stopping", "This server is stopping. Connect again.")
