"""Checks one export, whatever its event's format."""

import re

from evenhand.verification.comparing import differences_in
from evenhand.verification.format_1 import differences_in_format_1
from evenhand.verification.formats import CHECKS
from evenhand.verification.games import check_games
from evenhand.verification.journals import Journal, read_journals
from evenhand.verification.report import Report, Stop
from evenhand.verification.versions import due_version
from evenhand_directing.archive.exporting import AUDIT_FILE, audit_file
from evenhand_directing.archive.kinds import fold_event, session_in_play
from evenhand_directing.events.state import EventState
from evenhand_proto.v1.archive_files_pb2 import ExportedAudit, ExportManifest
from evenhand_runtime.archive import documents
from evenhand_runtime.archive.files import MANIFEST, Files, Unreadable
from evenhand_runtime.archive.journals import MISFITS

# A stranger would take a file with such a name for part of the export.
LOOKS_LIKE_OURS = re.compile(
    r"(session|deals)-\d+\.(csv|json|phhs)|club\.(csv|json)|journals/[a-z]+/[a-z0-9-]+\.jsonl"
    r"|events/\d+/games/\d+\.[a-z]+"
)
ARRIVALS = {"event_imported": "imported from an export", "kit_restored": "restored from a recovery kit"}


class NotAnExport(Exception):
    """The message says why."""


def verify(files: Files) -> Report:
    if not any(name.startswith("journals/") for name in files.names):
        try:
            documents.read_manifest(files)
        except Unreadable as cause:
            raise NotAnExport(f"{MANIFEST}: {cause}") from None
    report = Report()
    _verify(files, report)
    return report


def _verify(files: Files, report: Report) -> EventState | None:
    try:
        manifest = documents.read_manifest(files)
    except documents.OtherFormat as cause:
        raise NotAnExport(f"{report.folder}{MANIFEST}: {cause}") from None
    except Unreadable as cause:
        report.differences.append(f"{MANIFEST}: {cause}.")
        return None
    report.name, report.rehearsal = manifest.name, manifest.rehearsal
    report.version = manifest.version
    report.fingerprint = documents.fingerprint_of(manifest)
    if manifest.fingerprint != report.fingerprint:
        report.differences.append(
            f"{MANIFEST}: it has been changed, as its fingerprint is not that of the rest."
        )
    try:
        members = _verify_members(files, manifest, report)
        journals = read_journals(files, manifest, report)
        return _check(files, manifest, journals, members, report) if journals is not None else None
    except Stop as stop:
        report.differences.append(str(stop))
    except MISFITS as error:
        report.differences.append(f"journals/: the records do not fit together ({error!r:.100}).")
    return None


def _verify_members(files: Files, manifest: ExportManifest, report: Report) -> list[EventState]:
    if report.folder and manifest.events:
        raise Stop(f"{MANIFEST}: an event of a meet cannot hold further events.")
    states = []
    for position, fingerprint in enumerate(manifest.events, 1):
        member = Report(folder=documents.event_folder(position))
        report.events.append(member)
        states.append(_verify(files.within(member.folder), member))
        if member.fingerprint not in ("", fingerprint):
            member.differences.append(f"{MANIFEST}: it is not the event that the meet's manifest lists.")
    if not all(states):
        raise Stop(f"{MANIFEST}: the meet cannot be checked while one of its events cannot.")
    return [state for state in states if state]


def _check(
    files: Files,
    manifest: ExportManifest,
    journals: dict[str, Journal],
    members: list[EventState],
    report: Report,
) -> EventState:
    if "directing/event" not in journals:
        raise Stop(f"{MANIFEST}: it does not list the event's own journal.")
    audit = ExportedAudit(entries=[entry for journal in journals.values() for entry in journal.audit()])
    state = fold_event(journals["directing/event"].records())
    report.name, report.rehearsal = state.details.name, state.creation.rehearsal
    report.notes += [
        f"The event was {ARRIVALS[entry.kind]} by {entry.stamp.actor_name}."
        for entry in audit.entries
        if entry.kind in ARRIVALS
    ]
    if state.creation.format not in CHECKS:
        raise Stop(
            f"{journals['directing/event'].path}: this release knows no format {state.creation.format!r}."
        )
    expected = {
        AUDIT_FILE: audit_file(audit),
        **CHECKS[state.creation.format](journals, state, report, members),
    }
    if state.is_meet:
        expected |= check_games(files, manifest, journals, state, report)
    _check_manifest(manifest, state, sorted(expected), due_version(state, journals.values(), report), report)
    compare = differences_in_format_1 if manifest.version == 1 else differences_in
    for name, content in expected.items():
        report.differences += compare(files, name, content)
    report.checked["files"] = len(expected)
    strays = sorted(files.names - {*expected, *documents.own_names(manifest)})
    report.differences += [
        f"{name}: it is not part of this export." for name in strays if LOOKS_LIKE_OURS.fullmatch(name)
    ]
    return state


def _check_manifest(
    manifest: ExportManifest, state: EventState, files: list[str], version: int, report: Report
) -> None:
    facts = {
        "version": (manifest.version, version),
        "name": (manifest.name, state.details.name),
        "event_format": (manifest.event_format, state.creation.format),
        "rehearsal": (manifest.rehearsal, state.creation.rehearsal),
        "session_in_play": (manifest.session_in_play, session_in_play(state)),
        "files": (sorted(manifest.files), files),
    }
    for name, (stated, found) in facts.items():
        if stated != found:
            report.differences.append(f"{MANIFEST}: {name} is {stated!r:.300}, but should be {found!r:.300}.")
