# Generated from entries.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import entries_pb2


class EntryClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def preview_entries(self, request: entries_pb2.PreviewEntriesRequest) -> entries_pb2.PreviewEntriesResponse:
        return await self._transport.call("/evenhand.v1.EntryService/PreviewEntries", request, entries_pb2.PreviewEntriesResponse)

    async def set_entries(self, request: entries_pb2.SetEntriesRequest) -> entries_pb2.SetEntriesResponse:
        return await self._transport.call("/evenhand.v1.EntryService/SetEntries", request, entries_pb2.SetEntriesResponse)

    async def list_entries(self, request: entries_pb2.ListEntriesRequest) -> entries_pb2.ListEntriesResponse:
        return await self._transport.call("/evenhand.v1.EntryService/ListEntries", request, entries_pb2.ListEntriesResponse)

    async def add_entry(self, request: entries_pb2.AddEntryRequest) -> entries_pb2.AddEntryResponse:
        return await self._transport.call("/evenhand.v1.EntryService/AddEntry", request, entries_pb2.AddEntryResponse)

    async def correct_entry(self, request: entries_pb2.CorrectEntryRequest) -> entries_pb2.CorrectEntryResponse:
        return await self._transport.call("/evenhand.v1.EntryService/CorrectEntry", request, entries_pb2.CorrectEntryResponse)

    async def withdraw_entry(self, request: entries_pb2.WithdrawEntryRequest) -> entries_pb2.WithdrawEntryResponse:
        return await self._transport.call("/evenhand.v1.EntryService/WithdrawEntry", request, entries_pb2.WithdrawEntryResponse)

    async def reinstate_entry(self, request: entries_pb2.ReinstateEntryRequest) -> entries_pb2.ReinstateEntryResponse:
        return await self._transport.call("/evenhand.v1.EntryService/ReinstateEntry", request, entries_pb2.ReinstateEntryResponse)

    async def substitute_entry(self, request: entries_pb2.SubstituteEntryRequest) -> entries_pb2.SubstituteEntryResponse:
        return await self._transport.call("/evenhand.v1.EntryService/SubstituteEntry", request, entries_pb2.SubstituteEntryResponse)

    async def withdraw_team(self, request: entries_pb2.WithdrawTeamRequest) -> entries_pb2.WithdrawTeamResponse:
        return await self._transport.call("/evenhand.v1.EntryService/WithdrawTeam", request, entries_pb2.WithdrawTeamResponse)

    async def reinstate_team(self, request: entries_pb2.ReinstateTeamRequest) -> entries_pb2.ReinstateTeamResponse:
        return await self._transport.call("/evenhand.v1.EntryService/ReinstateTeam", request, entries_pb2.ReinstateTeamResponse)

    async def get_next_field(self, request: entries_pb2.GetNextFieldRequest) -> entries_pb2.GetNextFieldResponse:
        return await self._transport.call("/evenhand.v1.EntryService/GetNextField", request, entries_pb2.GetNextFieldResponse)
