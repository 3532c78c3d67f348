"""The floor, rulings and paper, with simulated tables."""

from io import BytesIO

import pytest
from playwright.async_api import expect
from python_calamine import CalamineWorkbook

from evenhand.simulation.rehearsal import play_tables
from evenhand_proto.v1.commands_pb2 import COMMAND_KIND_CALL_DIRECTOR, Command
from evenhand_proto.v1.entries_pb2 import ENTRY_STATUS_WITHDRAWN, ListEntriesRequest
from evenhand_proto.v1.events_pb2 import UpdateEventRequest
from evenhand_proto.v1.floor_pb2 import GetFloorRequest
from evenhand_proto.v1.running_pb2 import GetSeatingRequest
from evenhand_proto.v1.scoring_client import ScoringClient
from evenhand_proto.v1.scoring_pb2 import GetStandingsRequest
from evenhand_proto.v1.table_pb2 import SubmitCommandRequest
from tests.support.console import Console
from tests.support.events import club_event
from tests.support.waiting import eventually

pytestmark = pytest.mark.browser


async def standings(cup, session=1):
    """By table and seat."""
    request = GetStandingsRequest(event_id=cup.event_id, session=session)
    players = (await ScoringClient(cup.director).get_standings(request)).standings.players
    return {(player.table, player.seat): player for player in players}


async def seated(cup, session=1):
    request = GetSeatingRequest(event_id=cup.event_id, session=session)
    players = (await cup.director.running.get_seating(request)).seating.players
    return {(player.table, player.seat): player.name for player in players}


async def paper(console, text):
    chooser = await console.field("Score sheet")
    await chooser.set_input_files(
        {"name": "paper.csv", "mimeType": "text/csv", "buffer": text.encode("gb18030")}
    )
    await console.click("Read the sheet")


async def test_a_ruling_shows_its_effect_before_it_counts_and_stays_on_the_record(platform, owner, open_page):
    cup = await club_event(owner)
    await play_tables(await cup.open_session(1), last_deal=2)
    console = await Console.signed_in(open_page, platform, owner, f"/events/{cup.event_id}/rulings")
    before = await standings(cup)
    last = min(before[1, 1], before[2, 1], key=lambda player: player.total)
    await console.sees("Results from paper")
    await console.check("rulings")

    await console.start_ruling("Adjust a total")
    await console.choose("Player", last.name)
    await console.fill({"Points to add": 1})
    await console.click("Show the effect")
    await console.sees("Effect on the standings")
    await console.fill({"Points to add": 200_000})
    await expect(console.dialog).not_to_contain_text("Apply the ruling")
    await console.click("Show the effect")
    await expect(console.row(last.name)).to_contain_text(f"→ {last.total + 200_000:,}")
    await console.check("ruling-effect")
    assert await standings(cup) == before
    await console.click("Apply the ruling")
    await console.click("Done")
    after = (await standings(cup))[last.table, 1]
    assert (after.total, after.rank) == (last.total + 200_000, 1)

    names = await seated(cup)
    await console.start_ruling("Correct a hand")
    await console.fill({"Table": 1, "Deal": 1})
    await console.fill(
        {f"{seat} {names[1, seat]}": chips for seat, chips in ((1, 700), (2, -300), (3, -300))}
    )
    await console.click("Show the effect")
    await console.sees("The chips add up to 100, and should add up to 0.")
    await console.check("ruling-correction")
    await console.fill({f"3 {names[1, 3]}": -400})
    await console.apply_ruling()

    await console.start_ruling("Foul a deal")
    await console.fill({"Table": 2, "Deal": 1})
    await console.apply_ruling()

    await console.tab("Standings")
    await console.click(names[2, 1])
    await expect(console.dialog.locator("section tbody tr").first).to_contain_text("Average +700")
    await console.close_dialog()
    await console.click(last.name)
    await console.sees("Because: Adjust a total")
    await console.check("scorecard")
    await console.close_dialog()

    await console.tab("Audit trail")
    for kind in ("Adjust a total", "Correct a hand", "Foul a deal"):
        await expect(console.row(f"Because: {kind}").locator("strong")).to_have_text(kind)
    await console.check("audit")


async def test_rulings_on_players_reach_the_entry_list_and_the_seating(platform, owner, open_page):
    cup = await club_event(owner)
    await play_tables(await cup.open_session(1), last_deal=1)
    console = await Console.signed_in(open_page, platform, owner, f"/events/{cup.event_id}/rulings")
    names = await seated(cup)

    async def withdrawn():
        entries = (await owner.entries.list_entries(ListEntriesRequest(event_id=cup.event_id))).entries
        return [entry.name for entry in entries if entry.status == ENTRY_STATUS_WITHDRAWN]

    await console.start_ruling("Player in the wrong seat")
    await console.choose("Player", names[1, 1])
    await console.fill({"Table": 2})
    await console.choose("Seat", names[2, 3])
    await console.apply_ruling()
    assert await seated(cup) == names | {(1, 1): names[2, 3], (2, 3): names[1, 1]}

    for kind, gone in (("Withdraw a player", [names[1, 2]]), ("Reinstate a player", [])):
        await console.start_ruling(kind)
        await console.choose("Player", names[1, 2])
        await console.apply_ruling()
        assert await withdrawn() == gone
        assert (await standings(cup))[1, 2].HasField("out_after") == bool(gone)


async def test_the_floor_shows_calls_and_waits_and_logs_a_look(platform, owner, open_page):
    cup = await club_event(owner)
    fast, _ = await cup.open_session(1)
    await fast.play_through(3)
    call = Command(
        id="call", session=1, deal=1, kind=COMMAND_KIND_CALL_DIRECTOR, text="A card is <b>bent</b>"
    )
    await (await cup.device(2, "dealer")).tables.submit_command(
        SubmitCommandRequest(event_id=cup.event_id, table=2, command=call)
    )
    console = await Console.signed_in(open_page, platform, owner, f"/events/{cup.event_id}/standings")
    await console.sees("You are needed at table 2.")
    await console.click("Go to the floor")
    tiles = console.page.locator(".tile")
    await expect(tiles.last).to_contain_text("Calls the director")
    assert "Deal 4" in await tiles.first.get_attribute("title")
    assert "Waits for slower tables" in await tiles.first.get_attribute("title")
    await console.check("floor-small")
    await console.click("Dealt with", console.page.locator(".flag", has_text="A card is <b>bent</b>"))
    await expect(tiles.last).not_to_contain_text("Calls the director")

    await tiles.first.click()
    await console.check("table")
    await console.click("Look at its hands")
    await console.fill({"Reason": "Suspiciously quick"})
    await console.click("Look, on the record")
    await expect(console.dialog.locator(".hand-entries")).to_contain_text("Confirmed")
    await console.check("inspection")
    assert await console.dialog.evaluate("dialog => dialog.scrollHeight - dialog.clientHeight") == 0
    await console.click("Look at another deal")
    await console.fill({"Deal": 1})
    await console.click("Look, on the record")
    await expect(console.dialog.locator("h3")).to_have_text("Deal 1")
    await console.close_dialog()
    await console.click("End a table’s wait")
    await console.fill({"Reason": "Table 2 is far away"})
    await console.apply_ruling()
    await expect(console.dialog).not_to_contain_text("Waits for slower tables")
    await console.close_dialog()

    await tiles.last.click()
    await console.click("Skip deals")
    await console.fill({"Through deal (optional)": 3, "Reason": "Too slow"})
    await console.click("Show the effect")
    await console.sees("cannot be shown yet")
    await console.click("Apply the ruling")
    await console.click("Done")
    await console.close_dialog()
    await console.sees("3 / 6")
    await console.tab("Audit trail")
    await expect(console.row("Suspiciously quick")).to_contain_text("Director looked at a table")


async def test_paper_is_previewed_then_imported(platform, owner, open_page):
    cup = await club_event(owner, deals=3)
    recorded, _ = await cup.open_session(1)
    await recorded.play_through()
    console = await Console.signed_in(open_page, platform, owner, f"/events/{cup.event_id}/rulings")
    names = await seated(cup)
    sheet = "姓名;桌号;座位号;1;2;3\n" + "".join(
        f"{names[2, seat]};2;{seat};{cells}\n"
        for seat, cells in ((1, "+400;平均;0"), (2, "-100;平均;1,000"), (3, "-300;平均;-1,000"))
    )
    await paper(console, sheet.replace("+400", "lots"))
    await console.sees("Row 2, column D")
    await console.check("paper-error")
    await paper(console, sheet)
    await console.sees("3 new, 0 the same as recorded")
    await console.check("paper-preview")
    assert (await standings(cup))[2, 2].points == 0
    await console.fill({"Reason": "The laptop died"})
    await console.click("Import these results")
    await console.sees("The sheet is imported")

    await console.tab("Standings")
    await console.click(names[2, 2])
    lines = console.dialog.locator("section tbody tr td:nth-child(2)")
    await expect(lines).to_contain_text(["−100", "Average", "+1,000"])
    await console.close_dialog()
    await console.tab("Floor")
    await console.step_is("announce_results")


async def test_a_correction_that_disagrees_with_the_three_stack_record_is_put_to_the_director(
    platform, owner, open_page
):
    cup = await club_event(owner, deals=3)
    request = await cup.next_step()
    settings = request.event.settings
    settings.three_stack_from_session, settings.three_stack.loss, settings.three_stack.gap = 1, 1000, 1000
    await owner.events.update_event(UpdateEventRequest(event_id=cup.event_id, settings=settings))
    await cup.open_session(1)
    console = await Console.signed_in(open_page, platform, owner, f"/events/{cup.event_id}/rulings")
    names = await seated(cup)
    await paper(
        console, "player,table,seat,1\n" + "".join(f"{name},{t},{s},0\n" for (t, s), name in names.items())
    )
    await console.fill({"Reason": "Played on paper"})
    await console.click("Import these results")
    await eventually(lambda: is_decided(cup))

    await console.start_ruling("Correct a hand")
    await console.fill({"Table": 1, "Deal": 1, f"1 {names[1, 1]}": -5000, f"2 {names[1, 2]}": 5000})
    await console.apply_ruling()
    await console.sees("the player would be out after deal 1")
    await console.check("disagreement")
    await console.click("Put a player out")
    await console.fill({"Reason": "As the rule says"})
    await console.apply_ruling()
    await expect(console.page.locator(".flag")).to_have_count(0)
    assert (await standings(cup))[1, 1].out_after == 1


async def is_decided(cup):
    return (
        await cup.director.floor.get_floor(GetFloorRequest(event_id=cup.event_id, session=1))
    ).decided_through


async def test_the_downloaded_score_sheet_can_be_filled_in_and_imported(platform, owner, open_page):
    cup = await club_event(owner, deals=3)
    recorded, on_paper = await cup.open_session(1)
    await recorded.play_through()
    await on_paper.play_through(1)
    console = await Console.signed_in(open_page, platform, owner, f"/events/{cup.event_id}/rulings")
    async with console.page.expect_download() as saved:
        await console.click("Download the score sheet to fill in")
    header, *rows = (
        CalamineWorkbook.from_filelike(BytesIO((await (await saved.value).path()).read_bytes()))
        .get_sheet_by_index(0)
        .to_python()
    )
    header = [str(cell).removesuffix(".0") for cell in header]
    for row in rows:
        if row[header.index("table")] == 2:
            row[header.index("2")] = row[header.index("3")] = (row[header.index("seat")] - 2) * 100
    await paper(
        console, "\n".join("\t".join(str(cell).removesuffix(".0") for cell in row) for row in [header, *rows])
    )
    await console.sees("2 new, 2 the same as recorded, 0 different")
    before = await standings(cup)
    await console.fill({"Reason": "The laptop died"})
    await console.click("Import these results")
    await console.sees("The sheet is imported")
    after = await standings(cup)
    assert [after[2, seat].points - before[2, seat].points for seat in (1, 2, 3)] == [-200, 0, 200]
    assert sum(after[1, seat].points for seat in (1, 2, 3)) == 0
    await console.tab("Standings")
    await console.sees("After deal 3 of 3")
    for player in after.values():
        await expect(console.row(player.name)).to_contain_text(f"{player.total:,}".replace("-", "−"))
