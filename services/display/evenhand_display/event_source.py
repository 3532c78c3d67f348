"""Pulls one event's facts from their owners, asking only for what has moved."""

import asyncio
import time
from collections.abc import Hashable

from evenhand_display.facts import EventFacts, SessionFacts
from evenhand_display.fanout.document import Json
from evenhand_display.fanout.memo import Memo
from evenhand_display.meet_source import MeetFacts, MeetSource
from evenhand_display.members import Members
from evenhand_display.owners import Owners
from evenhand_display.publication import visibility
from evenhand_display.versions import Route, Versions
from evenhand_proto.transport import Transport
from evenhand_proto.v1.common_pb2 import Notice
from evenhand_proto.v1.events_pb2 import (
    SESSION_PHASE_CLOSED,
    SESSION_PHASE_OPENING,
    EventSession,
    GetPublicEventRequest,
    GetPublicEventResponse,
)
from evenhand_proto.v1.results_pb2 import GetResultsRequest, ResultsFeed
from evenhand_proto.v1.settings_pb2 import EVENT_KIND_TEAM_CUP
from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import Unavailable
from evenhand_runtime.limits import RateLimiter

# A closed session changes only by a late correction, whose message may be lost.
CLOSED_RECHECK_SECONDS = 10.0
SHOWN_OF_A_FEED = ("released_through", "exits", "adjustments", "withdrawn_teams")


class EventSource:
    def __init__(
        self,
        event_id: str,
        peers: Transport,
        answers: Memo,
        versions: Versions,
        printing: RateLimiter | None = None,
    ) -> None:
        self._event_id = event_id
        self._versions = versions
        self._owners = Owners(event_id, peers, answers, printing)
        self._meet_source = MeetSource(peers)
        self._public = GetPublicEventResponse()
        self._feeds: dict[int, ResultsFeed] = {}
        # A feed is kept at an earlier version than this while nothing that shows has changed.
        self._known_versions: dict[int, int] = {}
        self._swings: dict[tuple[int, int], tuple[Hashable, Json | None]] = {}
        self._route = Route()
        self._settled_until: dict[int, float] = {}
        self._notices_heard = self._notices_followed = 0
        self._event_has_moved = True

    def hear(self, notice: Notice) -> bool:
        if notice.table:  # One table's hand changes nothing public, and its timing must not show either.
            return False
        if not notice.session:
            self._event_has_moved = True
        elif notice.version == self._known_versions.get(notice.session):
            return False
        self._notices_heard += 1
        self._settled_until.pop(notice.session, None)
        return True

    async def load(self) -> EventFacts:
        # With no message to say that something has moved, the cheaper question comes first.
        quiet, self._notices_followed = self._notices_followed == self._notices_heard, self._notices_heard
        has_moved, self._event_has_moved = self._event_has_moved, False
        is_due = has_moved or not self._known_event() or (quiet and not await self._is_event_known())
        changed = is_due and await self._pull_event()
        before = [feed.version for feed in self._feeds.values()]
        try:
            await asyncio.gather(*(self._pull_feed(session, quiet) for session in self._due()))
        except Unavailable:
            if not (changed and self._feeds):  # Else the director's new choices apply to the results held.
                raise
        # A scoreboard hidden just before a release must stay hidden.
        if before != [feed.version for feed in self._feeds.values()] or not (quiet or is_due):
            await self._pull_event()
        return self._facts(await self._meet_source.load(self._public.event))

    def _known_event(self) -> int:
        return 0 if self._public.scoring_terms_pending else self._public.event.version

    async def _is_event_known(self) -> bool:
        return await self._versions.of_event(self._event_id) == self._known_event()

    async def _pull_event(self) -> bool:
        request = GetPublicEventRequest(event_id=self._event_id, known_version=self._known_event())
        answer = await self._owners.directing.get_public_event(request)
        if answer.unchanged or answer == self._public:
            return False
        if answer.event.version < self._public.event.version:  # Restored from a backup.
            self._feeds.clear()
            self._known_versions.clear()
            self._swings.clear()
        self._public = answer
        self._settled_until.clear()
        return True

    def _due(self) -> list[EventSession]:
        opened = (each for each in self._public.event.sessions if each.phase > SESSION_PHASE_OPENING)
        return [each for each in opened if self._settled_until.get(each.session, 0) < time.monotonic()]

    async def _pull_feed(self, session: EventSession, quiet: bool) -> None:
        number, heard = session.session, self._notices_heard
        held, known = self._feeds.get(number, ResultsFeed()), self._known_versions.get(number, 0)
        if not (
            quiet and known and await self._versions.of_results(self._event_id, number, self._route) == known
        ):
            request = GetResultsRequest(event_id=self._event_id, session=number, after_version=known)
            news = (await self._owners.recording.get_results(request)).feed
            if news.complete or (news.version != known and _shows_more(held, news)):
                self._feeds[number] = merged(held, news)
            self._known_versions[number] = news.version
        # A notice that came meanwhile may be of a correction that this answer lacks.
        if session.phase == SESSION_PHASE_CLOSED and heard == self._notices_heard:
            self._settled_until[number] = time.monotonic() + CLOSED_RECHECK_SECONDS

    def _facts(self, meet: MeetFacts) -> EventFacts:
        event = self._public.event
        times = {number: [deal.released_at_ms for deal in feed.deals] for number, feed in self._feeds.items()}
        seatings = {seating.session: seating for seating in self._public.seatings}
        sessions = [
            SessionFacts(plan, visible, self._feeds.get(plan.session), seatings.get(plan.session))
            for plan, visible in zip(event.sessions, visibility(event, times, now_ms()), strict=True)
        ]
        conditions = self._public.conditions if self._public.HasField("conditions") else None
        epoch, pending = self._owners.commitments_epoch(), self._public.scoring_terms_pending
        sign_up = self._public.sign_up if self._public.HasField("sign_up") else None
        night = self._public.player_pages_url, self._public.present
        members = Members(self._public.members, event.settings.kind == EVENT_KIND_TEAM_CUP, meet.stand_in_ids)
        return EventFacts(
            event,
            sessions,
            conditions,
            self._owners,
            epoch,
            meet,
            pending,
            self._swings,
            *night,
            sign_up,
            members,
        )


def _shows_more(held: ResultsFeed, news: ResultsFeed) -> bool:
    """Most three-stack verdicts put nobody out, and change nothing public unless they end the session."""
    return (
        bool(news.deals)
        or news.decided_through == held.rules.deals
        or any(getattr(news, name) != getattr(held, name) for name in SHOWN_OF_A_FEED)
    )


def merged(held: ResultsFeed, news: ResultsFeed) -> ResultsFeed:
    """The whole feed, from the one held and an answer that may have only what changed since."""
    if news.complete:
        return news
    deals = {deal.deal: deal for deal in (*held.deals, *news.deals)}
    whole = ResultsFeed()
    whole.CopyFrom(news)
    whole.rules.CopyFrom(held.rules)
    whole.seatings.extend(held.seatings)
    whole.ClearField("deals")
    whole.deals.extend(deals[number] for number in sorted(deals))
    return whole
