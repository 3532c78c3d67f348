# Generated from playing_peers.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import playing_peers_pb2


class RoomSourceClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def list_room_settings(self, request: playing_peers_pb2.ListRoomSettingsRequest) -> playing_peers_pb2.ListRoomSettingsResponse:
        return await self._transport.call("/evenhand.v1.RoomSourceService/ListRoomSettings", request, playing_peers_pb2.ListRoomSettingsResponse)

    async def list_entrants(self, request: playing_peers_pb2.ListEntrantsRequest) -> playing_peers_pb2.ListEntrantsResponse:
        return await self._transport.call("/evenhand.v1.RoomSourceService/ListEntrants", request, playing_peers_pb2.ListEntrantsResponse)


class OnlineLadderClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def settle_online_game(self, request: playing_peers_pb2.SettleOnlineGameRequest) -> playing_peers_pb2.SettleOnlineGameResponse:
        return await self._transport.call("/evenhand.v1.OnlineLadderService/SettleOnlineGame", request, playing_peers_pb2.SettleOnlineGameResponse)

    async def find_on_ladder(self, request: playing_peers_pb2.FindOnLadderRequest) -> playing_peers_pb2.FindOnLadderResponse:
        return await self._transport.call("/evenhand.v1.OnlineLadderService/FindOnLadder", request, playing_peers_pb2.FindOnLadderResponse)


class PlayingPeerClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def keep_games(self, request: playing_peers_pb2.KeepGamesRequest) -> playing_peers_pb2.KeepGamesResponse:
        return await self._transport.call("/evenhand.v1.PlayingPeerService/KeepGames", request, playing_peers_pb2.KeepGamesResponse)

    async def wake_lobby(self, request: playing_peers_pb2.WakeLobbyRequest) -> playing_peers_pb2.WakeLobbyResponse:
        return await self._transport.call("/evenhand.v1.PlayingPeerService/WakeLobby", request, playing_peers_pb2.WakeLobbyResponse)
