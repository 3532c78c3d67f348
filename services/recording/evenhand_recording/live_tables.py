"""Keeps each followed table's view up to date, from the journals of the event's current session."""

import asyncio
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial

from evenhand_proto.v1 import table_pb2 as pb
from evenhand_recording.decisions.commands import pass_revoked
from evenhand_recording.journals import SESSION_LIST, Journals, SessionList, journal_name
from evenhand_recording.presence import Presence
from evenhand_recording.state import Play
from evenhand_recording.views import table as views
from evenhand_runtime.errors import Refusal, no_answer
from evenhand_runtime.live import Follower, Part, Rooms
from evenhand_runtime.logs import log
from evenhand_runtime.store import DamagedJournal

# A release changes every table's view. This many are rebuilt between two turns of the event loop.
TABLES_AT_ONCE = 5


def _part(view: pb.TableView) -> pb.GetTableViewResponse:
    return pb.GetTableViewResponse(view=view)


@dataclass(slots=True)
class _Table:
    number: int
    setup: Part
    play: Part
    points: Part
    devices: Part
    # What the parts were built from. A restored journal is folded into a new state, at any revision.
    state: Play
    revision: int
    setup_revision: int
    points_basis: object = None
    viewers: dict[Follower, tuple[views.Viewer, Part]] = field(default_factory=dict)


class _Hall:
    def __init__(self, journals: Journals, presence: Presence, event_id: str, resources: ExitStack) -> None:
        self._journals = journals
        self._presence = presence
        self._event_id = event_id
        self._tables: dict[int, _Table] = {}
        self._behind: dict[int, _Table] = {}
        self._is_catching_up = False
        self._play = Play()
        self._changes = 0
        self._barred: set[str] = set()
        self._session: int | None = None
        self._watching_play = resources.enter_context(ExitStack())
        self._turning: asyncio.Task[None] | None = None
        resources.callback(lambda: self._turning and self._turning.cancel())
        resources.enter_context(journals.lists.observing(event_id, SESSION_LIST, self._on_list, self._fail))

    @property
    def is_loaded(self) -> bool:
        return self._session is not None

    async def load(self) -> None:
        """Moves to the current session, as the store has it now."""
        while True:
            listed = await self._journals.session_list(self._event_id)
            session = listed.current
            play = await self._journals.plays.load(self._event_id, journal_name(session))
            if session == listed.current:
                break
        if session != self._session:
            self._session = session
            self._watching_play.close()
            watching = self._journals.plays.observing(
                self._event_id, journal_name(session), self._on_play, self._fail
            )
            self._watching_play.enter_context(watching)
        self._bar(listed.barred)
        self._on_play(play)

    def _on_list(self, listed: SessionList) -> None:
        self._bar(listed.barred)
        if self.is_loaded and listed.current != self._session and not self._turning:
            self._turning = asyncio.create_task(self._turn())

    async def _turn(self) -> None:
        try:
            await self.load()
        except (Refusal, DamagedJournal):
            self._fail()
        except Exception:
            log.exception("tables_not_followed")
            self._fail()
        finally:
            self._turning = None

    def _fail(self) -> None:
        """The screens ask again, and the load for them then says what is wrong."""
        self._session = None
        for follower, _ in self._viewers():
            follower.end(no_answer("recording"))

    def _viewers(self) -> list[tuple[Follower, views.Viewer]]:
        return [(one, seen[0]) for table in self._tables.values() for one, seen in table.viewers.items()]

    def _bar(self, subjects: set[str]) -> None:
        if not subjects <= self._barred:
            self._barred |= subjects
            for follower, viewer in self._viewers():
                if viewer.device in subjects:
                    follower.end(pass_revoked())

    def _on_play(self, play: Play) -> None:
        self._bar(play.barred)
        is_for_all = play is not self._play or play.changes != self._changes
        self._play, self._changes = play, play.changes
        if is_for_all:
            self._note_session()
            self._behind |= {number: table for number, table in self._tables.items() if table.viewers}
            if not self._is_catching_up:
                self._is_catching_up = True
                asyncio.get_running_loop().call_soon(self._catch_up)
            return
        # `Session.revision`, spelled out as this runs for every table at every command.
        shared, own = play.changes, play.tables
        for number, table in self._tables.items():
            is_stale = number in own and table.revision != shared + own[number].changes
            if is_stale and table.viewers and number not in self._behind:
                self._update(table)

    def _note_session(self) -> None:
        self._presence.note_session(self._event_id, self._play.number if views.is_on(self._play) else 0)

    def _catch_up(self) -> None:
        try:
            for _ in range(min(TABLES_AT_ONCE, len(self._behind))):
                self._update(self._behind.pop(next(iter(self._behind))))
        except Exception:
            log.exception("tables_not_followed")
            self._fail()
        self._is_catching_up = bool(self._behind)
        if self._behind:
            # Not at once: calls that have arrived meanwhile go first.
            asyncio.get_running_loop().call_later(0.002, self._catch_up)

    def _update(self, table: _Table) -> None:
        play, number = self._play, table.number
        if table.state is play and table.revision == play.revision(number):
            return
        view = views.shared_view(play, number)
        if table.state is not play or table.setup_revision != view.setup_revision:
            table.setup.set(_part(views.setup_view(play, number)))
        table.play.set(_part(view))
        for viewer, own in table.viewers.values():
            own.set(_part(views.own_view(play, number, viewer)))
        basis = views.points_basis(play, view, number)
        if table.state is not play or table.points_basis != basis:
            table.points.set(_part(views.points_view(play, number)))
        table.points_basis = basis
        table.state, table.revision, table.setup_revision = play, view.revision, view.setup_revision

    def has_shown(self, number: int, cursor: str) -> bool:
        """Whether the play in a cursor is one that the table has had here lately."""
        table = self._tables.get(number)
        return bool(table and any(table.play.since(version) is not None for version in cursor.split(".")))

    def show_devices(self, number: int) -> None:
        if table := self._tables.get(number):
            table.devices.set(self._devices(number))

    def _devices(self, number: int) -> pb.GetTableViewResponse:
        return _part(pb.TableView(devices=self._presence.devices(self._event_id, number)))

    def add(self, follower: Follower, number: int, viewer: views.Viewer) -> None:
        if viewer.device in self._barred:
            raise pass_revoked()
        self._presence.connect(self._event_id, number, viewer.role)
        follower.on_end(partial(self._presence.disconnect, self._event_id, number, viewer.role))
        self._note_session()
        table = self._tables.get(number) or self._lay(number)
        self._update(table)
        own = Part(_part(views.own_view(self._play, number, viewer)))
        table.viewers[follower] = (viewer, own)
        follower.on_end(partial(table.viewers.pop, follower))
        follower.show(table.setup, table.play, table.points, table.devices, own)

    def _lay(self, number: int) -> _Table:
        play = self._play
        view = views.shared_view(play, number)
        parts = (
            _part(views.setup_view(play, number)),
            _part(view),
            _part(views.points_view(play, number)),
            self._devices(number),
        )
        setup, shared, points, devices = map(Part, parts)
        table = self._tables[number] = _Table(
            number, setup, shared, points, devices, play, view.revision, view.setup_revision
        )
        return table


class LiveTables:
    def __init__(self, journals: Journals, presence: Presence) -> None:
        self._journals = journals
        self._presence = presence
        self._halls: Rooms[_Hall] = Rooms()
        self.close = self._halls.close
        presence.on_change = self._show_devices

    def _show_devices(self, event_id: str, table: int) -> None:
        if hall := self._halls.get(event_id):
            hall.show_devices(table)

    async def follow(self, follower: Follower, event_id: str, table: int, viewer: views.Viewer) -> None:
        hall = self._halls.enter(follower, event_id, partial(_Hall, self._journals, self._presence, event_id))
        # A screen that comes from another replica may be ahead of this one, and must never be taken back.
        if not (hall.is_loaded and hall.has_shown(table, follower.cursor)):
            await hall.load()
        hall.add(follower, table, viewer)
