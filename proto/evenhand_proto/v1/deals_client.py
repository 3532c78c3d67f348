# Generated from deals.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import deals_pb2


class DealsClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def plan_deals(self, request: deals_pb2.PlanDealsRequest) -> deals_pb2.PlanDealsResponse:
        return await self._transport.call("/evenhand.v1.DealsService/PlanDeals", request, deals_pb2.PlanDealsResponse)

    async def open_deals(self, request: deals_pb2.OpenDealsRequest) -> deals_pb2.OpenDealsResponse:
        return await self._transport.call("/evenhand.v1.DealsService/OpenDeals", request, deals_pb2.OpenDealsResponse)

    async def close_deals(self, request: deals_pb2.CloseDealsRequest) -> deals_pb2.CloseDealsResponse:
        return await self._transport.call("/evenhand.v1.DealsService/CloseDeals", request, deals_pb2.CloseDealsResponse)

    async def get_commitments(self, request: deals_pb2.GetCommitmentsRequest) -> deals_pb2.GetCommitmentsResponse:
        return await self._transport.call("/evenhand.v1.DealsService/GetCommitments", request, deals_pb2.GetCommitmentsResponse)

    async def name_public_value(self, request: deals_pb2.NamePublicValueRequest) -> deals_pb2.NamePublicValueResponse:
        return await self._transport.call("/evenhand.v1.DealsService/NamePublicValue", request, deals_pb2.NamePublicValueResponse)

    async def enter_public_value(self, request: deals_pb2.EnterPublicValueRequest) -> deals_pb2.EnterPublicValueResponse:
        return await self._transport.call("/evenhand.v1.DealsService/EnterPublicValue", request, deals_pb2.EnterPublicValueResponse)

    async def replace_deals(self, request: deals_pb2.ReplaceDealsRequest) -> deals_pb2.ReplaceDealsResponse:
        return await self._transport.call("/evenhand.v1.DealsService/ReplaceDeals", request, deals_pb2.ReplaceDealsResponse)

    async def list_dealing_audit(self, request: deals_pb2.ListDealingAuditRequest) -> deals_pb2.ListDealingAuditResponse:
        return await self._transport.call("/evenhand.v1.DealsService/ListDealingAudit", request, deals_pb2.ListDealingAuditResponse)
