"""Keeps GetEvent's answer up to date for those who follow it."""

from contextlib import ExitStack

from evenhand_directing.access.interface import Access, Directory, pass_revoked
from evenhand_directing.events import views
from evenhand_directing.events.state import EventState, event_not_found
from evenhand_directing.journals import Journals
from evenhand_directing.passes.state import Passes
from evenhand_proto.v1.events_pb2 import GetEventResponse
from evenhand_runtime.caller import Caller
from evenhand_runtime.live import Follower, Part, Rooms


def answer(event_id: str, state: EventState, directory: Directory, for_device: bool) -> GetEventResponse:
    event = views.event(event_id, state, directory)
    if for_device:  # Like the public, a table reads the notes only once they are approved.
        event.details.notes = state.conditions.details.notes if state.conditions else ""
    return GetEventResponse(event=event)


class _Room:
    """The answer comes from two journals, as the directory has the federation's name."""

    def __init__(self, event_id: str, state: EventState, directory: Directory, for_device: bool) -> None:
        self._event_id, self._for_device = event_id, for_device
        self.state, self.directory = state, directory
        self._version = views.version(state, directory)
        self.part = Part(answer(event_id, state, directory, for_device))

    def update(self, state: EventState, directory: Directory) -> None:
        version = views.version(state, directory)
        # A journal that was restored is folded into a new state, and may be at the same version.
        if (state, directory, version) == (self.state, self.directory, self._version):
            return
        self.state, self.directory, self._version = state, directory, version
        if state.version:
            self.part.set(answer(self._event_id, state, directory, self._for_device))
        else:
            for follower in list(self.part.followers):
                follower.end(event_not_found())


class LiveEvents:
    def __init__(self, journals: Journals, access: Access) -> None:
        self._journals = journals
        self._access = access
        self._rooms: Rooms[_Room] = Rooms()
        self.close = self._rooms.close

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
            room = _Room(event_id, state, directory, caller.is_device)
            resources.enter_context(
                self._journals.observing_event(event_id, lambda state: room.update(state, room.directory))
            )
            resources.enter_context(
                self._access.observing(lambda directory: room.update(room.state, directory))
            )
            return room

        room = self._rooms.enter(follower, (event_id, caller.is_device), make)
        room.update(state, directory)
        follower.show(room.part)
