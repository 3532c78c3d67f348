# Generated from rulings.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import rulings_pb2


class RulingClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def preview_ruling(self, request: rulings_pb2.PreviewRulingRequest) -> rulings_pb2.PreviewRulingResponse:
        return await self._transport.call("/evenhand.v1.RulingService/PreviewRuling", request, rulings_pb2.PreviewRulingResponse)

    async def apply_ruling(self, request: rulings_pb2.ApplyRulingRequest) -> rulings_pb2.ApplyRulingResponse:
        return await self._transport.call("/evenhand.v1.RulingService/ApplyRuling", request, rulings_pb2.ApplyRulingResponse)

    async def preview_paper(self, request: rulings_pb2.PreviewPaperRequest) -> rulings_pb2.PreviewPaperResponse:
        return await self._transport.call("/evenhand.v1.RulingService/PreviewPaper", request, rulings_pb2.PreviewPaperResponse)

    async def import_paper(self, request: rulings_pb2.ImportPaperRequest) -> rulings_pb2.ImportPaperResponse:
        return await self._transport.call("/evenhand.v1.RulingService/ImportPaper", request, rulings_pb2.ImportPaperResponse)
