"""A team's total explains itself, in the console and on the public site."""

import pytest
from playwright.async_api import expect

from evenhand.simulation.rehearsal import Rehearsal
from evenhand_proto.v1.entries_pb2 import Entry
from tests.support.browser import AWKWARD_NAMES, at_venue, check_screen
from tests.support.console import Console
from tests.support.events import preset
from tests.support.venue import Venue

pytestmark = pytest.mark.browser

WINNERS = "A&B=<i>#1"
# What each member wins on the first deal. Everybody breaks even on the second.
FIRST_DEAL = {WINNERS: 100, AWKWARD_NAMES[1]: 0, AWKWARD_NAMES[2]: -100}
# The winners' scorecard under each scoring: its tables, row by row.
SCORECARDS = {
    "match_points": {
        "How the total is made": ["In this session 5 +300", "Total 5 +300"],
        "The deals": ["1 +300 3 2 0 +100 +100 +100", "2 0 2 0 2 0 0 0"],
    },
    "seat_points": {
        "How the total is made": ["In this session 9 +300", "Total 9 +300"],
        "The seats": ["1 +100 3 2 0", "2 +100 3 2 0", "3 +100 3 2 0"],
        "The deals": ["1 +300 +100 +100 +100", "2 0 0 0 0"],
    },
    "chips": {
        "How the total is made": ["In this session +300", "Total +300"],
        "The deals": ["1 +300 +100 +100 +100", "2 0 0 0 0"],
    },
}


async def cup_after_two_deals(platform, owner, scoring):
    settings = await preset(owner, "team_cup")
    settings.teams.team_size, settings.teams.scoring = 3, f"SCORING_{scoring.upper()}"
    entries = [Entry(name=f"Player {n}", id=str(n), team=team) for n, team in enumerate([*FIRST_DEAL] * 3, 1)]
    cup = await Rehearsal.create(owner, entries, settings=settings)
    await cup.start_session(1)
    venue = Venue(cup, platform.addresses.staff_url, [])
    for table in (1, 2, 3):
        seatings = (await venue.inspect(table)).setup.seatings
        teams = {seating.player.seat: seating.player.team for seating in seatings}
        chips = [FIRST_DEAL[teams[seat]] for seat in (1, 2, 3)]
        await venue.rule("bare_result", table=table, deal=1, chips=chips)
        await venue.rule("bare_result", table=table, deal=2, chips=[0, 0, 0])
    return cup


async def assert_scorecard(page, tables):
    dialog = page.get_by_role("dialog", name=WINNERS)
    for label, rows in tables.items():
        shown = dialog.get_by_role("region", name=label).locator("tbody tr")
        await expect(shown).to_have_text(rows, use_inner_text=True)
    await expect(dialog.get_by_role("region")).to_have_count(len(tables))


@pytest.mark.parametrize("scoring", SCORECARDS)
async def test_a_teams_name_leads_to_its_scorecard(platform, owner, open_page, scoring):
    cup = await cup_after_two_deals(platform, owner, scoring)
    console = await Console.signed_in(open_page, platform, owner, f"/events/{cup.event_id}/standings")
    await console.page.get_by_role("button", name=WINNERS).click()
    await assert_scorecard(console.page, SCORECARDS[scoring])
    await console.check(f"team-{scoring}")

    standings = f"{at_venue(platform.addresses.public_url)}/events/{cup.event_id}/standings?seat=2"
    page = await open_page(standings, "phone")
    steps_back = await page.evaluate("history.length")
    await page.get_by_role("link", name=WINNERS).click()
    await assert_scorecard(page, SCORECARDS[scoring])
    await page.reload()
    await assert_scorecard(page, SCORECARDS[scoring])
    await check_screen(page, f"public-team-{scoring}")
    await page.get_by_role("button", name="Close").click()
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await expect(page).to_have_url(standings)
    assert await page.evaluate("history.length") == steps_back
