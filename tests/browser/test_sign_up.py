"""A player from the public page through the waiting list, check-in and play, and a director with a flood."""

import asyncio

import pytest
from playwright.async_api import expect

from evenhand.simulation.night import start_round
from tests.directing.cups import players
from tests.support.browser import AWKWARD_NAMES, at_venue, check_screen, scanned
from tests.support.console import Console
from tests.support.members import Federation
from tests.support.phones import Phone
from tests.support.seats import phone_night
from tests.support.sign_ups import OpenCup

pytestmark = pytest.mark.browser


async def join_the_waiting_list(open_page, url):
    phone = await Phone.open(open_page, url)
    page = phone.page
    await expect(page.locator("main")).to_contain_text("Full: the waiting list is open")
    await check_screen(page, "public-sign-up")
    await page.get_by_role("link", name="Join the waiting list").click()
    await page.get_by_label("Your name").fill("Robin Oak")
    await page.get_by_label("Member number").fill("NF0241")
    await page.get_by_label("Email").fill("robin@example.org")
    await page.get_by_label("Junior").check()
    await expect(phone.button("Join the waiting list")).to_be_disabled()
    await phone.button("Read the conditions of contest").click()
    await expect(phone.sheet.locator(".clauses").first).to_be_visible()
    await phone.check("play-sign-up-conditions")
    await phone.close_sheet()
    await page.get_by_label("I accept the conditions").check()
    await phone.check("play-sign-up")
    await phone.button("Join the waiting list").click()
    await expect(page.locator(".headline")).to_contain_text("Number 1 on the waiting list")
    await phone.check("play-waiting-list")
    return phone


async def check_in(console, phone, others):
    """By a hand scanner, by name, and by a camera that opens the code's address."""
    await phone.page.locator(".qr").scroll_into_view_if_needed()
    (code,) = await scanned(phone.page)
    assert (await phone.page.get_by_label("Your own link").input_value()).rpartition("/")[2] not in code
    await console.tab("Check-in")
    box = await console.field("Name, number or scanned code")
    await expect(box).to_be_focused()
    await console.page.keyboard.type(f"{code}\n")
    await console.sees("Robin Oak is checked in")
    await console.click("Undo")
    await console.sees("0 of 6 here")
    await console.page.goto(code)
    await console.sees("1 of 6 here")
    for count, name in enumerate(others, 2):
        await box.fill(name)
        await box.press("Enter")
        await console.sees(f"{count} of 6 here")
    await console.click("Mark paid", console.row("Robin Oak"))
    await expect(console.row("Robin Oak").get_by_role("button", name="Paid", exact=True)).to_be_visible()
    await console.check("check-in")


@pytest.mark.timeout(300)
async def test_a_player_from_sign_up_through_the_waiting_list_and_check_in_to_the_results(
    platform, owner, open_page
):
    def change(settings):
        settings.club_night.round_deals = 2

    federation = await Federation.of(owner)
    await federation.add("Robin Oak", "NF0241")
    night = await phone_night(owner, 5, change)
    cup = OpenCup(owner, night.event_id)
    await cup("ApproveConditions")
    console = await Console.signed_in(open_page, platform, owner, f"/events/{cup.event_id}/sign-up")
    await console.page.get_by_label("Places").fill("6")
    await console.fill({"Closes": "2099-03-14T09:30", "Categories that players can tick": "Junior, Senior"})
    await console.check("sign-up-start")
    await console.click("Start sign-up")
    await console.sees("1 place left")
    quinn = await cup.sign_up("Quinn")

    public_url = at_venue(platform.addresses.public_url)
    phone = await join_the_waiting_list(open_page, f"{public_url}/events/{cup.event_id}")
    await expect(console.row("Robin Oak")).to_contain_text("Fits a member")
    await console.check("sign-up")
    await quinn("WithdrawOwnSignUp")
    await phone.page.reload()
    await expect(phone.page.locator(".headline")).to_contain_text("You have a place")

    *others, absent = (one.name for one in night.phones.values())
    await check_in(console, phone, others)
    await phone.page.reload()
    await expect(phone.title).to_have_text("You’re in")
    await expect(phone.page.locator(".sign-up-marks")).to_have_text("PaidChecked in")
    await phone.check("play-checked-in")
    await console.click("Draw those who came")
    await expect(console.dialog).to_contain_text(f"1 will be marked as a no-show{absent}")
    await console.check("draw-those-who-came")
    await console.click("Draw 5 players")
    await expect(phone.title).to_have_text("Round 1")

    await start_round(night, 1)
    await phone.table.wait_for()
    await asyncio.gather(night.play_session(1), phone.check_or_call_until(phone.page.locator(".lobby")))
    await expect(phone.title).to_have_text("Round 2")
    await cup("EndNight")
    await phone.podium()


async def test_a_director_clears_a_flood_and_a_player_withdraws_on_another_device(platform, owner, open_page):
    cup = await OpenCup.of(owner, players(2), limit=4, needs_approval=True)
    await cup.sign_up_all(AWKWARD_NAMES)
    real = await cup.sign_up("Real Ann", contact={"phone": "020 7946 0000"})
    console = await Console.signed_in(open_page, platform, owner, f"/events/{cup.event_id}/sign-up")
    await console.click("Clear junk")
    await console.dialog.locator("tr", has_text="Real Ann").get_by_label("Keep").check()
    await console.check("sign-up-clearing")
    await console.click("Clear 3 sign-ups")
    await console.sees("3 cleared on")
    await console.ask("Approve all 1")
    await expect(console.row("Real Ann")).to_contain_text("On the entry list")
    await console.click("Details", console.row("Real Ann"))
    await expect(console.dialog).to_contain_text("020 7946 0000")
    await console.close_dialog()
    await console.click("Bring them back")
    await console.sees("3 await your approval")
    await console.check("sign-up-approval")

    phone = await Phone.open(
        open_page, at_venue(f"{platform.addresses.staff_url}/play/#/{cup.event_id}/{real.code}")
    )
    await phone.button("Erase my email and phone").click()
    await expect(phone.button("Erase my email and phone")).to_have_count(0)
    await phone.button("Withdraw").click()
    await phone.button("Yes, withdraw").click()
    await expect(console.row("Real Ann")).to_contain_text("Withdrawn")
    await console.tab("Audit trail")
    await expect(console.row("Sign-up changed")).to_contain_text("Places")
    await console.go(f"/events/{cup.event_id}/check-in")
    await console.page.set_viewport_size({"width": 360, "height": 740})
    await console.check("check-in")
