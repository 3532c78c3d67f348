"""A store's contents as the parts of a backup. Unsent messages are left out, as they only prompt."""

from collections.abc import AsyncIterator, Iterator, Mapping
from importlib import metadata

from evenhand.backup.cut import EventCut, Heads, heads_of, is_event, shards_of, take_cut
from evenhand.backup.games import LOBBY, games_in
from evenhand.backup.stores import Stores
from evenhand.terminal import BadInput
from evenhand_directing import duties
from evenhand_directing.archive import moves
from evenhand_directing.duties import LONG_AGO_MS as LONG_AGO_MS
from evenhand_directing.events import listing
from evenhand_directing.seasons import outcome_store
from evenhand_proto.v1.backup_records_pb2 import BackupPart
from evenhand_runtime.clock import now_ms
from evenhand_runtime.integrity.marks import DELETED_SHARD
from evenhand_runtime.store import INDEX_SHARD, View, restoring

PAGE_RECORDS = 1000
PAGE_BYTES = 2**20
PAGE_VIEWS = 1000


class _Deleted(Exception):
    """The shard was deleted while it was being copied."""


async def parts_of(stores: Stores, place: object) -> AsyncIterator[BackupPart]:
    if any([await restoring.is_marked(store) for store in stores.values()]):
        raise BadInput(f"A restore into {place} has not finished, so there is nothing to back up.")
    if not await shards_of(stores):
        raise BadInput(f"{place} holds no Evenhand data.")
    yield BackupPart(start=BackupPart.Start(made_at_ms=now_ms(), release=metadata.version("evenhand")))
    deletions = await stores["playing"].list_views(DELETED_SHARD)
    cut = await take_cut(stores)
    notes: dict[str, View] = {}
    for event_id, event in cut.events.items():
        notes |= _notes(event_id, event)
        async for part in _event(stores, event_id, event.heads, deletions.get(event_id)):
            yield part
    # Accounts and join codes are read after the events, so none that an event names is missing.
    for shard in await shards_of(stores):
        if not is_event(shard) and shard != duties.SHARD and not _is_rebuilt(shard):
            heads = cut.moves if shard == moves.SHARD else await heads_of(stores, shard)
            async for part in _shard(stores, shard, heads):
                yield part
    for part in _view_pages("directing", duties.SHARD, notes):
        yield part


async def _event(
    stores: Stores, event_id: str, heads: Heads, deletion: View | None
) -> AsyncIterator[BackupPart]:
    """`deletion` is playing's note of an earlier deletion, as it was before the cut."""
    try:
        # Held until it is whole, since a stream cannot take back half of a deleted event.
        parts = [part async for part in _shard(stores, event_id, heads)]
    except _Deleted:
        return
    for part in parts:
        yield part
    if lobby_length := heads.get(("playing", LOBBY)):
        async for journal, records in games_in(stores["playing"], event_id, lobby_length):
            whole = BackupPart.Records(journal=journal, records=records)
            yield BackupPart(service="playing", shard=event_id, records=whole)
        # The games are too many to hold.
        if await stores["playing"].get_view(DELETED_SHARD, event_id) != deletion:
            raise BadInput(f"The meet {event_id} was deleted while it was being copied. Try again.")


def _is_rebuilt(shard: str) -> bool:
    return listing.is_rebuilt(shard) or outcome_store.is_rebuilt(shard)


def _notes(event_id: str, event: EventCut) -> dict[str, View]:
    """With one more, on which directing lists the event as its restored journal has it."""
    return event.notes | {f"{event_id}/restored": View(LONG_AGO_MS, duties.INDEX.encode())}


async def _shard(stores: Stores, shard: str, heads: Heads) -> AsyncIterator[BackupPart]:
    for (service, journal), length in sorted(heads.items()):
        after = 0
        while after < length:
            page = await stores[service].read(shard, journal, after, min(PAGE_RECORDS, length - after))
            if not page:
                raise _Deleted
            for records in _within_page_bytes(page):
                held = BackupPart.Records(journal=journal, after=after, records=records)
                yield BackupPart(service=service, shard=shard, records=held)
                after += len(records)
    for service, store in stores.items():
        views = await store.list_views(shard)
        if (service, shard) == ("directing", INDEX_SHARD):
            views = {key: view for key, view in views.items() if not key.startswith(listing.PREFIX)}
        for part in _view_pages(service, shard, views):
            yield part


def _within_page_bytes(records: list[bytes]) -> Iterator[list[bytes]]:
    page: list[bytes] = []
    size = 0
    for record in records:
        if page and size + len(record) > PAGE_BYTES:
            yield page
            page, size = [], 0
        page.append(record)
        size += len(record)
    yield page


def _view_pages(service: str, shard: str, views: Mapping[str, View]) -> Iterator[BackupPart]:
    listed = [BackupPart.View(key=key, version=view.version, value=view.value) for key, view in views.items()]
    for start in range(0, len(listed), PAGE_VIEWS):
        page = BackupPart.Views(views=listed[start : start + PAGE_VIEWS])
        yield BackupPart(service=service, shard=shard, views=page)
