"""MeetService."""

from asyncio import to_thread
from collections.abc import Sequence

from evenhand_directing import duties, fields, limits
from evenhand_directing.access.interface import Access
from evenhand_directing.duties import Duties
from evenhand_directing.events import views
from evenhand_directing.events.listing import listings_of
from evenhand_directing.events.losses import loss_check
from evenhand_directing.events.merging import merged_value
from evenhand_directing.events.state import EventState, event_not_found
from evenhand_directing.identifiers import id_for_request
from evenhand_directing.journals import DecideEvent, Journals
from evenhand_directing.meets import creation, finalists, overview, steps
from evenhand_directing.meets.overview import Member, Members
from evenhand_directing.meets.public_holidays import holidays_for
from evenhand_directing.meets.reserves import in_line
from evenhand_directing.peers import Peers
from evenhand_proto.v1 import meets_pb2 as pb
from evenhand_proto.v1.contest_records_pb2 import ContestOutcome
from evenhand_proto.v1.contests_pb2 import GetContestRequest
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.entries_pb2 import Entry
from evenhand_runtime.caller import Caller
from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import Conflict, Invalid, NotFound


class MeetHandlers:
    def __init__(self, journals: Journals, duties: Duties, peers: Peers, access: Access) -> None:
        self._journals = journals
        self._duties = duties
        self._peers = peers
        self._access = access

    async def list_contest_presets(
        self, request: pb.ListContestPresetsRequest, caller: Caller
    ) -> pb.ListContestPresetsResponse:
        return pb.ListContestPresetsResponse(presets=creation.presets())

    async def list_holidays(self, request: pb.ListHolidaysRequest, caller: Caller) -> pb.ListHolidaysResponse:
        return await to_thread(holidays_for, request)

    async def create_meet(self, request: pb.CreateMeetRequest, caller: Caller) -> pb.CreateMeetResponse:
        await self._access.acting_admin(caller, request.federation_id)
        meet_id = id_for_request(request.request_id, "meet", request.federation_id)
        events, stamp = creation.meet_events(request, meet_id), caller.stamp("admin")
        listed = {
            one.summary.event_id for one in await listings_of(self._journals.store, request.federation_id)
        }
        limits.require_room(
            len(listed | events.keys()) - 1, limits.EVENTS_A_FEDERATION, "events in one federation"
        )
        for event_id, records in events.items():
            async with self._duties.owed(event_id, duties.INDEX, duties.CONTEST):
                await self._journals.create_event(event_id, stamp, records)
        return pb.CreateMeetResponse(meet=await self._meet(meet_id))

    async def get_meet(self, request: pb.GetMeetRequest, caller: Caller) -> pb.GetMeetResponse:
        meet_id = (await self._journals.event(request.event_id)).meet_id or request.event_id
        return pb.GetMeetResponse(
            meet=await self._meet(meet_id, now_ms() if "display" in caller.roles else None)
        )

    async def _meet(self, meet_id: str, public_at_ms: int | None = None) -> pb.Meet:
        directory, state = await self._access.directory(1), await self._journals.event(meet_id)
        if public_at_ms and state.publication.private:
            raise event_not_found()
        if not state.is_meet:
            raise NotFound("not_a_meet", "This event is not a meet, nor part of one.")
        contests = await overview.members_of(self._journals, state.federation_id, meet_id)
        meet = overview.overview(contests, public_at_ms, with_numbers=True)
        meet.event.CopyFrom(views.event(meet_id, state, directory))
        return meet

    async def set_contest_settings(
        self, request: pb.SetContestSettingsRequest, caller: Caller
    ) -> pb.SetContestSettingsResponse:
        reason = fields.reason(request.reason, required=False)

        def decide(state: EventState) -> list[EventRecord]:
            wanted = request.settings
            if request.HasField("based_on"):
                wanted = merged_value(request.based_on, wanted, steps.contest_of(state).settings, "contest")
            return steps.set_settings(state, creation.read_settings(wanted))

        check = await loss_check(self._journals, self._peers, request)
        contest = await self._change(caller, check.guarding(decide), reason)
        return pb.SetContestSettingsResponse(contest=contest)

    async def step_contest(self, request: pb.StepContestRequest, caller: Caller) -> pb.StepContestResponse:
        if request.preview:
            return await self._preview(request)
        reason = fields.reason(request.reason, required=request.step == pb.CONTEST_STEP_REOPEN)
        decide = (await loss_check(self._journals, self._peers, request)).guarding(await self._step(request))
        return pb.StepContestResponse(contest=await self._change(caller, decide, reason))

    async def _step(self, request: pb.StepContestRequest) -> DecideEvent:
        match request.step:
            case pb.CONTEST_STEP_TAKE_FINALISTS:
                qualified, ladder = await self._qualified(request.event_id)
                return lambda state: steps.take_finalists(state, qualified, ladder)
            case pb.CONTEST_STEP_DRAW:
                replaces = request.replaces if request.HasField("replaces") else None
                return lambda state: steps.draw(state, request.player_ids, replaces)
            case pb.CONTEST_STEP_START:
                return steps.start
            case pb.CONTEST_STEP_FINISH:
                play = await self._peers.contests.get_contest(GetContestRequest(event_id=request.event_id))
                return lambda state: steps.finish(state, play.view)
            case pb.CONTEST_STEP_REOPEN:
                return steps.reopen
        raise Invalid("field_missing", "step is missing.", field="step")

    async def _preview(self, request: pb.StepContestRequest) -> pb.StepContestResponse:
        if request.step != pb.CONTEST_STEP_TAKE_FINALISTS:
            raise Invalid("no_preview", "Only taking the finalists has a preview.")
        qualified, ladder = await self._qualified(request.event_id)
        final, members = await self._in_its_meet(request.event_id)
        records = steps.take_finalists(final.state, qualified, ladder)
        return pb.StepContestResponse(
            contest=overview.described(final, members),
            preview=finalists.preview(final.state, qualified, records),
        )

    async def _qualified(self, event_id: str) -> tuple[ContestOutcome, Sequence[Entry]]:
        qualifier = overview.qualifier_of(*await self._in_its_meet(event_id))
        if not qualifier:
            raise Conflict("no_qualifier", "This contest has no qualifier to take finalists from.")
        if (qualified := qualifier.contest.outcome) is None:
            raise Conflict("qualifier_not_finished", "Finish the qualifier first.")
        meet_id, places = qualifier.state.meet_id, len(qualified.places)
        return qualified, await in_line(self._journals, self._peers, meet_id, qualifier.event_id, places)

    async def _in_its_meet(self, event_id: str) -> tuple[Member, Members]:
        state = await self._journals.event(event_id)
        member = Member(event_id, state, steps.contest_of(state))
        if not state.meet_id:  # It was imported without its meet.
            return member, {}
        return member, await overview.members_of(self._journals, state.federation_id, state.meet_id)

    async def _change(self, caller: Caller, decide: DecideEvent, reason: str) -> pb.MeetContest:
        def with_reason(state: EventState) -> list[EventRecord]:
            records = list(decide(state))
            for record in records:
                record.reason = reason
            return records

        async with self._duties.owed(caller.event_id, duties.INDEX, duties.CONTEST, urgent=True):
            await self._journals.change_event(caller.event_id, caller.stamp(), with_reason)
        return overview.described(*await self._in_its_meet(caller.event_id))
