"""Federations, accounts, staff and devices; entries and deals before play; the demonstration cup."""

import pytest
from playwright.async_api import expect

from evenhand_proto.v1.table_pb2 import GetTableViewRequest
from evenhand_runtime.errors import Refusal
from tests.support.browser import set_language
from tests.support.console import Console
from tests.support.events import club_event
from tests.support.platforms import PASSWORD
from tests.support.recorder import Recorder

pytestmark = pytest.mark.browser


async def invite(console, open_page, name, username):
    """From an open invitation form to the new person's own device, signed in."""
    await console.fill({"Name": name})
    await console.click("Make the invitation")
    link = await (await console.field("One-time link")).input_value()
    await console.check("invitation-link")
    await console.close_dialog()
    invited = Console(await open_page(link))
    await invited.fill({"User name": username, "New password": PASSWORD, "New password again": PASSWORD})
    await invited.check("invitation")
    await invited.click("Save and sign in")
    await expect(invited.page.locator("h1")).to_have_text("Events")
    return invited


async def test_a_demonstration_cup_starts_with_one_button(platform, owner, open_page):
    console = await Console.signed_in(open_page, platform, owner)
    await console.click("Start a demonstration cup")
    await expect(console.page.locator(".tile")).to_have_count(6)
    async with console.page.context.expect_page() as opened:
        await console.click("Record table 1")
    await Recorder(await opened.value).play_deal()
    await expect(console.page.locator(".tile").first).to_contain_text("Deal 2")
    await expect(console.page.locator(".tile").last).not_to_contain_text("Deal 1", timeout=90_000)
    await console.check("demonstration")


async def test_a_new_federation_gets_an_administrator_who_sees_only_its_cups(platform, owner, open_page):
    await club_event(owner, name="Someone else’s cup")
    operator = await Console.signed_in(open_page, platform, owner, "/federations")
    await operator.ask("New federation", {"Federation’s name": "北方协会"}, "Create")
    await operator.sees("北方协会")
    await operator.check("federations")
    await operator.click("Invite an administrator", operator.row("北方协会"))
    admin = await invite(operator, open_page, "李娜", "lina")
    await admin.sees("No event yet")
    tabs = ["Events", "Members", "Seasons", "Accounts", "API keys", "Password"]
    await expect(admin.page.locator(".tabs a")).to_have_text(tabs)

    await admin.tab("Accounts")
    await admin.click("Invite someone")
    member = await invite(admin, open_page, "Jon", "jon")
    await member.sees("You have no role in any event yet")
    await admin.click("Edit", admin.row("Jon"))
    await admin.tick("Disabled")
    await admin.click("Save")
    await expect(admin.row("Jon")).to_contain_text("Disabled")
    await admin.check("accounts")
    await member.page.reload()
    await expect(member.page.locator("h1")).to_have_text("Sign in")

    await admin.tab("Password")
    new = "a longer password"
    await admin.fill({"Present password": "not this one", "New password": new, "New password again": new})
    await admin.click("Change password")
    await admin.sees("The present password is wrong.")
    await set_language(admin.page, "zh")
    await admin.sees("当前密码不正确。")
    await set_language(admin.page, "en")
    await admin.fill({"Present password": PASSWORD})
    await admin.click("Change password")
    await admin.sees("Your password is changed")
    await admin.check("password")


async def test_an_invited_director_manages_staff_and_devices(platform, owner, open_page):
    cup = await club_event(owner, name="Directed cup")
    await cup.open_session(1)
    admin = await Console.signed_in(open_page, platform, owner, f"/events/{cup.event_id}/staff")
    await admin.click("Invite someone new")
    director = await invite(admin, open_page, "Ida", "ida")
    await admin.click("Give a role")
    await admin.choose("Account", "Ida")
    await admin.choose("Role", "Card room")
    await admin.click("Give a role")
    await admin.sees("would both direct and see unplayed cards")
    await admin.close_dialog()

    await director.click("Directed cup")
    await director.tab("Staff")
    await director.click("Give a role")
    await expect((await director.field("Role")).locator("option")).to_have_text(["Director"])
    await director.close_dialog()

    await director.tab("Devices")
    dealer = await cup.device(1, "dealer")
    view = GetTableViewRequest(event_id=cup.event_id, table=1)
    await dealer.tables.get_table_view(view)
    await director.click("Revoke", director.row("Dealer"))
    await expect(director.dialog.locator("h2")).to_have_text("Revoke: Table 1 · Dealer")
    await director.fill({"Reason": "Lost"})
    await director.click("Revoke")
    await expect(director.row("Dealer")).to_contain_text("Revoked")
    with pytest.raises(Refusal, match="revoked"):
        await dealer.tables.get_table_view(view)


async def test_entries_and_deals_change_before_play(platform, owner, open_page):
    cup = await club_event(owner, players=8)
    console = await Console.signed_in(open_page, platform, owner, f"/events/{cup.event_id}/entries")
    await console.click("Load a list")
    await expect(console.dialog).to_contain_text("The list has 8 players. A new list replaces it")
    await console.close_dialog()
    await console.ask("Late entry", {"Name": "Late Comer"}, "Add")
    await console.click("Late entry")
    await console.fill({"Name": "Stand In"})
    await console.tick("As a reserve")
    await console.click("Add")
    await console.sees("9 playing, 1 in reserve")
    await console.ask("Correct", {"Name": "Late Arrival"}, "Save", console.row("Late Comer"))
    await console.ask("Substitute", {"Reason": "Ill"}, "Make the substitution", console.row("Late Arrival"))
    await expect(console.row("Stand In")).to_contain_text("Playing")
    await console.click("Withdraw", console.row("Stand In"))
    await console.tick("The player never came")
    await console.fill({"Reason": "Absent at 9:30"})
    await console.check("withdrawal")
    await console.click("Withdraw the player")
    await expect(console.row("Stand In")).to_contain_text("No-show")
    await console.ask("Reinstate", {"Reason": "Came"}, "Take the withdrawal back", console.row("Stand In"))
    await expect(console.row("Stand In")).to_contain_text("Playing")

    await console.tab("Deals")
    await console.ask("Name a public value", {"Which value, and how it is to be written": "Friday’s lottery"})
    await console.tab("Floor")
    await console.click("Draw session 1")
    await console.click("Open session 1")
    await console.click("Open play")
    await expect(console.dialog).to_contain_text("Friday’s lottery")
    await console.close_dialog()
    await console.tab("Deals")
    await console.ask("Enter the value", {"The value": "4 8 15", "The value again": "4 8 15"})
    await console.ask("Swap in a reserve set", {"Reason, which is published": "A sheet was left out"})
    await console.sees("set B from deal 1. A sheet was left out")
    await console.check("deals")

    await console.tab("Seating")
    await console.ask("Move", {"Table": 2, "Seat": 2, "Reason": "Wheelchair"}, within=console.row("Stand In"))
    await expect(console.row("Stand In").locator("td")).to_contain_text(["2", "2", "Stand In"])
    seed = await console.page.locator("small code").text_content()
    await console.ask("Draw again", {"Reason": "A name was missing"})
    await expect(console.page.locator("small code")).not_to_have_text(seed)
