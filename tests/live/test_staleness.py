"""A screen is never left out of date while its stream reads as sound."""

import asyncio

import pytest

from evenhand.simulation.rehearsal import play_tables
from evenhand_directing.events import live
from evenhand_proto.v1.contests_pb2 import GetContestRequest
from evenhand_proto.v1.events_pb2 import EventDetails, GetEventRequest
from evenhand_proto.v1.floor_pb2 import GetFloorRequest
from evenhand_proto.v1.table_pb2 import GetTableViewRequest
from evenhand_recording import presence
from evenhand_recording.views import table as views
from evenhand_runtime import envelope
from tests.directing.cups import Cup, call
from tests.meet.meets import started_final
from tests.support.events import club_event
from tests.support.streams import listening
from tests.support.waiting import eventually

# Field 999, which no release has yet.
FROM_A_LATER_RELEASE = b"\xba\x3e\x00"
NO_MESSAGE = b"\xff"


@pytest.fixture
async def event(owner):
    return await club_event(owner, deals=3)


@pytest.fixture
def cup(event):
    return Cup(event.director, event.event_id)


async def ends_with(listener):
    return (await eventually(lambda: listener.said("problem"), 10))[0]["problem"]["code"]


@pytest.mark.parametrize(
    ("record", "code"),
    [(FROM_A_LATER_RELEASE, "later_release"), (NO_MESSAGE, "internal")],
    ids=["later", "bad"],
)
@pytest.mark.parametrize("journal", ["session-1", "contest", "event"])
async def test_a_console_is_told_when_a_journal_cannot_be_followed(platform, owner, journal, record, code):
    if journal == "contest":
        _, event = await started_final(owner, "go", 8)
        request = GetContestRequest(event_id=event.event_id)
    else:
        event = await club_event(owner)
        await event.open_session(1)
        floor = GetFloorRequest(event_id=event.event_id, session=1)
        request = GetEventRequest(event_id=event.event_id) if journal == "event" else floor
    store = platform.hosts["directing" if journal == "event" else "recording"].store
    async with listening(event.director, request) as before:
        stored = await store.read(event.event_id, journal)
        last = stored[-1][: envelope.HEADER_BYTES]
        assert await store.append(
            event.event_id, journal, len(stored), envelope.wrap([record], last), [], last
        )
        await ends_with(before)
    async with listening(event.director, request, resuming=before) as after:
        assert await ends_with(after) == code
    await store.delete_shard(event.event_id)


async def test_a_floor_whose_session_has_gone_says_so(platform, event):
    await event.open_session(1)
    async with listening(event.director, GetFloorRequest(event_id=event.event_id, session=1)) as listener:
        await call(platform.hosts["directing"].peers, "DropPlay", event_id=event.event_id)
        assert await ends_with(listener) == "no_such_session"


async def test_a_hall_goes_on_after_a_fault_in_a_change_for_all_tables(event, cup, monkeypatch):
    table, _ = await event.open_session(1)
    request = GetTableViewRequest(event_id=event.event_id, table=1)
    async with listening(table.dealer, request) as before:
        with monkeypatch.context() as faulty:
            faulty.setattr(views, "shared_view", None)
            await cup("PausePlay", session=1)
            await ends_with(before)
    async with listening(table.dealer, request, resuming=before) as after:
        assert after.answer["view"]["phase"] == "paused"
        await cup("ResumePlay", session=1)
        await eventually(lambda: after.answer["view"]["phase"] == "open", 10)


async def test_standings_that_are_loaded_at_an_events_new_version_have_its_change(
    platform, event, cup, monkeypatch
):
    await play_tables(await event.open_session(1))
    await event.close_session(1)
    leaver = (await cup("GetStandings", session=1)).standings.players[0]
    peers = platform.hosts["directing"].peers
    send = peers.send

    async def slowly(method, *rest):
        if method.endswith("/SetScoringTerms"):
            await asyncio.sleep(0.5)
        return await send(method, *rest)

    monkeypatch.setattr(peers, "send", slowly)
    monkeypatch.setattr(live, "HOLD_SECONDS", 60)
    async with listening(event.director, GetEventRequest(event_id=event.event_id)) as console:
        withdrawing = asyncio.create_task(cup("WithdrawEntry", player_id=leaver.player_id, reason="Ill"))
        await eventually(lambda: console.said("patch"))
        shown = (await cup("GetStandings", session=1)).standings.players
        await withdrawing
    assert leaver.advances
    assert [one.advances for one in shown if one.player_id == leaver.player_id] == [False]


async def test_a_change_is_pushed_though_its_duties_hang(platform, event, cup, monkeypatch):
    peers, is_back = platform.hosts["directing"].peers, asyncio.Event()
    send = peers.send

    async def hanging(method, *rest):
        await is_back.wait()
        return await send(method, *rest)

    monkeypatch.setattr(live, "HOLD_SECONDS", 0.1)
    async with listening(event.director, GetEventRequest(event_id=event.event_id)) as console:
        monkeypatch.setattr(peers, "send", hanging)
        renaming = asyncio.create_task(cup("UpdateEvent", details=EventDetails(name="Renamed")))
        await eventually(lambda: console.answer["event"]["details"]["name"] == "Renamed", 10)
        assert not renaming.done()
        is_back.set()
        await renaming


async def test_who_was_there_is_not_stored_for_an_event_that_was_deleted(platform, event, monkeypatch):
    write, rounds = presence.Presence._write, []

    async def writing(*arguments):
        await write(*arguments)
        rounds.append(arguments[1])

    monkeypatch.setattr(presence.Presence, "_write", writing)
    monkeypatch.setattr(presence, "WRITE_EVERY_MS", 900)
    table, _ = await event.open_session(1)
    await table.look()
    await eventually(lambda: event.event_id in rounds)
    await table.look()
    await call(platform.hosts["directing"].peers, "DropPlay", event_id=event.event_id)
    await asyncio.sleep(presence.LOOK_SECONDS * 1.5)
    assert event.event_id not in await platform.hosts["recording"].store.shards()
