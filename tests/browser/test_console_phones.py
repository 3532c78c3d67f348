"""Getting players onto their phones: a newcomer's first match, links, settings, and plain HTTP."""

import csv
import re
from dataclasses import replace

import pytest
from playwright.async_api import expect

from evenhand.client import connect
from evenhand.launch.addresses import Addresses
from evenhand.simulation.rehearsal import Rehearsal
from evenhand_proto.v1 import players_pb2 as players
from evenhand_proto.v1.entries_pb2 import Entry
from evenhand_proto.v1.events_pb2 import GetEventRequest
from evenhand_runtime.errors import Refusal
from tests.support.browser import AWKWARD_NAMES, VENUE_HOST, at_venue
from tests.support.console import Console
from tests.support.night_console import NightConsole
from tests.support.platforms import PASSWORD, SETUP_TOKEN, set_up_owner, start_embedded
from tests.support.seats import phone_event

pytestmark = pytest.mark.browser


async def test_a_newcomer_is_playing_after_one_form_and_one_click(tmp_path, open_page):
    async with start_embedded(tmp_path) as platform:
        console = Console(await open_page(f"{platform.addresses.staff_url}/#/setup/{SETUP_TOKEN}"))
        await console.fill({"Your name": "Dana", "New password": PASSWORD, "New password again": PASSWORD})
        await console.click("Create the account")
        await expect(console.page.locator(".button-primary")).to_have_text(["Sit down and play"])
        await console.check("welcome")
        await console.click("Sit down and play")
        await expect(console.page).to_have_url(re.compile("/play/#/"))
        await expect(console.page.get_by_role("button", name="Fold").first).to_be_visible()

        await console.page.goto(platform.addresses.staff_url)
        await console.sees("Match against the house")
        await console.sees("Start a demonstration cup")
        await console.click("Host a club night")
        await console.check("new-night")
        await console.click("Create and show the QR code")
        await console.sees("These codes work on this computer only")
        await console.check("loopback")
        await console.page.close()


async def test_plain_http_needs_consent_before_the_guests_come(tmp_path, open_page):
    addresses = replace(Addresses.spare(), name=VENUE_HOST)
    async with (
        start_embedded(tmp_path, addresses) as platform,
        connect(f"http://{addresses.host}:{addresses.staff_port}") as visitor,
    ):
        console = await NightConsole.signed_in(open_page, platform, await set_up_owner(visitor))
        await console.create()
        await console.sees("evenhand up --tls")
        for name in ("Ida", "Jon", "Kim", "Lee"):
            await console.ask("Add by name", {"Name": name}, "Add")
        await console.sees("Round 1: 2 tables of 2")
        await expect(console.page.get_by_role("button", name="Start round 1")).to_be_disabled()
        await console.check("plain-http")
        await console.ask("Play without HTTPS", submit="I accept the risk")
        await console.start_round(1)
        await console.page.close()


async def test_links_are_printed_mailed_watched_and_replaced(platform, owner, visitor, open_page):
    names = [*AWKWARD_NAMES, "=1+1", "Ida", "Jon", "Kim"]
    cup = await Rehearsal.create(owner, [Entry(name=name) for name in names], preset="club")
    console = await Console.signed_in(open_page, platform, owner, f"/events/{cup.event_id}/links")
    await console.sees("Not opened (7)")
    async with console.page.expect_download() as download:
        await console.click("Download for mailing (CSV)")
    _, *rows = csv.reader((await (await download.value).path()).read_text("utf-8-sig").splitlines())
    links = {name: link for name, _, link in rows}
    assert sorted(links) == sorted(name.replace("=", "'=") for name in names)
    assert links["Ida"].startswith(f"{at_venue(platform.addresses.staff_url)}/play/#/{cup.event_id}/")

    async def open_on_one_device(name):
        code = links[name].rpartition("/")[2]
        request = players.OpenPlayerLinkRequest(event_id=cup.event_id, code=code, device_id="one phone")
        return visitor.holding((await visitor.player_links.open_player_link(request)).credential)

    ida, _ = await open_on_one_device("Ida"), await open_on_one_device("Jon")
    await console.fill({"Tell every player": "Pizza is <b>here</b>"})
    await console.click("Announce")
    await console.sees("Not opened (5)")
    await expect(console.row("Jon")).to_contain_text("Device 1")
    await console.check("links")
    page = await ida.players.get_player_page(players.GetPlayerPageRequest(event_id=cup.event_id))
    assert [one.text for one in page.announcements] == ["Pizza is <b>here</b>"]

    await console.click("Ida")
    await expect(console.dialog.get_by_label("Player’s link")).to_have_value(links["Ida"])
    await console.check("link")
    await console.click("Replace the link")
    await console.dialog.locator("button[type=submit]").click()
    await expect(console.dialog.get_by_label("Player’s link")).not_to_have_value(links["Ida"])
    with pytest.raises(Refusal):
        await open_on_one_device("Ida")
    await console.close_dialog()

    await console.click("Print players’ cards")
    await expect(console.page.locator(".player-card")).to_have_count(7)
    await console.check("player-cards")
    assert await console.printed_pages("player-cards") == 2


async def test_an_event_on_phones_hides_the_decks_until_a_session_has_them(platform, owner, open_page):
    cup = await phone_event(owner, rules={"house_turn_ms": 77})
    request = GetEventRequest(event_id=cup.event_id)
    expected = (await owner.events.get_event(request)).event.settings
    console = await Console.signed_in(open_page, platform, owner, f"/events/{cup.event_id}/devices")
    await expect(console.page.locator(".join-code h3")).to_have_text(["Table display"])
    await console.tab("Floor")
    await console.sees("Hall screen")
    await expect(console.page.locator("main")).not_to_contain_text("Card room")

    await console.tab("Set-up")
    await console.page.locator("summary", has_text="Decks or phones").click()
    await console.fill({"Sessions dealt with decks all the same": "2"})
    await console.tick("The players are not in one room")
    await console.click("Save")
    await console.sees("Saved.")
    await expect(console.row("Session 2")).to_contain_text("Decks")
    await console.check("phone-settings")
    expected.phones.remote = True
    expected.deck_sessions.append(2)
    assert (await owner.events.get_event(request)).event.settings == expected
    await console.tab("Devices")
    await expect(console.page.locator(".join-code")).to_have_count(3)
