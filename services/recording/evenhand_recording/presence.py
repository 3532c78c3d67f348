"""Which of each table's devices are there. It is kept in memory, as nothing is lost with it."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

import orjson

from evenhand_proto.v1.table_pb2 import TableDevice
from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import Unavailable
from evenhand_runtime.store import Store

LOOK_SECONDS = 1.0
# When devices were last heard from is stored this often, for the replica that takes over.
WRITE_EVERY_MS = 20_000
# A device counts as connected for this long after a stream has ended, and after a poll.
RENEWAL_MS, POLL_MS = 3000, 35_000
FORGET_MS = 120_000

Heard = dict[int, dict[str, int]]


@dataclass(slots=True)
class _Device:
    streams: int = 0
    heard_at_ms: int = 0
    # While it has no stream: when it stops counting as connected. 0 once it has.
    connected_until_ms: int = 0
    checked_in_at_ms: int = 0
    polls: bool = False


@dataclass(slots=True)
class _Event:
    tables: dict[int, dict[str, _Device]] = field(default_factory=dict)
    # The session in play, once a call has shown which it is, and since when that is known.
    session: int = 0
    since_ms: int = 0
    leaving: dict[tuple[int, str], _Device] = field(default_factory=dict)
    write_at_ms: int = 0
    # The last session, and who was heard in it. Its last seconds are not stored: it may have been deleted.
    earlier: tuple[int, Heard] = field(default_factory=lambda: (0, {}))


class Presence:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._events: dict[str, _Event] = {}
        # Told the event and table whose `devices` may have changed.
        self.on_change: Callable[[str, int], object] = lambda event_id, table: None

    def _event(self, event_id: str) -> _Event:
        return self._events.get(event_id) or self._events.setdefault(event_id, _Event())

    def _device(self, event_id: str, table: int, role: str) -> _Device:
        event = self._event(event_id)
        devices = event.tables.setdefault(table, {})
        if role not in devices:
            devices[role], event.write_at_ms = _Device(), 0
        devices[role].heard_at_ms = now_ms()
        return devices[role]

    def note_session(self, event_id: str, session: int) -> None:
        """0 while none is in play."""
        if (event := self._event(event_id)).session != session:
            if event.session:
                event.earlier = (event.session, self.add_heard(event_id, event.session, defaultdict(dict)))
            event.since_ms = now_ms() if event.since_ms else 1
            event.session, event.write_at_ms = session, 0

    async def note(self, event_id: str, session: int, table: int, role: str) -> None:
        """Of a plain or a long poll."""
        self.note_session(event_id, session)  # First, or the device would be heard before the session began.
        device = self._device(event_id, table, role)
        if not device.streams:
            device.polls = not device.checked_in_at_ms
            self._linger(event_id, table, role, POLL_MS)
            self.on_change(event_id, table)

    def check_in(self, event_id: str, table: int, role: str) -> int:
        device = self._device(event_id, table, role)
        device.checked_in_at_ms, device.polls = device.heard_at_ms, False
        self.on_change(event_id, table)
        return device.checked_in_at_ms

    def connect(self, event_id: str, table: int, role: str) -> None:
        device = self._device(event_id, table, role)
        was_streaming = (device.streams or device.connected_until_ms) and not device.polls
        device.streams, device.polls = device.streams + 1, False
        if not was_streaming:
            self.on_change(event_id, table)

    def disconnect(self, event_id: str, table: int, role: str) -> None:
        """Not a sign of life: the stream may have been writing to nobody."""
        self._events[event_id].tables[table][role].streams -= 1
        self._linger(event_id, table, role, RENEWAL_MS)

    def _linger(self, event_id: str, table: int, role: str, for_ms: int) -> None:
        event = self._events[event_id]
        device = event.leaving[table, role] = event.tables[table][role]
        device.connected_until_ms = now_ms() + for_ms

    def devices(self, event_id: str, table: int) -> list[TableDevice]:
        event = self._events.get(event_id)
        return [
            TableDevice(
                role=role,
                connected=bool(device.streams or device.connected_until_ms),
                checked_in_at_ms=device.checked_in_at_ms,
                polls=device.polls,
            )
            for role, device in sorted(event.tables.get(table, {}).items() if event else ())
        ]

    def add_heard(self, event_id: str, session: int, heard: Heard) -> Heard:
        """Brings `heard` up to what this replica knows."""
        event = self._events.get(event_id)
        for table, roles in event.earlier[1].items() if event and event.earlier[0] == session else ():
            heard[table] |= {role: max(at, heard[table].get(role, 0)) for role, at in roles.items()}
        if not event or event.session != session:
            return heard
        for table, devices in event.tables.items():
            for role, device in devices.items():
                at_ms = max(device.heard_at_ms, event.since_ms if device.streams else 0)
                if at_ms >= event.since_ms and at_ms > heard[table].get(role, 0):
                    heard[table][role] = at_ms
        return heard

    async def of_session(self, event_id: str, session: int) -> Heard:
        """When each role's device was last heard from, by table."""
        view = await self._store.get_view(event_id, f"heard/{session}")
        stored = orjson.loads(view.value) if view else await self._of_earlier_release(event_id, session)
        heard = defaultdict(dict, {int(table): roles for table, roles in stored.items()})
        return self.add_heard(event_id, session, heard)

    async def _of_earlier_release(self, event_id: str, session: int) -> dict[str, dict[str, int]]:
        """It kept a view for each device. One that dropped before the upgrade must still show as offline."""
        seen: dict[str, dict[str, int]] = defaultdict(dict)
        for key, view in (await self._store.list_views(event_id, f"seen/{session}/")).items():
            *_, table, role = key.split("/")
            seen[table][role] = view.version
        return seen

    async def look(self) -> None:
        now, writes = now_ms(), []
        for event_id, event in list(self._events.items()):
            for (table, role), device in list(event.leaving.items()):
                if device.connected_until_ms <= now:
                    device.connected_until_ms = 0
                    del event.leaving[table, role]
                    if not device.streams:
                        self.on_change(event_id, table)
            if event.write_at_ms <= now:
                event.write_at_ms = now + WRITE_EVERY_MS
                devices = [device for table in event.tables.values() for device in table.values()]
                if not any(one.streams or one.heard_at_ms > now - FORGET_MS for one in devices):
                    del self._events[event_id]
                elif event.session and any(
                    one.heard_at_ms > now - 2 * WRITE_EVERY_MS or one.streams for one in devices
                ):
                    writes.append(self._write(event_id, event.session))
        await asyncio.gather(*writes)

    async def _write(self, event_id: str, session: int) -> None:
        with suppress(Unavailable):
            heard = orjson.dumps(await self.of_session(event_id, session), option=orjson.OPT_NON_STR_KEYS)
            await self._store.put_view(event_id, f"heard/{session}", now_ms(), heard)
