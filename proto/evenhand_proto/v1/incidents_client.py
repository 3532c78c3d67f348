# Generated from incidents.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import incidents_pb2


class IncidentClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def list_incidents(self, request: incidents_pb2.ListIncidentsRequest) -> incidents_pb2.ListIncidentsResponse:
        return await self._transport.call("/evenhand.v1.IncidentService/ListIncidents", request, incidents_pb2.ListIncidentsResponse)

    async def dismiss_incidents(self, request: incidents_pb2.DismissIncidentsRequest) -> incidents_pb2.DismissIncidentsResponse:
        return await self._transport.call("/evenhand.v1.IncidentService/DismissIncidents", request, incidents_pb2.DismissIncidentsResponse)

    async def report_incidents(self, request: incidents_pb2.ReportIncidentsRequest) -> incidents_pb2.ReportIncidentsResponse:
        return await self._transport.call("/evenhand.v1.IncidentService/ReportIncidents", request, incidents_pb2.ReportIncidentsResponse)


class PublicDealsClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def list_public_deals(self, request: incidents_pb2.ListPublicDealsRequest) -> incidents_pb2.ListPublicDealsResponse:
        return await self._transport.call("/evenhand.v1.PublicDealsService/ListPublicDeals", request, incidents_pb2.ListPublicDealsResponse)

    async def declare_deals_public(self, request: incidents_pb2.DeclareDealsPublicRequest) -> incidents_pb2.DeclareDealsPublicResponse:
        return await self._transport.call("/evenhand.v1.PublicDealsService/DeclareDealsPublic", request, incidents_pb2.DeclareDealsPublicResponse)
