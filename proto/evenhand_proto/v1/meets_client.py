# Generated from meets.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import meets_pb2


class MeetClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def list_contest_presets(self, request: meets_pb2.ListContestPresetsRequest) -> meets_pb2.ListContestPresetsResponse:
        return await self._transport.call("/evenhand.v1.MeetService/ListContestPresets", request, meets_pb2.ListContestPresetsResponse)

    async def list_holidays(self, request: meets_pb2.ListHolidaysRequest) -> meets_pb2.ListHolidaysResponse:
        return await self._transport.call("/evenhand.v1.MeetService/ListHolidays", request, meets_pb2.ListHolidaysResponse)

    async def create_meet(self, request: meets_pb2.CreateMeetRequest) -> meets_pb2.CreateMeetResponse:
        return await self._transport.call("/evenhand.v1.MeetService/CreateMeet", request, meets_pb2.CreateMeetResponse)

    async def get_meet(self, request: meets_pb2.GetMeetRequest) -> meets_pb2.GetMeetResponse:
        return await self._transport.call("/evenhand.v1.MeetService/GetMeet", request, meets_pb2.GetMeetResponse)

    async def set_contest_settings(self, request: meets_pb2.SetContestSettingsRequest) -> meets_pb2.SetContestSettingsResponse:
        return await self._transport.call("/evenhand.v1.MeetService/SetContestSettings", request, meets_pb2.SetContestSettingsResponse)

    async def step_contest(self, request: meets_pb2.StepContestRequest) -> meets_pb2.StepContestResponse:
        return await self._transport.call("/evenhand.v1.MeetService/StepContest", request, meets_pb2.StepContestResponse)
