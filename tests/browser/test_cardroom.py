"""The card room's pages, as its staff and the director use them."""

import asyncio
import uuid
from pathlib import Path

import pytest
from playwright.async_api import expect

from evenhand.simulation.rehearsal import play_tables
from evenhand_proto.v1.events_pb2 import CreateEventRequest
from tests.dealing.pdfs import page_texts, scanned_codes
from tests.dealing.room import ask
from tests.dealing.staff import invite
from tests.support.browser import AWKWARD_NAMES, at_venue, check_screen
from tests.support.events import club_event
from tests.support.platforms import PASSWORD

pytestmark = pytest.mark.browser
EVENT_NAME = " ".join(AWKWARD_NAMES)


@pytest.fixture
async def event_id(owner, federation_id):
    request = CreateEventRequest(
        federation_id=federation_id, request_id=uuid.uuid4().hex, expected_entries=72
    )
    request.details.name = EVENT_NAME
    return (await owner.events.create_event(request)).event.event_id


@pytest.fixture
def sign_in(platform, owner, open_page):
    async def to_the_event(event_id, role, device="laptop"):
        """The page and API client of a new account with this role."""
        username = uuid.uuid4().hex[:12]
        client = await invite(owner, event_id, role, username)
        page = await open_page(at_venue(f"{platform.addresses.staff_url}/cardroom/"), device)
        await page.get_by_label("User name").fill(username)
        await page.get_by_label("Password").fill(PASSWORD)
        await page.keyboard.press("Enter")
        await expect(page.get_by_role("link", name=EVENT_NAME)).to_be_visible()
        await check_screen(page, "cardroom-events")
        await page.get_by_role("link", name=EVENT_NAME).click()
        await expect(page.get_by_role("link", name="Session 1")).to_be_visible()
        return page, client

    return to_the_event


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


async def downloaded(page, name):
    async with page.expect_download() as started:
        await button(page, name).click()
    return await asyncio.to_thread(Path(await (await started.value).path()).read_bytes)


def keys_for(cards):
    return "".join(" " if card == "--" else card.lower() for card in cards)


async def test_the_card_room_prints_a_session_and_checks_a_deck_by_its_label(sign_in, event_id):
    page, clerk = await sign_in(event_id, "card_room")
    await check_screen(page, "cardroom-sessions")
    assert "Session 2" in "".join(page_texts(await downloaded(page, "Tray lists for all sessions")))
    await page.get_by_role("link", name="Session 1").click()
    assert "Deal 27" in page_texts(await downloaded(page, "Stacking sheet"))[-1]
    assert (await downloaded(page, "CSV")).count(b"\n") == 1 + 27 * 27
    await page.get_by_label("To table").fill("1")
    codes = scanned_codes(await downloaded(page, "Seal labels"))
    assert len(codes) == 27
    await expect(button(page, "Replace a leaked set…")).to_have_count(0)
    await check_screen(page, "cardroom-session")

    await page.get_by_role("navigation").get_by_role("link", name="Check a deck").click()
    await expect(page.get_by_label("Seal code")).to_be_focused()
    await check_screen(page, "cardroom-check-start")
    await page.keyboard.type(next(code for code in codes if code.startswith("1A-1-7-")) + "\n")
    await expect(page.get_by_role("heading", name="Session 1 · Set A · Table 1 · Deal 7")).to_be_visible()
    await expect(page.locator("[data-card]")).to_have_count(0)
    order = list((await ask(clerk, "get_decks", event_id=event_id, session=1, deal=7)).decks[0].order)
    await page.keyboard.type(keys_for([*order[:5], order[6], order[5]]))
    await expect(page.get_by_role("alert")).to_contain_text("Card 6 is wrong")
    await check_screen(page, "cardroom-check-wrong")
    await page.keyboard.type("\n" + keys_for(order[5:]))
    await expect(page.get_by_text("All 27 cards are right")).to_be_visible()
    await check_screen(page, "cardroom-check-done")
    await page.keyboard.press("Enter")
    await expect(page.get_by_label("Seal code")).to_be_focused()

    await page.get_by_role("link", name="Audit trail").click()
    await expect(page.get_by_role("row", name="Took the cards of set A: stacking sheet")).to_contain_text(
        "Test card_room"
    )
    await check_screen(page, "cardroom-audit")


async def test_a_deck_is_checked_by_touch_on_a_phone(sign_in, event_id):
    page, clerk = await sign_in(event_id, "card_room", "phone")
    await check_screen(page, "cardroom-sessions")
    await page.get_by_role("link", name="Check a deck").click()
    await page.get_by_label("Seal code").fill("1A-1-1-000000")
    await button(page, "Check this deck").tap()
    await expect(page.get_by_role("alert")).to_contain_text("No seal of this event has that code")
    await page.get_by_label("Set of deals").select_option(label="Reserve set B")
    await button(page, "Check this deal").tap()
    await expect(page.get_by_text("This deck belongs to a reserve")).to_be_visible()
    rank, suit = (
        (await ask(clerk, "get_decks", event_id=event_id, session=1, deal=1, deal_set=2)).decks[0].order[1]
    )
    await button(page, "Blank").tap()
    await button(page, rank.replace("T", "10")).tap()
    await check_screen(page, "cardroom-check")
    await page.locator(f"button:has([data-card='{rank}{suit}'])").tap()
    await expect(page.get_by_role("heading", name="Card 3 of 27")).to_be_visible()


@pytest.mark.parametrize("device", ["tablet", "phone"])
async def test_trays_are_logged_from_step_to_step(sign_in, event_id, device):
    page, _ = await sign_in(event_id, "card_room", device)
    await page.get_by_role("link", name="Custody").click()
    await button(page, "Not prepared (27)").click()
    await button(page, "Log 27 trays").click()
    await expect(button(page, "Prepared (27)")).to_be_visible()
    await page.get_by_role("group", name="Table 2").get_by_label("deals 11–20").check()
    await page.get_by_label("Step").select_option(label="Delivered")
    await button(page, "Log 1 tray").click()
    await expect(page.get_by_role("alert")).to_contain_text("Add a note")
    await page.get_by_label("Note").fill(EVENT_NAME)
    await button(page, "Log 1 tray").click()
    await expect(page.get_by_role("row", name="1A-2-T2").first).to_contain_text(EVENT_NAME)
    await page.get_by_label("Spare copies").fill("2")
    await button(page, "Save").click()
    await expect(button(page, "Not prepared (3)")).to_be_visible()
    await check_screen(page, "cardroom-custody")


async def test_the_director_mixes_in_a_public_value_and_replaces_a_set_without_seeing_cards(
    sign_in, event_id
):
    page, _ = await sign_in(event_id, "director")
    await expect(page.get_by_role("link", name="Check a deck")).to_have_count(0)
    await check_screen(page, "cardroom-value-name")
    await page.get_by_label("Which value").fill("Friday's lottery numbers, rising, with single spaces")
    await button(page, "Name the public value").click()
    await expect(page.get_by_role("row", name="Session 1")).to_contain_text("Awaits the public value")
    await page.get_by_label("The value", exact=True).fill("03 11 17")
    await page.get_by_label("The value again").fill("03 11 71")
    await expect(button(page, "Enter the public value")).to_be_disabled()
    await check_screen(page, "cardroom-value-enter")
    await page.get_by_label("The value again").fill("03 11 17")
    await button(page, "Enter the public value").click()
    await expect(page.get_by_role("row", name="Session 1")).to_contain_text("Ready to prepare")

    await page.get_by_role("link", name="Session 1").click()
    await button(page, "Replace a leaked set…").click()
    await expect(button(page, "Stacking sheet")).to_have_count(0)
    await page.get_by_label("Reason").fill("A tray was found open")
    await check_screen(page, "cardroom-replace")
    await button(page, "Replace set A by set B").click()
    await expect(page.get_by_text("Set B is played from deal 1")).to_be_visible()
    await check_screen(page, "cardroom-replaced")


async def test_a_closed_session_shows_its_secret_and_prints_in_the_pages_language(sign_in, owner):
    cup = await club_event(owner, name=EVENT_NAME, deals=3)
    await play_tables(await cup.open_session(1))
    await cup.close_session(1)
    page, director = await sign_in(cup.event_id, "director", "tablet")
    await page.get_by_role("link", name="Session 1").click()
    secret = (await ask(director, "get_commitments", event_id=cup.event_id)).sessions[0].sets[0].secret
    await expect(page.get_by_text(secret)).to_be_visible()
    await check_screen(page, "cardroom-closed")
    assert len(page_texts(await downloaded(page, "Scorecards"))) == 6
    await button(page, "中文").click()
    assert "牌局记录" in page_texts(await downloaded(page, "牌局记录"))[0]
