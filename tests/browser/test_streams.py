"""Table screens and the console follow play on their streams."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.async_api import expect

from evenhand.simulation.rehearsal import play_tables
from evenhand_gateway import streams
from evenhand_proto.v1.running_pb2 import PausePlayRequest
from tests.support.console import Console
from tests.support.proxies import WifiProxy
from tests.support.recorder import Recorder, join_url
from tests.support.venue import Venue
from tests.support.waiting import eventually

pytestmark = pytest.mark.browser

# Headless Chromium shows every tab.
SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""
# The next step is also asked for every 2 or 15 seconds.
NO_REFRESH = """{
    const set = setTimeout;
    window.setTimeout = (run, ms) => [2000, 15000].includes(ms) ? 0 : set(run, ms);
}"""
NOTE_TROUBLES = """() => {
    window.troubles = new Set();
    new MutationObserver(() => {
        for (const shown of document.querySelectorAll(".link-badge, [role=alert]"))
            if (!shown.textContent.startsWith("Online")) troubles.add(shown.textContent);
    }).observe(document.body, {subtree: true, childList: true, characterData: true});
}"""


class Fetches:
    """A page's GETs of the API from now on, by the last part of their path."""

    def __init__(self, page):
        self.names, self.open = [], set()
        page.on("request", self._note)
        for ending in ("requestfinished", "requestfailed"):
            page.on(ending, lambda request: self.open.discard(request))

    def _note(self, request):
        if request.method == "GET" and "/api/" in request.url:
            self.names.append(urlsplit(request.url).path.split("/")[-1])
            self.open.add(request)


async def console_of(venue, open_page, platform, tab=""):
    return await Console.signed_in(
        open_page, platform, venue.director, f"/events/{venue.rehearsal.event_id}/{tab}"
    )


def tile(console, table, deal):
    return console.page.get_by_role("button", name=f"Table {table}, Deal {deal}")


async def test_screens_and_the_floor_follow_over_renewals_with_no_polling(
    platform, owner, open_page, monkeypatch
):
    monkeypatch.setattr(streams, "LIFE_SECONDS", (1.0, 1.0))
    venue = await Venue.open(platform, owner)
    recorder, display = [Recorder(await open_page(venue.url(role))) for role in ("recorder", "table_display")]
    console = await console_of(venue, open_page, platform)
    for ready in (recorder.seat(1), display.seat(1), tile(console, 1, 1)):
        await expect(ready).to_be_visible()
    pages = [recorder.page, display.page, console.page]
    fetches = [Fetches(page) for page in pages]
    for page in pages:
        await page.evaluate(NOTE_TROUBLES)

    for deal in (1, 2):
        await eventually(lambda deal=deal: all(each.names.count("stream") >= deal for each in fetches))
        await recorder.start_deal()
        await recorder.press("F")
        await expect(display.page.locator("h1")).to_have_text(f"Deal {deal} of 6")
        await expect(display.page.get_by_text(f"Seat {deal}: Fold")).to_be_visible()
        await recorder.press("F")
        await recorder.confirm()
        await expect(tile(console, 1, deal + 1)).to_be_visible()
    assert [await page.evaluate("[...troubles]") for page in pages] == [[], [], []]
    assert not {name for each in fetches for name in each.names} & {"1", "floor", venue.rehearsal.event_id}


async def test_seven_pages_in_one_browser_keep_up_and_leave_room_for_commands(platform, owner, open_page):
    venue = await Venue.open(platform, owner, recorder_may_confirm=False)
    context = (await open_page("about:blank")).context
    screens = []
    for table, role in [
        (table, role) for table in (2, 1) for role in ("table_display", "dealer", "recorder")
    ]:
        screens.append(screen := Recorder(await context.new_page()))
        await screen.page.goto(join_url(venue.staff_url, venue.rehearsal.join_codes[table, role]))
        await expect(screen.seat(1)).to_be_visible()
    console = Console(await context.new_page())
    await console.page.add_init_script(f"localStorage['evenhand.credential'] = '\"{owner.credential}\"'")
    await console.page.goto(venue.url().split("table/")[0] + f"#/events/{venue.rehearsal.event_id}")

    for table, (display, dealer, recorder) in ((2, screens[:3]), (1, screens[3:])):
        await recorder.start_deal()
        await recorder.fold_round()
        await expect(display.page.get_by_role("heading", name="Result")).to_be_visible()
        await dealer.confirm()
        await expect(recorder.page.get_by_role("button", name="Start deal 2")).to_be_visible()
        await expect(tile(console, table, 2)).to_be_visible()
    for screen in screens:
        await expect(screen.page.locator(".link-badge")).to_have_text("Online")
    assert not await venue.flags() - {"fast_hand"}


async def test_standings_and_the_next_step_follow_releases_and_other_directors(platform, owner, open_page):
    venue = await Venue.open(platform, owner, deals=3)
    standings, run = [await console_of(venue, open_page, platform, tab) for tab in ("standings", "")]
    await run.page.add_init_script(NO_REFRESH)
    await run.page.reload()
    await standings.sees("Player 1")
    await run.step_is("play")
    await play_tables(venue.tables, last_deal=1)
    await standings.sees("deal 1 of 3")

    player = (await venue.inspect()).setup.seatings[0].player
    await venue.rule("adjust_total", player_id=player.player_id, amount=7_000_000)
    await expect(standings.row(player.name)).to_contain_text(re.compile(r"[67],\d{3},\d{3}"))
    await play_tables(venue.tables)
    await standings.sees("deal 3 of 3")
    await run.step_is("announce_results")


async def test_a_hidden_console_leaves_its_stream_and_catches_up(platform, owner, open_page):
    venue = await Venue.open(platform, owner)
    console = await console_of(venue, open_page, platform)
    await expect(tile(console, 1, 1)).to_be_visible()
    fetches = Fetches(console.page)
    await console.page.reload()
    await expect(tile(console, 1, 1)).to_be_visible()
    await console.page.evaluate(SET_HIDDEN, True)
    await eventually(lambda: not fetches.open, seconds=10)

    await play_tables(venue.tables, last_deal=1)
    await venue.director.running.pause_play(PausePlayRequest(**venue.session))
    await expect(tile(console, 1, 1)).to_be_visible()
    await console.page.evaluate(SET_HIDDEN, False)
    await expect(tile(console, 1, 2)).to_be_visible()
    await console.step_is("resume")


async def test_a_tablet_that_wakes_out_of_reach_does_not_read_online(platform, owner, open_page):
    venue = await Venue.open(platform, owner)
    async with WifiProxy(venue.staff_url).running() as wifi:
        dealer = Recorder(await open_page(join_url(wifi.url, venue.rehearsal.join_codes[1, "dealer"])))
        await expect(dealer.seat(1)).to_be_visible()
        badge = dealer.page.locator(".link-badge")
        with wifi.silent():
            await dealer.page.evaluate(SET_HIDDEN, False)
            await expect(badge).to_have_text("Connecting…")
        await expect(badge).to_have_text("Online")


async def test_a_console_that_loses_the_server_says_so_once(platform, owner, open_page):
    venue = await Venue.open(platform, owner)
    console = await console_of(venue, open_page, platform)
    await expect(tile(console, 1, 1)).to_be_visible()
    told = console.page.get_by_text("The server cannot be reached")
    await console.page.context.set_offline(True)
    await console.page.evaluate(SET_HIDDEN, False)
    await expect(told).to_have_count(1)
    await venue.tables[0].play_through(last_deal=1)
    await console.page.context.set_offline(False)
    await expect(tile(console, 1, 2)).to_be_visible()
    await expect(told).to_have_count(0)
