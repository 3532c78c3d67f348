"""A meet's online games as the director and a spectator see them. The players use the API."""

import pytest
from playwright.async_api import expect

from tests.display.viewing import publish
from tests.support.browser import AWKWARD_NAMES, check_screen
from tests.support.console import Console
from tests.support.meet_pages import public_page
from tests.support.online import FIVE_FOR_BLACK, online_meet, paired, play
from tests.support.players import links_of

pytestmark = pytest.mark.browser

COMPLAINT = "<b>Rude</b> in the chat"


async def shows_moves(page, count):
    await expect(page.locator(".frame")).to_have_attribute("data-moves", str(count))


async def test_a_director_follows_up_a_report(open_page, platform, owner, visitor):
    meet = await online_meet(owner, ["xiangqi"])
    players = [await meet.player(visitor, link, "one tablet") for link in meet.links]
    red, black = await paired(players, "xiangqi", accept=False)
    await red.act("propose", terms={"main_seconds": 900, "chat": True})
    await black.act("accept")
    await red.act("say", "<i>Give up</i>")
    await black("ReportGame", game=black.game_id, text=COMPLAINT)
    qualifier = meet.rehearsal.qualifiers["xiangqi"]
    console = await Console.signed_in(open_page, platform, owner, f"/events/{qualifier.event_id}")
    page, dialog = console.page, console.dialog

    await console.click("Finish")
    await expect(dialog).to_contain_text("1 online game is still in play")
    await console.click("See them")
    count = page.locator(".tabs").get_by_label("1 open report")
    await expect(count).to_be_visible()
    await console.sees("Watch")
    await console.check("online-games")
    await console.click("Reports (1)")
    await console.sees(COMPLAINT)
    await console.check("online-reports")
    await console.click("Open the game")
    await play([red, black], ["h2e2", "h9g7"])
    await shows_moves(page, 2)
    await console.sees("<i>Give up</i>")
    await console.check("online-watch")

    # The game ends, and then another director rules, while the form is open.
    await console.click("Void or decide")
    await console.choose("Ruling", f"{black.name} wins")
    await console.fill({"Reason": "Abuse"})
    await expect(dialog).to_contain_text("This ends it at once")
    await meet.director("RuleOnGame", game=red.game_id, points=[2, 0], reason="First")
    await red.counted()
    await expect(dialog).to_contain_text("Another director has just ruled")
    await expect(dialog.get_by_role("button", name="Decide the game")).to_be_disabled()
    await expect(dialog.locator("tbody tr")).to_have_text(
        [f"{red.name}1+2 → 02 → 0", f"{black.name}20 → +20 → 2"]
    )
    await console.check("online-ruling")
    await console.click("Replace that ruling")
    await console.click("Decide the game")
    await expect(page.locator(".result-outcome h2")).to_have_text(f"{black.name} won")
    await red.counted()
    assert await meet.ladder("xiangqi") == {black.name: (2, 1), red.name: (0, 1)}
    await console.click("One move back")
    await shows_moves(page, 1)
    await console.sees("<i>Give up</i>")

    await console.ask("Bar", {"Reason": "Abuse again"})
    assert (await red.own()).barred
    await console.ask("Close the report", {"What you found or did": "Barred for a day"})
    await expect(count).to_have_count(0)
    await console.click("Pairs to look at")
    await console.sees("opened on the same device")
    await console.check("online-pairs")
    await console.click("See their games")
    await console.sees(f"Only the games of {black.name} with {red.name}")
    await console.sees("Decided by the director")
    await console.click("Barred (1)")
    await console.ask("Lift the bar", {"Reason": "A day has passed"})
    await console.sees("Nobody is barred")
    await console.tab("Audit trail")
    for line in ("Online game decided", "Barred from online games", "report closed", "Bar lifted"):
        await console.sees(line)
    await console.check("online-audit")


async def test_a_spectator_watches_a_game_and_then_replays_it(open_page, platform, owner, visitor):
    meet = await online_meet(owner, ["gomoku"], players=0)
    await meet.director("SetEntries", entries=[{"name": name} for name in AWKWARD_NAMES[:2]])
    meet.links = await links_of(meet.director)
    seats, qualifier = (
        await paired(await meet.players(visitor), "gomoku"),
        meet.rehearsal.qualifiers["gomoku"],
    )
    page = await open_page(public_page(platform, qualifier.event_id), "phone")
    await page.get_by_role("link", name="Watch the games").click()
    await page.get_by_role("link", name="Watch:").click()
    await play(seats, FIVE_FOR_BLACK[:4])
    await shows_moves(page, 4)
    await check_screen(page, "public-online-watch")
    await play(seats, FIVE_FOR_BLACK[4:])
    await expect(page.locator(".result-outcome")).to_contain_text("Five in a row")

    await page.reload()
    await page.get_by_role("button", name="One move back").click()
    await shows_moves(page, 8)
    await page.locator(".tabs").get_by_role("link", name="Games").click()
    await page.get_by_role("link", name="Replay:").wait_for()
    await check_screen(page, "public-online-games")
    await publish(qualifier, hide_scoreboard=True)
    await expect(page.locator("main")).to_contain_text("The director has hidden the results")
    await expect(page.locator(".game-table")).to_have_count(0)
