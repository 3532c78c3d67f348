"""Keeps players' pages up to date. An event's followers share one room, which watches its journals."""

import asyncio
from collections import defaultdict
from contextlib import ExitStack
from dataclasses import dataclass

from evenhand_directing.access.interface import pass_revoked
from evenhand_directing.events.state import EventState, event_not_found
from evenhand_directing.journals import JUST_READ_SECONDS, Journals
from evenhand_directing.passes.state import Passes
from evenhand_directing.players.final_places import FinalPlaces
from evenhand_directing.players.pages import Places, pages_of
from evenhand_proto.v1.players_pb2 import GetPlayerPageResponse
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import Refusal
from evenhand_runtime.live import Follower, Part, Rooms
from evenhand_runtime.logs import log

# Pages rebuilt between two turns of the event loop.
PAGES_AT_ONCE = 100


@dataclass(eq=False, slots=True)
class _Viewer:
    follower: Follower
    player_id: str
    # Those who came from the door have the whole page in `own`, as being admitted changes all of it.
    shares: bool
    own: Part


class _Room:
    def __init__(
        self,
        event_id: str,
        public_url: str,
        state: EventState,
        passes: Passes,
        places: Places,
        source: FinalPlaces,
    ) -> None:
        self._event_id, self._public_url, self._source = event_id, public_url, source
        self._state, self._passes, self._places = state, passes, places
        self._shared = Part(pages_of(state).shared(public_url, places, is_entered=True))
        self._by_pass: defaultdict[str, list[_Viewer]] = defaultdict(list)
        self._revocations_seen = len(passes.links.revoked)
        self._shown = self._inputs()
        self._updating: asyncio.Task[None] | None = None

    def _inputs(self) -> object:
        """A journal that was restored is folded into a new state, and may be at the same version."""
        return self._state, self._state.version, self._passes, len(self._passes.door.refused), self._places

    def _viewers(self) -> list[_Viewer]:
        return [viewer for viewers in self._by_pass.values() for viewer in viewers]

    def _page_of(self, player_id: str, shares: bool) -> GetPlayerPageResponse:
        pages = pages_of(self._state)
        page = pages.own(player_id, self._passes.door, self._places)
        if not shares:
            page.MergeFrom(pages.shared(self._public_url, self._places, pages.is_entered(player_id)))
        return page

    def add(self, follower: Follower, caller: Caller) -> None:
        if self._passes.is_revoked(caller.subject):
            raise pass_revoked(is_players=True)
        shares = pages_of(self._state).is_entered(caller.player_id)
        viewer = _Viewer(follower, caller.player_id, shares, Part(self._page_of(caller.player_id, shares)))
        self._by_pass[caller.subject].append(viewer)
        follower.on_end(lambda: self._remove(caller.subject, viewer))
        follower.show(*([self._shared] if shares else []), viewer.own)

    def _remove(self, pass_id: str, viewer: _Viewer) -> None:
        self._by_pass[pass_id].remove(viewer)
        if not self._by_pass[pass_id]:
            del self._by_pass[pass_id]

    def observe_passes(self, passes: Passes) -> None:
        seen = self._revocations_seen if passes is self._passes else 0
        self._passes, self._revocations_seen = passes, len(passes.links.revoked)
        for pass_id in passes.links.revoked[seen:]:
            for viewer in list(self._by_pass.get(pass_id, ())):
                viewer.follower.end(pass_revoked(is_players=True))
        self.observe(self._state)

    def observe(self, state: EventState, places: Places | None = None) -> None:
        self._state, self._places = state, places or self._places
        if self._inputs() != self._shown and not self._updating:
            self._updating = asyncio.create_task(self._update())

    async def _update(self) -> None:
        try:
            while self._inputs() != self._shown:
                await self._show_all()
        except Refusal as refusal:
            for viewer in self._viewers():
                viewer.follower.end(refusal)
        except Exception:
            log.exception("player_pages_not_followed")
            self.fail()
        finally:
            self._updating = None

    async def _show_all(self) -> None:
        if not self._state.version:
            raise event_not_found()
        state, version = self._state, self._state.version
        self._places = await self._source.of(self._event_id, state)
        if (self._state, self._state.version) != (state, version):
            return
        self._shown = self._inputs()
        self._shared.set(pages_of(state).shared(self._public_url, self._places, is_entered=True))
        for count, viewer in enumerate(self._viewers(), 1):
            viewer.own.set(self._page_of(viewer.player_id, viewer.shares))
            if not count % PAGES_AT_ONCE:
                await asyncio.sleep(0)

    def fail(self) -> None:
        for viewer in self._viewers():
            viewer.own.fail()

    def stop(self) -> None:
        if self._updating:
            self._updating.cancel()


class LivePages:
    def __init__(self, journals: Journals, places: FinalPlaces) -> None:
        self._journals, self._places = journals, places
        self._rooms: Rooms[_Room] = Rooms()
        self.close = self._rooms.close

    async def follow(self, follower: Follower, caller: Caller, public_url: str) -> None:
        """An open room keeps both journals current, so that following takes no read of its own."""
        event_id, journals = caller.event_id, self._journals
        state = await journals.event(event_id, JUST_READ_SECONDS if self._rooms.get(event_id) else 0)
        places = await self._places.of(event_id, state)
        passes = await journals.passes(event_id, JUST_READ_SECONDS)

        def make(resources: ExitStack) -> _Room:
            room = _Room(event_id, public_url, state, passes, places, self._places)
            resources.callback(room.stop)
            resources.enter_context(journals.observing_event(event_id, room.observe, room.fail))
            resources.enter_context(journals.observing_passes(event_id, room.observe_passes, room.fail))
            return room

        room = self._rooms.enter(follower, event_id, make)
        room.observe(state, places)
        room.add(follower, caller)
