# Generated from card_room.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import card_room_pb2


class CardRoomClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def get_decks(self, request: card_room_pb2.GetDecksRequest) -> card_room_pb2.GetDecksResponse:
        return await self._transport.call("/evenhand.v1.CardRoomService/GetDecks", request, card_room_pb2.GetDecksResponse)

    async def download_decks(self, request: card_room_pb2.DownloadDecksRequest) -> card_room_pb2.DownloadDecksResponse:
        return await self._transport.call("/evenhand.v1.CardRoomService/DownloadDecks", request, card_room_pb2.DownloadDecksResponse)

    async def print_seal_labels(self, request: card_room_pb2.PrintSealLabelsRequest) -> card_room_pb2.PrintSealLabelsResponse:
        return await self._transport.call("/evenhand.v1.CardRoomService/PrintSealLabels", request, card_room_pb2.PrintSealLabelsResponse)

    async def print_tray_lists(self, request: card_room_pb2.PrintTrayListsRequest) -> card_room_pb2.PrintTrayListsResponse:
        return await self._transport.call("/evenhand.v1.CardRoomService/PrintTrayLists", request, card_room_pb2.PrintTrayListsResponse)

    async def find_seal(self, request: card_room_pb2.FindSealRequest) -> card_room_pb2.FindSealResponse:
        return await self._transport.call("/evenhand.v1.CardRoomService/FindSeal", request, card_room_pb2.FindSealResponse)

    async def set_spares(self, request: card_room_pb2.SetSparesRequest) -> card_room_pb2.SetSparesResponse:
        return await self._transport.call("/evenhand.v1.CardRoomService/SetSpares", request, card_room_pb2.SetSparesResponse)

    async def list_trays(self, request: card_room_pb2.ListTraysRequest) -> card_room_pb2.ListTraysResponse:
        return await self._transport.call("/evenhand.v1.CardRoomService/ListTrays", request, card_room_pb2.ListTraysResponse)

    async def log_custody(self, request: card_room_pb2.LogCustodyRequest) -> card_room_pb2.LogCustodyResponse:
        return await self._transport.call("/evenhand.v1.CardRoomService/LogCustody", request, card_room_pb2.LogCustodyResponse)
