import re
from random import Random

import pytest
from playwright.async_api import expect

from evenhand.simulation.entrants import individuals, team_members
from evenhand.simulation.rehearsal import Rehearsal, play_tables
from evenhand_proto.v1 import running_pb2 as running
from evenhand_proto.v1.events_pb2 import Publication
from evenhand_proto.v1.rulings_pb2 import ApplyRulingRequest, Ruling
from evenhand_runtime.clock import now_ms
from tests.display.viewing import publish
from tests.support.browser import AWKWARD_NAMES, VENUE_HOST, at_venue, check_screen, screenshot
from tests.support.events import club_event, preset
from tests.support.public import public_json

pytestmark = pytest.mark.browser

SCRIPT = AWKWARD_NAMES[0]


@pytest.fixture(scope="module")
def link(platform):
    return lambda rehearsal, rest="": (
        f"{at_venue(platform.addresses.public_url)}/events/{rehearsal.event_id}{rest}"
    )


@pytest.fixture(scope="module")
async def championship(owner):
    settings = await preset(owner, "championship")
    ladder = settings.ladder
    ladder.deals, ladder.quarter_final.deals, ladder.semi_final.deals = 2, 1, 1
    ladder.match_deals[:] = [1] * 5
    settings.prizes.extend([5_000, 3_000])
    settings.prize_unit = SCRIPT[:8]
    entries = individuals(44, Random(1))
    for entry, name in zip(entries, AWKWARD_NAMES, strict=False):
        entry.name = entry.team = name
    rehearsal = await Rehearsal.create(owner, entries, name=SCRIPT + AWKWARD_NAMES[2], settings=settings)
    await rehearsal.play_event()
    return rehearsal


@pytest.mark.parametrize("device", ["phone", "laptop"])
async def test_every_page_has_a_link_fits_and_is_accessible(championship, link, open_page, device):
    page = await open_page(link(championship), device)
    pages = {
        "places": ("", ".podium"),
        "standings": ("/sessions/2/standings?seat=all", ".cut"),
        "final": ("/standings", "text=Finalists"),
        "deals": ("/sessions/1/deals", "text=Biggest swings"),
        "deal": ("/sessions/1/deals/1", ".fork"),
        "final-deal": ("/sessions/5/deals/5", ".replay"),
        "players": ("/players", ".person"),
        "player": ("/sessions/2/players/p3", ".chart polyline"),
        "seating": ("/sessions/1/seating", ".seats"),
        "fairness": ("/fairness", "text=Secret published"),
        "about": ("/conditions", "text=Betting is no-limit."),
        "missing": ("/sessions/1/deals/99", "text=Nothing here yet"),
    }
    for name, (rest, landmark) in pages.items():
        await page.goto(link(championship, rest))
        await page.locator(landmark).first.wait_for(state="attached")
        await check_screen(page, f"public-{name}")
    await page.goto(link(championship).split("/events")[0])
    await expect(page.get_by_role("link", name=SCRIPT)).to_contain_text("Rehearsal")
    await check_screen(page, "public-federation")


async def test_from_a_search_to_a_players_hand_and_back(championship, link, open_page):
    page = await open_page(link(championship, "/players"), "phone")
    await page.get_by_label("Find a player").press_sequentially("ALERT")
    await expect(page.locator(".person")).to_have_count(1)
    await page.get_by_role("link", name=SCRIPT).last.click()
    await expect(page.get_by_role("heading", level=1)).to_have_text(SCRIPT)
    await page.get_by_role("button", name="Follow").click()
    await page.get_by_role("link", name="Session 1").click()
    await expect(page).to_have_url(re.compile("sessions/1/players"))
    await page.get_by_role("link", name="Deal 2").click()
    await expect(page.locator(".replay")).to_contain_text(SCRIPT)
    await expect(page.locator(".results .favourite")).to_contain_text(SCRIPT)
    for _ in range(3):
        await page.go_back()
    await expect(page.get_by_label("Find a player")).to_have_value("ALERT")


async def test_the_standings_go_with_a_followed_player_to_a_new_seat(platform, championship, link, open_page):
    seatings = f"events/{championship.event_id}/sessions/%d/seating"
    first, later = [(await public_json(platform, seatings % number))["players"] for number in (1, 3)]
    moved = next(one for key, one in later.items() if one["seat"] not in (1, first[key]["seat"]))
    page = await open_page(link(championship, f"/sessions/1/players/{moved['player_id']}"), "phone")
    await page.get_by_role("button", name="Follow").click()
    await page.goto(link(championship, "/sessions/3/standings"))
    await expect(page.locator(".ranking h2")).to_have_text(f"Seat {moved['seat']}")


async def test_a_podium_of_many_ties_fits_the_hall_screen(championship, link, open_page):
    async def all_first(route):
        document = await (await route.fetch(url=route.request.url.replace(VENUE_HOST, "127.0.0.1"))).json()
        for entrant in document["places"]["entrants"][:8]:
            entrant |= {
                "place": 1,
                "name": "Maria-Magdalena van der Berg",
                "team": "Nederlandse Denksportbond",
            }
        await route.fulfill(json=document)

    page = await open_page("about:blank", "hall")
    await page.route("**/api/**/hall", all_first)
    await page.route("**/stream*", lambda route: route.abort())
    await page.goto(link(championship, "/hall"))
    await expect(page.get_by_text("and 2 more, tied")).to_be_in_viewport(ratio=1)
    await screenshot(page, "public-hall-ties")


async def test_two_hands_step_together_and_the_link_keeps_the_place(championship, link, open_page):
    page = await open_page(link(championship, "/sessions/1/deals/1?table=1&other=2&step=0"))
    await expect(page.locator(".replay .poker-pot")).to_have_text(["Pot 300", "Pot 300"])
    await page.get_by_role("button", name="Next", exact=True).click()
    await expect(page.locator(".caption").first).to_contain_text("Seat")
    captions = await page.locator(".caption").all_inner_texts()
    await page.reload()
    await expect(page.locator(".caption")).to_have_text(captions)
    await page.get_by_role("slider").press("End")
    await expect(page.locator(".caption")).to_have_text(["The result"] * 2)
    fork = page.locator(".fork").first
    await expect(fork).to_contain_text(re.compile(r"Seat \d.*with.*\d (folded|called|raised)"))
    other = await fork.locator("[aria-pressed=false]").first.inner_text()
    await fork.locator("[aria-pressed=false]").first.click()
    await expect(fork.locator("[aria-pressed=true]")).to_have_text(other, use_inner_text=True)


async def test_an_open_page_follows_play_corrections_and_the_directors_choices(owner, link, open_page):
    rehearsal = await club_event(owner, publication=Publication(delay_deals=1))
    page = await open_page(link(rehearsal), "phone")
    await expect(page.get_by_text("This session hasn't started.")).to_be_visible()
    await play_tables(await rehearsal.open_session(1), last_deal=3)
    await expect(page.get_by_text("After deal 2 of 6")).to_be_visible()
    await expect(page.get_by_text("Delayed by 1 deal")).to_be_visible()

    await publish(rehearsal)
    await expect(page.get_by_text("After deal 3 of 6")).to_be_visible()
    last = page.locator(".who a").last
    name, player_id = await last.inner_text(), (await last.get_attribute("href")).rsplit("/", 1)[1]
    ruling = Ruling(
        id="r", kind="RULING_KIND_ADJUST_TOTAL", player_id=player_id, amount=500_000, reason="Test"
    )
    await owner.rulings.apply_ruling(
        ApplyRulingRequest(event_id=rehearsal.event_id, session=1, ruling=ruling)
    )
    await expect(page.locator("tbody tr").first).to_contain_text(re.compile(rf"{name}.*\+[45]\d\d,\d00"))

    await publish(rehearsal, hide_scoreboard=True)
    await expect(page.get_by_text("The director has hidden the scoreboard")).to_be_visible()
    await expect(page.get_by_text(name)).to_have_count(0)
    await publish(rehearsal, private=True)
    await expect(page.get_by_text("Nothing here yet")).to_be_visible()
    await publish(rehearsal)
    await expect(page.get_by_text("After deal 3 of 6")).to_be_visible()


async def test_a_page_gets_past_a_proxys_502(owner, link, open_page):
    rehearsal = await club_event(owner)
    tables = await rehearsal.open_session(1)
    page = await open_page("about:blank")
    await page.route("**/stream*", lambda route: route.fulfill(status=502))
    await page.goto(link(rehearsal, "/standings"))
    await expect(page.get_by_text("Reconnecting")).to_be_visible()
    await play_tables(tables, last_deal=1)
    await expect(page.get_by_text("After deal 1 of 6")).to_be_visible()
    await page.unroute("**/stream*")
    await expect(page.locator("[data-connection=live]")).to_be_visible()


async def test_the_hall_screen_keeps_results_for_the_breaks_and_rotates(owner, link, open_page):
    rehearsal = await club_event(owner, deals=3)
    this, tables = {"event_id": rehearsal.event_id, "session": 1}, await rehearsal.open_session(1)
    await play_tables(tables, last_deal=2)
    page = await open_page(link(rehearsal, "/hall?seconds=1"), "hall")
    await expect(page.get_by_text("2 / 3")).to_be_visible()
    await expect(page.locator(".hall-clock")).to_have_text(re.compile(r"\d+:\d\d"))
    await expect(page.locator(".screen-rows")).to_have_count(0)
    await check_screen(page, "public-hall-play")

    await owner.running.pause_play(
        running.PausePlayRequest(reason="Tea", restart_at_ms=now_ms() + 600_000, **this)
    )
    await expect(page.get_by_text(re.compile(r"Play resumes at .* \(\d+:\d\d\)"))).to_be_visible()
    await owner.running.resume_play(running.ResumePlayRequest(**this))
    await play_tables(tables)
    await rehearsal.close_session(1)
    await owner.running.draw_seats(running.DrawSeatsRequest(event_id=rehearsal.event_id, session=2))
    for title in ("Session 1 · Seat 3", "Session 2: table and seat"):
        await page.wait_for_function("title => document.querySelector('h2')?.innerText === title", arg=title)
    await check_screen(page, "public-hall-break")


async def test_a_team_cup_has_a_race_and_a_transparent_overlay(owner, link, open_page):
    entries = team_members(3, 6, Random(1))
    for index, entry in enumerate(entries):
        entry.team = [SCRIPT, "__proto__", AWKWARD_NAMES[2]][index // 6]
    rehearsal = await Rehearsal.create(owner, entries, preset="team_cup")
    await play_tables(await rehearsal.open_session(1), last_deal=3)
    page = await open_page(link(rehearsal), "phone")
    await expect(page.locator(".chart-series")).to_have_count(3)
    await check_screen(page, "public-teams")

    await page.goto(link(rehearsal, "/overlay?rows=2&lang=zh"))
    await expect(page.locator(".screen-rows li")).to_have_count(2)
    await expect(page.locator("footer")).to_contain_text("演练")
    await page.goto(link(rehearsal, "/overlay?rows=2"))
    await expect(page.locator("footer")).to_contain_text("Rehearsal")
    backgrounds = (
        "[document.documentElement, document.body].map(each => getComputedStyle(each).backgroundColor)"
    )
    assert await page.evaluate(backgrounds) == ["rgba(0, 0, 0, 0)"] * 2
    await check_screen(page, "public-overlay")
    await publish(rehearsal, hide_scoreboard=True)
    await expect(page.locator("main")).to_be_empty()
