"""Writes an event, or a meet with all its events, as a zip."""

import re
from asyncio import to_thread
from dataclasses import dataclass

from evenhand_directing.archive import format_4, format_5, games, kinds
from evenhand_directing.archive.formats import FILES
from evenhand_directing.archive.keeping import Keeping
from evenhand_directing.archive.snapshots import Snapshot, take_snapshot
from evenhand_directing.events.member_numbers import member_numbers
from evenhand_proto.v1.archive_files_pb2 import ExportedAudit, ExportManifest, PackedJournal
from evenhand_proto.v1.archive_records_pb2 import CopyRecord
from evenhand_proto.v1.common_pb2 import File, Stamp
from evenhand_proto.v1.games_archive_pb2 import CopyLobbyResponse
from evenhand_runtime.archive import documents
from evenhand_runtime.archive.files import MANIFEST, ZipWriter
from evenhand_runtime.errors import Unavailable

AUDIT_FILE = "audit.json"
ATTEMPTS = 4
NAME_LETTERS = 60


@dataclass(frozen=True)
class _Written:
    """An event whose manifest has yet to be written."""

    manifest: ExportManifest
    folder: str
    content: str
    footing: str
    # The discipline, if it is a qualifier.
    room: str
    lobby: CopyLobbyResponse


async def export_event(keeping: Keeping, event_id: str, stamp: Stamp) -> File:
    writer, written = await _write_at_rest(keeping, event_id)
    *members, whole = written
    lacks_games = await _write_games(keeping, whole, members, writer) + whole.lobby.games_in_play
    for one in written:
        one.manifest.events.extend(member.manifest.fingerprint for member in members if one is whole)
        one.manifest.fingerprint = documents.fingerprint_of(one.manifest)
        writer.add(one.folder + MANIFEST, [documents.json_file(documents.sparse_json(one.manifest))])
    for one in written:
        content = "" if one.manifest.session_in_play or (one is whole and lacks_games) else one.content
        exported = CopyRecord.Exported(fingerprint=one.manifest.fingerprint, content=content)
        await keeping.note_copy(one.manifest.event_id, CopyRecord(stamp=stamp, event_exported=exported))
    return File(
        name=f"{file_stem(whole.manifest.name)}.zip", media_type="application/zip", content=writer.finish()
    )


async def _write_at_rest(keeping: Keeping, event_id: str) -> tuple[ZipWriter, list[_Written]]:
    """The files come from several services while play goes on, so it counts only if no footing moved.

    Ladders and their lobby never rest. The lobby is read last, and so knows of every game that they have.
    """
    for _ in range(ATTEMPTS):
        writer, written = ZipWriter(), list[_Written]()
        members = await keeping.events_of_meet(event_id)
        counted = (await games.copy_lobby(keeping, event_id, only_length=True)).length if members else None
        for position, member in enumerate(members, 1):
            written.append(await _write(keeping, member, writer, documents.event_folder(position), []))
        written.append(await _write(keeping, event_id, writer, "", written, counted))
        then = {one.manifest.event_id: one.footing for one in written if one.footing}
        if then == {key: (await take_snapshot(keeping, key)).footing for key in then}:
            return writer, written
    raise Unavailable("busy", "The results kept changing while the export was being made. Try again.")


async def _write_games(keeping: Keeping, meet: _Written, members: list[_Written], writer: ZipWriter) -> int:
    """Gives how many are missing. The meet's manifest lists their files, as it has their journals."""
    missing = 0
    manifest, folders = meet.manifest, {member.room: member.folder for member in members}
    async for room, copied in games.copy_games(keeping, manifest.event_id, meet.lobby, manifest.name):
        await to_thread(_write_journal, copied.journal, writer, "", manifest)
        if copied.HasField("file") and room in folders:
            manifest.files.append(name := folders[room] + copied.file.name)
            await to_thread(writer.add, name, [copied.file.content])
        missing += copied.missing
    return missing


def file_stem(event_name: str) -> str:
    return re.sub(r"\W+", "-", event_name)[:NAME_LETTERS].strip("-") or "event"


def audit_file(audit: ExportedAudit) -> bytes:
    audit.entries.sort(key=lambda entry: entry.stamp.at_ms)
    return documents.json_file(documents.sparse_json(audit))


def _version_of(snapshot: Snapshot, members: list[_Written]) -> int:
    versions = {member.manifest.version for member in members}
    if format_5.VERSION in versions or format_5.has_new_records(snapshot.journals):
        return format_5.VERSION
    if (
        format_4.VERSION in versions
        or member_numbers(snapshot.state)
        or format_4.has_new_records(snapshot.journals)
    ):
        return format_4.VERSION
    return kinds.format_version(snapshot.state)


async def _write(
    keeping: Keeping,
    event_id: str,
    writer: ZipWriter,
    folder: str,
    members: list[_Written],
    counted_until: int | None = None,
) -> _Written:
    snapshot = await take_snapshot(keeping, event_id, counted_until)
    state = snapshot.state
    manifest = ExportManifest(
        format=documents.FORMAT,
        version=await to_thread(_version_of, snapshot, members),
        name=state.details.name,
        event_format=state.creation.format,
        rehearsal=state.creation.rehearsal,
        event_id=event_id,
        origin_id=(await keeping.copies(event_id)).origin_id or event_id,
        session_in_play=kinds.session_in_play(state),
        files=[AUDIT_FILE],
    )
    await to_thread(_write_journals, snapshot, writer, folder, manifest)
    if format_files := FILES.get(state.creation.format):
        async for name, content in format_files(snapshot, keeping.transport):
            manifest.files.append(name)
            await to_thread(writer.add, folder + name, [content])
    return _Written(
        manifest, folder, snapshot.content, snapshot.footing, games.room_of(state), snapshot.lobby
    )


def _write_journal(journal: PackedJournal, writer: ZipWriter, folder: str, manifest: ExportManifest) -> None:
    writer.add(
        folder + documents.journal_path(journal), documents.journal_lines(journal, manifest.journals.add())
    )


def _write_journals(snapshot: Snapshot, writer: ZipWriter, folder: str, manifest: ExportManifest) -> None:
    for journal in snapshot.journals:
        _write_journal(journal, writer, folder, manifest)
    writer.add(folder + AUDIT_FILE, [audit_file(ExportedAudit(entries=snapshot.audit))])
