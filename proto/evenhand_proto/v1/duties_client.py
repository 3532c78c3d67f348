# Generated from duties.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import duties_pb2


class DutyClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def resume_duties(self, request: duties_pb2.ResumeDutiesRequest) -> duties_pb2.ResumeDutiesResponse:
        return await self._transport.call("/evenhand.v1.DutyService/ResumeDuties", request, duties_pb2.ResumeDutiesResponse)
