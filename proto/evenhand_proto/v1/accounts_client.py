# Generated from accounts.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import accounts_pb2


class SignInClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def get_setup_state(self, request: accounts_pb2.GetSetupStateRequest) -> accounts_pb2.GetSetupStateResponse:
        return await self._transport.call("/evenhand.v1.SignInService/GetSetupState", request, accounts_pb2.GetSetupStateResponse)

    async def set_up(self, request: accounts_pb2.SetUpRequest) -> accounts_pb2.SetUpResponse:
        return await self._transport.call("/evenhand.v1.SignInService/SetUp", request, accounts_pb2.SetUpResponse)

    async def sign_in(self, request: accounts_pb2.SignInRequest) -> accounts_pb2.SignInResponse:
        return await self._transport.call("/evenhand.v1.SignInService/SignIn", request, accounts_pb2.SignInResponse)

    async def sign_out(self, request: accounts_pb2.SignOutRequest) -> accounts_pb2.SignOutResponse:
        return await self._transport.call("/evenhand.v1.SignInService/SignOut", request, accounts_pb2.SignOutResponse)

    async def issue_token(self, request: accounts_pb2.IssueTokenRequest) -> accounts_pb2.IssueTokenResponse:
        return await self._transport.call("/evenhand.v1.SignInService/IssueToken", request, accounts_pb2.IssueTokenResponse)

    async def confirm_token(self, request: accounts_pb2.ConfirmTokenRequest) -> accounts_pb2.ConfirmTokenResponse:
        return await self._transport.call("/evenhand.v1.SignInService/ConfirmToken", request, accounts_pb2.ConfirmTokenResponse)

    async def inspect_invitation(self, request: accounts_pb2.InspectInvitationRequest) -> accounts_pb2.InspectInvitationResponse:
        return await self._transport.call("/evenhand.v1.SignInService/InspectInvitation", request, accounts_pb2.InspectInvitationResponse)

    async def accept_invitation(self, request: accounts_pb2.AcceptInvitationRequest) -> accounts_pb2.AcceptInvitationResponse:
        return await self._transport.call("/evenhand.v1.SignInService/AcceptInvitation", request, accounts_pb2.AcceptInvitationResponse)

    async def get_own_account(self, request: accounts_pb2.GetOwnAccountRequest) -> accounts_pb2.GetOwnAccountResponse:
        return await self._transport.call("/evenhand.v1.SignInService/GetOwnAccount", request, accounts_pb2.GetOwnAccountResponse)

    async def change_password(self, request: accounts_pb2.ChangePasswordRequest) -> accounts_pb2.ChangePasswordResponse:
        return await self._transport.call("/evenhand.v1.SignInService/ChangePassword", request, accounts_pb2.ChangePasswordResponse)


class AccountClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def create_federation(self, request: accounts_pb2.CreateFederationRequest) -> accounts_pb2.CreateFederationResponse:
        return await self._transport.call("/evenhand.v1.AccountService/CreateFederation", request, accounts_pb2.CreateFederationResponse)

    async def list_federations(self, request: accounts_pb2.ListFederationsRequest) -> accounts_pb2.ListFederationsResponse:
        return await self._transport.call("/evenhand.v1.AccountService/ListFederations", request, accounts_pb2.ListFederationsResponse)

    async def rename_federation(self, request: accounts_pb2.RenameFederationRequest) -> accounts_pb2.RenameFederationResponse:
        return await self._transport.call("/evenhand.v1.AccountService/RenameFederation", request, accounts_pb2.RenameFederationResponse)

    async def invite_account(self, request: accounts_pb2.InviteAccountRequest) -> accounts_pb2.InviteAccountResponse:
        return await self._transport.call("/evenhand.v1.AccountService/InviteAccount", request, accounts_pb2.InviteAccountResponse)

    async def list_accounts(self, request: accounts_pb2.ListAccountsRequest) -> accounts_pb2.ListAccountsResponse:
        return await self._transport.call("/evenhand.v1.AccountService/ListAccounts", request, accounts_pb2.ListAccountsResponse)

    async def update_account(self, request: accounts_pb2.UpdateAccountRequest) -> accounts_pb2.UpdateAccountResponse:
        return await self._transport.call("/evenhand.v1.AccountService/UpdateAccount", request, accounts_pb2.UpdateAccountResponse)

    async def reset_password(self, request: accounts_pb2.ResetPasswordRequest) -> accounts_pb2.ResetPasswordResponse:
        return await self._transport.call("/evenhand.v1.AccountService/ResetPassword", request, accounts_pb2.ResetPasswordResponse)

    async def list_account_history(self, request: accounts_pb2.ListAccountHistoryRequest) -> accounts_pb2.ListAccountHistoryResponse:
        return await self._transport.call("/evenhand.v1.AccountService/ListAccountHistory", request, accounts_pb2.ListAccountHistoryResponse)


class StaffClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def list_staff(self, request: accounts_pb2.ListStaffRequest) -> accounts_pb2.ListStaffResponse:
        return await self._transport.call("/evenhand.v1.StaffService/ListStaff", request, accounts_pb2.ListStaffResponse)

    async def invite_staff(self, request: accounts_pb2.InviteStaffRequest) -> accounts_pb2.InviteStaffResponse:
        return await self._transport.call("/evenhand.v1.StaffService/InviteStaff", request, accounts_pb2.InviteStaffResponse)

    async def grant_role(self, request: accounts_pb2.GrantRoleRequest) -> accounts_pb2.GrantRoleResponse:
        return await self._transport.call("/evenhand.v1.StaffService/GrantRole", request, accounts_pb2.GrantRoleResponse)

    async def remove_role(self, request: accounts_pb2.RemoveRoleRequest) -> accounts_pb2.RemoveRoleResponse:
        return await self._transport.call("/evenhand.v1.StaffService/RemoveRole", request, accounts_pb2.RemoveRoleResponse)
