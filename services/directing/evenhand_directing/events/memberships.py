"""Who belongs to an event, as access asks before it issues or confirms a token."""

from functools import partial

from evenhand_directing.access.interface import Account, RolesOf, credential_refused, pass_revoked
from evenhand_directing.events.state import EventState, event_not_found
from evenhand_directing.journals import Journals
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import NotFound

# An event never changes its federation, and its passes are deleted with it.
OWNER_AGE_SECONDS = 60


class EventMemberships:
    def __init__(self, journals: Journals) -> None:
        self._journals = journals

    async def staff_of(self, event_id: str) -> RolesOf:
        return partial(self._roles_of, await self._journals.event(event_id))

    async def _roles_of(self, event: EventState, account: Account) -> set[str]:
        """This is where one federation is kept out of another's events."""
        if event.federation_id != account.federation_id:
            raise event_not_found()
        granted = event.roles_of(account.account_id, account.admin)
        if event.meet_id and not granted:
            return (await self._journals.event(event.meet_id)).roles_of(account.account_id, account.admin)
        return granted

    async def device(self, event_id: str, credential_hash: bytes) -> Caller:
        device = (await self._journals.passes(event_id)).by_credential.get(credential_hash)
        if not device:
            raise credential_refused()
        if device.revoked:
            raise pass_revoked()
        try:
            federation_id = (await self._journals.event(event_id, OWNER_AGE_SECONDS)).federation_id
        except NotFound:
            raise credential_refused() from None
        roles = frozenset({device.role})
        return Caller(device.pass_id, device.device_name, roles, federation_id, event_id, device.table)

    async def is_revoked(self, event_id: str, pass_id: str) -> bool:
        return (await self._journals.passes(event_id)).is_revoked(pass_id)
