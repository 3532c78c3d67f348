"""The player's page in each kind of event, from arriving to the end."""

import asyncio

import pytest
from playwright.async_api import expect

from evenhand.simulation.night import night_settings, start_round
from evenhand.simulation.rehearsal import Rehearsal
from evenhand.simulation.script import Mishaps
from evenhand_wire.settings import event_settings_to_wire
from tests.directing.cups import Cup, call, teams
from tests.support.browser import at_venue
from tests.support.phones import Phone, link_url
from tests.support.players import links_of
from tests.support.seats import phone_night
from tests.support.venue import Venue

pytestmark = pytest.mark.browser


@pytest.mark.timeout(300)
async def test_a_club_night_from_the_door_to_the_podium(platform, owner, open_page):
    def change(settings):
        settings.club_night.round_deals = 2

    night = await phone_night(owner, 5, change)
    director = Cup(owner, night.event_id)
    door = (await director("GetDoor")).door
    door_url = link_url(platform.addresses.staff_url, night.event_id, f"join/{door.code}")
    phone = await Phone.open(open_page, door_url.partition("#")[0])
    await expect(phone.title).to_have_text("Scan your code to play")
    await phone.check("play-no-link")
    await phone.page.goto(door_url)
    await phone.page.get_by_role("textbox").fill(next(iter(night.phones.values())).name)
    await phone.button("Join").click()
    await expect(phone.page.get_by_role("alert")).to_contain_text("already")
    await phone.check("play-door")
    await phone.join("Nobody")
    [asking] = (await director("GetDoor")).door.waiting
    await director("AnswerDoor", refused_ids=[asking.player_id])
    await phone.button("Ask again").click()
    await phone.join("Robin")
    await phone.page.goto(door_url)
    await expect(phone.title).to_have_text("Waiting to be let in")
    await phone.check("play-waiting")
    [asking] = (await director("GetDoor")).door.waiting
    await director("AnswerDoor", admitted_ids=[asking.player_id])
    await expect(phone.title).to_have_text("You’re in")

    await start_round(night, 1)
    await phone.choose("settings")
    await phone.sheet.get_by_label("Four-colour cards").check()
    await phone.sheet.get_by_label("Hide my cards").uncheck()
    await phone.check("play-settings")
    await phone.close_sheet()
    await expect(phone.page.locator(".hole [data-card]")).to_have_count(2)
    await asyncio.gather(night.play_session(1), phone.check_or_call_until(phone.page.locator(".lobby")))
    await expect(phone.title).to_have_text("Round 2")
    await expect(phone.page.locator(".ticket dd")).to_have_count(2)
    await expect(phone.page.locator("button.deal-line")).to_have_count(3)
    await expect(phone.page.locator(".ranking li")).to_have_count(6)
    scores = await phone.page.locator("button.deal-line strong").all_text_contents()
    total = sum(int(score.replace("−", "-").replace(",", "")) for score in scores)
    await expect(phone.page.locator(".own-rank")).to_contain_text(f"{abs(total):,}")
    await phone.check("play-break")

    await phone.leave()
    await expect(phone.title).to_have_text("You have left")
    await phone.check("play-left")
    await phone.button("Play on after all").click()
    await expect(phone.title).to_have_text("Round 2")
    await director("EndNight")
    places = (await phone.podium(), (await director("GetPlaces")).places)
    assert places[0] == [each.name for each in places[1] if each.place <= 3]
    await phone.check("play-podium")


@pytest.mark.timeout(300)
async def test_a_newcomer_sees_what_the_house_did_with_their_cards(platform, owner, federation_id, open_page):
    match = await call(owner, "StartSoloMatch", federation_id=federation_id, request_id="solo")
    phone = await Phone.open(open_page, at_venue(match.url))
    await expect(phone.dock).to_contain_text("First deal in")
    await expect(phone.page.locator(".place .tag")).to_have_text(["House"] * 3)
    await phone.check("play-before")
    await phone.check_or_call_until(phone.page.locator(".last-deal"))
    await phone.check("play-last-deal")
    await phone.page.locator(".top-standing").click()
    await phone.check("play-standings")
    await phone.button("My hands").click()
    await phone.page.locator("button.deal-line").first.click()
    await expect(phone.sheet.locator(".line")).to_have_count(4)
    await expect(phone.sheet.locator(".deal-head [data-card]")).to_have_count(2)
    await phone.check("play-own-deal")
    await phone.button(".*The whole hand").first.click()
    await phone.check("play-whole-hand")
    await phone.close_sheet()
    await Cup(owner, match.event_id)("EndNight", at_once=True)
    await expect(phone.title).to_contain_text("house")
    await phone.check("play-solo-end")


async def test_a_latecomer_is_dealt_in_from_the_next_deal(platform, owner, open_page):
    night = await phone_night(owner, 7)
    await start_round(night, 1)
    director = Cup(owner, night.event_id)
    phone = await Phone.open(open_page, at_venue((await director("GetDoor")).door.url))
    await phone.join("Robin")
    await director("AnswerDoor", admitted_ids=[(await director("GetDoor")).door.waiting[0].player_id])
    await expect(phone.dock).to_contain_text("You are dealt in from the next deal")
    await expect(phone.page.locator(".own .plate")).to_contain_text("Robin")
    await expect(phone.page.locator(".hole")).to_have_count(0)
    await phone.check("play-latecomer")
    await night.play_session(1, last_deal=1)
    assert len(await phone.hole_cards()) == 2
    await phone.leave()
    others = asyncio.create_task(night.play_session(1, last_deal=2))
    await phone.check_or_call_until(phone.page.locator(".lobby"))
    await expect(phone.title).to_have_text("You have left")
    await others


async def test_a_team_sees_its_place(platform, owner, open_page):
    def change(settings):
        settings.teams.team_size = 2
        settings.phones.CopyFrom(event_settings_to_wire(night_settings(on_phones=True)).phones)

    cup = await Cup.create(owner, teams(2, 2), "team_cup", change)
    await cup("ApproveConditions")
    rehearsal = Rehearsal(owner, cup.event_id, "1", Mishaps())
    await rehearsal.hand_out_links()
    await rehearsal.start_session(1)
    await rehearsal.play_session(1, last_deal=1)
    link, *_ = await links_of(cup)
    phone = await Phone.open(open_page, at_venue(link.url))
    await phone.page.locator(".top-standing").click()
    await expect(phone.sheet.get_by_role("list", name="Teams").locator(".is-own")).to_contain_text(link.team)
    await phone.check("play-teams")


async def test_with_decks_the_page_gives_the_seat_and_the_hands(platform, owner, open_page):
    venue = await Venue.open(platform, owner)
    cup = Cup(owner, venue.rehearsal.event_id)
    link, *_ = await links_of(cup)
    phone = await Phone.open(open_page, at_venue(link.url))
    place = (await cup.seats(1))[link.player_id]
    await expect(phone.page.locator(".ticket dd")).to_have_text([str(number) for number in place])
    await cup("PostAnnouncement", request_id="lunch", text="Lunch is at one.")
    await venue.rehearsal.play_session(1, last_deal=2)
    await expect(phone.page.locator("button.deal-line")).to_have_count(2)
    await expect(phone.page.locator(".lobby")).to_contain_text("Lunch is at one.")
    await phone.check("play-decks")
    await phone.page.locator("button.deal-line").last.click()
    await expect(phone.sheet.locator(".line.is-own")).to_contain_text("You")
