"""An export on this machine's disk: saved from a running platform, and read again."""

import os
import sys
from asyncio import to_thread
from contextlib import suppress
from pathlib import Path

from evenhand.client import Client
from evenhand.remote import read_upload
from evenhand.terminal import BadInput
from evenhand_proto.v1.archive_client import ArchiveClient
from evenhand_proto.v1.archive_pb2 import ExportEventRequest
from evenhand_runtime.archive.documents import event_folder, own_names, read_manifest
from evenhand_runtime.archive.files import (
    MANIFEST,
    MAX_FILE_BYTES,
    Files,
    Unreadable,
    ZipWriter,
    folder_files,
    zip_files,
)

MAX_UPLOAD_BYTES = 48 * 2**20


async def export_event(director: Client, event_id: str, folder: Path) -> None:
    """A path that ends in .zip gets the zip itself."""
    content = (await ArchiveClient(director).export_event(ExportEventRequest(event_id=event_id))).file.content
    try:
        await to_thread(write_whole if folder.suffix.lower() == ".zip" else unpack, folder, content)
    except OSError as error:
        raise BadInput(f"Cannot write {error.filename or folder}: {error.strerror}.") from None
    except Unreadable as cause:
        raise BadInput(f"The server's export cannot be read: {cause}.") from None


def unpack(folder: Path, content: bytes) -> None:
    """Replaces an earlier export there, and leaves every other file alone."""
    files = zip_files(content)
    names, earlier = listed_names(files), []
    with suppress(Unreadable):
        earlier = listed_names(folder_files(folder))
    # Manifests go last and come first, so that one names every file of ours even after a crash.
    for name in reversed(earlier):
        if name not in names:
            _remove(folder, name)
    for name in names:
        write_whole(folder / name, files.read(name))


def listed_names(files: Files) -> list[str]:
    """An export's files, each after the manifest that lists it."""
    manifest = read_manifest(files)
    names = own_names(manifest)
    for prefix in map(event_folder, range(1, len(manifest.events) + 1)):
        with suppress(Unreadable):
            names += [prefix + name for name in own_names(read_manifest(files.within(prefix)))]
    return names


def _remove(folder: Path, name: str) -> None:
    (folder / name).unlink(missing_ok=True)
    for parent in Path(name).parents[:-1]:
        with suppress(OSError):
            (folder / parent).rmdir()


def write_whole(path: Path, content: bytes) -> None:
    """A crash leaves the old file or the new one. It is on the disk before the event can be deleted."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.part")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def open_export(path: Path) -> Files:
    """A folder or a zip; "-" is a zip on standard input."""
    try:
        if str(path) == "-":
            return zip_files(sys.stdin.buffer.read(MAX_FILE_BYTES))
        return folder_files(path) if path.is_dir() else zip_files(read_upload(path, MAX_FILE_BYTES))
    except Unreadable as cause:
        raise BadInput(f"{path} is not an export's folder or zip: {cause}.") from None
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None


def zip_of(path: Path) -> bytes:
    """Only the export's own files, so that nothing else in its folder is sent anywhere."""
    files, writer = open_export(path), ZipWriter()
    name = MANIFEST
    try:
        for name in listed_names(files):
            if name in files.names:
                writer.add(name, [files.read(name)])
    except Unreadable as cause:
        raise BadInput(f"{path} is not an export that can be loaded: {name}: {cause}.") from None
    if len(content := writer.finish()) > MAX_UPLOAD_BYTES:
        raise BadInput(f"{path} is larger than the limit of {MAX_UPLOAD_BYTES // 2**20} MiB, zipped.")
    return content
