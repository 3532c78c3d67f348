"""A knockout board's device as its game clock (M4). The test holds the device's time, so nothing races it."""

import time

import pytest
from playwright.async_api import expect

from tests.support.browser import VENUE_HOST, check_screen
from tests.support.meet_pages import final_with_entries
from tests.support.recorder import join_url

pytestmark = pytest.mark.browser

NOTE_TONES = """() => {
    window.tones = [];
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) {
        tones.push(this.frequency.value);
        start.call(this, at);
    };
}"""


class Board:
    def __init__(self, page):
        self.page = page
        self.now = int(time.time())
        self.red, self.black = (page.locator(".game-clock-half", has_text=name) for name in ("Red", "Black"))

    async def wait(self, seconds):
        self.now += seconds
        await self.page.clock.set_fixed_time(self.now)

    async def shows(self, red, black):
        await expect(self.red.locator(".game-clock-time")).to_have_text(red)
        await expect(self.black.locator(".game-clock-time")).to_have_text(black)

    async def press(self, name):
        await self.page.get_by_role("button", name=name, exact=True).click()


async def test_a_match_on_the_clock(open_page, platform, owner):
    _, final = await final_with_entries(owner, "xiangqi", 8)
    await final.step("draw")
    await final.step("start")
    url = join_url(platform.addresses.staff_url, await final.join_code(1, "recorder"))
    # Only a trusted address can load the page again with the network down.
    board = Board(page := await open_page(url.replace(VENUE_HOST, "localhost"), "phone"))
    await board.press("Use this device as the game clock")
    await board.wait(0)
    red, black = [await half.locator(".name").text_content() for half in (board.red, board.black)]
    await board.shows("30:00", "30:00")
    await check_screen(page, "table-clock-ready")

    await board.black.tap()
    await board.wait(25)
    await board.red.tap()
    await board.red.tap(force=True)
    await board.wait(4)
    await board.shows("29:45", "29:56")
    await check_screen(page, "table-clock-running")
    await board.press("Adjust")
    await check_screen(page, "table-clock-adjust")
    await board.press("Undo the last press")
    await board.wait(600)
    await board.shows("29:35", "30:00")
    await board.press("Go on")

    await page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    await page.context.set_offline(True)
    await board.wait(35)
    await page.reload()
    await board.shows("29:00", "30:00")
    await page.evaluate(NOTE_TONES)
    await page.keyboard.press("A")
    await board.shows("29:10", "30:00")
    await board.press("Adjust")
    await page.get_by_role("group", name=black).get_by_label("Minutes").fill("1")
    await board.press("Set the clock")
    await board.press("Go on")
    await page.context.set_offline(False)

    await board.wait(59.999)
    await board.shows("29:10", "0:01")
    await expect(board.black).not_to_contain_text("Out of time")
    await page.wait_for_function("() => tones.length > 0")
    await board.wait(0.002)
    await board.shows("29:10", "0:00")
    await board.black.tap(force=True)
    await expect(board.black).to_contain_text("Out of time")
    await page.set_viewport_size({"width": 740, "height": 360})
    await check_screen(page, "table-clock-flag")
    await page.set_viewport_size({"width": 360, "height": 740})

    await board.press("Result")
    await expect(page.locator(".meet-entry")).to_contain_text("Game 1")
    offered = page.locator(".meet-entry .button-primary")
    await expect(offered).to_have_accessible_name(f"{red} won on time")
    await expect(offered).to_be_enabled()
    await check_screen(page, "table-clock-offer")
    await offered.click()

    # Red of game 1 now has Black, and loses, so a play-off is due.
    await expect(page.locator(".meet-entry")).to_contain_text("Game 2")
    await board.press(f"{black} won")
    await expect(page.locator(".meet-entry")).to_contain_text("Play-off")
    await board.press("Use this device as the game clock")
    await expect(board.red.locator(".name")).to_have_text(red)
    await board.press("Start")
    await board.wait(2)
    await board.red.tap()
    await board.shows("5:03", "5:00")
