"""A chat's crawler runs no script: all that it shows is in the page's head and one picture."""

import asyncio
import io
from html.parser import HTMLParser
from random import Random

import pytest
from PIL import Image

from evenhand.simulation.entrants import team_members
from evenhand.simulation.meet_finals import play_knockout
from evenhand.simulation.night import start_round
from evenhand.simulation.rehearsal import Rehearsal, play_tables
from evenhand_display.facts import EventFacts
from evenhand_display.previews import serving
from evenhand_display.previews.picture import picture_of
from evenhand_display.previews.preview import Preview, Row
from evenhand_display.previews.words import signed
from evenhand_proto.v1.events_pb2 import EventDetails, UpdateEventRequest
from tests.display.test_leaks import listed_night, play_differently, twins
from tests.display.viewing import path_of, publish, session_is
from tests.meet.meets import started_final
from tests.support.events import club_event
from tests.support.waiting import eventually


class Head(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.scripts = {}, 0
        self.feed(html.decode())

    def handle_starttag(self, tag, attributes):
        found = dict(attributes)
        self.scripts += tag == "script"
        if tag == "meta" and "content" in found:
            self.tags[found.get("property") or found["name"]] = found["content"]


async def pasted(public, address):
    """The page's tags, and the picture that they name."""
    status, html = await public.fetch(address)
    head = Head(html)
    assert (status, head.scripts) == (200, 1)
    status, picture = await public.fetch(head.tags["og:image"])
    assert status == 200
    assert Image.open(io.BytesIO(picture)).size == (1200, 630)
    return head.tags, picture


def page_of(rehearsal, rest=""):
    return f"/events/{rehearsal.event_id}{rest}"


async def said(public, rehearsal, rest=""):
    return (await pasted(public, page_of(rehearsal, rest)))[0]["og:description"]


async def test_a_cup_from_before_its_start_to_its_podium(owner, public):
    cup = await club_event(owner, 9, 3, 3)
    assert (await said(public, cup)).startswith("Rehearsal · Coming up")
    tables = await cup.open_session(1)
    await play_tables(tables, last_deal=2)
    table = (await public.until(path_of(cup, "/seats/2/standings"), session_is(1, shown=2)))["standings"]
    leader = min(table["players"].values(), key=lambda row: row["rank"])
    total = signed(leader["total"])
    assert "Session 1 · After deal 2 of 3 · Best margins" in await said(public, cup)
    assert f"Seat 2 · 1. {leader['name']} {total}" in await said(public, cup, "/sessions/1/standings?seat=2")
    tags, _ = await pasted(public, page_of(cup, f"/players/{leader['player_id']}?lang=zh"))
    assert tags["og:title"].startswith(leader["name"])
    assert f"演练 · 第 1 场 · 已计 2 / 3 副 · 2 号位名次 1 · 总分 {total}" in tags["og:description"]
    assert (tags["og:locale"], tags["twitter:card"]) == ("zh_CN", "summary_large_image")
    assert await said(public, cup, "/sessions/2") == "Rehearsal · Session 2 · Not started"
    assert await said(public, cup, "/places") == await said(public, cup, "/sessions/1/deals/1")

    await play_tables(tables)
    await cup.close_session(1)
    await cup.play_event()
    winner = (await public.until(path_of(cup, "/places"), lambda page: "places" in page))["places"][
        "entrants"
    ][0]
    english, picture = await pasted(public, page_of(cup))
    assert f"Final places · 1. {winner['name']} {signed(winner['margin'])}" in english["og:description"]
    assert picture == (await pasted(public, page_of(cup, "/places")))[1]
    assert picture != (await pasted(public, page_of(cup, "/places?lang=zh")))[1]
    async with public.http.get(english["og:image"]) as response:
        assert (await public.fetch(english["og:image"], **{"If-None-Match": response.headers["ETag"]}))[
            0
        ] == 304


async def test_teams_a_night_and_a_meet(owner, public):
    cup = await Rehearsal.create(owner, team_members(3, 6, Random(1)), preset="team_cup")
    await play_tables(await cup.open_session(1), last_deal=1)
    teams = (await public.until(path_of(cup, "/standings"), session_is(1, shown=1)))["standings"]["teams"]
    description = await said(public, cup)
    assert all(f"{row['rank']}. {name} {row['match_points']:g}" in description for name, row in teams.items())

    night = await listed_night(owner)
    await start_round(night, 1)
    await night.play_session(1)
    table = (await public.until(path_of(night, "/standings"), session_is(1, complete=True)))["standings"]
    best = min(table["players"].values(), key=lambda row: row["rank"])
    description = await said(public, night)
    assert description.startswith("Rehearsal · Round 1 · Official · 1. ")
    assert f"1. {best['name']} {signed(best['total'])}" in description
    assert "Deals played 3" in await said(public, night, f"/players/{best['player_id']}")

    meet, final = await started_final(owner, "go", 8)
    assert "1." not in await said(public, final)
    await play_knockout(final)
    await final.step("finish")
    medals = (await public.until(path_of(meet, "/meet"), lambda page: page["meet"]["medals"]))["meet"][
        "medals"
    ]
    await public.until(path_of(final, "/contest"), lambda page: page["contest"]["places"])
    assert f"1. {medals[0]['name']}" in await said(public, final)
    assert "Medals" in await said(public, meet)


async def test_a_preview_tells_nothing_that_is_delayed_hidden_or_private(owner, public):
    pair, seen = await twins(owner, delay_deals=1), []
    for index, cup in enumerate(pair):
        tables = await cup.open_session(1)
        await play_tables(tables, last_deal=1)
        if index:
            play_differently(tables)
        await play_tables(tables, last_deal=2)
        await public.until(path_of(cup), session_is(1, released=2, shown=1))
        previews = [await pasted(public, page_of(cup, rest)) for rest in ("", "?seat=1", "/players/p1")]
        seen.append([(tags["og:description"], picture) for tags, picture in previews])
    assert seen[0] == seen[1]
    for cup in pair:
        await publish(cup)
        await public.until(path_of(cup), session_is(1, shown=2))
    assert await said(public, pair[0]) != await said(public, pair[1])

    tags, with_results = await pasted(public, page_of(cup))
    await publish(cup, hide_scoreboard=True)
    await public.until(path_of(cup), session_is(1, hidden=True))
    for rest in ("", "/players/p1"):
        assert await said(public, cup, rest) == "Rehearsal · Session 1 · Results will be shown later"
    assert (
        (await public.fetch(tags["og:image"]))[1] == (await pasted(public, page_of(cup)))[1] != with_results
    )

    await publish(cup, private=True)

    async def is_gone():
        return await public.fetch(tags["og:image"]) == await public.fetch("/events/no-such-event/preview.png")

    await eventually(is_gone)
    assert (
        await public.fetch(page_of(cup))
        == await public.fetch("/events/no-such-event")
        == await public.fetch("/")
    )


async def test_a_page_opens_without_its_preview_while_scores_are_slow(owner, public, monkeypatch):
    cup, scored = await club_event(owner), asyncio.Event()

    async def slowly(*_):
        await scored.wait()

    monkeypatch.setattr(EventFacts, "standings", slowly)
    monkeypatch.setattr(serving, "PATIENCE_SECONDS", 0.2)
    assert await public.fetch(page_of(cup)) == await public.fetch("/")
    scored.set()


async def test_users_text_stays_text(owner, public):
    cup, name = await club_event(owner), '"></title><script>x</script> &amp; {0} \\1 杯'
    await cup.director.events.update_event(
        UpdateEventRequest(event_id=cup.event_id, details=EventDetails(name=name), reason="Test")
    )
    await public.until(path_of(cup), lambda page: page["event"]["name"] == name)
    tags, _ = await pasted(public, page_of(cup, '/"><script>?lang="><script>&seat=<'))
    assert tags["og:title"].startswith(f"{name} · ")


def drawn(name):
    return picture_of(Preview("Cup", "Club", "Final places", (Row(1, name, "+1,200"),)))


@pytest.mark.parametrize("names", [("王芳", "李娜"), ("김민", "박서"), ("Жук", "Щур"), ("堃", "喆")])
def test_names_are_drawn_in_their_own_letters(names):
    assert len({drawn(names[0]), drawn(names[1]), drawn("□" * len(names[0]))}) == 3


def test_a_long_name_is_cut_short_of_its_figure():
    figures = [Image.open(io.BytesIO(drawn(name))).crop((940, 0, 1200, 630)) for name in ("A", "宽W" * 100)]
    assert figures[0].tobytes() == figures[1].tobytes()
