# Generated from reveals.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import reveals_pb2


class RevealsClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def reveal_cards(self, request: reveals_pb2.RevealCardsRequest) -> reveals_pb2.RevealCardsResponse:
        return await self._transport.call("/evenhand.v1.RevealsService/RevealCards", request, reveals_pb2.RevealCardsResponse)

    async def check_seal(self, request: reveals_pb2.CheckSealRequest) -> reveals_pb2.CheckSealResponse:
        return await self._transport.call("/evenhand.v1.RevealsService/CheckSeal", request, reveals_pb2.CheckSealResponse)

    async def get_released_cards(self, request: reveals_pb2.GetReleasedCardsRequest) -> reveals_pb2.GetReleasedCardsResponse:
        return await self._transport.call("/evenhand.v1.RevealsService/GetReleasedCards", request, reveals_pb2.GetReleasedCardsResponse)

    async def print_hand_record(self, request: reveals_pb2.PrintHandRecordRequest) -> reveals_pb2.PrintHandRecordResponse:
        return await self._transport.call("/evenhand.v1.RevealsService/PrintHandRecord", request, reveals_pb2.PrintHandRecordResponse)

    async def print_scorecards(self, request: reveals_pb2.PrintScorecardsRequest) -> reveals_pb2.PrintScorecardsResponse:
        return await self._transport.call("/evenhand.v1.RevealsService/PrintScorecards", request, reveals_pb2.PrintScorecardsResponse)
