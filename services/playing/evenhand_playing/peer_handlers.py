"""PlayingPeerService."""

from evenhand_playing.games.lanes import Lanes
from evenhand_playing.lobby.lobbies import Lobbies
from evenhand_proto.v1 import playing_peers_pb2 as pb
from evenhand_runtime.caller import Caller


class PeerHandlers:
    def __init__(self, lanes: Lanes, lobbies: Lobbies) -> None:
        self._lanes, self._lobbies = lanes, lobbies

    async def keep_games(self, request: pb.KeepGamesRequest, caller: Caller) -> pb.KeepGamesResponse:
        return await self._lanes.keep(request)

    async def wake_lobby(self, request: pb.WakeLobbyRequest, caller: Caller) -> pb.WakeLobbyResponse:
        lobby = self._lobbies.wake(request.event_id)
        await lobby.note_ended([request.ended] if request.HasField("ended") else [])
        return pb.WakeLobbyResponse()
