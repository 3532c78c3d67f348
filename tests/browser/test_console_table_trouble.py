"""What a table's trouble asks of the director, and an entry list from a file."""

import re

import pytest
from playwright.async_api import expect

from evenhand_proto.v1.entries_pb2 import ListEntriesRequest
from evenhand_proto.v1.events_pb2 import CreateEventRequest
from tests.support.browser import set_language
from tests.support.console import Console
from tests.support.recorder import Recorder
from tests.support.venue import Venue

pytestmark = pytest.mark.browser


async def test_rulings_reach_the_table_and_a_dispute_blocks_closing(platform, owner, open_page):
    venue = await Venue.open(platform, owner, deals=3)
    recorder = Recorder(page := await open_page(venue.url()))
    console = await Console.signed_in(
        open_page, platform, owner, f"/events/{venue.rehearsal.event_id}/rulings"
    )
    await recorder.start_deal()
    await recorder.until_sent()
    await console.start_ruling("Exposed card")
    await console.fill({"Table": 1, "Deal": 1})
    await console.choose("Seat", "2 ")
    await console.check("ruling-exposed")
    await console.apply_ruling()
    await expect(recorder.seat(2)).to_contain_text(re.compile("exposed", re.IGNORECASE))
    await recorder.press("F")
    await recorder.confirm()
    await recorder.until_sent()
    assert list((await venue.hand(1)).averaged_seats) == [2]

    seated = [each.player for each in (await venue.inspect()).setup.seatings]
    names = {player.seat: player.name for player in seated if player.table == 1}
    await console.start_ruling("Enter a bare result")
    await console.fill({"Table": 1, "Deal": 2, f"1 {names[1]}": 500, f"3 {names[3]}": -500})
    await console.apply_ruling()
    await expect(page.get_by_role("button", name="Start deal 3")).to_be_visible()
    assert list((await venue.hand(2)).chips) == [500, 0, -500]

    await recorder.start_deal()
    await recorder.fold_round()
    await page.get_by_role("button", name="Dispute").click()
    await page.get_by_role("dialog").get_by_role("button", name="Dispute").click()
    await recorder.until_sent()
    await venue.other_table.play_through()
    await console.tab("Floor")
    dispute = console.page.locator(".flag", has_text="Result disputed")
    await expect(dispute).to_contain_text("Blocks closing")
    await console.sees("Deal 3 at table 1 awaits the director's ruling.")
    await console.check("flag-blocks")
    await console.ask("Let it stand", {"Reason": "The pot was right"}, within=dispute)
    await console.close_session(1)
    await console.step_is("draw")


async def test_an_entry_list_is_read_from_a_file_once_it_is_right(platform, owner, federation_id, open_page):
    request = CreateEventRequest(federation_id=federation_id, request_id="from-a-file", preset="club")
    request.details.name = "Spring Cup"
    event_id = (await owner.events.create_event(request)).event.event_id
    console = await Console.signed_in(open_page, platform, owner, f"/events/{event_id}/setup/entries")
    names = ["李娜", "王芳", "张伟", "刘洋", "陈静", "杨磊"]
    text = "春季杯报名表\r\n编号;姓名\r\n" + "".join(f"00{n};{name}\r\n" for n, name in enumerate(names, 1))

    async def read(content):
        file = {"name": "名单.csv", "mimeType": "text/csv", "buffer": content.encode("gb18030")}
        await (await console.field("Choose a file")).set_input_files(file)
        await console.click("Read the list")

    await read(text.replace("王芳", ""))
    await console.sees("Row 4")
    await set_language(console.page, "zh")
    await console.sees("第 4 行")
    await set_language(console.page, "en")
    await console.click("Change it")
    await read(text)
    await console.sees("6 entries understood")
    await console.check("setup-file")
    await console.click("Use this list")
    await console.sees("Seats a table")
    entries = (await owner.entries.list_entries(ListEntriesRequest(event_id=event_id))).entries
    assert [(entry.id, entry.name) for entry in entries] == [(f"00{n}", x) for n, x in enumerate(names, 1)]
