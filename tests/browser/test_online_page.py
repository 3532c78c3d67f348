"""A meet's player page: the rooms, the terms, the game's frame and the result."""

import re

import pytest
from playwright.async_api import expect

from evenhand_rules.online.settings import Terms
from tests.meet.meets import save_settings
from tests.support.online import FIVE_FOR_BLACK, online_meet, paired, play
from tests.support.online_pages import OnlinePage, begin, pair
from tests.support.presses import DRAWN
from tests.support.waiting import eventually

pytestmark = pytest.mark.browser

# Stands in for the device's voice, which Chromium here does not have.
VOICE = """{
    window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
    speechSynthesis.getVoices = () => ["en-GB", "zh-CN"].map(lang => ({lang, localService: true}));
    speechSynthesis.speak = ({text, lang}) => spoken.push(`${lang} ${text}`);
};0"""


async def move_piece(player: OnlinePage, move: str):
    for point in (move[:2], move[2:]):
        await player.page.locator(f"[data-point={point}]").click()


async def test_from_the_rooms_to_the_ladder_and_round_again(platform, owner, open_page):
    meet = await online_meet(owner)
    ann = await OnlinePage.of(open_page, platform, meet, 0)
    bo = await OnlinePage.of(open_page, platform, meet, 1, device="laptop")
    await ann.play("go")
    await expect(bo.room("go")).to_contain_text("1 waiting")
    await ann.check("online-waiting")
    await ann.button("Cancel").click()
    await expect(bo.room("go")).to_contain_text("0 waiting")

    red, black = await pair([ann, bo], "xiangqi")
    await ann.accept_terms()
    await expect(bo.terms.get_by_text("Accepted")).to_have_count(1)
    await expect(bo.page).to_have_title(re.compile("^Your turn"))
    await bo.page.get_by_label("Move time").select_option("5 min")
    await bo.page.get_by_label("Take-backs").select_option("1")
    await bo.page.get_by_label("Chat").select_option("Allowed")
    await bo.button("Propose these terms").click()
    await expect(ann.page.locator(".terms-changed")).to_have_count(3)
    await ann.check("online-terms")
    await ann.accept_terms()

    await move_piece(red, "h2e2")
    await black.shows_moves(1)
    await move_piece(black, "h9g7")
    await black.shows_moves(2)
    await black.button(r"Take back \(1\)").click()
    await red.button("Agree").click()
    await black.shows_moves(1)
    await expect(black.button(r"Take back \(0\)")).to_be_disabled()
    await move_piece(black, "b9c7")
    await bo.button("Offer a draw").click()
    await ann.button("Decline").wait_for()
    await ann.check("online-offer")
    await ann.button("Decline").click()
    await expect(bo.frame).to_contain_text("Your opponent declined.")

    # The chat is below a phone's board.
    await ann.page.evaluate(f"scrollTo(0, 0); {DRAWN}")
    await bo.page.get_by_label("Say something").fill("Good luck")
    await bo.button("Send").click()
    await ann.button("New in the chat: ?Good luck").click()
    await expect(ann.page.get_by_role("log")).to_be_in_viewport()
    await expect(ann.page.locator(".chat-unread")).to_have_count(0)
    for line in ("<img src=x onerror=alert(1)>", "w" * 200):
        await bo.page.get_by_label("Say something").fill(line)
        await bo.button("Send").click()
        await expect(ann.page.get_by_role("log")).to_contain_text(line)
    await bo.check("online-game")
    await ann.button("Mute").click()
    await expect(ann.page.locator(".chat-lines p")).to_have_count(0)
    await ann.button("Report").click()
    await ann.sheet.get_by_role("textbox").fill("Rude")
    await ann.button("Send to the director").click()
    await ann.button("Reported").wait_for()
    (report,) = (await meet.director("GetRefereeDesk")).reports
    assert (report.by.name, report.text) == ("Ann", "Rude")

    await bo.page.locator(".meet-resign").click()
    await expect(bo.sheet).to_contain_text("your opponent gets 2 points")
    await bo.button("Yes, resign").click()
    await expect(ann.verdict).to_have_text("You won")
    await expect(ann.rank).to_have_text("You are on the ladder: 1st, with 2 points.")
    await expect(bo.rank).to_have_text("You are on the ladder: 2nd, with 0 points.")
    await ann.check("online-result")

    await bo.button("Replay").click()
    await bo.page.get_by_role("slider").wait_for()
    await bo.page.keyboard.press("ArrowLeft")
    await bo.shows_moves(1)
    await bo.check("online-replay")
    await bo.page.go_back()
    await expect(bo.room("xiangqi")).to_contain_text("2nd of 2")
    async with bo.page.expect_download() as download:
        await bo.button("Xiangqi").click()
    assert "b9-c7" in (await (await download.value).path()).read_text(encoding="utf-8").lower()
    await bo.check("online-rooms")

    first = await ann.game_id()
    await ann.button("Play again").click()
    await ann.waiting.wait_for()
    await bo.play("xiangqi")
    assert first != await ann.game_id() == await bo.game_id()


async def test_a_place_that_is_lost_is_explained_and_one_given_up_is_not(platform, owner, visitor, open_page):
    meet = await online_meet(owner, ["go"])
    ann = await OnlinePage.of(open_page, platform, meet)
    await ann.play("go")
    await expect(ann.page.locator(".rooms-practise")).to_have_count(0)
    player, url = await ann.as_player(meet, visitor), ann.page.url
    await ann.page.goto("about:blank")
    # The page is told no more when the server ends the wait of one who is away.
    await player("StopWaiting")
    await ann.page.goto(url)
    await expect(ann.page.get_by_role("main")).to_contain_text("Go: you are no longer waiting")
    await ann.button("Wait again").click()
    await ann.button("Cancel").click()
    await expect(ann.waiting).to_have_count(0)
    await expect(ann.button("Wait again")).to_have_count(0)


async def test_accept_is_held_back_when_the_terms_have_just_changed(platform, owner, visitor, open_page):
    meet = await online_meet(owner, ["go"])
    ann, bo = await OnlinePage.of(open_page, platform, meet), await meet.player(visitor, meet.links[1])
    await ann.play("go")
    await paired([bo], "go", accept=False)
    accept = ann.page.locator(".terms-accept")
    await expect(accept).to_be_enabled()
    await ann.page.get_by_label("Main time").select_option("None")
    await ann.page.get_by_label("Periods").select_option("None")
    await expect(ann.button("Propose these terms")).to_be_disabled()
    await ann.button("Back to the offer").click()
    # Noted in the same instant as the new terms are drawn, however slow the machine.
    await ann.page.evaluate(
        """new MutationObserver(() => {
            if (document.querySelector(".terms-changed"))
                window.wasHeld ??= document.querySelector(".terms-accept").disabled;
        }).observe(document.body, {childList: true, subtree: true})"""
    )
    await bo.act("propose", terms={"main_seconds": 420, "byo_yomi_seconds": 30, "periods": 3})
    await expect(ann.page.locator(".terms-changed option:checked")).to_have_text("7 min")
    assert await ann.page.evaluate("wasHeld")
    await accept.click()
    await expect(ann.own_bar).to_contain_text("+ 3 × 30 s")


async def test_a_pairing_that_lapses_says_so_and_a_player_who_is_cut_off_finds_their_game(
    platform, owner, visitor, open_page
):
    meet = await online_meet(owner, ["go", "gomoku"], terms_seconds=1)
    ann, bo = await OnlinePage.of(open_page, platform, meet), await meet.player(visitor, meet.links[1])
    await ann.play("go")
    await bo("AskForGame", room="go")
    # They are paired again at once, and two lapses running end their waiting.
    await expect(ann.page.get_by_role("main")).to_contain_text(
        "The terms were not agreed in time, so nothing was scored. Tap Play when you are ready."
    )

    await ann.play("gomoku")
    await expect(ann.waiting).to_contain_text("Gomoku")
    await ann.page.context.set_offline(True)
    await bo("AskForGame", room="gomoku")
    await ann.page.context.set_offline(False)
    bo.game_id = await ann.game_id()
    await bo.act("resign")
    await expect(ann.page.get_by_role("main")).to_contain_text("nothing was scored. You are waiting again.")


async def test_two_tabs_a_reload_and_a_dead_spot_play_one_game(platform, owner, open_page):
    meet = await online_meet(owner, ["xiangqi"], terms=Terms(900, move_seconds=600))
    ann, bo = [await OnlinePage.of(open_page, platform, meet, number) for number in (0, 1)]
    tab = await ann.another_tab()
    await ann.play("xiangqi")
    await tab.waiting.wait_for()
    await bo.play("xiangqi")
    await begin([tab, bo], "xiangqi")
    assert await ann.game_id() == await bo.game_id()
    is_red = await ann.seat() == 1
    if not is_red:
        await move_piece(bo, "h2e2")

    followed, bodies = [], []
    await ann.page.reload()
    await expect(ann.own_bar).to_contain_text("Your move")
    ann.page.on("request", lambda sent: "/stream" in sent.url and followed.append(sent.url))
    ann.page.on("request", lambda sent: sent.url.endswith("/actions") and bodies.append(sent.post_data_json))
    await ann.page.context.set_offline(True)
    await ann.stale.wait_for()
    await expect(ann.own_bar.get_by_role("timer")).not_to_contain_text(re.compile(r"\d"))
    await move_piece(ann, "h2e2" if is_red else "h9g7")
    await eventually(lambda: len(bodies) > 1)
    await ann.page.context.set_offline(False)
    await expect(bo.own_bar).to_contain_text("Your move")
    await expect(tab.other_bar).to_contain_text("To move")
    assert all(body == bodies[0] and body["after"] and body["at_ms"] for body in bodies)
    assert "online-games" in followed[-1]
    assert "lobby" not in followed[-1]
    assert len((await meet.director("ListOnlineGames")).games) == 1


async def test_byo_yomi_is_spoken_in_the_language_of_the_page(platform, owner, open_page):
    meet = await online_meet(owner, ["go"], terms=Terms(0, byo_yomi_seconds=200, periods=2))
    ann = await OnlinePage.of(open_page, platform, meet, language="zh")
    await ann.page.evaluate(VOICE)
    await ann.practise("go")
    await expect(ann.own_bar).to_contain_text("轮到你了")
    await expect(ann.own_bar).to_contain_text("读秒 2 次")
    view = (await meet.director("GetGame", game_id=await ann.game_id())).view
    for left_ms, said in ((100_000, "最后一次读秒"), (3_500, r"\d")):
        await ann.page.evaluate(f"void (Date.now = () => {view.deadline_ms - left_ms})")

        async def is_said(said=said):
            spoken = await ann.page.evaluate("spoken")
            return spoken and re.fullmatch(f"zh-CN {said}", spoken[-1])

        await eventually(is_said)


async def test_a_loss_on_time_shows_no_time_even_after_a_reload(platform, owner, visitor, open_page):
    meet = await online_meet(owner, ["gomoku"], terms=Terms(2), forgiven_ms=2_000)
    ann, bo = await OnlinePage.of(open_page, platform, meet), await meet.player(visitor, meet.links[1])
    await play(await paired([await ann.as_player(meet, visitor), bo], "gomoku"), FIVE_FOR_BLACK[:2])
    await ann.result.wait_for()
    await ann.page.reload()
    await expect(ann.result).to_contain_text("On time")
    await expect(ann.page.locator(".player-bar[data-seat='1']").get_by_role("timer")).to_have_text("0:00")


async def test_the_rooms_say_why_a_player_cannot_play(platform, owner, open_page):
    meet = await online_meet(owner, ["go", "gomoku"])
    go = meet.rehearsal.qualifiers["go"]
    go.settings.qualifier.first_date = go.settings.qualifier.last_date
    await save_settings(go)
    ann = await OnlinePage.of(open_page, platform, meet)
    await expect(ann.room("go")).to_contain_text("Closed. Opens")
    await expect(ann.room("go").get_by_role("button")).to_have_text(["Practise"])
    closes_at_ms = (await meet.director("GetRefereeDesk")).rooms[-1].closes_at_ms
    await ann.page.evaluate(f"realNow = Date.now; void (Date.now = () => {closes_at_ms - 290_000})")
    await expect(ann.room("gomoku")).to_contain_text("Closes in 5 min. A game counts only if it ends by")
    await ann.check("online-closed")
    await ann.page.evaluate("void (Date.now = realNow)")

    await ann.practise("go")
    await expect(ann.page.locator(".top")).to_contain_text("Practice: not scored")
    await ann.resign()
    await ann.button("Practise again").wait_for()
    await ann.button("Rooms").click()
    await meet.director("BarPlayer", player_id="p1", barred=True, reason="Abuse")
    await expect(ann.page.get_by_role("alert")).to_contain_text("has barred you")
    await expect(ann.rooms.get_by_role("button")).to_have_count(0)
    await meet.director("WithdrawEntry", player_id="p1", reason="Left the firm")
    await ann.page.get_by_text("You have left").wait_for()


async def test_a_page_that_cannot_fetch_the_games_offers_a_reload(platform, owner, open_page):
    ann = await OnlinePage.of(open_page, platform, await online_meet(owner, ["go"]))
    await ann.page.route("**/MeetPage-*.js", lambda route: route.fulfill(status=404))
    await ann.page.reload()
    await ann.button("Reload").wait_for()
    await ann.page.unroute_all()
    await ann.button("Reload").click()
    await ann.rooms.wait_for()
