"""What every adapter of the store promises."""

import asyncio
import secrets

from evenhand_runtime.store import BULK_PAGE, Outgoing, View
from tests.support.raw_files import files_holding
from tests.support.waiting import eventually

MESSAGE = Outgoing("cup", "m1", "hand-completed", b"\x00two\nlines", "request-1")


async def test_a_journal_is_read_from_any_position(store):
    assert await store.append("cup", "session", 0, [b"a", b"", b"\x00c"])
    assert await store.append("cup", "session", 3, [b"d"])
    assert await store.read("cup", "session") == [b"a", b"", b"\x00c", b"d"]
    assert await store.read("cup", "session", after=2, limit=1) == [b"\x00c"]
    assert await store.read("cup", "session", after=9) == []
    assert await store.read("cup", "other") == []


async def test_an_append_at_another_version_stores_neither_records_nor_messages(store):
    await store.append("cup", "session", 0, [b"a"])
    assert not await store.append("cup", "session", 0, [b"b"], [MESSAGE])
    assert not await store.append("cup", "session", 2, [b"b"], [MESSAGE])
    assert not await store.append("cup", "session", 1, [b"b"], [MESSAGE], last_starts_with=b"z")
    assert await store.read("cup", "session") == [b"a"]
    assert await store.unsent() == []


async def test_of_racing_replicas_exactly_one_appends(open_store):
    replicas = [await open_store() for _ in range(6)]
    wins = await asyncio.gather(*(s.append("cup", "session", 0, [b"%d" % n]) for n, s in enumerate(replicas)))
    assert sum(wins) == 1
    assert await replicas[0].read("cup", "session") == [b"%d" % wins.index(True)]


async def test_a_message_waits_for_any_replica_until_it_is_marked_sent(store, open_store):
    await store.append("cup", "session", 0, [b"a"], [MESSAGE])
    other = await open_store()
    assert await other.unsent() == [MESSAGE]
    await other.mark_sent([MESSAGE])
    assert await store.unsent() == []


async def test_a_view_is_replaced_only_by_a_later_version(store):
    assert await store.put_view("cup", "standings", 2**62, b"new")
    assert not await store.put_view("cup", "standings", 2**62, b"same")
    assert not await store.put_view("cup", "standings", 9, b"old")
    assert await store.put_view("cup", "standings", 2**62 + 1, b"newer")
    assert await store.get_view("cup", "standings") == View(2**62 + 1, b"newer")
    assert await store.get_view("cup", "missing") is None


async def test_views_are_listed_by_prefix_and_deleted_unless_rewritten(store):
    for key in ("open/1", "open/2", "open_3", "公开"):
        await store.put_view("index", key, 5, key.encode())
    await store.delete_view("index", "open/1", up_to_version=4)
    await store.delete_view("index", "open/2", up_to_version=5)
    assert await store.list_views("index", "open/") == {"open/1": View(5, b"open/1")}
    assert list(await store.list_views("index", "公")) == ["公开"]
    for key in ("open/1", "open_3", "公开"):
        await store.delete_view("index", key)
    assert await store.shards() == []


async def test_deleting_a_shard_leaves_the_others(store):
    shards = [f"cup-{number:02}" for number in range(40)]
    for shard in shards:
        await store.append(shard, "session-1", 0, [b"a", b"b"])
        await store.put_view(shard, "view", 1, b"v")
    await store.delete_shard(shards[0])
    assert await store.shards() == shards[1:]
    assert (await store.journals(shards[0]), await store.list_views(shards[0])) == ({}, {})
    assert await store.read(shards[0], "session-1") == []
    assert await store.journals(shards[1]) == {"session-1": 2}


async def test_a_service_sees_only_its_own_keys(store, open_store):
    await store.append("cup", "session", 0, [b"a"], [MESSAGE])
    other = await open_store("display")
    assert (await other.shards(), await other.read("cup", "session"), await other.unsent()) == ([], [], [])


async def test_the_stores_that_we_start_are_durable(store):
    assert await store.durability_faults() == []


async def test_a_scrub_leaves_deleted_and_replaced_views_in_no_file(store, store_folder):
    # Random, so that Redis does not compress them.
    deleted, replaced, dropped, kept = (secrets.token_urlsafe(12).encode() for _ in range(4))
    await store.put_view("contacts", "m1", 1, deleted + secrets.token_bytes(9000) + deleted)
    await store.put_view("contacts", "m2", 1, replaced)
    await store.put_view("contacts", "m2", 2, kept)
    await store.put_view("others", "m3", 1, dropped)
    await store.delete_view("contacts", "m1")
    await store.delete_shard("others")
    assert all(files_holding(store_folder, value) for value in (deleted, replaced, dropped))
    await store.scrub()
    await eventually(lambda: not files_holding(store_folder, deleted, replaced, dropped))
    await eventually(lambda: files_holding(store_folder, kept))
    assert await store.list_views("contacts") == {"m2": View(2, kept)}


async def test_bulk_journals_are_started_listed_and_deleted_in_pages_and_are_not_among_the_main_ones(store):
    games = {f"game-{number}": [b"a"] * (1 + number % 3) for number in range(2 * BULK_PAGE + 1)}
    main = {"a": 1, "game": 1, "games": 1, "lobby": 1}
    for shard, journal in [*(("meet", name) for name in main), ("meet", "game-3"), ("other", "game-3")]:
        await store.append(shard, journal, 0, [b"first"])
    assert await store.start_journals("meet", games) == len(games) - 1
    assert [await store.read("meet", f"game-{number}") for number in (2, 3)] == [[b"a"] * 3, [b"first"]]
    assert await store.main_journals("meet") == main
    assert await store.journals("meet") == main | {name: len(records) for name, records in games.items()}
    await store.delete_shard("meet")
    await store.put_view("other", "view", 1, b"")
    await store.delete_view("other", "view")
    assert (await store.shards(), await store.journals("other")) == (["other"], {"game-3": 1})
    assert not any(await store.read_each([("meet", name, 0) for name in games], 1))
