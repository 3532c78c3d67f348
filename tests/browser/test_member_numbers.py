"""Member numbers on the console's pages and printouts, and a hidden member on the public site."""

import pytest
from playwright.async_api import expect

from evenhand.simulation.rehearsal import Rehearsal
from evenhand_proto.v1.entries_pb2 import Entry
from tests.archive.events import cup_of
from tests.directing.cups import players
from tests.meet.meets import finished_final, started_final
from tests.support.browser import check_screen, screenshot, set_language
from tests.support.console import Console
from tests.support.events import preset
from tests.support.members import Federation

pytestmark = pytest.mark.browser

NAME, NUMBER = "Wilhelmina Quist", "NF0241"
ENTRY = Entry(name=NAME, id=NUMBER, team="Lantern Club")


@pytest.fixture(scope="module")
async def federation(owner):
    return await Federation.of(owner)


@pytest.fixture(scope="module")
async def member_id(federation):
    return await federation.add(NAME, NUMBER)


@pytest.fixture(scope="module")
async def cup(owner, member_id):
    settings = await preset(owner, "club")
    settings.ladder.seats = settings.ladder.deals = 3
    rehearsal = await Rehearsal.create(owner, [ENTRY, *players(5)], settings=settings)
    await rehearsal.play_event()
    return cup_of(rehearsal)


async def test_the_console_and_its_printouts(platform, owner, cup, open_page):
    path = f"/events/{cup.event_id}"
    console = await Console.signed_in(open_page, platform, owner, f"{path}/standings")
    await expect(console.page.get_by_role("row").filter(has_text=NUMBER)).to_have_count(2)
    await console.check("member-numbers")
    await console.click(NAME)
    await expect(console.dialog).to_contain_text(f"Member number {NUMBER}")
    await console.close_dialog()
    for name, part in (
        ("seating", ".name-list li"),
        ("players", ".player-card"),
        ("sheets", ".score-grid th"),
        ("standings", ".sheet section tr"),
        ("places", ".sheet > * tr:has(.place-number)"),
    ):
        await console.go(f"{path}/print/{name}?session=1")
        await expect(console.page.locator(part, has_text=NAME)).to_contain_text(NUMBER)
        await screenshot(console.page, f"console-numbered-{name}")
    await console.go(f"{path}/links")
    await console.sees(NAME)
    async with console.page.expect_download() as download:
        await console.click("Download for mailing (CSV)")
    head, *rows = (await (await download.value).path()).read_text("utf-8-sig").splitlines()
    assert "Member number" in head and [NAME in row for row in rows if NUMBER in row] == [True]


async def test_a_finals_slips_places_and_medals(platform, owner, open_page):
    _, playing = await started_final(owner, "go", 4)
    console = await Console.signed_in(open_page, platform, owner, f"/events/{playing.event_id}/slips")
    await expect(console.page.locator(".slip").first).to_contain_text("0001")
    await screenshot(console.page, "console-numbered-slips")
    for event in await finished_final(owner, [ENTRY]):
        await console.go(f"/events/{event.event_id}")
        await expect(console.page.locator(".meet-places li", has_text=NAME)).to_contain_text(NUMBER)
    await screenshot(console.page, "console-numbered-final")


async def test_an_open_public_page_follows_the_hiding(platform, federation, member_id, cup, open_page):
    site = f"{platform.addresses.public_url}/events/{cup.event_id}"
    page = await open_page(f"{site}/players/p1", "phone")
    main, career = page.locator("main"), page.get_by_role("link", name="Career")
    await expect(main).to_contain_text(f"Lantern Club · Member {NUMBER}")
    address = f"/federations/{federation.federation_id}/members/{member_id}"
    await expect(career).to_have_attribute("href", address)
    await check_screen(page, "public-member")

    await federation("UpdateMember", member_id=member_id, hidden=True)
    await expect(page.locator("h1")).to_have_text("Hidden player")
    await expect(career).to_have_count(0)
    await expect(main).not_to_contain_text(NUMBER)
    await set_language(page, "zh")
    await expect(page.locator("h1")).to_have_text("匿名选手")
    await screenshot(page, "public-hidden-member")
    for rest in ("places", "players?q=匿名"):
        await page.goto(f"{site}/{rest}")
        await expect(main).to_contain_text("匿名选手")
        await screenshot(page, f"public-hidden-{rest[:6]}")
