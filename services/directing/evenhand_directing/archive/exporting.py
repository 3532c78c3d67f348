"""Writes an event, or a meet with all its events, as a zip."""

import re
from asyncio import to_thread

from evenhand_directing.archive import format_4, kinds
from evenhand_directing.archive.formats import FILES
from evenhand_directing.archive.keeping import Keeping
from evenhand_directing.archive.snapshots import Snapshot, take_snapshot
from evenhand_directing.events.member_numbers import member_numbers
from evenhand_proto.v1.archive_files_pb2 import ExportedAudit, ExportManifest
from evenhand_proto.v1.archive_records_pb2 import CopyRecord
from evenhand_proto.v1.common_pb2 import File, Stamp
from evenhand_runtime.archive import documents
from evenhand_runtime.archive.files import MANIFEST, ZipWriter
from evenhand_runtime.errors import Unavailable

AUDIT_FILE = "audit.json"
ATTEMPTS = 4
NAME_LETTERS = 60


async def export_event(keeping: Keeping, event_id: str, stamp: Stamp) -> File:
    """The files come from several services while play goes on, so it counts only if no journal moved."""
    for _ in range(ATTEMPTS):
        writer, written = ZipWriter(), []
        for position, member in enumerate(await keeping.events_of_meet(event_id), 1):
            written.append(await _write(keeping, member, writer, documents.event_folder(position), []))
        written.append(await _write(keeping, event_id, writer, "", [manifest for manifest, _ in written]))
        now = [(await take_snapshot(keeping, manifest.event_id)).content for manifest, _ in written]
        if now == [content for _, content in written]:
            for manifest, content in written:
                whole = "" if manifest.session_in_play else content
                exported = CopyRecord.Exported(fingerprint=manifest.fingerprint, content=whole)
                await keeping.note_copy(manifest.event_id, CopyRecord(stamp=stamp, event_exported=exported))
            name = f"{file_stem(written[-1][0].name)}.zip"
            return File(name=name, media_type="application/zip", content=writer.finish())
    raise Unavailable("busy", "The results kept changing while the export was being made. Try again.")


def file_stem(event_name: str) -> str:
    return re.sub(r"\W+", "-", event_name)[:NAME_LETTERS].strip("-") or "event"


def audit_file(audit: ExportedAudit) -> bytes:
    audit.entries.sort(key=lambda entry: entry.stamp.at_ms)
    return documents.json_file(documents.sparse_json(audit))


async def _write(
    keeping: Keeping, event_id: str, writer: ZipWriter, folder: str, events: list[ExportManifest]
) -> tuple[ExportManifest, str]:
    snapshot = await take_snapshot(keeping, event_id)
    state = snapshot.state
    is_format_4 = (
        any(one.version == format_4.VERSION for one in events)
        or member_numbers(state)
        or await to_thread(format_4.has_new_records, snapshot.journals)
    )
    manifest = ExportManifest(
        format=documents.FORMAT,
        version=format_4.VERSION if is_format_4 else kinds.format_version(state),
        name=state.details.name,
        event_format=state.creation.format,
        rehearsal=state.creation.rehearsal,
        event_id=event_id,
        origin_id=(await keeping.copies(event_id)).origin_id or event_id,
        session_in_play=kinds.session_in_play(state),
        files=[AUDIT_FILE],
        events=[one.fingerprint for one in events],
    )
    await to_thread(_write_journals, snapshot, writer, folder, manifest)
    if format_files := FILES.get(state.creation.format):
        async for name, content in format_files(snapshot, keeping.transport):
            manifest.files.append(name)
            await to_thread(writer.add, folder + name, [content])
    manifest.fingerprint = documents.fingerprint_of(manifest)
    writer.add(folder + MANIFEST, [documents.json_file(documents.sparse_json(manifest))])
    return manifest, snapshot.content


def _write_journals(snapshot: Snapshot, writer: ZipWriter, folder: str, manifest: ExportManifest) -> None:
    for journal in snapshot.journals:
        lines = documents.journal_lines(journal, manifest.journals.add())
        writer.add(folder + documents.journal_path(journal), lines)
    writer.add(folder + AUDIT_FILE, [audit_file(ExportedAudit(entries=snapshot.audit))])
