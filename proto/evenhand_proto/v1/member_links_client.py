# Generated from member_links.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import member_links_pb2


class MemberLinkClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def get_member_link(self, request: member_links_pb2.GetMemberLinkRequest) -> member_links_pb2.GetMemberLinkResponse:
        return await self._transport.call("/evenhand.v1.MemberLinkService/GetMemberLink", request, member_links_pb2.GetMemberLinkResponse)

    async def show_member_link(self, request: member_links_pb2.ShowMemberLinkRequest) -> member_links_pb2.ShowMemberLinkResponse:
        return await self._transport.call("/evenhand.v1.MemberLinkService/ShowMemberLink", request, member_links_pb2.ShowMemberLinkResponse)

    async def replace_member_link(self, request: member_links_pb2.ReplaceMemberLinkRequest) -> member_links_pb2.ReplaceMemberLinkResponse:
        return await self._transport.call("/evenhand.v1.MemberLinkService/ReplaceMemberLink", request, member_links_pb2.ReplaceMemberLinkResponse)

    async def claim_member_link(self, request: member_links_pb2.ClaimMemberLinkRequest) -> member_links_pb2.ClaimMemberLinkResponse:
        return await self._transport.call("/evenhand.v1.MemberLinkService/ClaimMemberLink", request, member_links_pb2.ClaimMemberLinkResponse)

    async def open_member_page(self, request: member_links_pb2.OpenMemberPageRequest) -> member_links_pb2.OpenMemberPageResponse:
        return await self._transport.call("/evenhand.v1.MemberLinkService/OpenMemberPage", request, member_links_pb2.OpenMemberPageResponse)

    async def find_member_seat(self, request: member_links_pb2.FindMemberSeatRequest) -> member_links_pb2.FindMemberSeatResponse:
        return await self._transport.call("/evenhand.v1.MemberLinkService/FindMemberSeat", request, member_links_pb2.FindMemberSeatResponse)

    async def join_as_member(self, request: member_links_pb2.JoinAsMemberRequest) -> member_links_pb2.JoinAsMemberResponse:
        return await self._transport.call("/evenhand.v1.MemberLinkService/JoinAsMember", request, member_links_pb2.JoinAsMemberResponse)

    async def hide_own_name(self, request: member_links_pb2.HideOwnNameRequest) -> member_links_pb2.HideOwnNameResponse:
        return await self._transport.call("/evenhand.v1.MemberLinkService/HideOwnName", request, member_links_pb2.HideOwnNameResponse)

    async def erase_own_contact(self, request: member_links_pb2.EraseOwnContactRequest) -> member_links_pb2.EraseOwnContactResponse:
        return await self._transport.call("/evenhand.v1.MemberLinkService/EraseOwnContact", request, member_links_pb2.EraseOwnContactResponse)
