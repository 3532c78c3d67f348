"""An export's files, read from a folder or from a zip. Nothing in a zip is ever written to disk."""

import io
import json
import re
import weakref
import zipfile
import zlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

MANIFEST = "manifest.json"
MAX_FILES = 2_000
MAX_FILE_BYTES = 256 * 2**20
MAX_UNZIPPED_BYTES = 1024 * 2**20
# Every name that an export can hold. None leads out of its folder.
OUR_NAME = re.compile(r"([a-z0-9-]{1,60}/){0,4}[a-z0-9-]{1,60}\.[a-z]{1,5}")
_ZIP_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OSError, RuntimeError, OverflowError)


class Unreadable(ValueError):
    """The message says why, and for a file leaves its name to the caller."""


@dataclass(frozen=True)
class Files:
    names: frozenset[str]
    _read: Callable[[str, int], bytes]

    def read(self, name: str, max_bytes: int = MAX_FILE_BYTES) -> bytes:
        if name not in self.names:
            raise Unreadable("it is missing")
        content = self._read(name, max_bytes + 1)
        if len(content) > max_bytes:
            raise Unreadable(f"it is larger than {max_bytes // 1024:,} KiB")
        return content

    def within(self, prefix: str) -> "Files":
        names = frozenset(name.removeprefix(prefix) for name in self.names if name.startswith(prefix))
        return Files(names, lambda name, size: self._read(prefix + name, size))


def folder_files(folder: Path) -> Files:
    def read(name: str, size: int) -> bytes:
        try:
            with (folder / name).open("rb") as file:
                return file.read(min(size, (folder / name).stat().st_size))
        except OSError as error:
            raise Unreadable(f"it cannot be read: {error.strerror}") from None

    # Not the whole tree: the folder may be anything, such as someone's home.
    patterns = [f"{event}{path}" for event in ("", "events/*/") for path in ("*", "journals/*/*", "games/*")]
    paths = (path for pattern in patterns for path in folder.glob(pattern) if path.is_file())
    return Files(frozenset(path.relative_to(folder).as_posix() for path in paths), read)


def zip_files(content: bytes) -> Files:
    """An export that was unpacked and zipped again may have gained a folder around it."""
    # Opening a zip reads its whole list of members, and a million empty ones are cheap to send.
    if content.count(b"PK\x01\x02") > 2 * MAX_FILES:
        raise Unreadable(f"it holds more than {MAX_FILES:,} files")
    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
    except _ZIP_DAMAGE:
        raise Unreadable("it is not a zip file, or is cut short") from None
    members = _checked_members([member for member in archive.infolist() if not member.filename.endswith("/")])

    def read(name: str, size: int) -> bytes:
        try:
            # With a size, as otherwise a member that lies about its own is inflated whole.
            with archive.open(members[name]) as file:
                return file.read(min(size, members[name].file_size + 1))
        except _ZIP_DAMAGE:
            raise Unreadable("it is damaged, or locked with a password, in the zip") from None

    manifests = (name for name in members if name.rpartition("/")[2] == MANIFEST)
    root = min(manifests, key=lambda name: name.count("/"), default=MANIFEST).removesuffix(MANIFEST)
    return Files(frozenset(members), read).within(root)


def _checked_members(members: list[zipfile.ZipInfo]) -> dict[str, zipfile.ZipInfo]:
    if len(members) > MAX_FILES:
        raise Unreadable(f"it holds more than {MAX_FILES:,} files")
    if sum(member.file_size for member in members) > MAX_UNZIPPED_BYTES:
        raise Unreadable(f"it is larger than {MAX_UNZIPPED_BYTES // 2**20:,} MiB once unzipped")
    named: dict[str, zipfile.ZipInfo] = {}
    for member in members:
        name = member.filename.replace("\\", "/")
        if name.startswith("/") or ".." in name.split("/") or name[1:2] == ":":
            raise Unreadable(f"it holds a path that leads out of it, {name[:80]!r}")
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Unreadable("it is not compressed in the usual way (deflate)")
        if named.setdefault(name, member) is not member:
            raise Unreadable(f"it holds {name[:80]!r} twice")
    return named


class ZipWriter:
    """Compresses each file as it is added, so that a large export is never in memory unpacked."""

    def __init__(self) -> None:
        self._buffer = io.BytesIO()
        self._zip = zipfile.ZipFile(self._buffer, "w", zipfile.ZIP_DEFLATED)
        # If it is abandoned half-way, the zip must close before its buffer does.
        weakref.finalize(self, self._zip.close)

    def add(self, name: str, chunks: Iterable[bytes]) -> None:
        with self._zip.open(name, "w") as member, io.BufferedWriter(member, 2**16) as buffered:
            buffered.writelines(chunks)

    def finish(self) -> bytes:
        self._zip.close()
        return self._buffer.getvalue()


def text_of(content: bytes) -> str:
    """However an editor saved it, with its lines ending in a line feed."""
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise Unreadable(f"line {line} is not UTF-8 text") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")
