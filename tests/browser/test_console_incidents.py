"""The console tells a director what has befallen the stored data, and offers the way on."""

import pytest
from playwright.async_api import expect

from evenhand.simulation.rehearsal import play_tables
from tests.archive.events import site
from tests.backup.copies import SMALL
from tests.integrity.damage import as_if_killed, damage_record, finish_session, half_played, put_back
from tests.support.browser import set_language
from tests.support.console import Console
from tests.support.events import club_event
from tests.support.platforms import start_embedded

pytestmark = pytest.mark.browser
NAME = "<b>Spring</b> Cup"


async def test_a_loss_public_cards_and_a_damaged_event(open_page, tmp_path):
    folder = tmp_path / "data"
    async with site(start_embedded(folder)) as running:
        damaged = await club_event(running.owner, **SMALL, name="Autumn Cup")
        cup, tables = await half_played(running.owner, name=NAME)
        _, unfinished = await half_played(running.owner, name="Winter Cup")
        earlier = as_if_killed(folder, tmp_path / "earlier")
        await play_tables(unfinished)
        await finish_session(cup, tables)
    put_back(earlier, folder)
    damage_record(folder / "evenhand.sqlite3", "directing", damaged.event_id, "event")

    async with site(start_embedded(folder, accept_loss=True)) as running:
        console = await Console.signed_in(
            open_page, running.platform, running.owner, f"/events/{damaged.event_id}"
        )
        await console.sees("Autumn Cup: a stored record is damaged")
        await console.go("/")
        await expect(console.page.get_by_text("It concerns:")).to_contain_text(NAME)
        await console.sees("Winter Cup: spectators have seen deals 2–3 of session 1")
        await console.sees(f"{NAME}: the cards of session 1 are public")
        await console.check("incidents")
        await set_language(console.page, "zh")
        await console.sees("服务器丢失了已保存的数据")
        await set_language(console.page, "en")

        await console.click("Delete the event")
        await console.fill({"Type the event’s name": "Autumn Cup", "Reason": "Damaged"})
        await console.tick("Delete it even if")
        await console.click("Delete for good")
        await expect(console.page.get_by_text("Autumn Cup")).to_have_count(0, timeout=20_000)

        await console.click("Go to the deals")
        await console.click("A session had closed…")
        await console.click("Session 2")
        await console.check("incidents-declare")
        await console.click("Its cards are public")
        await console.sees("the cards of session 2 are public")
        await console.check("incidents-event")
        await console.click("I have checked")
        await console.page.reload()
        await console.sees("the tables cannot play deals 1–3")
        await expect(console.page.get_by_text("The server has lost saved data")).to_have_count(0)
