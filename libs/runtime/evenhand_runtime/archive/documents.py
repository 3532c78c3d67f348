"""Journals and the manifest as JSON. Checksums are of the values, so saving a file again changes none."""

import hashlib
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

import orjson
from google.protobuf import descriptor_pool
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass

from evenhand_proto.json_codec import JsonMismatch, from_json
from evenhand_proto.json_codec import sparse_json as sparse_json
from evenhand_proto.v1.archive_files_pb2 import ExportManifest, PackedJournal
from evenhand_runtime.archive.files import MANIFEST, OUR_NAME, Files, Unreadable, text_of
from evenhand_runtime.archive.journals import MAX_JOURNALS, payloads_of

FORMAT, VERSION = "evenhand-export", 5
MAX_RECORDS = 1_000_000
MAX_RECORD_LETTERS = 4 * 2**20
MAX_MANIFEST_BYTES = 2**20
MAX_EVENTS = 100
BUNDLE_NAME = r"games-[a-z-]{1,20}-[1-9][0-9]{0,3}"


class OtherFormat(Unreadable):
    """Not damaged, but nothing that this release reads."""


class Line(NamedTuple):
    number: int
    record: Any
    # Whether its checksum is that of its values and of its place in the journal.
    is_intact: bool


def json_file(document: object) -> bytes:
    return orjson.dumps(document, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)


def parse_json(text: str, first_line: int = 1) -> Any:
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise Unreadable(f"line {first_line + error.lineno - 1} is not valid JSON") from None


def _canonical(document: object) -> bytes:
    return orjson.dumps(document, option=orjson.OPT_SORT_KEYS)


def _line_sum(position: int, canonical: bytes) -> str:
    return hashlib.sha256(b"%d %s" % (position, canonical)).hexdigest()[:8]


def journal_path(journal: ExportManifest.Journal | PackedJournal) -> str:
    return f"journals/{journal.service}/{journal.name}.jsonl"


def is_bundle(journal: ExportManifest.Journal | PackedJournal) -> bool:
    """Such a journal holds many online games. There may be too many of them to read at once."""
    return journal.service == "playing" and bool(re.fullmatch(BUNDLE_NAME, journal.name))


def event_folder(position: int) -> str:
    """Of a meet's event, counted from 1."""
    return f"events/{position}/"


def record_class(full_name: str) -> type[Message]:
    return GetMessageClass(descriptor_pool.Default().FindMessageTypeByName(full_name))  # type: ignore[no-untyped-call,unused-ignore]


def journal_lines(journal: PackedJournal, listed: ExportManifest.Journal) -> Iterator[bytes]:
    """The file's lines. Once they are all taken, `listed` describes them."""
    record_type, digest, position = record_class(journal.record_type), hashlib.sha256(), 0
    for position, payload in enumerate(payloads_of(journal), 1):
        document = sparse_json(record_type.FromString(payload))
        canonical = _canonical(document)
        digest.update(canonical + b"\n")
        document["sum"] = _line_sum(position, canonical)
        yield orjson.dumps(document, option=orjson.OPT_APPEND_NEWLINE)
    listed.service, listed.name, listed.record_type = journal.service, journal.name, journal.record_type
    listed.records, listed.sha256 = position, digest.hexdigest()


def read_journal(content: bytes, record_type: type[Message]) -> tuple[list[Line], str]:
    """The records, and the SHA-256 that the manifest should have for them."""
    lines: list[Line] = []
    digest = hashlib.sha256()
    for number, text in _record_texts(text_of(content)):
        if len(lines) >= MAX_RECORDS or len(text) > MAX_RECORD_LETTERS:
            raise Unreadable(f"line {number} is past the limit on a journal's or a record's size")
        document = parse_json(text, number)
        stated = document.pop("sum", None) if isinstance(document, dict) else None
        try:
            record = from_json(document, record_type)
        except JsonMismatch as mismatch:
            cause = f"{mismatch.path.lstrip('.') or 'the record'} {mismatch.reason}"
            with suppress(orjson.JSONEncodeError):  # Nested too deeply to have come from any release.
                if stated == _line_sum(len(lines) + 1, _canonical(document)):
                    cause += ". Its checksum holds, so a later release may have written it: upgrade Evenhand"
            raise Unreadable(f"line {number}: {cause}") from None
        canonical = _canonical(document)
        digest.update(canonical + b"\n")
        lines.append(Line(number, record, stated == _line_sum(len(lines) + 1, canonical)))
    return lines, digest.hexdigest()


def _record_texts(text: str) -> Iterator[tuple[int, str]]:
    """A record a line; or, where a tool has indented them, each from a brace in the first column."""
    is_indented = re.match(r"\s*\{[ \t]*\n", text)
    number, position = 1, 0
    for found in re.finditer(r"\S.*(?:\n(?!\{).*)*+" if is_indented else r"\S.*", text):
        number, position = number + text.count("\n", position, found.start()), found.start()
        yield number, found[0]


def fingerprint_of(manifest: ExportManifest) -> str:
    document = sparse_json(manifest)
    document.pop("fingerprint", None)
    return hashlib.sha256(_canonical(document)).hexdigest()


def read_manifest(files: Files) -> ExportManifest:
    document = parse_json(text_of(files.read(MANIFEST, MAX_MANIFEST_BYTES)))
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise Unreadable("it is not the manifest of an Evenhand export")
    if type(version := document.get("version")) is int and version > VERSION:
        raise OtherFormat(
            f"it is in format {version} and this release reads up to {VERSION}; upgrade Evenhand"
        )
    try:
        manifest = from_json(document, ExportManifest)
    except JsonMismatch as mismatch:
        raise Unreadable(f"{mismatch.path.lstrip('.') or 'it'} {mismatch.reason}") from None
    names = own_names(manifest)
    if len(manifest.journals) > MAX_JOURNALS or len(manifest.events) > MAX_EVENTS:
        raise Unreadable(f"it lists more than {MAX_JOURNALS} journals or {MAX_EVENTS} events")
    if len(set(names)) < len(names) or not all(OUR_NAME.fullmatch(name) for name in names):
        raise Unreadable("it lists a file twice, or under a name that no export uses")
    return manifest


def own_names(manifest: ExportManifest) -> list[str]:
    """The files of this event, without those of a meet's events."""
    return [MANIFEST, *map(journal_path, manifest.journals), *manifest.files]
