# Generated from events.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import events_pb2


class EventClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def list_presets(self, request: events_pb2.ListPresetsRequest) -> events_pb2.ListPresetsResponse:
        return await self._transport.call("/evenhand.v1.EventService/ListPresets", request, events_pb2.ListPresetsResponse)

    async def create_event(self, request: events_pb2.CreateEventRequest) -> events_pb2.CreateEventResponse:
        return await self._transport.call("/evenhand.v1.EventService/CreateEvent", request, events_pb2.CreateEventResponse)

    async def list_events(self, request: events_pb2.ListEventsRequest) -> events_pb2.ListEventsResponse:
        return await self._transport.call("/evenhand.v1.EventService/ListEvents", request, events_pb2.ListEventsResponse)

    async def get_event(self, request: events_pb2.GetEventRequest) -> events_pb2.GetEventResponse:
        return await self._transport.call("/evenhand.v1.EventService/GetEvent", request, events_pb2.GetEventResponse)

    async def update_event(self, request: events_pb2.UpdateEventRequest) -> events_pb2.UpdateEventResponse:
        return await self._transport.call("/evenhand.v1.EventService/UpdateEvent", request, events_pb2.UpdateEventResponse)

    async def approve_conditions(self, request: events_pb2.ApproveConditionsRequest) -> events_pb2.ApproveConditionsResponse:
        return await self._transport.call("/evenhand.v1.EventService/ApproveConditions", request, events_pb2.ApproveConditionsResponse)

    async def get_conditions(self, request: events_pb2.GetConditionsRequest) -> events_pb2.GetConditionsResponse:
        return await self._transport.call("/evenhand.v1.EventService/GetConditions", request, events_pb2.GetConditionsResponse)

    async def get_audit_trail(self, request: events_pb2.GetAuditTrailRequest) -> events_pb2.GetAuditTrailResponse:
        return await self._transport.call("/evenhand.v1.EventService/GetAuditTrail", request, events_pb2.GetAuditTrailResponse)


class PublicEventClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def list_public_federations(self, request: events_pb2.ListPublicFederationsRequest) -> events_pb2.ListPublicFederationsResponse:
        return await self._transport.call("/evenhand.v1.PublicEventService/ListPublicFederations", request, events_pb2.ListPublicFederationsResponse)

    async def list_public_events(self, request: events_pb2.ListPublicEventsRequest) -> events_pb2.ListPublicEventsResponse:
        return await self._transport.call("/evenhand.v1.PublicEventService/ListPublicEvents", request, events_pb2.ListPublicEventsResponse)

    async def get_public_event(self, request: events_pb2.GetPublicEventRequest) -> events_pb2.GetPublicEventResponse:
        return await self._transport.call("/evenhand.v1.PublicEventService/GetPublicEvent", request, events_pb2.GetPublicEventResponse)

    async def get_public_versions(self, request: events_pb2.GetPublicVersionsRequest) -> events_pb2.GetPublicVersionsResponse:
        return await self._transport.call("/evenhand.v1.PublicEventService/GetPublicVersions", request, events_pb2.GetPublicVersionsResponse)
