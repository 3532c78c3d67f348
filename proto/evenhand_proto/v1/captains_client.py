# Generated from captains.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import captains_pb2


class CaptainClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def get_captains(self, request: captains_pb2.GetCaptainsRequest) -> captains_pb2.GetCaptainsResponse:
        return await self._transport.call("/evenhand.v1.CaptainService/GetCaptains", request, captains_pb2.GetCaptainsResponse)

    async def make_captain_links(self, request: captains_pb2.MakeCaptainLinksRequest) -> captains_pb2.MakeCaptainLinksResponse:
        return await self._transport.call("/evenhand.v1.CaptainService/MakeCaptainLinks", request, captains_pb2.MakeCaptainLinksResponse)

    async def replace_captain_link(self, request: captains_pb2.ReplaceCaptainLinkRequest) -> captains_pb2.ReplaceCaptainLinkResponse:
        return await self._transport.call("/evenhand.v1.CaptainService/ReplaceCaptainLink", request, captains_pb2.ReplaceCaptainLinkResponse)

    async def set_captains_deadline(self, request: captains_pb2.SetCaptainsDeadlineRequest) -> captains_pb2.SetCaptainsDeadlineResponse:
        return await self._transport.call("/evenhand.v1.CaptainService/SetCaptainsDeadline", request, captains_pb2.SetCaptainsDeadlineResponse)

    async def answer_substitution(self, request: captains_pb2.AnswerSubstitutionRequest) -> captains_pb2.AnswerSubstitutionResponse:
        return await self._transport.call("/evenhand.v1.CaptainService/AnswerSubstitution", request, captains_pb2.AnswerSubstitutionResponse)

    async def read_team_page(self, request: captains_pb2.ReadTeamPageRequest) -> captains_pb2.ReadTeamPageResponse:
        return await self._transport.call("/evenhand.v1.CaptainService/ReadTeamPage", request, captains_pb2.ReadTeamPageResponse)

    async def name_line_up(self, request: captains_pb2.NameLineUpRequest) -> captains_pb2.NameLineUpResponse:
        return await self._transport.call("/evenhand.v1.CaptainService/NameLineUp", request, captains_pb2.NameLineUpResponse)

    async def ask_for_substitution(self, request: captains_pb2.AskForSubstitutionRequest) -> captains_pb2.AskForSubstitutionResponse:
        return await self._transport.call("/evenhand.v1.CaptainService/AskForSubstitution", request, captains_pb2.AskForSubstitutionResponse)

    async def take_back_substitution(self, request: captains_pb2.TakeBackSubstitutionRequest) -> captains_pb2.TakeBackSubstitutionResponse:
        return await self._transport.call("/evenhand.v1.CaptainService/TakeBackSubstitution", request, captains_pb2.TakeBackSubstitutionResponse)
