"""The federations whose seasons this replica is being asked about."""

import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial

from evenhand_directing.journals import Journals
from evenhand_directing.seasons.outcome_requests import OutcomeRequests
from evenhand_directing.seasons.state import Seasons, place_of
from evenhand_directing.seasons.yearbook import Yearbook
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.season_records_pb2 import SeasonRecord
from evenhand_runtime.errors import Refusal
from evenhand_runtime.ledger import IDLE_SECONDS, Change, Ledger
from evenhand_runtime.store import DamagedJournal

SLOW_TO_READ_MEMBERS, KEPT_MEMBERS, KEPT_SECONDS = 1_000, 30_000, 24 * 60 * 60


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

    async def let_idle_go(self) -> None:
        """Large ones stay longer, the last used first, as their next reader would wait for all to be read."""
        room = KEPT_MEMBERS
        for federation_id, yearbook in sorted(self._held.items(), key=lambda held: -held[1].used_at):
            idle_seconds = time.monotonic() - yearbook.used_at
            if SLOW_TO_READ_MEMBERS <= yearbook.members <= room and idle_seconds < KEPT_SECONDS:
                room -= yearbook.members
                with suppress(Refusal, DamagedJournal):
                    await self._journals.register(federation_id)  # Else the ledger would let it go.
            elif idle_seconds >= IDLE_SECONDS:
                await self._held.pop(federation_id).requests.stop()

    async def stop(self) -> None:
        for yearbook in list(self._held.values()):
            await yearbook.requests.stop()
