"""RunningService."""

import asyncio

from evenhand_directing import duties, fields, limits
from evenhand_directing.access.interface import Access
from evenhand_directing.duties import Duties
from evenhand_directing.events import views
from evenhand_directing.events.losses import loss_check
from evenhand_directing.events.member_numbers import member_numbers
from evenhand_directing.events.state import EventState
from evenhand_directing.identifiers import id_for_request
from evenhand_directing.journals import DecideEvent, Journals
from evenhand_directing.peers import Peers
from evenhand_directing.players import embargo
from evenhand_directing.running import draws, plan, reseating, steps
from evenhand_directing.running.conductor import Conductor
from evenhand_directing.running.next_step import next_step
from evenhand_directing.running.plain_http import lacks_consent
from evenhand_directing.running.session import CLOSED, DRAWN, IN_PLAY, OPEN, PAUSED, UNDER_WAY
from evenhand_proto.v1 import deals_pb2
from evenhand_proto.v1 import running_pb2 as pb
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.events_pb2 import SessionSeating
from evenhand_proto.v1.play_control_pb2 import PlayStatus
from evenhand_rules.settings import MAX_DEALS
from evenhand_runtime.caller import Caller
from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import Conflict, Refusal, Unavailable, from_problem
from evenhand_wire.member_numbers import add_member_numbers

# Obstacles to closing that nobody in the hall can remove: they go when dealing or scoring answers.
OWED_BY_SERVICES = ("cards_pending", "verdict_pending")


class RunningHandlers:
    def __init__(
        self,
        journals: Journals,
        duties: Duties,
        peers: Peers,
        conductor: Conductor,
        access: Access,
        plain_http: bool = False,
    ) -> None:
        self._journals = journals
        self._duties = duties
        self._peers = peers
        self._conductor = conductor
        self._access = access
        # By event: why a club night could not take its next step by itself.
        self.holdups: dict[str, Refusal] = {}
        self._plain_http = plain_http

    async def get_next_step(self, request: pb.GetNextStepRequest, caller: Caller) -> pb.GetNextStepResponse:
        directory = await self._access.directory(1)
        state = await self._journals.event_for(caller, request.event_id)
        play = PlayStatus()
        if state.latest and state.latest.phase in IN_PLAY:
            try:
                play = await self._peers.play_status(request.event_id, state.latest.number)
            except Refusal as failure:
                play.obstacle.CopyFrom(failure.to_problem())
        step = next_step(state, play, now_ms())
        session, started = state.sessions.get(step.session), state.latest_started
        holdup = self._duties.holdup(request.event_id) if step.step == pb.STEP_KIND_WAIT else None
        holdup = holdup or self.holdups.get(request.event_id)
        has_choice = step.step == pb.STEP_KIND_DRAW and draws.can_part_clubmates(state, step.session)
        return pb.GetNextStepResponse(
            event=views.event(request.event_id, state, directory),
            step=step.step,
            session=step.session,
            waiting_for=holdup.to_problem() if holdup else step.waiting_for,
            stuck=bool(step.step == pb.STEP_KIND_WAIT and holdup and duties.is_lasting(holdup)),
            protests=[embargo.shown_protest(session, caller, one) for one in session.protests.values()]
            if session
            else (),
            unused_tables=session.unused_tables() if session else (),
            conditions_approved=views.conditions_stand(state),
            reopenable_session=started.number if started and started.phase == CLOSED else 0,
            needs_plain_http_consent=lacks_consent(state, step.session, self._plain_http),
            now_ms=now_ms(),
            clubs_apart=state.clubs_apart if has_choice else None,
        )

    async def draw_seats(self, request: pb.DrawSeatsRequest, caller: Caller) -> pb.DrawSeatsResponse:
        state = await self._journals.event(request.event_id)
        seed = draws.choose_seed(state, request)
        if draws.is_wanted(state, request):
            reason = fields.reason(request.reason, required=request.session in state.sessions)
            clubs_apart = request.clubs_apart if request.HasField("clubs_apart") else None
            urn = draws.fill_urn(state, request.session, clubs_apart)
            draw = await asyncio.to_thread(urn.draw, seed)

            def decide(state: EventState) -> list[EventRecord]:
                if not draws.is_wanted(state, request):
                    return []
                if draws.fill_urn(state, request.session, clubs_apart) != urn:
                    raise Unavailable("busy", "The event changed while the draw was made. Try again.")
                return draws.draw_records(state, request.session, draw, reason)

            checked = (await loss_check(self._journals, self._peers, request)).guarding(decide)
            async with self._duties.owed(request.event_id, duties.INDEX, duties.PLAN):
                state = await self._journals.change_event(request.event_id, caller.stamp(), checked)
        return pb.DrawSeatsResponse(seating=_seating(state, request.session))

    async def get_seating(self, request: pb.GetSeatingRequest, caller: Caller) -> pb.GetSeatingResponse:
        state = await self._journals.event(request.event_id)
        session = plan.drawn_session(state, request.session)
        return pb.GetSeatingResponse(
            seating=_seating(state, session.number),
            clubs_apart=session.clubs_apart if draws.can_part_clubmates(state, session.number) else None,
        )

    async def move_player(self, request: pb.MovePlayerRequest, caller: Caller) -> pb.MovePlayerResponse:
        reason = fields.reason(request.reason)
        wanted = EventRecord.Place(player_id=request.player_id, table=request.to_table, seat=request.to_seat)

        def decide(state: EventState) -> reseating.Decision:
            if request.seed not in ("", plan.drawn_session(state, request.session).seed):
                raise Conflict("draw_changed", "The seats have been drawn again. Look at the new draw first.")
            return reseating.move(state, request.session, wanted, reason)

        state = await reseating.commit_with_ruling(
            self._journals, self._peers, request.event_id, caller.stamp(), decide
        )
        return pb.MovePlayerResponse(seating=_seating(state, request.session))

    async def start_session(self, request: pb.StartSessionRequest, caller: Caller) -> pb.StartSessionResponse:
        if plan.drawn_session(await self._journals.event(request.event_id), request.session).phase == DRAWN:
            await self._require_cards(request.event_id, request.session)
        state = await self._take_step(
            caller, lambda state: steps.start(state, request.session, self._plain_http)
        )
        return pb.StartSessionResponse(session=plan.planned_session(state, request.session))

    async def _require_cards(self, event_id: str, number: int) -> None:
        await self._conductor.send_plan(event_id)
        answer = await self._peers.deals.get_commitments(deals_pb2.GetCommitmentsRequest(event_id=event_id))
        if number in answer.sessions_without_deals:
            message = (
                f"Session {number} has no deals here, as the event came from an export. "
                "On the Deals page, bring them from a recovery kit or make new ones."
            )
            raise Conflict("secret_missing", message, session=number)
        for session in answer.sessions:
            if session.plan.session == number and session.stage == deals_pb2.DEALS_STAGE_AWAITING_VALUE:
                awaited = session.public_value.description
                message = f"Session {number} has no cards until its public value is entered: {awaited}"
                raise Conflict("public_value_awaited", message, session=number, description=awaited)

    async def pause_play(self, request: pb.PausePlayRequest, caller: Caller) -> pb.PausePlayResponse:
        restart_at_ms = fields.moment(request.restart_at_ms, "restart_at_ms")
        reason = fields.reason(request.reason, required=False)
        state = await self._take_step(
            caller, lambda state: steps.pause(state, request.session, restart_at_ms, reason)
        )
        return pb.PausePlayResponse(session=plan.planned_session(state, request.session))

    async def resume_play(self, request: pb.ResumePlayRequest, caller: Caller) -> pb.ResumePlayResponse:
        state = await self._take_step(caller, lambda state: steps.resume(state, request.session))
        return pb.ResumePlayResponse(session=plan.planned_session(state, request.session))

    async def announce_results(
        self, request: pb.AnnounceResultsRequest, caller: Caller
    ) -> pb.AnnounceResultsResponse:
        number = request.session
        seconds = (
            fields.number(request.seconds, "seconds", 0, 86_400) if request.HasField("seconds") else None
        )
        if plan.drawn_session(await self._journals.event(request.event_id), number).phase in (OPEN, PAUSED):
            play = await self._peers.play_status(request.event_id, number)
            if not play.finished_at_ms:
                raise from_problem(Conflict, play.obstacle)
        state = await self._take_step(caller, lambda state: steps.announce(state, number, seconds, now_ms()))
        return pb.AnnounceResultsResponse(session=plan.planned_session(state, number))

    async def lodge_protest(self, request: pb.LodgeProtestRequest, caller: Caller) -> pb.LodgeProtestResponse:
        protest = pb.Protest(
            protest_id=id_for_request(request.request_id, "protest"),
            session=request.session,
            table=fields.number(request.table, "table", 0, limits.TABLES_AN_EVENT),
            deal=fields.number(request.deal, "deal", 0, MAX_DEALS),
            player_id=request.player_id,
            text=fields.paragraphs(request.text, "text", most=limits.REASON_LETTERS),
            lodged=caller.stamp(),
        )
        state = await self._journals.change_event(
            request.event_id, protest.lodged, lambda state: steps.lodge_protest(state, protest)
        )
        session = state.sessions[request.session]
        lodged = session.protests[protest.protest_id]
        return pb.LodgeProtestResponse(protest=embargo.shown_protest(session, caller, lodged))

    async def decide_protest(
        self, request: pb.DecideProtestRequest, caller: Caller
    ) -> pb.DecideProtestResponse:
        decision = fields.paragraphs(request.decision, "decision", most=limits.REASON_LETTERS)
        number, protest_id, stamp = request.session, request.protest_id, caller.stamp()
        state = await self._journals.change_event(
            request.event_id,
            stamp,
            lambda state: steps.decide_protest(state, number, protest_id, request.upheld, decision, stamp),
        )
        session = state.sessions[number]
        decided = session.protests[protest_id]
        return pb.DecideProtestResponse(protest=embargo.shown_protest(session, caller, decided))

    async def finish_session(
        self, request: pb.FinishSessionRequest, caller: Caller
    ) -> pb.FinishSessionResponse:
        number = request.session
        await self._require_tables_done(request.event_id, number)
        state = await self._take_step(caller, lambda state: steps.finish(state, number, now_ms()))
        session = plan.drawn_session(state, number)
        if session.phase != CLOSED or not session.cut:
            await self._require_tables_done(request.event_id, number)
            raise Unavailable("busy", "The session changed while it was closing. Try again.")
        teams = state.roster.teams()
        advancing = [
            *session.cut.player_ids,
            *(player for team in session.cut.teams for player in teams.get(team, ())),
        ]
        return pb.FinishSessionResponse(session=plan.planned_session(state, number), advancing=advancing)

    async def _require_tables_done(self, event_id: str, number: int) -> None:
        if plan.drawn_session(await self._journals.event(event_id), number).phase in IN_PLAY:
            obstacle = (await self._peers.play_status(event_id, number, catch_up=True)).obstacle
            if obstacle.code:
                raise from_problem(Unavailable if obstacle.code in OWED_BY_SERVICES else Conflict, obstacle)

    async def reopen_results(
        self, request: pb.ReopenResultsRequest, caller: Caller
    ) -> pb.ReopenResultsResponse:
        reason = fields.reason(request.reason)
        state = await self._take_step(
            caller, lambda state: steps.reopen(state, request.session, reason, now_ms())
        )
        return pb.ReopenResultsResponse(session=plan.planned_session(state, request.session))

    async def cancel_step(self, request: pb.CancelStepRequest, caller: Caller) -> pb.CancelStepResponse:
        event_id = request.event_id
        session = plan.drawn_session(await self._journals.event(event_id), request.session)
        if session.phase in UNDER_WAY:
            async with self._duties.owed(event_id, duties.SESSION, duties.INDEX):
                await self._conductor.cancel_step(event_id, session, caller.stamp())
        state = await self._journals.event(event_id)
        return pb.CancelStepResponse(session=plan.planned_session(state, request.session))

    async def _take_step(self, caller: Caller, decide: DecideEvent) -> EventState:
        async with self._duties.owed(caller.event_id, duties.SESSION, duties.INDEX, urgent=True):
            await self._journals.change_event(caller.event_id, caller.stamp(), decide)
        return await self._journals.event(caller.event_id)


def _seating(state: EventState, number: int) -> SessionSeating:
    seating = plan.session_seating(state, plan.drawn_session(state, number))
    return add_member_numbers(seating, member_numbers(state))
