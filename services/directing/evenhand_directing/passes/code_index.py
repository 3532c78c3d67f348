"""Which event a join code belongs to. A view, which the event's journal has the last word over."""

import asyncio
from collections.abc import Iterable

from evenhand_directing.identifiers import digest
from evenhand_runtime.store import Store

SHARD = "_join_codes"
WRITES_AT_ONCE = 32


def _key(code: str) -> str:
    return digest(code).hex()[:32]


async def index_codes(store: Store, event_id: str, codes: Iterable[str], at_ms: int) -> None:
    keys = [_key(code) for code in codes]
    for start in range(0, len(keys), WRITES_AT_ONCE):
        batch = keys[start : start + WRITES_AT_ONCE]
        await asyncio.gather(*(store.put_view(SHARD, key, at_ms, event_id.encode()) for key in batch))


async def event_of(store: Store, code: str) -> str | None:
    view = await store.get_view(SHARD, _key(code))
    return view.value.decode() if view else None


async def forget_codes(store: Store, event_id: str, codes: Iterable[str]) -> None:
    for code in codes:
        if await event_of(store, code) == event_id:
            await store.delete_view(SHARD, _key(code))
