"""Hands finished games to their ladders. The ladder knows each by its id, so a game counts once."""

from evenhand_playing.lobby.rooms import Room
from evenhand_playing.lobby.state import LobbyState
from evenhand_proto.v1.common_pb2 import Problem
from evenhand_proto.v1.contest_reports_pb2 import Report
from evenhand_proto.v1.game_views_pb2 import GameSummary, LadderReceipt
from evenhand_proto.v1.playing_peers_client import OnlineLadderClient
from evenhand_proto.v1.playing_peers_pb2 import SettleOnlineGameRequest
from evenhand_proto.v1.playing_records_pb2 import LobbyRecord
from evenhand_runtime.errors import Conflict, Invalid, NotFound

REPORT_PREFIX = "online-"
NO_LADDER = Problem(code="no_such_room", message="The qualifier no longer exists.")


def ladder_report(game: GameSummary) -> Report:
    """With no kind for a game that is void."""
    report = Report(id=REPORT_PREFIX + game.pairing.game_id)
    if game.outcome.points:
        played = report.qualifier_game
        played.started_at_ms = min(game.pairing.paired_at_ms, game.outcome.ended_at_ms)
        played.ended_at_ms = game.outcome.ended_at_ms
        for player, points in zip(game.pairing.players, game.outcome.points, strict=True):
            played.scores.add(player_id=player.ladder_id, name=player.name, team=player.team, points=points)
    return report


async def settle(
    ladder: OnlineLadderClient, state: LobbyState, game: GameSummary, room: Room | None
) -> LobbyRecord.Counted:
    game_id, rulings = game.pairing.game_id, game.outcome.rulings
    receipt = LadderReceipt(outside=NO_LADDER)
    if room:
        ruling = state.rulings.get(game_id, LobbyRecord())
        request = SettleOnlineGameRequest(
            event_id=room.given.qualifier_id,
            report=ladder_report(game),
            rulings=rulings,
            stamp=ruling.stamp,
            reason=ruling.reason,
        )
        try:
            receipt = (await ladder.settle_online_game(request)).receipt
        except (Conflict, Invalid, NotFound) as refusal:
            receipt = LadderReceipt(outside=refusal.to_problem())
    return LobbyRecord.Counted(game_id=game_id, rulings=rulings, receipt=receipt)
