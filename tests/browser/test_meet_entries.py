"""From a new meet to a player's link."""

import re

import pytest
from playwright.async_api import expect

from tests.archive.events import cup_of
from tests.directing.cups import Cup
from tests.meet.meets import game, live_qualifier, save_settings, send
from tests.support.browser import AWKWARD_NAMES
from tests.support.console import Console
from tests.support.meet_pages import public_page
from tests.support.members import Federation, numbers_linked

pytestmark = pytest.mark.browser


async def settings_of(meet):
    contests = (await meet("GetMeet")).meet.contests
    return [one.settings.qualifier for one in contests if one.settings.HasField("qualifier")]


async def test_from_a_new_meet_to_a_players_link(open_page, platform, owner):
    federation = await Federation.of(owner)
    for name, number in (("Di", "M1"), ("Ed", "M2"), ("Ann", "M3")):
        await federation.add(name, number)
    console = await Console.signed_in(open_page, platform, owner, "/new-meet")
    dates = {"The qualifiers’ first day": "2024-08-20", "The qualifiers’ last day": "2024-10-31"}
    await console.fill({"Event’s name": "Autumn Games", **dates})
    await console.choose("Time zone", "Asia/Shanghai")
    await console.click("Remove 17 Sept 2024")
    await console.check("meet-new")
    await console.click("Create the meet")
    await console.step_is("enter")
    meet = Cup(owner, console.page.url.split("/events/")[1].split("/")[0])
    for settings in await settings_of(meet):
        assert "2024-10-07" in settings.holidays and "2024-09-17" not in settings.holidays
        assert settings.make_up_days == ["2024-09-14", "2024-09-29", "2024-10-12"]

    await console.click("Entry list")
    await console.ask("Add a player", {"Name": "Ann"}, "Add")
    await console.click("Add members")
    await console.dialog.get_by_role("listitem").filter(has_text="Ed").get_by_role("button").click()
    await expect(console.dialog).to_contain_text("Ed is entered.")
    await console.click("Enter every member")
    await console.sees("3 playing")
    assert sorted(await numbers_linked(meet)) == ["M1", "M2", "M3"]
    await console.tab("Overview")
    await console.step_is("start")
    await console.check("meet-next-step")
    await console.ask("Start the qualifiers")
    await console.step_is("playing")

    await console.tab("Entries")
    await console.ask("Add a player", {"Name": AWKWARD_NAMES[0]}, "Add")
    await console.sees("4 playing")
    await console.tab("Links")
    await console.page.locator("tbody").get_by_role("button").last.click()
    phone = await open_page(await (await console.field("Player’s link")).input_value(), "phone")
    await expect(phone.locator("body")).to_contain_text(AWKWARD_NAMES[0])
    await expect(phone.locator("body")).to_contain_text("Xiangqi")
    await console.close_dialog()

    await meet("ApproveConditions")
    await console.tab("Sign-up")
    await console.click("Start sign-up")
    await console.sees("Sign-up is open")
    qualifier_id = (await meet("GetMeet")).meet.contests[0].event.event_id
    for event_id in (qualifier_id, meet.event_id):
        await phone.goto(public_page(platform, event_id))
        await expect(phone.get_by_role("link", name="Sign up", exact=True)).to_have_count(1)
    await phone.get_by_role("link", name="Sign up", exact=True).click()
    await phone.get_by_label("Your name").fill("Robin Oak")
    await phone.get_by_label("I accept the conditions").check()
    await phone.get_by_role("button", name="Sign up", exact=True).click()
    await expect(phone.get_by_role("button", name="Practise")).to_have_count(5)
    await expect(phone.get_by_label("Your own link")).to_have_value(re.compile(f"/{meet.event_id}/."))


async def test_a_qualifier_is_switched_to_being_played_here_and_held_to_the_list(open_page, platform, owner):
    meet = await live_qualifier(owner)
    qualifier = meet.qualifiers["go"]
    qualifier.settings.qualifier.ClearField("online")
    await save_settings(qualifier)
    await send(qualifier, game("1", z=2))
    console = await Console.signed_in(open_page, platform, owner, f"/events/{qualifier.event_id}/setup")
    await console.tick("Players play each other here")
    await console.fill({"Minutes for each player": 12, "Komi": 6.5, "Points for a win": 1})
    await console.tick("Only games between entered players count")
    await console.choose("Holidays of", "China")
    await console.click("Add these days")
    await console.check("meet-played-here")
    await console.click("Save")
    await expect(console.dialog).to_contain_text("every game is judged anew")
    await console.dialog.get_by_role("button", name="Go ahead").click()
    await console.sees("Saved")
    (settings,) = await settings_of(cup_of(meet))
    assert (settings.online.terms.main_seconds, settings.online.komi_halves) == (720, 13)
    assert "2013-09-22" in settings.make_up_days

    await console.click("Conditions of contest")
    for text in ("12 min each · byo-yomi 3 × 30 s", "Komi6.5", "no suicide"):
        await console.sees(text)
    await console.check("meet-online-conditions")
    await console.tab("Games")
    await expect(console.row("Z")).to_contain_text("is not entered in the meet")
