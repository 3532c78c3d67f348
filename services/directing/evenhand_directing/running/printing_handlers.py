"""A closed session's PDFs: what they say is gathered here, and dealing adds the cards and draws them."""

from evenhand_directing.events.member_numbers import member_numbers
from evenhand_directing.events.public_members import show_in_public
from evenhand_directing.journals import Journals
from evenhand_directing.running import plan
from evenhand_directing.running.session import CLOSED, OPENING
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import printing_pb2
from evenhand_proto.v1 import reveals_pb2 as pb
from evenhand_proto.v1.printing_client import PrintingClient
from evenhand_proto.v1.scoring_client import ScoringClient
from evenhand_proto.v1.scoring_pb2 import GetScorecardsRequest
from evenhand_proto.v1.settings_pb2 import EVENT_KIND_CLUB_NIGHT
from evenhand_proto.v1.statistics_client import StatisticsClient
from evenhand_proto.v1.statistics_pb2 import GetPlayerStatisticsRequest, PlayerStatistics
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import Forbidden, no_answer
from evenhand_wire.adjustments import without_live_reasons
from evenhand_wire.member_numbers import add_member_numbers


class PrintingHandlers:
    def __init__(self, journals: Journals, transport: Transport) -> None:
        self._journals = journals
        self._printing = PrintingClient(transport)
        self._scoring = ScoringClient(transport)
        self._statistics = StatisticsClient(transport)

    async def print_hand_record(
        self, request: pb.PrintHandRecordRequest, caller: Caller
    ) -> pb.PrintHandRecordResponse:
        state = await self._journals.event(request.event_id)
        drawing = printing_pb2.DrawHandRecordRequest(
            event_id=request.event_id,
            federation_id=caller.federation_id,
            event_name=state.details.name,
            asked=request,
            rules=plan.planned_session(state, request.session).rules,
        )
        return pb.PrintHandRecordResponse(file=(await self._printing.draw_hand_record(drawing)).file)

    async def print_scorecards(
        self, request: pb.PrintScorecardsRequest, caller: Caller
    ) -> pb.PrintScorecardsResponse:
        event_id = request.event_id
        tables = await self._printing.check_scorecards(
            printing_pb2.CheckScorecardsRequest(event_id=event_id, asked=request)
        )
        wanted = GetScorecardsRequest(event_id=event_id, session=request.session, player_id=request.player_id)
        if not request.player_id:
            wanted.first_table, wanted.last_table = tables.first_table, tables.last_table
        try:
            scored = (await self._scoring.get_scorecards(wanted)).scorecards
        except Forbidden:  # An earlier release of scoring does not allow directing this call.
            raise no_answer("scoring") from None
        statistics = await self._statistics_for(wanted)
        # Read last, so that it knows every session that had opened when a reason was written.
        state = await self._journals.event(event_id)
        live = [one.opened_at_ms for one in state.sessions.values() if OPENING < one.phase < CLOSED]
        is_night = state.settings.kind == EVENT_KIND_CLUB_NIGHT
        drawing = printing_pb2.DrawScorecardsRequest(
            event_id=event_id,
            federation_id=caller.federation_id,
            event_name=state.details.name,
            asked=request,
            # Those who sat a round out have no page, unless it is asked for by name.
            scorecards=[
                without_live_reasons(card, live)
                for card in scored
                if not is_night or card.standing.table or request.player_id
            ],
            club_night=is_night,
            statistics=statistics,
        )
        if caller.is_service:
            for card in drawing.scorecards:
                show_in_public(card, state, request.language)
        else:
            add_member_numbers(drawing, member_numbers(state))
        return pb.PrintScorecardsResponse(file=(await self._printing.draw_scorecards(drawing)).file)

    async def _statistics_for(self, wanted: GetScorecardsRequest) -> list[PlayerStatistics]:
        """Without the lists that paper has no room for."""
        request = GetPlayerStatisticsRequest(**{field.name: value for field, value in wanted.ListFields()})
        players = list((await self._statistics.get_player_statistics(request)).players)
        for player in players:
            player.ClearField("all_ins")
            for deal in player.key_deals:
                del deal.others[1:]
        return players
