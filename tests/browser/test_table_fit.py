"""The pot, the board, the next step and Undo are on the screen at every step of a hand, with no scrolling."""

import pytest
from playwright.async_api import expect

from tests.support.browser import AWKWARD_NAMES, assert_no_overflow, screenshot, set_language
from tests.support.meet_pages import recorder_of_final
from tests.support.recorder import Recorder
from tests.support.venue import Venue

pytestmark = pytest.mark.browser

SIZES = [(360, 640), (390, 844), (1024, 768), (1366, 768)]
ALWAYS = ".poker-pot, .poker-board .card, .undo"
# Which of them are off the screen or under something else, at the top, middle or bottom.
HIDDEN = """selector => {
    scrollTo(0, 0);
    return [...document.querySelectorAll(selector)].filter(element => {
        const {left, width, top, height} = element.getBoundingClientRect();
        const isAt = y => element.contains(document.elementFromPoint(left + width / 2, y));
        return ![top + 2, top + height / 2, top + height - 2].every(isAt);
    }).map(element => element.textContent || element.outerHTML.slice(0, 60));
}"""


async def out_of_view(page, name, controls=".play-step button"):
    """What is hidden on each size of screen, in each language."""
    hidden = {}
    for language in ("zh", "en"):
        await set_language(page, language)
        for width, height in SIZES:
            await page.set_viewport_size({"width": width, "height": height})
            await screenshot(page, f"fit-{name}", full_page=False)
            await assert_no_overflow(page)
            if found := await page.evaluate(HIDDEN, f"{ALWAYS}, {controls}"):
                hidden[name, language, width] = found
    assert await page.locator(".undo").count() == 1
    return hidden


async def test_a_deal_fits_at_every_step_and_under_notices(platform, owner, open_page):
    venue = await Venue.open(platform, owner, seats=9, deals=9, names=AWKWARD_NAMES * 6)
    recorder = Recorder(page := await open_page(venue.url(), "phone"))
    await page.locator(".names").wait_for()
    hidden = await out_of_view(page, "names")
    for keys, name in [("Enter", "seal"), ("Enter", "betting"), ("G", "fold-to"), ("1 C C C", "dealing")]:
        await recorder.press(keys)
        hidden |= await out_of_view(page, name)
    await recorder.press("Enter 100 Enter")
    hidden |= await out_of_view(page, "short-bet", ".raise-fault button, .action-fold")

    await page.keyboard.press("Escape")
    players = {one.player.seat: one.player.player_id for one in (await venue.inspect()).setup.seatings}
    for count, seats, controls in [
        (1, [4], ".action-fold, .action-call, .raise button"),
        (4, [5, 6, 7], ".undo"),
    ]:
        for seat in seats:
            await venue.rule("withdraw", player_id=players[seat])
        await expect(page.get_by_text("has been withdrawn")).to_have_count(count)
        hidden |= await out_of_view(page, f"{count}-notices", controls)
    await recorder.press("A C C S S S Enter Enter")
    await recorder.step.locator(".result").wait_for()
    hidden |= await out_of_view(page, "result-under-notices", ".undo")
    assert not hidden


async def test_a_freeze_out_hand_fits_at_every_step(platform, owner, open_page):
    _, recorder = await recorder_of_final(platform, owner, open_page, 9, "phone")
    page = recorder.page
    await recorder.play_hand()
    await recorder.step.locator(".start-hand").wait_for()
    hidden = await out_of_view(page, "final-start")
    await recorder.start_hand()
    await recorder.press("A C G 2")
    hidden |= await out_of_view(page, "final-betting")
    await recorder.press("C C F")
    await page.locator(".side-pots").wait_for()
    hidden |= await out_of_view(page, "final-showdown", ".side-pots, .to-show button")
    await recorder.run_out("KsKh AsAh QsQh JsJh", "2d9h4s 7c")
    await recorder.press("Enter")
    hidden |= await out_of_view(page, "final-cards")
    await page.keyboard.type("3c")
    hidden |= await out_of_view(page, "final-result")
    assert not hidden


async def test_waiting_entries_do_not_wrap_a_phones_top_bar(platform, owner, open_page):
    venue = await Venue.open(platform, owner)
    recorder = Recorder(page := await open_page(venue.url(), "phone"))
    await recorder.start_deal()
    await recorder.until_sent()
    online = await page.locator(".bar").bounding_box()
    await page.context.set_offline(True)
    await recorder.press("C")
    await expect(page.locator(".link-badge")).to_have_text("Offline · 1 waiting")
    await screenshot(page, "fit-offline", full_page=False)
    assert await page.locator(".bar").bounding_box() == online
    await assert_no_overflow(page)
