# Generated from seasons.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import seasons_pb2


class SeasonClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def list_seasons(self, request: seasons_pb2.ListSeasonsRequest) -> seasons_pb2.ListSeasonsResponse:
        return await self._transport.call("/evenhand.v1.SeasonService/ListSeasons", request, seasons_pb2.ListSeasonsResponse)

    async def get_season(self, request: seasons_pb2.GetSeasonRequest) -> seasons_pb2.GetSeasonResponse:
        return await self._transport.call("/evenhand.v1.SeasonService/GetSeason", request, seasons_pb2.GetSeasonResponse)

    async def create_season(self, request: seasons_pb2.CreateSeasonRequest) -> seasons_pb2.CreateSeasonResponse:
        return await self._transport.call("/evenhand.v1.SeasonService/CreateSeason", request, seasons_pb2.CreateSeasonResponse)

    async def update_season(self, request: seasons_pb2.UpdateSeasonRequest) -> seasons_pb2.UpdateSeasonResponse:
        return await self._transport.call("/evenhand.v1.SeasonService/UpdateSeason", request, seasons_pb2.UpdateSeasonResponse)

    async def remove_season(self, request: seasons_pb2.RemoveSeasonRequest) -> seasons_pb2.RemoveSeasonResponse:
        return await self._transport.call("/evenhand.v1.SeasonService/RemoveSeason", request, seasons_pb2.RemoveSeasonResponse)

    async def list_season_history(self, request: seasons_pb2.ListSeasonHistoryRequest) -> seasons_pb2.ListSeasonHistoryResponse:
        return await self._transport.call("/evenhand.v1.SeasonService/ListSeasonHistory", request, seasons_pb2.ListSeasonHistoryResponse)

    async def get_season_ranking(self, request: seasons_pb2.GetSeasonRankingRequest) -> seasons_pb2.GetSeasonRankingResponse:
        return await self._transport.call("/evenhand.v1.SeasonService/GetSeasonRanking", request, seasons_pb2.GetSeasonRankingResponse)

    async def download_season_ranking(self, request: seasons_pb2.DownloadSeasonRankingRequest) -> seasons_pb2.DownloadSeasonRankingResponse:
        return await self._transport.call("/evenhand.v1.SeasonService/DownloadSeasonRanking", request, seasons_pb2.DownloadSeasonRankingResponse)

    async def get_career(self, request: seasons_pb2.GetCareerRequest) -> seasons_pb2.GetCareerResponse:
        return await self._transport.call("/evenhand.v1.SeasonService/GetCareer", request, seasons_pb2.GetCareerResponse)


class OutcomeClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def update_outcome(self, request: seasons_pb2.UpdateOutcomeRequest) -> seasons_pb2.UpdateOutcomeResponse:
        return await self._transport.call("/evenhand.v1.OutcomeService/UpdateOutcome", request, seasons_pb2.UpdateOutcomeResponse)
