"""Works the player's page as a player does, in either language. Each step waits until the page offers it."""

import re

from playwright.async_api import Locator, Page, expect

from tests.support.browser import at_venue, check_screen

SMALLEST_PHONE = {"width": 360, "height": 640}
MENU = {
    "sit_out": "Sit out|暂时离座",
    "call": "Call the director|呼叫裁判长",
    "log": "This hand so far|本手牌过程",
    "hands": "My hands|我的牌局",
    "standings": "Standings|成绩",
    "settings": "Settings|设置",
    "move": "Move to another phone|换一部手机",
    "protest": "Protest|申诉",
    "leave": "Leave the night|提前离场",
}


def link_url(staff_url: str, event_id: str, code: str) -> str:
    """A player's link as a venue's phone reaches it. The door's `code` is "join/CODE"."""
    return f"{at_venue(staff_url)}/play/#/{event_id}/{code}"


class Phone:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.title = page.locator("h1")
        self.table = page.locator(".game")
        self.dock = page.locator(".dock")
        self.turn = page.locator(".turn")
        self.sheet = page.locator("dialog[open]")
        self.stale = page.locator(".alert-stale")

    @classmethod
    async def open(cls, open_page, url: str, language: str = "en", **options) -> "Phone":
        """On a new phone. `open_page` is the fixture."""
        return cls(await open_page(url, "phone", language, **({"viewport": SMALLEST_PHONE} | options)))

    def button(self, names: str, within: Locator | None = None) -> Locator:
        """`names` is a pattern for the whole name, such as "Join|加入"."""
        return (within or self.page).get_by_role(
            "button", name=re.compile(f"^({names})$".replace("/", r"\/"))
        )

    async def settle(self) -> None:
        """Until nothing is fading or sliding in."""
        await self.page.evaluate("Promise.allSettled(document.getAnimations().map(each => each.finished))")

    async def check(self, name: str) -> None:
        await self.settle()
        await check_screen(self.page, name)

    async def join(self, name: str) -> None:
        """From the door's page until the director has the name."""
        await self.page.get_by_role("textbox").fill(name)
        await self.button("Join|加入").click()
        await self.page.locator(".headline").wait_for()

    async def act(self, kind: str, size: str | None = None) -> None:
        """ "fold", "call" (which also checks) or "raise". `size` names a quick size, such as "Pot|满池"."""
        if size:
            await self.button(size, self.turn).click()
        await self.page.locator(f".act-{kind}").click()

    async def confirm(self) -> None:
        """An all-in, or a fold where a check is free."""
        await self.page.locator(".act-confirm").click()

    async def all_in(self) -> None:
        await self.act("raise", "All-in|全下")
        await self.confirm()

    async def check_or_call_until(self, end: Locator, timeout_ms: float = 60_000) -> None:
        """Takes every turn until `end` shows. It returns to the table if it was timed out."""
        wanted = self.page.locator(".act-call:enabled, .act-confirm:enabled, .absent button:enabled")
        while True:
            await end.or_(wanted).first.wait_for(timeout=timeout_ms)
            if await end.count():
                return
            # In one step with the look, as the turn can end at any moment.
            await wanted.evaluate_all("buttons => buttons[0]?.click()")

    async def hole_cards(self) -> list[str]:
        await self.page.locator(".hole").click()
        cards = self.page.locator(".hole [data-card]")
        await expect(cards).to_have_count(2)
        return await cards.evaluate_all("cards => cards.map(card => card.dataset.card)")

    async def choose(self, item: str) -> None:
        """One of `MENU`."""
        await self.page.locator(".top-menu").click()
        await self.button(MENU[item], self.sheet).click()

    async def close_sheet(self) -> None:
        await self.page.locator(".dialog-close").click()

    async def come_back(self) -> None:
        await self.page.locator(".absent button").click()

    async def leave(self) -> None:
        await self.choose("leave")
        await self.button("Yes, leave|确认离场").click()
        await expect(self.sheet).to_have_count(0)

    async def own_link(self) -> str:
        """What "Move to another phone" offers."""
        await self.choose("move")
        link = await self.sheet.get_by_role("textbox").input_value()
        await self.close_sheet()
        return link

    async def play_here(self) -> None:
        await self.button("Play here|在这里继续").click()

    async def podium(self) -> list[str]:
        """The names on it, the winner's first."""
        await self.page.locator(".podium").wait_for()
        return await self.page.locator(".podium .name").all_text_contents()
