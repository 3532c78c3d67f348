"""Notes outlive a reload, one undo takes back one tap, and a slip in a seal's code halts nothing."""

import pytest
from playwright.async_api import expect

from evenhand.simulation.rehearsal import play_tables
from evenhand_proto.v1.contest_reports_pb2 import ClockCommand
from evenhand_proto.v1.deals_client import DealsClient
from evenhand_proto.v1.deals_pb2 import GetCommitmentsRequest
from evenhand_proto.v1.floor_pb2 import FLAG_KIND_SEAL, GetFloorRequest
from evenhand_rules.deals.seals import Copy, make_seal
from tests.support.browser import check_screen
from tests.support.meet_pages import recorder_of_final
from tests.support.recorder import Recorder
from tests.support.venue import Venue

pytestmark = pytest.mark.browser


async def mark_absent(recorder, seat):
    await recorder.press("A")
    await recorder.page.get_by_role("dialog").get_by_label(f"Seat {seat}").check()
    await recorder.page.get_by_role("button", name="Done").click()


async def reload_at_every_note(recorder):
    """Six play, seat 4 is first to act, and the hand is about to start. Seat 6 is to act afterwards."""
    page = recorder.page
    await mark_absent(recorder, 5)
    await page.reload()
    await expect(recorder.button("A")).to_contain_text("Absent: seat 5")
    await recorder.press("Enter O")
    await page.get_by_label("Who acted early").select_option("6")
    await page.get_by_label("What they did").select_option("call")
    await page.get_by_role("button", name="Note it").click()
    await page.reload()
    await recorder.press("F")
    await expect(recorder.step).to_contain_text("and is held to it")

    await recorder.press("G 3")
    await page.reload()
    await expect(recorder.button("U")).to_contain_text("Seats 6, 1, 2: Fold")
    await recorder.press("U")
    await expect(recorder.step.locator(".turn")).to_contain_text("Seat 6")
    # The same folds, entered one by one, are undone one by one.
    await recorder.press("F F F")
    await expect(recorder.button("U")).to_contain_text("Seat 2: Fold")
    await recorder.press("U U U")
    await expect(recorder.button("U")).to_contain_text("Seat 4: Fold")
    await recorder.until_sent()


async def test_a_deal_keeps_its_notes_through_reloads_practice_and_skips(platform, owner, open_page):
    venue = await Venue.open(platform, owner, seats=6, lead_limit=6)
    recorder = Recorder(page := await open_page(venue.url()))
    await recorder.press("Enter")
    await reload_at_every_note(recorder)
    await page.evaluate("location.hash = '/practice'")
    await recorder.press("Enter G 1")
    await page.get_by_role("link", name="Leave practice").click()
    await recorder.press("B C C C Enter A C C C")
    await page.get_by_role("button", name="All show").click()
    await expect(recorder.button("U")).to_contain_text("Seats 2, 3, 6, 1: Show")
    await recorder.press("U")
    await expect(page.locator(".to-show")).to_have_count(4)
    await recorder.press("S S S S Enter Enter")
    await recorder.confirm()
    await recorder.until_sent()

    await venue.rule("skip_deal", table=1, deal=2)
    await expect(page.get_by_role("button", name="Start deal 3")).to_be_visible()
    await mark_absent(recorder, 1)
    await venue.rule("skip_deal", table=1, deal=3)
    await expect(page.get_by_role("button", name="Start deal 4")).to_be_visible()
    await expect(recorder.button("A")).to_contain_text("Absent: seat 1, 5")


async def test_the_freeze_out_keeps_its_notes_too(platform, owner, open_page):
    final, recorder = await recorder_of_final(platform, owner, open_page, 6)
    await reload_at_every_note(recorder)
    assert len((await final.view()).freeze_out.hand.commands) == 2
    await recorder.fold_round()
    await recorder.confirm()
    await recorder.until_sent()
    await final.report(clock=ClockCommand(action="set", level=3))
    await recorder.step.get_by_label("Seat 3").check()
    await recorder.page.reload()
    await expect(recorder.step.get_by_label("Seat 3")).to_be_checked()


async def test_a_slip_in_a_seals_code_is_put_right_and_another_deck_is_stopped(platform, owner, open_page):
    # Rehearsals of one seed share their secrets, and the first one's is published when it closes.
    earlier = await Venue.open(platform, owner, deals=3)
    await play_tables(earlier.tables)
    await earlier.rehearsal.close_session(1)
    published = await DealsClient(owner).get_commitments(
        GetCommitmentsRequest(event_id=earlier.rehearsal.event_id)
    )
    secret = published.sessions[0].sets[0].secret
    first, second = (str(make_seal(secret, Copy(1, 1, table=1), deal, 3)) for deal in (1, 2))
    venue = await Venue.open(platform, owner, deals=3, lead_limit=3)
    recorder = Recorder(page := await open_page(venue.url()))
    await recorder.press("Enter")
    await page.keyboard.type("1A\n")
    await expect(recorder.step.get_by_role("alert")).to_contain_text("That is not a seal")
    await page.keyboard.type(f"{first[:-1]}U\n")
    await recorder.press("F F Enter")
    await recorder.until_sent()
    assert await venue.entries(1) == "open fold fold propose confirm"
    assert "seal" not in await venue.flags()

    await page.context.set_offline(True)
    await expect(page.locator(".link-badge")).to_contain_text("Offline")
    await page.keyboard.type(f"{second.replace('-2-', '-3-')}\n")
    await expect(recorder.step.get_by_role("alert")).to_contain_text("That code is another deck")
    await check_screen(page, "recorder-seal-slip")
    await page.keyboard.type(f"{second[:-1]}U\n")
    await recorder.press("F F Enter")
    await page.keyboard.type(f"{second}\n\n")
    await expect(page.get_by_text("Do not deal this deck")).to_be_visible()
    await page.context.set_offline(False)
    await recorder.until_sent()
    flags = (await venue.director.floor.get_floor(GetFloorRequest(**venue.session))).flags
    assert [(flag.deal, flag.text) for flag in flags if flag.kind == FLAG_KIND_SEAL] == [(3, second)]


async def test_the_freeze_outs_recorder_practises_cards_and_side_pots(platform, owner, open_page):
    _, recorder = await recorder_of_final(platform, owner, open_page, 3)
    page = recorder.page
    await page.get_by_role("button", name="Menu").click()
    await page.get_by_role("link", name="Practise").click()
    await expect(page.get_by_label("Game")).to_contain_text("Freeze-out")
    await check_screen(page, "practice-final-start")
    await recorder.press("Enter 500 Enter G 2 U G 2 F C")
    await recorder.type_cards("Enter", "Kh7s2c")
    await expect(page.get_by_text("That was not the call")).to_be_visible()
    await page.reload()
    await recorder.button("U").wait_for()

    async def follow_the_dealer(until):
        while not await page.locator(until).count():
            for key in await page.locator(".dealer-keys kbd").all_inner_texts() or ["Enter"]:
                await page.keyboard.press(key)

    await follow_the_dealer(".side-pots :nth-child(3)")
    await expect(page.locator(".side-pots .badge")).to_have_text(
        ["Main pot 7,800: seats 1, 2, 4, 6", "Side pot 20,700: seats 1, 2, 4", "Side pot 3,200: seats 1, 4"]
    )
    await check_screen(page, "practice-side-pots")
    await follow_the_dealer(".score")
    await expect(page.locator(".score dd").nth(1)).to_have_text("38 of 39")
