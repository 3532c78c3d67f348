"""MatchingService."""

from collections.abc import Collection
from functools import partial

from evenhand_directing.events.roster import copy_of
from evenhand_directing.journals import Journals
from evenhand_directing.members import matching, views
from evenhand_directing.members.linking import Linker
from evenhand_directing.members.register import Register
from evenhand_proto.v1 import members_pb2 as pb
from evenhand_runtime.caller import Caller

FOUND = 20


class MatchingHandlers:
    def __init__(self, journals: Journals, linker: Linker) -> None:
        self._journals = journals
        self._linker = linker

    async def list_matches(self, request: pb.ListMatchesRequest, caller: Caller) -> pb.ListMatchesResponse:
        return await self._matches(request.event_id)

    async def set_matches(self, request: pb.SetMatchesRequest, caller: Caller) -> pb.SetMatchesResponse:
        await self._linker.link(request.event_id, caller.stamp(), request.choices, request.ids_are_numbers)
        listed = await self._matches(request.event_id, {choice.player_id for choice in request.choices})
        return pb.SetMatchesResponse(matches=listed.matches)

    async def search_members(
        self, request: pb.SearchMembersRequest, caller: Caller
    ) -> pb.SearchMembersResponse:
        def search(register: Register) -> pb.SearchMembersResponse:
            members = views.found(register, request.query)[:FOUND]
            return pb.SearchMembersResponse(members=map(register.shown, members))

        state = await self._journals.event(request.event_id)
        return await self._journals.examine_register(state.federation_id, search)

    async def _matches(self, event_id: str, only: Collection[str] | None = None) -> pb.ListMatchesResponse:
        state = await self._journals.event(event_id)
        entrants = matching.entrants_of(event_id, state)
        entries = [
            copy_of(state.roster.entries[key]) for key in entrants.people if only is None or key in only
        ]
        answer = pb.ListMatchesResponse(imported=state.is_imported)
        work = partial(matching.matches, entrants=entrants, suggest=only is None)

        def fill(register: Register) -> None:
            found, answer.register_size = work(register), register.size
            for entry in entries:
                answer.matches.add(entry=entry).MergeFrom(found[entry.player_id])

        await self._journals.examine_register(state.federation_id, fill)
        return answer
