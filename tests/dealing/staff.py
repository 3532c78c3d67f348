import uuid

from evenhand_proto.v1.accounts_pb2 import AcceptInvitationRequest, InviteStaffRequest
from tests.support.platforms import PASSWORD


async def invite(owner, event_id, role, username=None):
    """A signed-in client for a new account that holds only this role."""
    username = username or uuid.uuid4().hex[:12]
    request = InviteStaffRequest(event_id=event_id, request_id=username, name=f"Test {role}", role=role)
    token = (await owner.staff.invite_staff(request)).invitation.token
    acceptance = AcceptInvitationRequest(token=token, username=username, password=PASSWORD)
    return owner.holding((await owner.access.accept_invitation(acceptance)).credential)
