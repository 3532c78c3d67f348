"""The director's decisions. Each gives the records to add, none on a repeat, or refuses."""

from evenhand_playing.lobby.rooms import Rooms
from evenhand_playing.lobby.state import LobbyState
from evenhand_proto.v1 import lobby_pb2 as pb
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.contest_views_pb2 import CONTEST_PHASE_FINISHED
from evenhand_proto.v1.game_views_pb2 import GamePlayer
from evenhand_proto.v1.playing_records_pb2 import GameRuling, LobbyRecord
from evenhand_rules.meet.qualifier import MOST_POINTS
from evenhand_runtime.checks import checked_reason, require_within
from evenhand_runtime.errors import Conflict, Invalid, NotFound

MOST_DECISIONS = 20_000


def _decided(state: LobbyState, record: LobbyRecord) -> list[LobbyRecord]:
    require_within(len(state.decisions) + 1, MOST_DECISIONS, "decisions on one meet's online games")
    return [record]


def rule(state: LobbyState, rooms: Rooms, request: pb.RuleOnGameRequest, stamp: Stamp) -> list[LobbyRecord]:
    summary, reason = state.summary(request.game), checked_reason(request.reason, required=True)
    seats = len(summary.pairing.players)
    if len(request.points) not in (0, seats) or any(abs(points) > MOST_POINTS for points in request.points):
        message = (
            f"Give points for each of the {seats} seats, within {MOST_POINTS:,} of zero, or none to void it."
        )
        raise Invalid("bad_ruling_points", message, seats=seats)
    latest = state.rulings[request.game].game_ruled.ruling if request.game in state.rulings else GameRuling()
    ruling = GameRuling(points=request.points)
    if latest.number != request.after_rulings:
        if latest.number - 1 == request.after_rulings and latest.points == ruling.points:
            return []
        raise Conflict("game_ruled_meanwhile", "Someone has ruled on this game meanwhile. Look at it again.")
    room = rooms.by_name.get(summary.pairing.room)
    if room and room.given.phase == CONTEST_PHASE_FINISHED and summary.ladder.ranks:
        raise Conflict("contest_finished", "The contest has finished. The director can reopen it.")
    ruling.number = latest.number + 1
    ruled = LobbyRecord.Ruled(game_id=request.game, ruling=ruling)
    return _decided(state, LobbyRecord(stamp=stamp, reason=reason, game_ruled=ruled))


def bar(
    state: LobbyState, player: GamePlayer, request: pb.BarPlayerRequest, stamp: Stamp
) -> list[LobbyRecord]:
    reason = checked_reason(request.reason, required=True)
    if request.barred == (player.player_id in state.barred):
        return []
    bar_set = LobbyRecord.Bar(player=player, barred=request.barred)
    return _decided(state, LobbyRecord(stamp=stamp, reason=reason, bar_set=bar_set))


def close_report(state: LobbyState, request: pb.CloseGameReportRequest, stamp: Stamp) -> list[LobbyRecord]:
    answer = checked_reason(request.answer, required=False, field="answer")
    if not 1 <= request.number <= len(state.reports):
        raise NotFound("no_such_game_report", "There is no such report.")
    if state.reports[request.number - 1].closed:
        return []
    return _decided(state, LobbyRecord(stamp=stamp, reason=answer, report_closed=request.number))
