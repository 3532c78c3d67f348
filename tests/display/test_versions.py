"""With no message to go by, a replica learns in two calls which of its events have moved."""

import asyncio
from types import SimpleNamespace

from evenhand.simulation.rehearsal import play_tables
from evenhand_display import versions
from evenhand_display.event_source import EventSource
from evenhand_display.fanout.memo import Memo
from evenhand_runtime.errors import NotFound
from tests.directing.cups import call
from tests.display.viewing import publish
from tests.support.events import club_event


async def test_only_what_has_moved_is_fetched(platform, owner):
    cups = [await club_event(owner) for _ in range(3)]
    tables = [await cup.open_session(1) for cup in cups]
    called = []

    async def noting(method, request, response_type):
        called.append((method.rpartition("/")[2], getattr(request, "event_id", "")))
        return await platform.hosts["display"].peers.call(method, request, response_type)

    peers = SimpleNamespace(call=noting)
    shared = versions.Versions(peers)
    sources = [EventSource(cup.event_id, peers, Memo(1), shared) for cup in cups]

    async def load_all():
        called.clear()
        return await asyncio.gather(*(source.load() for source in sources), return_exceptions=True)

    before = await load_all()
    assert [facts.identity for facts in await load_all()] == [facts.identity for facts in before]
    await load_all()
    assert called == [("GetPublicVersions", ""), ("GetResultsVersions", cups[0].event_id)]

    await play_tables(tables[1], last_deal=1)
    await publish(cups[2], private=True)
    still, played, hidden = await load_all()
    assert still.identity == before[0].identity
    assert played.identity != before[1].identity
    assert isinstance(hidden, NotFound)
    fetched = {event_id for rpc, event_id in called if not rpc.endswith("Versions")}
    assert fetched == {cups[1].event_id, cups[2].event_id}


async def test_a_bad_id_fails_no_other_events_answer(platform, owner):
    cup, peers = await club_event(owner), platform.hosts["display"].peers
    await cup.open_session(1)
    ids = ["", "_duties", "unknown", cup.event_id]
    of_events = await call(peers, "GetPublicVersions", event_ids=ids)
    of_results = await call(
        peers, "GetResultsVersions", sessions=[{"event_id": one, "session": 1} for one in ids]
    )
    for answer in (of_events, of_results):
        assert [version > 0 for version in answer.versions] == [False, False, False, True]


async def test_a_question_is_split_at_its_limit_and_outlives_one_who_leaves(monkeypatch):
    monkeypatch.setattr(versions, "MOST_IN_A_CALL", 3)
    calls, answering = [], asyncio.Event()

    async def ask(keys):
        calls.append(list(keys))
        await answering.wait()
        return keys

    question = versions.SharedQuestion(ask)
    leaver, *others = [asyncio.create_task(question.ask(key)) for key in range(1, 6)]
    while len(calls) < 2:
        await asyncio.sleep(0)
    leaver.cancel()
    late = asyncio.create_task(question.ask(4))
    answering.set()
    assert [keys[place] for keys, place in await asyncio.gather(*others, late)] == [2, 3, 4, 5, 4]
    assert calls == [[1, 2, 3], [4, 5], [4]]
