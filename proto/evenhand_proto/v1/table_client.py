# Generated from table.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import table_pb2


class TableClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def submit_command(self, request: table_pb2.SubmitCommandRequest) -> table_pb2.SubmitCommandResponse:
        return await self._transport.call("/evenhand.v1.TableService/SubmitCommand", request, table_pb2.SubmitCommandResponse)

    async def submit_commands(self, request: table_pb2.SubmitCommandsRequest) -> table_pb2.SubmitCommandsResponse:
        return await self._transport.call("/evenhand.v1.TableService/SubmitCommands", request, table_pb2.SubmitCommandsResponse)

    async def get_table_view(self, request: table_pb2.GetTableViewRequest) -> table_pb2.GetTableViewResponse:
        return await self._transport.call("/evenhand.v1.TableService/GetTableView", request, table_pb2.GetTableViewResponse)

    async def check_in(self, request: table_pb2.CheckInRequest) -> table_pb2.CheckInResponse:
        return await self._transport.call("/evenhand.v1.TableService/CheckIn", request, table_pb2.CheckInResponse)

    async def list_table_hands(self, request: table_pb2.ListTableHandsRequest) -> table_pb2.ListTableHandsResponse:
        return await self._transport.call("/evenhand.v1.TableService/ListTableHands", request, table_pb2.ListTableHandsResponse)

    async def get_other_tables(self, request: table_pb2.GetOtherTablesRequest) -> table_pb2.GetOtherTablesResponse:
        return await self._transport.call("/evenhand.v1.TableService/GetOtherTables", request, table_pb2.GetOtherTablesResponse)
