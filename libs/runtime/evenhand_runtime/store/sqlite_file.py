"""One SQLite file, and the one connection of this process that writes to it.

Before 3.51.3, SQLite can corrupt a file in WAL mode when two connections write or checkpoint at once. So the
services share a writer, and every other connection is read-only, which never checkpoints. The data folder's
lock keeps other processes from writing.
"""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import ClassVar, TypeVar

from evenhand_runtime.errors import Unavailable
from evenhand_runtime.store import FORMAT_VERSION, check_format

T = TypeVar("T")

BUSY_SECONDS = 10
READERS_GONE_SECONDS = 0.05

# Format 1 has the same tables, so naming the format is the whole migration.
SCHEMA = f"""
BEGIN;
CREATE TABLE IF NOT EXISTS records (
    service TEXT, shard TEXT, journal TEXT, version INTEGER, record BLOB NOT NULL,
    PRIMARY KEY (service, shard, journal, version)) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS views (
    service TEXT, shard TEXT, key TEXT, version INTEGER NOT NULL, value BLOB NOT NULL,
    PRIMARY KEY (service, shard, key)) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS outbox (
    service TEXT, shard TEXT, id TEXT, subject TEXT NOT NULL, payload BLOB NOT NULL, request_id TEXT NOT NULL,
    PRIMARY KEY (service, id)) WITHOUT ROWID;
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""


def _connect(target: str) -> sqlite3.Connection:
    return sqlite3.connect(
        target, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False, uri=True
    )


def _stored_format(connection: sqlite3.Connection) -> int:
    """0 for a file that holds nothing."""
    found: int = connection.execute("PRAGMA user_version").fetchone()[0]
    check_format(found)
    return found


def open_reader(path: Path) -> sqlite3.Connection:
    """Where nothing is stored, it reads an empty store and makes no file."""
    if path.exists():
        reader = _connect(f"{path.as_uri()}?mode=ro")
        if _stored_format(reader):
            return reader
        reader.close()
    empty = _connect(":memory:")
    empty.executescript(SCHEMA)
    return empty


class Writer:
    """Writes wait for the disk on a thread of their own."""

    _by_path: ClassVar[dict[Path, "Writer"]] = {}

    def __init__(self, path: Path) -> None:
        self._path, self._users = path, 0
        self._connection = _connect(path.as_uri())
        is_current = _stored_format(self._connection) == FORMAT_VERSION
        # On macOS only `fullfsync` reaches the disk itself.
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON"):
            self._connection.execute(f"PRAGMA {pragma}")
        # What is deleted is overwritten, and no copy of it goes to a temporary file.
        for pragma in ("secure_delete = ON", "temp_store = MEMORY"):
            self._connection.execute(f"PRAGMA {pragma}")
        if not is_current:
            self._connection.executescript(SCHEMA)
        self._thread = ThreadPoolExecutor(1, "store")

    @classmethod
    def acquire(cls, path: Path) -> "Writer":
        if path not in cls._by_path:
            cls._by_path[path] = cls(path)
        writer = cls._by_path[path]
        writer._users += 1
        return writer

    async def release(self) -> None:
        await asyncio.wrap_future(self._thread.submit(lambda: None))  # Its user's writes come first.
        self._users -= 1
        if not self._users:
            del self._by_path[self._path]
            self._thread.shutdown()
            self._connection.close()

    async def write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        def transaction() -> T:
            with self._connection:
                self._connection.execute("BEGIN IMMEDIATE")
                return work(self._connection)

        return await self._on_thread(transaction)

    async def empty_log(self) -> None:
        """The WAL holds pages as they were. It goes once nobody is reading it; writes go on meanwhile."""

        def is_in_use() -> bool:
            self._connection.execute("PRAGMA busy_timeout = 0")
            try:
                return bool(self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0])
            finally:
                self._connection.execute(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000}")

        while await self._on_thread(is_in_use):
            await asyncio.sleep(READERS_GONE_SECONDS)

    async def _on_thread(self, work: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        except sqlite3.OperationalError as error:
            raise Unavailable("store_unavailable", f"The data cannot be saved: {error}.") from error
