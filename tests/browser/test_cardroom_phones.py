"""The card room of an event that is dealt on phones, wholly or in part, and of a club night with decks."""

import pytest
from playwright.async_api import expect

from evenhand_proto.v1.running_pb2 import DrawSeatsRequest
from tests.browser.test_cardroom import button, downloaded
from tests.dealing.pdfs import page_texts
from tests.support.browser import at_venue, check_screen
from tests.support.console import Console
from tests.support.seats import phone_event, phone_night

pytestmark = pytest.mark.browser


async def card_room(open_page, platform, owner, event):
    page = (await Console.signed_in(open_page, platform, owner)).page
    await page.goto(at_venue(f"{platform.addresses.staff_url}/cardroom/#/events/{event.event_id}"))
    return page


async def test_an_event_on_phones_needs_no_decks(platform, owner, open_page):
    page = await card_room(open_page, platform, owner, await phone_event(owner))
    await expect(page.get_by_text("This event is dealt on phones")).to_be_visible()
    await expect(button(page, "Tray lists for all sessions")).to_have_count(0)
    await page.get_by_role("link", name="Custody").click()
    await expect(page.get_by_role("status").last).to_contain_text("needs no decks")


async def test_a_mixed_event_counts_only_the_sessions_with_decks(platform, owner, open_page):
    cup = await phone_event(owner, change=lambda settings: settings.deck_sessions.append(2))
    page = await card_room(open_page, platform, owner, cup)
    await expect(page.get_by_text("12 decks in all")).to_be_visible()
    await check_screen(page, "cardroom-mixed")
    await page.get_by_role("link", name="Session 1").click()
    await expect(page.get_by_text("This session is dealt on phones")).to_be_visible()
    await expect(button(page, "Stacking sheet")).to_have_count(0)
    await check_screen(page, "cardroom-phones-session")
    await page.get_by_role("link", name="Custody").click()
    await expect(page.get_by_label("Session").locator("option")).to_have_text(["Session 2"])


async def test_a_night_with_decks_is_stacked_a_round_at_a_time(platform, owner, open_page):
    night = await phone_night(owner, 8, lambda settings: settings.ClearField("phones"))
    await owner.running.draw_seats(DrawSeatsRequest(event_id=night.event_id, session=1))
    page = await card_room(open_page, platform, owner, night)
    await expect(page.get_by_text("16 decks in all")).to_be_visible()
    await expect(page.get_by_text("rounds come one at a time")).to_be_visible()
    await check_screen(page, "cardroom-night")
    await page.get_by_role("link", name="Session 1").click()
    assert page_texts(await downloaded(page, "Stacking sheet"))
