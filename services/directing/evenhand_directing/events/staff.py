"""Who may give or take which role in an event."""

from evenhand_directing import limits
from evenhand_directing.access.interface import Account
from evenhand_directing.events.state import CARD_ROOM, DIRECTOR, EventState
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_runtime.errors import Conflict, Forbidden

ROLES = (DIRECTOR, CARD_ROOM)


def require_authority(state: EventState, actor: Account, role: str) -> None:
    if DIRECTOR not in state.roles_of(actor.account_id, actor.admin):
        raise Forbidden("no_role", "You no longer direct this event.")
    if role == CARD_ROOM and not actor.admin:
        raise Forbidden(
            "admin_only", "Only the federation's administrator can give or take the card-room role."
        )


def grant(
    state: EventState, actor: Account, account: Account, role: str, both_reason: str
) -> list[EventRecord]:
    """`both_reason` is why one person may direct and see unplayed cards too; without one, they may not."""
    require_authority(state, actor, role)
    if (account.account_id, role) in state.staff:
        return []
    if role == CARD_ROOM and account.account_id in state.playing_directors:
        message = f"{account.name} plays in this event, and so cannot see its unplayed cards."
        raise Conflict("plays_in_event", message, name=account.name)
    limits.require_room(len(state.staff), limits.STAFF_AN_EVENT, "roles in one event")
    holds_both = state.roles_of(account.account_id, account.admin) | {role} == set(ROLES)
    if holds_both:
        require_authority(state, actor, CARD_ROOM)
        if not both_reason:
            message = f"{account.name} would both direct and see unplayed cards. Confirm that, with a reason."
            raise Conflict("holds_both_roles", message, name=account.name)
    change = EventRecord.RoleChange(
        account_id=account.account_id, name=account.name, role=role, holds_both=holds_both
    )
    return [EventRecord(role_granted=change, reason=both_reason)]


def remove(state: EventState, actor: Account, account: Account, role: str) -> list[EventRecord]:
    require_authority(state, actor, role)
    if (account.account_id, role) not in state.staff:
        return []
    return [
        EventRecord(
            role_removed=EventRecord.RoleChange(account_id=account.account_id, name=account.name, role=role)
        )
    ]
