"""A club night as its director sees it. The players' phones are simulated."""

import re
import uuid
from random import Random

import pytest
from playwright.async_api import expect

from evenhand.simulation.entrants import individuals
from evenhand.simulation.night import night_settings, start_round
from evenhand.simulation.rehearsal import Rehearsal
from evenhand_proto.v1 import players_pb2 as players
from evenhand_proto.v1.commands_pb2 import COMMAND_KIND_CALL_DIRECTOR
from evenhand_proto.v1.events_pb2 import GetEventRequest
from evenhand_proto.v1.seats_pb2 import TakeActionRequest
from evenhand_wire.settings import event_settings_to_wire
from tests.support.browser import AWKWARD_NAMES
from tests.support.night_console import NightConsole
from tests.support.seats import phone_night

pytestmark = pytest.mark.browser

QUICK = {
    "Deals a round, at least": 2,
    "Seconds between rounds": 600,
    "Time bank for a session (seconds)": 3600,
    "Seconds between deals": 0,
    "A house player’s turn (milliseconds)": 0,
}


def code_in(link):
    return link.rpartition("/")[2]


async def knock(night, door_link, name):
    asking = players.AskToJoinRequest(event_id=night.event_id, code=code_in(door_link), name=name)
    asking.request_id = uuid.uuid4().hex
    return await night.open_link((await night.director.holding("").door.ask_to_join(asking)).code)


async def status_of(phone):
    request = players.GetPlayerPageRequest(event_id=phone.event_id)
    return (await phone.client.players.get_player_page(request)).status


async def settings_of(owner, event_id):
    return (await owner.events.get_event(GetEventRequest(event_id=event_id))).event.settings


async def make_it_quick(console):
    await console.tab("Set-up")
    await console.page.locator("summary", has_text="Decks or phones").click()
    await console.fill(QUICK)
    await console.check("night-settings")
    await console.click("Save")
    await console.sees("Saved.")
    await console.tab("The night")


async def gather(console, night):
    await expect(console.page.get_by_role("button", name="Start round 1")).to_be_disabled()
    await console.check("night-empty")
    door = await console.door_link()
    hall = console.page.get_by_role("link", name="Open the hall screen")
    await expect(hall).to_have_attribute("href", re.compile(f"/hall#door={code_in(door)}$"))
    *_, stranger = [await knock(night, door, name) for name in [*AWKWARD_NAMES, "Ida", "Jon", "Stranger"]]
    await console.sees("At the door (6)")
    await console.check("night-door")
    await console.click("Full screen")
    await expect(console.dialog).to_contain_text("6 waiting")
    await console.page.wait_for_function("() => document.fullscreenElement")
    await console.check("night-poster")
    await console.close_dialog()
    await console.ask("Refuse", within=console.guest("Stranger"))
    assert await status_of(night.phones.pop(stranger.player_id)) == players.PLAYER_STATUS_REFUSED
    await console.admit("Ida")
    await console.admit_all(4)
    await night.open_link(code_in(await console.play_too("Dana")))
    await expect(console.person("Dana")).to_contain_text("You")
    await console.click("One house player more")
    await console.sees("Round 1: 3 tables of 3, 3 deals. With 1 house player.")
    await console.check("night-ready")
    return door


@pytest.mark.parametrize("device", ["laptop", pytest.param("phone", marks=pytest.mark.slow)])
async def test_a_night_goes_from_the_door_to_the_podium(platform, owner, open_page, device):
    console = await NightConsole.signed_in(open_page, platform, owner, device=device)
    await console.create(f"Friday on a {device}")
    night = Rehearsal(owner, console.event_id, "1")
    await make_it_quick(console)
    door = await gather(console, night)

    await console.start_round(1)
    await console.tab("Standings")
    late = await knock(night, door, "Late Comer")
    await console.click("Go to the door")
    await console.admit("Late Comer")
    await console.check("night-round")
    await night.play_session(1)
    await console.step_is("next_round")
    await console.sees("Round 2 starts in")
    await console.check("night-break")
    await console.click("Hold for a break")
    await console.sees("On hold")
    await console.send_home("Late Comer")
    assert await status_of(late) == players.PLAYER_STATUS_LEFT
    await console.click("Is back", console.person("Late Comer"))
    await console.sees("Here tonight (7)")

    await console.ask("Reopen round 1", {"Reason": "A late protest"})
    await console.sees("Lodge a protest")
    await console.start_round(2)
    await console.end()
    await console.sees("This is the last round.")
    await console.check("night-last-round")
    await console.click("Play on after all")
    await console.end()
    await night.play_session(2)
    podium = await console.podium()
    seen = await late.client.players.get_player_page(players.GetPlayerPageRequest(event_id=night.event_id))
    assert podium == [place.name for place in seen.podium]
    await console.check("night-over")

    await console.tab("Standings")
    await console.click("Ida")
    await expect(console.dialog.locator(".sum th")).to_have_text(["Round 1", "Round 2", "Total"])
    await console.check("night-scorecard")
    await console.close_dialog()
    await console.tab("Print and export")
    async with console.page.expect_download() as download:
        await console.click("Score sheet (CSV)", console.page.locator("li", has_text="The whole night"))
    assert (await download.value).suggested_filename == "club.csv"
    await console.check("night-files")
    await console.tab("Audit trail")
    await console.sees("Night ended")
    await console.sees("Round reopened Round 1")
    await console.check("night-audit")

    await console.go("/")
    await console.check("events-with-a-night")
    await console.click("Same as last time", console.row(f"Friday on a {device}"))
    await console.check("same-as-last-time")
    await console.click("Create and show the QR code")
    await console.sees("Here tonight (0)")
    assert console.event_id != night.event_id
    assert await settings_of(owner, console.event_id) == await settings_of(owner, night.event_id)
    await console.click("Print")
    await console.sees("Scan to play")
    assert await console.printed_pages("door") == 1


async def test_the_floor_names_who_calls_and_who_is_away(platform, owner, open_page):
    night = await phone_night(owner, players=6)
    await start_round(night, 1)
    console = await NightConsole.signed_in(open_page, platform, owner, f"/events/{night.event_id}")
    caller = next(iter(night.phones.values()))
    table = (await caller.look()).own.table
    at = {"event_id": night.event_id, "session": 1}
    await caller.client.seats.take_action(TakeActionRequest(id="call", kind=COMMAND_KIND_CALL_DIRECTOR, **at))
    await expect(console.page.locator(".flag")).to_contain_text(caller.name)
    await console.tab("Seating")
    await caller.client.players.lodge_own_protest(
        players.LodgeOwnProtestRequest(request_id="protest", text="My phone froze", **at)
    )
    await console.sees("1 protest awaits your decision.")
    await console.click("Go to the floor")
    await expect(console.page.locator("li", has_text="My phone froze")).to_contain_text(caller.name)
    await console.check("phones-floor")

    await console.page.locator(".tile").nth(table - 1).click()
    seat = console.dialog.locator(".floor-seats li", has_text=caller.name)
    await expect(seat).to_contain_text("Calling you")
    await expect(console.dialog).not_to_contain_text(re.compile("recorder|Names not checked|Exposed card"))
    await console.click("Mark absent", seat)
    await expect(seat).to_contain_text("Absent")
    assert (await caller.look()).own.absent
    await console.check("phones-table")
    await console.click("Mark back", seat)
    await expect(seat).not_to_contain_text("Absent")
    await console.close_dialog()

    await console.ask("Reject", {"Decision": "It was the phone’s fault"})
    await console.end()
    await console.ask("Stop now")
    await console.step_is("finished")


async def test_a_director_who_plays_is_not_offered_others_cards(platform, owner, open_page):
    night = await phone_night(owner, players=5)
    console = await NightConsole.signed_in(open_page, platform, owner, f"/events/{night.event_id}")
    await console.play_too("Dana")
    await console.start_round(1)
    await console.page.locator(".tile").first.click()
    await expect(console.dialog).to_contain_text("Foul a deal")
    await expect(console.dialog).not_to_contain_text(re.compile("Look at its hands|Kill a hand"))
    await console.close_dialog()

    other = next(iter(night.phones.values()))
    protest = players.LodgeOwnProtestRequest(event_id=night.event_id, session=1, text="I had aces")
    await other.client.players.lodge_own_protest(protest)
    await console.sees("you can read this once the results are announced")
    await expect(console.page.get_by_role("button", name="Reject")).to_have_count(0)
    await console.check("playing-director")
    for tab in ("Devices", "Print and export"):
        await console.tab(tab)
        await console.sees("this waits until the session has closed")
        await expect(console.page.get_by_role("alert")).to_have_count(0)
    await console.tab("The night")
    await console.click(other.name, console.person(other.name))
    await expect(console.dialog).to_contain_text("you are not shown a link")
    await console.click("Replace the link")
    await console.dialog.locator("button[type=submit]").click()
    await expect(console.page.locator("dialog[open]")).to_have_count(1)
    new_phone = await night.open_link(code_in(await (await console.field("Player’s link")).input_value()))
    assert new_phone.player_id == other.player_id


async def test_with_decks_each_round_is_drawn_before_it_starts(platform, owner, open_page):
    settings = event_settings_to_wire(night_settings(on_phones=False))
    settings.club_night.round_deals = 2
    night = await Rehearsal.create(owner, individuals(4, Random(1)), settings=settings)
    console = await NightConsole.signed_in(open_page, platform, owner, f"/events/{night.event_id}")
    for number in (1, 2):
        await console.click(f"Draw round {number}")
        await console.sees(f"Start round {number}")
        await console.check(f"night-decks-{number}")
        await console.start_round(number)
        await night.play_session(number)
    await console.step_is("next_round")
    await console.end()
    assert len(await console.podium()) >= 3
