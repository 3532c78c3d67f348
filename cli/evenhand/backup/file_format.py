"""The backup file: a line that names its format, then one gzip stream of parts, each after its length."""

import gzip
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO

from google.protobuf.message import DecodeError

from evenhand.terminal import BadInput
from evenhand_proto.v1.backup_records_pb2 import BackupPart

# It follows the store's, as records are copied as they are stored.
FORMAT = 2
MAGIC = b"evenhand-backup "
LENGTH_BYTES = 4
# Far above any real part. It keeps a damaged length from being believed.
MAX_PART_BYTES = 64 * 2**20
# Play shares the machine, and higher levels gain little on records.
COMPRESSION_LEVEL = 3


@contextmanager
def writing(file: IO[bytes]) -> Iterator[Callable[[BackupPart], None]]:
    """Gives the function that adds a part. The end is written only if the block succeeds."""
    file.write(b"%s%d\n" % (MAGIC, FORMAT))
    with gzip.GzipFile("", "wb", COMPRESSION_LEVEL, file, mtime=0) as stream:

        def add(part: BackupPart) -> None:
            body = part.SerializeToString()
            stream.write(len(body).to_bytes(LENGTH_BYTES) + body)

        yield add
        add(BackupPart(end=BackupPart.End()))


def damaged(name: str, cause: str) -> BadInput:
    return BadInput(f"{name} is damaged: {cause}. Use another backup.")


def read_parts(file: IO[bytes], name: str) -> Iterator[BackupPart]:
    """Every part but the end. The checksum comes last, so trust none of them until the last has been read."""
    _check_first_line(file.readline(2 * len(MAGIC) + 8), name)
    try:
        with gzip.GzipFile("", "rb", fileobj=file) as stream:
            while not (part := _next_part(stream, name)).HasField("end"):
                yield part
            if stream.read(1):
                raise damaged(name, "it goes on after its end")
    except EOFError:
        raise BadInput(f"{name} is cut short: the backup or a copy of it did not finish.") from None
    except (gzip.BadGzipFile, zlib.error, DecodeError):
        raise damaged(name, "its contents do not match their checksum") from None


def _next_part(stream: gzip.GzipFile, name: str) -> BackupPart:
    length = int.from_bytes(_exactly(stream, LENGTH_BYTES))
    if length > MAX_PART_BYTES:
        raise damaged(name, "a part has an impossible length")
    return BackupPart.FromString(_exactly(stream, length))


def _exactly(stream: gzip.GzipFile, count: int) -> bytes:
    content = stream.read(count)
    if len(content) < count:
        raise EOFError
    return content


def _check_first_line(line: bytes, name: str) -> None:
    if not line:
        raise BadInput(f"{name} is empty.")
    if found := re.fullmatch(rb"%s(\d+)\n" % MAGIC, line):
        if (version := int(found[1])) > FORMAT:
            raise BadInput(
                f"{name} is in backup format {version} and this release reads up to {FORMAT}. "
                "Upgrade Evenhand."
            )
    elif MAGIC in line.replace(b"\0", b"") and not re.fullmatch(rb"%s\d*" % MAGIC, line):
        raise damaged(name, "it was saved as text, as by `kubectl exec -t` or Windows PowerShell's `>`")
    else:
        raise BadInput(f"{name} is not an Evenhand backup.")
