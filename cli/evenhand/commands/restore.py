"""`evenhand restore`: a backup into an empty store of either kind."""

import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Annotated

import typer

from evenhand.backup import stores
from evenhand.backup.contents import Contents
from evenhand.backup.file_format import damaged, read_parts
from evenhand.backup.filling import fill, require_empty
from evenhand.backup.keys import VaultKeys, find_keys
from evenhand.backup.rolling import backups_in
from evenhand.backup.running import STREAM, run_to_the_end, warn_of_unreadable
from evenhand.backup.sealed import Locked, under_new_key
from evenhand.terminal import BadInput, JsonFlag, print_json, warn
from evenhand_dealing.vault import Vault


def command(
    file: Annotated[
        Path, typer.Argument(help="A backup, a folder for its latest rolling one, or - for a pipe.")
    ],
    data: stores.DataOption = None,
    distributed: stores.DistributedOption = False,
    redis: stores.RedisOption = "",
    redis_cluster: stores.ClusterOption = False,
    vault_key_file: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The backed-up platform's key; or set EVENHAND_OLD_VAULT_KEY."),
    ] = None,
    key_is_lost: Annotated[
        bool, typer.Option("--without-unplayed-deals", help="Restore although the vault key is lost.")
    ] = False,
    only_check: Annotated[bool, typer.Option("--check", help="Check the file and write nothing.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Load a backup into a new data folder or an empty Redis."""
    place = stores.find_place(data, distributed, redis, redis_cluster)
    keys = find_keys(place.folder, vault_key_file)
    try:
        if file != STREAM and file.is_dir():
            file = _latest_in(file)
        name = "Standard input" if file == STREAM else str(file)
        with _input(file, read_twice=not only_check) as source:
            contents, locked = _inspect(source, name, keys)
            if locked and only_check and not keys.old:
                warn("No vault key was given, so the one that its unplayed deals need was not checked.")
            elif locked and not key_is_lost:
                raise _needs_key(name, keys, locked)
            if not only_check:
                run_to_the_end(_restore(source, name, place, keys))
    except OSError as error:
        raise BadInput(f"Cannot restore {file}: {error.strerror or error}.") from None
    if as_json:
        print_json(contents.as_json() | {"events_without_deals": locked})
    else:
        print(f"{name} is whole: {contents}." if only_check else f"Restored {contents} to {place}.")
        if contents.events and not only_check:
            print(
                "Any session that closed after that time has public cards. The console tells the directors."
            )
    if locked and key_is_lost:
        warn(f"The sessions that had not closed cannot be played in: {', '.join(locked)}.")
    warn_of_unreadable(contents)


def _latest_in(folder: Path) -> Path:
    whole = [backup for backup in backups_in(folder) if not backup.is_damaged]
    if not whole:
        raise BadInput(f"{folder} is a directory, and has no whole rolling backup. Name the file.")
    latest = {backup.source: backup.path for backup in reversed(whole)}
    if len(latest) > 1:
        choices = "".join(f"\n  {path}" for path in sorted(latest.values()))
        raise BadInput(f"{folder} has backups of several data folders. Name the latest of one:{choices}")
    warn(f"Taking {whole[0].path}.")
    return whole[0].path


@contextmanager
def _input(path: Path, read_twice: bool) -> Iterator[IO[bytes]]:
    if path == STREAM and sys.stdin.isatty():
        raise BadInput("With -, the backup is read from standard input: give it a file or a pipe.")
    with ExitStack() as held:
        source: IO[bytes] = sys.stdin.buffer if path == STREAM else held.enter_context(path.open("rb"))
        if read_twice and not source.seekable():
            copy = held.enter_context(tempfile.TemporaryFile())
            shutil.copyfileobj(source, copy)
            copy.seek(0)
            source = copy
        yield source


def _inspect(source: IO[bytes], name: str, keys: VaultKeys) -> tuple[Contents, list[str]]:
    """Reads the whole file before anything is written. Also gives the events that the key does not open."""
    contents, locked = Contents(), Locked(Vault(keys.old))
    for part in read_parts(source, name):
        contents.add(part)
        locked.add(part)
    if contents.strange_parts:
        raise damaged(name, "some of its parts belong nowhere")
    return contents, locked.events


def _needs_key(name: str, keys: VaultKeys, locked: list[str]) -> BadInput:
    fault = "this vault key does not open" if keys.old else "need the vault key"
    return BadInput(
        f"{name} holds unplayed deals that {fault} (events: {len(locked)}). Give the backed-up platform's "
        "keys/vault.secret with --vault-key-file, or its EVENHAND_VAULT_KEY as EVENHAND_OLD_VAULT_KEY. "
        "If it is lost, --without-unplayed-deals restores everything else."
    )


async def _restore(source: IO[bytes], name: str, place: stores.Place, keys: VaultKeys) -> None:
    source.seek(0)
    parts = read_parts(source, name)
    if keys.old != keys.new:
        parts = under_new_key(parts, Vault(keys.old), Vault(keys.new))
    async with stores.stores_to_fill(place) as opened:
        await require_empty(opened, place)
        keys.save()
        await fill(opened, parts, place)
