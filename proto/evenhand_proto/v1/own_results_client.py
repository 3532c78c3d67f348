# Generated from own_results.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import own_results_pb2


class OwnScoreClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def get_own_score(self, request: own_results_pb2.GetOwnScoreRequest) -> own_results_pb2.GetOwnScoreResponse:
        return await self._transport.call("/evenhand.v1.OwnScoreService/GetOwnScore", request, own_results_pb2.GetOwnScoreResponse)


class OwnHandsClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def get_own_deal(self, request: own_results_pb2.GetOwnDealRequest) -> own_results_pb2.GetOwnDealResponse:
        return await self._transport.call("/evenhand.v1.OwnHandsService/GetOwnDeal", request, own_results_pb2.GetOwnDealResponse)
