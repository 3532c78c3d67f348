"""Forms say who will read their free text."""

import re

import pytest
from playwright.async_api import expect

from tests.support.console import Console
from tests.support.events import club_event

pytestmark = pytest.mark.browser


async def test_a_form_says_what_is_published_and_when(platform, owner, open_page):
    cup = await club_event(owner)
    await cup.start_session(1)
    console = await Console.signed_in(open_page, platform, owner, f"/events/{cup.event_id}/setup/timetable")

    async def says(label, words):
        await expect(await console.field(label)).to_have_accessible_description(re.compile(words))

    await says("Venue", "Published at once")
    await says("Further conditions of contest", "when the conditions are approved")
    await console.tab("Rulings")
    await console.start_ruling("Adjust a total")
    await says("Reason", "Published on the player.s page .* when the session has closed")
    await console.check("ruling-reason")
    await console.choose("Ruling", "Foul a deal")
    await says("Reason", "Not on the public site")
