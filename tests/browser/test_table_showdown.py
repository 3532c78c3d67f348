"""A show is journalled before its cards are fetched, so the screen can hear of it first."""

import re
from contextlib import suppress

import pytest
from playwright.async_api import Error, expect

from tests.support.browser import VENUE_HOST
from tests.support.recorder import Recorder
from tests.support.venue import Venue

pytestmark = pytest.mark.browser

# How long after the first show the recorder is first asked for the winner.
TIME_THE_QUESTION = """() => {
    let shownAt;
    addEventListener("keydown", press => { if (press.key === "s") shownAt ??= performance.now() }, true);
    new MutationObserver(() => {
        if (document.body.textContent.includes("Who won?"))
            window.askedAfterMs ??= performance.now() - shownAt;
    }).observe(document.body, {childList: true, subtree: true, characterData: true});
}"""


async def without_shown_cards(route):
    """Answers as recording does while dealing has not."""
    with suppress(Error):  # The page drops a long poll when it likes.
        response = await route.fetch(url=route.request.url.replace(VENUE_HOST, "127.0.0.1"))
        answer = await response.json()
        for receipt in answer.get("receipts", []):
            if len(receipt["cards"]) == 2:
                receipt["cards"] = []
        answer.get("view", {}).get("hand", {})["shown"] = []
        await route.fulfill(json=answer)


async def test_the_winner_is_asked_for_only_when_the_cards_stay_away(platform, owner, open_page):
    venue = await Venue.open(platform, owner)
    recorder = Recorder(page := await open_page("about:blank"))
    await page.route(re.compile(r"/api/v1/events/\w+/tables/1(\?|/command-batches)"), without_shown_cards)
    await page.goto(venue.url())
    await recorder.start_deal()
    await page.evaluate(TIME_THE_QUESTION)
    await recorder.check_down()
    await expect(recorder.step).to_contain_text("Who won?")
    assert await page.evaluate("askedAfterMs") > 1_000

    await recorder.step.get_by_role("button", name="Seat 2").click()
    await recorder.press("Enter")
    await recorder.confirm()
    await recorder.until_sent()
    assert list((await venue.hand(1)).chips) == [-200, 400, -200]
