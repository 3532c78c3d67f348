"""Ways to harm a store, and to see what came of it."""

import shutil
import sqlite3
from contextlib import asynccontextmanager, closing

from evenhand.client import connect
from evenhand.simulation.rehearsal import play_tables
from evenhand_proto.v1.incidents_pb2 import IncidentKind
from tests.backup.copies import SMALL, moved
from tests.directing.cups import call
from tests.support.events import club_event
from tests.support.platforms import start_embedded
from tests.support.waiting import eventually

DATABASE = "evenhand.sqlite3"


def as_if_killed(folder, copy):
    """What a kill would leave of a running platform's folder. Call it while nothing is being written."""
    return shutil.copytree(folder, copy, ignore=shutil.ignore_patterns("*-shm", "lock"))


def empty(folder):
    for file in folder.glob(f"{DATABASE}*"):
        file.unlink()


def put_back(earlier, folder):
    """The database alone goes back to what it was."""
    empty(folder)
    for file in earlier.glob(f"{DATABASE}*"):
        shutil.copy(file, folder)


def flip_a_bit(path, position):
    content = bytearray(path.read_bytes())
    content[position] ^= 1
    path.write_bytes(content)


def damage_record(database, service, shard, journal):
    """Changes the last bit of the journal's first record."""
    where, place = "service = ? AND shard = ? AND journal = ? AND version = 1", (service, shard, journal)
    with closing(sqlite3.connect(database)) as db, db:
        (record,) = db.execute(f"SELECT record FROM records WHERE {where}", place).fetchone()
        db.execute(
            f"UPDATE records SET record = ? WHERE {where}", (record[:-1] + bytes([record[-1] ^ 1]), *place)
        )


@asynccontextmanager
async def reopened(folder, cup, **options):
    """The cup, with its director and devices, on a platform started on that folder."""
    async with (
        start_embedded(folder, **options) as platform,
        connect(platform.addresses.staff_url) as visitor,
    ):
        yield moved(cup, visitor)


async def half_played(owner, **options):
    """A cup whose tables have played the first of three deals, and those tables."""
    cup = await club_event(owner, **SMALL, **options)
    tables = await cup.open_session(1)
    await play_tables(tables, last_deal=1)
    return cup, tables


async def finish_session(cup, tables):
    """Gives each table's commands, as its devices would hold them."""
    sent = {table.number: [] for table in tables}
    for table in tables:

        async def submit(command, submit=table.submit, number=table.number):
            sent[number].append(command)
            return await submit(command)

        table.submit = submit
    await play_tables(tables)
    await cup.close_session(1)
    return sent


async def incidents(client):
    listed = (await call(client, "ListIncidents")).incidents
    return {(IncidentKind.Name(one.kind).removeprefix("INCIDENT_KIND_"), one.event_id): one for one in listed}


async def told(client, *expected):
    """Waits until the incidents are exactly these, each a kind and an event's id."""

    async def are_listed():
        found = await incidents(client)
        assert found.keys() == set(expected), list(found)
        return [found]

    return (await eventually(are_listed))[0]
