"""Writes a backup, whole or not at all."""

import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from evenhand.backup.contents import Contents
from evenhand.backup.copying import parts_of
from evenhand.backup.file_format import writing
from evenhand.backup.stores import Stores
from evenhand.terminal import BadInput


async def write_backup(
    stores: Stores, place: object, output: IO[bytes], before_part: Callable[[], None] = lambda: None
) -> Contents:
    contents = Contents()
    with writing(output) as write:
        async for part in parts_of(stores, place):
            before_part()
            contents.add(part)
            write(part)
    return contents


@contextmanager
def new_file(path: Path) -> Iterator[IO[bytes]]:
    """It is its owner's alone, and gets its name only once it is whole and on the disk."""
    if path.exists():
        raise BadInput(f"{path} exists already, and a backup never overwrites.")
    descriptor, partial = tempfile.mkstemp(".partial", f"{path.name}.", path.parent)
    try:
        with os.fdopen(descriptor, "wb") as file:
            yield file
            file.flush()
            os.fsync(descriptor)
        Path(partial).replace(path)
    finally:
        Path(partial).unlink(missing_ok=True)
