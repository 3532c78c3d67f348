"""Whatever the recorder's screen offers, the server accepts, however the network behaves."""

from random import Random

import pytest
from playwright.async_api import expect

from tests.support.browser import VENUE_HOST
from tests.support.recorder import Recorder
from tests.support.venue import Venue

pytestmark = pytest.mark.browser

WEIGHTS = {"F": 4, "C": 8, "M": 2, "P": 1, "A": 0.5, "G": 1, "T": 0.5, "S": 6, "U": 1.5, "Enter": 10}
DEALS = 8


async def offered_keys(page):
    keys = await page.locator("button[aria-keyshortcuts]:enabled").evaluate_all(
        "buttons => buttons.map(button => button.ariaKeyShortcuts)"
    )
    # Between deals, A opens the list of absent players.
    return [key for key in keys if (key in WEIGHTS or key.isdigit()) and (key != "A" or "F" in keys)]


@pytest.mark.parametrize("seed", [1, 2])
async def test_random_keys_outages_and_reloads_lose_nothing(platform, owner, open_page, seed):
    rng = Random(seed)
    venue = await Venue.open(platform, owner, seats=4, deals=DEALS, lead_limit=DEALS)
    recorder = Recorder(page := await open_page(venue.url().replace(VENUE_HOST, "localhost")))
    await recorder.start_deal()
    await page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    is_offline = False
    while not await page.get_by_text("This table has finished").count():
        if (luck := rng.random()) < 0.08:
            await page.context.set_offline(is_offline := not is_offline)
        elif luck < 0.11:
            await page.reload()
        elif keys := await offered_keys(page):
            await page.keyboard.press(rng.choices(keys, [WEIGHTS.get(key, 3) for key in keys])[0])
    await page.context.set_offline(False)
    await recorder.until_sent()

    await expect(page.get_by_text("did not count")).to_have_count(0)
    recorded = await venue.inspect()
    assert len(recorded.hands) == DEALS
    assert not recorded.set_aside
    totals = [sum(chips) for chips in zip(*(hand.chips for hand in recorded.hands), strict=True)]
    await expect(page.locator(".points .signed")).to_have_text(
        [f"{total:+,}".replace("-", "−") if total else "0" for total in totals]
    )
