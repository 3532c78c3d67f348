"""Works a meet's player page as a player does, in either language: the rooms, the terms and the frame."""

import asyncio

from playwright.async_api import Page, expect

from tests.support.online import Player
from tests.support.phones import SMALLEST_PHONE, Phone, link_url

ROOMS_WITH_TERMS = ("go", "xiangqi")


class OnlinePage(Phone):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.rooms = page.locator(".rooms-list")
        self.waiting = page.locator(".rooms-waiting")
        self.game = page.locator(".meet-game")
        self.terms = page.locator(".terms-screen")
        self.frame = page.locator(".frame")
        self.own_bar = page.locator(".player-bar-own")
        self.other_bar = page.locator(".player-bar:not(.player-bar-own)")
        self.result = page.locator(".result-box")
        self.verdict = self.result.locator("h2")
        self.rank = page.locator(".result-rank")

    @classmethod
    async def open(cls, open_page, url: str, language="en", device="phone", **options) -> "OnlinePage":
        size = {"viewport": SMALLEST_PHONE} if device == "phone" else {}
        return cls(await open_page(url, device, language, **(size | options)))

    @classmethod
    async def of(cls, open_page, platform, meet, number=0, language="en", device="phone") -> "OnlinePage":
        """The page of one of an `OnlineMeet`'s players, from 0, once it shows the rooms."""
        url = link_url(platform.addresses.staff_url, meet.event_id, meet.links[number].code)
        opened = await cls.open(open_page, url, language, device)
        await opened.rooms.wait_for()
        return opened

    async def another_tab(self) -> "OnlinePage":
        tab = await self.page.context.new_page()
        await tab.goto(self.page.url)
        return OnlinePage(tab)

    async def as_player(self, meet, visitor) -> Player:
        """For calls with this page's own pass, which leave it the seat."""
        held = await self.page.evaluate("JSON.parse(localStorage['evenhand.player-passes']).at(-1)")
        name = next(link.name for link in meet.links if link.player_id == held["player_id"])
        return Player(meet.director.run_by(visitor.holding(held["credential"])), held["player_id"], name)

    def room(self, room: str):
        return self.rooms.locator(f"[data-room={room}]")

    async def play(self, room: str) -> None:
        await self.room(room).locator(".rooms-play").click()
        await self.waiting.or_(self.game).wait_for()

    async def practise(self, room: str) -> None:
        """Until the game has begun."""
        await self.room(room).locator(".rooms-practise").click()
        await begin([self], room)

    async def accept_terms(self) -> None:
        await self.page.locator(".terms-accept").click()

    async def seat(self) -> int:
        return int(await self.game.get_attribute("data-seat"))

    async def game_id(self) -> str:
        return await self.game.get_attribute("data-game")

    async def shows_moves(self, count: int) -> None:
        await expect(self.frame).to_have_attribute("data-moves", str(count))

    async def resign(self) -> None:
        """Or calls the game off, or leaves the table."""
        await self.page.locator(".meet-resign").click()
        await self.sheet.locator("[type=submit]").click()


async def by_seat(pages: list[OnlinePage]) -> list[OnlinePage]:
    seats = [await page.seat() for page in pages]
    return [pages[seats.index(seat)] for seat in sorted(seats)]


async def pair(pages: list[OnlinePage], room: str) -> list[OnlinePage]:
    """All tap Play, and are in one game. By seat."""
    for page in pages:
        await page.play(room)
    return await by_seat(pages)


async def begin(pages: list[OnlinePage], room: str) -> None:
    """From the pairing until each page shows the board, on the terms that were offered."""
    if room in ROOMS_WITH_TERMS:
        await asyncio.gather(*(page.accept_terms() for page in pages))
    for page in pages:
        await page.frame.wait_for()


async def start_game(pages: list[OnlinePage], room: str) -> list[OnlinePage]:
    """From the rooms to the first turn. By seat."""
    seated = await pair(pages, room)
    await begin(seated, room)
    return seated
