"""PlayerService."""

from evenhand_directing import duties, fields, limits
from evenhand_directing.duties import Duties
from evenhand_directing.events.state import EventState
from evenhand_directing.identifiers import id_for_request
from evenhand_directing.journals import JUST_READ_SECONDS, Journals
from evenhand_directing.peers import Peers
from evenhand_directing.players import decisions, pages
from evenhand_directing.players.final_places import FinalPlaces
from evenhand_directing.players.live_pages import LivePages
from evenhand_proto.v1 import players_pb2 as pb
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.running_pb2 import Protest
from evenhand_rules.settings import MAX_DEALS
from evenhand_runtime.caller import Caller
from evenhand_runtime.clock import now_ms
from evenhand_runtime.live import Follower
from evenhand_runtime.settings import Settings


class PlayerHandlers:
    def __init__(self, journals: Journals, duties: Duties, peers: Peers, settings: Settings) -> None:
        self._journals = journals
        self._duties = duties
        self._settings = settings
        self._places = FinalPlaces(peers)
        self.live = LivePages(journals, self._places)

    def _public_url(self, event_id: str) -> str:
        return f"{self._settings.public_url.rstrip('/')}/events/{event_id}"

    async def get_player_page(
        self, request: pb.GetPlayerPageRequest, caller: Caller
    ) -> pb.GetPlayerPageResponse:
        door = (await self._journals.passes(request.event_id, JUST_READ_SECONDS)).door
        state = await self._journals.event(request.event_id)
        places = await self._places.of(request.event_id, state)
        built = pages.pages_of(state)
        page = built.shared(self._public_url(request.event_id), places, built.is_entered(caller.player_id))
        page.MergeFrom(built.own(caller.player_id, door, places))
        page.now_ms = now_ms()
        return page

    async def follow_player_page(
        self, request: pb.GetPlayerPageRequest, caller: Caller, follower: Follower
    ) -> None:
        await self.live.follow(follower, caller, self._public_url(request.event_id))

    async def lodge_own_protest(
        self, request: pb.LodgeOwnProtestRequest, caller: Caller
    ) -> pb.LodgeOwnProtestResponse:
        protest = Protest(
            protest_id=id_for_request(request.request_id, "own protest", caller.player_id),
            session=request.session,
            deal=fields.number(request.deal, "deal", 0, MAX_DEALS),
            player_id=caller.player_id,
            text=fields.paragraphs(request.text, "text", most=limits.REASON_LETTERS),
            lodged=caller.stamp(),
        )
        state = await self._journals.change_event(
            request.event_id, protest.lodged, lambda state: decisions.lodge_own_protest(state, protest)
        )
        lodged = state.sessions[request.session].protests[protest.protest_id]
        return pb.LodgeOwnProtestResponse(protest=pages.as_own(lodged))

    async def set_leaving(self, request: pb.SetLeavingRequest, caller: Caller) -> pb.SetLeavingResponse:
        def decide(state: EventState) -> list[EventRecord]:
            return decisions.set_leaving(state, caller.player_id, request.leaving)

        if decide(await self._journals.event(request.event_id)):
            async with self._duties.owed(request.event_id, duties.INDEX, duties.PLAN):
                await self._journals.change_event(request.event_id, caller.stamp(), decide)
        return pb.SetLeavingResponse()

    async def list_announcements(
        self, request: pb.ListAnnouncementsRequest, caller: Caller
    ) -> pb.ListAnnouncementsResponse:
        state = await self._journals.event_for(caller, request.event_id)
        return pb.ListAnnouncementsResponse(announcements=pages.announcements(state))

    async def post_announcement(
        self, request: pb.PostAnnouncementRequest, caller: Caller
    ) -> pb.PostAnnouncementResponse:
        stamp = caller.stamp()
        posted = pb.Announcement(
            announcement_id=id_for_request(request.request_id, "announcement"),
            text=fields.paragraphs(request.text, "text", most=limits.REASON_LETTERS),
            posted_at_ms=stamp.at_ms,
        )
        state = await self._journals.change_event(
            request.event_id, stamp, lambda state: decisions.post_announcement(state, posted)
        )
        return pb.PostAnnouncementResponse(announcement=state.announcements[posted.announcement_id] or posted)

    async def remove_announcement(
        self, request: pb.RemoveAnnouncementRequest, caller: Caller
    ) -> pb.RemoveAnnouncementResponse:
        await self._journals.change_event(
            request.event_id,
            caller.stamp(),
            lambda state: decisions.remove_announcement(state, request.announcement_id),
        )
        return pb.RemoveAnnouncementResponse()
