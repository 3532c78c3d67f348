"""What a preview shows and asks, and a team's withdrawal."""

import pytest
from playwright.async_api import expect

from tests.browser.test_console_rulings import paper
from tests.directing.cups import Cup, players, teams
from tests.support.browser import check_screen
from tests.support.console import Console

pytestmark = pytest.mark.browser


async def test_paper_asks_about_three_stacks_and_shows_the_places(platform, owner, open_page):
    def with_prizes(settings):
        settings.prizes.extend([500, 200])
        settings.prize_unit, settings.ladder.deals = "EUR", 6

    cup = await Cup.create(owner, players(6), change=with_prizes)
    await cup.play(1)
    await cup.open(2)
    names = {(one.table, one.seat): one.name for one in (await cup("GetSeating", session=2)).seating.players}
    for deal in range(1, 7):
        await cup.rule(2, "BARE_RESULT", table=2, deal=deal, chips=[0, 0, 0])
    await cup.rule(2, "ADJUST_TOTAL", player_id=next(iter(await cup.seats(2))), amount=100)
    console = await Console.signed_in(open_page, platform, owner, f"/events/{cup.event_id}/rulings")
    results = ("-20000,-20000,-20000,-20000,-800,0", "20000,20000,20000,20000,800,0", "0,0,0,0,0,0")
    rows = [f"{names[1, seat]},1,{seat},{cells}" for seat, cells in enumerate(results, 1)]
    await paper(console, "\n".join(["player,table,seat,1,2,3,4,5,6", *rows]))
    await console.sees(f"{names[1, 1]} may be out after deal 3")
    await expect(console.page.get_by_role("button", name="Import these results")).to_be_disabled()
    await console.click("Show the whole effect")
    await console.fill({"Reason": "It decides the medals"})
    await console.click("Look, on the record")
    await console.sees(f"{names[1, 1]} is out after deal 3")
    places = console.page.get_by_label("Final places, as things stand")
    await expect(places.locator("tbody tr").first).to_contain_text(f"{names[1, 2]}2 → 150 → 500")
    await console.sees("→ −80,200")
    await console.choose("Do those later results count?", "No")
    await console.sees("→ −59,400")
    await console.check("paper-effect")
    await console.fill({"Reason": "Played on paper"})
    await console.click("Import these results")
    await console.sees("The sheet is imported")
    await console.tab("Audit trail")
    await expect(console.row("Played on paper")).to_contain_text("Results stop at a three-stack exit: Yes")
    await expect(console.row("It decides the medals")).to_contain_text("Director previewed standings")


async def test_a_team_is_withdrawn_and_reinstated(platform, owner, open_page):
    cup = await Cup.create(owner, teams(3, 3), kind="team_cup")
    await cup.open(1)
    await cup.rule(1, "ADJUST_TOTAL", player_id="p1", amount=500)
    console = await Console.signed_in(open_page, platform, owner, f"/events/{cup.event_id}/entries")
    await console.click("Withdraw a team")
    await console.choose("Team", "Team 1")
    await console.fill({"Reason": "A slip"})
    await expect(console.dialog.locator("tbody tr", has_text="Team 1")).to_contain_text("1 → 3")
    await console.check("withdraw-team")
    await console.click("Withdraw the team")
    await console.sees("6 playing, 0 in reserve, 3 withdrawn")
    await console.tab("Standings")
    await expect(console.row("Team 1")).to_contain_text("Withdrawn")
    await console.check("team-withdrawn")
    overlay = await open_page(f"{platform.addresses.public_url}/events/{cup.event_id}/overlay")
    await expect(overlay.locator("li", has_text="Team 1")).to_contain_text("Withdrawn")
    await check_screen(overlay, "overlay-team-withdrawn")
    await console.tab("Entries")
    await console.ask("Reinstate a team", {"Reason": "The wrong team"}, submit="Take the withdrawal back")
    await console.sees("9 playing, 0 in reserve, 0 withdrawn")
