# Generated from archive_owners.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import archive_owners_pb2


class PlayArchiveClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def export_play(self, request: archive_owners_pb2.ExportPlayRequest) -> archive_owners_pb2.ExportPlayResponse:
        return await self._transport.call("/evenhand.v1.PlayArchiveService/ExportPlay", request, archive_owners_pb2.ExportPlayResponse)

    async def copy_play(self, request: archive_owners_pb2.CopyPlayRequest) -> archive_owners_pb2.CopyPlayResponse:
        return await self._transport.call("/evenhand.v1.PlayArchiveService/CopyPlay", request, archive_owners_pb2.CopyPlayResponse)

    async def load_play(self, request: archive_owners_pb2.LoadPlayRequest) -> archive_owners_pb2.LoadPlayResponse:
        return await self._transport.call("/evenhand.v1.PlayArchiveService/LoadPlay", request, archive_owners_pb2.LoadPlayResponse)

    async def drop_play(self, request: archive_owners_pb2.DropPlayRequest) -> archive_owners_pb2.DropPlayResponse:
        return await self._transport.call("/evenhand.v1.PlayArchiveService/DropPlay", request, archive_owners_pb2.DropPlayResponse)


class DealsArchiveClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def export_deals(self, request: archive_owners_pb2.ExportDealsRequest) -> archive_owners_pb2.ExportDealsResponse:
        return await self._transport.call("/evenhand.v1.DealsArchiveService/ExportDeals", request, archive_owners_pb2.ExportDealsResponse)

    async def seal_deals(self, request: archive_owners_pb2.SealDealsRequest) -> archive_owners_pb2.SealDealsResponse:
        return await self._transport.call("/evenhand.v1.DealsArchiveService/SealDeals", request, archive_owners_pb2.SealDealsResponse)

    async def load_deals(self, request: archive_owners_pb2.LoadDealsRequest) -> archive_owners_pb2.LoadDealsResponse:
        return await self._transport.call("/evenhand.v1.DealsArchiveService/LoadDeals", request, archive_owners_pb2.LoadDealsResponse)

    async def load_secrets(self, request: archive_owners_pb2.LoadSecretsRequest) -> archive_owners_pb2.LoadSecretsResponse:
        return await self._transport.call("/evenhand.v1.DealsArchiveService/LoadSecrets", request, archive_owners_pb2.LoadSecretsResponse)

    async def drop_deals(self, request: archive_owners_pb2.DropDealsRequest) -> archive_owners_pb2.DropDealsResponse:
        return await self._transport.call("/evenhand.v1.DealsArchiveService/DropDeals", request, archive_owners_pb2.DropDealsResponse)
