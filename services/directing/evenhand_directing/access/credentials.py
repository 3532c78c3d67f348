"""Credentials, and the tokens that they buy."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Protocol, TypeVar

from evenhand_directing import limits
from evenhand_directing.access.directory import Account
from evenhand_directing.access.journals import AccessJournals
from evenhand_directing.identifiers import digest, new_secret
from evenhand_proto.v1.access_records_pb2 import SignInRecord
from evenhand_runtime.caller import Caller
from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import Forbidden, Refusal, Unauthenticated, Unavailable
from evenhand_runtime.token_check import TokenCheck, token_withdrawn

T = TypeVar("T")

# Its kind, the account or event in whose journal it is, and the secret.
CREDENTIAL = re.compile(r"(account|device)\.([a-z0-9-]{1,40})\.([\w-]{1,100})", re.ASCII)
# An account's roles in one event. To another federation's account, the event is `NotFound`.
RolesOf = Callable[[Account], Awaitable[set[str]]]


def credential_refused() -> Unauthenticated:
    return Unauthenticated(
        "credential_refused", "This sign-in or pass is no longer valid. Sign in or join again."
    )


def pass_revoked(is_players: bool = False, link_replaced: bool = False) -> Unauthenticated:
    if link_replaced:
        message = "Your link was replaced. Ask the director for the new one."
        return Unauthenticated("pass_revoked", message, link="replaced")
    if is_players:
        message = "Your link was opened on another device, or replaced. Open it again to play here."
        return Unauthenticated("pass_revoked", message)
    return Unauthenticated("pass_revoked", "The director has revoked this device's pass.")


def new_device_credential(event_id: str, secret: str = "") -> tuple[str, bytes]:
    """The credential, and the hash to store."""
    secret = secret or new_secret()
    return f"device.{event_id}.{secret}", digest(secret)


def event_of_device(credential: str) -> str:
    """Empty for anything but a device's credential."""
    match = CREDENTIAL.fullmatch(credential)
    return match[2] if match and match[1] == "device" else ""


class Memberships(Protocol):
    """Who belongs to an event. Roles and passes are kept with their event, and go wherever it does."""

    async def staff_of(self, event_id: str) -> RolesOf: ...

    async def meet_of(self, event_id: str, federation_id: str) -> str:
        """The meet that the event is part of, if any. To another federation, the event is `NotFound`."""

    async def entry_of(self, event_id: str, account_id: str) -> str:
        """The id under which a director plays, if they do. Asked just after `staff_of`."""

    async def device(self, event_id: str, credential_hash: bytes) -> Caller:
        """Refuses a credential that is unknown or revoked."""

    async def is_revoked(self, event_id: str, pass_id: str) -> bool: ...

    async def confirm_player(self, event_id: str, pass_id: str) -> None:
        """Refuses a pass that is revoked, or that a restore has lost: its entry may now be another's."""


class Credentials:
    def __init__(
        self, journals: AccessJournals, memberships: Memberships, confirm_key: TokenCheck | None = None
    ) -> None:
        self._confirm_key = confirm_key
        self._journals = journals
        self._memberships = memberships

    async def sign_in(self, account_id: str, generation: int) -> str:
        secret = new_secret()
        expires_at_ms = now_ms() + limits.SIGN_IN_MS
        record = SignInRecord(
            credential_hash=digest(secret), expires_at_ms=expires_at_ms, generation=generation
        )
        await self._journals.add_sign_in(account_id, record)
        return f"account.{account_id}.{secret}"

    async def sign_out(self, credential: str) -> None:
        match = CREDENTIAL.fullmatch(credential)
        if (
            match
            and match[1] == "account"
            and digest(match[3]) in (await self._journals.sign_ins(match[2])).live
        ):
            await self._journals.add_sign_in(match[2], SignInRecord(credential_hash=digest(match[3])))

    async def holder(self, credential: str, event_id: str, federation_id: str) -> Caller:
        match = CREDENTIAL.fullmatch(credential)
        if not match:
            raise credential_refused()
        if match[1] == "device":
            caller = await self._memberships.device(match[2], digest(match[3]))
        else:
            account = await self._account(match[2], digest(match[3]))
            person = await _person(account, event_id, await self._staff_of(event_id))
            caller = replace(person, sign_in=digest(match[3]).hex(), player_id=await self._entry_of(person))
        if event_id not in ("", caller.event_id):
            raise Forbidden("wrong_event", "This pass is not for that event.")
        if federation_id not in ("", caller.federation_id):
            raise Forbidden("wrong_federation", "This account or pass is not of that federation.")
        return caller

    async def confirm(self, caller: Caller) -> None:
        """Refuses the holder of a token that would not be issued now."""
        if caller.is_key:
            if not self._confirm_key:
                raise token_withdrawn()
            await self._confirm_key(caller)
        elif "player" in caller.roles:
            await self._memberships.confirm_player(caller.event_id, caller.subject)
        elif caller.is_device:
            if await self._memberships.is_revoked(caller.event_id, caller.subject):
                raise pass_revoked()
        elif caller.sign_in and not await self._still_holds(caller):
            raise token_withdrawn()

    async def _still_holds(self, caller: Caller) -> bool:
        # Every call of a person's waits for this, so the journals are read in one round trip.
        directory, sign_ins, roles_of = await asyncio.gather(
            self._journals.directory(),
            self._journals.sign_ins(caller.subject),
            self._staff_of(caller.event_id),
            return_exceptions=True,
        )
        try:
            account = _result(directory).accounts.get(caller.subject)
            if not account or not _result(sign_ins).admits(account, bytes.fromhex(caller.sign_in), now_ms()):
                return False
            person = await _person(account, caller.event_id, _result(roles_of))
            return caller.roles <= person.roles and caller.player_id == await self._entry_of(person)
        except Forbidden:
            return False
        except Unavailable:
            raise
        except Refusal:
            # The event is gone or cannot be read. The call itself will say so, or finish deleting it.
            return True

    async def _account(self, account_id: str, credential_hash: bytes) -> Account:
        account = (await self._journals.directory()).accounts.get(account_id)
        if account and (await self._journals.sign_ins(account_id)).admits(account, credential_hash, now_ms()):
            return account
        raise credential_refused()

    async def _entry_of(self, person: Caller) -> str:
        return await self._memberships.entry_of(person.event_id, person.subject) if person.event_id else ""

    async def _staff_of(self, event_id: str) -> RolesOf | None:
        return await self._memberships.staff_of(event_id) if event_id else None


def _result(outcome: T | BaseException) -> T:
    if isinstance(outcome, BaseException):
        raise outcome
    return outcome


async def _person(account: Account, event_id: str, roles_of: RolesOf | None) -> Caller:
    roles = {role for role, held in (("staff", True), ("admin", account.admin)) if held}
    if roles_of:
        granted = await roles_of(account)
        if not granted:
            raise Forbidden("no_role", "You have no role in this event. Ask the federation's administrator.")
        roles |= granted
    elif account.operator:
        roles.add("operator")
    return Caller(account.account_id, account.name, frozenset(roles), account.federation_id, event_id)
