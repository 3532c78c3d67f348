# Generated from club_night.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import club_night_pb2


class ClubNightClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def get_night(self, request: club_night_pb2.GetNightRequest) -> club_night_pb2.GetNightResponse:
        return await self._transport.call("/evenhand.v1.ClubNightService/GetNight", request, club_night_pb2.GetNightResponse)

    async def start_round(self, request: club_night_pb2.StartRoundRequest) -> club_night_pb2.StartRoundResponse:
        return await self._transport.call("/evenhand.v1.ClubNightService/StartRound", request, club_night_pb2.StartRoundResponse)

    async def end_night(self, request: club_night_pb2.EndNightRequest) -> club_night_pb2.EndNightResponse:
        return await self._transport.call("/evenhand.v1.ClubNightService/EndNight", request, club_night_pb2.EndNightResponse)

    async def hold_night(self, request: club_night_pb2.HoldNightRequest) -> club_night_pb2.HoldNightResponse:
        return await self._transport.call("/evenhand.v1.ClubNightService/HoldNight", request, club_night_pb2.HoldNightResponse)

    async def set_house_players(self, request: club_night_pb2.SetHousePlayersRequest) -> club_night_pb2.SetHousePlayersResponse:
        return await self._transport.call("/evenhand.v1.ClubNightService/SetHousePlayers", request, club_night_pb2.SetHousePlayersResponse)

    async def start_solo_match(self, request: club_night_pb2.StartSoloMatchRequest) -> club_night_pb2.StartSoloMatchResponse:
        return await self._transport.call("/evenhand.v1.ClubNightService/StartSoloMatch", request, club_night_pb2.StartSoloMatchResponse)
