"""Real documents are held to the response models, from which the pages' types are made."""

import json
from random import Random

import jsonschema_rs
import pytest
from pydantic import ValidationError

from evenhand.simulation.entrants import team_members
from evenhand.simulation.meet_finals import play_dou_dizhu, play_knockout
from evenhand.simulation.meet_freeze_out import play_freeze_out
from evenhand.simulation.night import start_round
from evenhand.simulation.rehearsal import Rehearsal, play_tables
from evenhand.simulation.script import Mishaps
from evenhand_display.api import GAMES, SEASONS
from evenhand_display.description.event import SiteDocument
from evenhand_display.routes import DOWNLOADS, VIEWS
from evenhand_proto.v1.club_night_pb2 import EndNightRequest
from evenhand_proto.v1.deals_client import DealsClient
from evenhand_proto.v1.deals_pb2 import ReplaceDealsRequest
from evenhand_proto.v1.players_pb2 import SetLeavingRequest
from evenhand_rules.hand import Action, Kind
from tests.display.test_leaks import every_path, rounds_of_three
from tests.display.viewing import path_of, publish, session_is
from tests.meet.meets import game, live_qualifier, send, started_final
from tests.support.events import club_event
from tests.support.online import online_meet, paired, play
from tests.support.seats import open_on_phones, phone_event, phone_night, to_act

MODELS = {view.path: view.model for view in VIEWS}
OF_GAMES = {view.path for view in VIEWS if view.subject == GAMES}
OF_AN_EVENT = {path for path in MODELS if "{event_id}" in path} - OF_GAMES
OF_A_MEET = {path for path in MODELS if path.endswith(("/meet", "/contest"))}


async def checked(public, rehearsal, game_id="none"):
    """Validates every document that the event has now. Gives the routes that had one."""
    answered = set()
    for view in VIEWS:
        async for path in every_path(public, rehearsal, [view], game_id):
            status, document = await public.fetch(path)
            assert status in (200, 404), document
            if status == 200:
                view.model.model_validate(document)
                answered.add(view.path)
    return answered


async def test_a_cup_from_its_draw_to_its_places(owner, public):
    cup = await club_event(owner, 8, 3, 3, mishaps=Mishaps(fouled_deals=0.2))
    await checked(public, cup)
    await cup.start_session(1)
    replacement = ReplaceDealsRequest(
        event_id=cup.event_id, session=1, leaked_set=1, from_deal=3, reason="Seen"
    )
    await DealsClient(owner).replace_deals(replacement)
    tables = await cup.tables(1)
    await play_tables(tables, last_deal=2)
    await public.until(path_of(cup), session_is(1, shown=2))
    await public.until(path_of(cup, "/commitments"), lambda page: page["commitments"]["1"]["replacements"])
    await checked(public, cup)
    await publish(cup, hide_scoreboard=True)
    await public.until(path_of(cup), session_is(1, hidden=True))
    await checked(public, cup)
    await publish(cup)
    await play_tables(tables)
    await cup.close_session(1)
    await public.until(path_of(cup), session_is(1, complete=True))
    await checked(public, cup)
    await cup.play_event()
    await public.until(path_of(cup, "/places"), lambda page: "places" in page)
    assert await checked(public, cup) == OF_AN_EVENT - OF_A_MEET


async def test_a_team_cup(owner, public):
    cup = await Rehearsal.create(owner, team_members(3, 6, Random(1)), preset="team_cup")
    await play_tables(await cup.open_session(1), last_deal=2)
    await public.until(path_of(cup, "/standings"), lambda page: page["standings"]["through_deal"] == 2)
    assert await checked(public, cup) == OF_AN_EVENT - OF_A_MEET


@pytest.mark.parametrize(
    ("discipline", "players", "play_final"),
    [("go", 8, play_knockout), ("dou_dizhu", 9, play_dou_dizhu), ("holdem", 3, play_freeze_out)],
)
async def test_a_meets_final_before_and_after_its_play(owner, public, discipline, players, play_final):
    meet, final = await started_final(owner, discipline, players)
    await checked(public, final)
    await play_final(final)
    await final.step("finish")
    await public.until(path_of(meet, "/meet"), lambda page: page["meet"]["medals"])
    await public.until(path_of(final, "/contest"), lambda page: page["contest"]["places"])
    assert await checked(public, meet) | await checked(public, final) >= OF_A_MEET


async def test_a_qualifier(owner, public):
    qualifier = (await live_qualifier(owner)).qualifiers["go"]
    await send(qualifier, game("first", ann=1, bo=0))
    await public.until(path_of(qualifier, "/contest"), lambda page: page["contest"]["qualifier"]["players"])
    assert await checked(public, qualifier) >= OF_A_MEET


@pytest.mark.parametrize(
    ("room", "players", "moves"),
    [
        ("go", 2, ("dd", "pp", "pass", "pass")),
        ("xiangqi", 2, ("h2e2", "h9g7")),
        ("dou_dizhu", 3, ("bid 1",)),
        ("holdem", 2, ("call",)),
    ],
)
async def test_an_online_game_in_play_and_finished(owner, visitor, public, room, players, moves):
    meet = await online_meet(owner, [room], players, table_players=2, fewest_players=2)
    qualifier, seats = meet.rehearsal.qualifiers[room], await paired(await meet.players(visitor), room)
    game_id = seats[0].game_id
    await play(seats, moves)
    if room == "go":  # Its marking has members that a finished game lacks.
        assert await checked(public, qualifier, game_id) >= OF_GAMES
    await meet.director("RuleOnGame", game=game_id, points=[2, 0, 0][:players], reason="Test")
    await public.until(path_of(qualifier, f"/games/{game_id}"), lambda page: page["replay"]["positions"])
    assert await checked(public, qualifier, game_id) >= OF_GAMES


async def test_the_catalogue_and_the_site(owner, federation_id, public):
    await club_event(owner)
    # Seasons and careers are held to their models in tests/seasons/test_public.py.
    for path in {view.path for view in VIEWS if view.subject != SEASONS} - OF_AN_EVENT - OF_GAMES:
        page = await public.until(path.format(federation_id=federation_id), lambda page: all(page.values()))
        MODELS[path].model_validate(page)
    SiteDocument.model_validate(await public.until("/api/v1/site"))


@pytest.mark.parametrize("change", [{"colour": "red"}, {"session": "1"}, {"session": None}, {"event": {}}])
async def test_a_document_that_drifts_is_caught(owner, public, change):
    page = await public.until(path_of(await club_event(owner)))
    with pytest.raises(ValidationError):
        MODELS["/api/v1/events/{event_id}"].model_validate(page | change)


async def test_the_description_has_every_route_and_its_examples_fit_it(public):
    description = await public.until("/api/v1/openapi.json")
    streams = [f"{path}/stream" for path in MODELS]
    assert set(description["paths"]) == {
        "/api/v1/site",
        *MODELS,
        *streams,
        *(each.path for each in DOWNLOADS),
    }
    assert '"null"' not in json.dumps(description["components"])
    exemplified = 0
    for path, model in MODELS.items():
        content = description["paths"][path]["get"]["responses"]["200"]["content"]["application/json"]
        assert content["schema"]["$ref"].endswith(f"/{model.__name__}")
        if "example" in content:  # If it no longer fits, run `make examples`.
            jsonschema_rs.validate(
                content["schema"] | {"components": description["components"]}, content["example"]
            )
            exemplified += 1
    assert exemplified >= 8


async def test_a_club_night_from_its_door_to_its_places(owner, public):
    night = await phone_night(owner, 5, rounds_of_three)
    await checked(public, night)
    await start_round(night, 1)
    await night.play_session(1)
    await night.phones[min(night.phones)].client.players.set_leaving(
        SetLeavingRequest(event_id=night.event_id, leaving=True)
    )
    page = await public.until(path_of(night, "/hall"), session_is(1, complete=True))
    assert page["mode"] == "break" and not page["event"]["places_public"]
    await checked(public, night)
    await start_round(night, 2)
    await owner.nights.end_night(EndNightRequest(event_id=night.event_id))
    await night.play_session(2)
    await public.until(path_of(night, "/places"), lambda page: "places" in page)
    assert await checked(public, night) == OF_AN_EVENT - OF_A_MEET
    # The rounds differ in size, and each document has the one ranking.
    whole = await public.until(path_of(night, "/standings"))
    assert [each["seats"] for each in whole["event"]["sessions"].values()] == [3, 2]
    assert await public.until(path_of(night, "/seats/2/standings")) == whole
    assert [row["rank"] for row in whole["standings"]["players"].values() if row["house"]] == [0]


async def test_a_timed_out_check_is_marked(owner, public):
    def short_turns(settings):
        settings.play.action_seconds = 5

    cup = await phone_event(owner, 6, 2, 2, short_turns, {"bank_seconds": 0})
    seats = await open_on_phones(cup)
    for table in (1, 3, 2):
        phone, seen = await to_act(seats, table)
        await phone.act(seen, Action(Kind.CALL, seen.own.seat))
    await phone.watch_until(lambda seen: seen.view.hand.board)
    await cup.play_session(1, last_deal=1)
    steps = (await public.until(path_of(cup, "/sessions/1/deals/1")))["hands"]["2"]["steps"]
    assert [(step["kind"], step["timed_out"]) for step in steps[:2]] == [("call", False), ("check", True)]
    assert sum(step["timed_out"] for step in steps) == 1
