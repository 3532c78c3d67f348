"""Making a meet, and a qualifier from its settings to the final's entry list."""

import pytest
from playwright.async_api import expect

from evenhand_proto.v1.contest_reports_pb2 import QualifierScore
from evenhand_proto.v1.contests_pb2 import SubmitGamesRequest, SubmittedGame
from evenhand_sheets import write_csv
from tests.support.browser import AWKWARD_NAMES, check_screen
from tests.support.console import Console
from tests.support.meet_pages import NAMES, TEAMS, public_page

pytestmark = pytest.mark.browser

MEET = f"{AWKWARD_NAMES[0]} 运动会"
# Friday 20 September 2024, 18:00 in Shanghai.
AN_EVENING_MS = 1_726_826_400_000


def games_file():
    """Ten players on 100 down to 10 points, and three games that turn on the calendar."""
    rows = [
        (f"g{at}", "2024-09-02 23:00:00", f"p{at}", name, TEAMS[at % 3], 100 - 10 * at)
        for at, name in enumerate(NAMES)
    ]
    for game, ended in [
        ("holiday", "2024-10-02 09:00"),
        ("make-up", "2024-09-29 09:00"),
        ("late", "2024-11-01 12:00"),
    ]:
        rows.append((game, ended, "p0", NAMES[0], TEAMS[0], 1))
    content = write_csv(["game", "ended", "id", "name", "team", "points"], rows)
    return {"name": "games.csv", "mimeType": "text/csv", "buffer": content}


def open_event(console):
    return console.page.url.split("/events/")[1].split("/")[0]


async def make_meet(console):
    await console.click("New mind-sports meet")
    dates = {"The qualifiers’ first day": "2024-08-20", "The qualifiers’ last day": "2024-10-31"}
    await console.fill({"Event’s name": MEET, "Go: day of the final": "2024-11-16", **dates})
    await console.choose("Time zone", "Asia/Shanghai")
    await expect(await console.field("Holidays of")).to_have_value("CN")
    await console.choose("Holidays of", "No country")
    await console.click("Create the meet")
    await expect(console.page.locator(".meet-contest")).to_have_count(10)
    return open_event(console)


async def add_days(console, title, values):
    days = console.page.get_by_role("group", name=title)
    for label, day in values.items():
        await days.get_by_label(label).fill(day)
    await console.click("Add", within=days)


async def test_a_meet_and_its_timetable(open_page, platform, owner):
    console = await Console.signed_in(open_page, platform, owner)
    meet_id = await make_meet(console)
    await console.tab("Set-up")
    await console.click("Add an item, such as lunch")
    await console.fill({"What": "Opening", "When": "2024-11-16T09:00"})
    await console.choose("Time zone", "Asia/Tokyo")
    await console.check("meet-details")
    await console.click("Save and continue")
    await console.page.locator(".panel", has_text="Dou Dizhu final").get_by_label("Date").fill("2024-11-17")
    await console.check("meet-days")
    await console.click("Save and continue")
    await console.sees("applies to every qualifier and final")
    await console.check("meet-publication")
    await console.click("Save and continue")
    await console.sees("by golds, then silvers, then bronzes")
    await console.click("Approve and continue")
    days = console.page.locator(".meet-day")
    await expect(days.first).to_contain_text("09:00Opening 09:30–11:30Go · Quarter-finals")
    await expect(days.last).to_contain_text("Dou Dizhu · Medal round")
    await console.check("meet-overview")

    for title, name in [("Texas hold’em final", "freeze-out"), ("Xiangqi final", "knockout")]:
        await console.go(f"/events/{meet_id}")
        await console.page.get_by_role("link", name=title).click()
        await console.step_is("take_finalists")
        await console.tab("Set-up")
        await console.check(f"meet-{name}-setup")
    await console.fill({"Games in a match": 0})
    await console.page.evaluate("document.querySelector('form').noValidate = true")
    await console.click("Save and continue")
    await expect(console.page.get_by_role("alert")).to_contain_text("Games in a match")
    await console.click("Conditions of contest")
    await console.sees("30 min each + 10 s a move")
    await console.check("meet-conditions")
    await console.click("Approve and continue")
    await console.step_is("take_finalists")
    public = await open_page(public_page(platform, open_event(console), "/conditions"), "phone")
    await expect(public.locator(".meet-rules")).to_contain_text("30 min each + 10 s a move")
    day = ["Date", "Starts", "Minutes of rest between rounds", "Adjourns", "Resumes"]
    assert (await public.locator(".meet-rules dt").all_text_contents())[:5] == day
    await check_screen(public, "public-meet-conditions")
    await public.get_by_role("link", name="The whole meet").click()
    await expect(public.get_by_role("heading", level=1)).to_have_text(MEET)
    await check_screen(public, "public-meet")

    await console.go(f"/events/{meet_id}/files")
    await console.sees("Hall screen")
    await console.check("meet-files")
    await console.go("/")
    await expect(console.page.locator("tbody tr")).to_have_count(1)


async def test_a_qualifier_from_its_calendar_to_the_final(open_page, platform, owner):
    console = await Console.signed_in(open_page, platform, owner)
    await make_meet(console)
    await console.page.get_by_role("link", name="Go qualifier").click()
    await console.step_is("start")
    event_id = open_event(console)
    await console.tab("Set-up")
    await add_days(console, "Public holidays", {"Day": "2024-10-01", "Until": "2024-10-07"})
    await add_days(console, "Make-up working days", {"Day": "2024-09-29"})
    await console.check("meet-qualifier-setup")
    await console.click("Save and continue")
    await console.sees("Event’s name")
    await console.tab("Ladder")
    await console.click("Start")
    await console.click("Load games")
    public = await open_page(public_page(platform, event_id))

    await (await console.field("File of games")).set_input_files(games_file())
    await console.sees("Counted: 11. Outside the dates or windows: 2. Repeats, ignored: 0.")
    await console.sees("Every game so far has counted")
    await console.check("meet-games-preview")
    await console.click("Load 13 new games")
    outside = console.page.get_by_role("region", name="Games not counted")
    await expect(outside.locator("tr", has_text="make-up")).to_contain_text(
        "outside the windows of a working day"
    )
    await expect(outside.locator("tr", has_text="late")).to_contain_text("after 2024-10-31")
    await expect(public.locator("tbody tr").first).to_contain_text("101")

    client = await owner.join(await console.page.locator(".client-code").text_content(), "Game server")
    game = SubmittedGame(
        game_id="by-api", ended_at_ms=AN_EVENING_MS, scores=[QualifierScore(player_id="p9", points=500)]
    )
    await client.qualifiers.submit_games(SubmitGamesRequest(event_id=event_id, games=[game]))
    await expect(public.locator("tbody tr").first).to_contain_text(NAMES[9])
    await console.sees("Game server")
    await console.check("meet-games")

    await console.tab("Corrections")
    await console.fill({"Find a game by its ID": "by-api"})
    await expect(console.page.locator("tbody tr")).to_have_count(1)
    await console.ask("Correct", {"p9": 5, "Reason": "A typing slip"}, submit="Make the correction")
    await expect(public.locator("tbody tr").first).to_contain_text(NAMES[0])
    await check_screen(public, "public-meet-ladder")
    await public.get_by_role("link", name="Hall screen").click()
    await public.locator(".screen-rows").wait_for()
    await check_screen(public, "public-meet-hall-ladder")

    await console.tab("Ladder")
    await console.ask(
        "Remove", {"Reason": "Cheating"}, submit="Take off the ladder", within=console.row(NAMES[3])
    )
    await expect(console.page.locator("tbody tr")).to_have_count(9)
    await console.check("meet-ladder")
    await console.ask("Finish")
    await console.click("Send the top 8 to the final")
    await console.step_is("draw")
    finalists = console.page.get_by_role("region", name="Finalists").locator(".meet-who > .name")
    await expect(finalists).to_have_text([*NAMES[:3], *NAMES[4:9]])
    await console.check("meet-finalists")
    await console.tab("Entries")
    await expect(console.row(NAMES[9])).to_contain_text("Reserve")
    await console.check("meet-entries")
    await console.tab("Devices")
    await expect(console.page.locator(".join-code")).to_have_count(2)
