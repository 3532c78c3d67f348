"""Entries that wait on a device outlive its browser, its pass and an upgrade of the pages."""

import asyncio
import os
import signal
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import expect

from evenhand_proto.v1.passes_pb2 import CancelPassRequest, ListPassesRequest
from tests.support.browser import at_venue, check_screen
from tests.support.meet_pages import FreezeOutRecorder, final_with_entries
from tests.support.presses import UNHURRIED
from tests.support.recorder import Recorder, join_url
from tests.support.venue import Venue
from tests.support.waiting import eventually

pytestmark = pytest.mark.browser

FOLDED = "open fold fold propose confirm"
# A read waits for the writes that were begun before it, and begins none.
AFTER_THE_LAST_KEY = """async () => {
    for (const {name} of await indexedDB.databases()) {
        const done = request => new Promise(resolve => { request.onsuccess = () => resolve(request.result) });
        await done((await done(indexedDB.open(name))).transaction("table").objectStore("table").count());
    }
}"""
AS_AN_EARLIER_RELEASE_STORED_IT = """async name => {
    const done = request => new Promise(resolve => { request.onsuccess = () => resolve(request.result) });
    const database = await done(indexedDB.open(name, 1));
    const table = database.transaction("table", "readwrite").objectStore("table");
    const state = await done(table.get("state"));
    delete state.view.devices;
    delete state.view.wrong_winner_deals;
    delete state.view.setup.rules.players_may_confirm;
    await done(table.put(state, "state"));
}"""


@pytest.fixture
def killed_chromium(browser, chromium_command, tmp_path):
    """Gives a page of a Chromium that ends by SIGKILL. Each one has the profile that the last left."""

    @asynccontextmanager
    async def run():
        port_file = tmp_path / "profile" / "DevToolsActivePort"
        port_file.unlink(missing_ok=True)
        flags = ["--headless", "--no-sandbox", "--remote-debugging-port=0", "--lang=en-GB"]
        process = await asyncio.create_subprocess_exec(
            *chromium_command,
            *flags,
            f"--user-data-dir={port_file.parent}",
            "about:blank",
            stderr=asyncio.subprocess.DEVNULL,
            start_new_session=True,
        )
        try:
            await eventually(lambda: port_file.exists() and port_file.read_text())
            port = port_file.read_text().split()[0]
            chromium = await browser.browser_type.connect_over_cdp(f"http://127.0.0.1:{port}")
            await chromium.contexts[0].add_init_script(UNHURRIED)
            yield await chromium.contexts[0].new_page()
        finally:
            os.killpg(process.pid, signal.SIGKILL)
            await process.wait()

    return run


async def go_offline(page):
    await page.context.set_offline(True)
    await expect(page.locator(".link-badge")).to_contain_text("Offline")


async def started_final(platform, owner):
    _, final = await final_with_entries(owner, "holdem", 3)
    await final.step("draw")
    await final.step("start")
    return final, join_url(platform.addresses.staff_url, await final.join_code(1, "recorder"))


async def test_a_killed_browser_loses_no_entry_of_the_freeze_out(platform, owner, killed_chromium):
    final, url = await started_final(platform, owner)
    async with killed_chromium() as page:
        await page.goto(url)
        recorder = FreezeOutRecorder(page)
        await recorder.play_hand()
        await recorder.until_sent()
        await go_offline(page)
        for _ in range(9):
            await recorder.play_hand()
        await expect(page.locator(".link-badge")).to_have_text("Offline · 36 waiting")
        await page.evaluate(AFTER_THE_LAST_KEY)
    async with killed_chromium() as page:
        await page.goto(url)
        await expect(page.get_by_role("button", name="Start hand 11")).to_be_visible()
        await Recorder(page).until_sent()
    assert (await final.view()).freeze_out.hand_number == 11


async def test_a_killed_browser_loses_no_entry_of_a_duplicate_table(platform, owner, killed_chromium):
    venue = await Venue.open(platform, owner)
    async with killed_chromium() as page:
        await page.goto(venue.url())
        recorder = Recorder(page)
        await recorder.play_deal()
        await recorder.until_sent()
        await go_offline(page)
        for _ in range(5):
            await recorder.play_deal()
        await expect(page.locator(".link-badge")).to_have_text("Offline · 25 waiting")
        await page.evaluate(AFTER_THE_LAST_KEY)
    async with killed_chromium() as page:
        await page.goto(venue.url())
        # The pass is in localStorage, so a browser that dies within seconds of joining must join again.
        take_over, finished = page.get_by_role("button", name="Take over"), page.get_by_text("has finished")
        await take_over.or_(finished.first).wait_for()
        if await take_over.count():
            await take_over.click()
        await Recorder(page).until_sent()
    assert [await venue.entries(deal) for deal in range(1, 7)] == [FOLDED] * 6


async def test_a_revoked_device_that_joins_again_sends_its_offline_hands(platform, owner, open_page):
    venue = await Venue.open(platform, owner)
    recorder = Recorder(page := await open_page(venue.url()))
    await recorder.start_deal()
    await recorder.until_sent()
    await go_offline(page)
    await recorder.press("F F Enter")
    await recorder.play_deal()
    event = {"event_id": venue.rehearsal.event_id}
    held = (await owner.passes.list_passes(ListPassesRequest(**event))).passes[-1]
    revoked = await owner.passes.cancel_pass(CancelPassRequest(pass_id=held.pass_id, reason="Lost", **event))
    await page.context.set_offline(False)
    await expect(page.get_by_text("The entries that are waiting stay on this device")).to_be_visible()
    await page.get_by_role("button", name="Join again").click()
    await page.get_by_label("Code").fill(revoked.code.code)
    await page.keyboard.press("Enter")
    await expect(recorder.step).to_contain_text("Take over to send its 9 waiting entries")
    await check_screen(page, "recorder-joined-again")
    await page.get_by_role("button", name="Take over").click()
    await recorder.until_sent()
    assert [await venue.entries(deal) for deal in (1, 2)] == [FOLDED, FOLDED]
    assert not (await venue.inspect()).set_aside


async def test_a_copy_that_an_earlier_release_stored_is_played_on_offline(platform, owner, open_page):
    venue = await Venue.open(platform, owner)
    recorder = Recorder(page := await open_page(venue.url()))
    await recorder.start_deal()
    await recorder.until_sent()
    await page.route("**/api/v1/**", lambda route: route.abort())
    await recorder.press("F")
    await expect(page.locator(".link-badge")).to_have_text("Offline · 1 waiting")
    await page.goto(f"{at_venue(venue.staff_url)}/table/offline.js")
    await page.evaluate(AS_AN_EARLIER_RELEASE_STORED_IT, f"evenhand/{venue.rehearsal.event_id}/1/recorder")
    await page.goto(f"{at_venue(venue.staff_url)}/table/")
    await recorder.press("F Enter")
    await page.unroute("**/api/v1/**")
    await recorder.until_sent()
    assert await venue.entries(1) == FOLDED


async def test_the_moves_that_an_earlier_release_left_in_local_storage_are_taken_over(
    platform, owner, open_page
):
    final, url = await started_final(platform, owner)
    entries = [{"kind": "open", "level": 1}, {"kind": "fold", "seat": 1}, {"kind": "fold", "seat": 2}]
    moves = [
        {"entry": entry, "id": f"old{step}", "hand": 1, "step": step, "atMs": 1}
        for step, entry in enumerate([*entries, {"kind": "confirm"}])
    ]
    problem = {"code": "overtaken", "message": "Another device was first.", "details": {}}
    left = {"waiting": moves, "refused": [{"problem": problem, "moves": [moves[1] | {"id": "refused"}]}]}
    page = await open_page(f"{at_venue(platform.addresses.staff_url)}/table/")
    # Twice, as a killed browser may bring back what was removed.
    for _ in range(2):
        await page.evaluate(
            """([event, left]) => Object.entries(left).forEach(([name, value]) =>
                localStorage.setItem(`evenhand.freeze-out.${event}.${name}`, JSON.stringify(value)))""",
            [final.event_id, left],
        )
        await page.goto("about:blank")
        await page.goto(url)
        await expect(page.get_by_role("button", name="Start hand 2")).to_be_visible()
        await Recorder(page).until_sent()
        await expect(page.get_by_role("alert")).to_contain_text("1 entry did not count")
        assert (await final.view()).freeze_out.hand_number == 2
        assert not [key for key in await page.evaluate("Object.keys(localStorage)") if "freeze-out" in key]
    await page.get_by_role("button", name="Menu").click()
    await expect(page.get_by_role("dialog").get_by_role("heading", name="did not count")).to_have_count(1)
