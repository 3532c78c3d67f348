"""Who belongs to an event, as access asks before it issues or confirms a token."""

from dataclasses import replace
from functools import partial

from evenhand_directing.access.interface import Account, RolesOf, credential_refused, pass_revoked
from evenhand_directing.events.state import EventState, event_not_found
from evenhand_directing.journals import JUST_READ_SECONDS, Journals
from evenhand_directing.running.plain_http import require_consent_in_play
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import NotFound

# An event never changes its federation, and its passes are deleted with it.
OWNER_AGE_SECONDS = 60


class EventMemberships:
    def __init__(self, journals: Journals, plain_http: bool = False) -> None:
        self._journals = journals
        self._plain_http = plain_http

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

    async def meet_of(self, event_id: str, federation_id: str) -> str:
        event = await self._journals.event(event_id)
        if event.federation_id != federation_id:
            raise event_not_found()
        return event.meet_id

    async def entry_of(self, event_id: str, account_id: str) -> str:
        return (await self._journals.event(event_id, JUST_READ_SECONDS)).playing_directors.get(account_id, "")

    async def device(self, event_id: str, credential_hash: bytes) -> Caller:
        passes = await self._journals.passes(event_id)
        device = passes.by_credential.get(credential_hash)
        if not device:
            raise credential_refused()
        player_id = passes.links.player_of_pass.get(device.pass_id, "")
        try:
            event = await self._journals.event(event_id, OWNER_AGE_SECONDS)
        except NotFound:
            raise credential_refused() from None
        if player_id and self._plain_http:
            require_consent_in_play(await self._journals.event(event_id))
        if device.revoked:
            raise pass_revoked(bool(player_id), bool(player_id) and passes.links.was_replaced(device.pass_id))
        roles = frozenset({device.role})
        caller = Caller(
            device.pass_id, device.device_name, roles, event.federation_id, event_id, device.table
        )
        if not player_id:
            return caller
        named = event.roster.entries.get(player_id) or passes.door.requests.get(player_id)
        edition = passes.links.of_player[player_id].edition
        return replace(caller, name=named.name if named else "", player_id=player_id, link_edition=edition)

    async def is_revoked(self, event_id: str, pass_id: str) -> bool:
        return (await self._journals.passes(event_id)).is_revoked(pass_id)

    async def confirm_player(self, event_id: str, pass_id: str) -> None:
        device = (await self._journals.passes(event_id)).links.passes.get(pass_id)
        if not device:
            raise credential_refused()
        if device.revoked:
            raise pass_revoked(is_players=True)
