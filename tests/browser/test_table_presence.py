"""One of a table's devices drops and the others do not: the table goes on, and only one screen decides."""

import asyncio
from collections import Counter
from urllib.parse import urlsplit

import pytest
from playwright.async_api import expect

from tests.support.browser import check_screen
from tests.support.proxies import WifiProxy
from tests.support.recorder import Recorder, join_url
from tests.support.venue import Venue

pytestmark = pytest.mark.browser

FOLDED = "open fold fold propose confirm"
RECORDER_AWAY = "device is out of reach"
# Weeks behind, on a date when a timer set for 1970 wraps round into the future.
SLOW_CLOCK = "{ const now = Date.now, behind = now() % 2 ** 32 + 2 ** 30; Date.now = () => now() - behind }"


@pytest.fixture
async def wifi(platform):
    async with WifiProxy(platform.addresses.staff_url).running() as proxy:
        yield proxy


async def join(open_page, venue, role, wifi=None, device="tablet"):
    url = join_url(wifi.url if wifi else venue.staff_url, venue.rehearsal.join_codes[1, role])
    screen = Recorder(await open_page(url, device))
    await expect(screen.seat(1)).to_be_visible()
    return screen


def confirm_button(screen):
    return screen.page.get_by_role("button", name="Confirm")


def count_requests(page):
    counts = Counter()
    page.on("request", lambda request: counts.update([urlsplit(request.url).path.split("/")[-1]]))
    return counts


async def test_when_only_the_tablet_drops_the_recorder_confirms(platform, owner, open_page, wifi):
    venue = await Venue.open(platform, owner, recorder_may_confirm=False)
    dealer, recorder = await join(open_page, venue, "dealer", wifi), await join(open_page, venue, "recorder")
    await recorder.start_deal()
    with wifi.silent():
        await recorder.fold_round()
        await expect(recorder.step).to_contain_text("Waiting for the dealer to confirm")
        await expect(recorder.step).to_contain_text("tablet is not connected")
        await check_screen(recorder.page, "recorder-tablet-away")
        await recorder.confirm()
        await recorder.until_sent()
    assert await venue.entries(1) == FOLDED
    assert "offline_play" in await venue.flags()

    await recorder.start_deal()
    await expect(dealer.page.get_by_role("heading", level=1)).to_have_text("Deal 2 of 6")
    await recorder.fold_round()
    await expect(recorder.step).to_contain_text("Waiting for the dealer to confirm")
    await confirm_button(dealer).tap()
    await expect(recorder.page.get_by_role("button", name="Start deal 3")).to_be_visible()


async def test_a_table_with_no_tablet_goes_on_at_one_request_a_command(platform, owner, open_page):
    venue = await Venue.open(platform, owner, recorder_may_confirm=False)
    recorder = await join(open_page, venue, "recorder")
    requests = count_requests(recorder.page)
    await recorder.play_deal()
    await recorder.play_deal()
    await expect(recorder.page.get_by_role("button", name="Start deal 3")).to_be_visible()
    assert [await venue.entries(deal) for deal in (1, 2)] == [FOLDED, FOLDED]
    assert "offline_play" in await venue.flags()
    assert set(requests) == {"command-batches"}
    assert requests.total() <= sum(len(hand.entries) for hand in (await venue.inspect()).hands)


async def test_the_tablet_stops_confirming_before_an_unreachable_recorder_can_undo(
    platform, owner, open_page, wifi
):
    venue = await Venue.open(platform, owner, recorder_may_confirm=False)
    dealer, recorder = await join(open_page, venue, "dealer"), await join(open_page, venue, "recorder", wifi)
    requests = [count_requests(screen.page) for screen in (dealer, recorder)]
    await recorder.start_deal()
    await recorder.fold_round()
    # Three check-ins outlast the lease that the proposal itself gave each device.
    async with asyncio.timeout(20):
        while min(counts["check-ins"] for counts in requests) < 3:
            await expect(confirm_button(dealer)).to_be_visible()
            assert not await confirm_button(recorder).count()
            await asyncio.sleep(0.1)

    with wifi.silent():
        await recorder.press("U")
        await expect(recorder.step).to_contain_text("Taking the result back")
        assert "Fold" in await recorder.seat(2).text_content()
        await check_screen(recorder.page, "recorder-undo-held")
        await recorder.button("F").wait_for()
        assert not await confirm_button(dealer).count()
        await expect(dealer.page.get_by_text(RECORDER_AWAY)).to_be_visible()
        await check_screen(dealer.page, "dealer-recorder-away")
        await recorder.press("C")
    await expect(dealer.page.get_by_text("Seat 2: Call")).to_be_visible()
    await expect(dealer.page.get_by_text(RECORDER_AWAY)).to_have_count(0)
    assert await venue.entries(1) == "open fold fold propose undo undo call"


async def test_a_result_reached_offline_is_confirmed_on_the_tablet_afterwards(platform, owner, open_page):
    venue = await Venue.open(platform, owner, recorder_may_confirm=False)
    dealer, recorder = await join(open_page, venue, "dealer"), await join(open_page, venue, "recorder")
    await recorder.page.add_init_script(SLOW_CLOCK)
    await recorder.page.reload()
    await recorder.start_deal()
    await recorder.until_sent()
    await recorder.page.context.set_offline(True)
    await expect(recorder.page.locator(".link-badge")).to_contain_text("Offline")
    await recorder.fold_round()
    await recorder.page.context.set_offline(False)
    await confirm_button(dealer).tap()
    await expect(recorder.page.get_by_role("button", name="Start deal 2")).to_be_visible()


async def test_a_clock_runs_out_on_the_tablet_only_while_the_recorder_vouches_for_it(
    platform, owner, open_page, wifi
):
    venue = await Venue.open(platform, owner, action_seconds=10)
    dealer, recorder = await join(open_page, venue, "dealer"), await join(open_page, venue, "recorder", wifi)
    requests, clock = count_requests(recorder.page), dealer.page.get_by_role("timer")
    await recorder.start_deal()
    await expect(clock).to_have_text("0")
    assert requests["check-ins"] == 1
    await recorder.press("F")
    await expect(dealer.page.get_by_text("Seat 1: Fold")).to_be_visible()
    with wifi.silent():
        await recorder.press("C")
        await expect(dealer.page.get_by_text(RECORDER_AWAY)).to_be_visible()
        await expect(clock).to_have_count(0)
    await expect(dealer.page.get_by_text("Seat 2: Call")).to_be_visible()
    await expect(clock).to_be_visible()


async def test_screens_of_one_table_in_one_browser_do_not_queue_behind_each_other(platform, owner, open_page):
    venue = await Venue.open(platform, owner, recorder_may_confirm=False)
    context, calls = (await open_page("about:blank")).context, []
    context.on("request", lambda request: "/api/" in request.url and calls.append(request))
    recorder, dealer, display = [Recorder(await context.new_page()) for _ in range(3)]
    for screen, role in ((recorder, "recorder"), (dealer, "dealer"), (display, "table_display")):
        await screen.page.goto(venue.url(role))
        await expect(screen.seat(1)).to_be_visible()
    await recorder.start_deal()
    await recorder.fold_round()
    await expect(display.page.get_by_role("heading", name="Result")).to_be_visible()
    await expect(recorder.step).to_contain_text("Waiting for the dealer to confirm")
    await dealer.confirm()
    await expect(recorder.page.get_by_role("button", name="Start deal 2")).to_be_visible()
    assert "offline_play" not in await venue.flags()
    # Chromium marks so a request that bypasses its cache, and with it the cache's lock.
    gets = [await call.all_headers() for call in calls if call.method == "GET"]
    assert len(gets) >= 3
    assert {headers.get("cache-control") for headers in gets} == {"no-cache"}
