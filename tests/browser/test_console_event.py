"""A small event from first sign-in to final places, through the pages alone."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.support.browser import AWKWARD_NAMES, at_venue
from tests.support.console import Console
from tests.support.platforms import PASSWORD, SETUP_TOKEN
from tests.support.recorder import Recorder, join_url

pytestmark = pytest.mark.browser

NAMES = [*AWKWARD_NAMES, "Ida", "Jon"]


async def make_first_account(console):
    await console.fill({"Your name": "Dana", "Federation or club": "River Club", "User name": "dana"})
    await console.fill({"New password": PASSWORD, "New password again": "something else"})
    await console.click("Create the account")
    await console.sees("The two passwords differ")
    await console.check("first-run")
    await console.fill({"New password again": PASSWORD})
    await console.click("Create the account")
    await console.click("Sign out")
    await console.fill({"User name": "dana", "Password": PASSWORD})
    await console.check("sign-in")
    await console.click("Sign in")
    await console.sees("No event yet")
    await console.check("no-events")


async def enter_players(console):
    await console.click("New event")
    await console.tick("Club event")
    await console.fill({"Event’s name": "Spring Cup", "Venue": "Town hall"})
    await console.choose("Time zone", "Asia/Shanghai")
    await console.check("new-event")
    await console.click("Create and continue")
    await console.fill({"Or paste the list": "\n".join(["name", *NAMES, "Ida"])})
    await console.check("setup-entries")
    await console.click("Read the list")
    await console.sees("6 entries understood")
    await console.sees("Please check")
    await console.check("setup-preview")
    await console.click("Use this list")


async def choose_structure(console):
    await console.fill({"Seats a table": 30, "Deals a session": 3})
    await console.click("Save and continue")
    await console.sees("“Seats a table” must be from 2 to 10, not 30.")
    await console.fill({"Seats a table": 3})
    for section in await console.page.locator("details summary").all():
        await section.evaluate("summary => { summary.parentNode.open = true }")
    await console.fill({"Prizes, from first place down": "1,500, 500", "Currency or unit": "CNY"})
    await console.sees("Read as: 1,500 · 500")
    await console.click("Add a category")
    await console.fill({"Category": "Junior", "Its prizes, from first place down": "100, 50"})
    await console.check("setup-structure")
    await console.click("Save and continue")


async def finish_set_up(console):
    await console.fill({"Session 1": "2027-03-14T09:30"})
    await console.click("Fill in the rest, with 20-minute breaks")
    await expect(await console.field("Session 2")).to_have_value("2027-03-14T10:00")
    await console.click("Add an item, such as lunch")
    await console.fill({"What": "Prize-giving", "When": "2027-03-14T12:00"})
    await console.check("setup-timetable")
    await console.click("Save and continue")
    await console.tick("The recorder alone may confirm")
    await console.check("setup-screens")
    await console.click("Save and continue")
    await console.sees("14 Mar 2027, 09:30")
    await console.check("setup-conditions")
    await console.click("Approve and continue")


async def join_tables(console, open_page, staff_url):
    await console.click("Table cards")
    codes = console.page.locator("[data-role=recorder] code")
    await expect(codes).to_have_count(2)
    typed = await codes.all_text_contents()
    await console.tab("Floor")
    return [Recorder(await open_page(join_url(staff_url, code))) for code in typed]


async def play_session(recorders):
    """The tables differ only in deal 1, which the first to act wins at table 1."""
    for deal in (1, 2, 3):
        await asyncio.gather(
            *(one.play_deal(raise_first=deal == 1 and one is recorders[0]) for one in recorders)
        )


async def test_a_small_event_from_first_sign_in_to_final_places(platform, open_page):
    staff_url = platform.addresses.staff_url
    console = Console(await open_page(f"{at_venue(staff_url)}/#/setup/{SETUP_TOKEN}"))
    await make_first_account(console)
    await enter_players(console)
    await choose_structure(console)
    await finish_set_up(console)

    await console.click("Draw session 1")
    await console.step_is("open")
    await console.check("step-open")
    recorders = await join_tables(console, open_page, staff_url)
    await console.ask("Open session 1", submit="Open play")
    await console.ask("Pause", {"Restart in (minutes)": 5})
    await console.sees("Play restarts at")
    await console.click("Resume play")
    await play_session(recorders)

    await console.click("Announce provisional results")
    await console.step_is("await_protests")
    await console.ask("Lodge a protest", {"What is protested": "The pot was short", "Table": 2})
    await console.step_is("decide_protests")
    await console.check("step-protests")
    await console.ask("Reject", {"Decision": "It was counted twice"})
    await console.ask("Shorten the time")
    await console.ask("Close session 1", submit="Close the session")
    await console.ask("Reopen session 1", {"Reason": "To check a pot"})
    await console.ask("Shorten the time")
    await console.ask("Close session 1", submit="Close the session")

    await console.click("Draw session 2")
    await console.ask("Open session 2", submit="Open play")
    await play_session(recorders)
    await console.close_session(2)

    await console.step_is("finished")
    places = console.page.get_by_role("region", name="Final places").locator("tbody tr")
    await expect(places).to_have_count(6)
    await expect(places.first).to_contain_text("CNY")
    margins = [
        int(text.replace(",", "").replace("−", "-"))
        for text in await places.locator(".signed").all_text_contents()
    ]
    assert margins == sorted(margins, reverse=True) and margins[0] > 0 and sum(margins) == 0
    await console.check("step-finished")

    await console.click("Print and export", console.page.locator("main"))
    for label, start in (
        ("All results (Excel)", b"PK"),
        ("Hand record (PDF)", b"%PDF"),
        ("Scorecards (PDF)", b"%PDF"),
    ):
        async with console.page.expect_download() as saved:
            await console.click(label)
        assert (await (await saved.value).path()).read_bytes().startswith(start)
    await console.click("Final places")
    await console.sees("CNY")
    assert await console.printed_pages("places") == 1
