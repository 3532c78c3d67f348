"""The event's stream on the running platform, as screens and consoles use it."""

import asyncio
from contextlib import aclosing
from urllib.parse import quote

import aiohttp
import pytest

from evenhand.simulation.rehearsal import play_tables
from evenhand_gateway import streams
from evenhand_proto.json_codec import to_json
from evenhand_proto.v1 import commands_pb2 as commands
from evenhand_proto.v1.contests_pb2 import GetContestRequest
from evenhand_proto.v1.floor_pb2 import GetFloorRequest
from evenhand_proto.v1.passes_pb2 import CancelPassRequest, ListPassesRequest
from evenhand_proto.v1.table_pb2 import CheckInRequest, GetTableViewRequest
from evenhand_recording import presence
from evenhand_runtime.errors import Forbidden, NotFound, RateLimited, Unauthenticated
from tests.meet.meets import started_final, win
from tests.support.events import club_event
from tests.support.streams import listening
from tests.support.waiting import eventually


@pytest.fixture
async def event(owner):
    return await club_event(owner, players=6, seats=3, deals=3)


@pytest.fixture
async def tables(event):
    return await event.open_session(1)


def view_of(event, table=1):
    return GetTableViewRequest(event_id=event.event_id, table=table)


async def agrees(listener, device, request):
    async def is_the_same():
        assert listener.answer["view"] == to_json((await device.tables.get_table_view(request)).view)
        return True

    await eventually(is_the_same)


async def test_a_stream_shows_what_a_read_does_from_before_the_first_session_into_the_next(event):
    display, request = await event.device(1, "table_display"), view_of(event)
    async with listening(display, request) as listener:
        assert listener.answer["view"]["session"] == 0
        first, second = await event.open_session(1)
        for command in first.commands_of(await first.look()):
            await first.submit(command)
            await agrees(listener, display, request)
        await play_tables([first, second])
        await event.close_session(1)
        await agrees(listener, display, request)
        await event.open_session(2)
        await agrees(listener, display, request)
    assert (listener.answer["view"]["session"], len(listener.answer["view"]["setup"]["seatings"])) == (2, 3)
    assert len(listener.said("snapshot")) == 1


async def test_a_command_sends_only_what_is_new_and_each_viewer_has_a_view_of_its_own(event, tables):
    table = tables[0]
    opening, action, *_ = table.commands_of(await table.look())
    async with (
        listening(table.recorder, view_of(event)) as recorder,
        listening(table.dealer, view_of(event)) as dealer,
    ):
        await table.submit(opening)
        await table.submit(action)
        await eventually(
            lambda: all(
                one.answer["view"].get("hand", {}).get("head") == action.id for one in (dealer, recorder)
            )
        )
    assert [one.answer["view"]["holds_table"] for one in (recorder, dealer)] == [True, False]
    last = dealer.said("patch")[-1]["patch"]
    assert [one["value"]["command"]["id"] for one in last if "entries" in one["path"]] == [action.id]
    assert not any("setup" in one["path"] for one in last)


async def test_nothing_is_sent_for_another_tables_play_until_it_releases_a_deal(event, tables):
    await tables[0].play_through(1)
    *playing, confirmation = tables[1].commands_of(await tables[1].look())
    async with listening(tables[0].dealer, view_of(event)) as listener:
        for command in playing:
            await tables[1].submit(command)
        # It comes after anything that those commands could have sent.
        await tables[0].dealer.tables.check_in(CheckInRequest(event_id=event.event_id, table=1))
        await eventually(lambda: listener.said("patch"))
        assert [[one["path"] for one in said["patch"]] for said in listener.said("patch")] == [
            ["/view/devices/0/checked_in_at_ms", "/now_ms"]
        ]
        await tables[1].submit(confirmation)
        await eventually(lambda: listener.answer["view"]["released_through"] == 1)


async def test_a_screen_that_comes_back_is_sent_what_it_missed(event, tables):
    table = tables[0]
    opening, *rest = table.commands_of(await table.look())
    await table.submit(opening)
    async with listening(table.dealer, view_of(event)) as before:
        pass
    for command in rest[:2]:
        await table.submit(command)
    async with listening(table.dealer, view_of(event), resuming=before) as after:
        await agrees(after, table.dealer, view_of(event))
    assert not after.said("snapshot")
    for before.cursor in ("0.1.2.3.4", "nonsense", "a,b"):
        async with listening(table.dealer, view_of(event), resuming=before) as afresh:
            assert afresh.said("snapshot")[0]["answer"]["view"]["hand"]["head"] == rest[1].id


async def test_a_stream_has_a_heartbeat_and_the_client_carries_on_over_its_renewals(
    event, tables, monkeypatch
):
    monkeypatch.setattr(streams, "HEARTBEAT_SECONDS", 0.1)
    monkeypatch.setattr(streams, "LIFE_SECONDS", (0.3, 0.3))
    table = tables[0]
    chain = table.commands_of(await table.look())
    async with aclosing(table.dealer.follow(view_of(event))) as answers:
        await anext(answers)
        for command in chain[:3]:
            async with listening(table.recorder, view_of(event)) as listener:
                await asyncio.wait_for(listener.reading, 30)
            assert listener.said("heartbeat")[0]["now_ms"] > 0
            await table.submit(command)
            while (view := (await anext(answers)).view).hand.head != command.id:
                pass
    assert [entry.command.id for entry in view.hand.entries] == [command.id for command in chain[:3]]


async def test_a_tables_screens_see_each_other_come_and_go(event, tables, monkeypatch):
    monkeypatch.setattr(presence, "RENEWAL_MS", 0)

    def dealer():
        return next((one for one in recorder.answer["view"]["devices"] if one["role"] == "dealer"), {})

    async with listening(tables[0].recorder, view_of(event)) as recorder:
        async with listening(tables[0].dealer, view_of(event)):
            await eventually(lambda: dealer().get("connected"))
            checked = await tables[0].dealer.tables.check_in(CheckInRequest(event_id=event.event_id, table=1))
            await eventually(lambda: dealer()["checked_in_at_ms"] == checked.now_ms)
        await eventually(lambda: not dealer()["connected"])


async def test_revoking_a_pass_ends_its_stream_and_no_other(event, tables):
    table = tables[0]
    passes = (await event.director.passes.list_passes(ListPassesRequest(event_id=event.event_id))).passes
    revoked = next(one for one in passes if (one.table, one.role) == (1, "dealer"))
    async with (
        listening(table.recorder, view_of(event)) as recorder,
        listening(table.dealer, view_of(event)) as dealer,
    ):
        await event.director.passes.cancel_pass(
            CancelPassRequest(event_id=event.event_id, pass_id=revoked.pass_id)
        )
        await eventually(dealer.reading.done)
        await table.submit(table.commands_of(await table.look())[0])
        await eventually(lambda: "hand" in recorder.answer["view"])
    assert [(said["status"], said["problem"]["code"]) for said in dealer.said("problem")] == [
        (401, "pass_revoked")
    ]
    with pytest.raises(Unauthenticated):
        await anext(table.dealer.follow(view_of(event)))


async def test_a_console_follows_the_floor_beside_an_answer_that_is_refused(event, tables):
    floor = GetFloorRequest(event_id=event.event_id, session=1)
    async with listening(event.director, GetContestRequest(event_id=event.event_id), floor) as listener:
        assert [(said["follow"], said["status"]) for said in listener.said("problem")] == [(0, 404)]
        call = commands.Command(id="help", kind=commands.COMMAND_KIND_CALL_DIRECTOR, session=1, epoch=1)
        await tables[1].submit(call)
        await eventually(lambda: [flag["table"] for flag in listener.answers[1]["flags"]] == [2])
        await tables[0].play_through(1)
        await eventually(lambda: listener.answers[1]["tables"][0]["deals_finished"] == 1)
    with pytest.raises(NotFound):
        await anext(event.director.follow(GetFloorRequest(event_id=event.event_id, session=2)))


async def test_a_contest_is_followed(owner):
    _, final = await started_final(owner, "go", 8)
    request = GetContestRequest(event_id=final.event_id)
    async with listening(final.director, request) as listener:
        await final.report(**win("A", "p1"))
        expected = to_json((await final.director.contests.get_contest(request)).view)
        assert expected != listener.said("snapshot")[0]["answer"]["view"]
        await eventually(lambda: listener.answer["view"] == expected)


async def test_a_stream_admits_only_what_its_routes_would(owner, event, tables):
    other = await club_event(owner)
    device = tables[0].recorder
    for requests in (
        [view_of(event, table=2)],
        [view_of(event), view_of(event, table=2)],
        [view_of(event), GetFloorRequest(event_id=event.event_id, session=1)],
    ):
        with pytest.raises(Forbidden):
            async with listening(device, *requests):
                pass
    token, base = await device.token(event.event_id), f"/api/v1/events/{event.event_id}"
    own, foreign = f"{base}/tables/1", f"/api/v1/events/{other.event_id}"
    cases = [
        (f"{base}/stream?follow={own}", "", 401, "no_token"),
        (f"{foreign}/stream?follow={foreign}/tables/1", token, 403, "wrong_event"),
        (f"{base}/stream?follow={foreign}/tables/1", token, 400, "not_live"),
        (f"{base}/stream?follow={own}/sessions/1/hands", token, 400, "not_live"),
        (f"{base}/stream?follow={base}/tables/one", token, 400, "malformed"),
        (f"{base}/stream?follow={quote(own + '?colour=red')}", token, 400, "malformed"),
        (f"{base}/stream", token, 400, "malformed"),
        (f"{base}/stream?" + "&".join([f"follow={own}"] * 9), token, 400, "malformed"),
    ]
    async with aiohttp.ClientSession(device.gateway.url) as http:
        for path, bearer, status, code in cases:
            async with http.get(path, headers={"authorization": f"Bearer {bearer}"}) as response:
                assert (response.status, (await response.json())["code"]) == (status, code), path


async def test_one_device_cannot_hold_streams_without_limit(event, tables, monkeypatch):
    monkeypatch.setattr(streams, "MAX_STREAMS_A_CALLER", 1)
    async with listening(tables[0].dealer, view_of(event)), listening(tables[0].recorder, view_of(event)):
        with pytest.raises(RateLimited, match="streams open"):
            async with listening(tables[0].dealer, view_of(event)):
                pass
