"""`evenhand backup`: the whole store in one file, while play goes on."""

import os
import sys
from contextlib import AbstractContextManager
from datetime import UTC, datetime
from pathlib import Path
from typing import IO, Annotated

import typer

from evenhand.backup import stores
from evenhand.backup.contents import Contents
from evenhand.backup.rolling import roll
from evenhand.backup.running import STREAM, run_to_the_end, warn_of_unreadable
from evenhand.backup.saving import new_file, write_backup
from evenhand.terminal import BadInput, JsonFlag, print_json, warn


def command(
    file: Annotated[Path, typer.Argument(help="A new file, a folder for a dated one, or - for a pipe.")],
    data: stores.DataOption = None,
    distributed: stores.DistributedOption = False,
    redis: stores.RedisOption = "",
    redis_cluster: stores.ClusterOption = False,
    as_json: JsonFlag = False,
    rolling: Annotated[
        bool,
        typer.Option(
            "--rolling", help="Into a folder: only if something changed, thinning out earlier ones."
        ),
    ] = False,
) -> None:
    """Save every federation, account and event. Play can go on meanwhile."""
    place = stores.find_place(data, distributed, redis, redis_cluster)
    if file == STREAM and (as_json or sys.stdout.isatty()):
        raise BadInput("With -, standard output is the backup: send it to a file or a pipe, without --json.")
    if place.folder and place.folder.redis.exists() and not (place.has_own_redis or place.redis_url):
        warn(f"{place} also holds events that were run with --distributed. Back them up with that flag.")
    if rolling:
        _roll(place, file, as_json)
        return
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


def _roll(place: stores.Place, folder: Path, as_json: bool) -> None:
    try:
        made = run_to_the_end(roll(place, folder))
    except OSError as error:
        raise BadInput(f"Cannot back up {place} to {folder}: {error.strerror or error}.") from None
    if as_json:
        print_json({"file": str(made[0]), **made[1].as_json()} if made else {"file": None})
    else:
        print(f"Backed up {made[1]} to {made[0]}." if made else "Nothing has changed since the last backup.")
    if made:
        warn_of_unreadable(made[1])


async def back_up(place: stores.Place, output: IO[bytes]) -> Contents:
    async with stores.stores_to_read(place) as opened:
        return await write_backup(opened, place, output)


def _output(path: Path) -> AbstractContextManager[IO[bytes]]:
    return open(sys.stdout.fileno(), "wb", closefd=False) if path == STREAM else new_file(path)
