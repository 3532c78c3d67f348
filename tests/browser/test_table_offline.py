"""Venue Wi-Fi fails, laptops die and servers come back from a backup: no command is lost or doubled."""

import shutil

import pytest
from playwright.async_api import expect

from evenhand.client import connect
from evenhand.launch.addresses import Addresses
from evenhand_proto.v1 import commands_pb2 as pb
from evenhand_proto.v1.passes_pb2 import CancelPassRequest, ListPassesRequest
from tests.support.browser import VENUE_HOST, check_screen
from tests.support.platforms import set_up_owner, start_embedded
from tests.support.recorder import Recorder
from tests.support.venue import Venue
from tests.support.waiting import eventually

pytestmark = pytest.mark.browser

FOLDED = "open fold fold propose confirm"


@pytest.fixture
async def venue(platform, owner):
    return await Venue.open(platform, owner)


@pytest.fixture
async def recorder(venue, open_page):
    recorder = Recorder(await open_page(venue.url()))
    await recorder.button("Enter").wait_for()
    return recorder


async def set_offline(page, offline):
    await page.context.set_offline(offline)
    await expect(page.locator(".link-badge")).to_contain_text("Offline" if offline else "Online")


async def test_two_hands_offline_survive_a_reload_that_loses_the_page(platform, owner, open_page):
    venue = await Venue.open(platform, owner, recorder_may_confirm=False, lead_limit=0)
    recorder = Recorder(page := await open_page(venue.url()))
    await recorder.start_deal()
    await recorder.until_sent()
    await set_offline(page, True)
    await recorder.press("F F")
    await recorder.confirm()
    await recorder.start_deal()
    await recorder.press("A C F Enter Enter Enter")
    assert await page.locator("[data-card]").count() == 0
    await recorder.press("2 3")
    await check_screen(page, "recorder-offline-winner")
    await recorder.press("Enter")
    await expect(recorder.step.locator(".signed")).to_have_text(["+100", "+100", "−200"])
    await recorder.confirm()
    await expect(page.locator(".link-badge")).to_have_text("Offline · 13 waiting")

    address = page.url
    with pytest.raises(Exception, match="ERR_INTERNET_DISCONNECTED"):
        await page.reload()
    await page.close()
    await page.context.set_offline(False)
    recorder = Recorder(page := await page.context.new_page())
    await page.goto(address)
    await expect(page.get_by_text("Wait for the other tables")).to_be_visible()
    await recorder.until_sent()
    assert await venue.entries(1) == FOLDED
    assert await venue.entries(2) == "open all_in call fold " + "street_dealt " * 3 + "propose confirm"
    # These cards do not split the pot.
    assert "mismatch" in await venue.flags()


async def test_on_a_secure_origin_an_offline_reload_reopens_the_hand(venue, open_page):
    # Browsers give localhost all that they give https.
    page = await open_page(venue.url().replace(VENUE_HOST, "localhost"))
    recorder = Recorder(page)
    await recorder.start_deal()
    await page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    await (await page.context.new_cdp_session(page)).send("Network.clearBrowserCache")
    await set_offline(page, True)
    await recorder.press("600 Enter")
    assert (await page.reload()).from_service_worker
    await expect(recorder.seat(1).locator(".seat-bet")).to_have_text("600")
    await recorder.press("F F Enter")
    await set_offline(page, False)
    await recorder.until_sent()
    assert await venue.entries(1) == "open raise-600 fold fold propose confirm"


async def test_commands_whose_answers_are_lost_count_once(venue, recorder):
    lost = []

    async def lose_the_answer(route):
        await route.fetch(url=route.request.url.replace(VENUE_HOST, "127.0.0.1"))
        lost.append(route)
        await route.abort()

    await recorder.page.route("**/command-batches", lose_the_answer)
    await recorder.play_deal()
    await eventually(lambda: lost)
    await recorder.until_sent()
    assert await venue.entries(1) == FOLDED


async def test_a_spare_takes_over_in_mid_hand_and_the_old_device_is_locked_out(venue, recorder, open_page):
    await recorder.start_deal()
    await recorder.press("600 Enter")
    await recorder.until_sent()
    await set_offline(recorder.page, True)
    await recorder.press("C")

    spare = Recorder(await open_page(venue.url(), "tablet"))
    await expect(spare.page.get_by_text("Another device is recording")).to_be_visible()
    await check_screen(spare.page, "recorder-take-over")
    await spare.page.get_by_role("button", name="Take over").tap()
    await spare.press("F F Enter")
    await spare.until_sent()

    await set_offline(recorder.page, False)
    await expect(recorder.page.get_by_text("This one is locked out")).to_be_visible()
    await expect(recorder.page.get_by_text("1 entry did not count")).to_be_visible()
    await check_screen(recorder.page, "recorder-replaced")
    await recorder.page.reload()
    await expect(recorder.page.get_by_text("Seat 2: Call")).to_be_visible()
    await expect(recorder.page.locator("button[aria-keyshortcuts]")).to_have_count(0)
    assert await venue.entries(1) == "open raise-600 fold fold propose confirm"
    assert [kept.command.kind for kept in (await venue.inspect()).set_aside] == [pb.COMMAND_KIND_CALL]


async def test_a_conflict_with_a_ruling_is_shown_and_kept(venue, recorder):
    await recorder.start_deal()
    await recorder.until_sent()
    await set_offline(recorder.page, True)
    await recorder.press("C C")
    await venue.rule("kill_hand", table=1, deal=1, seat=1)
    await set_offline(recorder.page, False)
    await expect(recorder.page.get_by_text("2 entries did not count")).to_be_visible()
    await expect(recorder.seat(1)).to_contain_text("Hand killed")
    await recorder.page.get_by_role("button", name="Understood").click()
    await recorder.press("F Enter")
    await recorder.until_sent()
    assert await venue.entries(1) == "open kill fold propose confirm"
    await recorder.page.get_by_role("button", name="Menu").click()
    await expect(recorder.page.get_by_role("dialog").get_by_role("row")).to_have_count(3)
    await check_screen(recorder.page, "recorder-menu")


async def test_a_second_tab_stops_the_first_and_keeps_the_pass(venue, recorder):
    await recorder.start_deal()
    second = Recorder(await recorder.page.context.new_page())
    await second.page.goto(venue.url())
    await expect(recorder.page.get_by_text("open in another tab")).to_be_visible()
    await check_screen(recorder.page, "recorder-other-tab")
    await second.press("F F Enter")
    await second.until_sent()
    assert await venue.entries(1) == FOLDED


async def test_a_revoked_device_is_told_and_can_join_again(venue, recorder, owner):
    await recorder.start_deal()
    await recorder.until_sent()
    event = {"event_id": venue.rehearsal.event_id}
    held = (await owner.passes.list_passes(ListPassesRequest(**event))).passes[-1]
    revoked = await owner.passes.cancel_pass(CancelPassRequest(pass_id=held.pass_id, reason="Lost", **event))
    await expect(recorder.page.get_by_text("pass is no longer valid")).to_be_visible()
    await check_screen(recorder.page, "recorder-revoked")
    await expect(recorder.button("F")).to_have_count(0)
    await recorder.page.get_by_role("button", name="Join again").click()
    await recorder.page.get_by_label("Code").fill(revoked.code.code.lower())
    await recorder.page.keyboard.press("Enter")
    await recorder.page.get_by_role("button", name="Take over").click()
    await recorder.press("F F Enter")
    await recorder.until_sent()
    assert await venue.entries(1) == FOLDED


async def test_a_restored_server_gets_back_all_that_it_lacks(tmp_path, open_page):
    addresses, live, backup = Addresses.spare(), tmp_path / "live", tmp_path / "backup"
    async with connect(addresses.staff_url, patience_seconds=10) as visitor:
        async with start_embedded(live, addresses) as platform:
            venue = await Venue.open(platform, await set_up_owner(visitor), recorder_may_confirm=False)
            first, spare, dealer = [
                Recorder(await open_page(venue.url(role))) for role in ("recorder", "recorder", "dealer")
            ]
            for device in (spare, dealer):  # A device that has yet to join would not try again by itself.
                await expect(device.seat(1)).to_be_visible()
            await first.start_deal()
            await first.until_sent()
        shutil.copytree(live, backup)

        async with start_embedded(live, addresses):
            await expect(first.page.locator(".link-badge")).to_contain_text("Online")
            await first.fold_round()
            await dealer.confirm()
            await first.start_deal()
            await first.press("C")
            await first.until_sent()
            await venue.rule("kill_hand", table=1, deal=2, seat=3)
            await expect(spare.seat(3)).to_contain_text("Hand killed")
            await spare.page.get_by_role("button", name="Take over").click()
            await spare.check_down()
            await dealer.confirm()
            await spare.start_deal()
            await spare.until_sent()
            before = [(await venue.entries(deal), (await venue.hand(deal)).chips) for deal in (1, 2)]
        await spare.press("F")

        async with start_embedded(backup, addresses):
            await expect(spare.page.locator(".link-badge")).to_have_text("Online")
            await spare.until_sent()
            assert [(await venue.entries(deal), (await venue.hand(deal)).chips) for deal in (1, 2)] == before
            await spare.press("F")
            await dealer.confirm()
            await expect(spare.page.get_by_role("heading", level=1)).to_have_text("Deal 4 of 6")
            assert await venue.entries(3) == FOLDED
            assert not (await venue.inspect()).set_aside
            await expect(first.page.get_by_text("This one is locked out")).to_be_visible()


async def test_with_the_dealing_service_down_the_recorder_marks_the_winner(tmp_path, open_page):
    async with start_embedded(tmp_path) as platform, connect(platform.addresses.staff_url) as visitor:
        venue = await Venue.open(platform, await set_up_owner(visitor))
        recorder = Recorder(await open_page(venue.url()))
        await recorder.start_deal()
        await platform.hosts["dealing"].stop()
        await recorder.press("A C F S S Enter Enter Enter 2 Enter")
        await recorder.confirm()
        await recorder.until_sent()
        assert list((await venue.hand(1)).chips) == [-20_000, 20_200, -200]


async def test_a_saved_record_reaches_a_restored_server_at_a_new_address(tmp_path, open_page):
    old, new, live, backup = Addresses.spare(), Addresses.spare(), tmp_path / "live", tmp_path / "backup"
    async with start_embedded(live, old) as platform, connect(old.staff_url) as visitor:
        venue = await Venue.open(platform, await set_up_owner(visitor))
    shutil.copytree(live, backup)
    async with start_embedded(live, old):
        recorder = Recorder(page := await open_page(venue.url()))
        await recorder.play_deal()
        await recorder.start_deal()
        await recorder.until_sent()
    await recorder.press("600 Enter")
    await page.get_by_role("button", name="Menu").click()
    await page.get_by_text("If the server has a new address").click()
    async with page.expect_download() as saving:
        await page.get_by_role("button", name="Save the record").click()
    record = await (await saving.value).path()

    async with start_embedded(backup, new), connect(new.staff_url) as visitor:
        venue.staff_url, venue.rehearsal.director = new.staff_url, await set_up_owner(visitor)
        await page.goto(venue.url())
        await page.get_by_role("button", name="Menu").click()
        await page.get_by_text("If the server has a new address").click()
        chooser = page.get_by_label("Load a saved record")
        await chooser.set_input_files(
            {"name": "cut.json", "mimeType": "", "buffer": record.read_bytes()[:-9]}
        )
        await expect(page.get_by_role("alert")).to_contain_text("cut.json is not a table")
        await chooser.set_input_files(record)
        await expect(page.get_by_text("Loaded 9 entries")).to_be_visible()
        await check_screen(page, "recorder-move-record")
        await page.keyboard.press("Escape")
        await recorder.until_sent()
        await recorder.press("F F Enter")
        await recorder.until_sent()
        assert await venue.entries(1) == FOLDED
        assert await venue.entries(2) == "open raise-600 fold fold propose confirm"
