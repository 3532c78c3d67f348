"""The hold'em final, from the console, the recorder's screen and the hall's clock."""

import re

import pytest
from playwright.async_api import expect

from evenhand_proto.v1.contest_reports_pb2 import ChipCount, ClockCommand
from evenhand_proto.v1.meets_pb2 import GetMeetRequest
from tests.support.browser import check_screen
from tests.support.console import Console
from tests.support.meet_pages import NAMES, FreezeOutRecorder, draw_in_order, final_with_entries, public_page
from tests.support.recorder import join_url

pytestmark = pytest.mark.browser

API = "**/api/v1/**"
SECONDS_TO_ACT = re.compile(r"^([23]\d|4[0-5])$")
HANDS = {1: "KcKd", 2: "QcQd", 4: "AsAh", 7: "7c7d", 8: "8c8d", 9: "10c10d"}
COUNT_TONES = """() => {
    const start = OscillatorNode.prototype.start;
    window.tones = 0;
    OscillatorNode.prototype.start = function (when) { window.tones += 1; start.call(this, when); };
}"""


async def started_final(open_page, platform, owner, players):
    """With NAMES in seat order, and the recorder's screen opened from the console."""
    _, final = await final_with_entries(owner, "holdem", players)
    console = await Console.signed_in(open_page, platform, owner, f"/events/{final.event_id}")
    await draw_in_order(console, NAMES[:players])
    await console.click("Start")
    async with console.page.context.expect_page() as opened:
        await console.click("Record on this device")
    return final, console, FreezeOutRecorder(await opened.value)


async def meet_of(final):
    return (await final.director.meets.get_meet(GetMeetRequest(event_id=final.event_id))).meet


async def stacks(final):
    return [seat.stack for seat in (await final.view()).freeze_out.seats]


async def set_clock(console, level, seconds=600):
    await console.click("Set the clock")
    await console.choose("Level", f"Level {level} ")
    await console.fill({"Minutes left": seconds // 60, "Seconds left": seconds % 60})
    await console.click("Set the clock")
    await expect(console.page.locator("dialog[open]")).to_have_count(0)


async def test_nine_players_down_to_a_winner(open_page, platform, owner):
    final, console, recorder = await started_final(open_page, platform, owner, 9)
    await recorder.start_hand()
    await recorder.fold_round(raise_first=True)
    await recorder.confirm()
    await expect(recorder.seat(4)).to_contain_text("10,075")
    await expect(console.row(NAMES[3])).to_contain_text("10,075")
    await check_screen(recorder.page, "table-meet-between-hands")

    await set_clock(console, 3)
    await expect(recorder.step).to_contain_text("The race is for 2 chips")
    await check_screen(recorder.page, "table-meet-race")
    await console.check("meet-freeze-out")
    await console.tick("Seat 2")
    await console.tick("Seat 4")
    await console.click("Record the race")
    await expect(recorder.step).to_contain_text("the smallest chip is now 100")
    assert await stacks(final) == [10_000, 10_000, 9_900, 10_100, *[10_000] * 5]

    # Seats 5, 6 and 3 are all-in, and 4 calls. The shortest has the best hand, so there are two winners.
    await recorder.start_hand()
    await recorder.press("A C F F F F F C C")
    await expect(recorder.page.locator(".side-pots .badge")).to_have_text(
        ["Main pot 39,600: seats 3, 4, 5, 6", "Side pot 300: seats 4, 5, 6"]
    )
    await recorder.type_cards("S", "7c2d")
    await recorder.type_cards("S", "8c7c")
    await expect(recorder.step.get_by_role("alert")).to_contain_text("This card has been seen already")
    await recorder.page.keyboard.type("3")
    await check_screen(recorder.page, "table-meet-cards")
    await recorder.page.keyboard.type("d")
    await recorder.run_out("AsAh KsKh", "Qd9h4s Jc 5h")
    await expect(recorder.step.locator(".result .signed")).to_have_text(
        ["+29,700", "−9,700", "−10,000", "−10,000"]
    )
    await check_screen(recorder.page, "table-meet-result")
    await recorder.confirm()
    await expect(recorder.step).to_contain_text(f"{NAMES[4]} is out, in place 8")
    await recorder.until_sent()

    # The river was in truth a king.
    await console.tab("Corrections")
    await console.click("Correct", within=console.row("Board 5♥"))
    await console.choose("Card 1", "A♠")
    await console.fill({"Reason": "Misread"})
    await console.click("Make the correction")
    await expect(console.dialog.get_by_role("alert")).to_contain_text("As appears twice")
    await console.choose("Card 1", "K♦")
    await console.click("Make the correction")
    await expect(recorder.step).to_contain_text(f"{NAMES[2]} is out, in place 9")
    await expect(recorder.seat(4)).to_contain_text("40,000")
    await console.tab("Play")
    counted = {
        f"Seat 1 · {NAMES[0]}": 10_100,
        f"Seat 2 · {NAMES[1]}": 9_900,
        "Reason": "Counted at the break",
    }
    await console.ask("Enter a chip count", counted, submit="Set the stacks")
    await expect(recorder.seat(1)).to_contain_text("10,100")
    public = await open_page(public_page(platform, final.event_id))
    await expect(public.locator("tbody tr").first).to_contain_text("40,000")
    await check_screen(public, "public-meet-freeze-out")

    await recorder.start_hand()
    await recorder.press("A A A A A A")
    for _ in range(6):
        await recorder.button("S").wait_for()
        seat = int((await recorder.step.locator(".to-show").first.get_attribute("aria-label")).split()[1])
        await recorder.type_cards("S", HANDS[seat])
    await recorder.run_out("", "AdAc4s Jh 6h")
    await recorder.confirm()
    await expect(recorder.page.get_by_role("heading", name="The final is over")).to_be_visible()
    await console.ask("Finish")
    await console.sees("Final places")
    places = console.page.locator(".meet-places")
    await expect(places.locator(".meet-place")).to_have_text([*"123336779"])
    assert (await places.locator(".meet-who > .name").all_text_contents())[:2] == [NAMES[3], NAMES[0]]
    await console.check("meet-freeze-out-finished")
    await public.get_by_role("link", name="The whole meet").click()
    await expect(public.locator(".meet-medallists .meet-place")).to_have_text([*"12333"])
    await check_screen(public, "public-meet-medals")
    await public.goto(public_page(platform, (await meet_of(final)).event.event_id, "/screen"))
    await expect(public.locator(".screen-rows li").first).to_contain_text("1 / 1 / 1")
    await check_screen(public, "public-meet-hall-medals")


async def test_cards_by_touch_and_entries_kept_through_an_outage(open_page, platform, owner):
    _, final = await final_with_entries(owner, "holdem", 3)
    await final.step("draw")
    await final.step("start")
    page = await open_page(
        join_url(platform.addresses.staff_url, await final.join_code(1, "recorder")), "phone"
    )
    recorder = FreezeOutRecorder(page)
    await recorder.start_hand()
    await recorder.until_sent()
    await page.route("**/reports", lambda route: route.abort())
    await recorder.press("F U C F C Enter")
    for rank, card in [("A", "Ace of spades"), ("10", "10 of hearts"), ("2", "2 of clubs")]:
        await recorder.step.get_by_role("button", name=rank, exact=True).tap()
        if rank == "2":
            await check_screen(page, "table-meet-cards")
        await recorder.step.get_by_role("button", name=card).tap()
    await recorder.press("M F")
    await expect(page.locator(".play-title")).to_contain_text("Keep recording")
    await page.reload()
    await expect(page.locator(".poker-board .card")).to_have_count(3)
    assert (await final.view()).freeze_out.step == 1
    await page.unroute("**/reports")
    await recorder.confirm()
    await recorder.step.locator(".start-hand").wait_for()
    await recorder.until_sent()
    assert (await final.view()).freeze_out.last_hand.board == ["As", "Th", "2c"]
    assert await stacks(final) == [9_950, 9_975, 10_075]

    display = await open_page(
        join_url(platform.addresses.staff_url, await final.join_code(1, "table_display"))
    )
    await expect(display.locator("[data-seat='3']")).to_contain_text("10,075")
    await expect(display.locator(".play button")).to_have_count(0)
    await check_screen(display, "table-meet-display")

    await recorder.start_hand()
    for screen in (page, display):
        await expect(screen.locator(".turn")).to_contain_text("Seat 2")
        await expect(screen.get_by_role("timer", name="Seconds left to act")).to_have_text(SECONDS_TO_ACT)
    await recorder.press("T Enter")
    await expect(display.locator(".log")).to_have_text("Seat 2: Time called")
    await check_screen(display, "table-meet-display-hand")
    await check_screen(page, "table-meet-turn")


async def recorder_after_one_hand(open_page, platform, owner):
    """Three play, and seat 3 has won seat 2's small blind."""
    _, final = await final_with_entries(owner, "holdem", 3)
    await final.step("draw")
    await final.step("start")
    page = await open_page(join_url(platform.addresses.staff_url, await final.join_code(1, "recorder")))
    recorder = FreezeOutRecorder(page)
    await recorder.play_hand()
    await recorder.until_sent()
    return final, recorder


async def cut_off(page):
    await page.route(API, lambda route: route.abort())
    await page.reload()
    await expect(page.locator(".link-badge")).to_contain_text("Offline")


async def test_offline_the_final_goes_on_through_a_race_and_heads_up_to_its_winner(
    open_page, platform, owner
):
    final, recorder = await recorder_after_one_hand(open_page, platform, owner)
    await final.report(clock=ClockCommand(action="set", level=3))
    await expect(recorder.step).to_contain_text("The race is for 1 chip")
    await cut_off(recorder.page)
    await recorder.step.get_by_label("Seat 3").check()
    await recorder.step.get_by_role("button", name="Record the race").click()

    await recorder.start_hand()
    await recorder.press("U")
    await recorder.start_hand()
    await recorder.press("A C F")
    await recorder.run_out("KsKh AsAh", "Qd9h4s Jc 5h")
    await recorder.confirm()
    await expect(recorder.step).to_contain_text("is out, in place 3")
    await expect(recorder.step).to_contain_text("The button is on seat 1.")
    await expect(recorder.seat(3)).to_contain_text("20,200")
    await check_screen(recorder.page, "table-meet-offline")
    await recorder.start_hand()
    await recorder.press("A C")
    await recorder.run_out("KsKh AsAh", "Qd9h4s Jc 5h")
    await recorder.confirm()
    await expect(recorder.step).to_contain_text("The final has its winner")
    await check_screen(recorder.page, "table-meet-offline-winner")
    assert await stacks(final) == [10_000, 9_975, 10_025]

    await recorder.page.unroute(API)
    await expect(recorder.page.get_by_role("heading", name="The final is over")).to_be_visible()
    seats = (await final.view()).freeze_out.seats
    assert [(seat.stack, seat.place) for seat in seats] == [(0, 2), (0, 3), (30_000, 1)]


async def test_hands_played_from_other_stacks_are_kept_and_can_be_sent_again(open_page, platform, owner):
    final, recorder = await recorder_after_one_hand(open_page, platform, owner)
    page = recorder.page
    await cut_off(page)
    await recorder.play_hand()
    await final.report(reason="Counted", count=ChipCount(stacks=[10_025, 9_975, 10_000]))
    await page.unroute(API)
    await expect(page.get_by_role("alert")).to_contain_text("4 entries did not count")
    await expect(page.get_by_role("alert")).to_contain_text("Hand 2 was opened from other stacks")
    assert await stacks(final) == [10_025, 9_975, 10_000]
    await check_screen(page, "table-meet-refused")
    await page.reload()
    await page.get_by_role("button", name="List them").click()
    await expect(page.locator("dialog[open] tbody tr").first).to_contain_text("Seat 3: 10,025")
    await check_screen(page, "table-meet-refused-list")
    await page.keyboard.press("Escape")

    await final.report(reason="Counted too soon", count=ChipCount(stacks=[10_000, 9_975, 10_025]))
    await page.get_by_role("button", name="Send again from hand 2").click()
    await expect(recorder.step).to_contain_text("Start hand 3")
    await recorder.until_sent()
    await expect(page.get_by_role("alert")).to_have_count(0)
    assert (await final.view()).freeze_out.hand_number == 3


async def test_the_hall_clock_follows_the_director_and_sounds(open_page, platform, owner):
    final, console, _ = await started_final(open_page, platform, owner, 9)
    hall = await open_page(public_page(platform, final.event_id, "/screen"), "hall")
    clock = hall.locator(".meet-clock")
    await expect(clock).to_contain_text("Level 1 · Not started10:00Blinds25 / 50Next level: 50 / 100")
    await hall.evaluate(COUNT_TONES)
    await hall.get_by_role("button", name="Turn the sound on").click()
    await hall.wait_for_function("() => tones > 0")

    await set_clock(console, 1, seconds=2)
    await expect(clock.get_by_role("timer")).to_have_text("0:02")
    await hall.wait_for_function("() => tones === 4")
    await console.click("Start the clock")
    await expect(clock).to_contain_text("Blinds50 / 100Next level: 100 / 200")
    await hall.wait_for_function("() => tones === 10")
    await check_screen(hall, "public-meet-clock")

    await console.click("Pause the clock")
    await expect(clock).to_contain_text("Level 2 · Paused")
    await expect(console.page.get_by_role("timer")).to_have_text(
        await clock.get_by_role("timer").text_content()
    )
    await console.ask("Take a break", {"Minutes": 15})
    await expect(clock).to_contain_text("Break14:")
    await check_screen(hall, "public-meet-break")
    await console.click("End the break")
    await expect(clock).to_have_attribute("data-state", "running")
