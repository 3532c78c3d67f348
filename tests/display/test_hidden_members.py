"""A hidden member's name, club and number are on no public route, and their results still count."""

import itertools
import json
import re
from random import Random
from string import Formatter

import pytest

from evenhand.simulation.entrants import individuals, team_members
from evenhand.simulation.night import night_settings, start_round
from evenhand.simulation.rehearsal import Rehearsal, play_tables
from evenhand_display import games_source, service, site
from evenhand_display.previews import serving
from evenhand_display.routes import VIEWS
from evenhand_proto.v1.contest_reports_pb2 import QualifierScore
from evenhand_proto.v1.entries_pb2 import Entry
from evenhand_proto.v1.rulings_pb2 import Ruling
from evenhand_runtime.limits import RateLimiter
from evenhand_wire.settings import event_settings_to_wire
from tests.archive.events import cup_of
from tests.display.test_leaks import rounds_of_three
from tests.display.viewing import path_of, publish, session_is
from tests.meet.meets import finished_final, game, live_qualifier, send
from tests.support.events import preset
from tests.support.members import match
from tests.support.online import FIVE_FOR_BLACK, online_meet, paired, play
from tests.support.players import links_of
from tests.support.readable import readable
from tests.support.seasons import NAMES, League
from tests.support.waiting import eventually

NAME, NUMBER, CLUB = "Wilhelmina Quist", "NF0241", "Lantern Club"
PERSONAL = re.compile("Wilhelmina|Quist|NF0241")
SECRETS = re.compile(f"{PERSONAL.pattern}|Lantern")
HIDDEN = "Hidden player"
MODELS = {view.path: view.model for view in VIEWS}
# Files that are the same whoever plays.
FIXED = {"/assets/{name}", "/docs/{name}", "/docs", "/docs/", "/", "/api/v1/openapi.json"}


@pytest.fixture(scope="module", autouse=True)
def routes():
    """Of the running site's own router, so that none can be left out."""
    found, open_site = set(), site.Site.open

    async def noting_routes(self):
        found.update(resource.canonical for resource in self.app.router.resources())
        await open_site(self)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(site.Site, "open", noting_routes)
        # A walk asks for every player's PDFs at once.
        patch.setattr(service, "printing_limit", lambda: RateLimiter(per_second=1_000, burst=1_000))
        patch.setattr(games_source, "LIST_SECONDS", 0.5)
        # A picture then says in words what it would show.
        patch.setattr(serving, "_drawn", lambda preview: repr(preview).encode())
        yield found


@pytest.fixture
async def federation(owner):
    return await League.create(owner)


async def hide(federation, member_id, hidden=True):
    await federation("UpdateMember", member_id=member_id, hidden=hidden)


async def text_of(public, route, path):
    if route.endswith("/stream"):
        stream = await public.stream(path.removesuffix("/stream"))
        if stream.response.status == 200:
            await eventually(lambda: stream.document)
        stream.response.close()
        return stream.response.status, json.dumps(stream.frames)
    async with public.http.get(path) as response:
        body = await response.read()
    if response.status == 200 and MODELS.get(route):
        MODELS[route].model_validate_json(body)
    return response.status, f"{response.headers} {readable(body)}"


async def walk(
    public, routes, federation, event, member_id, season_id="none", secrets=SECRETS, game_id="none"
):
    """The routes that answered, and those that told. A new parameter fails here until it is given values."""
    choices = {
        "event_id": [event.event_id],
        "federation_id": [federation.federation_id],
        "member_id": [member_id],
        "season_id": [season_id],
        "game_id": [game_id],
        "words": ["w"],
        "session": [1],
        "deal": [1],
        "seat": [1, 2, 3],
        "player_id": ["p1", "p2", "p3", "p4", "p5", "p6"],
        "page": ["1", "hall", "overlay"],
        "rest": ["any"],
    }
    answered, told = set(), set()
    for route in routes - FIXED:
        names = [name for _, name, _, _ in Formatter().parse(route) if name]
        for values in itertools.product(*(choices[name] for name in names)):
            status, text = await text_of(public, route, route.format(**dict(zip(names, values, strict=True))))
            # Pages are not built for every run of the tests.
            assert status in (200, 404) or "pages_not_built" in text, (route, text)
            if status != 404:
                answered.add(route)
            if secrets.search(text):
                told.add(route)
    return answered, told


def entries_with_the_member(count):
    return [Entry(name=NAME, id=NUMBER, team=CLUB, categories=["Junior"]), *individuals(count - 1, Random(1))]


async def played_cup(federation, entries):
    settings = await preset(federation.admin, "club")
    settings.ladder.seats = settings.ladder.deals = 3
    settings.category_prizes.add(category="Junior", prizes=[100])
    cup = await Rehearsal.create(federation.admin, entries, settings=settings)
    await play_tables(await cup.open_session(1))
    award = Ruling(
        id="a",
        kind="RULING_KIND_ADJUST_TOTAL",
        player_id="p1",
        amount=900_000,
        reason=f"For {entries[0].name}",
    )
    await cup_of(cup)("ApplyRuling", session=1, ruling=award)
    await cup.close_session(1)
    await cup.play_event()
    return cup


def is_hidden(page):
    return page["players"]["p1"].get("hidden")


async def test_hiding_after_the_event_reaches_every_route_stream_and_cache(public, routes, federation):
    member_id = await federation.add(NAME, NUMBER)
    cup = await played_cup(federation, entries_with_the_member(6))
    before = await public.until(path_of(cup, "/places"), lambda page: "places" in page)
    answered, told = await walk(public, routes, federation, cup, member_id)
    of_an_event = {route for route in routes if "{event_id}" in route}
    assert all(re.search("/(meet|contest|games)", route) for route in of_an_event - answered)
    for kind in (
        "/places",
        "/stream",
        "scorecard-en.pdf",
        "certificate-en.pdf",
        "/preview.png",
        "/hall",
        "{player_id}/statistics",
        "{deal}",
    ):
        assert any(route.endswith(kind) for route in told), kind
    stream = await public.stream(path_of(cup, "/players"))

    await hide(federation, member_id)
    await eventually(lambda: stream.document and is_hidden(stream.document))
    assert not SECRETS.search(json.dumps(stream.document)) and member_id not in json.dumps(stream.document)
    answered_now, told = await walk(public, routes, federation, cup, member_id)
    assert not told
    assert all("certificate" in route for route in of_an_event & answered - answered_now)
    after = await public.until(path_of(cup, "/places"))
    assert [one["name"] for one in after["places"]["category_awards"]] == [HIDDEN]
    for was, now in zip(before["places"]["entrants"], after["places"]["entrants"], strict=True):
        if was["player_id"] == "p1":
            assert (was.pop("member_id"), was.pop("member_number")) == (member_id, NUMBER)
            was |= {"name": HIDDEN, "team": "", "hidden": True}
        assert now == was
    for path in (
        path_of(cup, "/sessions/1/players/p1/scorecard-zh.pdf"),
        f"/events/{cup.event_id}/players/p1/preview.png?lang=zh",
    ):
        text = (await text_of(public, "", path))[1]
        assert "匿名选手" in text and re.search("max-age=10?[,']", text)

    await hide(federation, member_id, False)
    await eventually(lambda: stream.document["players"]["p1"].get("member_number") == NUMBER)


async def test_a_season_and_a_career(public, routes, federation):
    member_id = await federation.add(NAME, NUMBER, club=CLUB)
    cup = await federation.cup([NAME, *NAMES[1:]])
    await match(cup, "p1", member_id)
    season_id = await federation.season(cup)
    of_seasons = {route for route in routes if "{season_id}" in route or "{member_id}" in route}

    async def is_shown():
        answered, told = await walk(public, of_seasons, federation, cup, member_id, season_id)
        return told and answered == of_seasons

    async def is_gone():
        answered, told = await walk(public, of_seasons, federation, cup, member_id, season_id)
        return answered and not told

    await eventually(is_shown)
    await hide(federation, member_id)
    await eventually(is_gone)


async def test_a_hidden_member_comes_last_of_those_who_share_a_place(public, federation):
    await federation.add("Ann", federation.numbers.setdefault("Ann", NUMBER), hidden=True)
    cup = await federation.cup(leads=(300, 300, 100))
    page = await public.until(path_of(cup, "/places"), lambda page: HIDDEN in json.dumps(page))
    assert [(one["place"], one["name"]) for one in page["places"]["entrants"][:2]] == [(1, "Bo"), (1, HIDDEN)]


async def test_an_entrys_own_id_is_never_public(public, routes, federation):
    member_id = await federation.add("Somebody Else", "NF0007")
    cup = await played_cup(federation, [Entry(name="Ann", id=NUMBER), *individuals(5, Random(1))])
    await match(cup_of(cup), "p2", member_id)
    await public.until(path_of(cup, "/players/p2"), lambda page: page["player"].get("member_id") == member_id)
    assert not (await walk(public, routes, federation, cup, member_id))[1]
    assert "NF0007" in (await text_of(public, "", path_of(cup, "/sessions/1/players/p2/scorecard-en.pdf")))[1]


async def test_a_team_cup_keeps_the_team(public, routes, federation):
    member_id = await federation.add(NAME, NUMBER, hidden=True)
    entries = team_members(3, 6, Random(1))
    entries[0].name, entries[0].id = NAME, NUMBER
    cup = await Rehearsal.create(federation.admin, entries, preset="team_cup")
    await play_tables(await cup.open_session(1), last_deal=1)
    page = await public.until(path_of(cup, "/players"), session_is(1, shown=1))
    assert (page["players"]["p1"]["name"], page["players"]["p1"]["team"]) == (HIDDEN, entries[0].team)
    assert not (await walk(public, routes, federation, cup, member_id))[1]


async def test_a_club_nights_hall(public, routes, federation):
    member_id = await federation.add(NAME, NUMBER, hidden=True)
    settings = event_settings_to_wire(night_settings(on_phones=True))
    rounds_of_three(settings)
    night = await Rehearsal.create(federation.admin, entries_with_the_member(6), settings=settings)
    page = await public.until(path_of(night, "/hall"), lambda page: page["night"]["present"])
    assert page["night"]["present"][0] == {"player_id": "p1", "name": HIDDEN, "hidden": True}
    await night.hand_out_links()
    await start_round(night, 1)
    await publish(night, hall_screen="HALL_SCREEN_STANDINGS")
    await public.until(path_of(night, "/hall"), lambda page: "standings" in page)
    assert not (await walk(public, routes, federation, night, member_id))[1]


@pytest.mark.parametrize("club", [CLUB, ""], ids=["with a club", "without"])
async def test_a_finals_players_and_medals(public, routes, federation, club):
    member_id = await federation.add(NAME, NUMBER)
    entries = [Entry(name=NAME, id=NUMBER, team=club), Entry(name="Bo", id="7")]
    meet, final = await finished_final(federation.admin, entries)
    page = await public.until(path_of(meet, "/meet"), lambda page: page["meet"]["medals"])
    assert {one["name"]: one.get("member_number") for one in page["meet"]["medals"]} == {
        NAME: NUMBER,
        "Bo": None,
        "Player 3": None,
    }
    await hide(federation, member_id)
    for event, view in ((meet, "/meet"), (final, "/meet"), (final, "/contest")):
        await public.until(path_of(event, view), lambda page: HIDDEN in json.dumps(page))
    shown = (await public.until(path_of(meet, "/meet")))["meet"]
    # A club keeps the medal.
    assert {row["name"] for row in shown["medal_table"]} == {club or HIDDEN, "Bo", "Player 3"}
    assert not SECRETS.search(json.dumps([shown["medals"], await public.until(path_of(final, "/contest"))]))
    for event in (meet, final):
        answered, told = await walk(
            public, routes, federation, event, member_id, secrets=PERSONAL if club else SECRETS
        )
        assert not told
    assert {route for route in routes if re.search("/(meet|contest)", route)} <= answered


async def test_a_namesakes_tag_does_not_give_the_name_away(public, federation):
    await federation.add("Li Wei", NUMBER, hidden=True)
    meet, final = await finished_final(
        federation.admin, [Entry(name="Li Wei", id=one) for one in (NUMBER, "7")]
    )
    contest = (await public.until(path_of(final, "/contest")))["contest"]
    medals = (await public.until(path_of(meet, "/meet"), lambda page: page["meet"]["medals"]))["meet"]
    for rows in (contest["setup"]["players"], medals["medals"], medals["medal_table"]):
        assert sorted((row["name"], row["tag"]) for row in rows)[:2] == [(HIDDEN, ""), ("Li Wei", "")]


@pytest.mark.parametrize("own_id", [NUMBER, "quist77"], ids=["by number", "by the final's link"])
async def test_a_qualifiers_ladder(public, routes, federation, own_id):
    member_id = await federation.add(NAME, NUMBER)
    meet = await live_qualifier(federation.admin)
    qualifier, played = meet.qualifiers["go"], game("g1", bo=1)
    played.scores.append(QualifierScore(player_id=own_id, name=NAME, team=CLUB, points=3))
    await send(qualifier, played)
    if own_id != NUMBER:
        await qualifier.step("finish")
        await meet.finals["go"].step("take_finalists")
        await match(cup_of(meet.finals["go"]), "p1", member_id)
    path = path_of(qualifier, "/contest")
    await public.until(path, lambda page: NAME in json.dumps(page))
    await hide(federation, member_id)
    contest = (await public.until(path, lambda page: own_id not in json.dumps(page)))["contest"]
    rows = [(row["player_id"], row["name"], row["points"]) for row in contest["qualifier"]["ladder"]]
    assert rows == [("#1", HIDDEN, 3), ("bo", "BO", 1)]
    assert contest["places"][0]["player_id"] == "#1"
    assert not (await walk(public, routes, federation, qualifier, member_id))[1]


async def test_an_online_game_while_it_is_watched_and_afterwards(public, routes, federation, visitor):
    member_id = await federation.add(NAME, NUMBER)
    meet = await online_meet(federation.admin, ["gomoku"], players=1)
    await meet.director("AddEntry", request_id="member", entry={"name": NAME, "team": CLUB, "id": "quist77"})
    await match(meet.director, "p2", member_id)
    meet.links = await links_of(meet.director)
    qualifier, seats = (
        meet.rehearsal.qualifiers["gomoku"],
        await paired(await meet.players(visitor), "gomoku"),
    )
    game_id, secrets = seats[0].game_id, re.compile(f"{SECRETS.pattern}|quist77")
    watched = [await public.stream(path_of(qualifier, f"/games/{one}")) for one in (game_id, "pages/1")]
    await eventually(lambda: all(NAME in json.dumps(one.document) for one in watched))
    await hide(federation, member_id)
    await eventually(lambda: not any(secrets.search(json.dumps(one.document)) for one in watched))
    await play(seats, FIVE_FOR_BLACK)
    await eventually(
        lambda: watched[0].document["replay"]["positions"] and watched[1].document["finished"]["games"]
    )
    players = watched[0].document["replay"]["view"]["pairing"]["players"]
    assert {(one["name"], one.get("hidden")) for one in players} == {("Ann", None), (HIDDEN, True)}
    answered, told = await walk(
        public, routes, federation, qualifier, member_id, secrets=secrets, game_id=game_id
    )
    assert {route for route in routes if "/games" in route} <= answered
    assert "/api/v1/events/{event_id}/games/{game_id}" in answered and not told
