"""A store of format 1 is read as it is, and names format 2 from when this release may write to it."""

import sqlite3
import zipfile
from contextlib import closing

from evenhand.backup.stores import Place, stores_to_fill, stores_to_read
from evenhand.launch.servers import redis_server
from evenhand_runtime import envelope
from evenhand_runtime.store.redis_connection import RedisConnection
from tests.backup.copies import backup_of, in_folder, journals_in, restore_into, stored_in


async def assert_is_migrated_only_to_be_written(place, stored_format):
    async with stores_to_read(place) as stores:
        assert (await backup_of(stores)).startswith(b"evenhand-backup 2\n")
    before = journals_in(await stored_in(place))
    assert await stored_format() == 1
    assert {record[0] for records in before.values() for record in records} == {1}
    async with stores_to_fill(place):
        assert await stored_format() == 2
    assert journals_in(await stored_in(place)) == before


async def test_a_data_folder(release, tmp_path):
    async def stored_format():
        with closing(sqlite3.connect(f"{place.folder.database.as_uri()}?mode=ro", uri=True)) as database:
            return database.execute("PRAGMA user_version").fetchone()[0]

    with zipfile.ZipFile(release / "data-folder.zip") as folder:
        folder.extractall(tmp_path)
    place = in_folder(tmp_path)
    await assert_is_migrated_only_to_be_written(place, stored_format)


async def test_a_redis(release, tmp_path):
    async def stored_format():
        return int(await connection.run("GET", "evenhand:recording:format"))

    server, url = redis_server(tmp_path, "test")
    await server.start()
    connection = RedisConnection(url)
    try:
        await restore_into(Place(None, url), (release / "deployment.backup").read_bytes())
        await connection.run("SET", "evenhand:recording:format", 1)
        await assert_is_migrated_only_to_be_written(Place(None, url), stored_format)
    finally:
        await connection.close()
        await server.stop()


async def test_a_journal_goes_on_in_format_2_from_its_records_of_format_1(release, tmp_path):
    await restore_into(in_folder(tmp_path), (release / "deployment.backup").read_bytes())
    old = max(journals_in(await stored_in(in_folder(tmp_path))).values(), key=len)
    (new,) = envelope.wrap([b"more"], old[-1][: envelope.HEADER_BYTES])
    assert (old[-1][0], new[0]) == (1, 2)
    assert envelope.unwrap([*old, new]) == [*envelope.unwrap(old), b"more"]
