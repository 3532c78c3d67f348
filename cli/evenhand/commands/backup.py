"""`evenhand backup`: the whole store in one file, while play goes on."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import IO, Annotated

import typer

from evenhand.backup import stores
from evenhand.backup.contents import Contents
from evenhand.backup.copying import parts_of
from evenhand.backup.file_format import writing
from evenhand.backup.running import STREAM, run_to_the_end, warn_of_unreadable
from evenhand.terminal import BadInput, JsonFlag, print_json, warn


def command(
    file: Annotated[Path, typer.Argument(help="A new file, a folder for a dated one, or - for a pipe.")],
    data: stores.DataOption = None,
    distributed: stores.DistributedOption = False,
    redis: stores.RedisOption = "",
    redis_cluster: stores.ClusterOption = False,
    as_json: JsonFlag = False,
) -> None:
    """Save every federation, account and event. Play can go on meanwhile."""
    place = stores.find_place(data, distributed, redis, redis_cluster)
    if file == STREAM and (as_json or sys.stdout.isatty()):
        raise BadInput("With -, standard output is the backup: send it to a file or a pipe, without --json.")
    if place.folder and place.folder.redis.exists() and not (place.has_own_redis or place.redis_url):
        warn(f"{place} also holds events that were run with --distributed. Back them up with that flag.")
    if file != STREAM and os.path.isdir(file):  # noqa: PTH112 (Path.is_dir raises for a name that is too long)
        file /= f"evenhand-{datetime.now(UTC):%Y%m%d-%H%M%S}.backup"
    try:
        with _output(file) as output:
            contents = run_to_the_end(back_up(place, output))
    except OSError as error:
        raise BadInput(f"Cannot back up {place} to {file}: {error.strerror or error}.") from None
    if as_json:
        print_json({"file": str(file), **contents.as_json()})
    else:
        summary = f"Backed up {contents} to {'standard output' if file == STREAM else file}."
        print(summary, file=sys.stderr if file == STREAM else sys.stdout)
    key = place.folder.keys / "vault.secret" if place.folder else "EVENHAND_VAULT_KEY"
    warn(f"Unplayed deals also need the vault key, which is not in the backup. Keep a copy of {key} apart.")
    warn_of_unreadable(contents)


async def back_up(place: stores.Place, output: IO[bytes]) -> Contents:
    contents = Contents()
    async with stores.stores_to_read(place) as opened:
        with writing(output) as write:
            async for part in parts_of(opened, place):
                contents.add(part)
                write(part)
    return contents


@contextmanager
def _output(path: Path) -> Iterator[IO[bytes]]:
    """A file is its owner's alone, and gets its name only once it is whole and on the disk."""
    if path == STREAM:
        with open(sys.stdout.fileno(), "wb", closefd=False) as stream:
            yield stream
        return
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
