"""Writes a checked backup into an empty store, whole or not at all."""

import asyncio
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import groupby, islice

from evenhand.backup.cut import is_event, shards_of
from evenhand.backup.stores import Stores
from evenhand.terminal import BadInput
from evenhand_directing.access.journals import AccessJournals
from evenhand_proto.v1.backup_records_pb2 import BackupPart
from evenhand_runtime.errors import Unavailable
from evenhand_runtime.store import BULK_PAGE, Store, is_bulk, restoring

VIEWS_AT_ONCE = 32


async def require_empty(stores: Stores, place: object) -> None:
    """Directing is marked first and unmarked last, so its mark says that nothing here has been served."""
    if not await restoring.is_marked(stores["directing"]) and await _is_in_use(stores):
        raise BadInput(
            f"{place} already holds accounts or events, and a restore never overwrites. "
            "Restore into a new folder or an empty Redis."
        )


async def fill(stores: Stores, parts: Iterable[BackupPart], place: object) -> None:
    for service in sorted(stores, key=lambda service: service != "directing"):
        await restoring.mark(stores[service])
    try:
        await _empty(stores)
        for (service, shard, are_bulk), alike in groupby(parts, _place_of):
            if are_bulk:
                await _write_bulk(stores[service], shard, alike, place)
            elif service:  # The start has none.
                for part in alike:
                    await _write(stores[service], part, place)
        for store in stores.values():
            await restoring.note_restore(store)
    except BaseException:
        with suppress(Unavailable):  # Then the marks stay, and the next restore clears up.
            await _empty(stores)
            await _unmark(stores)
        raise
    await _unmark(stores)


async def _unmark(stores: Stores) -> None:
    for service in sorted(stores, key=lambda service: service == "directing"):
        await restoring.unmark(stores[service])


async def _is_in_use(stores: Stores) -> bool:
    """A platform that has only been started, and never set up, has stored nothing worth keeping."""
    has_events = any(map(is_event, await shards_of(stores)))
    return has_events or bool((await AccessJournals(stores["directing"]).directory()).accounts)


async def _empty(stores: Stores) -> None:
    for store in stores.values():
        for shard in await store.shards():
            if shard != restoring.SHARD:
                await store.delete_shard(shard)


def _place_of(part: BackupPart) -> tuple[str, str, bool]:
    return part.service, part.shard, is_bulk(part.records.journal)


def _in_use(place: object) -> BadInput:
    return BadInput(f"Something else is writing to {place}. Stop the services, and restore again.")


async def _write_bulk(store: Store, shard: str, parts: Iterator[BackupPart], place: object) -> None:
    """Each part is a whole journal."""
    while page := {part.records.journal: part.records.records for part in islice(parts, BULK_PAGE)}:
        if await store.start_journals(shard, page) < len(page):
            raise _in_use(place)


async def _write(store: Store, part: BackupPart, place: object) -> None:
    page, views = part.records, part.views.views
    if page.records and not await store.append(part.shard, page.journal, page.after, page.records):
        raise _in_use(place)
    for start in range(0, len(views), VIEWS_AT_ONCE):
        batch = views[start : start + VIEWS_AT_ONCE]
        writes = (store.put_view(part.shard, view.key, view.version, view.value) for view in batch)
        # All are waited for, or one could land after the store has been emptied again.
        for outcome in await asyncio.gather(*writes, return_exceptions=True):
            if isinstance(outcome, BaseException):
                raise outcome
