"""The sessions that this replica has scored lately, brought up to date from recording on every use."""

import asyncio
import time
from collections import OrderedDict
from contextlib import suppress
from dataclasses import dataclass, field

from evenhand_proto.v1.results_client import ResultsClient
from evenhand_proto.v1.results_pb2 import GetResultsRequest, ResultsFeed
from evenhand_proto.v1.scoring_terms_client import ScoringTermsClient
from evenhand_proto.v1.scoring_terms_pb2 import ScoringTerms
from evenhand_rules.settings.checks import MAX_ROUNDS
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import Invalid, NotFound, Unavailable
from evenhand_scoring.results import Results, before_opening, read_feed
from evenhand_scoring.session import ScoredSession
from evenhand_scoring.terms import read_member_numbers, read_terms
from evenhand_wire.member_numbers import NO_NUMBERS, Numbers

# No other event has as many sessions as the longest club night.
MAX_SESSION = MAX_ROUNDS
# A cell takes about 90 bytes, and a row as much as five. A whole 5,000-player championship fits twice.
CAPACITY_CELLS = 1_000_000
ROW_CELLS = 5
IDLE_SECONDS = 900
# Up to this many cells are added up sooner than a thread could start on them.
INLINE_CELLS = 1_000


@dataclass(slots=True)
class _Session:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    results: Results | None = None
    # When the last completed pull began.
    pulled_at: float = 0.0
    scored: ScoredSession | None = None
    # The same, knowing who went on.
    shown: ScoredSession | None = None


@dataclass(slots=True)
class _Event:
    sessions: dict[int, _Session] = field(default_factory=dict)
    cells: int = 0
    used_at: float = 0.0


class SessionCache:
    def __init__(
        self,
        recording: ResultsClient,
        capacity_cells: int = CAPACITY_CELLS,
        *,
        terms: ScoringTermsClient | None = None,
    ) -> None:
        """Without `terms`, there are no prizes and nothing is known of the next field."""
        self._terms = terms
        self._recording = recording
        self._capacity_cells = capacity_cells
        self._events: OrderedDict[str, _Event] = OrderedDict()

    def holds(self, event_id: str, session: int) -> bool:
        return event_id in self._events and session in self._events[event_id].sessions

    async def results(self, event_id: str, session: int) -> Results:
        if not 1 <= session <= MAX_SESSION:
            raise Invalid("bad_session", f"Sessions count from 1 to {MAX_SESSION}.", session=session)
        event, asked_at = self._use(event_id), time.perf_counter()
        entry = event.sessions.setdefault(session, _Session())
        try:
            async with entry.lock:
                held, began = entry.results, time.perf_counter()
                if held and entry.pulled_at > asked_at:  # Those who queued behind one pull share the next.
                    return held
                entry.results = results = await self._pull(event_id, session, held)
                entry.pulled_at = began
        except NotFound:
            event.sessions.pop(session, None)
            if not event.sessions:
                self._events.pop(event_id, None)
            raise
        if results is not held:
            event.cells = sum(_cells(cached.results) for cached in event.sessions.values() if cached.results)
            self.trim()
        return results

    async def results_at(self, event_id: str, session: int, version: int, fingerprint: int) -> Results:
        """For recording, which can say what it would answer."""
        held = self._held(event_id, session).results if self.holds(event_id, session) else None
        if held and (held.version, held.fingerprint) == (version, fingerprint):
            return held
        return await self.results(event_id, session)

    async def _pull(self, event_id: str, session: int, held: Results | None) -> Results:
        request = GetResultsRequest(event_id=event_id, session=session)
        if held:
            request.after_version, request.fingerprint = held.version, held.fingerprint
        feed = (await self._recording.get_results(request)).feed
        if held and not feed.complete and feed.version == held.version:
            return held
        if held and not feed.complete and _is_small_step(held, feed):
            return read_feed(feed, held)
        return await asyncio.to_thread(read_feed, feed, held)

    async def scored(self, event_id: str, session: int) -> ScoredSession:
        """Earlier sessions are asked for too, as a correction there changes this one's carry-over."""
        return await self._with_earlier(event_id, await self.results(event_id, session))

    async def _with_earlier(self, event_id: str, latest: Results) -> ScoredSession:
        earlier = await asyncio.gather(*(self.results(event_id, n) for n in range(1, latest.session)))
        return self._chained(event_id, [*earlier, latest])

    async def prepare(self, event_id: str, latest: Results) -> None:
        """Leaves the next release only its own deal to add and rank."""
        held = self._held(event_id, latest.session).scored
        if not (held and held.results is latest and held.is_prepared):
            scored = await self._with_earlier(event_id, latest)
            if not scored.is_prepared:
                await asyncio.to_thread(scored.prepare)

    async def terms(self, event_id: str, with_lists: bool = False) -> ScoringTerms:
        return await read_terms(self._terms, event_id, with_lists) if self._terms else ScoringTerms()

    async def member_numbers(self, event_id: str, caller: Caller | None) -> Numbers:
        """Only staff get them, as some are private. A service adds those that its own reader may see."""
        if self._terms is None or caller is None or caller.is_service or caller.is_device:
            return NO_NUMBERS
        return await read_member_numbers(self._terms, event_id)

    async def shown(self, event_id: str, session: int) -> ScoredSession:
        """As `scored`, but knowing who went on once the session has closed."""
        scored = await self.scored(event_id, session)
        has_cut = not (scored.rules.last or scored.is_night)
        if scored.results.is_complete and has_cut and session < MAX_SESSION:
            with suppress(NotFound):
                if following := await self._following(event_id, session):
                    return self._followed_by(event_id, scored, following)
        return scored

    def _followed_by(self, event_id: str, scored: ScoredSession, following: Results) -> ScoredSession:
        """The next session's deals change nothing here: only who plays in it counts."""
        entry = self._held(event_id, scored.results.session)
        if entry.shown and entry.shown.following and entry.shown.following.has_field_of(following):
            entry.shown = entry.shown.updated(scored.results, scored.previous)
        else:
            entry.shown = ScoredSession(scored.results, scored.previous, following)
        return entry.shown

    async def _following(self, event_id: str, session: int) -> Results | None:
        with suppress(NotFound):
            return await self.results(event_id, session + 1)
        try:
            terms = await self.terms(event_id)
        except Unavailable:  # Standings do without them: the totals then say who goes on.
            return None
        is_known = terms.closed_session == session and terms.next_field.HasField("rules")
        return before_opening(session + 1, terms.next_field) if is_known else None

    async def latest(self, event_id: str, at_most: int = 0) -> ScoredSession:
        """The last session that has opened."""
        found = [await self.results(event_id, 1)]
        with suppress(NotFound):
            while not found[-1].rules.last and len(found) < min(at_most or MAX_SESSION, MAX_SESSION):
                found.append(await self.results(event_id, len(found) + 1))
        return self._chained(event_id, found)

    def _chained(self, event_id: str, sessions: list[Results]) -> ScoredSession:
        """Reuses each link that has not changed, with the carry-over that it has worked out."""
        scored = None
        for results in sessions:
            entry = self._held(event_id, results.session)
            # A call that was slow must not take the cache back to the version that it read.
            results = entry.results or results
            scored = entry.scored.updated(results, scored) if entry.scored else ScoredSession(results, scored)
            entry.scored = scored
        assert scored
        return scored

    def _held(self, event_id: str, session: int) -> _Session:
        return self._use(event_id).sessions.get(session) or _Session()

    def _use(self, event_id: str) -> _Event:
        event = self._events.setdefault(event_id, _Event())
        self._events.move_to_end(event_id)
        event.used_at = time.monotonic()
        return event

    def trim(self) -> None:
        """Forgets idle events. Over capacity it forgets the least recently used too, until one is left."""
        cells, idle_before = (
            sum(event.cells for event in self._events.values()),
            time.monotonic() - IDLE_SECONDS,
        )
        for event_id, event in list(self._events.items()):
            if event.used_at >= idle_before and (cells <= self._capacity_cells or len(self._events) == 1):
                break
            cells -= self._events.pop(event_id).cells


def _cells(results: Results) -> int:
    return len(results.seated) * (results.released + ROW_CELLS)


def _is_small_step(held: Results, feed: ResultsFeed) -> bool:
    only_new_deals = all(deal.deal > held.released for deal in feed.deals)
    return only_new_deals and len(held.seated) * max(1, len(feed.deals)) <= INLINE_CELLS
