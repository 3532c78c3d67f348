"""Certificates and prizes by category, for the director, a player and the public."""

import pytest
from playwright.async_api import expect

from tests.dealing.pdfs import page_texts
from tests.support.browser import check_screen
from tests.support.console import Console
from tests.support.phones import Phone, link_url
from tests.support.players import links_of
from tests.support.prizes import ranked_cup

pytestmark = pytest.mark.browser


async def saved_by(button):
    async with button.page.expect_download() as started:
        await button.click()
    return page_texts((await (await started.value).path()).read_bytes())


async def test_everyone_finds_them_once_the_night_is_over(platform, owner, open_page):
    night = await ranked_cup(owner)
    path = f"/events/{night.event_id}"
    console = await Console.signed_in(open_page, platform, owner, f"{path}/standings")
    won = console.page.get_by_role("region", name="Prizes by category").get_by_role("row")
    await expect(won).to_contain_text(["Category", "Player 2", "Player 4", "Women"])
    await console.check("category-prizes")
    await console.tab("Print and export")
    await console.check("certificates")
    assert len(await saved_by(console.page.get_by_role("button", name="The winners’ (PDF)"))) == 4

    code = (await links_of(night))[3].code
    phone = await Phone.open(open_page, link_url(platform.addresses.staff_url, night.event_id, code))
    button = phone.page.get_by_role("button", name="My certificate")
    (own,) = await saved_by(button)
    assert "Junior: 2nd place" in own
    await phone.check("certificate")

    page = await open_page(f"{platform.addresses.public_url}{path}/places", "phone")
    await expect(page.get_by_role("table", name="Junior").get_by_role("link")).to_have_text(
        ["Player 2", "Player 4"]
    )
    await check_screen(page, "public-category-prizes")
    await page.get_by_role("table", name="Women").get_by_role("link").click()
    link = page.get_by_role("link", name="Certificate (PDF)")
    answer = await page.request.get(platform.addresses.public_url + await link.get_attribute("href"))
    assert "Women: 1st place" in page_texts(await answer.body())[0]
    await check_screen(page, "public-certificate")
