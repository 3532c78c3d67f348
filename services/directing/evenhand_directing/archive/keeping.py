"""What exports, imports, kits and deletions all read and write."""

import asyncio
import hashlib
from collections.abc import Callable, Iterable, Sequence

from evenhand_directing import limits
from evenhand_directing.archive import copies, moves
from evenhand_directing.archive.copies import Copies
from evenhand_directing.archive.moves import Moves
from evenhand_directing.events.listing import listings_of_meet
from evenhand_directing.events.state import EventState
from evenhand_directing.journals import Journals
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import archive_owners_pb2 as owners
from evenhand_proto.v1.archive_files_pb2 import PackedJournal
from evenhand_proto.v1.archive_owners_client import DealsArchiveClient, PlayArchiveClient
from evenhand_proto.v1.archive_records_pb2 import CopyRecord, MoveRecord
from evenhand_proto.v1.deals_client import DealsClient
from evenhand_proto.v1.deals_pb2 import GetCommitmentsRequest, GetCommitmentsResponse
from evenhand_proto.v1.games_archive_client import GamesArchiveClient
from evenhand_proto.v1.games_archive_pb2 import DropGamesRequest
from evenhand_runtime.archive.documents import is_bundle, journal_path
from evenhand_runtime.archive.journals import payloads_of
from evenhand_runtime.errors import NotFound
from evenhand_runtime.ledger import Change, Ledger


class Keeping:
    def __init__(self, journals: Journals, transport: Transport) -> None:
        self.journals = journals
        self.store = journals.store
        self.transport = transport
        self.play = PlayArchiveClient(transport)
        self.deals = DealsArchiveClient(transport)
        self.games = GamesArchiveClient(transport)
        # Each of these jobs holds a whole event in memory. A kit never waits behind an export or an import.
        self.exporting, self.importing, self.kit_work = (asyncio.Semaphore(turns) for turns in (2, 1, 1))
        self._copies = Ledger(self.store, CopyRecord, Copies)
        self._moves = Ledger(self.store, MoveRecord, Moves)

    async def copies(self, event_id: str) -> Copies:
        return await self._copies.load(event_id, copies.JOURNAL)

    async def note_copy(self, event_id: str, record: CopyRecord) -> None:
        def add(noted: Copies) -> Change[CopyRecord]:
            limits.require_room(noted.version, limits.CHANGES_AN_EVENT, "exports and kits of one event")
            return Change([record])

        await self.journals.event(event_id)  # A token outlives its event, and must not start a new shard.
        await self._copies.commit(event_id, copies.JOURNAL, add)

    async def commitments(self, event_id: str) -> GetCommitmentsResponse:
        return await DealsClient(self.transport).get_commitments(GetCommitmentsRequest(event_id=event_id))

    async def moves(self) -> Moves:
        return await self._moves.load(moves.SHARD, moves.JOURNAL)

    async def change_moves(self, decide: Callable[[Moves], Sequence[MoveRecord]]) -> Moves:
        return await self._moves.commit(moves.SHARD, moves.JOURNAL, lambda state: Change(decide(state)))

    async def event_if_any(self, event_id: str) -> EventState | None:
        try:
            return await self.journals.event(event_id)
        except NotFound:
            return None

    async def events_of_meet(self, event_id: str) -> list[str]:
        """Oldest first. None for an event that is not a meet."""
        federation_id = (await self.journals.event(event_id)).federation_id
        members = [listing.summary for listing in await listings_of_meet(self.store, federation_id, event_id)]
        members.sort(key=lambda member: (member.created_at_ms, member.name, member.format))
        return [member.event_id for member in members]

    async def drop_everywhere(self, event_id: str) -> None:
        await self.store.delete_shard(event_id)
        await self.play.drop_play(owners.DropPlayRequest(event_id=event_id))
        await self.deals.drop_deals(owners.DropDealsRequest(event_id=event_id))
        if (move := (await self.moves()).by_event.get(event_id)) and move.has_games:
            await self.games.drop_games(DropGamesRequest(event_id=event_id))


def content_digest(journals: Iterable[PackedJournal]) -> str:
    """Equal for two copies of an event between which nothing happened to it, but for being copied.

    A lobby stands for its games.
    """
    digest = hashlib.sha256()
    for journal in sorted(journals, key=journal_path):
        if journal.name != copies.JOURNAL and not is_bundle(journal):
            digest.update(journal_path(journal).encode())
            for payload in payloads_of(journal):
                digest.update(len(payload).to_bytes(4) + payload)
    return digest.hexdigest()
