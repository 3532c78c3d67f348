"""A club night on the hall screen, the public site and the overlay."""

import re

import pytest
from playwright.async_api import expect

from evenhand.simulation.night import admit, start_round
from evenhand_proto.v1.club_night_pb2 import EndNightRequest, SetHousePlayersRequest
from evenhand_proto.v1.events_pb2 import HALL_SCREEN_STANDINGS
from evenhand_proto.v1.players_pb2 import GetDoorRequest, SetLeavingRequest
from tests.browser.test_public_screens import link
from tests.display.viewing import publish
from tests.support.browser import AWKWARD_NAMES, at_venue, check_screen, scanned
from tests.support.public import public_json
from tests.support.seats import phone_night

pytestmark = pytest.mark.browser

OUT_OF_SIGHT = """() => [...document.querySelectorAll(".hall li, .hall .qr, .hall footer")].filter(part => {
    const box = part.getBoundingClientRect(), list = part.closest(".hall-columns, .night-present, .hall");
    return box.right > innerWidth || box.bottom > list.getBoundingClientRect().bottom + 1;
}).map(part => part.textContent)"""


def short_rounds(settings):
    settings.club_night.seats, settings.club_night.round_deals = 3, 3
    settings.club_night.break_seconds = 600


async def check_hall(page, name):
    assert await page.evaluate(OUT_OF_SIGHT) == []
    await check_screen(page, f"night-hall-{name}")


@pytest.fixture
def reachable(platform, monkeypatch):
    """Players' links name the venue's address, as with `up --host 0.0.0.0`."""
    settings = platform.hosts["directing"].settings
    monkeypatch.setattr(settings, "staff_url", at_venue(settings.staff_url))


async def door_of(night):
    return (await night.director.door.get_door(GetDoorRequest(event_id=night.event_id))).door


async def test_the_doors_code_comes_from_the_address_and_nothing_else_does(
    platform, owner, open_page, reachable
):
    night = await phone_night(owner, 57)
    await admit(night, [name[:40] for name in AWKWARD_NAMES])
    door = await door_of(night)
    page = await open_page(link(platform, night, "/hall"), "hall")
    await expect(page.get_by_text("60 here")).to_be_visible()
    await check_hall(page, "no-door")
    assert await scanned(page) == []
    assert door.code not in str(await public_json(platform, f"events/{night.event_id}/hall"))

    for wrong in ["", "https://other.test/", f"{door.code}/../x", f"{door.code}&url=x"]:
        await page.goto(link(platform, night, f"/hall#door={door.code}"))
        await expect(page.locator(".qr")).to_be_visible()
        await page.goto(link(platform, night, f"/hall#door={wrong}"))
        await expect(page.locator(".qr")).to_have_count(0)
    await page.goto(link(platform, night, f"/hall#door={door.code}"))
    await expect(page.locator(".night-present li").first).to_have_text(AWKWARD_NAMES[2][:40])
    assert await scanned(page) == [door.url]
    await check_screen(page, "night-hall-crowd")


async def test_a_server_that_phones_cannot_reach_says_so(platform, owner, open_page):
    night = await phone_night(owner, 4)
    page = await open_page(link(platform, night, f"/hall#door={(await door_of(night)).code}"), "hall")
    await expect(page.get_by_text("Phones cannot reach this server")).to_be_visible()
    await expect(page.locator(".qr")).to_have_count(0)


async def test_a_night_from_the_door_to_the_podium(platform, owner, open_page, reachable):
    night = await phone_night(owner, 11, short_rounds)
    this, door = {"event_id": night.event_id}, await door_of(night)
    await owner.nights.set_house_players(SetHousePlayersRequest(count=1, **this))
    hall = await open_page(link(platform, night, f"/hall?seconds=2#door={door.code}"), "hall")
    await expect(hall.get_by_text("11 here")).to_be_visible()
    await check_hall(hall, "door")

    await start_round(night, 1)
    await night.play_session(1, last_deal=1)
    await expect(hall.locator("footer")).to_contain_text("Round 1 · 1 of 3 deals played")
    leaver = next(iter(night.phones.values()))
    own, rows = (await leaver.look()).own, hall.locator(".screen-rows li")
    await expect(rows.filter(has_text=leaver.name)).to_contain_text(f"T{own.table} S{own.seat}")
    await admit(night, ["Late Lee"])
    await expect(rows.filter(has_text="Late Lee")).to_contain_text("waiting")
    await expect(hall.locator(".house-mark")).to_have_count(1)
    assert await scanned(hall) == [door.url]
    await check_hall(hall, "play")

    await night.play_session(1)
    await expect(hall.locator("footer")).to_contain_text(re.compile(r"Round 2 at .* \(\d+:\d\d\)"))
    await leaver.client.players.set_leaving(SetLeavingRequest(leaving=True, **this))
    await admit(night, ["Later Lou", "Latest Liu"])
    await expect(hall.get_by_role("heading", name="Round 2: table and seat")).to_be_visible()
    await expect(rows.filter(has_text="Latest Liu")).to_contain_text(re.compile(r"T\d S\d"))
    await expect(hall.get_by_role("heading", name="Round 1 · The night’s standings")).to_be_visible()
    await check_hall(hall, "break")
    await publish(night, hall_screen=HALL_SCREEN_STANDINGS)
    for number in (2, 3):
        await start_round(night, number)
        await night.play_session(number, last_deal=2)
        await expect(
            hall.get_by_role("heading", name=f"Round {number} · The night’s standings")
        ).to_be_visible()
        if number == 3:
            await check_hall(hall, "standings")
            await owner.nights.end_night(EndNightRequest(**this))
        await night.play_session(number)

    await expect(hall.locator(".podium li").first).to_be_visible()
    places = (await public_json(platform, f"events/{night.event_id}/places"))["places"]["entrants"]
    await expect(hall.locator(".podium li").first).to_contain_text(places[0]["name"])
    await expect(hall.locator(".qr")).to_have_count(0)
    await check_hall(hall, "podium")
    await check_public_pages(await open_page(link(platform, night), "phone"), places, leaver)
    overlay = await open_page(link(platform, night, "/overlay?show=standings&rows=20&seat=2"))
    await expect(overlay.locator(".screen-rows li")).to_have_count(15)
    await overlay.set_viewport_size({"width": 520, "height": 800})
    await check_screen(overlay, "night-overlay")


def number_in(text):
    return float(text.replace(",", "").replace("−", "-"))


async def check_public_pages(page, places, leaver):
    tabs = page.get_by_role("navigation", name="Pages")
    await expect(page.locator("tbody tr")).to_have_count(13)
    await check_screen(page, "night-places")

    await tabs.get_by_role("link", name="Standings").click()
    rows = page.get_by_role("table", name="The night’s standings").locator("tbody tr")
    await expect(rows).to_have_count(15)
    await expect(rows.first).to_contain_text(places[0]["name"])
    await expect(rows.nth(13)).to_contain_text(re.compile(rf"^–.*{re.escape(leaver.name)}.*Too few deals"))
    await expect(rows.last).to_contain_text(re.compile("^–.*House"))
    await check_screen(page, "night-standings")

    await rows.nth(13).get_by_role("link").click()
    await expect(page.get_by_text("The player has no seat in this round.")).to_be_visible()
    await check_screen(page, "night-leaver")
    await page.go_back()
    await rows.first.get_by_role("link").click()
    await expect(page.locator(".sum dt").last).to_have_text("Total")
    *rounds, total = map(number_in, await page.locator(".sum dd").all_inner_texts())
    assert total == places[0]["total"] == pytest.approx(sum(rounds), abs=1)
    scores = await page.locator(".scorecard tbody td:last-child").all_inner_texts()
    assert sum(map(number_in, scores)) == pytest.approx(rounds[-1], abs=2)
    await check_screen(page, "night-player")

    await page.get_by_role("link", name="Deal 1", exact=True).click()
    await expect(page.locator(".results .house-mark")).to_have_count(1)
    await check_screen(page, "night-deal")
    await tabs.get_by_role("link", name="Fair deals").click()
    await expect(page.get_by_text("Secret published")).to_have_count(3)
    await check_screen(page, "night-fairness")
