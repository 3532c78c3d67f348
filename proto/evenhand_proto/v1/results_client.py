# Generated from results.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import results_pb2


class ResultsClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def get_results(self, request: results_pb2.GetResultsRequest) -> results_pb2.GetResultsResponse:
        return await self._transport.call("/evenhand.v1.ResultsService/GetResults", request, results_pb2.GetResultsResponse)

    async def list_open_sessions(self, request: results_pb2.ListOpenSessionsRequest) -> results_pb2.ListOpenSessionsResponse:
        return await self._transport.call("/evenhand.v1.ResultsService/ListOpenSessions", request, results_pb2.ListOpenSessionsResponse)

    async def get_results_versions(self, request: results_pb2.GetResultsVersionsRequest) -> results_pb2.GetResultsVersionsResponse:
        return await self._transport.call("/evenhand.v1.ResultsService/GetResultsVersions", request, results_pb2.GetResultsVersionsResponse)

    async def list_released_hands(self, request: results_pb2.ListReleasedHandsRequest) -> results_pb2.ListReleasedHandsResponse:
        return await self._transport.call("/evenhand.v1.ResultsService/ListReleasedHands", request, results_pb2.ListReleasedHandsResponse)
