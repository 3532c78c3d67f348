"""Skill and luck on the public site, the console and a phone; and sharing a result."""

import re
from random import Random

import pytest
from playwright.async_api import expect

from evenhand.simulation.entrants import team_members
from evenhand.simulation.night import start_round
from evenhand.simulation.rehearsal import Rehearsal, play_tables
from evenhand_dealing.printing.words import signed
from evenhand_rules.hand import Kind
from tests.browser.test_public_screens import link
from tests.directing.cups import Cup
from tests.display.test_leaks import listed_night, play_out
from tests.display.test_statistics import WILD, directors
from tests.support.browser import check_screen, scanned
from tests.support.console import Console
from tests.support.events import club_event
from tests.support.phones import Phone, link_url
from tests.support.players import links_of

pytestmark = pytest.mark.browser


def figure(within, title):
    return within.locator(".luck-figure", has=within.page.get_by_role("heading", name=title)).locator(
        "strong"
    )


async def test_a_cup_on_the_public_site_and_the_console(platform, owner, open_page):
    cup = await club_event(owner, 15, 3, 12, mishaps=WILD)
    tables = await cup.open_session(1)
    page = await open_page(link(platform, cup, "/standings"), "phone")
    await page.get_by_role("link", name="Skill and luck").click()
    await expect(page.get_by_text("Skill and luck appear once a deal counts.")).to_be_visible()
    await play_tables(tables)
    await expect(page.get_by_text("After deal 12 of 12")).to_be_visible()
    await expect(page.get_by_text("Luck is worked out from the hole cards")).to_be_visible()
    await expect(page.get_by_role("columnheader", name="All-in luck")).to_have_count(0)
    await cup.close_session(1)
    await page.get_by_role("navigation", name="Seat groups").get_by_role("link", name="2").click()
    await expect(page.get_by_role("heading", name="Seat 2")).to_be_visible()
    await expect(page.get_by_role("columnheader", name="All-in luck")).to_be_visible()
    await page.get_by_text("What is this?").click()
    await expect(page.get_by_text("None of this ever changes a score")).to_be_visible()
    await check_screen(page, "luck-standings")

    await page.get_by_role("button", name="Share").click()
    assert await scanned(page) == [f"{page.url}&lang=en"]
    await check_screen(page, "luck-share")
    await page.get_by_role("button", name="Close").click()

    row = page.locator("tbody tr", has_text="all-in").first
    player_id = (await row.locator("a").get_attribute("href")).rpartition("/")[2]
    name, known = await row.locator("a").text_content(), (await directors(owner, cup))[player_id]
    luck, margin = signed(known["luck"]["chips"]), signed(known["margin"]["margin"])
    await expect(row.locator(".luck-cell .signed")).to_have_text([margin, luck])
    await row.locator("a").click()
    await expect(figure(page.locator("main"), "All-in luck")).to_have_text(luck)
    await expect(page.get_by_text(f"between {signed(known['margin']['low'])} and")).to_be_visible()
    await expect(page.locator(".luck-habit small").first).to_have_text(f"{known['counts']['entered']} of 12")
    await page.get_by_text("What each did").first.click()
    await check_screen(page, "luck-player")
    await page.get_by_text("Each all-in").click()
    await page.set_viewport_size({"width": 1366, "height": 768})
    await check_screen(page, "luck-player")
    await expect(page.locator(".luck-part a")).to_have_text(
        [f"Deal {each['deal']}" for each in known["key_deals"]]
    )
    await page.locator(".luck-part a").first.click()
    await expect(page).to_have_url(re.compile(f"/deals/{known['key_deals'][0]['deal']}\\?table="))

    console = await Console.signed_in(
        open_page, platform, owner, f"/events/{cup.event_id}/standings?session=1"
    )
    await console.click("Skill and luck")
    await expect(console.row(name).locator(".luck-cell .signed")).to_have_text([margin, luck])
    await console.check("luck-standings")
    await console.click(name)
    await expect(figure(console.dialog, "Margin from play")).to_have_text(margin)
    await console.dialog.locator(".luck").scroll_into_view_if_needed()
    await console.check("luck-scorecard")


async def test_a_phone_asks_only_when_its_player_does(platform, owner, open_page):
    night = await listed_night(owner)
    await start_round(night, 1)
    await play_out(night, 1, Kind.ALL_IN)
    await night.play_session(1)
    known = await directors(owner, night)
    player_id = next(key for key, each in known.items() if each["all_ins"])
    luck = signed(known[player_id]["luck"]["chips"])
    code = next(
        each.code for each in await links_of(Cup(owner, night.event_id)) if each.player_id == player_id
    )
    phone, asked = (
        await Phone.open(open_page, link_url(platform.addresses.staff_url, night.event_id, code)),
        [],
    )
    phone.page.on("request", lambda request: "statistics" in request.url and asked.append(request.url))
    await expect(phone.page.locator("button.deal-line")).to_have_count(3)
    assert not asked
    await phone.button("Skill and luck").click()
    await expect(figure(phone.sheet, "All-in luck")).to_have_text(luck)
    await phone.check("luck-phone")
    await phone.sheet.get_by_text("Each all-in").click()
    await phone.button("Round 1, deal 1", phone.sheet).last.scroll_into_view_if_needed()
    await phone.check("luck-phone-deals")
    await phone.button("Round 1, deal 1", phone.sheet).first.click()
    await expect(phone.sheet.locator(".deal-head")).to_contain_text("Deal 1")
    assert len(asked) == 1

    page = await open_page(link(platform, night, "/standings?show=luck"), "phone")
    await expect(page.locator("tbody tr")).to_have_count(6)
    await expect(page.locator("tbody tr", has=page.locator(f"a[href$='/{player_id}']"))).to_contain_text(luck)


async def test_a_team_cup(platform, owner, open_page):
    cup = await Rehearsal.create(owner, team_members(3, 3, Random(1)), preset="team_cup")
    await play_tables(await cup.open_session(1), last_deal=2)
    page = await open_page(link(platform, cup, "/standings?show=luck"))
    await expect(page.locator("tbody tr")).to_have_count(9)
    await check_screen(page, "luck-teams")
    await page.locator("tbody a").first.click()
    await expect(figure(page.locator("main"), "All-in luck")).to_have_text("–")
    await expect(page.get_by_text("Luck is worked out from the hole cards")).to_be_visible()
