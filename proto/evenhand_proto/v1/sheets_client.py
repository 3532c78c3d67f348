# Generated from sheets.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import sheets_pb2


class SheetClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def sample_sheet(self, request: sheets_pb2.SampleSheetRequest) -> sheets_pb2.SampleSheetResponse:
        return await self._transport.call("/evenhand.v1.SheetService/SampleSheet", request, sheets_pb2.SampleSheetResponse)
