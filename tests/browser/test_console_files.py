"""Files whose headers are not understood, and slips in an entry list."""

import pytest
from playwright.async_api import expect

from evenhand.simulation.meet import MeetRehearsal, standard_contests
from tests.directing.cups import Cup, players
from tests.support.console import Console

pytestmark = pytest.mark.browser


async def upload(console, label, lines):
    content = "\r\n".join(lines).encode("cp1252")
    await (await console.field(label)).set_input_files(
        {"name": "a.csv", "mimeType": "text/csv", "buffer": content}
    )


async def pick(console, **meanings):
    for letter, meaning in meanings.items():
        await (await console.field(f"Column {letter}")).select_option(label=meaning)


async def test_columns_are_chosen_a_team_is_put_right_and_the_list_is_emptied(open_page, platform, owner):
    cup = await Cup.create(owner, kind="team_cup")
    console = await Console.signed_in(open_page, platform, owner, f"/events/{cup.event_id}/entries")
    teams = ["Denmark"] * 5 + ["Danmark"] + ["Norway"] * 6 + ["Sweden"] * 6
    await console.click("Load a list")
    rows = (f"{at};Søren {at};{team}" for at, team in enumerate(teams, 1))
    await upload(console, "Choose a file", ["Forårscup", "Nr;Navn;Hold", *rows])
    await console.click("Read the list")
    await pick(console, C="team")
    await console.click("Read the list")
    await console.sees("Choose a column for: name.")
    await pick(console, A="name", B="name")
    await console.check("column-picker")
    await console.click("Read the list")
    await console.sees("18 entries understood")
    await console.sees('"Danmark" (Søren 6) is spelt nearly as "Denmark"')
    await console.click("Choose the columns")
    await pick(console, A="ID")
    await console.click("Read the list")
    await console.click("Use this list")
    await console.sees("18 playing")
    await console.sees('"Danmark" (Søren 6) is spelt nearly as "Denmark"')
    await console.check("entries-team-warning")

    await console.click("Correct", within=console.row("Danmark"))
    await console.fill({"Team": "Denmark"})
    await console.check("entry-team")
    await console.click("Save")
    await expect(console.page.locator("main")).not_to_contain_text("Danmark")
    sixth = (await cup("ListEntries")).entries[5]
    assert (sixth.name, sixth.team, sixth.id) == ("Søren 6", "Denmark", "6")
    await console.ask("Empty the list")
    await console.sees("Nobody is entered yet.")


async def test_the_columns_of_a_score_sheet_and_of_games_are_chosen(open_page, platform, owner):
    cup = await Cup.create(owner, players(6), change=lambda settings: setattr(settings.ladder, "seats", 3))
    await cup.open(1)
    seated = (await cup("GetSeating", session=1)).seating.players
    console = await Console.signed_in(open_page, platform, owner, f"/events/{cup.event_id}/rulings")
    rows = (f"{one.name},{one.table},{one.seat},{(one.seat - 2) * 100}" for one in seated)
    await upload(console, "Score sheet", ["Navn,Bord,Plads,Første", *rows])
    await console.click("Read the sheet")
    await pick(console, A="player", B="table", C="seat", D="deal 1")
    await console.click("Read the sheet")
    await console.fill({"Reason": "Played on paper"})
    await console.click("Import these results")
    await console.sees("The sheet is imported")
    await console.sees("2 new")

    (settings,) = [one for one in standard_contests() if one.discipline == "go" and one.HasField("qualifier")]
    qualifier = (await MeetRehearsal.create(owner, contests=[settings])).qualifiers["go"]
    await qualifier.step("start")
    await console.go(f"/events/{qualifier.event_id}/games")
    ended = f"{settings.qualifier.first_date} 20:00"
    await upload(console, "File of games", ["Parti,Slut,Name,Sejr", f"g1,{ended},Ib,2", f"g1,{ended},Bo,0"])
    await pick(console, A="game", B="ended", D="points")
    await console.sees("Counted: 1.")
    await console.check("games-columns")
    await console.click("Load 1 new game")
    await console.sees("The file has been loaded")
