"""The conditions of contest, on the printed sheet and on the public page."""

from random import Random

import pytest
from playwright.async_api import expect

from evenhand.simulation.entrants import individuals, team_members
from evenhand.simulation.rehearsal import Rehearsal
from evenhand_proto.v1.events_pb2 import ApproveConditionsRequest, CreateEventRequest, EventDetails
from tests.meet.meets import meet_of
from tests.support.browser import at_venue, check_screen, screenshot
from tests.support.console import Console
from tests.support.events import preset
from tests.support.seats import phone_event, phone_night

pytestmark = pytest.mark.browser


async def test_they_say_how_the_event_is_won_and_only_what_applies(platform, owner, federation_id, open_page):
    small = await Rehearsal.create(owner, individuals(18, Random(1)), preset="championship")
    large = await Rehearsal.create(owner, individuals(45, Random(1)), preset="championship")
    settings = await preset(owner, "team_cup")
    settings.teams.finalists, settings.teams.final_sessions = 2, 1
    teams = await Rehearsal.create(owner, team_members(3, 6, Random(1)), settings=settings)
    empty = CreateEventRequest(federation_id=federation_id, request_id="r", details=EventDetails(name="Cup"))
    unplanned = (await owner.events.create_event(empty)).event
    meet = await meet_of(owner, "holdem")
    qualifier, final = meet.qualifiers["holdem"], meet.finals["holdem"]
    for event in (unplanned, meet, qualifier, final):
        await owner.events.approve_conditions(ApproveConditionsRequest(event_id=event.event_id))

    cases = {
        "small": (
            small,
            ["largest margin in session 2 wins", "1,000 in session 2", "A level lasts 9 deals;"],
            ["final", "cut", "heads-up", "two-seat", "multiplied", "advanc", "a seat"],
        ),
        "large": (
            large,
            ["highest score in the final wins", "2,000 in session 3", "In sessions 2 to 4", "across a cut"],
            ["largest margin"],
        ),
        "teams": (
            teams,
            ["match points, then chips, in session 3 wins", "team: 3 in sessions 1 to 2", "25/50 throughout"],
            ["carry-over", "level lasts", "teams of 6"],
        ),
        "unplanned": (unplanned, ["up to 36 plays no cuts", "highest score in the final wins"], []),
        "qualifier": (qualifier, ["The top 9 of the ladder go on"], ["make-up"]),
        "final": (final, ["The last player with chips wins."], ["between rounds"]),
        "meet": (meet, ["by golds, then silvers"], ["duplicate"]),
    }
    console = await Console.signed_in(open_page, platform, owner)
    public = await open_page("about:blank", "phone")
    for name, (event, said, unsaid) in cases.items():
        await console.go(f"/events/{event.event_id}/setup/conditions")
        await public.goto(f"{at_venue(platform.addresses.public_url)}/events/{event.event_id}/conditions")
        sheet, panel = console.page.locator(".sheet"), public.locator(".panel", has_text="Edition 1")
        for place in (sheet, panel):
            for words in said:
                await expect(place).to_contain_text(words)
            text = (await place.inner_text()).lower()
            assert [words for words in unsaid if words in text] == [], name
        await screenshot(console.page, f"conditions-{name}")
    await public.goto(f"{at_venue(platform.addresses.public_url)}/events/{large.event_id}/conditions?lang=zh")
    await expect(public.get_by_text("决赛得分最高的选手获得冠军")).to_be_visible()
    await screenshot(public, "conditions-large")


async def test_phones_and_a_club_night_have_no_clause_on_what_they_lack(platform, owner, open_page):
    def with_decks(settings):
        settings.ClearField("phones")

    def remote_but_for_one(settings):
        settings.phones.remote = True
        settings.deck_sessions.append(2)

    of_decks = ["dealer", "recorder", "of the smallest", "with decks"]
    cases = {
        "phones": (
            await phone_event(owner, rules={"bank_seconds": 90, "next_deal_seconds": 6}),
            ["45 seconds to act. Each also has a bank of 90 seconds a session", "opens 6 seconds later"],
            [*of_decks, "remote", "house player", "round is"],
        ),
        "mixed": (
            await phone_event(owner, change=remote_but_for_one),
            ["All sessions but session 2", "With decks: session 2", "cannot stop remote players", "dealer's"],
            [],
        ),
        "night": (
            await phone_night(owner, 4),
            ["highest sum of scores", "whole orbits that make 6 deals", "up to 9 seats", "never ranked"],
            [*of_decks, "largest margin", "structure", "seats are drawn by lot"],
        ),
        "night-decks": (
            await phone_night(owner, 4, with_decks),
            ["less the mean of the other results", "card exposed by the dealer", "call of time"],
            ["phone", "bank", "server"],
        ),
    }
    page = await open_page("about:blank", "phone")
    for name, (event, said, unsaid) in cases.items():
        await owner.events.approve_conditions(ApproveConditionsRequest(event_id=event.event_id))
        await page.goto(f"{at_venue(platform.addresses.public_url)}/events/{event.event_id}/conditions")
        panel = page.locator(".panel", has_text="Edition")
        for words in said:
            await expect(panel).to_contain_text(words)
        text = (await panel.inner_text()).lower()
        assert [words for words in unsaid if words in text] == [], name
        await check_screen(page, f"conditions-{name}")
