# Generated from lobby.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import lobby_pb2


class LobbyClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def get_lobby(self, request: lobby_pb2.GetLobbyRequest) -> lobby_pb2.GetLobbyResponse:
        return await self._transport.call("/evenhand.v1.LobbyService/GetLobby", request, lobby_pb2.GetLobbyResponse)

    async def ask_for_game(self, request: lobby_pb2.AskForGameRequest) -> lobby_pb2.AskForGameResponse:
        return await self._transport.call("/evenhand.v1.LobbyService/AskForGame", request, lobby_pb2.AskForGameResponse)

    async def stop_waiting(self, request: lobby_pb2.StopWaitingRequest) -> lobby_pb2.StopWaitingResponse:
        return await self._transport.call("/evenhand.v1.LobbyService/StopWaiting", request, lobby_pb2.StopWaitingResponse)

    async def list_own_games(self, request: lobby_pb2.ListOwnGamesRequest) -> lobby_pb2.ListOwnGamesResponse:
        return await self._transport.call("/evenhand.v1.LobbyService/ListOwnGames", request, lobby_pb2.ListOwnGamesResponse)

    async def download_own_games(self, request: lobby_pb2.DownloadOwnGamesRequest) -> lobby_pb2.DownloadOwnGamesResponse:
        return await self._transport.call("/evenhand.v1.LobbyService/DownloadOwnGames", request, lobby_pb2.DownloadOwnGamesResponse)

    async def report_game(self, request: lobby_pb2.ReportGameRequest) -> lobby_pb2.ReportGameResponse:
        return await self._transport.call("/evenhand.v1.LobbyService/ReportGame", request, lobby_pb2.ReportGameResponse)


class RefereeClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def get_referee_desk(self, request: lobby_pb2.GetRefereeDeskRequest) -> lobby_pb2.GetRefereeDeskResponse:
        return await self._transport.call("/evenhand.v1.RefereeService/GetRefereeDesk", request, lobby_pb2.GetRefereeDeskResponse)

    async def list_online_games(self, request: lobby_pb2.ListOnlineGamesRequest) -> lobby_pb2.ListOnlineGamesResponse:
        return await self._transport.call("/evenhand.v1.RefereeService/ListOnlineGames", request, lobby_pb2.ListOnlineGamesResponse)

    async def rule_on_game(self, request: lobby_pb2.RuleOnGameRequest) -> lobby_pb2.RuleOnGameResponse:
        return await self._transport.call("/evenhand.v1.RefereeService/RuleOnGame", request, lobby_pb2.RuleOnGameResponse)

    async def bar_player(self, request: lobby_pb2.BarPlayerRequest) -> lobby_pb2.BarPlayerResponse:
        return await self._transport.call("/evenhand.v1.RefereeService/BarPlayer", request, lobby_pb2.BarPlayerResponse)

    async def close_game_report(self, request: lobby_pb2.CloseGameReportRequest) -> lobby_pb2.CloseGameReportResponse:
        return await self._transport.call("/evenhand.v1.RefereeService/CloseGameReport", request, lobby_pb2.CloseGameReportResponse)
