"""Where API keys are kept, whom a key lets in, and the trace that its use leaves."""

import re
from collections.abc import Callable, Collection, Sequence

from evenhand_directing.access.credentials import Memberships
from evenhand_directing.access.key_ring import KeyRing, is_live
from evenhand_directing.identifiers import digest, new_secret
from evenhand_proto.routes import Rpc
from evenhand_proto.v1.api_key_records_pb2 import ApiKeyRecord
from evenhand_proto.v1.api_keys_pb2 import ApiKey
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_runtime.access import check_role
from evenhand_runtime.api_keys import ANY_SCOPE, PREFIX
from evenhand_runtime.caller import API_KEY, Caller
from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import Forbidden, Unauthenticated
from evenhand_runtime.ledger import Change, Ledger
from evenhand_runtime.store import Store
from evenhand_runtime.token_check import token_withdrawn

JOURNAL = "keys"
# The federation's id, then the random part.
SECRET = re.compile(PREFIX + r"([0-9a-f]{16})_[\w-]{43}", re.ASCII)
# A route that only these open tells of people, or gives a whole event away.
TRACED_SCOPES = frozenset({"entries", "members", "contacts", "export"})
# A key's last use is a view, whose version is the minute.
LAST_USED, MINUTE_MS = "used/", 60_000


def shard_of(federation_id: str) -> str:
    return f"_keys-{federation_id}"


def new_key_secret(federation_id: str) -> str:
    return f"{PREFIX}{federation_id}_{new_secret()}"


def reaches(event_ids: Collection[str], event_id: str, meet_id: str) -> bool:
    """Whether a key that is held to these events, or to none, may be used in that one."""
    return not event_ids or event_id in event_ids or meet_id in event_ids


class ApiKeys:
    def __init__(self, store: Store, memberships: Memberships) -> None:
        self._store = store
        self._rings = Ledger(store, ApiKeyRecord, KeyRing)
        self._memberships = memberships
        # The keys whose use in this minute has been stored.
        self._minute = 0
        self._used: set[str] = set()

    async def ring(self, federation_id: str) -> KeyRing:
        return await self._rings.load(shard_of(federation_id), JOURNAL)

    async def change(
        self, federation_id: str, stamp: Stamp, decide: Callable[[KeyRing], Sequence[ApiKeyRecord]]
    ) -> KeyRing:
        def change(ring: KeyRing) -> Change[ApiKeyRecord]:
            records = decide(ring)
            for record in records:
                record.stamp.CopyFrom(stamp)
            return Change(records)

        return await self._rings.commit(shard_of(federation_id), JOURNAL, change)

    async def last_uses(self, federation_id: str) -> dict[str, int]:
        """In milliseconds, by the key's id."""
        views = await self._store.list_views(shard_of(federation_id), LAST_USED)
        return {name.removeprefix(LAST_USED): view.version * MINUTE_MS for name, view in views.items()}

    async def admit(self, secret: str, event_id: str, rpcs: Sequence[Rpc]) -> Caller:
        """Any trace is stored first, so nothing is read that the history does not show."""
        federation_id, ring, key = await self._find(secret)
        roles, scopes = frozenset({API_KEY}), frozenset(key.scopes)
        caller = Caller(key.key_id, key.name, roles, federation_id, event_id, scopes=scopes)
        await self._note_minute(caller)
        for rpc in rpcs:
            check_role(rpc, caller)
            if key.read_only and rpc.http and rpc.http[0] != "GET":
                raise Forbidden("key_reads_only", "This API key may only read.")
        if event_id or any(ANY_SCOPE not in rpc.scopes for rpc in rpcs):
            meet_id = await self._memberships.meet_of(event_id, federation_id) if event_id else ""
            if not reaches(key.event_ids, event_id, meet_id):
                raise Forbidden("key_for_other_events", "This API key is only for the events chosen for it.")
        traced = [" ".join(rpc.http) for rpc in rpcs if rpc.http and rpc.scopes <= TRACED_SCOPES]
        if ring.note_use(key.key_id, traced, now_ms()):
            stamp = caller.stamp()
            await self.change(
                federation_id, stamp, lambda ring: ring.note_use(key.key_id, traced, stamp.at_ms)
            )
        return caller

    async def confirm(self, caller: Caller) -> None:
        key = (await self.ring(caller.federation_id)).keys.get(caller.subject)
        if not key or not is_live(key, now_ms()):
            raise token_withdrawn()

    async def _find(self, secret: str) -> tuple[str, KeyRing, ApiKey]:
        match = SECRET.fullmatch(secret)
        ring = await self.ring(match[1]) if match else KeyRing()
        key = ring.by_hash.get(digest(secret))
        if not match or not key:
            raise Unauthenticated("key_unknown", "This API key is not known here. Check that it is whole.")
        if key.HasField("revoked"):
            raise Unauthenticated("key_revoked", "This API key has been revoked.")
        if not is_live(key, now_ms()):
            raise Unauthenticated(
                "key_expired", "This API key has expired. An administrator can make another."
            )
        return match[1], ring, key

    async def _note_minute(self, caller: Caller) -> None:
        if (minute := now_ms() // MINUTE_MS) != self._minute:
            self._minute, self._used = minute, set()
        if caller.subject not in (used := self._used):
            await self._store.put_view(
                shard_of(caller.federation_id), LAST_USED + caller.subject, minute, b""
            )
            used.add(caller.subject)
