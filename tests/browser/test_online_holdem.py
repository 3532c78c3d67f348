"""A qualifier's hold'em table, between real pages (O10)."""

import pytest
from playwright.async_api import expect

from evenhand_rules.deals.shuffle import make_deal
from tests.support.online import online_meet
from tests.support.online_pages import OnlinePage, start_game
from tests.support.phones import link_url

pytestmark = pytest.mark.browser

ONE_ORBIT = {"orbits": 1, "turn_seconds": 600, "next_hand_seconds": 0}


async def table_of(platform, owner, open_page, looks, **online):
    """Each look is a language and a device. The pages come by seat."""
    players = len(looks)
    meet = await online_meet(
        owner, ["holdem"], players, table_players=players, fewest_players=players, **(ONE_ORBIT | online)
    )
    pages = [
        await OnlinePage.open(
            open_page, link_url(platform.addresses.staff_url, meet.event_id, link.code), *look
        )
        for link, look in zip(meet.links, looks, strict=True)
    ]
    return meet, await start_game(pages, "holdem")


async def shows_hand(phone, number):
    await expect(phone.page.locator(".holdem-progress strong")).to_contain_text(str(number))


def own_net(phone):
    return phone.page.locator(".holdem-top .signed")


async def test_a_table_is_played_to_its_end(platform, owner, open_page):
    looks = [("en", "phone"), ("zh", "phone"), ("en", "laptop")]
    meet, seated = await table_of(platform, owner, open_page, looks)
    one, two, three = seated
    first_cards = [await phone.hole_cards() for phone in seated]
    await expect(one.page.locator(".room [data-card]")).to_have_count(0)
    await one.check("holdem-turn")

    # The raise takes back the call that was chosen ahead, and leaves "check/fold" standing.
    await two.button("Call 25|跟注 25").click()
    await three.button("Check/fold|过牌或弃牌").click()
    await one.act("raise", "3×")
    await expect(two.page.locator(".act-call")).to_contain_text("125")
    await two.act("fold")
    await expect(own_net(one)).to_have_text("+75")

    await shows_hand(three, 2)
    await own_net(three).click()
    await three.check("holdem-net-chips")
    await three.button("Sit out|暂时离座", three.sheet).click()
    await expect(one.page.locator(".place .tag")).to_have_count(1)
    await three.page.reload()
    await three.come_back()
    await expect(one.page.locator(".place .tag")).to_have_count(0)
    await two.act("fold")
    await three.act("fold")

    await shows_hand(three, 3)
    await three.all_in()
    await one.act("fold")
    await two.act("call")
    await two.confirm()
    for phone in seated:
        await expect(phone.rank).to_be_visible()
    await one.check("holdem-result")

    view = (await meet.director("GetGame", game_id=await one.game_id())).view
    assert first_cards == [list(cards) for cards in make_deal(view.secret, "", 1, 3).hole_cards]
    assert view.outcome.points[0] == 75 + 25 - 25
    names = [player.name for player in view.pairing.players]
    assert await meet.ladder("holdem") == {
        name: (points, 1) for name, points in zip(names, view.outcome.points, strict=True)
    }
