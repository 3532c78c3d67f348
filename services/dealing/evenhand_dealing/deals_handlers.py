"""DealsService: from the plan to the published secret."""

from asyncio import to_thread
from dataclasses import dataclass

from evenhand_dealing import planning, public_value, reserves
from evenhand_dealing.audit import audit_trail
from evenhand_dealing.journals import Journals
from evenhand_dealing.keeper import Keeper
from evenhand_dealing.owners import Owners
from evenhand_dealing.playing_director import must_wait_for_remarks
from evenhand_dealing.preparation import preparation
from evenhand_dealing.public_deals import PublicDeals
from evenhand_dealing.state import EventDeals
from evenhand_proto.v1 import deals_pb2 as pb
from evenhand_proto.v1.dealing_records_pb2 import DealingRecord
from evenhand_runtime.caller import Caller


@dataclass(frozen=True)
class DealsHandlers:
    journals: Journals
    keeper: Keeper
    owners: Owners
    public_deals: PublicDeals | None = None

    async def plan_deals(self, request: pb.PlanDealsRequest, caller: Caller) -> pb.PlanDealsResponse:
        await self.journals.commit(
            request.event_id, caller.stamp(), lambda event: planning.plan(event, request, self.keeper)
        )
        await self.journals.keep_event_name(request.event_id, request.event_name)
        return pb.PlanDealsResponse()

    async def open_deals(self, request: pb.OpenDealsRequest, caller: Caller) -> pb.OpenDealsResponse:
        await self.journals.commit(
            request.event_id,
            caller.stamp(),
            lambda event: planning.open_session(event.session(request.session), self.keeper),
        )
        return pb.OpenDealsResponse()

    async def close_deals(self, request: pb.CloseDealsRequest, caller: Caller) -> pb.CloseDealsResponse:
        event = await self.journals.commit(
            request.event_id,
            caller.stamp(),
            lambda event: planning.close_session(event.session(request.session), self.keeper),
        )
        if self.public_deals:
            await self.public_deals.note_published(request.event_id, event)
        return pb.CloseDealsResponse()

    async def get_commitments(
        self, request: pb.GetCommitmentsRequest, caller: Caller
    ) -> pb.GetCommitmentsResponse:
        event = await self.journals.event(request.event_id)
        response = pb.GetCommitmentsResponse(
            rehearsal=event.rehearsal, sessions_without_deals=event.sessions_without_deals
        )
        unclosed = [one.snapshot() for one in event.planned if not (one.closed or one.plan.on_phones)]
        response.sessions.extend(await _commitments(event, caller))
        if "display" not in caller.roles:
            response.preparations.extend(
                await self.journals.examine_custody(
                    request.event_id, lambda log: [preparation(one, log) for one in unclosed]
                )
            )
        return response

    async def name_public_value(
        self, request: pb.NamePublicValueRequest, caller: Caller
    ) -> pb.NamePublicValueResponse:
        event = await self.journals.commit(
            request.event_id,
            caller.stamp("director"),
            lambda event: public_value.name(event, request.description, request.sessions),
        )
        return pb.NamePublicValueResponse(sessions=await _commitments(event, caller))

    async def enter_public_value(
        self, request: pb.EnterPublicValueRequest, caller: Caller
    ) -> pb.EnterPublicValueResponse:
        event = await self.journals.commit(
            request.event_id,
            caller.stamp("director"),
            lambda event: public_value.enter(event, request.value, request.sessions),
        )
        return pb.EnterPublicValueResponse(sessions=await _commitments(event, caller))

    async def replace_deals(self, request: pb.ReplaceDealsRequest, caller: Caller) -> pb.ReplaceDealsResponse:
        # A hand that ends before the flop asks for no card, so only recording knows how far play has got.
        in_play = (await self.journals.session(request.event_id, request.session)).opened
        furthest = await self.owners.opened_through(request.event_id, request.session) if in_play else 0

        def decide(event: EventDeals) -> list[DealingRecord]:
            if request.afresh:
                self.keeper.check_key(event)
            return reserves.replace(event.session(request.session), request, furthest, self.keeper)

        event = await self.journals.commit(request.event_id, caller.stamp("director"), decide)
        return pb.ReplaceDealsResponse(
            session=_as_shown(event.session(request.session).commitments(), event, caller)
        )

    async def list_dealing_audit(
        self, request: pb.ListDealingAuditRequest, caller: Caller
    ) -> pb.ListDealingAuditResponse:
        records = await self.journals.records(request.event_id)
        listed = await to_thread(lambda: pb.ListDealingAuditResponse(entries=audit_trail(*records)))
        if caller.player_id and must_wait_for_remarks(await self.journals.event(request.event_id), caller):
            for entry in listed.entries:
                entry.reason = ""
        return listed


async def _commitments(event: EventDeals, caller: Caller) -> list[pb.SessionCommitments]:
    sessions = [session.snapshot() for session in event.planned]
    described = await to_thread(lambda: [session.commitments() for session in sessions])
    return [_as_shown(session, event, caller) for session in described]


def _as_shown(session: pb.SessionCommitments, event: EventDeals, caller: Caller) -> pb.SessionCommitments:
    for replacement in session.replacements if must_wait_for_remarks(event, caller) else ():
        replacement.reason = ""
    return session
