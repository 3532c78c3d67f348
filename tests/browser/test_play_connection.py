"""Reloads, second tabs, other phones and dead spots on the player's page."""

import pytest
from playwright.async_api import expect

from evenhand_proto.v1.floor_pb2 import FlagKind
from tests.support.phone_table import PhoneTable
from tests.support.phones import Phone
from tests.support.players import links_of
from tests.support.waiting import eventually

pytestmark = pytest.mark.browser

ACTIONS = "**/seat/actions"


async def test_a_device_never_takes_the_seat_from_itself(platform, owner, open_page):
    game = await PhoneTable.open(platform, owner)
    phone = await Phone.open(open_page, game.url())
    await phone.turn.wait_for()
    assert game.code not in phone.page.url
    opened = []
    phone.page.context.on(
        "request", lambda request: "player-passes" in request.url and opened.append(request)
    )
    await phone.page.reload()
    for address in (game.url(), game.url().partition("#")[0]):
        tab = Phone(await phone.page.context.new_page())
        await tab.page.goto(address)
        await tab.turn.wait_for()
    await phone.act("call")
    await expect(tab.turn).to_have_count(0)
    assert not opened


async def test_the_seat_moves_between_phones_until_the_link_is_replaced(platform, owner, open_page):
    game = await PhoneTable.open(platform, owner)
    old = await Phone.open(open_page, game.url())
    await old.choose("move")
    await old.check("play-move")
    await old.close_sheet()
    new = await Phone.open(open_page, await old.own_link(), "zh")
    await new.turn.wait_for()
    await expect(old.title).to_have_text("You are playing on another device")
    await old.check("play-replaced")
    await old.play_here()
    await old.turn.wait_for()
    await expect(new.title).to_have_text("你已在另一台设备上比赛")

    await game.director("ReplacePlayerLink", player_id=game.player_id, reason="It went astray")
    await expect(old.title).to_have_text("This link does not work")
    await new.play_here()
    await expect(new.title).to_have_text("此链接已失效")
    await old.check("play-void")
    game.code = next(each.code for each in await links_of(game.director) if each.player_id == game.player_id)
    await old.page.goto(game.url())
    await old.act("call")
    await expect(old.turn).to_have_count(0)


async def test_an_action_in_a_dead_spot_is_sent_again_under_its_id(platform, owner, open_page):
    game = await PhoneTable.open(platform, owner)
    phone = await Phone.open(open_page, game.url())
    await phone.turn.wait_for()
    bodies = []
    phone.page.on(
        "request", lambda request: request.url.endswith("/actions") and bodies.append(request.post_data)
    )
    await phone.page.context.set_offline(True)
    await phone.stale.wait_for()
    await phone.act("raise", "3×")
    await expect(phone.dock).to_contain_text("Still sending…")
    await phone.check("play-dead-spot")
    await phone.page.context.set_offline(False)
    await expect(phone.dock).to_contain_text("Waiting for")
    await expect(phone.stale).to_have_count(0)
    assert len(bodies) > 1 == len(set(bodies))
    assert await game.actions() == ["1 raise 600"]


async def test_a_tap_that_is_held_up_never_acts_on_a_later_turn(platform, owner, open_page):
    game = await PhoneTable.open(platform, owner)
    phone = await Phone.open(open_page, game.url())
    await phone.turn.wait_for()
    held = []
    await phone.page.route(ACTIONS, lambda route: held.append(route))
    await phone.act("fold")
    await eventually(lambda: held)
    tab = Phone(await phone.page.context.new_page())
    await tab.page.goto(game.url())
    await tab.act("call")
    await game.act(2, "raise", 600)
    await game.act(3, "fold")
    await phone.turn.wait_for()
    late = held[0].request
    address = platform.addresses.staff_url + late.url[late.url.index("/api/") :]
    answer = await phone.page.request.post(address, data=late.post_data, headers=late.headers)
    assert (await answer.json())["code"] == "hand_moved_on"
    assert await game.actions() == ["1 call", "2 raise 600", "3 fold"]


async def test_a_phone_that_wakes_asks_again_at_once(platform, owner, open_page):
    game = await PhoneTable.open(platform, owner, seat=2)
    phone = await Phone.open(open_page, game.url())
    await phone.table.wait_for()
    async with phone.page.expect_request("**/stream?*"):
        await phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await game.act(1, "call")
    await phone.turn.wait_for()


async def test_the_clock_goes_by_the_server_on_a_phone_that_is_an_hour_out(platform, owner, open_page):
    game = await PhoneTable.open(platform, owner)
    phone = await Phone.open(open_page, game.url())
    await phone.turn.wait_for()
    await phone.page.add_init_script("{const real = Date.now; Date.now = () => real() + 3_600_000}")
    await phone.page.reload()
    await expect(phone.page.locator(".own").get_by_role("timer")).to_contain_text("4:")


async def test_the_director_is_called_heard_and_protested_to(platform, owner, open_page):
    game = await PhoneTable.open(platform, owner, seat=2)
    phone = await Phone.open(open_page, game.url())
    await phone.table.wait_for()
    await phone.choose("call")
    await expect(phone.page.locator(".top")).to_contain_text("Director called")
    [flag] = (await game.director("GetFloor", session=1)).flags
    assert "CALL" in FlagKind.Name(flag.kind)
    await game.director("PostAnnouncement", request_id="pizza", text="<b>Pizza</b> is here")
    await expect(phone.page.locator(".alerts")).to_contain_text("<b>Pizza</b> is here")
    await phone.check("play-announcement")
    await phone.button("Got it").click()
    await phone.page.locator(".top-menu").click()
    await phone.check("play-menu")
    await phone.close_sheet()

    await phone.choose("protest")
    await phone.sheet.get_by_role("textbox").fill("Somebody looked at my cards")
    await game.act(1, "call")
    await phone.page.locator(".sheet-foot .button-primary").wait_for()
    await phone.check("play-protest")
    await phone.page.locator(".sheet-foot .button-primary").click()
    await phone.act("call")
    await phone.choose("protest")
    await phone.button("Send the protest").click()
    await expect(phone.sheet.locator(".box")).to_contain_text("Somebody looked at my cards")
    [protest] = (await game.director("GetNextStep")).protests
    await game.director("DecideProtest", session=1, protest_id=protest.protest_id, decision="Nobody did")
    await expect(phone.sheet.locator(".box")).to_contain_text("Rejected")
