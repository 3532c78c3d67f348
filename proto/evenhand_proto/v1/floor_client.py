# Generated from floor.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import floor_pb2


class FloorClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def get_floor(self, request: floor_pb2.GetFloorRequest) -> floor_pb2.GetFloorResponse:
        return await self._transport.call("/evenhand.v1.FloorService/GetFloor", request, floor_pb2.GetFloorResponse)

    async def inspect_table(self, request: floor_pb2.InspectTableRequest) -> floor_pb2.InspectTableResponse:
        return await self._transport.call("/evenhand.v1.FloorService/InspectTable", request, floor_pb2.InspectTableResponse)

    async def resolve_flag(self, request: floor_pb2.ResolveFlagRequest) -> floor_pb2.ResolveFlagResponse:
        return await self._transport.call("/evenhand.v1.FloorService/ResolveFlag", request, floor_pb2.ResolveFlagResponse)
