# Generated from players.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import players_pb2


class PlayerLinkClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def make_player_links(self, request: players_pb2.MakePlayerLinksRequest) -> players_pb2.MakePlayerLinksResponse:
        return await self._transport.call("/evenhand.v1.PlayerLinkService/MakePlayerLinks", request, players_pb2.MakePlayerLinksResponse)

    async def replace_player_link(self, request: players_pb2.ReplacePlayerLinkRequest) -> players_pb2.ReplacePlayerLinkResponse:
        return await self._transport.call("/evenhand.v1.PlayerLinkService/ReplacePlayerLink", request, players_pb2.ReplacePlayerLinkResponse)

    async def open_player_link(self, request: players_pb2.OpenPlayerLinkRequest) -> players_pb2.OpenPlayerLinkResponse:
        return await self._transport.call("/evenhand.v1.PlayerLinkService/OpenPlayerLink", request, players_pb2.OpenPlayerLinkResponse)

    async def play_as_director(self, request: players_pb2.PlayAsDirectorRequest) -> players_pb2.PlayAsDirectorResponse:
        return await self._transport.call("/evenhand.v1.PlayerLinkService/PlayAsDirector", request, players_pb2.PlayAsDirectorResponse)

    async def list_revoked_passes(self, request: players_pb2.ListRevokedPassesRequest) -> players_pb2.ListRevokedPassesResponse:
        return await self._transport.call("/evenhand.v1.PlayerLinkService/ListRevokedPasses", request, players_pb2.ListRevokedPassesResponse)


class DoorClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def get_door(self, request: players_pb2.GetDoorRequest) -> players_pb2.GetDoorResponse:
        return await self._transport.call("/evenhand.v1.DoorService/GetDoor", request, players_pb2.GetDoorResponse)

    async def set_door(self, request: players_pb2.SetDoorRequest) -> players_pb2.SetDoorResponse:
        return await self._transport.call("/evenhand.v1.DoorService/SetDoor", request, players_pb2.SetDoorResponse)

    async def ask_to_join(self, request: players_pb2.AskToJoinRequest) -> players_pb2.AskToJoinResponse:
        return await self._transport.call("/evenhand.v1.DoorService/AskToJoin", request, players_pb2.AskToJoinResponse)

    async def answer_door(self, request: players_pb2.AnswerDoorRequest) -> players_pb2.AnswerDoorResponse:
        return await self._transport.call("/evenhand.v1.DoorService/AnswerDoor", request, players_pb2.AnswerDoorResponse)


class PlayerClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def get_player_page(self, request: players_pb2.GetPlayerPageRequest) -> players_pb2.GetPlayerPageResponse:
        return await self._transport.call("/evenhand.v1.PlayerService/GetPlayerPage", request, players_pb2.GetPlayerPageResponse)

    async def lodge_own_protest(self, request: players_pb2.LodgeOwnProtestRequest) -> players_pb2.LodgeOwnProtestResponse:
        return await self._transport.call("/evenhand.v1.PlayerService/LodgeOwnProtest", request, players_pb2.LodgeOwnProtestResponse)

    async def set_leaving(self, request: players_pb2.SetLeavingRequest) -> players_pb2.SetLeavingResponse:
        return await self._transport.call("/evenhand.v1.PlayerService/SetLeaving", request, players_pb2.SetLeavingResponse)

    async def list_announcements(self, request: players_pb2.ListAnnouncementsRequest) -> players_pb2.ListAnnouncementsResponse:
        return await self._transport.call("/evenhand.v1.PlayerService/ListAnnouncements", request, players_pb2.ListAnnouncementsResponse)

    async def post_announcement(self, request: players_pb2.PostAnnouncementRequest) -> players_pb2.PostAnnouncementResponse:
        return await self._transport.call("/evenhand.v1.PlayerService/PostAnnouncement", request, players_pb2.PostAnnouncementResponse)

    async def remove_announcement(self, request: players_pb2.RemoveAnnouncementRequest) -> players_pb2.RemoveAnnouncementResponse:
        return await self._transport.call("/evenhand.v1.PlayerService/RemoveAnnouncement", request, players_pb2.RemoveAnnouncementResponse)
