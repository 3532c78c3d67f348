"""Dealing's two journals of an event, and its name."""

from collections.abc import Callable
from typing import TypeVar

from evenhand_dealing import custody, state
from evenhand_dealing.custody import Custody
from evenhand_dealing.state import EventDeals, SessionDeals
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.dealing_records_pb2 import CustodyRecord, DealingRecord
from evenhand_runtime.errors import Invalid
from evenhand_runtime.ledger import Change, Ledger
from evenhand_runtime.store import Store

T = TypeVar("T")

NAME_VIEW = "event-name"


class Journals:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._deals = Ledger(store, DealingRecord, EventDeals)
        self._custody = Ledger(store, CustodyRecord, Custody)

    async def event(self, event_id: str, max_age_seconds: float = 0) -> EventDeals:
        return await self._deals.load(_shard(event_id), state.JOURNAL, max_age_seconds)

    async def session(self, event_id: str, number: int) -> SessionDeals:
        return (await self.event(event_id)).session(number)

    async def commit(
        self, event_id: str, stamp: Stamp, decide: Callable[[EventDeals], list[DealingRecord]]
    ) -> EventDeals:
        def stamped(event: EventDeals) -> Change[DealingRecord]:
            records = decide(event)
            for record in records:
                record.stamp.CopyFrom(stamp)
            return Change(records)

        return await self._deals.commit(_shard(event_id), state.JOURNAL, stamped)

    async def custody(self, event_id: str) -> Custody:
        return await self._custody.load(_shard(event_id), custody.JOURNAL)

    async def examine_custody(self, event_id: str, work: Callable[[Custody], T]) -> T:
        """In a thread, as a large event has tens of thousands of trays."""
        return await self._custody.examine(_shard(event_id), custody.JOURNAL, work)

    async def commit_custody(self, event_id: str, decide: Callable[[Custody], list[CustodyRecord]]) -> None:
        await self._custody.commit(
            _shard(event_id), custody.JOURNAL, lambda log: Change(decide(log)), slow=True
        )

    async def records(self, event_id: str) -> tuple[list[DealingRecord], list[CustodyRecord]]:
        shard = _shard(event_id)
        return await self._deals.records(shard, state.JOURNAL), await self._custody.records(
            shard, custody.JOURNAL
        )

    async def event_name(self, event_id: str) -> str:
        """Empty until directing has told it."""
        view = await self._store.get_view(_shard(event_id), NAME_VIEW)
        return view.value.decode() if view else ""

    async def keep_event_name(self, event_id: str, name: str) -> None:
        """The last told stands: directing tells it again if it has changed in the meantime."""
        while name:
            view = await self._store.get_view(_shard(event_id), NAME_VIEW)
            if view and view.value == name.encode():
                return
            if await self._store.put_view(
                event_id, NAME_VIEW, view.version + 1 if view else 1, name.encode()
            ):
                return


def _shard(event_id: str) -> str:
    if not event_id:
        raise Invalid("bad_event_id", "The request names no event.")
    return event_id
