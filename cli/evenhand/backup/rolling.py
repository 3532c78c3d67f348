"""A folder of backups that adds one only when something has changed, and thins out the earlier ones."""

import asyncio
import hashlib
import re
import shutil
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from evenhand.backup.contents import Contents
from evenhand.backup.cut import heads_of, shards_of
from evenhand.backup.saving import new_file, write_backup
from evenhand.backup.stores import Place, Stores, stores_to_read
from evenhand.terminal import BadInput
from evenhand_runtime.store import scrubbing

TIME = "%Y%m%d-%H%M%S"
HOUR, DAY, MONTH = "%Y%m%d%H", "%Y%m%d", "%Y%m"
# The last backup of so many of each period. Those in which nothing changed do not count.
KEPT = {TIME: 6, HOUR: 8, DAY: 8, MONTH: 6}
NAME = re.compile(r"evenhand-(\d{8}-\d{6})-([0-9a-f]{6})-([0-9a-f]{10})(-damaged)?\.backup")
# A backup must not take the room that play needs.
RESERVED_BYTES = 256 * 2**20


@dataclass(frozen=True)
class RollingBackup:
    path: Path
    made_at: datetime
    # Which store it is of, as several may share a folder.
    source: str
    # How long every main journal was. An online game counts when its lobby hears of its start or its end.
    state: str
    is_damaged: bool


def source_of(place: Place) -> str:
    """A data folder is known by its key, so that it may be moved, and a new one in its place is another."""
    if place.folder and not place.redis_url:
        known_by = (place.folder.keys / "directing.pub").read_bytes() + bytes([place.has_own_redis])
    else:
        known_by = str(place).encode()
    return hashlib.sha256(known_by).hexdigest()[:6]


def backups_in(folder: Path, source: str = "") -> list[RollingBackup]:
    """The latest first. Any other file is the user's own."""
    found = []
    for path in sorted(folder.iterdir(), reverse=True):
        if (name := NAME.fullmatch(path.name)) and source in ("", name[2]):
            with suppress(ValueError):
                made_at = datetime.strptime(name[1], TIME).replace(tzinfo=UTC)
                found.append(RollingBackup(path, made_at, name[2], name[3], bool(name[4])))
    return found


def worth_keeping(times: Sequence[datetime]) -> set[datetime]:
    kept: set[datetime] = set()
    for period, count in KEPT.items():
        last_of_each = {f"{time:{period}}": time for time in sorted(times)}
        kept.update(list(last_of_each.values())[-count:])
    return kept


async def roll(place: Place, folder: Path) -> tuple[Path, Contents] | None:
    """None if the folder has a backup of the store as it is."""
    async with stores_to_read(place) as stores:
        source, state = source_of(place), await _state_of(stores)
        if any(backup.state == state for backup in backups_in(folder, source)):
            return None
        _remove_unfinished(folder, source)
        path = folder / f"evenhand-{await _free_second(folder, source):{TIME}}-{source}-{state}.backup"
        with new_file(path) as output:
            contents = await write_backup(stores, place, output, lambda: _require_room(folder))
    if contents.unreadable:
        path = path.replace(path.with_stem(f"{path.stem}-damaged"))
    # Copies of a damaged store never push out the whole ones from before.
    alike = [one for one in backups_in(folder, source) if one.is_damaged == bool(contents.unreadable)]
    kept = worth_keeping([one.made_at for one in alike])
    for backup in alike:
        if backup.made_at not in kept and backup.path != path:  # The clock may have been put back.
            backup.path.unlink(missing_ok=True)
    return path, contents


async def _free_second(folder: Path, source: str) -> datetime:
    """Names tell which backup is the latest, so no two share a second."""
    taken = {backup.made_at for backup in backups_in(folder, source)}
    while (second := datetime.now(UTC).replace(microsecond=0)) in taken:
        await asyncio.sleep(0.1)
    return second


async def _state_of(stores: Stores) -> str:
    heads = [(shard, sorted((await heads_of(stores, shard)).items())) for shard in await shards_of(stores)]
    state: list[object] = [one for one in heads if one[1]]
    # An erasure may add no record, yet the latest backup must not be one that holds what it erased.
    if erasures := await stores["directing"].get_view(scrubbing.SHARD, scrubbing.ASKED):
        state.append(erasures.version)
    return hashlib.sha256(repr(state).encode()).hexdigest()[:10]


def _remove_unfinished(folder: Path, source: str) -> None:
    for left_by_a_crash in folder.glob(f"evenhand-*-{source}-*.partial"):
        left_by_a_crash.unlink(missing_ok=True)


def _require_room(folder: Path) -> None:
    if shutil.disk_usage(folder).free < RESERVED_BYTES:
        raise BadInput(f"The disk of {folder} has less than {RESERVED_BYTES // 2**20} MiB free.")
