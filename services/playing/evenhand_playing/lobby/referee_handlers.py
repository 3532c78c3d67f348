"""RefereeService."""

from evenhand_playing.lobby import rulings, views
from evenhand_playing.lobby.lobbies import Lobbies
from evenhand_playing.lobby.player_handlers import find_entrant
from evenhand_proto.v1 import lobby_pb2 as pb
from evenhand_proto.v1.game_views_pb2 import GamePlayer
from evenhand_proto.v1.playing_peers_client import RoomSourceClient
from evenhand_runtime.caller import Caller
from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import no_answer


class RefereeHandlers:
    def __init__(self, lobbies: Lobbies, directing: RoomSourceClient) -> None:
        self._lobbies, self._directing = lobbies, directing

    async def get_referee_desk(
        self, request: pb.GetRefereeDeskRequest, caller: Caller
    ) -> pb.GetRefereeDeskResponse:
        lobby = await self._lobbies.open(request.event_id)
        await lobby.rooms.refresh()
        state = await lobby.load()
        return pb.GetRefereeDeskResponse(
            rooms=views.room_views(state, lobby.rooms, now_ms()),
            reports=views.report_views(state),
            barred=state.barred.values(),
        )

    async def list_online_games(
        self, request: pb.ListOnlineGamesRequest, caller: Caller
    ) -> pb.ListOnlineGamesResponse:
        state = await (await self._lobbies.open(request.event_id)).load()
        return views.list_games(state, request, caller.is_service, now_ms())

    async def rule_on_game(self, request: pb.RuleOnGameRequest, caller: Caller) -> pb.RuleOnGameResponse:
        lobby, stamp = await self._lobbies.open(request.event_id), caller.stamp()
        await lobby.rooms.refresh()
        await lobby.commit(lambda state: rulings.rule(state, lobby.rooms, request, stamp))
        await lobby.keep([request.game])
        if request.game in lobby.state.unruled:
            raise no_answer("playing")
        return pb.RuleOnGameResponse(game=lobby.state.summary(request.game))

    async def bar_player(self, request: pb.BarPlayerRequest, caller: Caller) -> pb.BarPlayerResponse:
        lobby, stamp = await self._lobbies.open(request.event_id), caller.stamp()
        if barred := (await lobby.load()).barred.get(request.player_id):
            player = GamePlayer(player_id=barred.player_id, name=barred.name)
        else:
            player = (await find_entrant(self._directing, request.event_id, request.player_id)).player
        await lobby.commit(lambda state: rulings.bar(state, player, request, stamp))
        return pb.BarPlayerResponse()

    async def close_game_report(
        self, request: pb.CloseGameReportRequest, caller: Caller
    ) -> pb.CloseGameReportResponse:
        lobby, stamp = await self._lobbies.open(request.event_id), caller.stamp()
        await lobby.commit(lambda state: rulings.close_report(state, request, stamp))
        return pb.CloseGameReportResponse()
