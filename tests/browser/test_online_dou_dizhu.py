"""Dou Dizhu between three real pages: a phone in Chinese, a laptop's keyboard and a phone in English."""

import pytest
from playwright.async_api import expect

from evenhand_rules.games.dou_dizhu import game
from evenhand_rules.games.dou_dizhu.cards import Deal, shuffled_deal
from evenhand_rules.online import card_match
from tests.support.chosen_deals import seat_in_order
from tests.support.online import online_meet
from tests.support.online_pages import OnlinePage, start_game
from tests.support.phones import link_url

pytestmark = pytest.mark.browser

SECOND_DEAL = Deal(("33334444555566667", "77788889999TTTTJJ", "JJQQQQKKKKAAAA222"), "2BR")


class Table(OnlinePage):
    def held(self, card=""):
        return self.page.locator(f".ddz-held[data-card='{card}']" if card else ".ddz-held")

    def seat_of(self, seat):
        return self.page.locator(f".ddz-seat[data-seat='{seat}']")

    async def press(self, name):
        await self.button(name, self.page.locator(".ddz")).click()

    async def key(self, key, button):
        """A key works when its button does."""
        await expect(self.button(button)).to_be_enabled()
        await self.page.keyboard.press(key)

    async def has_chosen(self, cards):
        await self.page.wait_for_function(
            """cards => cards === [...document.querySelectorAll(".ddz-held[aria-selected=true]")]
                .map(held => held.dataset.card).join("")""",
            arg=cards,
        )

    async def touch(self, *cards):
        """One finger comes down on the corner of the first of these, and lifts from that of the last."""
        tools = await self.page.context.new_cdp_session(self.page)
        for step, card in enumerate(cards):
            box = await self.held(card).first.locator("svg").bounding_box()
            points = [{"x": box["x"] + 12, "y": box["y"] + 20}]
            kind = "touchMove" if step else "touchStart"
            await tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        await tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        await tools.detach()

    async def fits(self):
        assert await self.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
        for control in (self.held().first, self.held().last, self.page.locator(".ddz-extras")):
            await expect(control).to_be_in_viewport(ratio=0.99)


async def test_three_pages_play_a_game_to_its_end(platform, owner, open_page, monkeypatch):
    seat_in_order(monkeypatch)
    monkeypatch.setattr(game, "shuffled_deal", lambda *of: SECOND_DEAL if of[1] == 2 else shuffled_deal(*of))
    # Turns are long enough for any machine, and auto-play does not wait for its part of one.
    monkeypatch.setattr(card_match, "PACE", 0)
    meet = await online_meet(owner, ["dou_dizhu"], players=3, turn_seconds=600)
    urls = [link_url(platform.addresses.staff_url, meet.event_id, link.code) for link in meet.links]
    devices = (("zh", "phone"), ("en", "laptop"), ("en", "phone"))
    pages = [await Table.open(open_page, url, *device) for url, device in zip(urls, devices, strict=True)]
    ann, bo, cy = await start_game(pages, "dou_dizhu")

    await ann.press("不叫")
    await bo.key("p", "No bid")
    await cy.press("No bid")
    await expect(ann.frame).to_contain_text("无人叫分，重新发牌")
    await ann.press("1 分")
    await expect(bo.seat_of(2).get_by_role("timer")).to_be_visible()
    await expect(bo.button("Bid 1")).to_be_disabled()
    await expect(bo.page.locator(".ddz-kitty .card-back")).to_have_count(3)
    await bo.check("dou-dizhu-bidding")
    await bo.key("2", "Bid 2")
    await cy.press("No bid")
    await ann.press("3 分")
    await bo.key("k", "Kick")
    await cy.press("No kick")
    await ann.press("拉")
    await expect(cy.page.locator(".ddz-kitty .ddz-spread")).to_have_attribute("data-cards", "RB2")
    await expect(cy.seat_of(1)).to_contain_text("Landlord20 cards")
    await expect(cy.seat_of(2)).to_contain_text("Partner17 cardsPulled ×4")

    # A drag runs on from one row of the fan to the next. What it picked is no play, and can be put right.
    await expect(ann.held()).to_have_count(20)
    await ann.fits()
    await ann.touch("7", "6", "5")
    await ann.has_chosen("766665")
    await ann.check("dou-dizhu-lead")
    await ann.touch("5")
    await ann.press("出牌")
    await expect(ann.page.get_by_text("不符合任何牌型")).to_be_visible()
    await ann.touch("6", "5")
    await ann.has_chosen("7")
    await cy.press("Auto-play")
    await expect(bo.seat_of(3)).to_contain_text("Auto")
    await ann.press("出牌")

    for hint in ("J", "8888"):
        await bo.key("h", "Hint")
        await bo.has_chosen(hint)
    await bo.key("Escape", "Clear")
    await bo.page.get_by_role("listbox").focus()
    for key in ("ArrowRight", "Space"):
        await bo.page.keyboard.press(key)
    await bo.key("Enter", "Play")

    # Auto-play leaves a partner's card alone, and a reload still offers the way back.
    await expect(ann.seat_of(3).locator(".ddz-call")).to_have_text("不出")
    await cy.page.reload()
    await expect(cy.frame).to_contain_text("Auto-play is playing your cards")
    await cy.check("dou-dizhu-auto-play")
    await cy.press("Play my own cards")
    await expect(ann.seat_of(3)).not_to_contain_text("托管")
    await ann.touch("2")
    await ann.press("出牌")
    await bo.key("p", "Pass")
    await cy.press("Hint")
    await cy.press("Play")
    await expect(ann.seat_of(3).locator(".ddz-spread")).to_have_attribute("data-cards", "QQQQ")
    await ann.touch("R", "B")
    await ann.press("出牌")
    await expect(bo.frame).to_contain_text("You have nothing that beats it")
    await expect(bo.page.locator(".ddz-multiple")).to_contain_text(
        "×12±288 at stakeBase 6 · bid 3 · 2 bombs ×4"
    )
    await bo.check("dou-dizhu-rocket")
    await bo.key("p", "Pass")
    await cy.press("Pass")

    await ann.press("提示")
    await ann.has_chosen("66554433")
    await ann.press("出牌")
    await bo.key("p", "Pass")
    await cy.page.set_viewport_size({"width": 740, "height": 360})
    await expect(cy.button("Pass")).to_be_enabled()
    await cy.fits()
    await cy.check("dou-dizhu-sideways")
    await cy.press("Pass")
    await ann.press("托管")

    for page, points in ((ann, "+360"), (bo, "−288"), (cy, "−72")):
        await expect(page.result).to_contain_text(points)
    await expect(ann.seat_of(3).locator(".ddz-open-hand .ddz-spread")).to_have_attribute(
        "data-cards", "222AAAAKKKKJJ"
    )
    await expect(ann.rank).to_contain_text("1")
    await ann.check("dou-dizhu-result")
    assert await meet.ladder("dou_dizhu") == {"Ann": (360, 1), "Bo": (-288, 1), "Cy": (-72, 1)}
