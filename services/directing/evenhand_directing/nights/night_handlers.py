"""ClubNightService."""

from contextlib import suppress
from dataclasses import replace

from evenhand_directing import duties
from evenhand_directing.duties import Duties
from evenhand_directing.events.event_handlers import EventHandlers
from evenhand_directing.events.state import DIRECTOR, EventState
from evenhand_directing.journals import DecideEvent, Journals
from evenhand_directing.nights import attendance, field, rounds, solo
from evenhand_directing.nights.timing import next_round_at_ms
from evenhand_directing.peers import Peers
from evenhand_directing.players.playing_directors import play_as_director
from evenhand_directing.running import plan, steps
from evenhand_directing.running.next_step import next_step
from evenhand_directing.running.plain_http import require_consent
from evenhand_directing.running.running_handlers import RunningHandlers
from evenhand_directing.running.session import CLOSED, DRAWN, IN_PLAY, PROVISIONAL
from evenhand_proto.v1 import club_night_pb2 as pb
from evenhand_proto.v1 import running_pb2
from evenhand_proto.v1.common_pb2 import Problem
from evenhand_proto.v1.entries_pb2 import Entry
from evenhand_proto.v1.play_control_pb2 import PlayStatus
from evenhand_proto.v1.rulings_pb2 import RULING_KIND_SKIP_DEAL, ApplyRulingRequest, Ruling
from evenhand_runtime.caller import Caller
from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import Conflict, Refusal
from evenhand_runtime.settings import Settings


class NightHandlers:
    def __init__(
        self,
        journals: Journals,
        owed: Duties,
        peers: Peers,
        running: RunningHandlers,
        events: EventHandlers,
        settings: Settings,
    ) -> None:
        self._journals = journals
        self._duties = owed
        self._peers = peers
        self._running = running
        self._events = events
        self._settings = settings

    async def get_night(self, request: pb.GetNightRequest, caller: Caller) -> pb.GetNightResponse:
        return pb.GetNightResponse(night=await self._night(request.event_id))

    async def start_round(self, request: pb.StartRoundRequest, caller: Caller) -> pb.StartRoundResponse:
        event_id, number = request.event_id, request.session
        state = await self._journals.event(event_id)
        attendance.require_night(state)
        if number == field.rounds_opened(state) + 1 and state.latest_started:
            if field.is_ending(state):
                raise attendance.night_over()
            await self._close_round(event_id, number - 1, caller)
        await self._running.draw_seats(
            running_pb2.DrawSeatsRequest(event_id=event_id, session=number), caller
        )
        await self._running.start_session(
            running_pb2.StartSessionRequest(event_id=event_id, session=number), caller
        )
        return pb.StartRoundResponse(night=await self._night(event_id))

    async def end_night(self, request: pb.EndNightRequest, caller: Caller) -> pb.EndNightResponse:
        event_id = request.event_id
        state = await self._change(caller, rounds.go_on if request.undo else rounds.end)
        if not request.undo and (session := state.latest_started) and session.phase in IN_PLAY:
            if request.at_once:
                await self._skip_the_rest(event_id, session.number, caller)
            # The answer says what the round still waits for.
            with suppress(Conflict):
                await self._close_round(event_id, session.number, caller)
        return pb.EndNightResponse(night=await self._night(event_id))

    async def hold_night(self, request: pb.HoldNightRequest, caller: Caller) -> pb.HoldNightResponse:
        await self._change(caller, lambda state: rounds.hold(state, request.held))
        return pb.HoldNightResponse(night=await self._night(request.event_id))

    async def set_house_players(
        self, request: pb.SetHousePlayersRequest, caller: Caller
    ) -> pb.SetHousePlayersResponse:
        await self._change(caller, lambda state: rounds.set_house_players(state, request.count))
        return pb.SetHousePlayersResponse(night=await self._night(request.event_id))

    async def start_solo_match(
        self, request: pb.StartSoloMatchRequest, caller: Caller
    ) -> pb.StartSoloMatchResponse:
        creation, unmade = solo.creation_request(request), EventState()
        unmade.settings = creation.settings
        require_consent(unmade, 1, self._settings.plain_http)
        event_id = (await self._events.create_event(creation, caller)).event.event_id
        director = replace(caller, event_id=event_id, roles=caller.roles | {DIRECTOR})
        entry = Entry(player_id="p1", name=caller.name)
        await self._change(director, lambda state: attendance.admit(state, [entry]))
        await self._change(director, lambda state: rounds.set_house_players(state, solo.HOUSE_PLAYERS))
        link = await play_as_director(self._journals, self._settings, event_id, director, entry.player_id)
        await self.start_round(pb.StartRoundRequest(event_id=event_id, session=1), director)
        return pb.StartSoloMatchResponse(event_id=event_id, url=link.url, code=link.code)

    async def _change(self, caller: Caller, decide: DecideEvent) -> EventState:
        async with self._duties.owed(caller.event_id, duties.INDEX, duties.PLAN):
            return await self._journals.change_event(caller.event_id, caller.stamp(), decide)

    async def _close_round(self, event_id: str, number: int, caller: Caller) -> None:
        if (await self._journals.event(event_id)).sessions[number].phase != CLOSED:
            announce = running_pb2.AnnounceResultsRequest(event_id=event_id, session=number, seconds=0)
            await self._running.announce_results(announce, caller)
            await self._running.finish_session(
                running_pb2.FinishSessionRequest(event_id=event_id, session=number), caller
            )

    async def _skip_the_rest(self, event_id: str, number: int, caller: Caller) -> None:
        """Hand by hand, so that every hand that is finished stands."""
        while True:
            obstacle = (await self._peers.play_status(event_id, number)).obstacle
            if obstacle.code != "table_unfinished":
                return
            table, deal = int(obstacle.details["table"]), int(obstacle.details["deal"])
            ruling = Ruling(
                id=f"night-end-{table}-{deal}", kind=RULING_KIND_SKIP_DEAL, reason="The night ended"
            )
            ruling.table, ruling.deal = table, deal
            request = ApplyRulingRequest(event_id=event_id, session=number, ruling=ruling)
            request.on_behalf_of.CopyFrom(caller.stamp())
            try:
                await self._peers.rulings.apply_ruling(request)
            except Conflict as refusal:
                if refusal.code != "hand_finished":  # The table plays on meanwhile.
                    raise

    async def _night(self, event_id: str) -> pb.Night:
        state = await self._journals.event(event_id)
        attendance.require_night(state)
        waiting_for = await self._waiting_for(event_id, state)
        night = pb.Night(
            round=len(state.sessions),
            phase=state.latest.phase if state.latest else None,
            next_round_at_ms=next_round_at_ms(state),
            held=state.night.held,
            ending=field.is_ending(state),
            over=field.is_over(state),
            house_players=state.night.house_players,
            waiting=attendance.waiting(state),
            now_ms=now_ms(),
            waiting_for=waiting_for,
            last_round=field.last_round(state),
        )
        with suppress(Conflict):
            players = field.next_players(state)
            upcoming = plan.planned_round(state, field.rounds_opened(state) + 1, len(players))
            night.next_tables, night.next_seats = upcoming.tables, upcoming.rules.seats
            night.next_deals, night.next_house_players = (
                upcoming.rules.deals,
                len(players) - len(field.people(state)),
            )
        return night

    async def _waiting_for(self, event_id: str, state: EventState) -> Problem | None:
        session = state.latest
        if holdup := self._running.holdups.get(event_id):
            return holdup.to_problem()
        if session and session.phase == DRAWN:
            return next_step(state, PlayStatus(), now_ms()).waiting_for
        if not session or session.phase != PROVISIONAL:
            return None
        if hindrance := steps.hindrance_to_closing(session, now_ms()):
            return hindrance.to_problem()
        try:
            obstacle = (await self._peers.play_status(event_id, session.number)).obstacle
        except Refusal as failure:
            return failure.to_problem()
        return obstacle if obstacle.code else None
