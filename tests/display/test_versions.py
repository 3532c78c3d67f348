"""With no message to go by, a replica learns in a few calls which of its events have moved."""

import asyncio
from types import SimpleNamespace
from unittest.mock import patch

from evenhand.simulation.rehearsal import play_tables
from evenhand_display import versions
from evenhand_display.event_source import EventSource
from evenhand_display.fanout.memo import Memo
from evenhand_proto.v1.common_pb2 import Notice
from evenhand_runtime.errors import NotFound
from tests.directing.cups import call
from tests.display.viewing import publish
from tests.scoring.test_platform import Director
from tests.support.events import club_event
from tests.support.waiting import eventually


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


async def test_each_replica_of_recording_is_asked_about_the_events_that_it_serves():
    homes, calls = {"a": "one", "b": "two", "c": "one", "d": "two"}, []

    async def call(method, request, response_type):
        replica, asked = homes[request.event_id], [each.event_id for each in request.sessions]
        calls.append("".join(asked))
        return response_type(replica=replica, versions=[7 * (homes[each] == replica) for each in asked])

    shared, routes = versions.Versions(SimpleNamespace(call=call)), {each: versions.Route() for each in homes}

    async def compare():
        calls.clear()
        assert await asyncio.gather(*(shared.of_results(each, 1, routes[each]) for each in homes)) == [7] * 4
        return calls

    assert await compare() == ["a", "b", "c", "d"]
    assert await compare() == ["ac", "bd"]
    homes["a"] = "three"
    assert await compare() == ["ac", "bd", "c"]
    assert await compare() == ["a", "bd", "c"]


async def test_a_verdict_that_puts_nobody_out_and_a_repeated_message_cause_no_update(platform, owner):
    cup, peers = await club_event(owner, players=9), platform.hosts["display"].peers
    await play_tables(await cup.open_session(1))
    await cup.close_session(1)
    await cup.open_session(2)
    director, verdicts_pass = Director(cup), asyncio.Event()
    recording = platform.hosts["recording"].peers
    send = recording.send

    async def held_back(method, *rest):
        if method.endswith("/GetVerdict"):
            await verdicts_pass.wait()
        return await send(method, *rest)

    async def feed():
        return (await call(peers, "GetResults", event_id=cup.event_id, session=2)).feed

    async def is_decided():
        return (await feed()).decided_through == 1

    source = EventSource(cup.event_id, peers, Memo(1), versions.Versions(peers))
    with patch.object(recording, "send", held_back):
        for table in (1, 2, 3):
            await director.rule(2, "BARE_RESULT", table=table, deal=1, chips=[100, -100, 0])
        released = await source.load()
        assert released.sessions[1].visible.deals == 1 and not await is_decided()
        verdicts_pass.set()
        await eventually(is_decided)
    notice = Notice(event_id=cup.event_id, session=2, version=(await feed()).version)
    assert source.hear(notice)
    assert (await source.load()).identity == released.identity
    assert not source.hear(notice)

    await director.rule(2, "ADJUST_TOTAL", player_id=(await director.at(2, 1, 1)).player_id, amount=50)
    assert (await source.load()).identity != released.identity
