"""A meet's slips and stale forms, its no-shows and its namesakes, on the pages."""

import pytest
from playwright.async_api import expect

from evenhand.simulation.meet_freeze_out import play_freeze_out
from evenhand_proto.v1.entries_pb2 import Entry
from tests.archive.events import cup_of
from tests.meet.meets import game, live_qualifier, meet_of, send, win
from tests.support.browser import check_screen
from tests.support.console import Console
from tests.support.meet_pages import public_page
from tests.support.recorder import join_url

pytestmark = pytest.mark.browser

LONG_NAME = "Maria Magdalena Wolfeschlegelstein-Featherstonehaugh"
IS_CUT = "names => names.some((name) => name.clientWidth && name.scrollWidth > name.clientWidth)"


async def final_of(owner, discipline, players):
    """Numbers 2 and 3 are namesakes of one team."""
    meet = await meet_of(owner, discipline)
    final = meet.finals[discipline]
    names = [LONG_NAME, "Li Na", "Li Na", *(f"Player {number}" for number in range(4, players + 1))]
    entries = [Entry(name=name, team="Jade", id=f"J{number}") for number, name in enumerate(names, 1)]
    await cup_of(final)("SetEntries", entries=entries)
    await final.step("draw", player_ids=[f"p{number}" for number in range(1, players + 1)])
    await final.step("start")
    return final


async def test_a_paused_break_a_stale_count_and_medals_that_wait(open_page, platform, owner):
    final = await final_of(owner, "holdem", 4)
    console = await Console.signed_in(open_page, platform, owner, f"/events/{final.event_id}")
    await console.ask("Take a break", {"Minutes": 15})
    await console.click("Pause the clock")
    await console.sees("Break · Paused")
    await console.click("Resume the clock")
    await expect(console.page.locator(".meet-clock")).to_have_attribute("data-state", "break")
    await console.click("End the break")

    await console.click("Enter a chip count")
    await console.fill({"Seat 2 · Li Na (#2)": 9_000, "Seat 3 · Li Na (#3)": 11_000, "Reason": "Counted"})
    await play_freeze_out(final, hands=1)
    await expect(console.dialog).to_contain_text("Chips have changed hands")
    await expect(console.dialog.get_by_role("button", name="Set the stacks")).to_be_disabled()
    await console.check("meet-stale-count")
    await console.click("Start from the new stacks")
    stack = (await final.view()).freeze_out.seats[1].stack
    await expect(await console.field("Seat 2 · Li Na (#2)")).to_have_value(str(stack))
    await console.close_dialog()

    for stacks in ([20_000, 15_000, 5_000, 0], [40_000, 0, 0, 0]):
        await final.report(reason="Counted", count={"stacks": stacks})
    hall = await open_page(public_page(platform, final.event_id, "/screen"), "hall")
    await expect(hall.locator("h2")).to_have_text("Places, to be confirmed")
    await expect(hall.locator("main")).not_to_contain_text("Gold")
    await expect(console.page.locator(".meet-place-1")).to_have_count(0)
    await console.ask("Finish")
    await expect(hall.locator(".podium li")).to_have_text(
        [f"1{LONG_NAME}Jade", "2Li Na#2 · Jade", "3Li Na#3 · Jade"]
    )
    for name in await hall.locator(".podium .name").all():
        await expect(name).to_be_in_viewport(ratio=1)
    await check_screen(hall, "public-meet-hall-podium")
    await hall.goto(public_page(platform, final.event_id, "/meet"))
    names = hall.locator(".meet-medallists .name")
    await expect(names.first).to_have_text(LONG_NAME)
    assert not await names.evaluate_all(IS_CUT)
    await check_screen(hall, "public-meet-medallists")


async def test_the_other_finalist_can_be_reported_absent_too(open_page, platform, owner):
    final = await final_of(owner, "go", 6)
    for player_id in ("p1", "p5"):
        await final.report(reason="Absent", departure={"player_id": player_id})
    for match, winner in (("B", "p2"), ("CD", "p3")):
        await final.report(**win(match, winner))
    await final.report(reason="Absent", departure={"player_id": "p2"})
    console = await Console.signed_in(open_page, platform, owner, f"/events/{final.event_id}")
    await expect(console.page.locator("[data-match=A]")).to_contain_text("nobody goes through")
    await expect(console.page.locator("[data-match=CD] .bracket-namesake")).to_have_text("#3")
    await console.click("Withdraw a player")
    await console.choose("Player", "Li Na (#3)")
    await console.fill({"Reason": "Absent"})
    await console.click("Withdraw the player")
    await expect(console.page.locator(".meet-places .meet-place")).to_have_text(list("234555"))
    await console.check("meet-no-shows")
    await console.tab("Entries")
    await expect(console.row("J3")).to_contain_text("#3")


async def test_a_game_scored_as_not_played_is_the_one_that_the_form_showed(open_page, platform, owner):
    final = await final_of(owner, "dou_dizhu", 9)
    console = await Console.signed_in(open_page, platform, owner, f"/events/{final.event_id}")
    await console.click("Score a game as not played")
    await console.fill({"Reason": "Late"})
    result = {"round": 1, "table": 1, "game": 1, "outcome": "landlord_won", "landlord_id": "p1"}
    await final.report(1, dou_dizhu_game=result)
    await console.sees("Table 1 · Game 2 of")
    await console.click("Save")
    await expect(console.dialog.get_by_role("alert")).to_be_visible()
    assert (await final.view()).dou_dizhu.rounds[0].tables[0].game == 2


async def test_a_chip_races_ticks_go_when_the_stacks_change(open_page, platform, owner):
    final = await final_of(owner, "holdem", 4)
    await final.report(reason="Counted", count={"stacks": [10_025, 9_975, 10_000, 10_000]})
    await final.report(clock={"action": "set", "level": 3})
    console = await Console.signed_in(open_page, platform, owner, f"/events/{final.event_id}")
    recorder = await open_page(join_url(platform.addresses.staff_url, await final.join_code(1, "recorder")))
    for page in (console.page, recorder):
        await page.get_by_role("checkbox", name="Seat 2").check()
    await final.report(reason="Recounted", count={"stacks": [10_000, 10_025, 9_975, 10_000]})
    for page in (console.page, recorder):
        await expect(page.get_by_role("checkbox", name="Seat 3")).to_be_visible()
        await expect(page.get_by_role("checkbox", name="Seat 2")).not_to_be_checked()


async def test_games_are_restored_and_a_wild_card_joins_the_finalists(open_page, platform, owner):
    meet = await live_qualifier(owner)
    qualifier, final = meet.qualifiers["go"], meet.finals["go"]
    games = [game(player, **{player: 20 - place}) for place, player in enumerate("abcdefgh")]
    games[1].scores[0].name = "A"
    await send(
        qualifier, *games, game("early", "2013-08-20 05:00", h=100), game("late", "2013-08-20 06:00", g=50)
    )
    await qualifier.correct("a", "A slip")
    await cup_of(final)("AddEntry", request_id="wild", entry=Entry(name="Wanda"))
    console = await Console.signed_in(open_page, platform, owner, f"/events/{qualifier.event_id}")
    await console.tab("Corrections")
    await console.ask("Restore", {"Reason": "It was played"}, submit="Restore it")
    right_time = {"Ended": "2013-08-20T12:00", "Reason": "Wrong zone"}
    await console.ask("Correct", right_time, submit="Make the correction", within=console.row("Game early"))

    await console.tab("Games")
    content = b"game,ended,id,name,points\nlate,2013-08-20 18:00,g,G,50\n"
    await (await console.field("File of games")).set_input_files(
        {"name": "g.csv", "mimeType": "text/csv", "buffer": content}
    )
    await console.tick("Replace 1 game")
    await console.fill({"Reason": "Wrong zone"})
    await console.check("meet-reload")
    await console.click("Load 1 game")
    await console.sees("Replaced or restored: 1.")

    await console.tab("Ladder")
    await expect(console.page.locator("tbody .meet-who")).to_have_text(["H", "G", "Aa", "Ab", *"CDEF"])
    await console.ask("Finish")
    await console.click("Send the top 8 to the final")
    await expect(console.dialog.locator("[data-list=incoming]")).to_contain_text("A (#4), A (#5)")
    await expect(console.dialog.locator("[data-list=wild_cards]")).to_contain_text("Wanda")
    await expect(console.dialog.locator("[data-list=passed_over] p")).to_have_text("F")
    await console.check("meet-take-finalists")
    await console.click("Send the top 8 to the final")
    await console.step_is("draw")
    await console.sees("Wanda")

    await qualifier.step("reopen", reason="A protest")
    await qualifier.report(reason="Cheating", departure={"player_id": "f"})
    await console.page.reload()
    await console.click("Withdraw a player")
    await expect(console.dialog).to_contain_text("Whoever is next on its ladder")
