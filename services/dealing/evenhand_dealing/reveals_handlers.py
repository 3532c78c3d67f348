"""RevealsService: cards for the tables as they are dealt, and for the public once they may be seen."""

from dataclasses import dataclass
from functools import partial

from evenhand_dealing import planning, seal_check
from evenhand_dealing.inputs import within
from evenhand_dealing.issuing import choose_scorecards, table_range
from evenhand_dealing.journals import Journals
from evenhand_dealing.keeper import Keeper
from evenhand_dealing.owners import Owners
from evenhand_dealing.printing.hand_record import hand_record
from evenhand_dealing.printing.press import Press, heading_of
from evenhand_dealing.printing.scorecards import scorecards
from evenhand_dealing.state import SessionDeals
from evenhand_proto.v1 import reveals_pb2 as pb
from evenhand_proto.v1.events_pb2 import SESSION_PHASE_CLOSED, SESSION_PHASE_OPENING
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import Conflict, Invalid
from evenhand_wire.adjustments import without_live_reasons
from evenhand_wire.settings import session_rules_from_wire


@dataclass(frozen=True)
class RevealsHandlers:
    journals: Journals
    keeper: Keeper
    owners: Owners
    press: Press

    async def reveal_cards(self, request: pb.RevealCardsRequest, caller: Caller) -> pb.RevealCardsResponse:
        if request.board_cards not in (0, 3, 4, 5):
            raise Invalid("bad_board_size", "A board has 0, 3, 4 or 5 cards.")
        session = await self.journals.session(request.event_id, request.session)
        for seat in request.seats:
            within(seat, "seat", 1, session.plan.seats)
        if session.public_sets and not request.resent and request.deal > session.deal_reached:
            session.check_is_secret(request.deal, session.set_of(request.deal))
        session = await self._reach(session, request.event_id, request.deal, caller)
        deal = self.keeper.deal(session, request.deal)
        shown = [pb.HoleCards(seat=seat, cards=deal.hole_cards[seat - 1]) for seat in request.seats]
        return pb.RevealCardsResponse(board=deal.board[: request.board_cards], hole_cards=shown)

    async def _reach(self, session: SessionDeals, event_id: str, deal: int, caller: Caller) -> SessionDeals:
        """Fixes the deal's set before any of it is told, so that two tables never get different cards."""
        if not planning.reach_deal(session, deal):
            return session
        event = await self.journals.commit(
            event_id, caller.stamp(), lambda event: planning.reach_deal(event.session(session.number), deal)
        )
        return event.session(session.number)

    async def check_seal(self, request: pb.CheckSealRequest, caller: Caller) -> pb.CheckSealResponse:
        event = await self.journals.event(request.event_id)
        session = event.session(request.session)
        planning.check_opened(session)
        session.check_deal(request.deal)
        if seal_check.judge(event, request, self.keeper) == pb.SEAL_VERDICT_RIGHT:
            await self._reach(session, request.event_id, request.deal, caller)
            # The set may have been replaced in the meantime; from here on it cannot be.
            event = await self.journals.event(request.event_id)
        return pb.CheckSealResponse(verdict=seal_check.judge(event, request, self.keeper))

    async def get_released_cards(
        self, request: pb.GetReleasedCardsRequest, caller: Caller
    ) -> pb.GetReleasedCardsResponse:
        session = await self.journals.session(request.event_id, request.session)
        if not session.opened:
            return pb.GetReleasedCardsResponse()
        released, with_hole_cards = session.plan.deals, True
        if not session.closed:
            released = await self.owners.released_through(request.event_id, request.session)
            with_hole_cards = (await self.owners.event(request.event_id)).publication.broadcast_hole_cards
            if released:
                session = await self._reach(session, request.event_id, released, caller)
        deals = [
            self.keeper.cards(session, deal) for deal in range(max(request.after_deal, 0) + 1, released + 1)
        ]
        if not with_hole_cards:
            deals = [pb.DealCards(deal=cards.deal, button=cards.button, board=cards.board) for cards in deals]
        return pb.GetReleasedCardsResponse(deals=deals)

    async def print_hand_record(
        self, request: pb.PrintHandRecordRequest, caller: Caller
    ) -> pb.PrintHandRecordResponse:
        session = await self._closed(request.event_id, request.session)
        deals = [self.keeper.cards(session, deal) for deal in session.sets_by_deal()]
        commitments = session.commitments()
        heading = heading_of(await self.owners.event(request.event_id), request.language)
        rules = session_rules_from_wire((await self.owners.feed(request.event_id, request.session)).rules)
        name = f"session-{request.session}-hand-record"
        file = await self.press.pdf(name, partial(hand_record, heading, commitments, rules, deals))
        return pb.PrintHandRecordResponse(file=file)

    async def print_scorecards(
        self, request: pb.PrintScorecardsRequest, caller: Caller
    ) -> pb.PrintScorecardsResponse:
        session = await self._closed(request.event_id, request.session)
        tables = table_range(session, request.first_table, request.last_table)
        deals = {deal: self.keeper.cards(session, deal) for deal in session.sets_by_deal()}
        event = await self.owners.event(request.event_id)
        heading = heading_of(event, request.language)
        number = request.session
        scored = await self.owners.scorecards(request.event_id, number, request.player_id, tables)
        live = [
            one.opened_at_ms
            for one in event.sessions
            if SESSION_PHASE_OPENING < one.phase < SESSION_PHASE_CLOSED
        ]
        chosen = choose_scorecards(
            [without_live_reasons(card, live) for card in scored], tables, session.plan
        )
        name = f"session-{number}-scorecards"
        file = await self.press.pdf(name, partial(scorecards, heading, number, chosen, deals))
        return pb.PrintScorecardsResponse(file=file)

    async def _closed(self, event_id: str, number: int) -> SessionDeals:
        session = await self.journals.session(event_id, number)
        if not session.closed:
            message = f"This shows hole cards, so it is printed once session {number} has closed."
            raise Conflict("deals_not_closed", message, session=number)
        return session
