"""The mark that a store bears while a backup is restored into it, so that half of one is never served."""

from evenhand_runtime.store import Store, UnreadableStore

SHARD, _KEY = "_restoring", "unfinished"
# A restore leaves this for the first start, which then knows that the store went back on purpose.
_DONE_SHARD, _DONE_KEY = "_restored", "unseen"


async def mark(store: Store) -> None:
    await store.put_view(SHARD, _KEY, 1, b"")


async def unmark(store: Store) -> None:
    await store.delete_view(SHARD, _KEY)


async def is_marked(store: Store) -> bool:
    return await store.get_view(SHARD, _KEY) is not None


async def note_restore(store: Store) -> None:
    await store.put_view(_DONE_SHARD, _DONE_KEY, 1, b"")


async def is_just_restored(store: Store) -> bool:
    return await store.get_view(_DONE_SHARD, _DONE_KEY) is not None


async def forget_restore(store: Store) -> None:
    await store.delete_view(_DONE_SHARD, _DONE_KEY)


async def refuse_half_restored(store: Store) -> None:
    if await is_marked(store):
        raise UnreadableStore("A restore into this store has not finished. Run `evenhand restore` again.")
