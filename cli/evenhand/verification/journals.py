"""An export's journals: read, held to their checksums, and folded by the services that wrote them."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from evenhand.verification.report import Report, Stop
from evenhand_dealing import archive as dealing
from evenhand_directing.archive import kinds as directing
from evenhand_playing.archive import packing as playing
from evenhand_proto.v1.archive_files_pb2 import ExportManifest
from evenhand_proto.v1.common_pb2 import AuditEntry
from evenhand_proto.v1.results_pb2 import ResultsFeed
from evenhand_recording import archive as recording
from evenhand_recording.recheck import BadRecord
from evenhand_rules.meet.formats import MEET
from evenhand_runtime.archive.documents import Line, is_bundle, journal_path, read_journal
from evenhand_runtime.archive.files import MANIFEST, Files, Unreadable
from evenhand_runtime.archive.journals import MISFITS, JournalKind
from evenhand_runtime.errors import Refusal

SHELVES = {shelf.service: shelf for shelf in (directing.SHELF, recording.SHELF, dealing.SHELF, playing.SHELF)}
RELEASED = JournalKind("", ResultsFeed, lambda _: [])
LINES_NAMED = 5


@dataclass
class Journal:
    path: str
    kind: JournalKind
    lines: list[Line]
    _reading: Line | None = field(default=None, init=False)

    def records(self) -> Iterator[Any]:
        for line in self.lines:
            self._reading = line
            yield line.record
        self._reading = None

    def here(self) -> str:
        """The place of the record that `records` gave last."""
        return place(self.path, self._reading) if self._reading else self.path

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Turns whatever the rules raise on a record into a difference at its line."""
        try:
            yield
        except BadRecord as error:
            raise Stop(f"{self.here()}: {str(error).partition(': ')[2]}") from None
        except Refusal as refusal:
            raise Stop(f"{self.here()}: {refusal.message}") from None
        except MISFITS as error:
            raise Stop(f"{self.here()}: it does not fit the other records ({error!r:.100})") from None

    def audit(self) -> list[AuditEntry]:
        with self.blamed():
            return list(self.kind.read(self.records()))


def place(path: str, line: Line) -> str:
    inner = [value for _, value in line.record.ListFields() if hasattr(value, "DESCRIPTOR")]
    numbers = {
        name: next(filter(None, (getattr(part, name, 0) for part in (line.record, *inner))), 0)
        for name in ("session", "table", "deal")
    }
    about = ", ".join(
        f"{name} {number}" for name, number in numbers.items() if number and type(number) is int
    )
    return f"{path}, line {line.number}" + (f" ({about})" if about else "")


def read_journals(files: Files, manifest: ExportManifest, report: Report) -> dict[str, Journal] | None:
    """By "service/name", in the manifest's order, but for bundles of games. None if one cannot be read."""
    read = {
        f"{listed.service}/{listed.name}": read_journal_file(files, listed, manifest, report)
        for listed in manifest.journals
        if not is_bundle(listed)
    }
    journals = {name: journal for name, journal in read.items() if journal}
    return journals if len(journals) == len(read) else None


def read_journal_file(
    files: Files, listed: ExportManifest.Journal, manifest: ExportManifest, report: Report
) -> Journal | None:
    path, kind = journal_path(listed), _kind_of(listed, manifest)
    try:
        lines, sha256 = read_journal(files.read(path), kind.record_type)
    except Unreadable as cause:
        report.differences.append(f"{path}: {cause}.")
        return None
    report.differences += _changes(path, lines, listed, sha256)
    report.checked["records"] += len(lines)
    return Journal(path, kind, lines)


def _kind_of(listed: ExportManifest.Journal, manifest: ExportManifest) -> JournalKind:
    is_released = (listed.service, listed.name) == (
        "recording",
        recording.released_name(manifest.session_in_play),
    )
    try:
        if listed.service == playing.SHELF.service and manifest.event_format != MEET:
            raise KeyError(listed.service)
        kind = RELEASED if is_released else SHELVES[listed.service].kind_of(listed.name)
        if kind.record_type.DESCRIPTOR.full_name == listed.record_type:
            return kind
    except (KeyError, Refusal):
        pass
    raise Stop(f"{MANIFEST}: no export has such a journal as it lists in {journal_path(listed)}.")


def _changes(path: str, lines: list[Line], listed: ExportManifest.Journal, sha256: str) -> list[str]:
    changed = [line for line in lines if not line.is_intact]
    if len(lines) != listed.records:
        where = place(path, changed[0]) if changed else f"{path}, at its end"
        return [f"{where}: it has {len(lines):,} records, and the manifest says {listed.records:,}."]
    if changed:
        return [
            f"{place(path, line)}: it has been changed since the export." for line in changed[:LINES_NAMED]
        ]
    return (
        [] if sha256 == listed.sha256 else [f"{path}: it does not have the SHA-256 that the manifest says."]
    )
