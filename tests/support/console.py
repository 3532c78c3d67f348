"""Works the director's console as a director does: by what its buttons and labels say."""

import json
import os
from pathlib import Path

from playwright.async_api import Page, expect

from tests.support.browser import at_venue, check_screen, set_language


class Console:
    def __init__(self, page: Page):
        self.page = page
        self.dialog = page.locator("dialog[open]").last

    @classmethod
    async def signed_in(cls, open_page, platform, client, path="/", **options):
        """On a new device, at the venue's plain-http address, holding `client`'s credential."""
        origin = at_venue(platform.addresses.staff_url)
        kept = [{"name": "evenhand.credential", "value": json.dumps(client.credential)}]
        state = {"cookies": [], "origins": [{"origin": origin, "localStorage": kept}]}
        return cls(await open_page(f"{origin}/#{path}", storage_state=state, **options))

    async def front(self):
        return self.dialog if await self.page.locator("dialog[open]").count() else self.page

    async def go(self, path):
        await self.page.evaluate("path => { location.hash = path }", path)

    async def tab(self, name):
        await self.page.locator(".tabs").get_by_role("link", name=name, exact=True).click()
        await expect(self.page.locator(".tabs [aria-current]")).to_have_text(name)

    async def click(self, name, within=None):
        """A button or a link."""
        place = within or await self.front()
        button, link = (place.get_by_role(role, name=name, exact=True) for role in ("button", "link"))
        await button.or_(link).first.click()

    async def field(self, label):
        return (await self.front()).get_by_label(label, exact=True)

    async def fill(self, values):
        for label, value in values.items():
            await (await self.field(label)).fill(str(value))

    async def choose(self, label, option):
        """The first option that starts so."""
        select = await self.field(label)
        await select.select_option(label=await select.locator("option", has_text=option).first.text_content())

    async def tick(self, label):
        await (await self.front()).get_by_label(label).check()

    async def ask(self, button, values=None, submit=None, within=None):
        """Opens a dialog, fills it in, sends it, and waits until it has closed."""
        await self.click(button, within)
        await self.dialog.locator("form").wait_for()
        await self.fill(values or {})
        await self.click(submit or button)
        await expect(self.page.locator("dialog[open]")).to_have_count(0)

    async def close_dialog(self):
        await self.dialog.locator("> .dialog-close").click()

    async def sees(self, text):
        await expect(self.page.locator("main")).to_contain_text(text)

    def row(self, text):
        return self.page.locator("tbody tr", has_text=text).first

    async def step_is(self, step):
        await expect(self.page.locator(".next-step")).to_have_attribute("data-step", step)

    async def start_ruling(self, kind):
        await self.page.locator("button.choice", has_text=kind).click()
        await self.fill({"Reason": f"Because: {kind}"})

    async def apply_ruling(self):
        await self.click("Show the effect")
        await self.click("Apply the ruling")
        await self.click("Done")

    async def close_session(self, number):
        """From the last hand to the cut, with no time for protests."""
        await self.click("Announce provisional results")
        await self.ask("Shorten the time")
        await self.ask(f"Close session {number}", submit="Close the session")

    async def check(self, name):
        """Once loaded, the screen passes axe and fits, in both languages."""
        await expect(self.page.get_by_text("Loading…")).to_have_count(0)
        await check_screen(self.page, f"console-{name}")

    async def printed_pages(self, name):
        """How many A4 pages it takes, the same in both languages. Kept beside any screenshots."""
        counts = set()
        for language in ("zh", "en"):
            await set_language(self.page, language)
            folder = os.environ.get("EVENHAND_SCREENSHOTS")
            path = folder and Path(folder, f"console-{name}-{language}.pdf")
            counts.add((await self.page.pdf(format="A4", path=path or None)).count(b"/Type /Page\n"))
        assert len(counts) == 1, counts
        return counts.pop()
