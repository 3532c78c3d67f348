"""Deletes an event, or a meet with all its events. The record comes first, and any replica does the rest."""

from contextlib import suppress

from evenhand_directing.archive import games, kinds
from evenhand_directing.archive.keeping import Keeping
from evenhand_directing.archive.moves import Moves
from evenhand_directing.archive.snapshots import Snapshot, take_snapshot
from evenhand_directing.duties import Duties, about
from evenhand_directing.events import listing
from evenhand_directing.events.state import event_not_found
from evenhand_directing.members.linking import forget_event
from evenhand_directing.passes import code_index
from evenhand_directing.seasons.outcome_store import OutcomeStore
from evenhand_proto.v1.archive_pb2 import DeleteEventRequest, Deletion
from evenhand_proto.v1.archive_records_pb2 import MoveRecord
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.deals_pb2 import DEALS_STAGE_CLOSED
from evenhand_proto.v1.events_pb2 import EventSummary
from evenhand_rules.meet.formats import MEET
from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import Conflict, Refusal, TooLarge
from evenhand_runtime.store import DamagedJournal

DUTY = "delete"


async def delete_event(keeping: Keeping, owed: Duties, request: DeleteEventRequest, stamp: Stamp) -> None:
    event_id, federation_id = request.event, request.federation_id
    # The listings serve where an event's own journal is damaged.
    listed = {
        one.summary.event_id: one.summary for one in await listing.listings_of(keeping.store, federation_id)
    }
    event = await _summary(keeping, federation_id, event_id, listed)
    if not event:
        if (await keeping.moves()).owner(event_id) != federation_id:
            raise event_not_found()
        await finish_deletion(keeping, event_id, event_id)
        return
    in_meet = event.meet_id and await _summary(keeping, federation_id, event.meet_id, listed)
    if in_meet and await _snapshot_unless_damaged(keeping, event_id):
        raise Conflict("part_of_meet", "This event is part of a meet, and is deleted with it.")
    doomed = [*(one for one in reversed(listed.values()) if one.meet_id == event_id), event]
    deletions = [await _deletion(keeping, one, request, stamp) for one in doomed]
    has_games = event.format == MEET and await games.may_have_games(keeping, event_id)

    def decide(moves: Moves) -> list[MoveRecord]:
        return [
            MoveRecord(
                stamp=stamp,
                event_id=one.event_id,
                federation_id=federation_id,
                deleting=one,
                has_games=has_games and one.event_id == event_id,
            )
            for one in deletions
            if not moves.is_deleting(one.event_id)
        ]

    async with owed.owed(event_id, *(about(DUTY, one.event_id) for one in doomed), urgent=True):
        await keeping.change_moves(decide)


async def _summary(
    keeping: Keeping, federation_id: str, event_id: str, listed: dict[str, EventSummary]
) -> EventSummary | None:
    try:
        state = await keeping.event_if_any(event_id)
    except DamagedJournal:
        return listed.get(event_id)
    if not state:
        return None
    if state.federation_id != federation_id:
        raise event_not_found()
    name, event_format = state.details.name, state.creation.format
    return EventSummary(event_id=event_id, name=name, meet_id=state.meet_id, format=event_format)


async def _snapshot_unless_damaged(keeping: Keeping, event_id: str) -> Snapshot | None:
    try:
        return await take_snapshot(keeping, event_id)
    except DamagedJournal:
        return None
    except Refusal as refusal:
        if refusal.code != "journal_damaged":
            raise
        return None


async def _deletion(
    keeping: Keeping, event: EventSummary, request: DeleteEventRequest, stamp: Stamp
) -> Deletion:
    event_id = event.event_id
    try:
        snapshot = await _snapshot_unless_damaged(keeping, event_id)
    except TooLarge:
        if not request.without_export:
            message = f"{event.name} has more online games than an export can hold."
            raise Conflict("not_exported", message, name=event.name) from None
        snapshot = None
    if not snapshot:
        if not request.without_export:
            message = (
                f"{event.name} is damaged, so it can only be deleted without an export that holds all of it."
            )
            raise Conflict("damaged_not_exported", message, name=event.name)
        return Deletion(stamp=stamp, event_id=event_id, name=event.name, reason=request.reason)
    exported, name = (await keeping.copies(event_id)).last_export.event_exported, snapshot.state.details.name
    is_exported = exported.content == snapshot.content and not kinds.session_in_play(snapshot.state)
    if not (is_exported or request.without_export):
        message = f"No export holds all of {name} as it is now. Export it first, with no session in play."
        raise Conflict("not_exported", message, name=name)
    if not request.without_export:
        await _require_deals_kept(keeping, event_id, name)
    fingerprint = exported.fingerprint if is_exported else ""
    return Deletion(stamp=stamp, event_id=event_id, name=name, reason=request.reason, fingerprint=fingerprint)


async def _require_deals_kept(keeping: Keeping, event_id: str, name: str) -> None:
    """No export holds an unplayed deal. Only a kit does, and only of the sets that there were by then."""
    deals, kit = await keeping.commitments(event_id), (await keeping.copies(event_id)).last_kit
    lost = [
        str(session.plan.session)
        for session in deals.sessions
        if session.stage != DEALS_STAGE_CLOSED
        and session.plan.session not in deals.sessions_without_deals
        and not (kit and kit.at_ms >= session.sets[-1].committed_at_ms)
    ]
    if lost:
        sessions = ", ".join(lost)
        message = (
            f"An export holds no unplayed deals. Deleting {name} would lose those of "
            f"session{'s' * (len(lost) > 1)} {sessions} for good, and spoil any decks stacked for them. "
            "Make a recovery kit first."
        )
        raise Conflict("deals_not_kept", message, name=name, sessions=sessions)


async def finish_deletion(keeping: Keeping, _: str, event_id: str) -> None:
    moves = await keeping.moves()
    if not moves.is_deleting(event_id):
        return
    federation_id = moves.owner(event_id)
    with suppress(DamagedJournal):  # A code that stays in the index leads to no table.
        passes = await keeping.journals.passes(event_id)
        await code_index.forget_codes(keeping.store, event_id, [*passes.posts, *passes.retired])
    await keeping.store.delete_shard(event_id)
    await forget_event(keeping.journals, federation_id, event_id)
    await listing.remove_listing(keeping.store, federation_id, event_id)
    await OutcomeStore(keeping.store, federation_id).remove(event_id)
    await keeping.drop_everywhere(event_id)
    stamp = Stamp(at_ms=now_ms(), actor_id="directing", role="directing")
    done = MoveRecord(stamp=stamp, event_id=event_id, federation_id=federation_id, deleted=True)
    await keeping.change_moves(lambda moves: [done] if moves.is_deleting(event_id) else [])
