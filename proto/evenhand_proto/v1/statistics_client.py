# Generated from statistics.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import statistics_pb2


class StatisticsClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def get_session_statistics(self, request: statistics_pb2.GetSessionStatisticsRequest) -> statistics_pb2.GetSessionStatisticsResponse:
        return await self._transport.call("/evenhand.v1.StatisticsService/GetSessionStatistics", request, statistics_pb2.GetSessionStatisticsResponse)

    async def get_player_statistics(self, request: statistics_pb2.GetPlayerStatisticsRequest) -> statistics_pb2.GetPlayerStatisticsResponse:
        return await self._transport.call("/evenhand.v1.StatisticsService/GetPlayerStatistics", request, statistics_pb2.GetPlayerStatisticsResponse)

    async def get_own_statistics(self, request: statistics_pb2.GetOwnStatisticsRequest) -> statistics_pb2.GetOwnStatisticsResponse:
        return await self._transport.call("/evenhand.v1.StatisticsService/GetOwnStatistics", request, statistics_pb2.GetOwnStatisticsResponse)

    async def get_form_sums(self, request: statistics_pb2.GetFormSumsRequest) -> statistics_pb2.GetFormSumsResponse:
        return await self._transport.call("/evenhand.v1.StatisticsService/GetFormSums", request, statistics_pb2.GetFormSumsResponse)
