"""A press that is repeated by accident enters nothing more, and a deliberate run stays fast."""

import pytest
from playwright.async_api import expect

from tests.support.browser import check_screen
from tests.support.meet_pages import recorder_of_final
from tests.support.presses import repeat
from tests.support.recorder import Recorder
from tests.support.venue import Venue

pytestmark = pytest.mark.browser

WAYS = [("touch", "phone"), ("touch", "tablet"), ("mouse", "laptop"), ("key", "laptop")]


@pytest.mark.parametrize(("by", "device"), WAYS)
async def test_every_step_of_a_deal_pressed_twice_counts_once(platform, owner, open_page, by, device):
    venue = await Venue.open(platform, owner, seats=6)
    recorder = Recorder(page := await open_page(venue.url(), device))
    keys = "Enter Enter F U F G 6 M C C C Enter C C C C Enter C C C C Enter A C C C S M S S Enter"
    for key in keys.split():
        await repeat(page, by, recorder.button(key))
    await expect(page.get_by_role("button", name="Start deal 2")).to_be_visible()
    await recorder.until_sent()
    assert await venue.entries(1) == (
        "open fold undo fold fold raise-400 call call call street_dealt check check check check"
        " street_dealt check check check check street_dealt all_in call call call show muck show show"
        " propose confirm"
    )


@pytest.mark.parametrize(("by", "device"), WAYS[1:])
async def test_a_fast_run_counts_in_full_and_an_ignored_press_is_told(platform, owner, open_page, by, device):
    venue = await Venue.open(platform, owner, seats=9, deals=9)
    recorder = Recorder(page := await open_page(venue.url(), device))
    await recorder.start_deal()
    await repeat(page, by, recorder.button("F"), times=4, apart_ms=260)
    await repeat(page, by, recorder.button("C"), apart_ms=260)
    await expect(page.locator(".ignored-presses")).to_be_empty()
    await repeat(page, by, recorder.button("F"), apart_ms=200)
    await expect(page.locator(".ignored-presses")).to_contain_text("1 quick repeat was not entered")
    await recorder.until_sent()
    assert await venue.entries(1) == "open fold fold fold fold call call fold"


async def test_digits_repeat_freely_but_a_dialog_and_a_held_key_do_not(platform, owner, open_page):
    venue = await Venue.open(platform, owner, seats=9, deals=9)
    recorder = Recorder(page := await open_page(venue.url(), "phone"))
    await recorder.press("Enter")
    await repeat(page, "touch", recorder.button("A"))
    await expect(page.get_by_role("checkbox")).to_have_count(9)
    await expect(page.get_by_role("checkbox", checked=True)).to_have_count(0)
    await check_screen(page, "recorder-double-tap")
    await page.get_by_role("dialog").get_by_text("Seat 9").tap()
    await repeat(page, "touch", page.get_by_role("button", name="Done"))
    await expect(recorder.button("A")).to_contain_text("Absent: seat 9")
    await recorder.press("Enter")
    for digit in ("1", "0"):
        await repeat(page, "touch", page.get_by_role("button", name=digit, exact=True), apart_ms=120)
    await recorder.press("Enter")
    await recorder.button("F").focus()
    for _ in range(4):
        await page.keyboard.down("Enter")
    await page.keyboard.up("Enter")
    await recorder.press("A C F F F F F")
    await recorder.button("Enter").focus()
    for _ in range(3):
        await page.keyboard.down("Enter")
    await recorder.until_sent()
    assert await venue.entries(1) == "open raise-1100 fold all_in call fold fold fold fold fold street_dealt"


@pytest.mark.parametrize(("by", "device"), [WAYS[0], WAYS[3]])
async def test_the_freeze_out_counts_each_once_too(platform, owner, open_page, by, device):
    final, recorder = await recorder_of_final(platform, owner, open_page, 4, device)
    page = recorder.page
    for key in ["Enter", "F", "U", "F", "A", "C", "F"]:
        await repeat(page, by, recorder.button(key))
    for ask, cards, suit in [("S", "AhA", "S"), ("S", "KhK", "S"), ("Enter", "2c7d9", "C")]:
        await repeat(page, by, recorder.button(ask))
        await page.keyboard.type(cards)
        await repeat(page, by, recorder.button(suit))
        await expect(page.locator(".card-entry")).to_have_count(0)
    await recorder.run_out("", "Jc 4h")
    await repeat(page, by, recorder.button("Enter"))
    await expect(recorder.step).to_contain_text("Start hand 2")
    await recorder.until_sent()
    table = (await final.view()).freeze_out
    assert (table.hand_number, table.step) == (2, 0)
    assert [seat.stack for seat in table.seats] == [20_050, 0, 9_950, 10_000]
