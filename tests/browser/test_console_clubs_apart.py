"""The draw's checkbox that keeps clubmates apart."""

import pytest
from playwright.async_api import expect

from tests.directing.cups import Cup
from tests.directing.test_clubs_apart import IN_CLUBS, is_apart
from tests.support.console import Console

pytestmark = pytest.mark.browser


async def test_a_director_keeps_clubmates_apart_and_then_thinks_better_of_it(platform, owner, open_page):
    cup = await Cup.create(owner, IN_CLUBS)
    console = await Console.signed_in(open_page, platform, owner, f"/events/{cup.event_id}")
    await console.tick("Keep clubmates apart")
    await console.check("draw-clubs-apart")
    await console.click("Draw session 1")
    await console.step_is("open")
    assert is_apart((await cup("GetSeating", session=1)).seating)
    await console.go(f"/events/{cup.event_id}/seating")
    await console.sees("Clubmates were kept apart")
    await console.click("Draw again")
    await console.dialog.get_by_label("Keep clubmates apart").uncheck()
    await console.fill({"Reason": "Not in the conditions"})
    await console.click("Draw again")
    await expect(console.page.locator("main")).not_to_contain_text("Clubmates were kept apart")
    await expect(console.page.locator("dialog[open]")).to_have_count(0)
    assert not (await cup("GetSeating", session=1)).clubs_apart
