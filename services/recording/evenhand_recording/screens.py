"""An event's followed tables: the parts that each table's screens share, and each screen's own."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import islice

from evenhand_proto.v1 import table_pb2 as pb
from evenhand_proto.v1.seats_pb2 import GetSeatViewResponse
from evenhand_recording.state import Play
from evenhand_recording.state.changes import ChangedTables
from evenhand_recording.state.places import place_of
from evenhand_recording.views import seat
from evenhand_recording.views import table as views
from evenhand_runtime.errors import no_answer
from evenhand_runtime.live import Follower, Part
from evenhand_runtime.logs import log

# A release changes every table's view, and a new session every player's table. This many are rebuilt
# between two turns of the event loop.
TABLES_AT_ONCE, SCREENS_AT_ONCE = 5, 20
# The gateway needs time to pass each screen's news on, or actions would queue behind a whole hall's.
REST_SECONDS_A_SCREEN = 0.0003


def _part(view: pb.TableView | None = None) -> pb.GetTableViewResponse:
    """On the wire it is also a GetSeatViewResponse, so phones share it with the table's other screens."""
    return pb.GetTableViewResponse(view=view or pb.TableView())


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
    setup: Part = field(default_factory=lambda: Part(_part()))
    play: Part = field(default_factory=lambda: Part(_part()))
    points: Part = field(default_factory=lambda: Part(_part()))
    devices: Part = field(default_factory=lambda: Part(_part()))
    # What the parts were built from. A restored journal is folded into a new state, at any revision.
    state: Play | None = None
    revision: int = 0
    setup_revision: int = 0
    points_basis: object = None
    screens: dict[Follower, _Screen] = field(default_factory=dict)


class Screens:
    def __init__(
        self, devices: Callable[[Play, int], list[pb.TableDevice]], on_lacking_cards: Callable[[int], object]
    ) -> None:
        self.play = Play()
        self._devices, self._on_lacking_cards = devices, on_lacking_cards
        self._changed = ChangedTables()
        self._tables: dict[int, _Table] = {}
        self._behind: dict[int, _Table] = {}
        self._unseated: dict[Follower, _Screen] = {}
        self._is_catching_up = False

    def viewers(self) -> list[tuple[Follower, views.Viewer]]:
        groups = (self._unseated, *(table.screens for table in self._tables.values()))
        return [(follower, screen.viewer) for screens in groups for follower, screen in screens.items()]

    def fail(self) -> None:
        """The screens ask again, and the load for them then says what is wrong."""
        for follower, _ in self.viewers():
            follower.end(no_answer("recording"))

    def table_of(self, player_id: str) -> int:
        stay = place_of(self.play, player_id)
        return stay.table if stay else 0

    def has_shown(self, number: int, cursor: str) -> bool:
        """Whether the play in a cursor is one that the table has had here lately."""
        table = self._tables.get(number)
        return bool(table and any(table.play.since(version) is not None for version in cursor.split(".")))

    def add(self, follower: Follower, number: int, viewer: views.Viewer) -> None:
        screen = _Screen(viewer, number, Part(GetSeatViewResponse() if viewer.player_id else _part()))
        self._seat(follower, screen)
        follower.on_end(partial(self._remove, follower, screen))

    def show(self, play: Play) -> None:
        if play.number != self.play.number:
            self._unseat_players()
        self.play, changed = play, self._changed.since_last(play)
        if changed is None:
            self._behind |= {number: table for number, table in self._tables.items() if table.screens}
            if not self._is_catching_up:
                self._is_catching_up = True
                asyncio.get_running_loop().call_soon(self._catch_up)
            return
        for number in changed:
            if (table := self._tables.get(number)) and table.screens:
                self._update(table)
        # A finalist is called away by a deal that opens at another table.
        for table in list(self._tables.values()) if play.rules.match_deals else ():
            self._move_players(table)

    def show_devices(self, number: int) -> None:
        if table := self._tables.get(number):
            table.devices.set(_part(pb.TableView(devices=self._devices(self.play, number))))

    def show_cards(self) -> None:
        for table in list(self._tables.values()):
            self._update(table)
            for screen in table.screens.values():
                self._set_own(screen)

    def _unseat_players(self) -> None:
        """Their tables' parts are left as they are, so nobody is shown a table that is not theirs now."""
        for number, table in list(self._tables.items()):
            if any(screen.viewer.player_id for screen in table.screens.values()):
                self._unseated |= self._tables.pop(number).screens
                self._behind.pop(number, None)

    def _catch_up(self) -> None:
        told = min(len(self._unseated), SCREENS_AT_ONCE)
        try:
            for follower in list(islice(self._unseated, SCREENS_AT_ONCE)):
                self._seat(follower, self._unseated.pop(follower))
            for _ in range(min(TABLES_AT_ONCE, len(self._behind))):
                table = self._behind.pop(next(iter(self._behind)))
                told += len(table.screens)
                self._update(table)
        except Exception:
            log.exception("tables_not_followed")
            self.fail()
        self._is_catching_up = bool(self._behind or self._unseated)
        if self._is_catching_up:
            asyncio.get_running_loop().call_later(told * REST_SECONDS_A_SCREEN, self._catch_up)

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
        for screen in table.screens.values():
            self._set_own(screen)
        basis = views.points_basis(play, view, number)
        if is_new or table.points_basis != basis:
            table.points.set(_part(views.points_view(play, number)))
        table.points_basis, table.setup_revision = basis, view.setup_revision

    def _move_players(self, table: _Table) -> None:
        leaving = {
            follower: table.screens.pop(follower)
            for follower, screen in list(table.screens.items())
            if screen.viewer.player_id and self.table_of(screen.viewer.player_id) != table.number
        }
        for follower, screen in leaving.items():
            self._seat(follower, screen)

    def _seat(self, follower: Follower, screen: _Screen) -> None:
        if screen.viewer.player_id:
            screen.table = self.table_of(screen.viewer.player_id)
        table = self._tables.get(screen.table) or self._tables.setdefault(screen.table, _Table(screen.table))
        self._update(table)
        self._set_own(screen)
        table.screens[follower] = screen
        follower.show(table.setup, table.play, table.points, table.devices, screen.own)

    def _remove(self, follower: Follower, screen: _Screen) -> None:
        self._unseated.pop(follower, None)
        if table := self._tables.get(screen.table):
            table.screens.pop(follower, None)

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
        if not own.hole_cards and (deal := seat.deal_lacking_cards(play, stay)):
            self._on_lacking_cards(deal)
