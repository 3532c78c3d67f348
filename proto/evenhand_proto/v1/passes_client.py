# Generated from passes.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import passes_pb2


class PassClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def make_join_codes(self, request: passes_pb2.MakeJoinCodesRequest) -> passes_pb2.MakeJoinCodesResponse:
        return await self._transport.call("/evenhand.v1.PassService/MakeJoinCodes", request, passes_pb2.MakeJoinCodesResponse)

    async def replace_join_code(self, request: passes_pb2.ReplaceJoinCodeRequest) -> passes_pb2.ReplaceJoinCodeResponse:
        return await self._transport.call("/evenhand.v1.PassService/ReplaceJoinCode", request, passes_pb2.ReplaceJoinCodeResponse)

    async def join_table(self, request: passes_pb2.JoinTableRequest) -> passes_pb2.JoinTableResponse:
        return await self._transport.call("/evenhand.v1.PassService/JoinTable", request, passes_pb2.JoinTableResponse)

    async def admit_device(self, request: passes_pb2.AdmitDeviceRequest) -> passes_pb2.AdmitDeviceResponse:
        return await self._transport.call("/evenhand.v1.PassService/AdmitDevice", request, passes_pb2.AdmitDeviceResponse)

    async def list_passes(self, request: passes_pb2.ListPassesRequest) -> passes_pb2.ListPassesResponse:
        return await self._transport.call("/evenhand.v1.PassService/ListPasses", request, passes_pb2.ListPassesResponse)

    async def cancel_pass(self, request: passes_pb2.CancelPassRequest) -> passes_pb2.CancelPassResponse:
        return await self._transport.call("/evenhand.v1.PassService/CancelPass", request, passes_pb2.CancelPassResponse)
