"""Asks directing whether a person's token still holds, so that a removed role ends at once."""

import time
from collections.abc import Awaitable, Callable

from evenhand_proto.transport import Transport
from evenhand_proto.v1.accounts_client import SignInClient
from evenhand_proto.v1.accounts_pb2 import ConfirmTokenRequest
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import Unauthenticated, Unavailable

# Refuses a caller whose token is sound, but whose right to it has ended.
TokenCheck = Callable[[Caller], Awaitable[None]]

# How long directing is left alone after it has failed to answer, so that a director is not kept waiting.
REST_SECONDS = 5.0
REMEMBERED_REFUSALS = 1_000


def token_withdrawn() -> Unauthenticated:
    return Unauthenticated("token_withdrawn", "Your sign-in or your roles have changed. Try again.")


class RemoteTokenCheck:
    """While directing is down a token is taken at its word, unless it was refused before.

    Devices are never asked about: recording has its own record of revoked passes.
    """

    def __init__(self, transport: Transport) -> None:
        self._directing = SignInClient(transport)
        self._resting_until = 0.0
        self._refused: dict[Caller, None] = {}

    async def __call__(self, caller: Caller) -> None:
        if not (caller.sign_in or caller.is_key):
            return
        if time.monotonic() >= self._resting_until:
            await self._ask(caller)
        if caller in self._refused:
            raise token_withdrawn()

    async def _ask(self, caller: Caller) -> None:
        request = ConfirmTokenRequest(
            account_id=caller.subject,
            sign_in=caller.sign_in,
            event_id=caller.event_id,
            roles=caller.roles,
            player_id=caller.player_id,
            federation_id=caller.federation_id if caller.is_key else "",
        )
        try:
            await self._directing.confirm_token(request)
        except Unavailable:
            self._resting_until = time.monotonic() + REST_SECONDS
        except Unauthenticated as refusal:
            if refusal.code != token_withdrawn().code:
                raise
            self._refused[caller] = None
            if len(self._refused) > REMEMBERED_REFUSALS:
                del self._refused[next(iter(self._refused))]
        else:
            self._refused.pop(caller, None)
