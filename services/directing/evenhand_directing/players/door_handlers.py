"""DoorService."""

from contextlib import ExitStack

from evenhand_directing import duties, limits
from evenhand_directing.duties import Duties
from evenhand_directing.events.state import EventState, event_not_found
from evenhand_directing.identifiers import digest, id_for_request
from evenhand_directing.journals import Journals
from evenhand_directing.nights import attendance, field
from evenhand_directing.passes import codes, door, links
from evenhand_directing.passes.door import SHORTEST_REQUEST_ID as SHORTEST_REQUEST_ID
from evenhand_directing.passes.state import Passes
from evenhand_directing.players.link_lists import play_url
from evenhand_proto.v1 import players_pb2 as pb
from evenhand_proto.v1.access_records_pb2 import PassRecord
from evenhand_proto.v1.entries_pb2 import Entry
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import Invalid
from evenhand_runtime.live import Follower, Part, Rooms
from evenhand_runtime.settings import Settings


def _described(settings: Settings, event_id: str, state: EventState, passes: Passes) -> pb.Door:
    code = passes.door.code
    return pb.Door(
        open=passes.door.is_open and bool(code) and not field.is_over(state),
        code=code,
        url=code and play_url(settings, event_id, "join", code),
        waiting=passes.door.waiting(state.roster.entries),
    )


class _Room:
    """Who waits follows from two journals."""

    def __init__(self, settings: Settings, event_id: str, state: EventState, passes: Passes) -> None:
        self._settings, self._event_id = settings, event_id
        self._state, self._passes = state, passes
        self.part = Part(self._answer())

    def _answer(self) -> pb.GetDoorResponse:
        return pb.GetDoorResponse(door=_described(self._settings, self._event_id, self._state, self._passes))

    def observe_event(self, state: EventState) -> None:
        self._state = state
        if state.version:
            self.part.set(self._answer())
        else:
            self.part.refuse(event_not_found())

    def observe_passes(self, passes: Passes) -> None:
        self._passes = passes
        self.part.set(self._answer())


class DoorHandlers:
    def __init__(self, journals: Journals, duties: Duties, settings: Settings) -> None:
        self._journals = journals
        self._duties = duties
        self._settings = settings
        self._rooms: Rooms[_Room] = Rooms()
        self.close = self._rooms.close

    async def _night(self, caller: Caller) -> EventState:
        state = await self._journals.event_for(caller, caller.event_id)
        attendance.require_night(state)
        return state

    async def get_door(self, request: pb.GetDoorRequest, caller: Caller) -> pb.GetDoorResponse:
        state, passes = await self._night(caller), await self._journals.passes(request.event_id)
        return pb.GetDoorResponse(door=_described(self._settings, request.event_id, state, passes))

    async def follow_door(self, request: pb.GetDoorRequest, caller: Caller, follower: Follower) -> None:
        event_id, journals = request.event_id, self._journals
        state, passes = await self._night(caller), await journals.passes(event_id)

        def make(resources: ExitStack) -> _Room:
            room = _Room(self._settings, event_id, state, passes)
            resources.enter_context(journals.observing_event(event_id, room.observe_event, room.part.fail))
            resources.enter_context(journals.observing_passes(event_id, room.observe_passes, room.part.fail))
            return room

        room = self._rooms.enter(follower, event_id, make)
        room.observe_event(state)
        follower.show(room.part)

    async def set_door(self, request: pb.SetDoorRequest, caller: Caller) -> pb.SetDoorResponse:
        state = await self._night(caller)
        if request.open and field.is_over(state):
            raise attendance.night_over()

        def decide(passes: Passes) -> list[PassRecord]:
            return links.with_salt(
                passes.links, door.set_door(passes.door, request.open, request.replace_code)
            )

        passes = await self._journals.change_passes(request.event_id, caller.stamp(), decide)
        return pb.SetDoorResponse(door=_described(self._settings, request.event_id, state, passes))

    async def ask_to_join(self, request: pb.AskToJoinRequest, caller: Caller) -> pb.AskToJoinResponse:
        event_id, code = request.event_id, codes.as_stored(request.code[: limits.NAME_LETTERS])
        # First, so that a stranger learns nothing of the event, and takes no turn at its journal.
        (await self._journals.passes(event_id)).door.require_code(code)
        request_id = door.checked_request_id(request.request_id)
        # Draws go by ids, so a rehearsal repeats only if the same request gives the same one.
        player_id = f"j{id_for_request(request_id, 'door')}"
        name = door.checked_name(request.name)
        link = await ask_at_door(self._journals, event_id, code, player_id, name, digest(request_id))
        # A repeat must not hand out the link that the director has made in that one's place.
        if link.edition:
            raise links.link_refused()
        return pb.AskToJoinResponse(code=link.code)

    async def answer_door(self, request: pb.AnswerDoorRequest, caller: Caller) -> pb.AnswerDoorResponse:
        """One who was turned away by a slip can still be admitted."""
        event_id, stamp = request.event_id, caller.stamp()
        state, passes = await self._night(caller), await self._journals.passes(event_id)
        admitted = [
            Entry(player_id=key, name=passes.door.request_of(key).name) for key in request.admitted_ids
        ]
        refused = {passes.door.request_of(key).player_id for key in request.refused_ids}
        if not refused.isdisjoint(request.admitted_ids):
            raise Invalid("admitted_and_refused", "Nobody can be both admitted and turned away.")
        if admitted:
            async with self._duties.owed(event_id, duties.INDEX, duties.PLAN):
                state = await self._journals.change_event(
                    event_id, stamp, lambda state: attendance.admit(state, _told_apart(state, admitted))
                )
        if refused:
            passes = await self._journals.change_passes(
                event_id, stamp, lambda passes: door.refuse(passes.door, refused, state.roster.entries)
            )
        return pb.AnswerDoorResponse(door=_described(self._settings, event_id, state, passes))


async def ask_at_door(
    journals: Journals, event_id: str, code: str, player_id: str, name: str, request_hash: bytes
) -> links.Link:
    link = PassRecord.Link(player_id=player_id, code=codes.new_link_code())
    asked = PassRecord.JoinAsked(link=link, name=name, request_hash=request_hash)
    state = await journals.event(event_id)

    def decide(passes: Passes) -> list[PassRecord]:
        entered = {key: entry.name for key, entry in state.roster.entries.items()}
        records = door.ask_to_join(passes.door, code, asked, entered)
        if records and field.is_over(state):
            raise door.door_closed()
        return records

    passes = await journals.change_passes(event_id, Caller().stamp(links.PLAYER), decide)
    return passes.links.of_player[passes.door.by_request[request_hash].player_id]


def _told_apart(state: EventState, newcomers: list[Entry]) -> list[Entry]:
    """A name was free when its owner asked, but the director may have entered it since."""
    taken = [entry.name for entry in state.roster.entries.values()]
    named = []
    for one in newcomers:
        if one.player_id not in state.roster.entries:
            taken.append(door.numbered_name(one.name, taken))
            named.append(Entry(player_id=one.player_id, name=taken[-1]))
    return named
