"""Stops play on phones after a restore or a loss, lest the server deal again what players have seen."""

from collections.abc import Iterable

from evenhand_directing.duties import Duties
from evenhand_directing.events.state import EventState
from evenhand_directing.journals import Journals
from evenhand_directing.nights import field, rounds
from evenhand_directing.running import plan, steps
from evenhand_directing.running.conductor import Conductor
from evenhand_directing.running.session import OPEN, PAUSED
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.incidents_pb2 import Incident
from evenhand_runtime.access import EVENT_ID
from evenhand_runtime.clock import now_ms
from evenhand_runtime.integrity.incidents import GONE_BACK
from evenhand_runtime.store import INDEX_SHARD, Store, restoring

DUTY = "stop_phones"
REASON = "The record has gone back. Foul or replace any deal that was played since, and then resume."


async def note_restored_events(store: Store) -> None:
    """At the start, before the store's monitor takes the restore's mark away."""
    if await restoring.is_just_restored(store):
        await _note(store, await store.shards())


async def note_losses(store: Store, reported: Iterable[Incident], earlier: Iterable[Incident]) -> None:
    """A loss stays in recording's reports for good, and stops play only when it is new."""
    known = {(one.event_id, one.noticed_at_ms) for one in earlier if one.kind == GONE_BACK}
    losses = {(one.event_id, one.noticed_at_ms) for one in reported if one.kind == GONE_BACK}
    await _note(store, (shard for shard, _ in losses - known))


async def _note(store: Store, shards: Iterable[str]) -> None:
    for shard in shards:
        if shard != INDEX_SHARD and EVENT_ID.fullmatch(shard):
            await Duties(store).leave_to_sweep(shard, DUTY)


async def stop_phones(journals: Journals, conductor: Conductor, event_id: str) -> None:
    if not _is_dealt_by_server(await journals.event(event_id)):
        return
    # A session that was opening can be paused only once it has opened.
    await conductor.advance_session(event_id)
    await journals.change_event(
        event_id, Stamp(at_ms=now_ms(), actor_id="directing", role="directing"), _stop
    )
    await conductor.advance_session(event_id)


def _is_dealt_by_server(state: EventState) -> bool:
    """A night's round on phones opens by itself, even after one with decks."""
    if not (session := state.latest_started):
        return False
    if plan.is_on_phones(state, session.number):
        return True
    return field.is_night(state) and session.phase != OPEN and plan.is_on_phones(state, session.number + 1)


def _stop(state: EventState) -> list[EventRecord]:
    session = state.latest_started
    if session and session.phase == OPEN:
        return steps.pause(state, session.number, 0, REASON)
    is_between_rounds = session and session.phase != PAUSED and field.is_night(state)
    return rounds.hold(state, True) if is_between_rounds and not field.is_ending(state) else []
