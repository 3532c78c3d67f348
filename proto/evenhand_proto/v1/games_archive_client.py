# Generated from games_archive.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import games_archive_pb2


class GamesArchiveClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def copy_lobby(self, request: games_archive_pb2.CopyLobbyRequest) -> games_archive_pb2.CopyLobbyResponse:
        return await self._transport.call("/evenhand.v1.GamesArchiveService/CopyLobby", request, games_archive_pb2.CopyLobbyResponse)

    async def copy_games(self, request: games_archive_pb2.CopyGamesRequest) -> games_archive_pb2.CopyGamesResponse:
        return await self._transport.call("/evenhand.v1.GamesArchiveService/CopyGames", request, games_archive_pb2.CopyGamesResponse)

    async def load_games(self, request: games_archive_pb2.LoadGamesRequest) -> games_archive_pb2.LoadGamesResponse:
        return await self._transport.call("/evenhand.v1.GamesArchiveService/LoadGames", request, games_archive_pb2.LoadGamesResponse)

    async def resume_games(self, request: games_archive_pb2.ResumeGamesRequest) -> games_archive_pb2.ResumeGamesResponse:
        return await self._transport.call("/evenhand.v1.GamesArchiveService/ResumeGames", request, games_archive_pb2.ResumeGamesResponse)

    async def drop_games(self, request: games_archive_pb2.DropGamesRequest) -> games_archive_pb2.DropGamesResponse:
        return await self._transport.call("/evenhand.v1.GamesArchiveService/DropGames", request, games_archive_pb2.DropGamesResponse)
