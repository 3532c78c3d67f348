"""All that directing's events may use of its access. `Memberships` is all that access knows of events."""

from collections.abc import Callable, Collection
from contextlib import AbstractContextManager
from functools import partial

from evenhand_directing.access import decisions
from evenhand_directing.access.api_keys import ApiKeys, reaches
from evenhand_directing.access.attempts import Attempts
from evenhand_directing.access.credentials import (
    Memberships,
    RolesOf,
    credential_refused,
    new_device_credential,
    pass_revoked,
)
from evenhand_directing.access.directory import Account, Directory
from evenhand_directing.access.invitations import Invitations
from evenhand_directing.access.journals import AccessJournals
from evenhand_directing.access.setup import staff_link
from evenhand_proto.v1 import accounts_pb2 as pb
from evenhand_proto.v1.access_records_pb2 import DirectoryRecord
from evenhand_runtime.caller import Caller

__all__ = [
    "Access",
    "Account",
    "Attempts",
    "Directory",
    "Memberships",
    "RolesOf",
    "credential_refused",
    "new_device_credential",
    "pass_revoked",
    "staff_link",
]


class Access:
    def __init__(
        self, journals: AccessJournals, invitations: Invitations, keys: ApiKeys | None = None
    ) -> None:
        self._keys = keys
        self._journals = journals
        self._invitations = invitations

    async def directory(self, max_age_seconds: float = 0) -> Directory:
        """To read, never to change."""
        return await self._journals.directory(max_age_seconds)

    def observing(self, observer: Callable[[Directory], object]) -> AbstractContextManager[None]:
        return self._journals.observing_directory(observer)

    async def acting_account(self, caller: Caller) -> Account:
        return decisions.acting_account(await self.directory(), caller.subject)

    async def acting_member(self, caller: Caller, federation_id: str) -> Account:
        if caller.is_key:
            return decisions.key_as_account(caller, federation_id, admin=True)
        return decisions.acting_member(await self.directory(), caller.subject, federation_id)

    async def acting_admin(self, caller: Caller, federation_id: str) -> Account:
        if caller.is_key:
            return decisions.key_as_account(caller, federation_id, admin=True)
        return decisions.acting_admin(await self.directory(), caller.subject, federation_id)

    async def key_reach(self, caller: Caller) -> Callable[[str, str], bool]:
        """Tells, from an event's id and its meet's, whether it is not one that a key is kept out of."""
        held_to: Collection[str] = ()
        if caller.is_key and self._keys:
            held_to = (await self._keys.ring(caller.federation_id)).keys[caller.subject].event_ids
        return partial(reaches, held_to)

    async def invite(
        self, caller: Caller, account_id: str, name: str
    ) -> tuple[pb.Account, pb.Invitation | None]:
        """Makes an account in the caller's federation. The caller's right to do so has been checked."""
        made = DirectoryRecord.AccountMade(
            account_id=account_id, federation_id=caller.federation_id, name=name
        )
        return await self._invitations.invite(made, caller.stamp())
