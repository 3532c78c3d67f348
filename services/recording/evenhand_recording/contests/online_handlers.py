"""OnlineLadderService: the games that were played here, each of which counts once."""

from evenhand_proto.v1 import playing_peers_pb2 as pb
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.contest_records_pb2 import ContestRecord
from evenhand_proto.v1.contest_views_pb2 import LadderRow
from evenhand_proto.v1.contests_pb2 import CorrectReportRequest, SubmitReportRequest
from evenhand_proto.v1.game_views_pb2 import LadderReceipt
from evenhand_recording.contests import decisions
from evenhand_recording.contests.games import qualifier_of, why_outside
from evenhand_recording.contests.journals import ContestJournals
from evenhand_recording.contests.state import ContestState
from evenhand_rules.meet.contest import DIRECTOR
from evenhand_runtime.caller import Caller
from evenhand_wire.contests import report_from_wire, to_wire


def settle(state: ContestState, request: pb.SettleOnlineGameRequest, stamp: Stamp) -> list[ContestRecord]:
    report, game = request.report, report_from_wire(request.report)
    line = qualifier_of(state)[1].lines.get(report.id)
    if not line:
        return (
            decisions.report(state, SubmitReportRequest(report=report), DIRECTOR, stamp, "") if game else []
        )
    prefix = f"{report.id}/"
    had = (int(one.removeprefix(prefix)) for one in state.corrections if one.startswith(prefix))
    if request.rulings <= max(had, default=0) or game == (line.report if line.stands else None):
        return []
    correction = CorrectReportRequest(
        request_id=f"{prefix}{request.rulings}", report=report, reason=request.reason
    )
    return decisions.correction(state, correction, request.stamp, "")[0]


class OnlineLadderHandlers:
    def __init__(self, contests: ContestJournals) -> None:
        self._contests = contests

    async def settle_online_game(
        self, request: pb.SettleOnlineGameRequest, caller: Caller
    ) -> pb.SettleOnlineGameResponse:
        ids = [score.player_id for score in request.report.qualifier_game.scores]
        stamp, ranks_before = caller.stamp(), dict[str, int]()

        def decide(state: ContestState) -> list[ContestRecord]:
            rows = map(qualifier_of(state)[0].row_of, ids)
            ranks_before.update((row.player_id, row.rank) for row in rows if row)
            return settle(state, request, stamp)

        qualifier, _ = qualifier_of(await self._contests.commit(request.event_id, decide))
        receipt, game = LadderReceipt(), report_from_wire(request.report)
        if game and (outside := why_outside(qualifier, [game])[0]):
            return pb.SettleOnlineGameResponse(receipt=LadderReceipt(outside=outside))
        for player_id in ids:
            moved = receipt.ranks.add(rank_before=ranks_before.get(player_id, 0))
            if row := qualifier.row_of(player_id):
                moved.rank, moved.points = row.rank, row.points
        return pb.SettleOnlineGameResponse(receipt=receipt)

    async def find_on_ladder(
        self, request: pb.FindOnLadderRequest, caller: Caller
    ) -> pb.FindOnLadderResponse:
        qualifier, _ = qualifier_of(await self._contests.load(request.event_id))
        row = qualifier.row_of(request.ladder_id)
        return pb.FindOnLadderResponse(
            row=to_wire(LadderRow, row) if row else None, players=qualifier.players
        )
