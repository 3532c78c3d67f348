"""A federation's API keys, as folded from their journal, and what may change in it."""

from collections import deque
from collections.abc import Iterable

from evenhand_directing import limits
from evenhand_proto.v1.api_key_records_pb2 import ApiKeyRecord
from evenhand_proto.v1.api_keys_pb2 import ApiKey
from evenhand_proto.v1.common_pb2 import AuditEntry
from evenhand_rules.meet.names import name_key
from evenhand_runtime.errors import Conflict, NotFound

USES_SHOWN = 1_000
USE_STANDS_MS = 3_600_000


def is_live(key: ApiKey, now_ms: int) -> bool:
    return not key.HasField("revoked") and not 0 < key.expires_at_ms <= now_ms


class KeyRing:
    def __init__(self) -> None:
        self.keys: dict[str, ApiKey] = {}
        self.by_hash: dict[bytes, ApiKey] = {}
        self._hash_of: dict[str, bytes] = {}
        # Apart, so that no number of uses hides a making or a revoking.
        self._changes: list[AuditEntry] = []
        self._uses: deque[AuditEntry] = deque(maxlen=USES_SHOWN)
        # By a key's id and a route.
        self._used_at_ms: dict[tuple[str, str], int] = {}

    def apply(self, record: ApiKeyRecord) -> None:
        kind, key_id = record.WhichOneof("kind"), record.key_id
        entry = AuditEntry(stamp=record.stamp, kind=kind, reason=record.reason)
        match kind:
            case "key_made":
                self._add(record)
                entry.details["scopes"] = ", ".join(record.key_made.scopes)
            case "key_revoked":
                self.keys[key_id].revoked.CopyFrom(record.stamp)
            case "key_used":
                self._used_at_ms[key_id, record.key_used] = record.stamp.at_ms
                entry.details["route"] = record.key_used
                self._uses.append(entry)
                return
        entry.details["name"] = self.keys[key_id].name
        self._changes.append(entry)

    def _add(self, record: ApiKeyRecord) -> None:
        made, key_id = record.key_made, record.key_id
        self.by_hash.pop(self._hash_of.get(key_id, b""), None)
        self._hash_of[key_id] = made.secret_hash
        self.keys[key_id] = self.by_hash[made.secret_hash] = ApiKey(
            key_id=key_id,
            name=made.name,
            scopes=made.scopes,
            event_ids=made.event_ids,
            expires_at_ms=made.expires_at_ms,
            read_only=made.read_only,
            made=record.stamp,
        )

    def history(self) -> list[AuditEntry]:
        """Newest first."""
        return sorted([*self._changes, *self._uses], key=lambda entry: entry.stamp.at_ms)[::-1]

    def make(self, key_id: str, made: ApiKeyRecord.Made, now_ms: int) -> list[ApiKeyRecord]:
        if key_id in self.keys and not is_live(self.keys[key_id], now_ms):
            raise Conflict("key_ended", "That key has been revoked or has expired. Make a new one.")
        others = [key for key in self.keys.values() if key.key_id != key_id and is_live(key, now_ms)]
        if any(name_key(key.name) == name_key(made.name) for key in others):
            raise Conflict("key_name_taken", f"A key is already called {made.name}.", name=made.name)
        limits.require_room(len(others), limits.API_KEYS, "API keys")
        limits.require_room(len(self._changes), limits.API_KEY_CHANGES, "changes to API keys")
        return [ApiKeyRecord(key_id=key_id, key_made=made)]

    def revoke(self, key_id: str, reason: str) -> list[ApiKeyRecord]:
        if key_id not in self.keys:
            raise NotFound("key_not_found", "The federation has no such API key.")
        is_repeat = self.keys[key_id].HasField("revoked")
        return [] if is_repeat else [ApiKeyRecord(key_id=key_id, key_revoked=True, reason=reason)]

    def note_use(self, key_id: str, routes: Iterable[str], now_ms: int) -> list[ApiKeyRecord]:
        return [
            ApiKeyRecord(key_id=key_id, key_used=route)
            for route in sorted(set(routes))
            if now_ms - self._used_at_ms.get((key_id, route), 0) >= USE_STANDS_MS
        ]
