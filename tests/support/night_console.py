"""Works a club night's page as its director does."""

import re

from playwright.async_api import Locator, expect

from tests.support.console import Console


class NightConsole(Console):
    @property
    def event_id(self) -> str:
        return re.findall(r"#/events/([^/?]+)", self.page.url)[0]

    async def create(self, name: str = "Club night") -> None:
        """From the list of events to the door's QR code."""
        await self.click("Host a club night")
        await self.fill({"Event’s name": name})
        await self.click("Create and show the QR code")
        await self.step_is("first_round")

    async def _take_link(self, label: str) -> str:
        await self.dialog.wait_for()
        link = await (await self.field(label)).input_value()
        await self.close_dialog()
        return link

    async def door_link(self) -> str:
        """What the QR code on the wall holds."""
        await self.click("Send the link")
        return await self._take_link("The door’s link")

    def guest(self, name: str) -> Locator:
        return self.page.locator(".waiting li").filter(has=self.page.get_by_text(name, exact=True))

    def person(self, name: str) -> Locator:
        return self.page.locator(".here li").filter(has=self.page.get_by_text(name, exact=True))

    async def admit(self, name: str) -> None:
        await self.click("Admit", self.guest(name))
        await self.person(name).wait_for()

    async def admit_all(self, count: int) -> None:
        await self.click(f"Admit all {count}")
        await expect(self.page.locator(".waiting")).to_have_count(0)

    async def play_too(self, name: str) -> str:
        """The director's own link."""
        await self.click("I’m playing too")
        await self.fill({"Your name at the table": name})
        await self.click("Give that up and play")
        return await self._take_link("Player’s link")

    async def link_of(self, name: str) -> str:
        await self.click(name, self.person(name))
        return await self._take_link("Player’s link")

    async def start_round(self, number: int) -> None:
        await self.click(f"Start round {number}")
        await self.step_is("play")

    async def send_home(self, name: str) -> None:
        await self.ask("Leaves", within=self.person(name))
        await expect(self.person(name)).to_contain_text("Gone home")

    async def end(self) -> None:
        """A round in play is still played out."""
        await self.ask("End the night")

    async def podium(self) -> list[str]:
        """The names on it, the winner's first."""
        await self.step_is("finished")
        await self.page.locator(".podium").wait_for()
        return await self.page.locator(".podium .name").all_text_contents()
