"""Prizes and the next field reach scoring by way of recording, and scoring never asks directing."""

import asyncio

import pytest

from evenhand.client import connect
from evenhand.simulation.rehearsal import Rehearsal, play_tables
from evenhand_directing.running.scoring_terms import TermsSender
from evenhand_proto.routes import all_rpcs
from evenhand_proto.v1.events_pb2 import GetEventRequest, UpdateEventRequest
from evenhand_recording.terms_handlers import KEY
from evenhand_runtime.errors import Unavailable
from evenhand_scoring import terms
from tests.directing.cups import Cup, call, teams
from tests.display.viewing import path_of, spectator
from tests.scoring.test_platform import Director
from tests.support.events import club_event
from tests.support.platforms import set_up_owner, start_embedded
from tests.support.waiting import eventually


async def set_prizes(rehearsal, *prizes):
    events, event_id = rehearsal.director.events, rehearsal.event_id
    settings = (await events.get_event(GetEventRequest(event_id=event_id))).event.settings
    settings.prizes[:], settings.prize_unit = prizes, "€"
    await events.update_event(UpdateEventRequest(event_id=event_id, settings=settings, reason="A sponsor"))


async def prize_money(rehearsal):
    return sum(place.prize for place in (await Director(rehearsal).places()).places)


async def test_scoring_follows_directing_without_calling_it(platform, owner, monkeypatch):
    peers, called = platform.hosts["scoring"].peers, set()
    send = peers.send
    monkeypatch.setattr(peers, "send", lambda method, *rest: called.add(method) or send(method, *rest))
    rehearsal = await club_event(owner, deals=3)
    director = Director(rehearsal)
    await play_tables(await rehearsal.open_session(1))
    await rehearsal.close_session(1)
    leaver = (await director.standings(1)).players[0]
    assert leaver.advances
    await Cup(rehearsal.director, rehearsal.event_id)(
        "WithdrawEntry", player_id=leaver.player_id, reason="Ill"
    )
    assert not any(p.advances for p in (await director.standings(1)).players if p.name == leaver.name)
    for money in (6_000, 12_000):
        await set_prizes(rehearsal, money)
        assert await prize_money(rehearsal) == money
    await director.rule(1, "ADJUST_TOTAL", player_id=leaver.player_id, amount=100)
    await director.workbook()
    # Every service has a person's token confirmed.
    assert {all_rpcs()[path].name for path in called if all_rpcs()[path].host == "directing"} == {
        "ConfirmToken"
    }


async def test_a_team_cups_hidden_last_session_is_hidden_from_its_players(owner):
    def change(settings):
        settings.teams.hide_last_session = settings.play.tables_see_results = True

    cup = await Cup.create(owner, teams(2, 6), kind="team_cup", change=change)
    link = (await cup("MakePlayerLinks")).links[0]
    phone = await Rehearsal(owner, cup.event_id, "1").open_link(link.code)
    await cup.play(1)
    await cup.open(2)
    for session, hidden in ((1, False), (2, True)):
        assert (
            await call(phone.client, "GetOwnScore", event_id=cup.event_id, session=session)
        ).hidden == hidden


async def test_terms_that_recording_missed_reach_the_public_later(platform, owner, monkeypatch):
    rehearsal = await club_event(owner, deals=3)
    await rehearsal.play_event()
    peers = platform.hosts["directing"].peers
    send = peers.send

    async def without_terms(method, *rest):
        if method.endswith("/SetScoringTerms"):
            raise Unavailable("service_unavailable", "Recording is away.")
        return await send(method, *rest)

    async with spectator(platform.addresses.public_url) as public:
        stream = await public.stream(path_of(rehearsal, "/places"))
        with monkeypatch.context() as outage:
            outage.setattr(peers, "send", without_terms)
            await set_prizes(rehearsal, 6_000)
            await public.until(path_of(rehearsal, "/places"))
            assert await prize_money(rehearsal) == 0
        await eventually(lambda: stream.document and stream.document["places"]["prize_unit"] == "€")
    assert sum(place["prize"] for place in stream.document["places"]["entrants"]) == 6_000


async def test_prizes_that_an_earlier_release_changes_in_an_upgrade_are_sent(platform, owner, monkeypatch):
    rehearsal = await club_event(owner, deals=3)
    await play_tables(await rehearsal.open_session(1))
    with platform.hosts["directing"].served.holding(rehearsal.event_id):
        with monkeypatch.context() as earlier:
            earlier.setattr(TermsSender, "start", lambda *_: asyncio.create_task(asyncio.sleep(0)))
            await set_prizes(rehearsal, 6_000)
            assert await prize_money(rehearsal) == 0

        async def are_paid():
            return await prize_money(rehearsal) == 6_000

        await eventually(are_paid)


async def test_an_event_stored_without_terms_has_its_prizes(tmp_path, monkeypatch):
    async with start_embedded(tmp_path) as before, connect(before.addresses.staff_url) as visitor:
        rehearsal = await club_event(await set_up_owner(visitor), deals=3)
        await play_tables(await rehearsal.open_session(1))
        await set_prizes(rehearsal, 6_000)
        await before.hosts["recording"].store.delete_view(rehearsal.event_id, KEY)

        with monkeypatch.context() as hurried:
            hurried.setattr(terms, "PAUSES_SECONDS", (0,))
            with pytest.raises(Unavailable, match="prizes"):
                await call(before.hosts["display"].peers, "GetPlaces", event_id=rehearsal.event_id)

    async with start_embedded(tmp_path) as after, connect(after.addresses.staff_url) as visitor:
        rehearsal.director = visitor.holding(rehearsal.director.credential)
        assert await prize_money(rehearsal) == 6_000
