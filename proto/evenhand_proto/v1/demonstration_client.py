# Generated from demonstration.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import demonstration_pb2


class DemonstrationClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def start_demonstration(self, request: demonstration_pb2.StartDemonstrationRequest) -> demonstration_pb2.StartDemonstrationResponse:
        return await self._transport.call("/evenhand.v1.DemonstrationService/StartDemonstration", request, demonstration_pb2.StartDemonstrationResponse)
