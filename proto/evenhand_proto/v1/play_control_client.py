# Generated from play_control.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import play_control_pb2


class PlayControlClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def open_play(self, request: play_control_pb2.OpenPlayRequest) -> play_control_pb2.OpenPlayResponse:
        return await self._transport.call("/evenhand.v1.PlayControlService/OpenPlay", request, play_control_pb2.OpenPlayResponse)

    async def open_play_on_phones(self, request: play_control_pb2.OpenPlayOnPhonesRequest) -> play_control_pb2.OpenPlayOnPhonesResponse:
        return await self._transport.call("/evenhand.v1.PlayControlService/OpenPlayOnPhones", request, play_control_pb2.OpenPlayOnPhonesResponse)

    async def set_play_phase(self, request: play_control_pb2.SetPlayPhaseRequest) -> play_control_pb2.SetPlayPhaseResponse:
        return await self._transport.call("/evenhand.v1.PlayControlService/SetPlayPhase", request, play_control_pb2.SetPlayPhaseResponse)

    async def get_play_status(self, request: play_control_pb2.GetPlayStatusRequest) -> play_control_pb2.GetPlayStatusResponse:
        return await self._transport.call("/evenhand.v1.PlayControlService/GetPlayStatus", request, play_control_pb2.GetPlayStatusResponse)

    async def set_table_options(self, request: play_control_pb2.SetTableOptionsRequest) -> play_control_pb2.SetTableOptionsResponse:
        return await self._transport.call("/evenhand.v1.PlayControlService/SetTableOptions", request, play_control_pb2.SetTableOptionsResponse)

    async def rename_player(self, request: play_control_pb2.RenamePlayerRequest) -> play_control_pb2.RenamePlayerResponse:
        return await self._transport.call("/evenhand.v1.PlayControlService/RenamePlayer", request, play_control_pb2.RenamePlayerResponse)

    async def bar_passes(self, request: play_control_pb2.BarPassesRequest) -> play_control_pb2.BarPassesResponse:
        return await self._transport.call("/evenhand.v1.PlayControlService/BarPasses", request, play_control_pb2.BarPassesResponse)

    async def list_play_audit(self, request: play_control_pb2.ListPlayAuditRequest) -> play_control_pb2.ListPlayAuditResponse:
        return await self._transport.call("/evenhand.v1.PlayControlService/ListPlayAudit", request, play_control_pb2.ListPlayAuditResponse)
