# Generated from members.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import members_pb2


class MemberClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def list_members(self, request: members_pb2.ListMembersRequest) -> members_pb2.ListMembersResponse:
        return await self._transport.call("/evenhand.v1.MemberService/ListMembers", request, members_pb2.ListMembersResponse)

    async def get_member(self, request: members_pb2.GetMemberRequest) -> members_pb2.GetMemberResponse:
        return await self._transport.call("/evenhand.v1.MemberService/GetMember", request, members_pb2.GetMemberResponse)

    async def add_member(self, request: members_pb2.AddMemberRequest) -> members_pb2.AddMemberResponse:
        return await self._transport.call("/evenhand.v1.MemberService/AddMember", request, members_pb2.AddMemberResponse)

    async def update_member(self, request: members_pb2.UpdateMemberRequest) -> members_pb2.UpdateMemberResponse:
        return await self._transport.call("/evenhand.v1.MemberService/UpdateMember", request, members_pb2.UpdateMemberResponse)

    async def remove_member(self, request: members_pb2.RemoveMemberRequest) -> members_pb2.RemoveMemberResponse:
        return await self._transport.call("/evenhand.v1.MemberService/RemoveMember", request, members_pb2.RemoveMemberResponse)

    async def load_members(self, request: members_pb2.LoadMembersRequest) -> members_pb2.LoadMembersResponse:
        return await self._transport.call("/evenhand.v1.MemberService/LoadMembers", request, members_pb2.LoadMembersResponse)

    async def sample_member_file(self, request: members_pb2.SampleMemberFileRequest) -> members_pb2.SampleMemberFileResponse:
        return await self._transport.call("/evenhand.v1.MemberService/SampleMemberFile", request, members_pb2.SampleMemberFileResponse)

    async def download_members(self, request: members_pb2.DownloadMembersRequest) -> members_pb2.DownloadMembersResponse:
        return await self._transport.call("/evenhand.v1.MemberService/DownloadMembers", request, members_pb2.DownloadMembersResponse)

    async def get_contact(self, request: members_pb2.GetContactRequest) -> members_pb2.GetContactResponse:
        return await self._transport.call("/evenhand.v1.MemberService/GetContact", request, members_pb2.GetContactResponse)

    async def set_contact(self, request: members_pb2.SetContactRequest) -> members_pb2.SetContactResponse:
        return await self._transport.call("/evenhand.v1.MemberService/SetContact", request, members_pb2.SetContactResponse)

    async def erase_contact(self, request: members_pb2.EraseContactRequest) -> members_pb2.EraseContactResponse:
        return await self._transport.call("/evenhand.v1.MemberService/EraseContact", request, members_pb2.EraseContactResponse)

    async def merge_members(self, request: members_pb2.MergeMembersRequest) -> members_pb2.MergeMembersResponse:
        return await self._transport.call("/evenhand.v1.MemberService/MergeMembers", request, members_pb2.MergeMembersResponse)

    async def split_member(self, request: members_pb2.SplitMemberRequest) -> members_pb2.SplitMemberResponse:
        return await self._transport.call("/evenhand.v1.MemberService/SplitMember", request, members_pb2.SplitMemberResponse)

    async def review_register(self, request: members_pb2.ReviewRegisterRequest) -> members_pb2.ReviewRegisterResponse:
        return await self._transport.call("/evenhand.v1.MemberService/ReviewRegister", request, members_pb2.ReviewRegisterResponse)

    async def list_member_history(self, request: members_pb2.ListMemberHistoryRequest) -> members_pb2.ListMemberHistoryResponse:
        return await self._transport.call("/evenhand.v1.MemberService/ListMemberHistory", request, members_pb2.ListMemberHistoryResponse)


class MatchingClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def list_matches(self, request: members_pb2.ListMatchesRequest) -> members_pb2.ListMatchesResponse:
        return await self._transport.call("/evenhand.v1.MatchingService/ListMatches", request, members_pb2.ListMatchesResponse)

    async def set_matches(self, request: members_pb2.SetMatchesRequest) -> members_pb2.SetMatchesResponse:
        return await self._transport.call("/evenhand.v1.MatchingService/SetMatches", request, members_pb2.SetMatchesResponse)

    async def search_members(self, request: members_pb2.SearchMembersRequest) -> members_pb2.SearchMembersResponse:
        return await self._transport.call("/evenhand.v1.MatchingService/SearchMembers", request, members_pb2.SearchMembersResponse)
