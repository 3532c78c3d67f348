"""Two screens at every table and a console for every cup, asking of the server what the real pages do.

They read their streams as bytes, since thousands of them share the servers' cores.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Coroutine, Sequence
from contextlib import asynccontextmanager
from random import Random
from typing import cast

from bench.load_cups import Cup, Scripted, authorization
from bench.load_meters import DUE
from bench.load_wire import Wire, get_request, post_request
from evenhand.client import Client
from evenhand.client.streams import stream_path
from evenhand.launch.addresses import LOOPBACK
from evenhand_proto.v1 import commands_pb2 as kinds
from evenhand_proto.v1.events_pb2 import GetEventRequest
from evenhand_proto.v1.floor_pb2 import GetFloorRequest
from evenhand_proto.v1.table_pb2 import GetTableViewRequest

# As in web/src/table/duplicate/presence.ts, for the championship's 45 seconds to act.
CHECK_IN_SECONDS, CLOCK_CHECK_INS_FROM, CLOCK_CHECK_INS = 3, 30, 4
# As in web/src/console, on the page that a director watches during play.
CONSOLE_POLLS = {"incidents": 5, "events/{event}/next-step": 15}
AFTER_NEW_RESULTS = ("events/{event}/next-step", "events/{event}/sessions/1/disagreements")
# As in web/src/api/stream.ts.
RENEWAL_SECONDS = 0.02
CONNECTS_A_SECOND = 500
RANDOM = Random(1)


class Screen:
    def __init__(self, screens: "Screens", path: str, bearer: str) -> None:
        self._screens, self._path, self.bearer = screens, path, bearer
        self._cursor = b""
        self._unread = b""
        self.transport: asyncio.Transport | None = None
        self.is_showing = asyncio.Event()
        self.reads = 0
        self._renewal: asyncio.Task[object] | None = None
        # When each command that it has yet to show was due, by the text that shows it.
        self.awaited: dict[bytes, float] = {}

    async def connect(self, after_seconds: float = 0) -> None:
        await asyncio.sleep(after_seconds)
        self._unread = b""
        loop = asyncio.get_running_loop()
        self.transport, _ = await loop.create_connection(lambda: _Reader(self), LOOPBACK, self._screens.port)
        self.transport.write(get_request(self._path, self.bearer, self._cursor.decode()))

    def follow(self, path: str) -> None:
        """As a page that needs other answers opens another stream."""
        transport, self.transport = self.transport, None
        if transport:
            transport.abort()
        self._path, self._cursor = path, b""
        if self._renewal:
            self._renewal.cancel()
        self._renewal = self._screens.start(self.connect())

    def read(self, data: bytes) -> None:
        self.reads += 1
        if data.startswith(b"HTTP/") and not data.startswith(b"HTTP/1.1 200"):
            self._screens.faults.append(data)
        whole, _, self._unread = (self._unread + data).rpartition(b"\n\n")
        if whole.startswith(b"event: heartbeat") and len(whole) < 50:
            return
        if b"event: problem" in whole:
            self._screens.faults.append(whole)
        if (start := whole.rfind(b"\nid: ") + 1) or whole.startswith(b"id: "):
            self._cursor = whole[start + 4 : whole.index(b"\n", start)]
            self.is_showing.set()
            self.show(whole)
        if self.transport and whole.endswith(b"event: reconnect\ndata: {}"):
            self.transport = None
            self._renewal = self._screens.start(self.connect(RENEWAL_SECONDS * RANDOM.uniform(0.5, 1.5)))

    def show(self, events: bytes) -> None:
        for text in [text for text in self.awaited if text in events]:
            self._screens.delays_ms.append(1000 * (time.perf_counter() - self.awaited.pop(text)))

    def lose(self, transport: asyncio.Transport) -> None:
        if transport is self.transport:
            self._screens.faults.append(b"A stream was cut off: " + self._unread)


class _Reader(asyncio.Protocol):
    def __init__(self, screen: Screen) -> None:
        self._screen = screen

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        self._screen.read(data)

    def connection_lost(self, error: Exception | None) -> None:
        self._screen.lose(self._transport)


class _Console(Screen):
    def __init__(self, screens: "Screens", event_id: str, bearer: str, own_bearer: str) -> None:
        path = stream_path(GetEventRequest(event_id=event_id), GetFloorRequest(event_id=event_id, session=1))
        super().__init__(screens, path, bearer)
        self._event_id, self._own_bearer = event_id, own_bearer

    def _request(self, path: str) -> bytes:
        bearer = self.bearer if "{event}" in path else self._own_bearer
        return get_request(f"/api/v1/{path.format(event=self._event_id)}", bearer)

    async def poll(self, path: str, seconds: float) -> None:
        await asyncio.sleep(RANDOM.uniform(0, seconds))
        while True:
            await self._screens.ask(self._request(path))
            await asyncio.sleep(seconds)

    def show(self, events: bytes) -> None:
        if b'"/results_version"' in events:
            for path in AFTER_NEW_RESULTS:
                self._screens.start(self._screens.ask(self._request(path)))


class _Table:
    def __init__(self, screens: "Screens", event_id: str, number: int, bearers: Sequence[str]) -> None:
        path = stream_path(GetTableViewRequest(event_id=event_id, table=number))
        self._screens = screens
        self.recorder, self.dealer = (Screen(screens, path, bearer) for bearer in bearers)
        check_in = f"/api/v1/events/{event_id}/tables/{number}/check-ins"
        self._check_ins = [post_request(check_in, b"{}", bearer) for bearer in bearers]
        self.timer: asyncio.TimerHandle | None = None

    def check_in_after(self, kind: int) -> None:
        """Both screens do while a result waits, and the recorder does as a player's time runs out."""
        if self.timer:
            self.timer.cancel()
        if kind == kinds.COMMAND_KIND_PROPOSE:
            self._plan(CHECK_IN_SECONDS, self._check_ins, times=10**6)
        elif kind != kinds.COMMAND_KIND_CONFIRM:
            self._plan(CLOCK_CHECK_INS_FROM, self._check_ins[:1], CLOCK_CHECK_INS)

    def _plan(self, seconds: float, requests: Sequence[bytes], times: int) -> None:
        def check_in() -> None:
            for request in requests:
                self._screens.start(self._screens.ask(request))
            if times > 1:
                self._plan(CHECK_IN_SECONDS, requests, times - 1)

        self.timer = asyncio.get_running_loop().call_later(seconds, check_in)


class Screens:
    def __init__(self, wire: Wire) -> None:
        self._wire, self.port = wire, wire.port
        self._tables: dict[tuple[str, int], _Table] = {}
        self._all: list[Screen] = []
        self._tasks: set[asyncio.Task[object]] = set()
        # From when each command was due until the table's other screen was sent it.
        self.delays_ms: list[float] = []
        self.faults: list[bytes] = []
        self.requests = 0

    def start(self, work: Coroutine[None, None, object]) -> asyncio.Task[object]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[object]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self.faults.append(repr(error).encode())

    async def ask(self, request: bytes) -> bytes:
        self.requests += 1
        status, body = await self._wire.answer_to(request)
        if status != 200:
            self.faults.append(b"%d for %b: %b" % (status, request.partition(b"\r")[0], body))
        return body

    async def send(self, command: Scripted) -> None:
        table = self._tables[command.table]
        other = table.recorder if command.kind == kinds.COMMAND_KIND_CONFIRM else table.dealer
        other.awaited[b'"%b"' % command.id.encode()] = DUE.get(time.perf_counter())
        await command.send(self._wire)
        table.check_in_after(command.kind)

    async def take_delays(self) -> list[float]:
        """Sorted, since the last time. A command that is not shown within five seconds never is."""
        for _ in range(50):
            if any(screen.awaited for screen in self._all):
                await asyncio.sleep(0.1)
        delays, self.delays_ms = self.delays_ms, []
        for screen in self._all:
            delays += [float("inf")] * len(screen.awaited)
            screen.awaited.clear()
        return sorted(delays)

    async def attend(self, cups: Sequence[Cup]) -> None:
        for cup in cups:
            for table in cup.tables:
                bearers = [await authorization(one, cup.event_id) for one in (table.recorder, table.dealer)]
                seen = self._tables[cup.event_id, table.number] = _Table(
                    self, cup.event_id, table.number, bearers
                )
                self._all += [seen.recorder, seen.dealer]
            await self.add_console(cup.tables[0].play.director, cup.event_id)
        await self.connect_all()
        if self.faults:
            raise SystemExit(f"A screen could not follow: {self.faults[0]!r}")

    def add(self, screen: Screen) -> None:
        self._all.append(screen)

    async def add_console(self, director: Client, event_id: str) -> None:
        bearers = [await authorization(director, scope) for scope in (event_id, "")]
        self.add(console := _Console(self, event_id, *bearers))
        for path, seconds in CONSOLE_POLLS.items():
            self.start(console.poll(path, seconds))

    async def connect_all(self) -> None:
        """Those that are not connected yet, or until there is a fault."""
        waiting = [screen for screen in self._all if not screen.is_showing.is_set()]
        for index, screen in enumerate(RANDOM.sample(waiting, len(waiting))):
            self.start(screen.connect(index / CONNECTS_A_SECOND))
        for screen in self._all:
            while not screen.is_showing.is_set() and not self.faults:
                await asyncio.sleep(0.1)

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        for table in self._tables.values():
            if table.timer:
                table.timer.cancel()
        for screen in self._all:
            transport, screen.transport = screen.transport, None
            if transport:
                transport.abort()


@asynccontextmanager
async def following(wire: Wire, cups: Sequence[Cup]) -> AsyncIterator[Screens]:
    """Once every screen shows its table. Send commands through it, and look at its `faults` at the end."""
    screens = Screens(wire)
    try:
        await screens.attend(cups)
        yield screens
    finally:
        screens.close()
