"""The store in one SQLite file, for a laptop."""

import asyncio
import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from evenhand_runtime.store import BULK_PAGE, BULK_PREFIX, Outgoing, Store, UnreadableStore, View
from evenhand_runtime.store.sqlite_file import SCHEMA as SCHEMA
from evenhand_runtime.store.sqlite_file import Writer, open_reader

T = TypeVar("T")

IN_SHARD = "service = ? AND shard = ?"
SYNCHRONOUS_FULL = 2
LAST_LETTER = "\U0010ffff"
PAST_BULK = BULK_PREFIX + LAST_LETTER

# These two leap from name to name in the index. DISTINCT or GROUP BY would go through every record.
# Given a service, a shard, two names to stay between and a limit, it gives each name and version, in order.
JOURNALS = """
WITH RECURSIVE names(name) AS (
    SELECT min(journal) FROM records WHERE service = ?1 AND shard = ?2 AND journal > ?3 AND journal < ?4
    UNION ALL
    SELECT (SELECT min(journal) FROM records
        WHERE service = ?1 AND shard = ?2 AND journal > name AND journal < ?4)
    FROM names WHERE name NOTNULL LIMIT ?5)
SELECT name, (SELECT max(version) FROM records WHERE service = ?1 AND shard = ?2 AND journal = name)
FROM names WHERE name NOTNULL
"""
SHARDS = """
WITH RECURSIVE names(name) AS (
    SELECT min(shard) FROM records WHERE service = ?1
    UNION ALL
    SELECT (SELECT min(shard) FROM records WHERE service = ?1 AND shard > name) FROM names WHERE name NOTNULL)
SELECT name FROM names WHERE name NOTNULL UNION SELECT shard FROM views WHERE service = ?1 ORDER BY 1
"""


class SqliteStore(Store):
    """In WAL mode reads never wait, so they need no thread."""

    def __init__(self, path: Path, service: str) -> None:
        super().__init__(service)
        self._path = path.resolve()
        self._writer: Writer | None = None

    @contextmanager
    def _naming_the_file(self, verb: str) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            raise UnreadableStore(f"Cannot {verb} {self._path}: {error}.") from error

    async def open(self) -> None:
        with self._naming_the_file("open"):
            self._writer = self._writer or Writer.acquire(self._path)
        await self.open_to_read()

    async def open_to_read(self) -> None:
        with self._naming_the_file("open"):
            self._reader = open_reader(self._path)

    async def settle(self, shard: str) -> None:
        """What can be read is on the disk."""

    async def _write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        assert self._writer, "The store is not open for writing"
        self.trips.add()
        return await self._writer.write(work)

    def _select(self, query: str, *values: object) -> list[Any]:
        self.trips.add()
        with self._naming_the_file("read"):
            return self._reader.execute(query, (self.service, *values)).fetchall()

    async def _append(
        self,
        shard: str,
        journal: str,
        version: int,
        records: Sequence[bytes],
        outgoing: Sequence[Outgoing],
        last_starts_with: bytes,
    ) -> bool:
        key = (self.service, shard, journal)

        def work(db: sqlite3.Connection) -> bool:
            head = f"SELECT version, record FROM records WHERE {IN_SHARD} AND journal = ? ORDER BY 1 DESC"
            found, last = db.execute(f"{head} LIMIT 1", key).fetchone() or (0, b"")
            if found != version or not last.startswith(last_starts_with):
                return False
            rows = [(*key, position, record) for position, record in enumerate(records, version + 1)]
            db.executemany("INSERT INTO records VALUES (?, ?, ?, ?, ?)", rows)
            for out in outgoing:
                row = (self.service, shard, out.id, out.subject, out.payload, out.request_id)
                db.execute("INSERT OR REPLACE INTO outbox VALUES (?, ?, ?, ?, ?, ?)", row)
            return True

        return await self._write(work)

    async def read(self, shard: str, journal: str, after: int = 0, limit: int | None = None) -> list[bytes]:
        query = f"SELECT record FROM records WHERE {IN_SHARD} AND journal = ? AND version > ?"
        try:
            rows = self._select(f"{query} ORDER BY version LIMIT ?", shard, journal, after, limit or -1)
        except UnreadableStore as error:
            raise self.damaged(shard, journal, str(error.__cause__)) from error
        return [record for (record,) in rows]

    async def _start_journals(self, shard: str, journals: Mapping[str, Sequence[bytes]]) -> list[str]:
        def work(db: sqlite3.Connection) -> list[str]:
            exists = f"SELECT 1 FROM records WHERE {IN_SHARD} AND journal = ? LIMIT 1"
            new = [
                name for name in journals if not db.execute(exists, (self.service, shard, name)).fetchone()
            ]
            rows = ((self.service, shard, name, *row) for name in new for row in enumerate(journals[name], 1))
            db.executemany("INSERT INTO records VALUES (?, ?, ?, ?, ?)", rows)
            return new

        return await self._write(work)

    async def main_journals(self, shard: str) -> dict[str, int]:
        before = self._select(JOURNALS, shard, "", BULK_PREFIX, -1)
        return dict(before + self._select(JOURNALS, shard, PAST_BULK, LAST_LETTER, -1))

    async def _bulk_journals(self, shard: str) -> dict[str, int]:
        found: dict[str, int] = {}
        while page := self._select(JOURNALS, shard, next(reversed(found), BULK_PREFIX), PAST_BULK, BULK_PAGE):
            found.update(page)
            await asyncio.sleep(0)
        return found

    async def shards(self) -> list[str]:
        return [shard for (shard,) in self._select(SHARDS)]

    async def _delete_bulk_journals(self, shard: str) -> bool:
        def delete_page(db: sqlite3.Connection) -> bool:
            page = db.execute(JOURNALS, (self.service, shard, BULK_PREFIX, PAST_BULK, BULK_PAGE)).fetchall()
            rows = [(self.service, shard, journal) for journal, _ in page]
            db.executemany(f"DELETE FROM records WHERE {IN_SHARD} AND journal = ?", rows)
            return bool(page)

        were_any = False
        while await self._write(delete_page):
            were_any = True
        return were_any

    async def _delete_rest(self, shard: str) -> bool:
        def work(db: sqlite3.Connection) -> bool:
            for table in ("records", "views"):
                db.execute(f"DELETE FROM {table} WHERE {IN_SHARD}", (self.service, shard))
            return True

        return await self._write(work)

    async def put_view(self, shard: str, key: str, version: int, value: bytes) -> bool:
        query = """INSERT INTO views VALUES (?, ?, ?, ?, ?) ON CONFLICT (service, shard, key) DO UPDATE
            SET version = excluded.version, value = excluded.value WHERE excluded.version > version"""
        row = (self.service, shard, key, version, value)
        return await self._write(lambda db: db.execute(query, row).rowcount == 1)

    async def get_view(self, shard: str, key: str) -> View | None:
        rows = self._select(f"SELECT version, value FROM views WHERE {IN_SHARD} AND key = ?", shard, key)
        return View(*rows[0]) if rows else None

    async def list_views(self, shard: str, prefix: str = "") -> dict[str, View]:
        query = f"SELECT key, version, value FROM views WHERE {IN_SHARD} AND substr(key, 1, ?) = ?"
        rows = self._select(query, shard, len(prefix), prefix)
        return {key: View(version, value) for key, version, value in rows}

    async def delete_view(self, shard: str, key: str, up_to_version: int | None = None) -> None:
        query = f"DELETE FROM views WHERE {IN_SHARD} AND key = ? AND version <= coalesce(?, version)"
        await self._write(lambda db: db.execute(query, (self.service, shard, key, up_to_version)).rowcount)

    async def unsent(self) -> list[Outgoing]:
        query = "SELECT shard, id, subject, payload, request_id FROM outbox WHERE service = ?"
        return [Outgoing(*row) for row in self._select(query)]

    async def mark_sent(self, messages: Sequence[Outgoing]) -> None:
        rows = [(self.service, message.id) for message in messages]
        query = "DELETE FROM outbox WHERE service = ? AND id = ?"
        await self._write(lambda db: db.executemany(query, rows).rowcount)

    async def durability_faults(self) -> list[str]:
        synchronous = await self._write(lambda db: db.execute("PRAGMA synchronous").fetchone()[0])
        return [] if synchronous >= SYNCHRONOUS_FULL else ["SQLite's `synchronous` is below FULL"]

    async def _wipe(self) -> None:
        def write_afresh(db: sqlite3.Connection) -> None:
            # `secure_delete` misses the copies that a row leaves behind when it moves between pages.
            db.execute("CREATE TEMP TABLE kept AS SELECT * FROM views")
            db.execute("DELETE FROM views")
            db.execute("INSERT INTO views SELECT * FROM kept")
            db.execute("DROP TABLE kept")

        assert self._writer, "The store is not open for writing"
        await self._write(write_afresh)
        await self._writer.empty_log()

    async def close(self) -> None:
        await self.scrubber.stop()
        self._reader.close()
        # The writer goes last, and so folds the WAL into the file.
        if writer := self._writer:
            self._writer = None
            await writer.release()
