"""Who may answer a result, and what the table is told of results that it did not expect."""

import pytest
from playwright.async_api import expect

from evenhand_proto.v1 import commands_pb2 as pb
from evenhand_proto.v1.floor_pb2 import (
    FLAG_KIND_CALL,
    FLAG_KIND_DISPUTE,
    FLAG_KIND_SET_ASIDE,
    GetFloorRequest,
)
from tests.support.browser import check_screen
from tests.support.console import Console
from tests.support.recorder import Recorder
from tests.support.venue import Venue

pytestmark = pytest.mark.browser


async def flags_of(venue, kind):
    floor = await venue.director.floor.get_floor(GetFloorRequest(**venue.session))
    return sorted((flag.deal, flag.text) for flag in floor.flags if flag.kind == kind)


async def test_a_dispute_being_typed_outlives_a_confirmation_and_an_undo(platform, owner, open_page):
    venue = await Venue.open(platform, owner)
    recorder, dealer = Recorder(await open_page(venue.url())), await open_page(venue.url("dealer"), "tablet")
    dialog = dealer.get_by_role("dialog")

    async def start_disputing(text):
        await recorder.fold_round()
        await dealer.get_by_role("button", name="Dispute", exact=True).tap()
        await dialog.get_by_label("What is wrong").fill(text)

    await recorder.start_deal()
    await start_disputing("Seat 2 called")
    await recorder.confirm()
    await recorder.start_deal()
    await expect(dealer.locator("h1")).to_have_text("Deal 2 of 6")
    await expect(dialog.get_by_label("What is wrong")).to_have_value("Seat 2 called")
    await check_screen(dealer, "dealer-dispute-late")
    await dialog.get_by_role("button", name="Dispute").tap()
    await expect(recorder.page.get_by_text("Director called")).to_be_visible()
    assert await flags_of(venue, FLAG_KIND_DISPUTE) == [(1, "Seat 2 called")]

    await start_disputing("Nor did seat 3 fold")
    await recorder.press("U")
    await expect(dealer.locator(".turn")).to_be_attached()
    await dialog.get_by_role("button", name="Dispute").tap()
    await Recorder(dealer).until_sent()
    assert await flags_of(venue, FLAG_KIND_CALL) == [(2, "Nor did seat 3 fold")]


async def test_players_confirm_and_dispute_on_their_display_once_the_director_allows_it(
    platform, owner, open_page
):
    venue = await Venue.open(platform, owner, recorder_may_confirm=False)
    display = await open_page(venue.url("table_display"), "tablet")
    recorder = Recorder(await open_page(venue.url()))
    await recorder.start_deal()
    await recorder.fold_round()
    await expect(display.get_by_role("heading", name="Result")).to_be_visible()
    await expect(display.locator(".play button")).to_have_count(0)

    event = f"/events/{venue.rehearsal.event_id}"
    console = await Console.signed_in(open_page, platform, owner, f"{event}/setup/screens")
    await console.tick("Players may confirm or dispute")
    await console.check("setup-players-confirm")
    await console.click("Save")
    await expect(recorder.step).to_contain_text("Waiting for the dealer or the players")
    await check_screen(display, "display-result")
    await display.get_by_role("button", name="Confirm").tap()
    await expect(recorder.page.get_by_role("button", name="Start deal 2")).to_be_visible()
    assert (await venue.hand(1)).status == pb.HAND_STATUS_CONFIRMED
    assert "offline_play" not in await venue.flags()

    await display.get_by_role("button", name="Dispute deal 1").tap()
    await display.get_by_role("dialog").get_by_role("button", name="Dispute").tap()
    await expect(recorder.page.get_by_text("Director called")).to_be_visible()
    assert (await venue.hand(1)).status == pb.HAND_STATUS_DISPUTED
    await console.go(f"{event}/setup/conditions")
    await expect(console.page.locator(".sheet")).to_contain_text("Players may confirm or dispute a result")


async def test_winners_marked_wrongly_offline_are_pointed_out_when_the_cards_come(platform, owner, open_page):
    venue = await Venue.open(platform, owner)
    recorder = Recorder(page := await open_page(venue.url()))
    await recorder.start_deal()
    await recorder.until_sent()
    await page.context.set_offline(True)
    await expect(page.locator(".link-badge")).to_contain_text("Offline")
    # No cards split a pot three ways but a board that plays, which this event's first is not.
    await recorder.press("A C C Enter Enter Enter 1 2 3 Enter")
    await page.context.set_offline(False)
    warning = page.get_by_role("alert").filter(has_text="Deal 1: the cards show other winners")
    await expect(warning).to_contain_text("Do not confirm")
    await check_screen(page, "recorder-wrong-winners")
    await recorder.confirm()
    await expect(warning).to_contain_text("The director has been told")
    await warning.get_by_role("button", name="Understood").click()
    await expect(warning).to_have_count(0)


async def test_the_recorder_is_told_why_deals_are_passed_over(platform, owner, open_page):
    venue = await Venue.open(platform, owner, lead_limit=5)
    recorder = Recorder(page := await open_page(venue.url(), "tablet"))
    await recorder.start_deal()
    await recorder.until_sent()
    await venue.rule("foul_deal", table=1, deal=2)
    await venue.rule("skip_deal", table=1, deal=1)
    await expect(page.get_by_role("button", name="Start deal 3")).to_be_visible()
    told = page.locator(".notice")
    await expect(told).to_contain_text(["The director skipped deal 1", "Deal 2 was fouled"])
    await expect(told.first).to_contain_text("Everyone here gets the average")
    await check_screen(page, "recorder-passed-deals")
    await recorder.start_deal()
    await expect(told).to_have_count(0)


async def test_the_director_is_told_of_each_deal_with_entries_set_aside(platform, owner, open_page):
    venue = await Venue.open(platform, owner)
    recorder = Recorder(page := await open_page(venue.url()))
    for deal in (1, 2):
        await recorder.start_deal()
        await recorder.until_sent()
        await page.context.set_offline(True)
        await recorder.press("C")
        await expect(page.locator(".link-badge")).to_contain_text("Offline")
        await venue.rule("kill_hand", table=1, deal=deal, seat=deal)
        await page.context.set_offline(False)
        await expect(page.get_by_text("The director has been sent them")).to_be_visible()
        await page.get_by_role("button", name="Understood").click()
        await recorder.press("F Enter")
    assert await flags_of(venue, FLAG_KIND_SET_ASIDE) == [(1, ""), (2, "")]
