"""Loads a copy of an event, from an export or a kit. It appears in one step, after all else is in place."""

from asyncio import to_thread
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from google.protobuf.message import Message

from evenhand_directing import duties, limits
from evenhand_directing.archive import copies, games, moves
from evenhand_directing.archive.keeping import Keeping
from evenhand_directing.archive.kinds import SHELF
from evenhand_directing.duties import Duties
from evenhand_directing.events import state as event_journal
from evenhand_directing.events.listing import listings_of
from evenhand_proto.v1 import archive_owners_pb2 as owners
from evenhand_proto.v1.archive_files_pb2 import PackedJournal
from evenhand_proto.v1.archive_records_pb2 import CopyRecord, MoveRecord
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.games_archive_pb2 import ResumeGamesRequest
from evenhand_runtime.access import EVENT_ID
from evenhand_runtime.archive.journals import bad_journal
from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import Conflict, Refusal, Unavailable
from evenhand_runtime.store import INDEX_SHARD


@dataclass(frozen=True)
class Arrival:
    event_id: str
    owner: EventRecord.Ownership
    # Tells this copy from every other.
    digest: str
    # Directing's, recording's and playing's.
    journals: Sequence[PackedJournal]
    deals: owners.LoadDealsRequest
    note: CopyRecord
    # What the other services may still owe the copy's last records.
    duties: Sequence[str] = ()

    def journals_of(self, service: str) -> list[PackedJournal]:
        return [journal for journal in self.journals if journal.service == service]


def is_event_id(text: str) -> bool:
    return bool(EVENT_ID.fullmatch(text)) and text != INDEX_SHARD


def other_copy_here(name: str) -> Conflict:
    message = f"This federation has another copy of {name}. Nothing is overwritten: delete that one first."
    return Conflict("event_exists", message, name=name)


async def is_loaded(keeping: Keeping, event_id: str, digest: str) -> bool:
    """Of an event that exists: whether it came from that copy."""
    move = (await keeping.moves()).by_event.get(event_id)
    return move is not None and move.copy == digest and not move.deletion


async def load(keeping: Keeping, owed: Duties, arrival: Arrival) -> None:
    """The caller has found no event of that id."""
    federation_id, event_id = arrival.owner.federation_id, arrival.event_id
    own = await to_thread(_own_journals, arrival)
    meet = await keeping.event_if_any(arrival.owner.meet_id) if is_event_id(arrival.owner.meet_id) else None
    if arrival.owner.meet_id and not (meet and meet.federation_id == federation_id):
        raise Conflict("meet_missing", "This event is part of a meet. Restore the meet's own kit first.")
    listed = len(await listings_of(keeping.store, federation_id))
    limits.require_room(listed, limits.EVENTS_A_FEDERATION, "events in one federation")

    def step(**kind: Any) -> MoveRecord:
        stamp = Stamp(at_ms=now_ms(), actor_id=arrival.note.stamp.actor_id)
        return MoveRecord(stamp=stamp, event_id=event_id, federation_id=federation_id, **kind)

    def claim(state: moves.Moves) -> list[MoveRecord]:
        moves.check_arrival(state, step(arriving=arrival.digest))
        return [step(arriving=arrival.digest, has_games=bool(arrival.journals_of("playing")))]

    if (await keeping.change_moves(claim)).by_event[event_id].has_leftovers:
        await _drop_leftovers(keeping, event_id)
        await keeping.change_moves(lambda _: [step(cleared=True)])
    try:
        await _load_elsewhere(keeping, arrival)
    except Unavailable:
        raise
    except Refusal:
        await _drop_leftovers(keeping, event_id)
        await keeping.change_moves(lambda _: [step(abandoned=True)])
        raise
    async with owed.owed(event_id, duties.INDEX, *arrival.duties):
        await SHELF.copy_in(keeping.store, event_id, own, each_whole=True)


async def catch_up_with_meet(keeping: Keeping, owed: Duties, meet_id: str) -> None:
    """Ladders that have arrived may have been copied before the meet's last entries and games."""
    meet = await keeping.event_if_any(meet_id)
    if meet and meet.entry_versions.latest:
        await owed.leave_to_sweep(meet_id, duties.CONTEST)
        if (move := (await keeping.moves()).by_event.get(meet_id)) and move.has_games:
            with suppress(Unavailable):  # Its first visitor wakes the lobby too.
                await keeping.games.resume_games(ResumeGamesRequest(event_id=meet_id))


async def _drop_leftovers(keeping: Keeping, event_id: str) -> None:
    """Unless another replica has just loaded the same copy."""
    if not await keeping.event_if_any(event_id):
        await keeping.drop_everywhere(event_id)


async def _load_elsewhere(keeping: Keeping, arrival: Arrival) -> None:
    arrival.deals.event_id = arrival.event_id
    await keeping.deals.load_deals(arrival.deals)
    play = arrival.journals_of("recording")
    await keeping.play.load_play(owners.LoadPlayRequest(event_id=arrival.event_id, journals=play))
    await games.load_games(keeping, arrival.event_id, arrival.journals_of("playing"))


def _own_journals(arrival: Arrival) -> list[PackedJournal]:
    journals = arrival.journals_of(SHELF.service)
    SHELF.check(journals)
    records: dict[str, list[Message]] = {journal.name: list(SHELF.records(journal)) for journal in journals}
    if not records.get(event_journal.JOURNAL):
        raise bad_journal(event_journal.JOURNAL, "it is missing")
    records[event_journal.JOURNAL].append(EventRecord(stamp=arrival.note.stamp, event_owned=arrival.owner))
    records.setdefault(copies.JOURNAL, []).append(arrival.note)
    return [SHELF.pack(name, journal) for name, journal in records.items()]
