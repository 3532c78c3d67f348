"""StaffService."""

from evenhand_directing import duties, fields
from evenhand_directing.access.interface import Access
from evenhand_directing.duties import Duties
from evenhand_directing.events import staff
from evenhand_directing.identifiers import id_for_request
from evenhand_directing.journals import DecideEvent, Journals
from evenhand_directing.players import embargo
from evenhand_proto.v1 import accounts_pb2 as pb
from evenhand_runtime.caller import Caller


class StaffHandlers:
    def __init__(self, journals: Journals, duties: Duties, access: Access) -> None:
        self._journals = journals
        self._duties = duties
        self._access = access

    async def list_staff(self, request: pb.ListStaffRequest, caller: Caller) -> pb.ListStaffResponse:
        directory, state = await self._access.directory(), await self._journals.event(request.event_id)
        return pb.ListStaffResponse(
            staff=[
                pb.StaffMember(account=directory.describe(account), roles=sorted(roles))
                for account in directory.members[state.federation_id]
                if (roles := state.roles_of(account.account_id, account.admin))
            ]
        )

    async def invite_staff(self, request: pb.InviteStaffRequest, caller: Caller) -> pb.InviteStaffResponse:
        role = fields.one_of(request.role, "role", staff.ROLES)
        actor = await self._access.acting_account(caller)
        state = await self._journals.event(request.event_id)
        staff.require_authority(state, actor, role)
        embargo.require_not_playing_now(state, caller)  # The new account's link would be theirs to use.
        account_id = id_for_request(request.request_id, "staff", caller.subject, request.event_id, role)
        account, invitation = await self._access.invite(caller, account_id, fields.line(request.name, "name"))
        grant = pb.GrantRoleRequest(event_id=request.event_id, account_id=account.account_id, role=role)
        await self.grant_role(grant, caller)
        return pb.InviteStaffResponse(account=account, invitation=invitation)

    async def grant_role(self, request: pb.GrantRoleRequest, caller: Caller) -> pb.GrantRoleResponse:
        role = fields.one_of(request.role, "role", staff.ROLES)
        reason = fields.reason(request.reason) if request.hold_both else ""
        actor = await self._access.acting_account(caller)
        account = (await self._access.directory()).member(caller.federation_id, request.account_id)
        await self._change(caller, lambda state: staff.grant(state, actor, account, role, reason))
        return pb.GrantRoleResponse()

    async def remove_role(self, request: pb.RemoveRoleRequest, caller: Caller) -> pb.RemoveRoleResponse:
        role = fields.one_of(request.role, "role", staff.ROLES)
        actor = await self._access.acting_account(caller)
        account = (await self._access.directory()).member(caller.federation_id, request.account_id)
        await self._change(caller, lambda state: staff.remove(state, actor, account, role))
        return pb.RemoveRoleResponse()

    async def _change(self, caller: Caller, decide: DecideEvent) -> None:
        async with self._duties.owed(caller.event_id, duties.INDEX):
            await self._journals.change_event(caller.event_id, caller.stamp(), decide)
