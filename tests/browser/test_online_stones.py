"""Go and Gomoku to their ends, between a phone and a laptop."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.support.online import online_meet
from tests.support.online_pages import OnlinePage, start_game
from tests.support.phones import link_url
from tests.support.stones import StoneBoard, play_moves
from tests.support.waiting import eventually

pytestmark = pytest.mark.browser

# Looks at Accept in the very drawing that first shows the opponent's change.
WATCH_ACCEPT = """accept => new MutationObserver((_, observer) => {
    if (!document.querySelector(".stones-dead")) return;
    observer.disconnect();
    window.wasHeld = accept.disabled;
}).observe(document.querySelector(".stones"), {childList: true, subtree: true, attributes: true})"""


async def start(platform, owner, open_page, room, **online):
    """The meet, the boards by seat, and the same two as the phone's and the laptop's."""
    meet = await online_meet(owner, [room], **online)
    urls = [link_url(platform.addresses.staff_url, meet.event_id, link.code) for link in meet.links]
    pages = await asyncio.gather(
        OnlinePage.open(open_page, urls[0], "zh"), OnlinePage.open(open_page, urls[1], device="laptop")
    )
    boards = [StoneBoard(page) for page in await start_game(pages, room)]
    return meet, boards, sorted(boards, key=lambda board: not board.is_phone)


async def has_won(meet, room, winner, loser):
    await expect(winner.player.verdict).to_have_text("你赢了" if winner.is_phone else "You won")
    await expect(loser.player.verdict).to_have_text("你输了" if loser.is_phone else "You lost")
    ladder = await eventually(lambda: meet.ladder(room))
    assert ladder["Ann" if winner.is_phone else "Bo"] == (2, 1)


async def test_go_through_a_ko_and_a_disputed_count(platform, owner, open_page):
    meet, boards, (phone, laptop) = await start(platform, owner, open_page, "go")
    black, white = boards
    # Black walls in White's stone at aa, White the corner ss, and Black takes a ko.
    await play_moves(boards, "ca aa cb rs bc sr ac pp ia la jb kb dd ja ka")
    await white.shows("stones-last", "ka")
    await white.shows("go-ko", "ja")
    await expect(laptop.page.locator(".stones-line")).to_contain_text("Captures: Black 1, White 0")
    await white.play("ja")
    await white.page.locator(".alert", has_text="打劫" if white.is_phone else "ko may not").wait_for()
    if white.is_phone:
        await white.player.button("取消").tap()
    await play_moves(boards, "pass ja pass pass")

    await phone.player.button("继续对局").tap()
    await play_moves(boards, "pass pd pass pass")
    count = laptop.page.locator(".go-count")
    await expect(count).to_contain_text("White by 4.5")
    await phone.press("ba")
    for board in boards:
        await board.shows("stones-dead", "aa")
    await laptop.shows("go-area-b", "aa", "ba", "ab", "bb")
    await expect(count).to_have_text("Black 14, White 6 + 7.5 komi" + "Black by 0.5")

    # The phone's acceptance is still on its way when the laptop changes the marking.
    on_its_way = asyncio.Queue()
    await phone.page.route("**/actions", on_its_way.put, times=1)
    await phone.accept.tap()
    acceptance = await on_its_way.get()
    await laptop.press("aa")
    await phone.shows("go-changed", "aa")
    await laptop.accept.click()
    await expect(laptop.page.locator(".go-answers p")).to_contain_text("You have accepted")
    async with phone.page.expect_response("**/actions") as answer:
        await acceptance.continue_()
    assert (await answer.value).status == 409
    await expect(phone.page.locator(".go-answers p")).to_contain_text("对方改动了")
    await phone.player.check("go-marking")

    # A change withdraws the other's acceptance, and holds their button back.
    await phone.accept.tap(trial=True)
    await laptop.accept.evaluate(WATCH_ACCEPT)
    await phone.press("aa")
    await laptop.shows("go-changed", "aa")
    assert await laptop.page.evaluate("wasHeld")
    await laptop.player.check("go-marking")
    await phone.accept.tap()
    await laptop.accept.click()
    await has_won(meet, "go", black, white)
    await phone.shows("stones-dead", "aa")


async def test_gomoku_by_finger_and_by_keys_past_a_forbidden_point(platform, owner, open_page):
    meet, boards, (phone, _) = await start(platform, owner, open_page, "gomoku", forbidden_moves=True)
    black, white = boards
    await play_moves(boards, "fh aa gh ca")
    for board, keys, point in ((black, "Down " * 5 + "Right " * 5, "hf"), (white, "Up " * 9, "ha")):
        await board.has_turn()
        if board is phone:
            await phone.press("jj")
            await phone.player.button("左移").tap()
            await phone.shows("stones-ghost", "ij")
            await phone.player.check("gomoku-aiming")
            # The finger starts four lines below the stone, and stays so far from it.
            await phone.drag("in", point[0] + chr(ord(point[1]) + 4))
            await phone.shows("stones-ghost", point)
            await phone.confirm.tap()
        else:
            # The first key finds the last move.
            for key in ["Enter", *(f"Arrow{way}" for way in keys.split()), "Enter"]:
                await board.wood.press(key)
        for each in boards:
            await each.shows("stones-last", point)
    await play_moves(boards, "hg ka")
    await black.shows("gomoku-forbidden", "hh")
    await black.play("hh")
    await black.page.locator(
        ".alert", has_text="三三禁手" if black is phone else "two open threes"
    ).wait_for()
    if black is phone:
        await phone.player.button("取消").tap()
    await play_moves(boards, "eh ma dh oa ch")
    await has_won(meet, "gomoku", black, white)
    await white.shows("gomoku-won", "ch", "dh", "eh", "fh", "gh")
    await white.player.check("gomoku-won")
