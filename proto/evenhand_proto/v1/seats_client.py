# Generated from seats.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import seats_pb2


class SeatClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def get_seat_view(self, request: seats_pb2.GetSeatViewRequest) -> seats_pb2.GetSeatViewResponse:
        return await self._transport.call("/evenhand.v1.SeatService/GetSeatView", request, seats_pb2.GetSeatViewResponse)

    async def take_action(self, request: seats_pb2.TakeActionRequest) -> seats_pb2.TakeActionResponse:
        return await self._transport.call("/evenhand.v1.SeatService/TakeAction", request, seats_pb2.TakeActionResponse)

    async def set_absence(self, request: seats_pb2.SetAbsenceRequest) -> seats_pb2.SetAbsenceResponse:
        return await self._transport.call("/evenhand.v1.SeatService/SetAbsence", request, seats_pb2.SetAbsenceResponse)
