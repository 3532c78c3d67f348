"""Backing up, restoring and reading stores from inside a test."""

import asyncio
import io
from dataclasses import replace

from evenhand.backup.copying import parts_of
from evenhand.backup.file_format import read_parts, writing
from evenhand.backup.filling import fill
from evenhand.backup.stores import Place, stores_to_fill, stores_to_read
from evenhand.launch.data_folder import DataFolder
from evenhand.simulation.rehearsal import play_tables
from evenhand_proto.v1 import running_pb2 as running
from tests.support.command import evenhand
from tests.support.waiting import eventually

# Two tables, and two sessions of three deals.
SMALL = {"players": 6, "seats": 3, "deals": 3}


async def command(*arguments, **options):
    """On a thread, as the platform under test may be in this process."""
    return await asyncio.to_thread(evenhand, *arguments, **options)


def in_folder(path, **options):
    return Place(DataFolder(path), **options)


async def backup_of(stores):
    file = io.BytesIO()
    with writing(file) as write:
        async for part in parts_of(stores, "the store"):
            write(part)
    return file.getvalue()


def parts_in(backup):
    return read_parts(io.BytesIO(backup), "The backup")


async def restore_into(place, backup):
    async with stores_to_fill(place) as stores:
        await fill(stores, parts_in(backup), place)


async def stored_in(place):
    """Every journal and view."""
    found = {}
    async with stores_to_read(place) as stores:
        for service, store in stores.items():
            for shard in await store.shards():
                for journal in await store.journals(shard):
                    found["journal", service, shard, journal] = await store.read(shard, journal)
                for key, view in (await store.list_views(shard)).items():
                    found["view", service, shard, key] = view
    return found


def journals_in(stored):
    return {key: records for key, records in stored.items() if key[0] == "journal"}


def moved(cup, visitor):
    """The same director and devices, with the credentials that they had, at another platform."""
    there = replace(cup, director=visitor.holding(cup.director.credential))
    there._devices = {post: visitor.holding(device.credential) for post, device in cup._devices.items()}
    return there


async def finish(cup):
    """From wherever the event stands. A step that was under way must complete without being asked again."""

    async def next_step():
        step = await cup.next_step()
        return step.step != running.STEP_KIND_WAIT and step

    step = await eventually(next_step)
    if step.step == running.STEP_KIND_PLAY:
        await play_tables(await cup.tables(step.session))
    if step.step not in (running.STEP_KIND_DRAW, running.STEP_KIND_OPEN, running.STEP_KIND_FINISHED):
        await cup.close_session(step.session)
    await cup.play_event()
