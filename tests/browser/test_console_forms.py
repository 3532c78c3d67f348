"""A form that was left open while another director worked, and steps that void work."""

import pytest
from playwright.async_api import expect

from evenhand_proto.v1.events_pb2 import Publication
from tests.directing.cups import Cup, call, own_account, players
from tests.directing.test_losses import size, stacked_cup
from tests.meet.meets import meet_of
from tests.support.browser import at_venue, set_language
from tests.support.console import Console

pytestmark = pytest.mark.browser
HOUR = 3_600_000


async def test_a_stale_set_up_form_undoes_nothing(platform, owner, open_page):
    cup = await Cup.create(owner, players(14))
    console = await Console.signed_in(open_page, platform, owner, f"/events/{cup.event_id}/setup/screens")
    await console.fill({"Delay in minutes": 5, "Delay in deals": 1})
    await cup("UpdateEvent", publication=Publication(private=True, delay_deals=2))
    await console.click("Save")
    await console.sees("Someone else has changed “Delay in deals”")
    await console.check("clash")
    await console.click("Show theirs")
    await expect(await console.field("Delay in deals")).to_have_value("2")
    await console.click("Save")
    await console.sees("Saved.")
    saved = (await cup.event()).publication
    assert (saved.private, saved.delay_minutes, saved.delay_deals) == (True, 5, 2)
    await expect(console.page.get_by_label("Private")).to_be_checked()

    await console.click("Timetable")
    await console.fill({"Venue": "Hall B"})
    details = (await cup.event()).details
    details.venue = "Hall A"
    details.timetable.add(title="Lunch", starts_at_ms=1_800_000_000_000)
    await cup("UpdateEvent", details=details)
    await console.click("Save")
    await console.click("Keep mine")
    await console.click("Save")
    await expect(await console.field("What")).to_have_value("Lunch")
    assert (await cup.event()).details.venue == "Hall B"

    # A clash over one time, or of a time with the zone, costs nothing else that was typed.
    async def after_theirs(typed, change):
        await console.sees("Saved.")
        await console.fill(typed)
        details = (await cup.event()).details
        change(details)
        await cup("UpdateEvent", details=details)
        for button in ("Save", "Show theirs", "Save"):
            await console.click(button)
        await console.sees("Saved.")
        details = (await cup.event()).details
        return details.time_zone, details.notes, [one.starts_at_ms // HOUR % 24 for one in details.timetable]

    typed = {"Session 1": "2027-01-15T09:00", "Session 2": "2027-01-15T14:00"}
    at_ten = {"session": 1, "starts_at_ms": 1_800_000_000_000 + 2 * HOUR}
    assert await after_theirs(typed, lambda one: one.timetable.add(**at_ten)) == ("UTC", "", [8, 10, 14])

    def move_to_paris(details):
        details.time_zone = "Europe/Paris"
        for item in details.timetable:
            item.starts_at_ms -= HOUR

    typed = {"Session 2": "2027-01-15T20:00", "Further conditions of contest": "No hats."}
    assert await after_theirs(typed, move_to_paris) == ("Europe/Paris", "No hats.", [7, 9, 19])


async def test_what_a_step_voids_is_shown_first(platform, owner, open_page):
    cup = await stacked_cup(owner)
    seed = (await cup("DrawSeats", session=1)).seating.seed
    console = await Console.signed_in(open_page, platform, owner, f"/events/{cup.event_id}/seating")
    await console.sees(seed)
    again = await cup("DrawSeats", session=1, replaces_seed=seed, reason="By another director")
    await console.sees(again.seating.seed)

    await console.go(f"/events/{cup.event_id}/setup/structure")
    await console.fill({"Seats a table": 5})
    await console.click("Save")
    await expect(console.dialog).to_contain_text("The draw of session 1 is cancelled.")
    await console.click("Change nothing")
    await expect(console.page.locator("main .notice")).to_have_count(0)
    assert await size(cup) == (2, 7)

    await console.tab("Entries")
    await console.click("Late entry")
    await console.fill({"Name": "Late"})
    await console.click("Add")
    await expect(console.dialog).to_contain_text("Session 1 goes from 7 seats a table to 6.")
    await console.check("consent")
    await console.click("Keep tables of 7")
    await console.sees("15 playing")
    assert await size(cup) == (3, 7)

    await console.go(f"/events/{cup.event_id}/setup/structure")
    await console.fill({"Table size kept for the stacked decks": ""})
    await console.click("Save")
    await console.click("Go ahead")
    await console.sees("Saved.")
    assert await size(cup) == (3, 6)

    await console.page.goto(
        f"{at_venue(platform.addresses.staff_url)}/cardroom/#/events/{cup.event_id}/custody/1"
    )
    await console.sees("Its tables now have 6 seats, not 7.")
    await expect(console.page.locator(".trays").get_by_text("Prepare again")).to_have_count(3)
    await expect(console.page.locator(".trays")).not_to_contain_text("Sealed")
    await console.check("outdated-trays")


async def test_a_qualifiers_holidays_and_dates(platform, owner, open_page):
    qualifier = Cup(owner, (await meet_of(owner, "go")).qualifiers["go"].event_id)
    settings = (await qualifier.event()).contest
    year = settings.qualifier.first_date[:4]
    console = await Console.signed_in(open_page, platform, owner, f"/events/{qualifier.event_id}/setup/rules")
    day = console.page.get_by_role("group", name="Public holidays").get_by_label("Day", exact=True)
    for typed in ("09-01", "09-02"):  # A slip, put right.
        await day.fill(f"{year}-{typed}")
    settings.qualifier.holidays[:] = [f"{year}-09-20"]
    await qualifier("SetContestSettings", settings=settings)
    await console.click("Save")
    await console.sees("Saved.")
    assert (await qualifier.event()).contest.qualifier.holidays == [f"{year}-09-02", f"{year}-09-20"]
    await expect(day).to_have_value("")

    await console.fill({"Last day": f"{year}-01-01"})
    await console.click("Save")
    await console.sees("“Last day” must be on the first date")
    await set_language(console.page, "zh")
    await console.sees("“结束日期”不符合要求")


async def test_renaming_an_account_does_not_enable_it_again(platform, owner, open_page):
    ids = {"federation_id": (await own_account(owner)).federation_id}
    account = (await call(owner, "InviteAccount", name="Bo Lin", **ids)).account
    console = await Console.signed_in(open_page, platform, owner, "/accounts")
    await console.click("Edit", console.row("Bo Lin"))
    await call(owner, "UpdateAccount", account_id=account.account_id, disabled=True, **ids)
    await console.fill({"Name": "Bo Linn"})
    await console.click("Save")
    await expect(console.row("Bo Linn")).to_contain_text("Disabled")
