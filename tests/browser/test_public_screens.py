"""Overlays, the hall screen and the podium, and what one public page does to the others in its browser."""

import re
from random import Random

import pytest
from playwright.async_api import expect

from evenhand.simulation.entrants import individuals, team_members
from evenhand.simulation.rehearsal import Rehearsal, play_tables
from evenhand_proto.v1 import running_pb2 as running
from evenhand_runtime.clock import now_ms
from tests.support.browser import AWKWARD_NAMES, at_venue, check_screen
from tests.support.events import club_event, preset
from tests.support.public import public_json

pytestmark = pytest.mark.browser

CUT_OFF = """() => [...document.querySelectorAll(".podium .name")].filter(name => {
    const box = name.getBoundingClientRect(), isFixed = document.querySelector(".hall");
    const isOutside = box.right > innerWidth || (isFixed && box.bottom > innerHeight);
    return isOutside || name.scrollWidth > name.clientWidth + 1;
}).map(name => name.innerText)"""
COUNT_WAKE_LOCKS = """window.wakeLocks = 0;
if (navigator.wakeLock) navigator.wakeLock.request = async () => void window.wakeLocks++;"""


def link(platform, cup, rest=""):
    return f"{at_venue(platform.addresses.public_url)}/events/{cup.event_id}{rest}"


async def beside(page, url):
    """Another page of the same browser."""
    other = await page.context.new_page()
    await other.goto(url)
    return other


async def test_six_overlays_follow_an_event_to_its_podium_and_block_no_seventh_page(
    platform, owner, open_page
):
    settings = await preset(owner, "club")
    settings.ladder.seats = settings.ladder.deals = 3
    entries = individuals(6, Random(1))
    for number, entry in enumerate(entries):
        entry.name = f"Maria-Magdalena {number} {AWKWARD_NAMES[2][:35]} van der Berg"
        entry.team = "Koninklijke Nederlandse Denksportbond"
    cup = await Rehearsal.create(owner, entries, settings=settings)
    tables = await cup.open_session(1)
    overlays = [await open_page(link(platform, cup, "/overlay"), viewport={"width": 520, "height": 620})]
    for number in range(5):
        overlays.append(await beside(overlays[0], link(platform, cup, f"/overlay?seat={number % 3 + 1}")))
        await expect(overlays[-1].locator(".screen-rows li")).to_have_count(2)

    async def all_say(text):
        for overlay in overlays:
            await expect(overlay.locator("main")).to_contain_text(text)

    hall = await beside(overlays[0], link(platform, cup, "/hall?lang=zh"))
    await expect(hall.get_by_text("剩余时间")).to_be_visible()
    await play_tables(tables, last_deal=1)
    await all_say("After deal 1 of 3")
    await hall.close()

    this = {"event_id": cup.event_id, "session": 1}
    pause = running.PausePlayRequest(reason="Tea", restart_at_ms=now_ms() + 600_000, **this)
    await owner.running.pause_play(pause)
    await all_say("Break · Play resumes at")
    for overlay in overlays[1:5]:
        await overlay.close()
    overlays[1:5] = []
    await owner.running.resume_play(running.ResumePlayRequest(**this))
    await play_tables(tables)
    await cup.close_session(1)
    await all_say("Break · Next: Session 2")
    page = overlays[0]
    await check_screen(page, "public-overlay-break")

    await cup.play_event()
    await all_say("Final places")
    winner = (await public_json(platform, f"events/{cup.event_id}/places"))["places"]["entrants"][0]
    for name, rest, width, height in [
        ("overlay", "/overlay", 520, 620),
        ("hall", "/hall", 1920, 1080),
        ("places", "/places", 360, 740),
    ]:
        await page.set_viewport_size({"width": width, "height": height})
        await page.goto(link(platform, cup, rest))
        await expect(page.locator(".podium li").first).to_contain_text(winner["name"])
        assert await page.evaluate(CUT_OFF) == []
        await check_screen(page, f"public-podium-{name}")


async def test_a_language_in_the_address_is_that_pages_alone(platform, owner, open_page):
    cup = await club_event(owner)
    page = await open_page(link(platform, cup, "/conditions"))
    chinese = await beside(page, link(platform, cup, "/conditions?lang=zh"))
    await chinese.get_by_role("link", name="选手").click()
    await chinese.reload()
    await expect(chinese.get_by_role("heading", level=1)).to_have_text("选手")
    await page.reload()
    await expect(page.get_by_role("link", name="Players")).to_be_visible()
    await page.get_by_role("button", name="中文").click()
    await page.get_by_role("button", name="English").click()
    await chinese.get_by_role("link", name="发牌验证").click()
    await chinese.get_by_role("button", name="English").click()
    await expect(chinese).to_have_url(re.compile(r"fairness\?lang=en"))


async def test_a_hall_screen_on_loopback_stays_awake_and_gives_phones_the_venues_address(
    platform, owner, open_page, monkeypatch
):
    cup = await club_event(owner)
    page = await open_page("about:blank", "hall")
    await page.add_init_script(COUNT_WAKE_LOCKS)
    hall = f"{platform.addresses.public_url}/events/{cup.event_id}/hall"
    await page.goto(hall)
    await expect(page.get_by_text("Next: Session 1")).to_be_visible()
    assert await page.evaluate("wakeLocks") == 1
    await expect(page.locator(".qr")).to_have_count(0)

    await page.goto(at_venue(hall))
    venues_code = await page.locator(".qr path").get_attribute("d")
    host = platform.hosts["display"]
    at_the_venue = {"public_url": at_venue(platform.addresses.public_url)}
    monkeypatch.setattr(host, "settings", host.settings.model_copy(update=at_the_venue))
    await page.goto(hall)
    await expect(page.locator(".qr path")).to_have_attribute("d", venues_code)
    await check_screen(page, "public-hall-code")


async def test_the_standings_tab_keeps_the_followed_seat_and_goes_on_to_the_next_session(
    platform, owner, open_page
):
    cup = await club_event(owner, deals=3)
    tables = await cup.open_session(1)
    players = (await public_json(platform, f"events/{cup.event_id}/players"))["players"].values()
    followed = next(player for player in players if player["seat"] == 3)
    page = await open_page(link(platform, cup, f"/sessions/1/players/{followed['player_id']}"), "phone")
    tabs, group = page.get_by_role("navigation", name="Pages"), page.locator(".ranking h2")
    await page.get_by_role("button", name="Follow").click()
    await tabs.get_by_role("link", name="Standings").click()
    await expect(group).to_have_text("Seat 3")

    await page.get_by_role("link", name="2", exact=True).click()
    await expect(group).to_have_text("Seat 2")
    await tabs.get_by_role("link", name="Deals", exact=True).click()
    await tabs.get_by_role("link", name="Standings").click()
    await play_tables(tables)
    await cup.close_session(1)
    await cup.start_session(2)
    await expect(page.get_by_role("heading", level=1)).to_have_text("Session 2")
    await expect(group).to_have_text("Seat 2")

    await page.goto(link(platform, cup, "/standings?seat=99"))
    await page.get_by_role("link", name="Standings").click()
    await expect(group).to_have_text("Seat 1")


async def test_a_team_cups_places_go_by_match_points(platform, owner, open_page):
    settings = await preset(owner, "team_cup")
    settings.teams.team_size, settings.teams.sessions, settings.teams.deals = 2, 1, 2
    cup = await Rehearsal.create(owner, team_members(3, 2, Random(1)), settings=settings)
    await cup.play_event()
    page = await open_page(link(platform, cup, "/places"), "phone")
    table = page.get_by_role("table", name="Final places")
    await expect(table.locator("th").last).to_have_text("Match points")
    points = [float(text) for text in await table.locator("td.numeric").all_inner_texts()]
    assert sum(points) == 2 * (3 + 2 + 1) and points == sorted(points, reverse=True)
    await expect(page.locator(".podium li").first).to_contain_text(f"{points[0]:g} match points")
    await check_screen(page, "public-team-places")
