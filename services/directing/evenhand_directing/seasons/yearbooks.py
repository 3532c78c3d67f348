"""The federations whose seasons this replica is being asked about."""

import time
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from evenhand_directing.journals import Journals
from evenhand_directing.seasons.outcome_requests import OutcomeRequests
from evenhand_directing.seasons.state import Seasons, place_of
from evenhand_directing.seasons.yearbook import Yearbook
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.season_records_pb2 import SeasonRecord
from evenhand_runtime.ledger import IDLE_SECONDS, Change, Ledger


class Yearbooks:
    def __init__(self, journals: Journals, ask_for_outcome: Callable[[str], Awaitable[object]]) -> None:
        self._journals = journals
        self._ask_for_outcome = ask_for_outcome
        self._ledger = Ledger(journals.store, SeasonRecord, Seasons)
        self._held: dict[str, Yearbook] = {}

    async def seasons(self, federation_id: str) -> Seasons:
        return await self._ledger.load(*place_of(federation_id))

    async def change_seasons(
        self, federation_id: str, stamp: Stamp, decide: Callable[[Seasons], Sequence[SeasonRecord]]
    ) -> Seasons:
        def change(seasons: Seasons) -> Change[SeasonRecord]:
            records = decide(seasons)
            for record in records:
                record.stamp.CopyFrom(stamp)
            return Change(records)

        return await self._ledger.commit(*place_of(federation_id), change)

    def of(self, federation_id: str) -> Yearbook:
        if federation_id not in self._held:
            seasons, requests = partial(self.seasons, federation_id), OutcomeRequests(self._ask_for_outcome)
            self._held[federation_id] = Yearbook(federation_id, self._journals, seasons, requests)
        return self._held[federation_id]

    async def let_idle_go(self, idle_seconds: float = IDLE_SECONDS) -> None:
        for federation_id, yearbook in list(self._held.items()):
            if yearbook.used_at <= time.monotonic() - idle_seconds:
                del self._held[federation_id]
                await yearbook.requests.stop()
