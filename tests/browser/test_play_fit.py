"""The player's page is small to load, and its table fits any screen."""

from itertools import combinations

import pytest
from playwright.async_api import expect

from tests.support.browser import AWKWARD_NAMES, DEVICES, screenshot
from tests.support.phone_table import PhoneTable
from tests.support.phones import SMALLEST_PHONE, Phone

pytestmark = pytest.mark.browser

SCREENS = [SMALLEST_PHONE, {"width": 412, "height": 840}, {"width": 740, "height": 340}]
SCREENS += [DEVICES["laptop"]["viewport"]]
PARTS = ".plate, .wager, .shown, .board, .pot, .hole, .own .clock, .dock .button, .top .button"


async def assert_fits(phone, name):
    """Nothing scrolls, and no part of the table lies on another or off the screen."""
    page, size = phone.page, phone.page.viewport_size
    await phone.settle()
    await screenshot(page, name, full_page=False)
    extent = await page.evaluate(
        "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    )
    assert extent == [size["width"], size["height"]]
    boxes = await page.locator(PARTS).evaluate_all(
        "parts => parts.map(part => ({...part.getBoundingClientRect().toJSON(), name: part.className}))"
    )
    for box in boxes:
        assert 0 <= box["left"] <= box["right"] <= size["width"], (size, box)
        assert 0 <= box["top"] <= box["bottom"] <= size["height"], (size, box)
    for one, other in combinations(boxes, 2):
        across = min(one["right"], other["right"]) - max(one["left"], other["left"])
        down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
        assert min(across, down) <= 4, (size, one, other)


async def assert_fits_everywhere(phone, name):
    for size in reversed(SCREENS):
        await phone.page.set_viewport_size(size)
        await assert_fits(phone, name)


@pytest.mark.parametrize("seats", range(2, 11))
async def test_a_table_fits_with_every_bet_and_every_hand_on_it(platform, owner, open_page, seats):
    last = min(seats, 3)
    game = await PhoneTable.open(platform, owner, last, seats, rename=AWKWARD_NAMES)
    phone = await Phone.open(open_page, game.url())
    first, *rest = [*range(last + 1, seats + 1), *range(1, last)]
    await game.act(first, "raise", 10_000)
    for seat in rest:
        await game.act(seat, "call")
    await expect(phone.page.locator(".act-call")).to_be_enabled()
    await assert_fits_everywhere(phone, f"play-turn-{seats}")

    await game.director("PausePlay", session=1, reason="So that the showdown stays")
    await phone.all_in()
    for seat in (first, *rest):
        await game.act(seat, "call")
    await expect(phone.page.locator(".outcome")).not_to_be_empty()
    await assert_fits_everywhere(phone, f"play-showdown-{seats}")
    if seats == 9:
        await phone.check("play-showdown-9")


@pytest.mark.parametrize("language", ["en", "zh"])
async def test_all_that_the_page_loads_is_under_150_kb(platform, owner, open_page, language):
    game = await PhoneTable.open(platform, owner)
    phone = await Phone.open(open_page, game.url(), language)
    await phone.turn.wait_for()
    loaded = await phone.page.evaluate(
        "['navigation', 'resource'].flatMap(type => performance.getEntriesByType(type).map(e => e.toJSON()))"
    )
    files = [each for each in loaded if "/api/" not in each["name"]]
    assert {each["name"].split("#")[0].rpartition(".")[2] for each in files[1:]} - {"svg"} == {"js", "css"}
    large = [each for each in files if each["decodedBodySize"] > 2_000]
    assert large
    assert all(0 < each["encodedBodySize"] < each["decodedBodySize"] / 2 for each in large)
    assert sum(each["transferSize"] for each in loaded) < 150_000
    assert await phone.page.evaluate("document.fonts.size") == 0
