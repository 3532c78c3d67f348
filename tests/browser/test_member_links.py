"""A member's own link on a phone, and the staff who hand it out."""

import pytest
from playwright.async_api import expect

from tests.directing.cups import Cup
from tests.support.browser import AWKWARD_NAMES, at_venue, check_screen
from tests.support.console import Console
from tests.support.events import club_event
from tests.support.member_links import cup_with
from tests.support.members import Federation, match, numbers_linked
from tests.support.phones import Phone

pytestmark = pytest.mark.browser


async def test_one_link_serves_two_events_until_it_is_replaced(platform, owner, open_page):
    federation = await Federation.create(owner)
    ann = await federation.add("Ann Oak", "NF1", club="Harbour")
    past = await club_event(federation.admin, players=6, seats=3, deals=3, name="Winter Cup")
    await match(Cup(federation.admin, past.event_id), "p1", ann)
    await past.play_event()
    coming = await cup_with(federation, "Ann Oak", "NF1")
    console = await Console.signed_in(
        open_page, platform, federation.admin, f"/events/{coming.event_id}/links"
    )
    await console.click("Ann Oak")
    url = await (await console.field("Player’s link")).input_value()
    await console.check("members-link-in-event")
    await console.close_dialog()

    phone = await Phone.open(open_page, at_venue(url))
    await expect(phone.title).to_have_text("You’re in")
    seat_url = phone.page.url
    await phone.page.get_by_role("link", name="My member’s page").click()
    await phone.page.reload()
    career = phone.page.get_by_role("link", name="My results and form")
    assert (await career.get_attribute("href")).endswith(f"/{federation.federation_id}/members/{ann}")
    await check_screen(phone.page, "member-page")
    await phone.button("Hide me from public pages").click()
    await expect(career).to_have_count(0)
    await phone.button("My hands").dblclick()
    await expect(phone.page).to_have_title("Winter Cup")

    await console.go(f"/members/{ann}")
    await console.sees("now on 1 device.")
    await console.ask("Replace the link")
    new_url = await (await console.field("Member’s link")).input_value()
    await console.check("members-link")
    for lost in (phone.page.url, seat_url):
        await phone.page.goto(lost)
        await expect(phone.title).to_have_text("This link does not work")
    await phone.page.goto(at_venue(url))
    await expect(phone.page.locator("main")).to_contain_text("your new member’s link")
    await phone.page.goto(at_venue(new_url))
    await phone.button("Open").click()
    await expect(phone.title).to_have_text("You’re in")


async def test_two_members_share_a_phone_and_the_door_asks_which_has_come(platform, owner, open_page):
    federation, names = await Federation.create(owner), ["Ann Oak", AWKWARD_NAMES[2]]
    night = await Cup.create(federation.admin, kind="club_night")
    door_url = at_venue((await night("SetDoor", open=True)).door.url)
    phone = await Phone.open(open_page, door_url)
    for number, name in enumerate(names, 1):
        member_id = await federation.add(name, f"NF{number}")
        await phone.page.goto(at_venue((await federation("ShowMemberLink", member_id=member_id)).link.url))
        await expect(phone.page).to_have_title(name)
    await check_screen(phone.page, "member-shared-phone")
    await phone.page.goto(door_url)
    await expect(phone.page.get_by_role("button", name="Join as")).to_have_count(2)
    await check_screen(phone.page, "member-at-door")
    await phone.button("Join as Ann Oak").dblclick()
    await expect(phone.title).to_have_text("Waiting to be let in")
    [asking] = (await night("GetDoor")).door.waiting
    await night("AnswerDoor", admitted_ids=[asking.player_id])
    assert await numbers_linked(night) == ["NF1"]

    await phone.page.get_by_role("link", name="My member’s page").click()
    await phone.button("Forget me on this device").click()
    await phone.button("Yes, forget me").click()
    await expect(phone.page).to_have_title(names[1])
    await phone.page.goto(door_url)
    await expect(phone.page.get_by_role("button", name="Join as")).to_have_count(1)
