import asyncio
import threading
import weakref
from contextlib import ExitStack
from unittest.mock import AsyncMock

import pytest

from evenhand_proto.v1.common_pb2 import Notice
from evenhand_runtime import envelope
from evenhand_runtime.errors import Conflict
from evenhand_runtime.ledger import LARGE_RECORD_BYTES, PAGE_RECORDS, Change, Ledger
from evenhand_runtime.store import UnreadableStore
from evenhand_runtime.store.polling import Poller
from tests.support.waiting import eventually


class Deals(list):
    def apply(self, record):
        self.append(record.deal)


def next_deal(deals):
    return Change([Notice(deal=len(deals) + 1)])


def adding(*numbers):
    return lambda _: Change([Notice(deal=number) for number in numbers])


@pytest.fixture
async def replicas(open_store):
    return [Ledger(await open_store(), Notice, Deals) for _ in range(2)]


async def test_racing_replicas_decide_on_the_latest_state(replicas):
    await asyncio.gather(*(ledger.commit("cup", "deals", next_deal) for ledger in replicas * 20))
    assert await replicas[0].load("cup", "deals") == list(range(1, 41))


async def test_neither_a_refusal_nor_a_no_op_rests_on_a_stale_state(replicas):
    first, second = replicas

    def needs(count):
        def decide(deals):
            if len(deals) < count:
                raise Conflict("too_early", "Too early.")
            return next_deal(deals)

        return decide

    await second.commit("cup", "deals", next_deal)
    await first.commit("cup", "deals", next_deal)
    assert await second.commit("cup", "deals", needs(2)) == [1, 2, 3]
    assert await first.commit("cup", "deals", lambda _: None) == [1, 2, 3]
    with pytest.raises(Conflict):
        await first.commit("cup", "deals", needs(9))


@pytest.mark.parametrize("restored", [[7], [7, 8, 3], [7, 8, 3, 9]])
async def test_a_replica_drops_its_cache_when_the_journal_was_replaced(replicas, store, restored):
    first, second = replicas
    await first.commit("cup", "deals", adding(1, 2, 3))
    await store.delete_shard("cup")
    await second.commit("cup", "deals", adding(*restored))
    assert await first.commit("cup", "deals", adding(5)) == [*restored, 5]


async def test_a_long_journal_is_read_in_pages(replicas):
    numbers = list(range(2 * PAGE_RECORDS + 7))
    await replicas[0].commit("cup", "deals", adding(*numbers))
    assert await replicas[1].load("cup", "deals") == numbers
    assert [record.deal for record in await replicas[1].records("cup", "deals")] == numbers


async def test_a_watcher_sees_what_another_replica_wrote(replicas):
    first, second = replicas
    assert await first.watch("cup", "deals", bool, seconds=0.01) == []
    watching = asyncio.create_task(first.watch("cup", "deals", bool, seconds=30))
    await asyncio.sleep(0.05)
    await second.commit("cup", "deals", next_deal)
    assert await watching == [1]


async def test_one_change_wakes_a_whole_hall_of_watchers(replicas):
    watching = [asyncio.create_task(replicas[0].watch("cup", "deals", bool, seconds=600)) for _ in range(30)]
    await asyncio.sleep(0.05)
    await replicas[0].commit("cup", "deals", next_deal)
    assert await asyncio.wait_for(asyncio.gather(*watching), 60) == [[1]] * 30


async def test_a_damaged_record_is_an_error_and_not_a_wrong_state(replicas, store):
    (stored,) = envelope.wrap([Notice(deal=3).SerializeToString()])
    await store.append("cup", "deals", 0, [stored[:-1] + b"\x04"])
    with pytest.raises(UnreadableStore):
        await replicas[0].load("cup", "deals")


@pytest.mark.parametrize("given_up", [False, True])
async def test_a_large_record_holds_up_only_its_own_journal_and_is_never_seen_half_folded(
    open_store, given_up
):
    folding, let_go = threading.Event(), threading.Event()

    class SlowDeals(Deals):
        def apply(self, record):
            super().apply(record)
            if record.event_id:
                folding.set()
                assert let_go.wait(30)

    ledger = Ledger(await open_store(), Notice, SlowDeals, copy=SlowDeals)
    held = await ledger.commit("cup", "deals", next_deal)
    large = Change([Notice(deal=2, event_id="x" * LARGE_RECORD_BYTES)])
    importing = asyncio.create_task(ledger.commit("cup", "deals", lambda _: large, slow=True))
    await eventually(folding.is_set)
    following = asyncio.create_task(ledger.commit("cup", "deals", next_deal))
    assert await ledger.commit("another-cup", "deals", next_deal) == [1]
    assert held == [1] and not following.done()
    if given_up:
        importing.cancel()
    let_go.set()
    assert await following == [1, 2, 3]
    assert await ledger.examine("cup", "deals", sum) == 6


async def test_all_watched_journals_share_one_look_at_the_store(open_store, monkeypatch):
    store, cups, seen = await open_store(), [f"cup-{number}" for number in range(40)], []
    ledger, other = Ledger(store, Notice, Deals), Ledger(await open_store(), Notice, Deals)
    for cup in cups:
        await ledger.commit(cup, "deals", next_deal)
    await other.commit(cups[7], "deals", next_deal)
    looks = AsyncMock(wraps=store.read_each)
    monkeypatch.setattr(store, "poller", Poller(looks))
    with ExitStack() as watching:
        for cup in cups:
            watching.enter_context(ledger.observing(cup, "deals", lambda deals: seen.append(list(deals))))
        await eventually(lambda: seen)
    assert seen == [[1, 2]]
    assert [len(look.args[0]) for look in looks.await_args_list] == [len(cups)]


async def test_a_slow_read_holds_up_no_commit(store, monkeypatch):
    ledger, has_read, go_on = Ledger(store, Notice, Deals), asyncio.Event(), asyncio.Event()
    await ledger.commit("cup", "deals", next_deal)

    async def slow_read(*arguments, read=store.read):
        page = await read(*arguments)
        has_read.set()
        await go_on.wait()
        return page

    monkeypatch.setattr(store, "read", slow_read)
    loading = asyncio.create_task(ledger.load("cup", "deals"))
    await has_read.wait()
    assert await asyncio.wait_for(ledger.commit("cup", "deals", next_deal), 30) == [1, 2]
    go_on.set()
    assert await loading == [1, 2]


async def test_an_unused_journal_is_let_go_by_itself_and_a_watched_one_stays(store, monkeypatch):
    monkeypatch.setattr("evenhand_runtime.ledger.IDLE_SECONDS", 0.05)
    monkeypatch.setattr("evenhand_runtime.ledger.IDLE_CHECK_SECONDS", 0.05)
    ledger = Ledger(store, Notice, Deals)
    with ledger.observing("watched", "deals", len):
        watched, unused = [
            weakref.ref(await ledger.commit(cup, "deals", next_deal)) for cup in ("watched", "x")
        ]
        await eventually(lambda: unused() is None)
        assert watched() == [1]
