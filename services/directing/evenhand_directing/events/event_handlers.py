"""EventService."""

from evenhand_directing import duties, fields, limits
from evenhand_directing.access.interface import Access
from evenhand_directing.duties import Duties
from evenhand_directing.events import choices, live, views
from evenhand_directing.events.audit import audit_trail
from evenhand_directing.events.listing import listings_of
from evenhand_directing.events.losses import loss_check
from evenhand_directing.events.state import event_not_found, roles_held
from evenhand_directing.identifiers import id_for_request
from evenhand_directing.journals import Journals
from evenhand_directing.peers import Peers
from evenhand_directing.players import embargo
from evenhand_proto.v1 import events_pb2 as pb
from evenhand_runtime.access import EVENT_ID
from evenhand_runtime.caller import Caller
from evenhand_runtime.live import Follower

AUDIT_PAGE, LONGEST_AUDIT_PAGE = 500, 2_000


class EventHandlers:
    def __init__(self, journals: Journals, duties: Duties, peers: Peers, access: Access) -> None:
        self._journals = journals
        self._duties = duties
        self._peers = peers
        self._access = access
        self.live = live.LiveEvents(journals, access, duties)

    async def list_presets(self, request: pb.ListPresetsRequest, caller: Caller) -> pb.ListPresetsResponse:
        presets = (pb.Preset(name=name, settings=settings) for name, settings in choices.PRESETS.items())
        return pb.ListPresetsResponse(presets=presets)

    async def create_event(self, request: pb.CreateEventRequest, caller: Caller) -> pb.CreateEventResponse:
        await self._access.acting_admin(caller, request.federation_id)
        if request.copy_of and not EVENT_ID.fullmatch(request.copy_of):
            raise event_not_found()
        original = await self._journals.event(request.copy_of) if request.copy_of else None
        records = choices.creation(request, original)
        event_id = id_for_request(request.request_id, "event", request.federation_id)
        listings = await listings_of(self._journals.store, request.federation_id)
        others = sum(listing.summary.event_id != event_id for listing in listings)
        limits.require_room(others, limits.EVENTS_A_FEDERATION, "events in one federation")
        async with self._duties.owed(event_id, duties.INDEX, duties.PLAN):
            state = await self._journals.create_event(event_id, caller.stamp("admin"), records)
        return pb.CreateEventResponse(event=views.event(event_id, state, await self._access.directory()))

    async def list_events(self, request: pb.ListEventsRequest, caller: Caller) -> pb.ListEventsResponse:
        account = await self._access.acting_member(caller, request.federation_id)
        response, is_in_reach = pb.ListEventsResponse(), await self._access.key_reach(caller)
        listings = await listings_of(self._journals.store, request.federation_id)
        staff_of = {listing.summary.event_id: listing.staff for listing in listings}
        for listing in listings:
            staff = [*listing.staff, *staff_of.get(listing.summary.meet_id, ())]
            grants = [grant for grant in staff if grant.account_id == account.account_id]
            roles = caller.roles if caller.is_key else roles_held(grants, account.admin)
            if roles and is_in_reach(listing.summary.event_id, listing.summary.meet_id):
                response.events.add(event=listing.summary, roles=sorted(roles))
        return response

    async def get_event(self, request: pb.GetEventRequest, caller: Caller) -> pb.GetEventResponse:
        directory = await self._access.directory(1)
        state = await self._journals.event_for(caller, request.event_id)
        return live.answer(request.event_id, state, directory, caller.is_device)

    async def follow_event(self, request: pb.GetEventRequest, caller: Caller, follower: Follower) -> None:
        await self.live.follow(follower, request.event_id, caller)

    async def update_event(self, request: pb.UpdateEventRequest, caller: Caller) -> pb.UpdateEventResponse:
        directory = await self._access.directory()
        check = await loss_check(self._journals, self._peers, request)
        async with self._duties.owed(
            request.event_id, duties.INDEX, duties.PLAN, duties.OPTIONS, duties.CONTEST
        ):
            state = await self._journals.change_event(
                request.event_id, caller.stamp(), check.guarding(lambda state: choices.update(state, request))
            )
        return pb.UpdateEventResponse(event=views.event(request.event_id, state, directory))

    async def approve_conditions(
        self, request: pb.ApproveConditionsRequest, caller: Caller
    ) -> pb.ApproveConditionsResponse:
        approved_by = fields.line(request.approved_by, "approved_by", required=False) or caller.name
        stamp, read = caller.stamp(), request.draft if request.HasField("draft") else None
        state = await self._journals.change_event(
            request.event_id, stamp, lambda state: choices.approve_conditions(state, approved_by, stamp, read)
        )
        return pb.ApproveConditionsResponse(conditions=state.conditions)

    async def get_conditions(
        self, request: pb.GetConditionsRequest, caller: Caller
    ) -> pb.GetConditionsResponse:
        state = await self._journals.event(request.event_id)
        return pb.GetConditionsResponse(
            draft=views.draft_conditions(state),
            published=state.conditions,
            changed=bool(state.conditions) and not views.conditions_stand(state),
        )

    async def get_audit_trail(
        self, request: pb.GetAuditTrailRequest, caller: Caller
    ) -> pb.GetAuditTrailResponse:
        offset = fields.number(request.offset, "offset", 0, 2**31 - 1)
        limit = fields.number(request.limit, "limit", 0, LONGEST_AUDIT_PAGE) or AUDIT_PAGE
        entries, missing = await audit_trail(self._journals, self._peers, request.event_id)
        entries = embargo.shown_audit(await self._journals.event(request.event_id), caller, entries)
        wanted = [entry for entry in reversed(entries) if request.session in (0, entry.session)]
        return pb.GetAuditTrailResponse(
            entries=wanted[offset : offset + limit], total=len(wanted), missing=missing
        )
