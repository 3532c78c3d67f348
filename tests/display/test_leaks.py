"""Twin events have the same cards and draws. Whatever play they differ in must be withheld on every route."""

import asyncio
import dataclasses
import itertools
import json
from random import Random

import pytest

from evenhand.simulation.entrants import individuals
from evenhand.simulation.night import night_settings, start_round
from evenhand.simulation.phone import is_own_turn
from evenhand.simulation.rehearsal import Rehearsal, play_tables
from evenhand_display import event_source
from evenhand_display.routes import DOWNLOADS, VIEWS
from evenhand_proto.v1.card_room_pb2 import GetDecksRequest
from evenhand_proto.v1.club_night_pb2 import EndNightRequest
from evenhand_proto.v1.deals_client import DealsClient
from evenhand_proto.v1.deals_pb2 import GetCommitmentsRequest
from evenhand_proto.v1.events_pb2 import Publication
from evenhand_rules.hand import Action, Kind
from evenhand_runtime.clock import now_ms
from evenhand_wire.hands import COMMAND_KINDS
from evenhand_wire.settings import event_settings_to_wire
from tests.dealing.pdfs import page_texts
from tests.display.viewing import path_of, publish, session_is
from tests.support.events import club_event, preset
from tests.support.waiting import eventually


def timeless(value, event_id):
    if isinstance(value, dict):
        return {name: timeless(each, event_id) for name, each in value.items() if not name.endswith("_ms")}
    if isinstance(value, list | tuple):
        return [timeless(each, event_id) for each in value]
    if isinstance(value, bytes) and value.startswith(b"%PDF"):
        return page_texts(value)
    return "the event" if value == event_id else value


async def every_path(public, rehearsal, routes, game_id="none"):
    """Each route that names an event, filled in every way that matters here."""
    event = await public.until(path_of(rehearsal, "/players"))
    choices = {
        "event_id": [rehearsal.event_id],
        "session": range(1, len(event["event"]["sessions"]) + 1),
        "deal": range(1, 5),
        "seat": [1, 2],
        "page": [1],
        "game_id": [game_id],
        "player_id": sorted(event["players"])[:3],
    }
    for route in (route for route in routes if "{event_id}" in route.path):
        names = [name for name in choices if f"{{{name}}}" in route.path]
        for values in itertools.product(*(choices[name] for name in names)):
            yield route.path.format(**dict(zip(names, values, strict=True)))


async def everything(public, rehearsal):
    """Every answer; each view's stream must open with the same."""
    answers = {}
    async for path in every_path(public, rehearsal, VIEWS):
        status, document = answers[path] = await public.fetch(path)
        stream = await public.stream(path)
        assert stream.response.status == status
        if status == 200:
            while not stream.document and not stream.ended:
                await asyncio.sleep(0.001)
            assert stream.document == document
        stream.response.close()
    async for path in every_path(public, rehearsal, DOWNLOADS):
        answers[path] = await public.fetch(path)
    return {
        path.removeprefix(path_of(rehearsal)): timeless(answer, rehearsal.event_id)
        for path, answer in answers.items()
    }


def play_differently(tables):
    for table in tables:
        table.play = dataclasses.replace(table.play, seed="another")


async def twins(owner, **choices):
    return [await club_event(owner, 9, 3, 6, publication=Publication(**choices)) for _ in range(2)]


async def test_a_lagging_table_and_a_delay_in_deals_hold_on_every_route_and_stream(owner, public):
    seen, heard, pair = [], [], await twins(owner, delay_deals=1, broadcast_hole_cards=True)
    for index, rehearsal in enumerate(pair):
        tables = await rehearsal.open_session(1)
        await play_tables(tables, last_deal=2)
        await public.until(path_of(rehearsal), session_is(1, released=2, shown=1))
        streams = [await public.stream(path) async for path in every_path(public, rehearsal, VIEWS)]
        streams = [stream for stream in streams if stream.response.status == 200]
        if index:
            play_differently(tables)
        await play_tables(tables, last_deal=3)
        await play_tables(tables[1:], last_deal=4 + index)
        await eventually(
            lambda streams=streams: all(session_is(1, released=3, shown=2)(each.document) for each in streams)
        )
        seen.append(await everything(public, rehearsal))
        heard.append(timeless([stream.frames for stream in streams], rehearsal.event_id))
    assert seen[0] == seen[1]
    assert heard[0] == heard[1]
    assert [seen[0][f"/sessions/1/deals/{deal}"][0] for deal in (2, 3, 4)] == [200, 404, 404]

    # They do differ: without the delay, it shows.
    for rehearsal in pair:
        await publish(rehearsal)
    third = [await public.until(path_of(rehearsal, "/sessions/1/deals/3")) for rehearsal in pair]
    assert third[0]["hands"] != third[1]["hands"]


async def short_championship(owner, **choices):
    settings = await preset(owner, "championship")
    ladder = settings.ladder
    ladder.deals = ladder.quarter_final.deals = ladder.semi_final.deals = ladder.opening_sessions = 1
    ladder.match_deals[:] = [1] * 5
    entries = individuals(45, Random(1))
    return await Rehearsal.create(owner, entries, settings=settings, publication=Publication(**choices))


@pytest.mark.parametrize(
    "choice", [{"delay_minutes": 30}, {"hide_scoreboard": True}], ids=["delay", "hidden"]
)
async def test_cuts_carry_over_secrets_and_places_give_no_withheld_result_away(
    owner, public, choice, monkeypatch
):
    pair = [await short_championship(owner, **choice) for _ in range(2)]
    pair[1].seed = "another"
    seen = []
    for rehearsal in pair:
        await rehearsal.play_event()
        await public.until(path_of(rehearsal), lambda page: page["event"]["status"] == "finished")
        seen.append(await everything(public, rehearsal))
    assert seen[0] == seen[1]
    dealt = await DealsClient(owner).get_commitments(GetCommitmentsRequest(event_id=pair[0].event_id))
    assert dealt.sessions[0].sets[0].commitment in json.dumps(seen[0])
    assert dealt.sessions[0].sets[0].secret not in json.dumps(seen[0])

    # An open page gets it all when the time comes, though nothing is sent on the bus.
    streams = [await public.stream(path_of(rehearsal, "/places")) for rehearsal in pair]
    monkeypatch.setattr(event_source, "now_ms", lambda: now_ms() + 30 * 60_000)
    for rehearsal in pair if "hide_scoreboard" in choice else []:
        await publish(rehearsal)
    await eventually(lambda: all("places" in (stream.document or {}) for stream in streams))
    assert streams[0].document["places"] != streams[1].document["places"]


async def test_hole_cards_wait_for_the_close_unless_broadcast(owner, public):
    rehearsal = await club_event(owner, 6, 3, 3)
    await play_tables(await rehearsal.open_session(1))
    await public.until(path_of(rehearsal), session_is(1, shown=3))
    assert '"hole_cards"' not in json.dumps(await everything(public, rehearsal))
    decks = await owner.card_room.get_decks(GetDecksRequest(event_id=rehearsal.event_id, session=1))
    dealt = {str(held.seat): list(held.cards) for held in decks.decks[0].cards.hole_cards}
    stream = await public.stream(path_of(rehearsal, "/sessions/1/deals/1"))
    await publish(rehearsal, broadcast_hole_cards=True)
    await eventually(lambda: stream.document and stream.document["deal"].get("hole_cards") == dealt)
    await publish(rehearsal)
    await eventually(lambda: "hole_cards" not in stream.document["deal"])
    await rehearsal.close_session(1)
    await eventually(lambda: stream.document["deal"].get("hole_cards") == dealt)


async def test_a_private_event_is_like_one_that_does_not_exist(owner, federation_id, public):
    await club_event(owner)
    rehearsal = await club_event(owner, 6, 3, 3)
    await play_tables(await rehearsal.open_session(1), last_deal=1)
    await public.until(path_of(rehearsal), session_is(1, shown=1))
    paths = [path async for path in every_path(public, rehearsal, VIEWS)]
    stream = await public.stream(path_of(rehearsal, "/standings"))
    await publish(rehearsal, private=True)
    await eventually(lambda: stream.ended)
    assert stream.kinds == ["snapshot", "gone"]
    unknown = await public.fetch("/api/v1/events/no-such-event")
    assert unknown[0] == 404
    for path in paths:
        assert await public.fetch(path) == await public.fetch(f"{path}/stream") == unknown
    await public.until(
        f"/api/v1/federations/{federation_id}", lambda page: rehearsal.event_id not in page["events"]
    )


def rounds_of_three(settings):
    settings.club_night.seats = settings.club_night.round_deals = 3


async def listed_night(owner, **choices):
    """Its players come from a list, as the door gives ids at random."""
    settings = event_settings_to_wire(night_settings(on_phones=True))
    rounds_of_three(settings)
    entries = individuals(6, Random(1))
    night = await Rehearsal.create(owner, entries, settings=settings, publication=Publication(**choices))
    await night.hand_out_links()
    return night


async def test_a_nights_total_gives_no_delayed_deal_away(owner, public):
    seen, pair = [], []
    for index in range(2):
        night = await listed_night(owner, delay_deals=1)
        pair.append(night)
        await start_round(night, 1)
        await night.play_session(1)
        await start_round(night, 2)
        await night.play_session(2, last_deal=1)
        await play_out(night, 2, Kind.ALL_IN if index else Kind.FOLD)
        await public.until(path_of(night), session_is(2, released=2, shown=1))
        seen.append(await everything(public, night))
    assert seen[0] == seen[1]
    assert {row["deals_played"] for row in seen[0]["/standings"][1]["standings"]["players"].values()} == {4}

    totals = []
    for night in pair:
        await publish(night)
        page = await public.until(path_of(night, "/standings"), session_is(2, shown=2))
        totals.append({key: row["total"] for key, row in page["standings"]["players"].items()})
    assert totals[0] != totals[1]


async def play_out(night, deal, at_first_table):
    """At table 1 everyone makes that move, or calls where they cannot. At the others they fold."""

    async def play(phone):
        def is_due(seen):
            return seen.view.deal != deal or is_own_turn(seen)

        while (seen := await phone.watch_until(is_due)).view.deal == deal:
            kind = at_first_table if seen.own.table == 1 else Kind.FOLD
            is_legal = COMMAND_KINDS[kind] in seen.view.phones.turn.kinds
            await phone.act(seen, Action(kind if is_legal else Kind.CALL, seen.own.seat))

    await asyncio.gather(*map(play, night.phones.values()))


@pytest.mark.parametrize(
    "choice", [{"delay_minutes": 30}, {"hide_scoreboard": True}], ids=["delay", "hidden"]
)
async def test_a_whole_night_that_is_held_back_shows_no_total_or_place(owner, public, choice):
    seen = []
    for move in (Kind.FOLD, Kind.ALL_IN):
        night = await listed_night(owner, **choice)
        for number in (1, 2):
            await start_round(night, number)
            await play_out(night, 1, move)
            await night.play_session(number)
        await owner.nights.end_night(EndNightRequest(event_id=night.event_id))
        await public.until(path_of(night), lambda page: page["event"]["status"] == "finished")
        seen.append(await everything(public, night))
    assert seen[0] == seen[1]
