"""Joining, waits, practice, and how the table's screens look on every device."""

import itertools

import pytest
from playwright.async_api import expect

from evenhand.simulation.rehearsal import play_tables
from evenhand_proto.v1.running_pb2 import PausePlayRequest, ResumePlayRequest
from tests.support.browser import AWKWARD_NAMES, at_venue, check_screen, screenshot
from tests.support.events import club_event
from tests.support.recorder import Recorder, join_url
from tests.support.venue import Venue

pytestmark = pytest.mark.browser


async def assert_seats_apart(page):
    boxes = [await seat.bounding_box() for seat in await page.locator("[data-seat], .poker-board").all()]
    for one, other in itertools.combinations(boxes, 2):
        assert any(
            one[start] + one[size] <= other[start] or other[start] + other[size] <= one[start]
            for start, size in (("x", "width"), ("y", "height"))
        ), (one, other)


async def assert_no_scrolling(page):
    assert await page.evaluate("document.documentElement.scrollHeight - innerHeight") <= 0


@pytest.mark.parametrize("device", ["phone", "tablet", "laptop"])
async def test_awkward_names_stay_text_and_break_no_layout(platform, owner, open_page, device):
    venue = await Venue.open(platform, owner, seats=9, deals=9, names=AWKWARD_NAMES * 6)
    recorder = Recorder(page := await open_page(venue.url(), device))
    dealer = await open_page(venue.url("dealer"), device)
    await expect(page.locator(".names li")).to_have_count(9)
    assert set(await page.locator(".seat .name").all_inner_texts()) == set(AWKWARD_NAMES)
    await check_screen(page, "recorder-names")
    await recorder.press("Enter")
    await check_screen(page, "recorder-seal")
    await recorder.press("Enter 600 Enter C F C C C C F C Enter C 1200 Enter C 3600 Enter")
    await expect(dealer.locator(".poker-board [data-card]")).to_have_count(3)
    await expect(dealer.get_by_text("Raise to 3,600")).to_be_visible()
    for screen, name in ((page, "recorder-betting"), (dealer, "dealer-betting")):
        await check_screen(screen, name)
        await assert_seats_apart(screen)
    if device != "phone":
        await assert_no_scrolling(page)
    await recorder.press("G")
    await check_screen(page, "recorder-fold-to")
    await recorder.press("Escape A C C C C C C S S S S")
    await recorder.until_sent()
    await check_screen(page, "recorder-showdown")


@pytest.mark.parametrize("seats", [2, 5, 7, 10])
async def test_seats_never_overlap(platform, owner, open_page, seats):
    players = max(6, 2 * seats)
    venue = await Venue.open(platform, owner, seats=seats, names=[f"Player {n}" for n in range(players)])
    recorder = Recorder(await open_page(venue.url()))
    await recorder.start_deal()
    await recorder.check_down()
    await expect(recorder.page.locator(".seat [data-card]")).to_have_count(2 * seats)
    await assert_seats_apart(recorder.page)
    await screenshot(recorder.page, f"recorder-{seats}-seats")


async def test_a_wrong_code_is_refused_in_the_devices_language(platform, open_page):
    page = await open_page(join_url(platform.addresses.staff_url, "AAA-AAA-AAA"), "phone", "zh")
    await expect(page.get_by_role("alert")).to_contain_text("没有牌桌使用此代码")
    await check_screen(page, "join")
    await page.get_by_role("button", name="English").tap()
    await page.reload()
    await expect(page.get_by_role("alert")).to_contain_text("No table has this code")


async def test_pauses_waits_and_withdrawals_are_shown_and_end_by_themselves(platform, owner, open_page):
    venue = await Venue.open(platform, owner, lead_limit=0)
    recorder = Recorder(page := await open_page(venue.url()))
    await recorder.start_deal()
    await recorder.until_sent()
    await owner.running.pause_play(PausePlayRequest(reason="Lunch", **venue.session))
    await expect(page.get_by_text("Paused after this hand")).to_be_visible()
    await recorder.press("F F Enter")
    await expect(page.get_by_text("Play is paused")).to_be_visible()
    await check_screen(page, "recorder-paused")
    await owner.running.resume_play(ResumePlayRequest(**venue.session))
    await expect(page.get_by_text("Wait for the other tables")).to_be_visible()
    await check_screen(page, "recorder-wait")

    leaver = next(
        seating.player for seating in (await venue.inspect()).setup.seatings if seating.player.seat == 3
    )
    await venue.rule("withdraw", player_id=leaver.player_id)
    await expect(page.get_by_text(f"{leaver.name} (seat 3) has been withdrawn")).to_be_visible()
    await venue.other_table.play_through(1)
    await recorder.play_deal()
    await recorder.until_sent()
    # The house posts the empty seat's small blind.
    assert list((await venue.hand(2)).chips) == [100, 0, 0]


@pytest.mark.parametrize("device", ["tablet", "laptop"])
async def test_a_notice_moves_no_betting_button_and_leaves_all_in_view(platform, owner, open_page, device):
    venue = await Venue.open(platform, owner, seats=9, deals=9)
    recorder = Recorder(page := await open_page(venue.url(), device))
    await recorder.start_deal()
    await recorder.press("600 Enter C")
    await recorder.until_sent()
    before = await recorder.button("F").bounding_box()
    await venue.rule("withdraw", player_id=(await venue.inspect()).setup.seatings[4].player.player_id)
    await expect(page.get_by_text("has been withdrawn")).to_be_visible()
    assert await recorder.button("F").bounding_box() == before
    await check_screen(page, "recorder-notice")
    await assert_seats_apart(page)
    await assert_no_scrolling(page)


async def test_a_player_who_loses_three_stacks_holds_the_table_and_is_put_out(platform, owner, open_page):
    venue = await Venue.open(platform, owner, deals=6)
    rehearsal = venue.rehearsal
    await play_tables(venue.tables)
    await rehearsal.close_session(1)
    recorder = Recorder(page := await open_page(venue.url()))
    await expect(page.get_by_text("The session is over")).to_be_visible()
    await check_screen(page, "recorder-closed")
    await rehearsal.open_session(2)
    venue.number = 2
    await recorder.start_deal()
    for deal in (1, 2, 3):
        await recorder.press("W")
        await page.get_by_role("button", name="I lost track").click()
        await page.get_by_role("spinbutton", name="Seat 1").fill("-20000")
        await page.get_by_role("spinbutton", name="Seat 2").fill("20000")
        await page.keyboard.press("Enter")
        await recorder.confirm()
        if deal < 3:
            await venue.rule("bare_result", table=2, deal=deal, chips=[0, 0, 0])
            await recorder.start_deal()
    await expect(page.get_by_text("Wait: a player may be out")).to_be_visible()
    await check_screen(page, "recorder-three-stack-wait")
    await venue.rule("bare_result", table=2, deal=3, chips=[0, 0, 0])
    await expect(page.get_by_text("(seat 1) is out under the three-stack rule")).to_be_visible()
    await expect(page.get_by_role("button", name="Start deal 4")).to_be_visible()
    await expect(recorder.seat(1)).to_contain_text("Empty")
    await check_screen(page, "recorder-put-out")


async def test_a_device_that_joins_early_waits_for_the_session(platform, owner, open_page):
    cup = await club_event(owner)
    page = await open_page(join_url(platform.addresses.staff_url, cup.join_codes[1, "recorder"]), "tablet")
    await expect(page.get_by_text("Waiting for the director to open the session")).to_be_visible()
    await check_screen(page, "recorder-early")
    await cup.start_session(1)
    await expect(page.get_by_role("heading", name="Check the names")).to_be_visible()


async def test_the_small_dialogs_fit_a_phone_and_change_nothing_when_left(platform, owner, open_page):
    venue = await Venue.open(platform, owner, names=AWKWARD_NAMES * 2)
    recorder = Recorder(page := await open_page(venue.url(), "phone"))

    async def look_at(name, *buttons):
        for button in buttons:
            await page.get_by_role("button", name=button).tap()
        await check_screen(page, f"recorder-{name}")
        await page.keyboard.press("Escape")

    await recorder.press("Enter")
    await look_at("broken-seal", "Seal wrong or broken")
    await recorder.press("Enter")
    await look_at("time-called", "Time called")
    await look_at("call-director", "Call the director")
    await recorder.press("W")
    await look_at("exposed", "The dealer exposed a card")
    await recorder.until_sent()
    assert (await venue.entries(1), await venue.flags()) == ("open", set())


async def test_action_out_of_turn_is_first_put_down_to_the_next_player(platform, owner, open_page):
    venue = await Venue.open(platform, owner)
    recorder = Recorder(page := await open_page(venue.url(), "tablet"))
    await recorder.start_deal()
    await recorder.press("C O")
    await expect(page.get_by_label("Who acted early").locator("option:checked")).to_contain_text("Seat 3")
    await page.get_by_role("button", name="Note it").click()
    await recorder.press("C")
    await expect(recorder.step).to_contain_text("and is held to it")
    await check_screen(page, "recorder-held")


async def test_a_wrong_seal_stops_the_deal_and_calls_the_director(platform, owner, open_page):
    venue = await Venue.open(platform, owner)
    recorder = Recorder(page := await open_page(venue.url()))
    await recorder.press("Enter")
    await page.keyboard.type("1A-1-2-AAAAAA\n")
    await expect(page.get_by_text("Do not deal this deck")).to_be_visible()
    await check_screen(page, "recorder-wrong-seal")
    assert await venue.flags() == {"seal"}


async def test_practice_scores_speed_and_accuracy(platform, open_page):
    page = await open_page(f"{at_venue(platform.addresses.staff_url)}/table/#/practice")
    recorder = Recorder(page)
    await recorder.button("Enter").wait_for()
    await check_screen(page, "practice-start")
    await recorder.press("Enter C")
    await expect(page.get_by_text("That was not the call")).to_be_visible()
    await check_screen(page, "practice")
    while not await page.locator(".score").count():
        for key in await page.locator(".dealer-keys kbd").all_inner_texts() or ["Enter"]:
            await page.keyboard.press(key)
    await expect(page.locator(".score dd").nth(1)).to_have_text("59 of 60")
    await expect(page.locator(".score dd").first).to_have_text("98")
    await check_screen(page, "practice-score")
