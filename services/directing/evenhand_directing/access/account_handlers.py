"""AccountService."""

from evenhand_directing import fields
from evenhand_directing.access import decisions
from evenhand_directing.access.directory import Directory
from evenhand_directing.access.invitations import Invitations
from evenhand_directing.access.journals import AccessJournals
from evenhand_directing.identifiers import id_for_request
from evenhand_proto.v1 import accounts_pb2 as pb
from evenhand_proto.v1.access_records_pb2 import DirectoryRecord as Record
from evenhand_runtime.caller import Caller


class AccountHandlers:
    def __init__(self, journals: AccessJournals, invitations: Invitations) -> None:
        self._journals = journals
        self._invitations = invitations

    async def create_federation(
        self, request: pb.CreateFederationRequest, caller: Caller
    ) -> pb.CreateFederationResponse:
        name = fields.line(request.name, "name")
        federation_id = id_for_request(request.request_id, "federation", caller.subject)
        directory = await self._journals.change_directory(
            caller.stamp("operator"),
            lambda directory: decisions.create_federation(directory, federation_id, name),
        )
        return pb.CreateFederationResponse(federation=directory.federation(federation_id))

    async def list_federations(
        self, request: pb.ListFederationsRequest, caller: Caller
    ) -> pb.ListFederationsResponse:
        directory = await self._journals.directory()
        return pb.ListFederationsResponse(federations=map(directory.federation, directory.federations))

    async def rename_federation(
        self, request: pb.RenameFederationRequest, caller: Caller
    ) -> pb.RenameFederationResponse:
        named = Record.FederationNamed(
            federation_id=request.federation_id, name=fields.line(request.name, "name")
        )

        def decide(directory: Directory) -> list[Record]:
            if "operator" not in caller.roles:
                decisions.acting_admin(directory, caller.subject, request.federation_id)
            is_same = directory.federation(request.federation_id).name == named.name
            return [] if is_same else [Record(federation_named=named)]

        directory = await self._journals.change_directory(caller.stamp(), decide)
        return pb.RenameFederationResponse(federation=directory.federation(request.federation_id))

    async def invite_account(
        self, request: pb.InviteAccountRequest, caller: Caller
    ) -> pb.InviteAccountResponse:
        as_operator = "operator" in caller.roles and request.admin
        if not as_operator:
            decisions.acting_admin(await self._journals.directory(), caller.subject, request.federation_id)
        made = Record.AccountMade(
            account_id=id_for_request(request.request_id, "account", caller.subject, request.federation_id),
            federation_id=request.federation_id,
            name=fields.line(request.name, "name"),
            admin=request.admin,
        )
        role = "admin" if caller.federation_id == request.federation_id else "operator"
        account, invitation = await self._invitations.invite(made, caller.stamp(role))
        return pb.InviteAccountResponse(account=account, invitation=invitation)

    async def list_accounts(self, request: pb.ListAccountsRequest, caller: Caller) -> pb.ListAccountsResponse:
        directory = await self._journals.directory()
        decisions.acting_member(directory, caller.subject, request.federation_id)
        return pb.ListAccountsResponse(
            accounts=map(directory.describe, directory.members[request.federation_id])
        )

    async def update_account(
        self, request: pb.UpdateAccountRequest, caller: Caller
    ) -> pb.UpdateAccountResponse:
        change = Record.AccountChanged(
            account_id=request.account_id,
            name=fields.line(request.name, "name") if request.HasField("name") else None,
            admin=request.admin if request.HasField("admin") else None,
            disabled=request.disabled if request.HasField("disabled") else None,
        )

        def decide(directory: Directory) -> list[Record]:
            actor = decisions.acting_admin(directory, caller.subject, request.federation_id)
            return decisions.change_account(directory, actor, change)

        directory = await self._journals.change_directory(caller.stamp("admin"), decide)
        return pb.UpdateAccountResponse(account=directory.describe(directory.accounts[request.account_id]))

    async def reset_password(
        self, request: pb.ResetPasswordRequest, caller: Caller
    ) -> pb.ResetPasswordResponse:
        invitation = await self._invitations.reset(
            request.federation_id, request.account_id, caller.stamp("admin")
        )
        return pb.ResetPasswordResponse(invitation=invitation)

    async def list_account_history(
        self, request: pb.ListAccountHistoryRequest, caller: Caller
    ) -> pb.ListAccountHistoryResponse:
        directory = await self._journals.directory()
        decisions.acting_admin(directory, caller.subject, request.federation_id)
        return pb.ListAccountHistoryResponse(entries=directory.history[request.federation_id])
