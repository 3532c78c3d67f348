"""PublicEventService."""

from evenhand_directing.access.interface import Access, Directory, staff_link
from evenhand_directing.events import views
from evenhand_directing.events.listing import federations_in_public, listings_of
from evenhand_directing.events.public_members import hidden_on_ladder, public_members
from evenhand_directing.events.state import EventState, event_not_found
from evenhand_directing.journals import Journals
from evenhand_directing.nights.field import is_night
from evenhand_directing.nights.timing import next_round_at_ms
from evenhand_directing.players.link_lists import play_url
from evenhand_directing.running import plan
from evenhand_directing.running.scoring_terms import TermsSender
from evenhand_directing.sign_ups.places import places_of
from evenhand_proto.v1 import events_pb2 as pb
from evenhand_proto.v1.seating_pb2 import SeatedPlayer
from evenhand_runtime.access import require_event_id
from evenhand_runtime.caller import Caller
from evenhand_runtime.settings import Settings
from evenhand_runtime.versions import versions_of

# Only a federation's name is read from the directory here, and display asks every few seconds for each event.
DIRECTORY_AGE_SECONDS = 1


class PublicHandlers:
    def __init__(
        self, journals: Journals, access: Access, terms: TermsSender, settings: Settings | None = None
    ) -> None:
        self._settings = settings
        self._terms = terms
        self._journals = journals
        self._access = access

    async def list_public_federations(
        self, request: pb.ListPublicFederationsRequest, caller: Caller
    ) -> pb.ListPublicFederationsResponse:
        in_public = await federations_in_public(self._journals.store)
        directory = await self._access.directory()
        federations = [directory.federation(one) for one in directory.federations if one in in_public]
        return pb.ListPublicFederationsResponse(federations=federations)

    async def list_public_events(
        self, request: pb.ListPublicEventsRequest, caller: Caller
    ) -> pb.ListPublicEventsResponse:
        federation = (await self._access.directory()).federation(request.federation_id)
        listings = await listings_of(self._journals.store, request.federation_id)
        events = [listing.summary for listing in listings if not listing.summary.private]
        for event in events:
            if event.HasField("sign_up"):
                event.sign_up.url = self._form_url(event.event_id)
        return pb.ListPublicEventsResponse(federation=federation, events=events)

    def _form_url(self, event_id: str) -> str:
        return play_url(self._settings, event_id, "sign-up") if self._settings else ""

    async def get_public_versions(
        self, request: pb.GetPublicVersionsRequest, caller: Caller
    ) -> pb.GetPublicVersionsResponse:
        async def version(event_id: str) -> int:
            require_event_id(event_id)
            head = await self._journals.head(event_id)
            if head.is_private or not head.version:
                return 0
            door_changes = (await self._journals.passes(event_id)).door.changes if head.is_night else 0
            sign_ups = (await self._journals.sign_ups(event_id)).version if head.has_sign_up else 0
            directory = await self._directory_with(head.federation_id)
            return views.version(head, directory) + door_changes + sign_ups

        return pb.GetPublicVersionsResponse(versions=await versions_of(map(version, request.event_ids)))

    async def _directory_with(self, federation_id: str) -> Directory:
        directory = await self._access.directory(DIRECTORY_AGE_SECONDS)
        return directory if federation_id in directory.federations else await self._access.directory()

    async def _shown(self, event_id: str, caller: Caller) -> tuple[EventState, Directory]:
        state = await self._journals.event(event_id)
        directory = await self._directory_with(state.federation_id)
        if state.publication.private and "display" in caller.roles:
            raise event_not_found()
        return state, directory

    async def get_public_event(
        self, request: pb.GetPublicEventRequest, caller: Caller
    ) -> pb.GetPublicEventResponse:
        state, directory = await self._shown(request.event_id, caller)
        # The hall screen follows the door, which is in another journal.
        door = (await self._journals.passes(request.event_id)).door if is_night(state) else None
        sign_ups = None if state.sign_up is None else await self._journals.sign_ups(request.event_id)
        other_changes = (door.changes if door else 0) + (sign_ups.version if sign_ups else 0)
        hidden = await hidden_on_ladder(self._journals, state, request.ladder)
        if request.known_version == views.version(state, directory) + other_changes:
            return pb.GetPublicEventResponse(unchanged=True, hidden_on_ladder=hidden)
        answer = pb.GetPublicEventResponse(
            event=views.event(request.event_id, state, directory),
            seatings=[plan.session_seating(state, session) for session in state.sessions.values()],
            conditions=state.conditions,
            members=public_members(state),
            hidden_on_ladder=hidden,
        )
        answer.event.version += other_changes
        if sign_ups:
            answer.sign_up.CopyFrom(places_of(state, sign_ups).summary(self._form_url(request.event_id)))
        if door:
            present = (state.roster.entries[player_id] for player_id in state.roster.playing())
            answer.present.extend(
                SeatedPlayer(player_id=one.player_id, name=one.name) for one in present if not one.house
            )
            if self._settings and door.is_open:
                answer.player_pages_url = staff_link(self._settings, "/play/")
            if starts_at_ms := next_round_at_ms(state):
                answer.event.sessions[-1].starts_at_ms = starts_at_ms
        answer.scoring_terms_pending = not await self._terms.are_held(request.event_id, state)
        return answer
