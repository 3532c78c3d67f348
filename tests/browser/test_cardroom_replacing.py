"""The card room's pages when deals are replaced under them."""

import pytest
from playwright.async_api import expect

from tests.archive.test_unplayed_deals import join_card_room
from tests.dealing.pdfs import scanned_codes
from tests.directing.cups import Cup, players
from tests.support.browser import at_venue, check_screen
from tests.support.console import Console

pytestmark = pytest.mark.browser


@pytest.fixture
async def cup(owner):
    def with_three_trays(settings):
        settings.ladder.deals = 27

    cup = await Cup.create(owner, players(6), change=with_three_trays)
    await join_card_room(cup)
    return cup


@pytest.fixture
async def room(platform, owner, open_page, cup):
    room = await Console.signed_in(open_page, platform, owner)
    await room.page.goto(
        at_venue(f"{platform.addresses.staff_url}/cardroom/#/events/{cup.event_id}/sessions/1")
    )
    return room


async def logged(cup):
    return [list(entry.tray_ids) for entry in (await cup("ListTrays", session=1)).log]


async def test_custody_logs_the_chosen_set_and_only_the_trays_that_it_shows(cup, room):
    await room.choose("Set of deals", "Reserve set B")
    await room.click("Custody log")
    await room.page.get_by_role("group", name="Table 1").get_by_label("deals 1–10").check()
    await room.click("Log 1 tray")
    await room.sees("Prepared (1)")
    assert await logged(cup) == [["1B-1-T1"]]

    await room.choose("Set of deals", "As played")
    await room.click("Not prepared (9)")
    await room.fill({"Spare copies of each deck": 0})
    await room.click("Save")
    await room.choose("Step", "Delivered")
    await room.fill({"Note": "Packed last week"})
    await room.click("Log 6 trays")
    await room.sees("Delivered (6)")
    assert len((await logged(cup))[1]) == 6

    await cup("ReplaceDeals", session=1, leaked_set=1, from_deal=9, reason="A sheet was seen")
    await room.page.reload()
    await room.sees("4 withdrawn trays have not come back")
    await room.sees("Take out deals 9–10")
    await check_screen(room.page, "cardroom-withdrawn")
    await room.click("Select them")
    await room.click("Log 4 trays")
    await expect(room.page.get_by_text("have not come back")).to_have_count(0)
    assert (await logged(cup))[2] == ["1A-1-T2", "1A-1-T3", "1A-2-T2", "1A-2-T3"]


async def test_a_scan_after_a_refused_one_stands_alone(cup, room):
    code = min(scanned_codes((await cup("PrintSealLabels", session=1, last_table=1)).file.content))
    await room.tab("Check a deck")
    await expect(await room.field("Seal code")).to_be_focused()
    await room.page.keyboard.type("1A-1-1-000000\n")
    await room.sees("No seal of this event has that code")
    await room.page.keyboard.type(f"{code}\n")
    await room.sees("Session 1 · Set A · Table 1 · Deal 1")


async def test_one_deal_is_replaced(room):
    await room.click("Replace one deal…")
    await room.fill({"The exposed deal": 9, "Reason, which is published": "A deck fell open"})
    await check_screen(room.page, "cardroom-replace-one")
    await room.click("Replace this deal")
    await room.sees("Deals 1–8, 10–27")
    await check_screen(room.page, "cardroom-replaced-one")
    async with room.page.expect_download() as started:
        await room.click("Labels for deal 9")
    assert (await started.value).suggested_filename == "session-1-deal-9-seal-labels.pdf"
