# Generated from printing.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import printing_pb2


class PrintingClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def draw_hand_record(self, request: printing_pb2.DrawHandRecordRequest) -> printing_pb2.DrawHandRecordResponse:
        return await self._transport.call("/evenhand.v1.PrintingService/DrawHandRecord", request, printing_pb2.DrawHandRecordResponse)

    async def check_scorecards(self, request: printing_pb2.CheckScorecardsRequest) -> printing_pb2.CheckScorecardsResponse:
        return await self._transport.call("/evenhand.v1.PrintingService/CheckScorecards", request, printing_pb2.CheckScorecardsResponse)

    async def draw_scorecards(self, request: printing_pb2.DrawScorecardsRequest) -> printing_pb2.DrawScorecardsResponse:
        return await self._transport.call("/evenhand.v1.PrintingService/DrawScorecards", request, printing_pb2.DrawScorecardsResponse)

    async def draw_certificates(self, request: printing_pb2.DrawCertificatesRequest) -> printing_pb2.DrawCertificatesResponse:
        return await self._transport.call("/evenhand.v1.PrintingService/DrawCertificates", request, printing_pb2.DrawCertificatesResponse)
