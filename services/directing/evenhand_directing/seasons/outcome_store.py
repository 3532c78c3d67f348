"""Where a federation's outcomes are kept. They are views, left out of backups and made again when wanted."""

from hashlib import blake2b

from evenhand_proto.v1.season_records_pb2 import Outcome, OutcomeHead
from evenhand_runtime.store import Store, View

# Of the shards, whose keys are events' ids.
OUTCOMES_PREFIX, HEADS_PREFIX = "_outcomes-", "_outcome-heads-"


def is_rebuilt(shard: str) -> bool:
    return shard.startswith((OUTCOMES_PREFIX, HEADS_PREFIX))


def encoded(outcome: Outcome) -> bytes:
    return outcome.SerializeToString(deterministic=True)


def digest_of(value: bytes) -> bytes:
    return blake2b(value, digest_size=12).digest()


class OutcomeStore:
    def __init__(self, store: Store, federation_id: str) -> None:
        self._store = store
        self._outcomes, self._heads = OUTCOMES_PREFIX + federation_id, HEADS_PREFIX + federation_id

    async def heads(self) -> dict[str, OutcomeHead]:
        views = await self._store.list_views(self._heads)
        return {event_id: OutcomeHead.FromString(view.value) for event_id, view in views.items()}

    async def head(self, event_id: str) -> OutcomeHead | None:
        view = await self._store.get_view(self._heads, event_id)
        return OutcomeHead.FromString(view.value) if view else None

    async def outcome(self, event_id: str) -> View | None:
        return await self._store.get_view(self._outcomes, event_id)

    async def put(self, event_id: str, after: View | None, value: bytes, head: OutcomeHead) -> bool:
        """False if the outcome is no longer the one that was read as `after`.

        The head goes last. If it never does, the old one is as much out of date as it was.
        """
        version = after.version + 1 if after else 1
        if not after:
            await self._store.delete_view(self._heads, event_id)
        if not await self._store.put_view(self._outcomes, event_id, version, value):
            return False
        await self._store.put_view(self._heads, event_id, version, head.SerializeToString())
        return True

    async def remove(self, event_id: str) -> None:
        await self._store.delete_view(self._outcomes, event_id)
        await self._store.delete_view(self._heads, event_id)
