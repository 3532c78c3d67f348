"""Keeps GetEvent's answer up to date for those who follow it.

A console loads its page again, once, when the event's version rises. So a change is pushed when its duties
are done, and the other services have heard of it.
"""

import asyncio
from contextlib import ExitStack

from evenhand_directing.access.interface import Access, Directory, pass_revoked
from evenhand_directing.duties import Duties
from evenhand_directing.events import views
from evenhand_directing.events.state import EventState, event_not_found
from evenhand_directing.journals import Journals
from evenhand_directing.passes.state import Passes
from evenhand_proto.v1.events_pb2 import GetEventResponse
from evenhand_runtime.caller import Caller
from evenhand_runtime.live import Follower, Part, Rooms
from evenhand_runtime.logs import log

# The longest that a change waits for its duties.
HOLD_SECONDS = 2.0


def answer(event_id: str, state: EventState, directory: Directory, for_device: bool) -> GetEventResponse:
    event = views.event(event_id, state, directory)
    if for_device:  # Like the public, a table reads the notes only once they are approved.
        event.details.notes = state.conditions.details.notes if state.conditions else ""
    return GetEventResponse(event=event)


class _Room:
    """The answer comes from two journals, as the directory has the federation's name."""

    def __init__(
        self, event_id: str, state: EventState, directory: Directory, for_device: bool, duties: Duties
    ) -> None:
        self._event_id, self._for_device, self._duties = event_id, for_device, duties
        self.state, self.directory = state, directory
        self._built_from = self._source()
        self._held: asyncio.TimerHandle | None = None
        self.part = Part(answer(event_id, state, directory, for_device))

    def _source(self) -> object:
        """A journal that was restored is folded into a new state, and may be at the same version."""
        return self.state, self.directory, views.version(self.state, self.directory)

    def observe(self, state: EventState, directory: Directory) -> None:
        self.state, self.directory = state, directory
        if not self._duties.are_under_way(self._event_id):
            self.update()
        elif not self._held:
            self._held = asyncio.get_running_loop().call_later(HOLD_SECONDS, self.release)

    def release(self) -> None:
        try:
            self.update()
        except Exception:  # It must not fail the call whose duties are done.
            log.exception("event_not_followed")
            self.part.fail()

    def update(self) -> None:
        self.stop_holding()
        if not self.state.version:
            self.part.refuse(event_not_found())
        elif (source := self._source()) != self._built_from:
            self.part.set(answer(self._event_id, self.state, self.directory, self._for_device))
            self._built_from = source

    def stop_holding(self) -> None:
        if self._held:
            self._held.cancel()
            self._held = None


class LiveEvents:
    def __init__(self, journals: Journals, access: Access, duties: Duties) -> None:
        self._journals = journals
        self._access = access
        self._duties = duties
        self._rooms: Rooms[_Room] = Rooms()
        self.close = self._rooms.close
        duties.on_rest.append(self._release)

    def _release(self, event_id: str) -> None:
        for for_device in (False, True):
            if room := self._rooms.get((event_id, for_device)):
                room.release()

    async def follow(self, follower: Follower, event_id: str, caller: Caller) -> None:
        def check_pass(passes: Passes) -> None:
            if passes.is_revoked(caller.subject):
                follower.end(pass_revoked())

        if caller.is_device:
            follower.keep(self._journals.observing_passes(event_id, check_pass))
            check_pass(await self._journals.passes(event_id))
        directory = await self._access.directory(1)
        state = await self._journals.event_for(caller, event_id)

        def make(resources: ExitStack) -> _Room:
            room = _Room(event_id, state, directory, caller.is_device, self._duties)
            resources.callback(room.stop_holding)
            resources.enter_context(
                self._journals.observing_event(
                    event_id, lambda state: room.observe(state, room.directory), room.part.fail
                )
            )
            resources.enter_context(
                self._access.observing(lambda directory: room.observe(room.state, directory))
            )
            return room

        room = self._rooms.enter(follower, (event_id, caller.is_device), make)
        room.state, room.directory = state, directory
        room.update()
        follower.show(room.part)
