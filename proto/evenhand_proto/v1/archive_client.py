# Generated from archive.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import archive_pb2


class ArchiveClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def export_event(self, request: archive_pb2.ExportEventRequest) -> archive_pb2.ExportEventResponse:
        return await self._transport.call("/evenhand.v1.ArchiveService/ExportEvent", request, archive_pb2.ExportEventResponse)

    async def import_event(self, request: archive_pb2.ImportEventRequest) -> archive_pb2.ImportEventResponse:
        return await self._transport.call("/evenhand.v1.ArchiveService/ImportEvent", request, archive_pb2.ImportEventResponse)

    async def delete_event(self, request: archive_pb2.DeleteEventRequest) -> archive_pb2.DeleteEventResponse:
        return await self._transport.call("/evenhand.v1.ArchiveService/DeleteEvent", request, archive_pb2.DeleteEventResponse)

    async def list_deletions(self, request: archive_pb2.ListDeletionsRequest) -> archive_pb2.ListDeletionsResponse:
        return await self._transport.call("/evenhand.v1.ArchiveService/ListDeletions", request, archive_pb2.ListDeletionsResponse)


class RecoveryKitClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def set_kit_passphrase(self, request: archive_pb2.SetKitPassphraseRequest) -> archive_pb2.SetKitPassphraseResponse:
        return await self._transport.call("/evenhand.v1.RecoveryKitService/SetKitPassphrase", request, archive_pb2.SetKitPassphraseResponse)

    async def get_kit_status(self, request: archive_pb2.GetKitStatusRequest) -> archive_pb2.GetKitStatusResponse:
        return await self._transport.call("/evenhand.v1.RecoveryKitService/GetKitStatus", request, archive_pb2.GetKitStatusResponse)

    async def make_kit(self, request: archive_pb2.MakeKitRequest) -> archive_pb2.MakeKitResponse:
        return await self._transport.call("/evenhand.v1.RecoveryKitService/MakeKit", request, archive_pb2.MakeKitResponse)

    async def restore_kit(self, request: archive_pb2.RestoreKitRequest) -> archive_pb2.RestoreKitResponse:
        return await self._transport.call("/evenhand.v1.RecoveryKitService/RestoreKit", request, archive_pb2.RestoreKitResponse)

    async def recover_deals(self, request: archive_pb2.RecoverDealsRequest) -> archive_pb2.RecoverDealsResponse:
        return await self._transport.call("/evenhand.v1.RecoveryKitService/RecoverDeals", request, archive_pb2.RecoverDealsResponse)
