"""The knockouts and the Dou Dizhu final, run from the console and watched on the public site."""

import pytest
from playwright.async_api import expect

from tests.support.browser import check_screen
from tests.support.console import Console
from tests.support.meet_pages import NAMES, draw_in_order, final_with_entries, public_page
from tests.support.recorder import join_url

pytestmark = pytest.mark.browser

ONE, TWO, THREE, FOUR, FIVE, SIX, SEVEN, EIGHT, NINE = NAMES[:9]


async def open_console(open_page, platform, owner, final):
    return await Console.signed_in(open_page, platform, owner, f"/events/{final.event_id}")


def entry(console, title):
    return console.page.locator(".meet-entry", has=console.page.get_by_role("heading", name=title))


async def report(console, title, result):
    await console.click(result, within=entry(console, title))
    await expect(entry(console, title)).to_have_count(0)


async def finish(console, places):
    await console.ask("Finish")
    await console.sees("Final places")
    listed = console.page.locator(".meet-places .meet-who > .name")
    assert (await listed.all_text_contents())[: len(places)] == places


async def test_xiangqi_with_a_reserve_a_play_off_and_a_correction(open_page, platform, owner):
    meet, final = await final_with_entries(owner, "xiangqi", 8, reserves=1)
    console = await open_console(open_page, platform, owner, final)
    await draw_in_order(console, NAMES[:8])
    await console.click("Withdraw a player")
    await console.choose("Player", EIGHT)
    await expect(console.dialog).to_contain_text(f"Next in line is {NINE}")
    await console.fill({"Reason": "Cannot travel"})
    await console.click("Withdraw the player")
    await expect(console.dialog).to_contain_text(f"{NINE} takes the place")
    await console.close_dialog()
    await expect(console.page.locator("[data-match=D] .name")).to_have_text([FOUR, NINE])
    await console.check("meet-knockout-drawn")

    await console.tab("Pairing slips")
    await expect(console.page.locator(".slip")).to_have_count(4)
    await expect(console.page.locator(".slip").first).to_contain_text("30 min each + 10 s a move")
    await console.check("meet-slips")
    assert await console.printed_pages("meet-slips") <= 2
    await console.tab("Play")
    await console.click("Start")

    await report(console, "Match A · Game 1", f"{ONE} won")
    await expect(entry(console, "Match A · Game 2").locator(".name")).to_have_text([FIVE, ONE])
    await report(console, "Match A · Game 2", f"{FIVE} won on time")
    await expect(entry(console, "Match A · Game 3 · Play-off")).to_contain_text("5 min each + 5 s a move")
    await console.check("meet-knockout")
    await report(console, "Match A · Game 3", "Drawn")
    await report(console, "Match A · Game 4", f"{FIVE} won")
    board = Console(
        await open_page(join_url(platform.addresses.staff_url, await final.join_code(2, "recorder")), "phone")
    )
    await report(board, "Match B · Game 1", f"{TWO} won")
    await check_screen(board.page, "table-meet-board")
    await report(board, "Match B · Game 2", "Drawn")
    await report(console, "Semi-final A–B · Game 1", f"{FIVE} won")

    await console.tab("Corrections")
    await console.click("Correct", within=console.row("Match A · Game 4"))
    await console.choose("The right result", f"{ONE} won")
    await console.fill({"Reason": "The slip says otherwise"})
    await console.click("Make the correction")
    await expect(console.dialog).to_contain_text("1 later entry would no longer fit")
    await console.check("meet-correction")
    await console.click("Go ahead, and void it")
    await expect(console.row("Semi-final A–B")).to_contain_text("Void")
    await console.check("meet-corrections")
    await console.tab("Play")

    public = await open_page(public_page(platform, final.event_id))
    await expect(public.locator("[data-match=AB] .name")).to_have_text([ONE, TWO])
    winners = {"Match C": THREE, "Match D": NINE, "Semi-final A–B": ONE, "Semi-final C–D": THREE}
    for match, winner in (winners | {"Match for third": TWO, "Final": THREE}).items():
        await report(console, f"{match} · Game 1", f"{winner} won")
        await report(console, f"{match} · Game 2", "Drawn")
    await finish(console, [THREE, ONE, TWO, NINE])
    await console.check("meet-knockout-finished")
    await expect(public.locator("[data-match=final] .bracket-winner .name")).to_have_text(THREE)
    await check_screen(public, "public-meet-bracket")
    await public.set_viewport_size({"width": 360, "height": 740})
    await check_screen(public, "public-meet-bracket")
    await public.set_viewport_size({"width": 1920, "height": 1080})
    await public.get_by_role("link", name="Hall screen").click()
    await public.locator(".hall .bracket").wait_for()
    await check_screen(public, "public-meet-hall-bracket")
    await public.goto(public_page(platform, meet.event_id))
    await expect(public.locator(".meet-medallists .meet-who > .name")).to_have_text([THREE, ONE, TWO])

    await console.tab("Audit trail")
    await expect(console.row("Result corrected")).to_contain_text("The slip says otherwise")
    await console.check("meet-audit")


@pytest.mark.parametrize("discipline", ["go", "gomoku"])
async def test_a_final_of_single_games(open_page, platform, owner, discipline):
    _, final = await final_with_entries(owner, discipline, 8)
    console = await open_console(open_page, platform, owner, final)
    await console.click("Draw by lot")
    await console.click("Start")
    first = entry(console, "Match A · Game 1")
    await expect(first.get_by_role("button", name="Drawn")).to_have_count(int(discipline == "gomoku"))
    await expect(first).to_contain_text("Black, moves first")
    drawn = [player.name for player in (await final.view()).setup.players]
    if discipline == "gomoku":
        await report(console, "Match A · Game 1", "Drawn")
        await expect(entry(console, "Match A · Game 2")).to_contain_text("5 min each")
    matches = [
        "Match A",
        "Match B",
        "Match C",
        "Match D",
        "Semi-final A–B",
        "Semi-final C–D",
        "Match for third",
        "Final",
    ]
    for match, number in zip(matches, [1, 2, 3, 4, 1, 3, 4, 1], strict=True):
        await report(console, f"{match} · Game", f"{drawn[number - 1]} won")
    await finish(console, [drawn[0], drawn[2], drawn[3], drawn[1]])


async def win_as_landlord(console, table, game, name):
    await report(console, f"Table {table} · Game {game} of", f"{name}: Won +2")


async def test_dou_dizhu_with_redeals_a_tie_for_third_and_the_medal_round(open_page, platform, owner):
    _, final = await final_with_entries(owner, "dou_dizhu", 9)
    console = await open_console(open_page, platform, owner, final)
    await console.tab("Set-up")
    await console.fill({"Games after each draw": 2, "Games in the medal round": 2})
    await console.check("meet-dou-dizhu-setup")
    await console.click("Save and continue")
    await console.sees("Event’s name")
    await console.tab("Play")
    await draw_in_order(console, NAMES[:9])
    await console.click("Start")

    url = join_url(platform.addresses.staff_url, await final.join_code(3, "recorder"))
    table = Console(await open_page(url, "phone"))
    for redeal in (1, 2):
        await table.click("Nobody bid: deal again")
        await table.sees(f"Redeal {redeal} of 2")
    await check_screen(table.page, "table-meet-dou-dizhu")
    await report(table, "Table 3 · Game 1", "Nobody bid: it counts for 0")
    await win_as_landlord(table, 3, 2, SEVEN)
    await entry(console, "Table 1").get_by_role("button", name=f"{ONE}: Won +2").dblclick(delay=100)
    await win_as_landlord(console, 2, 1, FOUR)
    await expect(entry(console, "Table 1 · Game 2 of")).to_be_visible()
    await console.check("meet-dou-dizhu")
    await win_as_landlord(console, 1, 2, ONE)
    await win_as_landlord(console, 2, 2, FOUR)

    # Seven and Nine end level in everything, on +1 with a win as landlord each.
    await console.sees("Draw the tables again")
    await draw_in_order(console, NAMES[:9])
    await win_as_landlord(console, 3, 1, NINE)
    for game in (1, 2):
        await win_as_landlord(console, 1, game, ONE)
        await win_as_landlord(console, 2, game, FOUR)
    await console.ask("Score a game as not played", {"Reason": "Fire alarm"}, submit="Save")
    await console.sees(f"This play-off orders only {SEVEN}, {NINE}")
    await console.check("meet-dou-dizhu-play-off")
    await console.click(f"{NINE}: Won +2")
    await expect(console.row(NINE)).to_contain_text("Play-off")

    await console.sees("Draw for the medal round")
    await console.click("Draw by lot")
    await win_as_landlord(console, 1, 1, NINE)
    await report(console, "Table 1 · Game 2", f"{FOUR}: Lost −2")
    await finish(console, [NINE, ONE, FOUR, SEVEN])
    public = await open_page(public_page(platform, final.event_id))
    await expect(public.locator(".meet-places .name").first).to_have_text(NINE)
    await check_screen(public, "public-meet-dou-dizhu")
    await public.set_viewport_size({"width": 360, "height": 740})
    await check_screen(public, "public-meet-dou-dizhu")
