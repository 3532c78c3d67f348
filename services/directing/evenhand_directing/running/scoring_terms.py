"""Leaves an event's prizes, next field and member numbers with recording, where scoring finds them.

They are sent after each change, and when a replica begins to serve the event. The second covers a crash
between the two steps, a restore, and an event from a release that did not send them. A change that such
a release makes beside this one, in an upgrade, is sent once this replica has read it.
"""

import asyncio
import math
from contextlib import suppress

from evenhand_directing.events.member_numbers import member_numbers
from evenhand_directing.events.publication import shows_results
from evenhand_directing.events.state import EventState
from evenhand_directing.journals import Journals
from evenhand_directing.nights import field
from evenhand_directing.running import draws, plan
from evenhand_directing.running.session import CLOSED
from evenhand_proto.v1.entries_pb2 import GetNextFieldResponse
from evenhand_proto.v1.scoring_terms_client import ScoringTermsClient
from evenhand_proto.v1.scoring_terms_pb2 import CategoryTerms, ScoringTerms, SetScoringTermsRequest
from evenhand_proto.v1.seating_pb2 import MemberNumbers
from evenhand_rules.settings.prizes import category_key
from evenhand_runtime.errors import NotFound, Refusal
from evenhand_runtime.host import Host
from evenhand_runtime.logs import log
from evenhand_runtime.store import DamagedJournal

RETRY_SECONDS = 1.0
# What has been sent is not sent again for this long at most.
REMEMBERED_SECONDS = 300.0


def next_field(state: EventState, number: int) -> GetNextFieldResponse:
    session, later = state.sessions.get(number), plan.planned_sessions(state)[number:]
    if not (session and session.cut and session.phase == CLOSED and later) or field.is_night(state):
        return GetNextFieldResponse()
    players, line_ups = draws.due_to_play(state, number + 1)
    return GetNextFieldResponse(rules=later[0].rules, player_ids=players, teams=line_ups)


def scoring_terms(state: EventState) -> ScoringTerms:
    closed = max((one.number for one in state.sessions.values() if one.phase == CLOSED), default=0)
    return ScoringTerms(
        prizes=state.settings.prizes,
        prize_unit=state.settings.prize_unit,
        hide_scoreboard=state.publication.hide_scoreboard,
        tables_see_results=state.settings.play.tables_see_results,
        hidden_sessions=[one.session for one in plan.planned_sessions(state) if one.rules.scoreboard_hidden],
        publishes_cards=shows_results(state.publication),
        closed_session=closed,
        event_over=field.is_over(state),
        next_field=next_field(state, closed) if closed else None,
        member_numbers=MemberNumbers(of_player=member_numbers(state)),
        categories=_categories(state),
    )


def _categories(state: EventState) -> list[CategoryTerms]:
    listed = {
        category_key(one.category): CategoryTerms(category=one.category, prizes=one.prizes)
        for one in state.settings.category_prizes
    }
    for player_id in state.roster.entries if listed else ():
        for key in listed.keys() & map(category_key, state.categories_of(player_id)):
            listed[key].player_ids.append(player_id)
    return list(listed.values())


class TermsSender:
    def __init__(self, host: Host, journals: Journals) -> None:
        self._journals = journals
        self._recording = ScoringTermsClient(host.peers)
        self._sent_versions: dict[str, int] = {}
        # Unlike those, these are kept for as long as the event is served.
        self._seen_versions: dict[str, int] = {}
        self._served = host.served
        self._sending: dict[str, asyncio.Task[None]] = {}
        self._failed: set[str] = set()
        host.served.on_arrival.append(self.start)
        host.every(RETRY_SECONDS, self.retry)
        host.every(REMEMBERED_SECONDS, self.forget_sent)
        host.on_stop(self.finish)

    def start(self, event_id: str) -> asyncio.Task[None]:
        if event_id not in self._sending:
            self._sending[event_id] = asyncio.create_task(self._send(event_id))
        return self._sending[event_id]

    async def forget_sent(self) -> None:
        self._sent_versions.clear()

    async def send(self, event_id: str) -> None:
        """If recording is in trouble, only the retries wait for it."""
        # Even at a version that has been sent: the event may have been deleted and imported since.
        self._sent_versions.pop(event_id, None)
        if event_id not in self._failed:
            await asyncio.wait([self.start(event_id)])

    async def are_held(self, event_id: str, state: EventState) -> bool:
        """Whether recording has this state's terms, after a try at sending them if need be."""
        if state.latest_started and self._sent_versions.get(event_id) != state.version:
            await self.send(event_id)
        return event_id not in self._failed

    async def retry(self) -> None:
        self._seen_versions = {key: seen for key, seen in self._seen_versions.items() if key in self._served}
        changed = [event_id for event_id in list(self._seen_versions) if await self._has_changed(event_id)]
        await asyncio.gather(*map(self.start, {*self._failed, *changed}))

    async def _has_changed(self, event_id: str) -> bool:
        """By what is in memory, so that it costs no trip to the store."""
        with suppress(Refusal, DamagedJournal):
            state = await self._journals.event(event_id, math.inf)
            return state.version != self._seen_versions.get(event_id)
        self._seen_versions.pop(event_id, None)
        return False

    async def finish(self) -> None:
        await asyncio.gather(*self._sending.values())

    async def _send(self, event_id: str) -> None:
        try:
            # No such event, or no play yet: nothing can be scored.
            with suppress(NotFound, DamagedJournal):
                await self._send_until_current(event_id)
            self._failed.discard(event_id)
        except Refusal as refusal:
            log.info("scoring_terms_postponed", event_id=event_id, reason=refusal.message)
            self._sent_versions.pop(event_id, None)
            self._failed.add(event_id)
        finally:
            del self._sending[event_id]

    async def _send_until_current(self, event_id: str) -> None:
        """Terms that came late, after another replica's newer ones, are put right by their sender."""
        while True:
            state = await self._journals.event(event_id)
            version = self._seen_versions[event_id] = state.version
            if not state.latest_started or version == self._sent_versions.get(event_id):
                return
            request = SetScoringTermsRequest(event_id=event_id, terms=scoring_terms(state))
            await self._recording.set_scoring_terms(request)
            self._sent_versions[event_id] = version
