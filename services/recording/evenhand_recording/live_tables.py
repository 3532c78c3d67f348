"""Keeps each followed table's view up to date, from the journals of the event's current session."""

import asyncio
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import islice

from evenhand_proto.v1 import table_pb2 as pb
from evenhand_proto.v1.seats_pb2 import GetSeatViewResponse
from evenhand_recording.decisions.commands import pass_revoked
from evenhand_recording.journals import SESSION_LIST, Journals, SessionList, journal_name
from evenhand_recording.phones.deal_cards import DealCards
from evenhand_recording.phones.player_presence import PlayerPresence
from evenhand_recording.presence import Presence
from evenhand_recording.state import Play
from evenhand_recording.state.changes import ChangedTables
from evenhand_recording.state.places import place_of
from evenhand_recording.views import seat
from evenhand_recording.views import table as views
from evenhand_runtime.errors import Refusal, no_answer
from evenhand_runtime.live import Follower, Part, Rooms
from evenhand_runtime.logs import log
from evenhand_runtime.store import DamagedJournal

# A release changes every table's view. This many are rebuilt between two turns of the event loop.
TABLES_AT_ONCE = 5
# A new session seats every screen afresh.
SCREENS_AT_ONCE = 20
CARDS_RETRY_SECONDS = 1.0


def _part(view: pb.TableView) -> pb.GetTableViewResponse:
    return pb.GetTableViewResponse(view=view)


@dataclass(slots=True)
class _Screen:
    viewer: views.Viewer
    table: int
    own: Part
    # What a player's own part was built from.
    told: seat.Own | None = None


@dataclass(slots=True)
class _Table:
    number: int
    setup: Part
    play: Part
    points: Part
    devices: Part
    # What the parts were built from. A restored journal is folded into a new state, at any revision.
    state: Play | None = None
    revision: int = 0
    setup_revision: int = 0
    points_basis: object = None
    viewers: dict[Follower, _Screen] = field(default_factory=dict)


class _Hall:
    def __init__(self, live: "LiveTables", event_id: str, resources: ExitStack) -> None:
        self._live, self._journals, self._presence = live, live.journals, live.presence
        self._event_id = event_id
        self._tables: dict[int, _Table] = {}
        self._behind: dict[int, _Table] = {}
        self._unseated: dict[Follower, _Screen] = {}
        self._is_catching_up = False
        self.play = Play()
        self._changed = ChangedTables()
        self._fetching: dict[int, asyncio.Task[None]] = {}
        self._barred: set[str] = set()
        self._session: int | None = None
        self._watching_play = resources.enter_context(ExitStack())
        self._turning: asyncio.Task[None] | None = None
        resources.callback(lambda: self._turning and self._turning.cancel())
        resources.callback(lambda: [task.cancel() for task in self._fetching.values()])
        resources.enter_context(
            live.journals.lists.observing(event_id, SESSION_LIST, self._on_list, self._fail)
        )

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
        groups = (self._unseated, *(table.viewers for table in self._tables.values()))
        return [(one, screen.viewer) for screens in groups for one, screen in screens.items()]

    def _bar(self, subjects: set[str]) -> None:
        if not subjects <= self._barred:
            self._barred |= subjects
            for follower, viewer in self._viewers():
                if viewer.device in subjects:
                    follower.end(pass_revoked())

    def _on_play(self, play: Play) -> None:
        self._bar(play.barred)
        if play.number != self.play.number:
            for old in self._tables.values():
                self._unseated |= old.viewers
            self._tables, self._behind = {}, {}
        self.play, changed = play, self._changed.since_last(play)
        if changed is None:
            self._note_session()
            self._behind |= {number: table for number, table in self._tables.items() if table.viewers}
            if not self._is_catching_up:
                self._is_catching_up = True
                asyncio.get_running_loop().call_soon(self._catch_up)
            return
        for number in changed:
            if (table := self._tables.get(number)) and table.viewers:
                self._update(table)
        # A finalist is called away by a deal that opens at another table.
        for table in list(self._tables.values()) if play.rules.match_deals else ():
            self._move_players(table)

    def _note_session(self) -> None:
        self._presence.note_session(self._event_id, self.play.number if views.is_on(self.play) else 0)

    def _catch_up(self) -> None:
        try:
            for follower in list(islice(self._unseated, SCREENS_AT_ONCE)):
                self._seat(follower, self._unseated.pop(follower))
            for _ in range(min(TABLES_AT_ONCE, len(self._behind))):
                self._update(self._behind.pop(next(iter(self._behind))))
        except Exception:
            log.exception("tables_not_followed")
            self._fail()
        self._is_catching_up = bool(self._behind or self._unseated)
        if self._is_catching_up:
            # Not at once: calls that have arrived meanwhile go first.
            asyncio.get_running_loop().call_later(0.002, self._catch_up)

    def _update(self, table: _Table) -> None:
        play, number = self.play, table.number
        if table.state is play and table.revision == play.revision(number):
            return
        view, is_new = views.shared_view(play, number), table.state is not play
        table.state, table.revision = play, view.revision
        # Those who have no place here any more must be gone before anything new is shown.
        self._move_players(table)
        if is_new or table.setup_revision != view.setup_revision:
            table.setup.set(_part(views.setup_view(play, number)))
            self.show_devices(number)
        table.play.set(_part(view))
        self._show_own(table)
        basis = views.points_basis(play, view, number)
        if is_new or table.points_basis != basis:
            table.points.set(_part(views.points_view(play, number)))
        table.points_basis, table.setup_revision = basis, view.setup_revision

    def table_of(self, player_id: str) -> int:
        stay = place_of(self.play, player_id)
        return stay.table if stay else 0

    def _move_players(self, table: _Table) -> None:
        screens = [(one, screen) for one, screen in table.viewers.items() if screen.viewer.player_id]
        leaving = [
            (one, screen) for one, screen in screens if self.table_of(screen.viewer.player_id) != table.number
        ]
        for follower, _ in leaving:
            del table.viewers[follower]
        for follower, screen in leaving:
            self._seat(follower, screen)

    def _show_own(self, table: _Table) -> None:
        for screen in table.viewers.values():
            self._set_own(screen)

    def _set_own(self, screen: _Screen) -> None:
        play, player_id = self.play, screen.viewer.player_id
        if not player_id:
            screen.own.set(_part(views.own_view(play, screen.table, screen.viewer)))
            return
        stay = place_of(play, player_id)
        own = seat.own_seat(play, player_id, stay)
        if own != screen.told:
            screen.told = own
            screen.own.set(GetSeatViewResponse(own=own.to_wire()))
        if (
            not own.hole_cards
            and (deal := seat.deal_lacking_cards(play, stay))
            and deal not in self._fetching
        ):
            self._fetching[deal] = asyncio.create_task(self._fetch_cards(deal))

    async def _fetch_cards(self, deal: int) -> None:
        """Of a deal that another replica opened."""
        assert self._live.cards
        try:
            await self._live.cards.fetch(self._event_id, self.play, deal)
        except Refusal:
            await asyncio.sleep(CARDS_RETRY_SECONDS)
        del self._fetching[deal]
        for table in list(self._tables.values()):
            self._update(table)
            self._show_own(table)

    def has_shown(self, number: int, cursor: str) -> bool:
        """Whether the play in a cursor is one that the table has had here lately."""
        table = self._tables.get(number)
        return bool(table and any(table.play.since(version) is not None for version in cursor.split(".")))

    def show_devices(self, number: int) -> None:
        if table := self._tables.get(number):
            table.devices.set(self._devices(number))

    def _devices(self, number: int) -> pb.GetTableViewResponse:
        return _part(pb.TableView(devices=self._live.devices(self._event_id, self.play, number)))

    def add(self, follower: Follower, number: int, viewer: views.Viewer) -> None:
        if viewer.device in self._barred:
            raise pass_revoked()
        if follower.is_over:
            return
        if viewer.player_id:
            self._live.players.connect(self._event_id, viewer.player_id)
            follower.on_end(partial(self._live.players.disconnect, self._event_id, viewer.player_id))
            screen = _Screen(viewer, 0, Part(GetSeatViewResponse()))
        else:
            self._presence.connect(self._event_id, number, viewer.role)
            follower.on_end(partial(self._presence.disconnect, self._event_id, number, viewer.role))
            screen = _Screen(viewer, number, Part(_part(pb.TableView())))
        self._note_session()
        follower.on_end(partial(self._remove, follower, screen))
        self._seat(follower, screen)

    def _remove(self, follower: Follower, screen: _Screen) -> None:
        self._unseated.pop(follower, None)
        if table := self._tables.get(screen.table):
            table.viewers.pop(follower, None)

    def _seat(self, follower: Follower, screen: _Screen) -> None:
        if screen.viewer.player_id:
            screen.table = self.table_of(screen.viewer.player_id)
        table = self._tables.get(screen.table) or self._lay(screen.table)
        self._update(table)
        self._set_own(screen)
        table.viewers[follower] = screen
        follower.show(table.setup, table.play, table.points, table.devices, screen.own)

    def _lay(self, number: int) -> _Table:
        """Empty, until it is updated."""
        setup, shared, points, devices = (Part(_part(pb.TableView())) for _ in range(4))
        table = self._tables[number] = _Table(number, setup, shared, points, devices)
        return table


class LiveTables:
    def __init__(
        self,
        journals: Journals,
        presence: Presence,
        players: PlayerPresence | None = None,
        cards: DealCards | None = None,
    ) -> None:
        """Without `cards`, it serves no phones."""
        self.journals, self.presence, self.cards = journals, presence, cards
        self.players = players or PlayerPresence()
        self._halls: Rooms[_Hall] = Rooms()
        self.close = self._halls.close
        presence.on_change = self._show_devices
        self.players.on_change.append(self._show_player)

    def devices(self, event_id: str, play: Play, table: int) -> list[pb.TableDevice]:
        stays = play.roster.at(table) if play.rules.phones else ()
        people = dict.fromkeys(stay.player_id for stay in stays if not stay.house)
        return self.presence.devices(event_id, table) + [
            pb.TableDevice(role="player", player_id=one, connected=self.players.is_connected(event_id, one))
            for one in people
        ]

    def _show_devices(self, event_id: str, table: int) -> None:
        if hall := self._halls.get(event_id):
            hall.show_devices(table)

    def _show_player(self, event_id: str, player_id: str) -> None:
        if hall := self._halls.get(event_id):
            for stay in hall.play.roster.stays_of(player_id):
                hall.show_devices(stay.table)

    async def follow(self, follower: Follower, event_id: str, table: int, viewer: views.Viewer) -> Play:
        """A player's table is found from the seating."""
        hall = self._halls.enter(follower, event_id, partial(_Hall, self, event_id))
        table = hall.table_of(viewer.player_id) if viewer.player_id else table
        # A screen that comes from another replica may be ahead of this one, and must never be taken back.
        if not (hall.is_loaded and hall.has_shown(table, follower.cursor)):
            await hall.load()
        if self.cards and (deal := seat.deal_lacking_cards(hall.play, place_of(hall.play, viewer.player_id))):
            with suppress(Refusal):  # The table is shown meanwhile, and the cards follow.
                await self.cards.fetch(event_id, hall.play, deal)
        hall.add(follower, table, viewer)
        return hall.play
