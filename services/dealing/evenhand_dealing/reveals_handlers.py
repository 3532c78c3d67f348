"""RevealsService: cards for the tables as they are dealt, and for the public once they may be seen."""

from asyncio import to_thread
from dataclasses import dataclass

from evenhand_dealing import planning, seal_check
from evenhand_dealing.inputs import within
from evenhand_dealing.journals import Journals
from evenhand_dealing.keeper import Keeper
from evenhand_dealing.owners import Owners
from evenhand_dealing.printing.press import Press
from evenhand_dealing.state import EventDeals, SessionDeals
from evenhand_proto.v1 import reveals_pb2 as pb
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import Invalid

# No record changes the cards of a deal that a table has had, so they need no look at the store. One is still
# taken this often, to notice an event that was deleted or a store that was restored.
RECENT_SECONDS = 5.0


@dataclass(frozen=True)
class RevealsHandlers:
    journals: Journals
    keeper: Keeper
    owners: Owners
    # Unused, and kept for callers that pass it.
    press: Press | None = None

    async def reveal_cards(self, request: pb.RevealCardsRequest, caller: Caller) -> pb.RevealCardsResponse:
        if request.board_cards not in (0, 3, 4, 5):
            raise Invalid("bad_board_size", "A board has 0, 3, 4 or 5 cards.")
        event = await self._recent_if_fixed(request) or await self.journals.event(request.event_id)
        session = event.session(request.session)
        for seat in request.seats:
            within(seat, "seat", 1, session.plan.seats)
        if session.public_sets and not request.resent and request.deal > session.deal_reached:
            session.check_is_secret(request.deal, session.set_of(request.deal))
        session = await self._reach(session, request.event_id, request.deal, caller)
        deal = self.keeper.deal(session, request.deal)
        shown = [pb.HoleCards(seat=seat, cards=deal.hole_cards[seat - 1]) for seat in request.seats]
        return pb.RevealCardsResponse(
            board=deal.board[: request.board_cards],
            hole_cards=shown,
            house_seed=self.keeper.house_seed(session, request.deal),
        )

    async def _recent_if_fixed(
        self, request: pb.RevealCardsRequest | pb.CheckSealRequest
    ) -> EventDeals | None:
        event = await self.journals.event(request.event_id, RECENT_SECONDS)
        session = event.ever_planned.get(request.session)
        return event if session and session.has_fixed(request.deal) else None

    async def _reach(self, session: SessionDeals, event_id: str, deal: int, caller: Caller) -> SessionDeals:
        """Fixes the deal's set before any of it is told, so that two tables never get different cards."""
        if not planning.reach_deal(session, deal):
            return session
        event = await self.journals.commit(
            event_id, caller.stamp(), lambda event: planning.reach_deal(event.session(session.number), deal)
        )
        return event.session(session.number)

    async def check_seal(self, request: pb.CheckSealRequest, caller: Caller) -> pb.CheckSealResponse:
        recent = await self._recent_if_fixed(request)
        # Only a yes is taken from it: a spare may have been added since.
        if recent and seal_check.judge(recent, request, self.keeper) == pb.SEAL_VERDICT_RIGHT:
            return pb.CheckSealResponse(verdict=pb.SEAL_VERDICT_RIGHT)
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
        session, numbers = session.snapshot(), range(max(request.after_deal, 0) + 1, released + 1)
        deals = await to_thread(lambda: [self.keeper.cards(session, deal) for deal in numbers])
        if not with_hole_cards:
            deals = [pb.DealCards(deal=cards.deal, button=cards.button, board=cards.board) for cards in deals]
        return pb.GetReleasedCardsResponse(deals=deals)

    async def print_hand_record(
        self, request: pb.PrintHandRecordRequest, caller: Caller
    ) -> pb.PrintHandRecordResponse:
        return await self.owners.moved.print_hand_record(request)

    async def print_scorecards(
        self, request: pb.PrintScorecardsRequest, caller: Caller
    ) -> pb.PrintScorecardsResponse:
        return await self.owners.moved.print_scorecards(request)
