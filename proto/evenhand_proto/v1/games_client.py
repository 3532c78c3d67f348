# Generated from games.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import games_pb2


class GameClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def get_game(self, request: games_pb2.GetGameRequest) -> games_pb2.GetGameResponse:
        return await self._transport.call("/evenhand.v1.GameService/GetGame", request, games_pb2.GetGameResponse)

    async def act_in_game(self, request: games_pb2.ActInGameRequest) -> games_pb2.ActInGameResponse:
        return await self._transport.call("/evenhand.v1.GameService/ActInGame", request, games_pb2.ActInGameResponse)

    async def get_game_replay(self, request: games_pb2.GetGameReplayRequest) -> games_pb2.GetGameReplayResponse:
        return await self._transport.call("/evenhand.v1.GameService/GetGameReplay", request, games_pb2.GetGameReplayResponse)

    async def get_public_game(self, request: games_pb2.GetPublicGameRequest) -> games_pb2.GetPublicGameResponse:
        return await self._transport.call("/evenhand.v1.GameService/GetPublicGame", request, games_pb2.GetPublicGameResponse)
