"""Xiangqi to mate between a phone and a laptop, with a take-back by consent."""

import re

import pytest
from playwright.async_api import expect

from evenhand_rules.online.settings import Terms
from tests.support.online import online_meet
from tests.support.online_pages import OnlinePage, start_game
from tests.support.phones import link_url

pytestmark = pytest.mark.browser


def point(player, name):
    return player.page.locator(f"[data-point={name}]")


def status(player):
    return player.page.locator(".xiangqi-status")


async def marked(player, mark):
    return sorted(await player.page.locator(mark).evaluate_all("all => all.map(one => one.dataset.point)"))


async def move(player, iccs, count):
    """The game's `count`th move."""
    await player.shows_moves(count - 1)
    await point(player, iccs[:2]).click()
    await point(player, iccs[2:]).click()
    await player.shows_moves(count)


async def test_a_game_to_mate_with_a_take_back(open_page, platform, owner):
    meet = await online_meet(owner, ["xiangqi"], terms=Terms(3_600, take_backs=1))
    first, second = (link_url(platform.addresses.staff_url, meet.event_id, link.code) for link in meet.links)
    phone = await OnlinePage.open(open_page, first, "zh")
    laptop = await OnlinePage.open(open_page, second, "en", "laptop")
    red, black = await start_game([phone, laptop], "xiangqi")
    for player, corner in ((red, "i0"), (black, "a9")):
        await expect(player.page.locator("[data-point]").last).to_have_attribute("data-point", corner)

    # The page is dark and its text light, which the pieces must not take on.
    await expect(point(red, "e9").locator("span")).to_have_css("color", "rgb(22, 33, 29)")
    await point(black, "h9").click()
    await point(red, "h0").dblclick()
    await point(red, "h1").click()
    await expect(status(red)).to_contain_text("不能走到那里" if red is phone else "It cannot go there")
    assert await marked(red, ".xiangqi-end") == ["g2", "i2"]
    assert await marked(black, "[data-point][aria-pressed]") == []
    await point(red, "h2").click()
    await expect(point(red, "h9")).to_contain_class("xiangqi-prey")
    for player in (red, black):
        await player.check("xiangqi-hints")
    await move(red, "h2e2", 1)
    await expect(status(phone)).to_have_text("红方：炮二平五")
    await expect(status(laptop)).to_have_text("Red cannon, h2 to e2")

    await black.shows_moves(1)
    await point(black, "e9").focus()
    for key in ("ArrowRight", "Enter", "ArrowLeft", "ArrowUp", "Space"):
        await black.page.keyboard.press(key)
    await move(red, "e2e6", 3)
    await expect(point(black, "e9")).to_contain_class("xiangqi-checked")
    await black.button("Letters|字母棋子").click()
    await black.page.reload()
    await expect(point(black, "e8")).to_have_text("A")
    await expect(point(red, "e8")).to_have_text("士")
    assert await marked(black, ".xiangqi-left, .xiangqi-arrived") == ["e2", "e6"]
    await black.check("xiangqi-check")
    await move(black, "e8d9", 4)
    await move(red, "b2b4", 5)

    await move(black, "h9g7", 6)
    await black.page.locator(".meet-buttons button").nth(1).click()
    await expect(point(red, "g7")).to_have_text("馬")
    await red.button("Agree|同意").click()
    await expect(point(red, "g7")).to_be_empty()
    await move(black, "a6a5", 6)
    await move(red, "b4e4", 7)

    for player in (red, black):
        await expect(player.result).to_contain_text("将死" if player is phone else "heckmate")
        await expect(player.rank).to_contain_text(re.compile("[0-9]"))
        await player.check("xiangqi-mate")
    winner = meet.links[0 if red is phone else 1].name
    ladder = await meet.ladder("xiangqi")
    assert ladder.pop(winner) == (2, 1) and list(ladder.values()) == [(0, 1)]
