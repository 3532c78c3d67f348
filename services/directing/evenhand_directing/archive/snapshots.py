"""An event's journals from all their owners, as far as they may be exported."""

from asyncio import to_thread
from dataclasses import dataclass

from evenhand_directing.archive import games, kinds
from evenhand_directing.archive.keeping import Keeping, content_digest
from evenhand_directing.events import state as event_journal
from evenhand_directing.events.state import EventState, event_not_found
from evenhand_proto.v1 import archive_owners_pb2 as owners
from evenhand_proto.v1.archive_files_pb2 import PackedJournal
from evenhand_proto.v1.common_pb2 import AuditEntry
from evenhand_proto.v1.deals_pb2 import GetCommitmentsResponse
from evenhand_proto.v1.games_archive_pb2 import CopyLobbyResponse
from evenhand_runtime.archive.remarks import without_remarks


@dataclass(frozen=True)
class Snapshot:
    event_id: str
    # Its own, which later records do not change.
    state: EventState
    journals: list[PackedJournal]
    # Journal by journal.
    audit: list[AuditEntry]
    commitments: GetCommitmentsResponse
    play: owners.ExportPlayResponse
    content: str
    # Empty unless it is a meet with online games.
    lobby: CopyLobbyResponse
    # While this stays the same, the readable files agree with the journals. Empty if they always do.
    footing: str


async def take_snapshot(keeping: Keeping, event_id: str, counted_until: int | None = None) -> Snapshot:
    """`counted_until` is as in CopyLobbyRequest."""
    own = await to_thread(kinds.without_secrets, await kinds.SHELF.copy_out(keeping.store, event_id))
    if not own or own[-1].name != event_journal.JOURNAL:
        raise event_not_found()
    state = await to_thread(kinds.fold_event, kinds.SHELF.records(own[-1]))
    in_play = kinds.session_in_play(state)
    since_ms = state.sessions[in_play].opened_at_ms if in_play else 0
    own = await to_thread(without_remarks, kinds.SHELF, own, since_ms)
    request = owners.ExportPlayRequest(event_id=event_id, session_in_play=in_play, in_play_since_ms=since_ms)
    play = await keeping.play.export_play(request)
    deals = await keeping.deals.export_deals(
        owners.ExportDealsRequest(event_id=event_id, in_play_since_ms=since_ms)
    )
    lobby = CopyLobbyResponse()
    if state.is_meet:
        lobby = await games.copy_lobby(keeping, event_id, counted_until=counted_until)
    journals = [*own, *play.journals, *deals.journals, *games.journals_of(lobby)]
    audit = [*await to_thread(kinds.SHELF.audit, own), *play.audit, *deals.audit, *lobby.audit]
    content = await to_thread(content_digest, journals)
    # A meet's files are made of its contests. A qualifier's came with its journal, so its ladder may move on.
    footing = "" if state.is_meet else content
    if play.HasField("qualifier"):
        footing = f"{state.version} {play.qualifier.setup}"
    return Snapshot(event_id, state, journals, audit, deals.commitments, play, content, lobby, footing)
