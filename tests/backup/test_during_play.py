"""Whenever a backup is taken, it restores to an event that finishes with the same standings."""

import asyncio
import itertools
from random import Random

import pytest

from evenhand.backup.cut import take_cut
from evenhand.backup.stores import stores_to_fill, stores_to_read
from evenhand.client import connect
from evenhand.simulation.together import together
from evenhand_directing import duties
from evenhand_proto.v1.backup_records_pb2 import BackupPart
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_runtime import envelope
from tests.backup.copies import SMALL, backup_of, finish, in_folder, moved, parts_in, restore_into
from tests.support.events import club_event
from tests.support.faults import totals
from tests.support.platforms import start_embedded

STEP = ["note", "directing", "dealing", "recording", "directing", "note done"]
WRITES = [*STEP, "recording", "dealing", "recording", "recording", *STEP]


def before_each(store, method_name, act):
    method = getattr(store, method_name)

    async def wrapped(*arguments):
        await act(*arguments)
        return await method(*arguments)

    setattr(store, method_name, wrapped)


@pytest.mark.parametrize("seed", range(30))
async def test_the_cut_is_a_state_that_the_store_was_in(tmp_path, seed):
    rng, writes, turn = Random(seed), iter(WRITES), asyncio.Lock()
    lengths, notes = dict.fromkeys(("directing", "dealing", "recording"), 0), set()
    states = []

    async def write_one(what):
        if what == "note":
            notes.add(key := f"cup/{len(states)}")
            await stores["directing"].put_view(duties.SHARD, key, 1, b"")
        elif what == "note done":
            await stores["directing"].delete_view(duties.SHARD, notes.pop())
        else:
            assert await stores[what].append("cup", "journal", lengths[what], [b"x"])
            lengths[what] += 1
        # A note matters from its record on.
        states.append((dict(lengths), set() if what == "note" else set(notes)))

    async def write_some(*_):
        async with turn:
            for what in itertools.islice(writes, rng.choice([0, 0, 0, 0, 1, 1, 2, 3])):
                await write_one(what)

    async with stores_to_fill(in_folder(tmp_path)) as stores:
        for service in lengths:
            await write_one(service)
        for store, method_name in itertools.product(stores.values(), ("main_journals", "list_views")):
            before_each(store, method_name, write_some)
        cut = (await take_cut(stores)).events["cup"]
    found = {service: length for (service, _), length in cut.heads.items()}
    assert any(found == state and owed <= set(cut.notes) for state, owed in states)


def last_step_in(backup):
    page = BackupPart.Records()
    for part in parts_in(backup):
        page = part.records if part.records.journal == "event" else page
    return EventRecord.FromString(page.records[-1][envelope.HEADER_BYTES :]).WhichOneof("kind")


def lengths_in(backup):
    return tuple(
        (part.records.journal, part.records.after + len(part.records.records)) for part in parts_in(backup)
    )


@pytest.mark.slow
@pytest.mark.timeout(600)
async def test_every_backup_of_an_event_in_play_can_be_played_to_the_same_end(platform, owner, tmp_path):
    cup = await club_event(owner, **SMALL)
    for post in itertools.product((1, 2), ("recorder", "dealer")):
        await cup.device(*post)
    between_steps, beside_play, rng = [], [], Random(1)

    async def back_up_unless_in_play(shard, journal, *_):
        if not journal.startswith("session-") or not is_playing():
            between_steps.append(await backup_of(stores))

    def is_playing():
        return bool(between_steps) and last_step_in(between_steps[-1]) == "session_opened"

    async def back_up_slowly():
        async with stores_to_read(in_folder(platform.folder.path)) as slow:
            for store, method_name in itertools.product(
                slow.values(), ("main_journals", "read", "list_views")
            ):
                before_each(store, method_name, lambda *_: asyncio.sleep(rng.random() / 500))
            while not playing.done():
                beside_play.append(await backup_of(slow))

    async with stores_to_read(in_folder(platform.folder.path)) as stores:
        # Opening and closing are over in milliseconds, so those backups are taken at each of their writes.
        for service in ("directing", "dealing", "recording"):
            before_each(platform.hosts[service].store, "append", back_up_unless_in_play)
        playing = asyncio.create_task(cup.play_event())
        await back_up_slowly()
        await playing

    chosen = [*between_steps, *rng.sample(beside_play, min(8, len(beside_play)))]
    backups = list({lengths_in(backup): backup for backup in chosen}.values())
    under_way = {"session_opening", "session_opened", "session_closing", "cut_recorded"}
    assert under_way <= set(map(last_step_in, backups))
    expected = [await totals(cup, session) for session in (1, 2)]
    key = platform.folder.secret("vault")
    turns = asyncio.Semaphore(3)

    async def play_on(number, backup):
        folder = tmp_path / str(number)
        await restore_into(in_folder(folder), backup)
        async with (
            turns,
            start_embedded(folder, vault_key=key) as restored,
            connect(restored.addresses.staff_url) as visitor,
        ):
            there = moved(cup, visitor)
            await finish(there)
            assert [await totals(there, session) for session in (1, 2)] == expected, last_step_in(backup)

    print(f"{len(backups)} backups")
    await together(itertools.starmap(play_on, enumerate(backups)))
