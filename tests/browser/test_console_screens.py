"""Every page and printout with awkward names, on each device, and at the sizes of real events."""

import re
from random import Random

import pytest
from playwright.async_api import expect

from evenhand.simulation.entrants import individuals, team_members
from evenhand.simulation.rehearsal import Rehearsal, play_tables
from evenhand_proto.v1.running_pb2 import DrawSeatsRequest, StartSessionRequest
from evenhand_recording.state import fold_commands
from tests.support.browser import AWKWARD_NAMES
from tests.support.console import Console
from tests.support.events import preset

pytestmark = pytest.mark.browser

# Each page, and something that it shows once it has loaded.
PAGES = {
    "": "Session’s clock",
    "standings": AWKWARD_NAMES[0],
    "seating": AWKWARD_NAMES[2],
    "entries": AWKWARD_NAMES[1],
    "devices": "Simulated recorder",
    "staff": "Card room",
    "files": "Hall screen",
    "audit": "Session opened",
    "setup/structure": "The sessions, as saved",
    "print/seating": AWKWARD_NAMES[0],
}


def awkward(entries):
    for entry, name in zip(entries, AWKWARD_NAMES, strict=False):
        entry.name = name
    return entries


@pytest.fixture(scope="module")
async def team_cup(owner):
    settings = await preset(owner, "team_cup")
    settings.teams.deals = 2
    entries = awkward(team_members(3, 6, Random(1)))
    for entry in entries[6:12]:
        entry.team = AWKWARD_NAMES[2]
    # The first three of each team play.
    cup = await Rehearsal.create(owner, entries, name=AWKWARD_NAMES[2], settings=settings)
    await play_tables(await cup.open_session(1), last_deal=1)
    return cup


@pytest.mark.parametrize("device", ["phone", "tablet", "laptop"])
async def test_awkward_names_stay_text_and_break_no_layout(platform, owner, team_cup, open_page, device):
    console = await Console.signed_in(open_page, platform, owner, device=device)
    await console.sees(AWKWARD_NAMES[2])
    await console.check("events")
    for page, text in PAGES.items():
        await console.go(f"/events/{team_cup.event_id}/{page}")
        await console.sees(text)
        await console.check(f"teams-{page.replace('/', '-') or 'floor'}")
    await console.go(f"/events/{team_cup.event_id}")
    for table in (1, 2, 3):
        await console.page.locator(".tile").nth(table - 1).click()
        await console.click("Correct a hand")
        await console.sees("They add up to 0")
        await console.check(f"teams-correction-{table}")
        await console.close_dialog()
        await console.close_dialog()


async def test_a_270_player_session_on_screen_and_paper(platform, owner, open_page, monkeypatch):
    # Every table is then flagged, however slow this machine is.
    monkeypatch.setattr(fold_commands, "FASTEST_HAND_MS", 3_600_000)
    entries = awkward(individuals(270, Random(1)))
    cup = await Rehearsal.create(owner, entries, name="Open Championship", preset="championship")
    tables = await cup.open_session(1)
    await play_tables(tables, last_deal=1)
    await play_tables(tables[::4], last_deal=2)
    console = await Console.signed_in(open_page, platform, owner, f"/events/{cup.event_id}")
    await expect(console.page.locator(".tile")).to_have_count(30)
    await console.check("floor-30")
    await console.ask(re.compile(r"Mark \d+ as dealt with"))
    await expect(console.page.locator(".tile.tone-warning", has_text="fast hand")).to_have_count(0)
    await console.tab("Standings")
    await console.click("Seat 4")
    await expect(console.page.locator("tbody tr")).to_have_count(30)
    await console.check("standings-270")

    printouts = {
        "cards": ("Table 30", range(15, 16)),
        "sheets": ("Table 30", range(30, 31)),
        "seating": (AWKWARD_NAMES[1], range(3, 7)),
        "conditions": ("Edition 1", range(1, 3)),
        "standings": (AWKWARD_NAMES[1], range(5, 11)),
    }
    for name, (text, pages) in printouts.items():
        await console.go(f"/events/{cup.event_id}/print/{name}")
        await console.sees(text)
        assert await console.printed_pages(name) in pages, name
    await console.go(f"/events/{cup.event_id}/print/seating")
    await console.click("By table")
    await console.sees("Table 30")
    await console.check("seating-by-table")


async def test_the_floor_at_556_tables(platform, owner, open_page):
    cup = await Rehearsal.create(owner, individuals(5000, Random(1)), preset="championship")
    await owner.running.draw_seats(DrawSeatsRequest(event_id=cup.event_id, session=1))
    await owner.running.start_session(StartSessionRequest(event_id=cup.event_id, session=1))
    console = await Console.signed_in(open_page, platform, owner, f"/events/{cup.event_id}")
    tiles = console.page.locator(".tile")
    await expect(tiles).to_have_count(556)
    assert (await console.page.locator(".tiles").bounding_box())["height"] < console.page.viewport_size[
        "height"
    ]
    await console.check("floor-556")
    await tiles.last.click()
    await expect(console.dialog.locator("h2")).to_have_text("Table 556")
    await console.click("Foul a deal")
    await console.choose("Ruling", "Adjust a total")
    await console.fill({"Find a player": "table 556, seat 8)"})
    await expect((await console.field("Player")).locator("option:checked")).to_contain_text(
        "table 556, seat 8"
    )


async def test_a_championships_cut_and_final(platform, owner, open_page):
    settings = await preset(owner, "championship")
    ladder = settings.ladder
    ladder.seats, ladder.deals, ladder.opening_sessions, ladder.match_deals[:] = 3, 2, 1, [1, 1, 1]
    for stage, tables in ((ladder.quarter_final, 3), (ladder.semi_final, 2)):
        stage.tables, stage.seats, stage.deals = tables, 3, 2
    cup = await Rehearsal.create(owner, awkward(individuals(12, Random(1))), settings=settings)
    for session in (1, 2, 3):
        await play_tables(await cup.open_session(session))
        await cup.close_session(session)
    await play_tables(await cup.open_session(4))
    here = f"/events/{cup.event_id}"
    console = await Console.signed_in(open_page, platform, owner, f"{here}/standings?session=2")
    await expect(console.page.locator("tbody tr", has_text="Goes on")).to_have_count(6)
    await console.page.locator("tbody .link").first.click()
    await console.sees("of session 1: 1,000 for each of")
    await console.check("cut")
    await console.close_dialog()

    await console.click("Session 4")
    await expect(console.page.locator("tbody tr")).to_have_count(4)
    await console.page.locator("tbody .link").first.click()
    await console.sees("each deal scores the result less the seat’s mean")
    await console.check("final")
    for name, text, pages in (("seating", "Match 3", 1), ("sheets", "Final · Table 2", 2)):
        await console.go(f"{here}/print/{name}")
        await console.sees(text)
        assert await console.printed_pages(f"final-{name}") == pages

    await console.tab("Floor")
    await console.close_session(4)
    places = console.page.get_by_role("region", name="Final places").locator("tbody tr")
    await expect(places).to_have_count(12)
    await expect(places.nth(4)).to_contain_text("Semi-final")


async def test_a_team_mate_without_a_seat_comes_in_during_play(platform, owner, open_page):
    cup = await Rehearsal.create(owner, team_members(3, 6, Random(2)), preset="team_cup")
    await cup.open_session(1)
    console = await Console.signed_in(open_page, platform, owner, f"/events/{cup.event_id}/entries")
    await console.sees("9 playing, 9 in reserve")
    await console.click("Substitute")
    incoming = await (await console.field("Reserve")).locator("option:checked").text_content()
    await console.fill({"Reason": "Ill"})
    await console.click("Make the substitution")
    await expect(console.row(incoming)).to_contain_text("Playing")
    await console.tab("Seating")
    await console.sees(incoming)
