"""A player from sign-up to their certificate and season rank, a member, and a director with a flood."""

import asyncio
import re
from math import sqrt
from statistics import mean

import pytest
from playwright.async_api import expect

from evenhand.simulation.night import start_round
from tests.dealing.pdfs import page_texts
from tests.directing.cups import players
from tests.meet.meets import meet_of
from tests.support.browser import AWKWARD_NAMES, VENUE_HOST, at_venue, check_screen, scanned
from tests.support.console import Console
from tests.support.members import Federation, match, numbers_linked
from tests.support.phones import Phone
from tests.support.presses import repeat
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


async def certificate_of(phone):
    async with phone.page.expect_download() as started:
        await phone.page.get_by_role("button", name="My certificate").click()
    (text,) = page_texts((await (await started.value).path()).read_bytes())
    return text


@pytest.mark.timeout(300)
async def test_a_player_from_sign_up_through_the_waiting_list_to_their_certificate_and_season_rank(
    platform, owner, open_page
):
    def change(settings):
        settings.club_night.round_deals = 2

    federation = await Federation.of(owner)
    await federation.add("Robin Oak", "NF0241")
    night = await phone_night(owner, 5, change)
    cup = OpenCup(owner, night.event_id)
    for player_id in await cup.entries():
        await match(cup, player_id, new_member=True)
    await cup("ApproveConditions")
    await federation("CreateSeason", name="Winter League", events=[{"event_id": cup.event_id}])
    console = await Console.signed_in(open_page, platform, owner, f"/events/{cup.event_id}/sign-up")
    await console.page.get_by_label("Places").fill("6")
    await console.fill({"Closes": "2099-03-14T09:30", "Categories that players can tick": "Junior, Senior"})
    await console.check("sign-up-start")
    await console.click("Start sign-up")
    await console.sees("1 place left")
    quinn = await cup.sign_up("Quinn")

    public_url = at_venue(platform.addresses.public_url)
    phone = await join_the_waiting_list(open_page, f"{public_url}/events/{cup.event_id}")
    await expect(console.row("Robin Oak")).to_contain_text("Matches a member")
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

    # The cards decide where Robin comes, and who shares that place.
    places = (await cup("GetPlaces")).places
    place = next(one.place for one in places if one.name == "Robin Oak")
    certificate = await certificate_of(phone)
    assert "Robin Oak" in certificate and "NF0241" in certificate
    assert re.search(rf"\b{place}(st|nd|rd|th) place", certificate)
    shared = [10 * sqrt(5 / k) for k, one in enumerate(places, 1) if one.place == place]
    await phone.button("Keep my link for future events").click()
    async with phone.page.context.expect_page() as opened:
        await phone.page.get_by_role("link", name="My results and form").click()
    site = await opened.value
    await site.get_by_role("link", name="Winter League").first.click()
    await expect(site.locator(".season-ranking tbody tr")).to_have_count(5)
    rank, _, _, points = await site.locator(".season-ranking tr", has_text="Robin Oak").locator("> *").all()
    await expect(rank).to_have_text(f"{'=' * (len(shared) > 1)}{place}")
    assert float(await points.get_by_role("button").inner_text()) == pytest.approx(mean(shared), abs=0.011)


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
    await phone.button("Yes, erase them").click()
    await expect(phone.button("Erase my email and phone")).to_have_count(0)
    await phone.button("Withdraw").click()
    await phone.button("Yes, withdraw").click()
    await expect(console.row("Real Ann")).to_contain_text("Withdrawn")
    await console.tab("Audit trail")
    await expect(console.row("Sign-up changed")).to_contain_text("Places")
    await console.go(f"/events/{cup.event_id}/check-in")
    await console.page.set_viewport_size({"width": 360, "height": 740})
    await console.check("check-in")


async def accept_and_send(page):
    await page.get_by_label("I accept the conditions").check()
    await page.get_by_role("button", name="Sign up", exact=True).dblclick()


async def test_the_last_place_outlasts_a_lost_answer_and_its_fee_a_double_tap(platform, owner, open_page):
    async def lose_the_answer(route):
        await route.fetch(url=route.request.url.replace(VENUE_HOST, "127.0.0.1"))
        await route.abort()

    cup = await OpenCup.of(owner, players(1), limit=2, waiting_list=False)
    page = await open_page(at_venue(f"{platform.addresses.public_url}/events/{cup.event_id}"), "phone")
    await page.get_by_role("link", name="Sign up").click()
    await page.get_by_label("Your name").fill("Bo Elm")
    await page.route("**/sign-ups", lose_the_answer)
    await accept_and_send(page)
    await expect(page.locator("main")).to_contain_text("No answer came to the sign-up of Bo Elm")
    await page.unroute_all(behavior="wait")
    await page.reload()
    await check_screen(page, "play-sign-up-unanswered")
    await accept_and_send(page)
    await expect(page.locator(".headline")).to_contain_text("You have a place")
    (player_id,) = (await cup.people()).keys() - {"p1"}

    await cup.mark("PAID", player_id)
    console = await Console.signed_in(open_page, platform, owner, f"/events/{cup.event_id}/check-in")
    paid = console.row("Bo Elm").locator("button[aria-pressed]")
    settled = paid.and_(console.page.locator("[aria-pressed=false][aria-busy=false]"))
    await repeat(console.page, "mouse", paid, after_each=lambda: expect(settled).to_be_visible())
    assert not (await cup.people())[player_id].standing.paid


async def test_a_member_signs_up_with_their_link_withdraws_comes_back_and_is_late(platform, owner, open_page):
    federation = await Federation.create(owner)
    link = (await federation("ShowMemberLink", member_id=await federation.add("Ann Oak", "NF1"))).link
    cup = await OpenCup.of(federation.admin, players(6), members_only=True)
    console = await Console.signed_in(
        open_page, platform, federation.admin, f"/events/{cup.event_id}/check-in"
    )
    phone = await Phone.open(open_page, at_venue(link.url))
    page, headline = phone.page, phone.page.locator(".headline")
    await expect(page.locator("main")).to_contain_text("Sign-up is open · Members only")
    await phone.check("play-member-sign-ups")
    await phone.button("Sign up").click()
    await expect(page.locator("main")).to_contain_text("Signing up as Ann Oak")
    await phone.check("play-sign-up-member")
    await accept_and_send(page)
    await expect(headline).to_contain_text("You have a place")
    await expect(page.get_by_label("Your own link")).to_have_value(at_venue(link.url))

    await console.click("Mark paid", console.row("Ann Oak"))
    await console.sees("0 of 7 here")
    await expect(console.row("Ann Oak")).to_contain_text("On the entry list")
    await page.reload()
    await expect(phone.title).to_have_text("You’re in")
    await phone.button("Withdraw").click()
    await phone.button("Yes, withdraw").click()
    await page.get_by_role("link", name="Sign up again").click()
    await accept_and_send(page)
    await expect(headline).to_contain_text("You have a place")

    await cup.mark("CHECKED_IN", *(f"p{number}" for number in range(1, 7)))
    await cup("DrawThoseWhoCame")
    await page.reload()
    await expect(headline).to_contain_text("The draw was made without you")
    await phone.check("play-no-show")
    await console.click("Check in", console.page.locator("tbody tr", has_text="No-show"))
    await console.click("Give a place", console.page.locator(".notice"))
    await console.check("check-in-late")
    await console.click("Go ahead")
    await console.sees("7 of 7 here")
    await page.reload()
    await expect(phone.title).to_have_text("You’re in")
    assert await numbers_linked(cup) == [*[""] * 7, "NF1"]


async def test_a_meets_page_leads_to_a_finals_form_which_in_two_tabs_signs_up_once(
    platform, owner, open_page
):
    final = await OpenCup(owner, (await meet_of(owner, "go")).finals["go"].event_id).opened()
    federation_id = (await final.event()).federation_id
    url = at_venue(f"{platform.addresses.public_url}/federations/{federation_id}")
    first = (await Phone.open(open_page, url)).page
    await first.locator(".tile", has_text="Rehearsal meet").get_by_text("Sign-up is open").click()
    await expect(first.locator(".notice")).to_contain_text("Go final")
    await check_screen(first, "public-meet-sign-up")
    await first.get_by_role("link", name="Sign up").click()
    await first.get_by_label("Your name").wait_for()
    second = await first.context.new_page()
    await second.goto(first.url)
    for page in (first, second):
        await page.get_by_label("Your name").fill("Bo Elm")
    await accept_and_send(first)
    await expect(second.locator("main")).to_contain_text("Bo Elm has signed up on this device")
    await accept_and_send(second)
    await expect(second.locator(".headline")).to_contain_text("You have a place")
    assert len(await final.people()) == 1
