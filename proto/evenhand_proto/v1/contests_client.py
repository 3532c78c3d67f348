# Generated from contests.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import contests_pb2


class ContestClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def get_contest(self, request: contests_pb2.GetContestRequest) -> contests_pb2.GetContestResponse:
        return await self._transport.call("/evenhand.v1.ContestService/GetContest", request, contests_pb2.GetContestResponse)

    async def submit_report(self, request: contests_pb2.SubmitReportRequest) -> contests_pb2.SubmitReportResponse:
        return await self._transport.call("/evenhand.v1.ContestService/SubmitReport", request, contests_pb2.SubmitReportResponse)

    async def correct_report(self, request: contests_pb2.CorrectReportRequest) -> contests_pb2.CorrectReportResponse:
        return await self._transport.call("/evenhand.v1.ContestService/CorrectReport", request, contests_pb2.CorrectReportResponse)

    async def list_reports(self, request: contests_pb2.ListReportsRequest) -> contests_pb2.ListReportsResponse:
        return await self._transport.call("/evenhand.v1.ContestService/ListReports", request, contests_pb2.ListReportsResponse)

    async def set_up_contest(self, request: contests_pb2.SetUpContestRequest) -> contests_pb2.SetUpContestResponse:
        return await self._transport.call("/evenhand.v1.ContestService/SetUpContest", request, contests_pb2.SetUpContestResponse)

    async def get_public_contest(self, request: contests_pb2.GetPublicContestRequest) -> contests_pb2.GetPublicContestResponse:
        return await self._transport.call("/evenhand.v1.ContestService/GetPublicContest", request, contests_pb2.GetPublicContestResponse)


class QualifierClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def submit_games(self, request: contests_pb2.SubmitGamesRequest) -> contests_pb2.SubmitGamesResponse:
        return await self._transport.call("/evenhand.v1.QualifierService/SubmitGames", request, contests_pb2.SubmitGamesResponse)

    async def import_games(self, request: contests_pb2.ImportGamesRequest) -> contests_pb2.ImportGamesResponse:
        return await self._transport.call("/evenhand.v1.QualifierService/ImportGames", request, contests_pb2.ImportGamesResponse)

    async def list_outside_games(self, request: contests_pb2.ListOutsideGamesRequest) -> contests_pb2.ListOutsideGamesResponse:
        return await self._transport.call("/evenhand.v1.QualifierService/ListOutsideGames", request, contests_pb2.ListOutsideGamesResponse)

    async def get_ladder(self, request: contests_pb2.GetLadderRequest) -> contests_pb2.GetLadderResponse:
        return await self._transport.call("/evenhand.v1.QualifierService/GetLadder", request, contests_pb2.GetLadderResponse)

    async def change_entrants(self, request: contests_pb2.ChangeEntrantsRequest) -> contests_pb2.ChangeEntrantsResponse:
        return await self._transport.call("/evenhand.v1.QualifierService/ChangeEntrants", request, contests_pb2.ChangeEntrantsResponse)
