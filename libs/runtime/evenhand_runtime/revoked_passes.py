"""Which players' passes are revoked. A whole hall calls at once, so one question serves all."""

import asyncio
import time
from collections.abc import Container
from dataclasses import dataclass, field

from evenhand_proto.transport import Transport
from evenhand_proto.v1.players_client import PlayerLinkClient
from evenhand_proto.v1.players_pb2 import ListRevokedPassesRequest
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import Unauthenticated, Unavailable
from evenhand_runtime.live import Follower
from evenhand_runtime.token_check import REST_SECONDS, RemoteTokenCheck

FRESH_SECONDS = 1.0
# For this long past that, nobody waits for an answer that another has asked for, or `end_revoked` will.
STALE_SECONDS = 3.0


@dataclass
class _Known:
    pass_ids: set[str] = field(default_factory=set)
    count: int = 0
    fresh_until: float = 0.0
    asking: asyncio.Lock = field(default_factory=asyncio.Lock)
    followers: dict[Follower, str] = field(default_factory=dict)


def _revoked() -> Unauthenticated:
    return Unauthenticated("pass_revoked", "Your link was opened on another device, or replaced.")


class RevokedPasses:
    """While directing is down, what it last said holds."""

    def __init__(self, transport: Transport) -> None:
        self._check_others = RemoteTokenCheck(transport)
        self._directing = PlayerLinkClient(transport)
        self._events: dict[str, _Known] = {}

    async def check(self, caller: Caller) -> None:
        await (self._check_player if "player" in caller.roles else self._check_others)(caller)

    def _known(self, event_id: str) -> _Known:
        return self._events.get(event_id) or self._events.setdefault(event_id, _Known())

    async def _check_player(self, caller: Caller) -> None:
        known = self._known(caller.event_id)
        is_seen_to = known.asking.locked() or known.followers
        if not (is_seen_to and time.monotonic() < known.fresh_until + STALE_SECONDS):
            await self._refresh(caller.event_id, known)
        if caller.subject in known.pass_ids:
            raise _revoked()

    def guard(self, follower: Follower, caller: Caller) -> None:
        """For a follower that `check` has passed. `end_revoked` ends it once its pass is revoked."""
        if "player" in caller.roles:
            followers = self._known(caller.event_id).followers
            followers[follower] = caller.subject
            follower.on_end(lambda: followers.pop(follower))

    async def end_revoked(self) -> None:
        followed = {event_id: known for event_id, known in self._events.items() if known.followers}
        await asyncio.gather(*(self._refresh(event_id, known) for event_id, known in followed.items()))
        for known in followed.values():
            for follower in [one for one, pass_id in known.followers.items() if pass_id in known.pass_ids]:
                follower.end(_revoked())

    async def _refresh(self, event_id: str, known: _Known) -> None:
        async with known.asking:
            if time.monotonic() >= known.fresh_until:
                await self._ask(event_id, known)

    async def _ask(self, event_id: str, known: _Known) -> None:
        request = ListRevokedPassesRequest(event_id=event_id, offset=known.count)
        try:
            answer = await self._directing.list_revoked_passes(request)
        except Unavailable:
            known.fresh_until = time.monotonic() + REST_SECONDS
        else:
            known.pass_ids.update(answer.pass_ids)
            known.count, known.fresh_until = answer.total, time.monotonic() + FRESH_SECONDS

    def keep_only(self, event_ids: Container[str]) -> None:
        self._events = {key: known for key, known in self._events.items() if key in event_ids}
