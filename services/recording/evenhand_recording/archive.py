"""PlayArchiveService: recording's journals of a whole event, out and in."""

from asyncio import to_thread
from collections.abc import Callable, Iterable, Sequence

from evenhand_proto.v1 import archive_owners_pb2 as pb
from evenhand_proto.v1.archive_files_pb2 import PackedJournal
from evenhand_proto.v1.common_pb2 import AuditEntry, File
from evenhand_proto.v1.contest_records_pb2 import ContestRecord
from evenhand_proto.v1.recording_records_pb2 import PlayRecord, SessionListRecord
from evenhand_proto.v1.results_pb2 import ResultsFeed
from evenhand_proto.v1.table_pb2 import PLAY_PHASE_CLOSED
from evenhand_recording.contests import state as contests
from evenhand_recording.contests.recheck import recheck as recheck_contest
from evenhand_recording.journals import SESSION_LIST, Journals, SessionList
from evenhand_recording.recheck import recheck
from evenhand_recording.released_deals import ReleasedDeals
from evenhand_recording.state import replay
from evenhand_recording.views.feed import results_feed
from evenhand_runtime.archive.journals import JournalKind, Shelf, pack
from evenhand_runtime.archive.remarks import without_remarks
from evenhand_runtime.caller import Caller
from evenhand_runtime.store import Store


def _read_list(records: Iterable[SessionListRecord]) -> list[AuditEntry]:
    listed = SessionList()
    for record in records:
        listed.apply(record)
    return []


SESSION = JournalKind(r"session-[1-9][0-9]{0,3}", PlayRecord, lambda records: recheck(records).audit)
CONTEST = JournalKind(contests.JOURNAL, ContestRecord, lambda records: recheck_contest(records).audit)
# The list comes last, so that nothing finds a session that is still being loaded.
KINDS = [SESSION, CONTEST, JournalKind(SESSION_LIST, SessionListRecord, _read_list)]
SHELF = Shelf("recording", KINDS)


def released_name(session: int) -> str:
    return f"released-{session}"


def exportable(journals: Sequence[PackedJournal], session_in_play: int) -> pb.ExportPlayResponse:
    """Until a session has closed, its journal holds unreleased hands and shown cards. Its feed does not."""
    exported = pb.ExportPlayResponse()
    for journal in journals:
        if (kind := SHELF.kind_of(journal.name)) is not SESSION:
            exported.journals.append(journal)
            if kind is CONTEST:
                contest = recheck_contest(SHELF.records(journal))
                exported.audit.extend(contest.audit)
                exported.files.extend(File(name=name, content=text) for name, text in contest.files().items())
                if contest.setup.settings.HasField("qualifier"):
                    exported.qualifier.CopyFrom(contest.view())
                    exported.ladder.extend(contest.whole_ladder())
            continue
        play = replay(SHELF.records(journal))
        if play.phase == PLAY_PHASE_CLOSED and play.number != session_in_play:
            exported.journals.append(journal)
            exported.audit.extend(play.audit)
        elif play.number:
            feed = results_feed(play)
            exported.journals.append(pack(SHELF.service, released_name(play.number), ResultsFeed, [feed]))
    return exported


class ArchiveHandlers:
    def __init__(self, store: Store, journals: Journals, released: ReleasedDeals | None = None) -> None:
        self._store = store
        self._journals = journals
        self._released = released
        # Told of an event before it is deleted.
        self.on_drop: list[Callable[[str], object]] = []

    async def export_play(self, request: pb.ExportPlayRequest, _: Caller) -> pb.ExportPlayResponse:
        journals = await SHELF.copy_out(self._store, request.event_id)
        journals = await to_thread(without_remarks, SHELF, journals, request.in_play_since_ms)
        return await to_thread(exportable, journals, request.session_in_play)

    async def copy_play(self, request: pb.CopyPlayRequest, _: Caller) -> pb.CopyPlayResponse:
        return pb.CopyPlayResponse(journals=await SHELF.copy_out(self._store, request.event_id))

    async def load_play(self, request: pb.LoadPlayRequest, _: Caller) -> pb.LoadPlayResponse:
        await to_thread(SHELF.check, request.journals)
        await SHELF.copy_in(self._store, request.event_id, request.journals)
        await self._journals.rebuild_index(request.event_id)
        if self._released:
            await self._released.review(request.event_id)
        return pb.LoadPlayResponse()

    async def drop_play(self, request: pb.DropPlayRequest, _: Caller) -> pb.DropPlayResponse:
        for listener in self.on_drop:
            listener(request.event_id)
        await self._journals.unindex(request.event_id)
        await self._store.delete_shard(request.event_id)
        return pb.DropPlayResponse()
