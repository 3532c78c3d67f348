"""What a replica holds in memory of one federation's seasons, so that a page costs only its own rows."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress

from google.protobuf.message import DecodeError

from evenhand_directing.events.listing import versioned_listings_of
from evenhand_directing.journals import Journals
from evenhand_directing.members.register import Register
from evenhand_directing.seasons.decisions import gives_places
from evenhand_directing.seasons.outcome_requests import OutcomeRequests
from evenhand_directing.seasons.outcome_store import OutcomeStore
from evenhand_directing.seasons.ranking import Names, Ranking, in_turns, rank
from evenhand_directing.seasons.results import EventResults
from evenhand_directing.seasons.snapshot import ListedEvent, Snapshot, is_withheld
from evenhand_directing.seasons.state import Season, Seasons
from evenhand_proto.v1.events_pb2 import EVENT_STATUS_FINISHED
from evenhand_proto.v1.season_records_pb2 import OutcomeHead
from evenhand_runtime.clock import now_ms

READ_AT_ONCE = 25
# The ledger keeps no journal that is empty, and each new state would look like a change.
NO_MEMBERS = Register()


class Yearbook:
    def __init__(
        self,
        federation_id: str,
        journals: Journals,
        seasons: Callable[[], Awaitable[Seasons]],
        requests: OutcomeRequests,
    ) -> None:
        self.requests = requests
        self.used_at = time.monotonic()
        self._federation_id = federation_id
        self._journals = journals
        self._seasons = seasons
        self._kept = OutcomeStore(journals.store, federation_id)
        self._results: dict[str, EventResults] = {}
        self._names = Names()
        self._snapshot: Snapshot | None = None
        self._read_at = 0.0
        self._reading, self._ranking = asyncio.Lock(), asyncio.Lock()
        # By season, and by whether it is the public's: what it was made from, and the ranking.
        self._rankings: dict[tuple[str, bool], tuple[Hashable, Ranking]] = {}

    @property
    def members(self) -> int:
        return len(self._snapshot.register.members) if self._snapshot else 0

    async def snapshot(self, edition: str = "") -> Snapshot:
        """The same object while nothing has changed. Those who queue behind one read share the next."""
        self.used_at = asked_at = time.monotonic()
        if self._snapshot and edition == self._snapshot.edition:
            return self._snapshot
        async with self._reading:
            if self._snapshot is None or self._read_at <= asked_at:
                began = time.monotonic()
                latest = await self._read()
                self._snapshot, self._read_at = self._snapshot if latest == self._snapshot else latest, began
                self._rankings = {key: one for key, one in self._rankings.items() if key[0] in latest.seasons}
            assert self._snapshot
            return self._snapshot

    async def ranking(self, snapshot: Snapshot, season: Season, in_public: bool) -> Ranking:
        counted = snapshot.counted(season, in_public)
        made_from = (snapshot.register, snapshot.register_version, tuple(counted))
        if ranking := self._ranking_from(season, made_from):
            return ranking
        async with self._ranking:
            if not (ranking := self._ranking_from(season, made_from)):
                held = (self._rankings.get((season.season_id, whose)) for whose in (in_public, not in_public))
                old = next((one[1] for one in held if one), Ranking())
                ranking = await rank(counted, snapshot.register, self._names, old)
            self._rankings[season.season_id, in_public] = made_from, ranking
            return ranking

    def _ranking_from(self, season: Season, made_from: Hashable) -> Ranking | None:
        """With nothing withheld, the public's and the staff's are one."""
        held = (self._rankings.get((season.season_id, in_public)) for in_public in (True, False))
        return next((one[1] for one in held if one and one[0] == made_from), None)

    async def _read(self) -> Snapshot:
        seasons, register = await self._seasons(), await self._journals.register(self._federation_id)
        register = register if register.version else NO_MEMBERS
        by_id, register_version = dict(reversed(seasons.by_id.items())), register.version
        wanted = {event_id for event_id, links in register.links.items() if links}
        wanted.update(*(season.weights for season in by_id.values()))
        # Heads first: one that has no listing after that is of a deleted event.
        heads = await self._kept.heads()
        listings = await versioned_listings_of(self._journals.store, self._federation_id)
        for event_id in heads.keys() - listings.keys():
            await self._kept.remove(event_id)

        finished = {
            event_id: version
            for event_id, (version, listing) in listings.items()
            if event_id in wanted
            and listing.summary.status == EVENT_STATUS_FINISHED
            and gives_places(listing.summary.format)
        }
        await self._load({event_id: heads[event_id] for event_id in finished if event_id in heads})
        self.requests.want(
            event_id
            for event_id, version in finished.items()
            if event_id not in self._results
            or (heads[event_id].listing_version, heads[event_id].digest)
            != (version, self._results[event_id].digest)
        )
        now = now_ms()
        events = {
            event_id: ListedEvent(
                listing.summary,
                is_withheld(listing, version, heads.get(event_id), now),
                self._results.get(event_id),
            )
            for event_id, (version, listing) in listings.items()
            if event_id in wanted
        }
        is_public = not all(listing.summary.private for _, listing in listings.values())
        return Snapshot(by_id, events, register, register_version, is_public, seasons.event_names)

    async def _load(self, heads: dict[str, OutcomeHead]) -> None:
        """Reads only the outcomes that have changed."""
        held = self._results
        self._results = {
            one: held[one] for one in heads if one in held and held[one].digest == heads[one].digest
        }
        async for event_ids in in_turns([one for one in heads if one not in self._results], READ_AT_ONCE):
            views = await asyncio.gather(*map(self._kept.outcome, event_ids))
            for event_id, view in zip(event_ids, views, strict=True):
                if view:
                    with suppress(DecodeError, ValueError):  # A damaged one is made again.
                        self._results[event_id] = EventResults(event_id, view.value)
