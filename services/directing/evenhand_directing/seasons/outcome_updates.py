"""Keeps each finished event's outcome in step with its results. Also OutcomeService.

An update reads the world and makes the outcome match it, so one too many is harmless. One follows each change
to the event, and each correction that recording tells of. That message may be lost, but the director's call
had the event served here, so there is one more when it lapses. Whatever else is missed, as after a crash, a
restore, an import or an upgrade, leaves the outcome behind the event's listing, and its next reader asks.
"""

import asyncio
import math
from contextlib import suppress

from evenhand_directing.duties import is_lasting
from evenhand_directing.events.listing import listing_version
from evenhand_directing.events.state import EventState
from evenhand_directing.journals import Journals
from evenhand_directing.peers import Peers
from evenhand_directing.ring import at_serving_replica
from evenhand_directing.running.plan import event_status
from evenhand_directing.seasons import outcomes
from evenhand_directing.seasons.decisions import gives_places
from evenhand_directing.seasons.outcome_store import OutcomeStore, digest_of, encoded
from evenhand_proto.v1.common_pb2 import Notice
from evenhand_proto.v1.events_pb2 import EVENT_STATUS_FINISHED
from evenhand_proto.v1.results_pb2 import GetResultsVersionsRequest
from evenhand_proto.v1.scoring_pb2 import GetPlacesRequest
from evenhand_proto.v1.season_records_pb2 import Outcome, OutcomeHead
from evenhand_proto.v1.seasons_client import OutcomeClient
from evenhand_proto.v1.seasons_pb2 import UpdateOutcomeRequest, UpdateOutcomeResponse
from evenhand_proto.v1.statistics_client import StatisticsClient
from evenhand_proto.v1.statistics_pb2 import GetFormSumsRequest
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import NotFound, Refusal
from evenhand_runtime.host import Host, cancel_all
from evenhand_runtime.logs import log
from evenhand_runtime.store import DamagedJournal

RETRY_SECONDS = 5.0


class OutcomeUpdates:
    def __init__(self, host: Host, journals: Journals, peers: Peers) -> None:
        self._journals = journals
        self._peers = peers
        self._statistics, self._replicas = StatisticsClient(host.peers), OutcomeClient(host.peers)
        self._served = host.served
        self._running: dict[str, asyncio.Task[None]] = {}
        self._due: set[str] = set()
        self._is_stopping = False

    async def update_outcome(self, request: UpdateOutcomeRequest, caller: Caller) -> UpdateOutcomeResponse:
        return await self._update_here(request)

    async def ask_for(self, event_id: str) -> None:
        """Has it made or updated by the replica that serves the event."""
        request = UpdateOutcomeRequest(event_id=event_id, is_wanted=True)
        await at_serving_replica(self._served, request, self._replicas.update_outcome, self._update_here)

    async def on_correction(self, notice: Notice) -> None:
        request = UpdateOutcomeRequest(event_id=notice.event_id)
        await at_serving_replica(self._served, request, self._replicas.update_outcome, self._update_here)

    async def after_change(self, event_id: str) -> None:
        self.start(event_id)

    def start(self, event_id: str) -> None:
        """Nobody waits for it, and it is tried again until it is done."""
        self._due.add(event_id)
        if event_id not in self._running and not self._is_stopping:
            self._running[event_id] = asyncio.create_task(self._update_while_due(event_id))

    async def retry(self) -> None:
        for event_id in list(self._due):
            self.start(event_id)

    async def stop(self) -> None:
        self._is_stopping = True
        await cancel_all(self._running.values())

    async def _update_while_due(self, event_id: str) -> None:
        try:
            while event_id in self._due:
                self._due.remove(event_id)
                with suppress(NotFound, DamagedJournal):
                    # By what is in memory, so that an event in play costs no trip to the store.
                    if _finished_at_ms(await self._journals.event(event_id, math.inf)):
                        await self._update(event_id, is_wanted=False)
        except Refusal as refusal:
            log.info("outcome_postponed", event_id=event_id, reason=refusal.message)
            if not is_lasting(refusal):
                self._due.add(event_id)
        finally:
            del self._running[event_id]

    async def _update_here(self, request: UpdateOutcomeRequest) -> UpdateOutcomeResponse:
        with suppress(NotFound):  # The event has been deleted since.
            await self._update(request.event_id, request.is_wanted)
        return UpdateOutcomeResponse()

    async def _update(self, event_id: str, is_wanted: bool) -> None:
        state = await self._journals.event(event_id)
        kept = OutcomeStore(self._journals.store, state.federation_id)
        if is_wanted or state.members or await kept.head(event_id):
            while not await self._try_update(event_id, state.federation_id, kept):
                pass

    async def _try_update(self, event_id: str, federation_id: str, kept: OutcomeStore) -> bool:
        """Each version is read before what it stands for, so an outcome never claims more than it holds."""
        old, old_head = await kept.outcome(event_id), await kept.head(event_id)
        listed = await listing_version(self._journals.store, federation_id, event_id)
        state = await self._journals.event(event_id)
        if not (finished_at_ms := _finished_at_ms(state)):
            return True
        head = OutcomeHead(
            listing_version=listed, finished_at_ms=finished_at_ms, publication=state.publication
        )
        if state.contest and state.contest.outcome is not None:
            value = encoded(outcomes.of_final(state.contest.outcome))
        else:
            head.results_versions.extend(await self._results_versions(event_id, state))
            if old and old_head and _has_same_results(old_head, head, old.value):
                value = old.value
            else:
                value = encoded(await self._from_scoring(event_id, state))
        head.digest = digest_of(value)
        return bool(old and old.value == value and head == old_head) or await kept.put(
            event_id, old, value, head
        )

    async def _results_versions(self, event_id: str, state: EventState) -> list[int]:
        request = GetResultsVersionsRequest(event_id=event_id)
        for session in state.sessions.values():
            if session.opening:
                request.sessions.add(event_id=event_id, session=session.number)
        return list((await self._peers.results.get_results_versions(request)).versions)

    async def _from_scoring(self, event_id: str, state: EventState) -> Outcome:
        house = {entry.player_id for entry in state.roster.entries.values() if entry.house}
        placed = await self._peers.scoring.get_places(GetPlacesRequest(event_id=event_id))
        forms = await self._statistics.get_form_sums(GetFormSumsRequest(event_id=event_id))
        return outcomes.of_duplicate_play(placed, forms.players, house)


def _finished_at_ms(state: EventState) -> int:
    """0 for an event that has no final places."""
    if not gives_places(state.creation.format) or event_status(state) != EVENT_STATUS_FINISHED:
        return 0
    if state.contest:
        return state.contest.finished_at_ms
    return max(session.closed_at_ms for session in state.sessions.values())


def _has_same_results(old: OutcomeHead, new: OutcomeHead, old_value: bytes) -> bool:
    """A version is 0 where recording could not give it."""
    is_same = (old.finished_at_ms, old.results_versions) == (new.finished_at_ms, new.results_versions)
    return is_same and all(new.results_versions) and old.digest == digest_of(old_value)
