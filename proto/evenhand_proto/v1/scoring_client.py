# Generated from scoring.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import scoring_pb2


class ScoringClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def get_standings(self, request: scoring_pb2.GetStandingsRequest) -> scoring_pb2.GetStandingsResponse:
        return await self._transport.call("/evenhand.v1.ScoringService/GetStandings", request, scoring_pb2.GetStandingsResponse)

    async def get_scorecards(self, request: scoring_pb2.GetScorecardsRequest) -> scoring_pb2.GetScorecardsResponse:
        return await self._transport.call("/evenhand.v1.ScoringService/GetScorecards", request, scoring_pb2.GetScorecardsResponse)

    async def get_cut(self, request: scoring_pb2.GetCutRequest) -> scoring_pb2.GetCutResponse:
        return await self._transport.call("/evenhand.v1.ScoringService/GetCut", request, scoring_pb2.GetCutResponse)

    async def get_places(self, request: scoring_pb2.GetPlacesRequest) -> scoring_pb2.GetPlacesResponse:
        return await self._transport.call("/evenhand.v1.ScoringService/GetPlaces", request, scoring_pb2.GetPlacesResponse)

    async def list_disagreements(self, request: scoring_pb2.ListDisagreementsRequest) -> scoring_pb2.ListDisagreementsResponse:
        return await self._transport.call("/evenhand.v1.ScoringService/ListDisagreements", request, scoring_pb2.ListDisagreementsResponse)

    async def get_verdict(self, request: scoring_pb2.GetVerdictRequest) -> scoring_pb2.GetVerdictResponse:
        return await self._transport.call("/evenhand.v1.ScoringService/GetVerdict", request, scoring_pb2.GetVerdictResponse)

    async def preview_results(self, request: scoring_pb2.PreviewResultsRequest) -> scoring_pb2.PreviewResultsResponse:
        return await self._transport.call("/evenhand.v1.ScoringService/PreviewResults", request, scoring_pb2.PreviewResultsResponse)


class ScoreFilesClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def download_score_sheet(self, request: scoring_pb2.DownloadScoreSheetRequest) -> scoring_pb2.DownloadScoreSheetResponse:
        return await self._transport.call("/evenhand.v1.ScoreFilesService/DownloadScoreSheet", request, scoring_pb2.DownloadScoreSheetResponse)

    async def download_standings(self, request: scoring_pb2.DownloadStandingsRequest) -> scoring_pb2.DownloadStandingsResponse:
        return await self._transport.call("/evenhand.v1.ScoreFilesService/DownloadStandings", request, scoring_pb2.DownloadStandingsResponse)

    async def download_results(self, request: scoring_pb2.DownloadResultsRequest) -> scoring_pb2.DownloadResultsResponse:
        return await self._transport.call("/evenhand.v1.ScoreFilesService/DownloadResults", request, scoring_pb2.DownloadResultsResponse)

    async def write_export_file(self, request: scoring_pb2.WriteExportFileRequest) -> scoring_pb2.WriteExportFileResponse:
        return await self._transport.call("/evenhand.v1.ScoreFilesService/WriteExportFile", request, scoring_pb2.WriteExportFileResponse)
