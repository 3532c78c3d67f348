"""Verifies an export, and gives it a place in a federation."""

import os
import subprocess
import sys
from asyncio import to_thread
from itertools import count

import orjson

from evenhand_directing.archive import arrivals, kinds
from evenhand_directing.archive.keeping import Keeping, content_digest
from evenhand_directing.archive.snapshots import take_snapshot
from evenhand_directing.duties import Duties
from evenhand_directing.identifiers import digest
from evenhand_proto.v1.archive_files_pb2 import ExportManifest, PackedJournal
from evenhand_proto.v1.archive_owners_pb2 import LoadDealsRequest
from evenhand_proto.v1.archive_pb2 import ArrivedEvent
from evenhand_proto.v1.archive_records_pb2 import CopyRecord
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_runtime.archive import documents
from evenhand_runtime.archive.files import Files, Unreadable, zip_files
from evenhand_runtime.archive.journals import pack
from evenhand_runtime.errors import Conflict, Invalid, TooLarge, Unavailable
from evenhand_runtime.logs import log

VERIFY_SECONDS = 400
VERIFIER = (sys.executable, "-P", "-m", "evenhand", "verify", "--json", "-")


async def import_event(
    keeping: Keeping, owed: Duties, federation_id: str, content: bytes, stamp: Stamp
) -> ArrivedEvent:
    files, manifest = await to_thread(_verified, content)
    folders = [documents.event_folder(position) for position in range(1, len(manifest.events) + 1)]
    meet_id, wanted = "", []
    for part in (files, *map(files.within, folders)):
        owner = EventRecord.Ownership(federation_id=federation_id, meet_id=meet_id)
        event_id, arrival = await _plan(keeping, part, owner, stamp)
        meet_id = meet_id or event_id
        wanted += [arrival] if arrival else []
    for arrival in wanted:
        await arrivals.load(keeping, owed, arrival)
    await arrivals.catch_up_with_meet(keeping, owed, meet_id)
    lacking = (await keeping.commitments(meet_id)).sessions_without_deals
    return ArrivedEvent(
        event_id=meet_id, name=manifest.name, already_here=not wanted, sessions_without_deals=lacking
    )


def _verified(content: bytes) -> tuple[Files, ExportManifest]:
    try:
        files = zip_files(content)
    except Unreadable as cause:
        raise _not_an_export(str(cause)) from None
    try:
        manifest = documents.read_manifest(files)
    except Unreadable as cause:
        raise _not_an_export(f"manifest.json: {cause}") from None
    if session := manifest.session_in_play:
        message = (
            f"Session {session} was in play when this was exported, so its hands are not in it. "
            "Export the event once that session has closed, or move it with a recovery kit."
        )
        raise Conflict("exported_in_play", message, session=session)
    if differences := _differences(content):
        message = f"The export does not verify. {differences[0]}"
        first, count = differences[0], len(differences)
        raise Invalid("export_differs", message, difference=first, problem=first, differences=count)
    return files, manifest


def _not_an_export(cause: str) -> Invalid:
    return Invalid("not_an_export", f"This cannot be read as an export: {cause}.", cause=cause, problem=cause)


def _differences(content: bytes) -> list[str]:
    """In a process of its own: for seconds, it takes untrusted files through every service's rules."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("EVENHAND_")}
    try:
        ran = subprocess.run(
            VERIFIER, input=content, capture_output=True, timeout=VERIFY_SECONDS, env=environment, check=False
        )
    except subprocess.TimeoutExpired:
        message = f"The export could not be verified in {VERIFY_SECONDS} seconds."
        raise TooLarge("verifying_too_long", message, seconds=VERIFY_SECONDS) from None
    complaint = ran.stderr.decode(errors="replace").strip()
    if ran.returncode == 2:
        raise _not_an_export(complaint.removeprefix("error: ").rstrip(".")[:500])
    if ran.returncode not in (0, 1) or not ran.stdout:
        log.warning("verifier_failed", status=ran.returncode, output=complaint[-2000:])
        raise Unavailable("verifier_failed", "The server could not verify the export. Its log says why.")
    return list(orjson.loads(ran.stdout)["differences"])


async def _plan(
    keeping: Keeping, files: Files, owner: EventRecord.Ownership, stamp: Stamp
) -> tuple[str, arrivals.Arrival | None]:
    """The event's id here, and what to load unless it is here already."""
    manifest = documents.read_manifest(files)
    journals = await to_thread(lambda: [_packed(files, listed) for listed in manifest.journals])
    copy = await to_thread(content_digest, journals)
    event_id = await _local_id(keeping, owner.federation_id, manifest.origin_id)
    if here := await keeping.event_if_any(event_id):
        if await arrivals.is_loaded(keeping, event_id, copy):
            return event_id, None
        if (await take_snapshot(keeping, event_id)).content == copy:
            return event_id, None
        raise arrivals.other_copy_here(here.details.name)
    own = await to_thread(kinds.with_new_secrets, [one for one in journals if one.service == "directing"])
    play = [journal for journal in journals if journal.service in ("recording", "playing")]
    deals = LoadDealsRequest(
        journals=[journal for journal in journals if journal.service == "dealing"], event_name=manifest.name
    )
    imported = CopyRecord.Imported(fingerprint=manifest.fingerprint, origin_id=manifest.origin_id)
    note = CopyRecord(stamp=stamp, event_imported=imported)
    return event_id, arrivals.Arrival(event_id, owner, copy, [*own, *play], deals, note)


def _packed(files: Files, listed: ExportManifest.Journal) -> PackedJournal:
    record_type = documents.record_class(listed.record_type)
    lines, _ = documents.read_journal(files.read(documents.journal_path(listed)), record_type)
    return pack(listed.service, listed.name, record_type, (line.record for line in lines))


async def _local_id(keeping: Keeping, federation_id: str, origin_id: str) -> str:
    """The id that the event has or had in this federation; or else one that says nothing of any other's."""

    async def holder(event_id: str) -> str:
        event = await keeping.event_if_any(event_id)
        return event.federation_id if event else (await keeping.moves()).owner(event_id)

    if arrivals.is_event_id(origin_id) and await holder(origin_id) == federation_id:
        return origin_id
    candidates = (digest(f"import {federation_id} {origin_id} {turn}").hex()[:16] for turn in count())
    while await holder(event_id := next(candidates)) not in ("", federation_id):
        pass
    return event_id
