"""A season from the console's form to the public ranking, the working of a figure, and a career."""

import pytest
from playwright.async_api import expect

from tests.support.browser import AWKWARD_NAMES, check_screen
from tests.support.console import Console
from tests.support.seasons import League

pytestmark = pytest.mark.browser

NAMES = ["Ann", "Bo", "Cy", *AWKWARD_NAMES]


async def test_a_season_and_a_career(platform, owner, open_page):
    league = await League.with_members(owner, NAMES, [f"NF{number}" for number in range(1, 7)])
    await league.cup(NAMES, "Spring Open", wins=(300, -100))
    await league.cup(NAMES, "Summer Open", leads=(300, 300, 100), wins=(0,))
    final = await league.cup(NAMES, "Autumn Final", leads=(3000, 2000, 1000), wins=(100, 200))

    console = await Console.signed_in(open_page, platform, league.admin, device="phone")
    await console.tab("Seasons")
    await console.click("New season")
    await console.fill({"Season’s name": "National League"})
    await console.click("Choose all 3")
    await console.dialog.locator("li", has_text="Autumn Final").get_by_label("Weight").fill("2")
    await console.check("season-form")
    await console.click("Save")
    # 24.49, half of 41.81, and 2 × 10 × √6.
    await expect(console.row("NF1")).to_contain_text("94.39")
    await console.check("season")
    await console.row("NF1").get_by_role("link").click()
    await console.sees("Rank 1 of 6, with 94.39 points")
    await expect(console.page.get_by_role("link", name="Public career page")).to_be_visible()
    await console.check("member-career")

    page = await open_page(f"{platform.addresses.public_url}/federations/{league.federation_id}", "phone")
    await page.get_by_role("link", name="National League").click()
    await league("UpdateMember", member_id=league.ids["Cy"], hidden=True)
    await expect(page.locator("tbody tr").nth(2)).to_contain_text("Hidden player")
    await check_screen(page, "season")
    await page.get_by_role("button", name="94.39: how Ann earned them").click()
    await expect(page.get_by_role("dialog")).to_contain_text("2 × 10 × √(6 ÷ 1) = 48.99")
    await expect(page.get_by_role("dialog")).to_contain_text("41.81 ÷ 2 = 20.91")
    await check_screen(page, "season-working")
    await page.get_by_role("link", name="Career").click()
    await expect(page.get_by_role("img", name="Form after each event").locator("circle")).to_have_count(3)
    await check_screen(page, "career")

    await final.rule(2, "ADJUST_TOTAL", player_id="p2", amount=5000)
    await expect(page.locator("main")).to_contain_text("Rank 2 of 6, with 80.04 points")
    await page.get_by_role("link", name="National League").click()
    await page.get_by_label("Find a name").fill("李")
    await expect(page.locator("tbody tr")).to_have_count(1)
    await page.get_by_role("link", name="Events", exact=True).click()
    await expect(page.locator("tbody tr")).to_have_count(3)
    await check_screen(page, "season-events")
