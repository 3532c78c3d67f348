"""On a secure origin the page reopens from the device, however badly the network answers."""

import asyncio

import pytest
from starlette.responses import HTMLResponse, StreamingResponse

from evenhand_gateway.pages import Pages
from tests.support.browser import VENUE_HOST
from tests.support.recorder import Recorder
from tests.support.venue import Venue

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("fault", ["stalls", "portal", "proxy"])
async def test_a_reload_gets_past_a_page_that_is_not_the_whole_page(
    platform, owner, open_page, monkeypatch, fault
):
    venue = await Venue.open(platform, owner)
    recorder = Recorder(page := await open_page(venue.url().replace(VENUE_HOST, "localhost")))
    await recorder.start_deal()
    await recorder.press("F")
    await page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    over = asyncio.Event()

    async def half_a_page():
        yield b"<!doctype html>"
        await over.wait()

    async def answer(*_):
        if fault == "stalls":
            return StreamingResponse(half_a_page(), media_type="text/html")
        return HTMLResponse("Not the table", status_code=200 if fault == "portal" else 502)

    monkeypatch.setattr(Pages, "get_response", answer)
    try:
        await page.reload()
        await recorder.press("F Enter")
    finally:
        over.set()
    await recorder.until_sent()
    assert await venue.entries(1) == "open fold fold propose confirm"
