"""Plays hands through the recorder's page, by keyboard, in either language."""

from playwright.async_api import Page, expect

from tests.support.browser import at_venue


def join_url(staff_url, code):
    """What a table card's QR code holds, as a venue's device would reach it."""
    return f"{at_venue(staff_url)}/table/#/join/{code}"


class Recorder:
    """A page that has joined a table as its recorder. Each step waits until the screen offers it."""

    def __init__(self, page: Page):
        self.page = page
        self.step = page.locator(".play-step")

    def button(self, key):
        return self.page.locator(f"button[aria-keyshortcuts='{key}']:enabled")

    def seat(self, number):
        return self.page.locator(f"[data-seat='{number}']")

    async def press(self, keys):
        """Takes keys and amounts apart by spaces: "F 600 Enter C"."""
        for key in keys.split():
            if key.isdigit():
                await self.page.locator(".pad, .seat-choice").first.wait_for()
                await self.page.keyboard.type(key)
            else:
                await self.button(key).wait_for()
                await self.page.keyboard.press(key if len(key) > 1 else key.lower())

    async def start_deal(self):
        """Checks the names, if they are asked for, and the seal."""
        await self.step.locator(".names, .seal").wait_for()
        if await self.step.locator(".names").count():
            await self.press("Enter")
        await self.step.locator(".seal").wait_for()
        await self.press("Enter")

    async def fold_round(self, raise_first=False):
        """The big blind wins, or with `raise_first` the first to act does."""
        await self.button("F").wait_for()
        if raise_first:
            await self.press("M")
        while await self.button("F").count():
            await self.press("F")

    async def check_down(self):
        """Everyone calls, checks to the river and shows."""
        await self.button("C").wait_for()
        while not await self.button("S").count():
            await self.press("C" if await self.button("C").count() else "Enter")
        while await self.button("S").count():
            await self.press("S")

    async def confirm(self):
        """Where the recorder may; otherwise the dealer's tablet takes Enter for it."""
        await self.step.locator(".result").wait_for()
        await self.press("Enter")

    async def play_deal(self, raise_first=False):
        await self.start_deal()
        await self.fold_round(raise_first)
        await self.confirm()

    async def until_sent(self):
        await expect(self.page.locator(".link-badge")).to_have_attribute("data-waiting", "0")
