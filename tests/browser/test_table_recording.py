"""Recording hands, on a plain-http origin that is not localhost."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from evenhand_proto.v1 import commands_pb2 as pb
from evenhand_proto.v1.card_room_pb2 import GetDecksRequest
from tests.support.browser import check_screen
from tests.support.recorder import Recorder
from tests.support.venue import Venue
from tests.support.waiting import eventually

pytestmark = pytest.mark.browser

KEYS = "f g 7 6 0 0 Enter c p t Enter f f c f Enter c m a c s s Enter Enter"
ENTRIES = (
    "open fold fold fold raise-600 call raise-2700 time_called fold fold call fold"
    " street_dealt check bet-200 all_in call show show street_dealt street_dealt propose confirm"
)


@pytest.fixture
async def venue(platform, owner):
    return await Venue.open(platform, owner)


@pytest.fixture
async def recorder(venue, open_page):
    return Recorder(await open_page(venue.url()))


async def faces(locator):
    return await locator.locator("[data-card]").evaluate_all("cards => cards.map(card => card.dataset.card)")


async def test_a_hand_by_keyboard_alone_takes_at_most_two_keys_an_action(platform, owner, open_page):
    venue = await Venue.open(platform, owner, seats=9, deals=9)
    recorder = Recorder(await open_page(venue.url()))
    await recorder.start_deal()
    assert (
        await recorder.page.evaluate("[isSecureContext, !!crypto.randomUUID, !!crypto.subtle]") == [False] * 3
    )
    # Typed with no pause at all, so a key that the screen was not ready for would be lost.
    for key in KEYS.split():
        await recorder.page.keyboard.press(key)
    await expect(recorder.step.get_by_role("heading", name="Result")).to_be_visible()

    decks = (await owner.card_room.get_decks(GetDecksRequest(**venue.session))).decks
    cards = decks[0].cards
    shown = [card for held in cards.hole_cards if held.seat in (7, 9) for card in held.cards]

    # The cards and the result come in separate answers, in either order.
    async def has_the_cards():
        assert await faces(recorder.page.locator(".poker-board")) == cards.board
        assert await faces(recorder.page.locator(".poker-seats")) == shown
        return True

    await eventually(has_the_cards)
    await check_screen(recorder.page, "recorder-result")
    await recorder.confirm()
    await recorder.until_sent()
    assert await venue.entries(1) == ENTRIES
    await expect(recorder.page.get_by_role("heading", level=1)).to_have_text("Deal 2 of 9")


@pytest.mark.parametrize("answers", ["prompt", "held", "failing"])
async def test_keys_that_pile_up_on_a_slow_device_all_count_in_order(platform, owner, open_page, answers):
    venue = await Venue.open(platform, owner, seats=9, deals=9)
    recorder = Recorder(page := await open_page(venue.url()))
    await recorder.start_deal()
    typed = asyncio.Event()

    async def answer(route):
        if answers == "held":
            await typed.wait()
        await (route.abort() if answers == "failing" and not typed.is_set() else route.continue_())

    await page.route("**/command-batches", answer)
    tools = await page.context.new_cdp_session(page)
    await tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    presses = [{"type": kind, "key": key} for key in KEYS.split() for kind in ("keyDown", "keyUp")]
    await asyncio.gather(*(tools.send("Input.dispatchKeyEvent", press) for press in presses))
    await tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    typed.set()
    await recorder.confirm()
    await recorder.until_sent()
    assert await venue.entries(1) == ENTRIES


async def test_a_hand_by_touch_is_confirmed_on_the_dealers_tablet(platform, owner, open_page):
    venue = await Venue.open(platform, owner, recorder_may_confirm=False, tables_see_results=True)
    page, dealer = [await open_page(venue.url(role), "tablet") for role in ("recorder", "dealer")]
    display = await open_page(venue.url("table_display"), "hall")
    for name in ("The names are right", "Start deal 1", "6", "00", "Raise to 600"):
        await page.get_by_role("button", name=name, exact=True).tap()
    await expect(dealer.get_by_text("Seat 1: Raise to 600")).to_be_visible()
    await expect(display.get_by_role("timer")).to_have_text(re.compile(r"^(4[0-4]|[23]\d)$"))
    for _ in range(2):
        await page.get_by_role("button", name="Fold", exact=True).tap()
    await expect(page.get_by_text("Waiting for the dealer to confirm")).to_be_visible()
    await expect(display.get_by_role("heading", name="Result")).to_be_visible()
    for onlooker in (page, display):
        await expect(onlooker.get_by_role("button", name="Confirm")).to_have_count(0)
    await check_screen(dealer, "dealer-result")
    await dealer.get_by_role("button", name="Confirm").tap()
    await expect(page.get_by_role("button", name="Start deal 2")).to_be_visible()
    await expect(display.locator(".points .signed")).to_have_text(["+300", "−100", "−200"])

    await expect(display.get_by_text("Mean of all")).to_have_count(0)
    await venue.other_table.play_through(1)
    other = (await venue.other_table.look()).hand.chips
    means = [f"{(here + there) // 2:+,}" for here, there in zip((300, -100, -200), other, strict=True)]
    await expect(display.get_by_role("row", name="Mean of all").locator(".signed")).to_have_text(
        [mean.replace("-", "−").replace("+0", "0") for mean in means]
    )
    await check_screen(display, "display-between-deals")
    await check_screen(dealer, "dealer-between-deals")

    await Recorder(page).start_deal()
    await Recorder(page).fold_round()
    await dealer.get_by_role("button", name="Dispute").tap()
    await check_screen(dealer, "dealer-dispute")
    await dealer.get_by_role("dialog").get_by_role("button", name="Dispute").tap()
    await expect(page.get_by_text("Director called")).to_be_visible()
    assert (await venue.hand(2)).status == pb.HAND_STATUS_DISPUTED


async def test_undo_takes_back_a_result_with_the_action_that_ended_the_hand(venue, recorder):
    await recorder.start_deal()
    await recorder.press("F F")
    await expect(recorder.button("U")).to_contain_text("Seat 2: Fold")
    await recorder.press("U C C Enter")
    await expect(recorder.button("U")).to_contain_text("the director is told")
    await recorder.press("U")
    await recorder.until_sent()
    assert await venue.entries(1) == "open fold fold propose undo undo call check street_dealt undo"
    assert await faces(recorder.page) == []
    assert "undo" in await venue.flags()


@pytest.mark.parametrize(("typed", "entered"), [("200", "call"), ("300", "raise-400"), ("650", "raise-600")])
async def test_an_illegal_raise_is_held_back_with_what_it_counts_as(venue, recorder, typed, entered):
    await recorder.start_deal()
    await recorder.press(f"{typed} Enter")
    await expect(recorder.step.get_by_role("alert")).to_contain_text("it counts as")
    await check_screen(recorder.page, "recorder-short-raise")
    await recorder.press("Y")
    await recorder.until_sent()
    assert await venue.entries(1) == f"open {entered}"


@pytest.mark.parametrize(("between", "is_bound"), [("F", True), ("M", False)])
async def test_action_out_of_turn_binds_unless_the_bet_changes(recorder, between, is_bound):
    await recorder.start_deal()
    await recorder.press("O")
    await recorder.page.get_by_label("What they did").select_option("call")
    await check_screen(recorder.page, "recorder-out-of-turn")
    await recorder.page.get_by_role("button", name="Note it").click()
    await recorder.press(between)
    await expect(recorder.step).to_contain_text("and is held to it" if is_bound else "may act afresh")
    await expect(recorder.button("B")).to_have_count(int(is_bound))


async def test_an_absent_player_is_folded_in_turn_until_unticked(venue, recorder):
    await recorder.press("Enter A")
    await recorder.page.get_by_label("Seat 2").last.check()
    await check_screen(recorder.page, "recorder-absent")
    await recorder.page.get_by_role("button", name="Done").click()
    await recorder.press("Enter F")
    await expect(recorder.seat(2)).to_contain_text("Absent")
    await recorder.confirm()
    await expect(recorder.button("A")).to_contain_text("Absent: seat 2")
    assert list((await venue.hand(1)).chips) == [0, -100, 100]


async def test_an_exposed_card_and_a_bare_result(venue, recorder):
    page = recorder.page
    await recorder.start_deal()
    await recorder.press("C C C Enter W")
    await check_screen(page, "recorder-something-wrong")
    await page.get_by_role("button", name="The board on the table differs").click()
    await page.get_by_role("dialog").get_by_role("button", name="Call the director").click()
    await recorder.press("W")
    await page.get_by_role("button", name="The dealer exposed a card").click()
    await page.get_by_label("Whose hand").select_option("3")
    await page.get_by_role("button", name="Record it").click()
    await recorder.press("W")
    await page.get_by_role("button", name="I lost track").click()
    await page.get_by_role("spinbutton", name="Seat 1").press_sequentially("900")
    await expect(page.get_by_text("These add up to +900, and must add up to +200.")).to_be_visible()
    await check_screen(page, "recorder-bare-result")
    await page.get_by_role("spinbutton", name="Seat 2").select_text()
    await page.keyboard.type("-700\n")
    await expect(recorder.step).to_contain_text("Average")
    await recorder.confirm()
    await recorder.until_sent()
    hand = await venue.hand(1)
    assert (list(hand.chips), list(hand.averaged_seats)) == ([900, -700, 0], [3])
    assert await venue.flags() >= {"board_differs", "table_ruling", "bare_result"}
