"""Taking a turn on the player's page, and the slips that it must not take for one."""

import pytest
from playwright.async_api import expect

from tests.support.phone_table import PhoneTable
from tests.support.phones import Phone
from tests.support.waiting import eventually

pytestmark = pytest.mark.browser

# Presses what is at each point as soon as the dock changes, as a thumb does that was already on its way.
# The thumb then comes down again, and stays there.
PRESS_ON_CHANGE = """points => new MutationObserver((_, observer) => {
    observer.disconnect();
    for (const {x, y} of points) document.elementFromPoint(x, y).closest("button")?.click();
    dispatchEvent(new PointerEvent("pointerdown"));
    window.pressed = true;
}).observe(document.querySelector(".dock"), {childList: true})"""
COUNT_SIGNALS = """() => {
    window.signals = {buzzes: 0, notes: 0};
    navigator.vibrate = () => signals.buzzes++;
    OscillatorNode.prototype.start = () => signals.notes++;
    OscillatorNode.prototype.stop = () => {};
}"""
WATCH_THE_MIDDLE = """window.seen = []; new MutationObserver(() => seen.push(
    document.querySelectorAll(".board .card").length + (document.querySelector(".is-winner") ? " won" : "")
)).observe(document.querySelector(".room"), {childList: true, subtree: true})"""


async def centre(locator):
    box = await locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


async def has_actions(game, *expected):
    async def check():
        assert await game.actions() == list(expected)
        return True

    await eventually(check)


async def test_a_hand_by_thumb_with_the_cards_hidden_until_pressed(platform, owner, open_page):
    game = await PhoneTable.open(platform, owner)
    phone = await Phone.open(open_page, game.url())
    page = phone.page
    await expect(page.locator(".act-call")).to_be_enabled()
    await expect(page.locator(".own [data-card]")).to_have_count(0)
    await expect(page.locator(".own")).not_to_contain_text(" of ")
    await expect(phone.turn).to_be_focused()
    await expect(page.get_by_role("log")).to_contain_text("Your turn. 200 to call, and the pot is 300.")
    await phone.check("play-turn")
    assert await phone.hole_cards() == ["7h", "Ac"]
    await expect(page.locator(".own [aria-live]")).to_have_text("7 of hearts, Ace of clubs. Ace high")
    await expect(page.locator(".own [data-card]")).to_have_count(0)

    await phone.button("3×").click()
    await phone.button("More").click()
    await phone.act("raise")
    await game.act(2, "fold")
    await game.act(3, "call")
    await game.act(3, "check")
    await phone.act("fold")
    await expect(phone.turn).to_contain_text("You can check for free.")
    await phone.check("play-free-fold")
    await phone.button("Back").click()
    await phone.act("raise", "½ pot")
    await has_actions(game, "1 raise 700", "2 fold", "3 call", "3 check", "1 bet 700")


async def test_an_all_in_takes_a_second_press_in_another_place(platform, owner, open_page):
    game = await PhoneTable.open(platform, owner)
    phone = await Phone.open(open_page, game.url())
    slider = phone.page.get_by_role("slider")
    await slider.fill(await slider.get_attribute("max"))
    place = await centre(phone.button("All-in 20,000"))
    await phone.page.touchscreen.tap(**place)
    await expect(phone.page.locator(".act-confirm")).to_be_enabled()
    await phone.check("play-all-in")
    await phone.page.touchscreen.tap(**place)
    await phone.act("call")
    await game.act(2, "all_in")
    await game.act(3, "fold")
    await phone.button("Call all-in 19,800").click()
    await has_actions(game, "1 call", "2 all_in", "3 fold")
    await game.director("PausePlay", session=1, reason="So that the hand stays")
    await phone.confirm()
    await has_actions(game, "1 call", "2 all_in", "3 fold", "1 call", "2 show", "1 show")


async def test_a_press_that_began_before_the_turn_does_nothing(platform, owner, open_page):
    game = await PhoneTable.open(platform, owner, seat=2)
    phone = await Phone.open(open_page, game.url())
    await expect(phone.button("Call 100")).to_be_enabled()
    fold, call = {"x": 60, "y": 600}, {"x": 180, "y": 600}
    await phone.page.evaluate(PRESS_ON_CHANGE, [fold, call])
    await game.act(1, "raise", 5000)
    await phone.page.wait_for_function("() => window.pressed")
    await phone.page.locator(".act-call:enabled").evaluate(
        "button => { dispatchEvent(new PointerEvent('pointerup')); button.click() }"
    )
    await phone.act("raise")
    await has_actions(game, "1 raise 5000", "2 raise 9800")


async def test_a_choice_ahead_of_turn_is_private_and_lapses_with_its_price(platform, owner, open_page):
    game = await PhoneTable.open(platform, owner, seat=3, seats=4)
    phone = await Phone.open(open_page, game.url())
    sent = []
    phone.page.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    await phone.button("Check").click()
    await expect(phone.button("Check")).to_have_attribute("aria-pressed", "true")
    await phone.check("play-ahead")
    await game.act(4, "raise", 600)
    await expect(phone.button("Call 400")).to_have_attribute("aria-pressed", "false")
    await phone.button("Call 400").click()
    await game.act(1, "raise", 2000)
    await expect(phone.button("Call 1,800")).to_have_attribute("aria-pressed", "false")
    await phone.button("Call 1,800").click()
    assert not [url for url in sent if "/seat" in url]
    await game.act(2, "call")
    await game.act(4, "fold")

    await phone.button("Check/fold").click()
    await game.act(2, "bet", 200)
    await has_actions(
        game, "4 raise 600", "1 raise 2000", "2 call", "3 call", "4 fold", "2 bet 200", "3 fold"
    )


async def test_a_run_out_comes_street_by_street_before_the_result(platform, owner, open_page):
    game = await PhoneTable.open(platform, owner, rules={"next_deal_seconds": 8})
    phone = await Phone.open(open_page, game.url())
    await phone.all_in()
    await game.act(2, "fold")
    await phone.page.evaluate(WATCH_THE_MIDDLE)
    await game.act(3, "call")
    await expect(phone.dock).to_contain_text("Next deal in")
    await expect(phone.page.locator(".outcome")).to_have_text("You win 40,100Pair of aces")
    seen = list(dict.fromkeys(await phone.page.evaluate("seen")))
    assert seen == [step for step in ("0", "3", "4", "5", "5 won") if step in seen]
    assert len(seen) > 2


async def test_a_laptop_plays_pot_limit_by_keyboard(platform, owner, open_page):
    game = await PhoneTable.open(platform, owner, betting="BETTING_POT_LIMIT")
    phone = Phone(await open_page(game.url(), reduced_motion="reduce"))
    await expect(phone.page.locator(".act-raise")).to_be_enabled()
    await expect(phone.button("All-in")).to_be_disabled()
    for key, amount in [("4", "700"), ("ArrowUp", "700"), ("ArrowDown", "600")]:
        await phone.page.keyboard.press(key)
        await expect(phone.page.locator(".act-raise strong")).to_have_text(amount)
    await phone.page.keyboard.press("s")
    await expect(phone.page.locator(".hole [data-card]")).to_have_count(2)
    assert await phone.page.evaluate("document.getAnimations().length") == 0
    await phone.check("play-turn")
    await phone.page.keyboard.press("r")
    await has_actions(game, "1 raise 600")


async def test_a_time_out_is_explained_and_the_player_comes_back(platform, owner, open_page):
    rules = {"bank_seconds": 3, "time_outs_to_absent": 1}
    game = await PhoneTable.open(platform, owner, seat=2, rules=rules, action_seconds=5)
    await game.director("PausePlay", session=1, reason="Until the page is up")
    phone = await Phone.open(open_page, game.url())
    await expect(phone.page.locator(".top")).to_contain_text("Paused")
    await phone.page.evaluate(COUNT_SIGNALS)
    await phone.hole_cards()
    await game.act(1, "call")
    await expect(phone.page.locator(".own .clock")).to_have_text("Clock stopped")
    await phone.check("play-paused")
    assert await phone.page.evaluate("signals") == {"buzzes": 1, "notes": 2}
    await game.director("ResumePlay", session=1)
    await expect(phone.page.locator(".own .clock")).to_contain_text("Time bank")
    await expect(phone.page.locator(".alerts")).to_contain_text("Your time ran out, so you folded.")
    await expect(phone.dock).to_contain_text("You are sitting out")
    await phone.check("play-absent")
    await phone.come_back()
    await expect(phone.dock).not_to_contain_text("You are sitting out")
    await phone.choose("sit_out")
    await expect(phone.dock).to_contain_text("You are sitting out")
