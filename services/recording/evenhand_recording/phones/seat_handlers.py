"""SeatService and OwnHandsService: what a player's phone calls."""

from contextlib import suppress

from evenhand_proto.v1 import own_results_pb2
from evenhand_proto.v1 import seats_pb2 as pb
from evenhand_proto.v1.commands_pb2 import Command
from evenhand_proto.v1.scoring_terms_pb2 import ScoringTerms
from evenhand_recording import metrics
from evenhand_recording.decisions.checks import require_released
from evenhand_recording.decisions.commands import pass_revoked, require_pass
from evenhand_recording.decisions.releases import Decision
from evenhand_recording.journals import journal_name
from evenhand_recording.live_tables import LiveTables
from evenhand_recording.phones import actions
from evenhand_recording.phones.timers import TimerPorts, Timers
from evenhand_recording.state import Play, kinds
from evenhand_recording.state.places import place_of
from evenhand_recording.terms_handlers import held_terms
from evenhand_recording.views import own_deal, seat
from evenhand_recording.views.table import Viewer, table_view
from evenhand_runtime.caller import Caller
from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import Forbidden, Refusal
from evenhand_runtime.live import Follower
from evenhand_runtime.work_metrics import discreetly
from evenhand_wire.own_results import others_are_hidden

# A commit is checked against the store in any case, so what comes before it can go by memory.
RECENT_SECONDS = 60


class SeatHandlers:
    def __init__(self, ports: TimerPorts, timers: Timers, live: LiveTables) -> None:
        self._ports, self._journals = ports, ports.journals
        self._timers = timers
        self._live = live

    async def get_seat_view(self, request: pb.GetSeatViewRequest, caller: Caller) -> pb.GetSeatViewResponse:
        event_id = request.event_id
        listed = await self._journals.session_list(event_id)
        if caller.subject in listed.barred:
            raise pass_revoked()
        play = await self._journals.plays.load(event_id, journal_name(listed.current))
        self._ports.presence.note_call(event_id, caller.player_id)
        self._timers.note(event_id, play)
        while deal := seat.deal_lacking_cards(play, place_of(play, caller.player_id)):
            await self._ports.cards.fetch(event_id, play, deal)
        stay = place_of(play, caller.player_id)
        view = table_view(play, stay.table if stay else 0, caller.subject)
        view.devices.extend(self._live.devices(event_id, play, stay.table if stay else 0))
        own = seat.own_seat(play, caller.player_id, stay).to_wire()
        return pb.GetSeatViewResponse(view=view, own=own, now_ms=now_ms())

    async def follow_seat_view(
        self, request: pb.GetSeatViewRequest, caller: Caller, follower: Follower
    ) -> None:
        viewer = Viewer(caller.subject, "player", caller.player_id)
        self._timers.note(request.event_id, await self._live.follow(follower, request.event_id, 0, viewer))

    async def take_action(self, request: pb.TakeActionRequest, caller: Caller) -> pb.TakeActionResponse:
        try:
            actions.check_form(request)
            with discreetly():
                play = await self._take_action(request, caller)
        except Refusal:
            metrics.REFUSED.inc()
            raise
        table = actions.stay_for(play, caller.player_id, request).table
        hand = play.tables[table].hands.get(request.deal)
        entry = hand.find(request.id) if hand else None
        return pb.TakeActionResponse(revision=entry.revision if entry else play.revision(table))

    async def _take_action(self, request: pb.TakeActionRequest, caller: Caller) -> Play:
        event_id, session, deal = request.event_id, request.session, request.deal
        play = await self._prepare(event_id, session, caller)
        if play.rules.phones and request.kind in kinds.TURNS and deal not in play.cards:
            play = await self._journals.load(event_id, session)
            # Asking dealing fixes a deal, so it is asked only for one that this player's table has opened.
            hand = play.tables[actions.stay_for(play, caller.player_id, request).table].hands.get(deal)
            if hand and hand.engine:
                await self._ports.cards.fetch(event_id, play, deal)
        await self._ports.public_deals.check(event_id, Command(session=session, deal=deal, kind=request.kind))
        stamp, is_repeat = caller.stamp("player"), False

        def decide(play: Play) -> Decision:
            nonlocal is_repeat
            decision = actions.take_action(play, caller.player_id, request, stamp)
            is_repeat = not decision.records
            return decision

        play = await self._journals.commit(event_id, session, decide)
        (metrics.REPEATED if is_repeat else metrics.ACCEPTED).inc()
        return play

    async def _prepare(self, event_id: str, session: int, caller: Caller) -> Play:
        play = await self._journals.load(event_id, session, RECENT_SECONDS)
        require_pass(play, caller.subject)
        self._ports.presence.note_call(event_id, caller.player_id)
        if (uptime := self._timers.note(event_id, play)) and not uptime.is_running:
            await uptime.resume(play)
        return play

    async def set_absence(self, request: pb.SetAbsenceRequest, caller: Caller) -> pb.SetAbsenceResponse:
        player_id, stamp = request.player_id, caller.stamp()
        if "player" in caller.roles:
            if player_id not in ("", caller.player_id):
                raise Forbidden("wrong_player", "This pass acts for its own seat alone.")
            player_id = caller.player_id
        await self._journals.commit(
            request.event_id,
            request.session,
            lambda play: actions.set_absence(play, player_id, request.absent, stamp),
        )
        return pb.SetAbsenceResponse()

    async def get_own_deal(
        self, request: own_results_pb2.GetOwnDealRequest, caller: Caller
    ) -> own_results_pb2.GetOwnDealResponse:
        play = await self._journals.load(request.event_id, request.session)
        require_pass(play, caller.subject)
        require_released(play, request.deal)
        stay = own_deal.stay_in(play, caller.player_id, request.deal)
        # The hands are still worth seeing while dealing is down.
        with suppress(Refusal):
            await self._ports.cards.fetch(request.event_id, play, request.deal)
        terms = await held_terms(self._ports.store, request.event_id) or ScoringTerms()
        is_hidden = others_are_hidden(play.rules, terms, play.number, play.is_closed)
        return own_deal.own_deal(play, stay, request.deal, is_hidden)
