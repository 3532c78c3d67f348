"""A show is journalled before its cards are fetched, so the screen can hear of it first."""

import pytest
from playwright.async_api import expect

from evenhand_proto.v1.reveals_client import RevealsClient
from evenhand_runtime.errors import Unavailable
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


async def test_the_winner_is_asked_for_only_when_the_cards_stay_away(platform, owner, open_page, monkeypatch):
    reveal = RevealsClient.reveal_cards

    async def without_shown_cards(client, request):
        if request.seats:
            raise Unavailable("no_answer", "Dealing has not answered.")
        return await reveal(client, request)

    monkeypatch.setattr(RevealsClient, "reveal_cards", without_shown_cards)
    venue = await Venue.open(platform, owner)
    recorder = Recorder(page := await open_page(venue.url()))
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
