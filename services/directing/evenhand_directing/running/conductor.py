"""Brings dealing and recording into line with an event's journal, and completes the steps that need them.

Replicas may do this at once. Every call they make is safe to repeat, each record is added only in the turn
that it was worked out in, and whoever finds that the journal moved meanwhile goes round again, so a call
that came late is put right by the one who made it.
"""

from collections.abc import Awaitable, Callable

from evenhand_directing.duties import is_lasting
from evenhand_directing.events.state import EventState
from evenhand_directing.journals import Journals
from evenhand_directing.peers import Peers
from evenhand_directing.running import cuts, plan
from evenhand_directing.running.following import follow_play
from evenhand_directing.running.session import CLOSED, CLOSING, OPENING, PAUSED, REOPENING, Session
from evenhand_directing.running.turn import Turn
from evenhand_proto.v1 import deals_pb2, table_pb2
from evenhand_proto.v1 import play_control_pb2 as play
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.results_pb2 import GetResultsRequest
from evenhand_runtime.errors import Conflict, Invalid, Refusal


class Conductor:
    def __init__(self, journals: Journals, peers: Peers) -> None:
        self._journals = journals
        self._peers = peers

    async def send_plan(self, event_id: str) -> None:
        await self._until_current(event_id, self._send_plan)

    async def send_options(self, event_id: str) -> None:
        await self._until_current(event_id, self._send_options)

    async def send_name(self, event_id: str, player_id: str) -> None:
        async def send(event_id: str, state: EventState) -> None:
            if state.latest_started and (entry := state.roster.entries.get(player_id)):
                request = play.RenamePlayerRequest(event_id=event_id, player_id=player_id, name=entry.name)
                if not plan.is_team_cup(state.settings):
                    request.team = entry.team
                await self._peers.play.rename_player(request)

        await self._until_current(event_id, send)

    async def advance_session(self, event_id: str) -> None:
        touched: set[int] = set()

        async def advance(event_id: str, state: EventState) -> None:
            if session := state.latest_started:
                # The event has gone on to another session since this replica's last call.
                for earlier in touched.intersection(range(session.number)):
                    await Turn(self._journals, self._peers, event_id, state.sessions[earlier]).close_play()
                touched.add(session.number)
                await self._advance(event_id, state, session)

        await self._until_current(event_id, advance)

    async def cancel_step(self, event_id: str, session: Session, stamp: Stamp) -> None:
        """Only a step that is refused now is cancelled: then no other replica can be completing it."""
        turn, phase = Turn(self._journals, self._peers, event_id, session, stamp), session.phase
        try:
            await self.advance_session(event_id)
        except Refusal as refusal:
            if not is_lasting(refusal):
                raise
            if phase == OPENING and await self._is_at_the_tables(turn):
                await turn.record(EventRecord(session_opened=True))
            else:
                await turn.record(EventRecord(step_cancelled=True, reason=refusal.message))

    async def _is_at_the_tables(self, turn: Turn) -> bool:
        """An earlier try may have got that far, and hands may have been played since."""
        try:
            await self._peers.play_status(turn.event_id, turn.number)
        except Refusal as refusal:
            if not is_lasting(refusal):
                raise
            return False
        return True

    async def _until_current(self, event_id: str, send: Callable[[str, EventState], Awaitable[None]]) -> None:
        sent_version = 0
        while (state := await self._journals.event(event_id)).version != sent_version:
            sent_version = state.version
            await send(event_id, state)

    async def _send_plan(self, event_id: str, state: EventState) -> None:
        sessions = [
            deals_pb2.DealsPlan(
                session=one.session,
                deals=one.rules.deals,
                seats=one.rules.seats,
                tables=one.tables,
                on_phones=one.rules.HasField("phones"),
            )
            for one in plan.planned_sessions(state)
        ]
        if sessions:
            rehearsal, secret = state.creation.rehearsal, state.creation.rehearsal_secret
            await self._peers.deals.plan_deals(
                deals_pb2.PlanDealsRequest(
                    event_id=event_id,
                    sessions=sessions,
                    rehearsal=rehearsal,
                    rehearsal_secret=secret,
                    event_name=state.details.name,
                )
            )

    async def _send_options(self, event_id: str, state: EventState) -> None:
        session = state.latest_started
        if session and session.phase not in (CLOSING, CLOSED):
            rules = plan.planned_session(state, session.number).rules
            await self._peers.play.set_table_options(
                play.SetTableOptionsRequest(
                    event_id=event_id,
                    session=session.number,
                    recorder_may_confirm=rules.recorder_may_confirm,
                    players_may_confirm=rules.players_may_confirm,
                    tables_see_results=rules.tables_see_results,
                )
            )

    async def _advance(self, event_id: str, state: EventState, session: Session) -> None:
        turn = Turn(self._journals, self._peers, event_id, session)
        if session.phase == OPENING:
            await self._open(state, turn)
        elif session.phase == CLOSING:
            await (self._close(turn) if session.cut else self._cut(state, turn))
        elif session.phase == CLOSED:
            await turn.close_play()
        elif session.phase == REOPENING:
            await turn.set_phase(table_pb2.PLAY_PHASE_OPEN)
            await turn.record(EventRecord(session_reopened=True))
        else:
            await turn.set_phase(
                table_pb2.PLAY_PHASE_PAUSED if session.phase == PAUSED else table_pb2.PLAY_PHASE_OPEN
            )

    async def _open(self, state: EventState, turn: Turn) -> None:
        request = play.OpenPlayRequest(
            event_id=turn.event_id,
            session=turn.number,
            rules=plan.planned_session(state, turn.number).rules,
            seatings=plan.seatings(state, state.sessions[turn.number]),
            on_behalf_of=turn.director,
        )
        await self._send_plan(turn.event_id, state)
        try:
            await self._peers.deals.open_deals(
                deals_pb2.OpenDealsRequest(event_id=turn.event_id, session=turn.number)
            )
            if request.rules.HasField("phones"):
                await self._peers.play.open_play_on_phones(
                    play.OpenPlayOnPhonesRequest(event_id=turn.event_id, opening=request)
                )
            else:
                await self._peers.play.open_play(request)
        except (Invalid, Conflict) as refusal:
            # Left under way, it would open by itself on new deals, before their decks were stacked.
            if isinstance(refusal, Invalid) or refusal.code == "secret_missing":
                await turn.record(EventRecord(opening_abandoned=True, reason=refusal.message))
            raise
        await turn.record(EventRecord(session_opened=True))

    async def _cut(self, state: EventState, turn: Turn) -> None:
        try:
            version = (await turn.set_phase(table_pb2.PLAY_PHASE_SEALED)).version
        except Conflict as obstacle:
            await turn.record(EventRecord(closing_abandoned=True, reason=obstacle.message))
            return
        request = GetResultsRequest(event_id=turn.event_id, session=turn.number)
        feed = (await self._peers.results.get_results(request)).feed
        state = await turn.decide(lambda state, session: follow_play(state, session, feed))
        left_out = cuts.unavailable(state.roster, plan.is_team_cup(state.settings))
        cut = await cuts.ask_for_cut(self._peers, turn.event_id, turn.number, version, left_out)
        await turn.decide(
            lambda _, session: [] if session.cut else [EventRecord(session=turn.number, cut_recorded=cut)]
        )

    async def _close(self, turn: Turn) -> None:
        await turn.close_play()
        await self._peers.deals.close_deals(
            deals_pb2.CloseDealsRequest(event_id=turn.event_id, session=turn.number)
        )
        await turn.record(EventRecord(session_closed=True))
