"""A team cup's captain on a phone, and the director who answers."""

import pytest
from playwright.async_api import expect

from tests.support.browser import AWKWARD_NAMES, at_venue, check_screen
from tests.support.captains import team_cup
from tests.support.console import Console

pytestmark = pytest.mark.browser


async def test_a_captain_names_the_line_up_and_the_director_approves_a_substitution(
    platform, owner, open_page
):
    cup = await team_cup(owner)
    await cup("CorrectEntry", player_id="p3", name=AWKWARD_NAMES[2])
    console = await Console.signed_in(open_page, platform, owner, f"/events/{cup.event_id}")
    await console.tab("Captains")
    await console.click("Make the captains’ links")
    await console.click("Show the link", console.row("Team 1"))
    url = await (await console.field("Captain’s link")).input_value()
    await console.close_dialog()
    await console.page.get_by_label("Date and time").fill("2099-03-14T09:30")
    await console.click("Set the deadline")
    await console.sees("14 Mar 2099")

    phone = await open_page(at_venue(url), device="phone")
    save = phone.get_by_role("button", name="Name this line-up")
    await phone.get_by_label("T1 P7").check()
    await expect(save).to_be_disabled()
    await phone.get_by_label("T1 P1").uncheck()
    await save.click()
    await expect(phone.locator("main")).to_contain_text("Line-up named at")
    await check_screen(phone, "captain-line-up")
    await expect(console.row("Team 1")).not_to_contain_text("Not yet")

    await cup("DrawSeats", session=1)
    await phone.get_by_label("Who goes out").select_option(label="T1 P2")
    await phone.get_by_label("Who comes in").select_option(label="T1 P8")
    await phone.get_by_role("button", name="Ask the director").click()
    await expect(phone.locator(".list-line")).to_contain_text("Waiting")
    await check_screen(phone, "captain-request")
    await console.sees("Team 1 asks for a substitution")
    await check_screen(console.page, "console-captains")
    await console.click("Approve")
    await expect(phone.locator(".list-line")).to_contain_text("Approved")
    assert {"p7", "p8"} <= (await cup.seats(1)).keys()

    await console.click("Print captains’ cards")
    await expect(console.page.locator(".player-card")).to_have_count(6)
    await console.tab("Audit trail")
    await expect(console.row("Substitution asked for")).to_contain_text("Team 1Captain")
