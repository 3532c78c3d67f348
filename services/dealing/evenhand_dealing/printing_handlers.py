"""PrintingService: a closed session's documents, from what directing has gathered and the cards."""

from asyncio import to_thread
from dataclasses import dataclass
from functools import partial

from evenhand_dealing import issuing
from evenhand_dealing.journals import Journals
from evenhand_dealing.keeper import Keeper
from evenhand_dealing.printing.certificates import certificates
from evenhand_dealing.printing.hand_record import hand_record
from evenhand_dealing.printing.press import Heading, Press, language_of
from evenhand_dealing.printing.scorecards import scorecards
from evenhand_dealing.state import SessionDeals
from evenhand_proto.v1 import printing_pb2 as pb
from evenhand_proto.v1.reveals_pb2 import DealCards
from evenhand_rules.settings import SettingsError
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import Conflict, Invalid
from evenhand_runtime.fair_threads import Customer, working_for
from evenhand_wire.settings import session_rules_from_wire


@dataclass(frozen=True)
class PrintingHandlers:
    journals: Journals
    keeper: Keeper
    press: Press

    async def draw_hand_record(
        self, request: pb.DrawHandRecordRequest, _: Caller
    ) -> pb.DrawHandRecordResponse:
        heading, session, deals = await self._begin(request)
        try:
            rules = session_rules_from_wire(request.rules)
        except SettingsError as error:
            raise Invalid("bad_setting", str(error), setting=error.setting) from None
        draw = partial(hand_record, heading, session.commitments(), rules, list(deals.values()))
        return pb.DrawHandRecordResponse(
            file=await self.press.pdf(f"session-{session.number}-hand-record", draw)
        )

    async def check_scorecards(
        self, request: pb.CheckScorecardsRequest, _: Caller
    ) -> pb.CheckScorecardsResponse:
        asked = request.asked
        session = _closed(await self.journals.session(request.event_id, asked.session))
        tables = issuing.table_range(session, asked.first_table, asked.last_table)
        language_of(asked.language)
        if not asked.player_id:
            issuing.check_scorecard_tables(len(tables), session.plan)
        return pb.CheckScorecardsResponse(first_table=tables[0], last_table=tables[-1])

    async def draw_scorecards(
        self, request: pb.DrawScorecardsRequest, _: Caller
    ) -> pb.DrawScorecardsResponse:
        heading, session, deals = await self._begin(request)
        tables = issuing.table_range(session, request.asked.first_table, request.asked.last_table)
        chosen = await to_thread(issuing.choose_scorecards, request.scorecards, tables, session.plan)
        draw = partial(
            scorecards, heading, session.number, chosen, deals, request.club_night, list(request.statistics)
        )
        return pb.DrawScorecardsResponse(
            file=await self.press.pdf(f"session-{session.number}-scorecards", draw)
        )

    async def draw_certificates(
        self, request: pb.DrawCertificatesRequest, _: Caller
    ) -> pb.DrawCertificatesResponse:
        working_for.set(Customer("dealing", request.federation_id, request.event_id))
        heading = Heading(request.event_name, request.rehearsal, language_of(request.language))
        name = "certificates" if len(request.certificates) > 1 else "certificate"
        return pb.DrawCertificatesResponse(
            file=await self.press.pdf(name, partial(certificates, heading, request))
        )

    async def _begin(
        self, request: pb.DrawHandRecordRequest | pb.DrawScorecardsRequest
    ) -> tuple[Heading, SessionDeals, dict[int, DealCards]]:
        working_for.set(Customer("dealing", request.federation_id, request.event_id))
        event = await self.journals.event(request.event_id)
        session = _closed(event.session(request.asked.session)).snapshot()
        heading = Heading(request.event_name, event.rehearsal, language_of(request.asked.language))
        deals = await to_thread(
            lambda: {deal: self.keeper.cards(session, deal) for deal in session.sets_by_deal()}
        )
        return heading, session, deals


def _closed(session: SessionDeals) -> SessionDeals:
    if not session.closed:
        message = f"This shows hole cards, so it is printed once session {session.number} has closed."
        raise Conflict("deals_not_closed", message, session=session.number)
    return session
