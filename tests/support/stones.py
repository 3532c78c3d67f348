"""Works the board of Go or Gomoku on a player's page: by finger on a phone, and by mouse on a laptop."""

from playwright.async_api import expect

from tests.support.online_pages import OnlinePage

# Where a point is on the screen. The drawing's unit is the width of a line.
PLACE = """(svg, [x, y]) => {
    svg.scrollIntoView({block: "nearest"});
    const place = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
    return {x: place.x, y: place.y};
}"""


class StoneBoard:
    def __init__(self, player: OnlinePage) -> None:
        self.player, self.page = player, player.page
        self.is_phone = self.page.viewport_size["width"] < 600
        self.wood = self.page.locator(".stones-wood")
        self.confirm = self.page.locator(".stones-nudges .button-primary")
        self.accept = player.button("Accept|同意结果")

    async def place(self, point: str) -> dict[str, float]:
        return await self.wood.locator("svg").evaluate(PLACE, [ord(letter) - ord("a") for letter in point])

    async def press(self, point: str) -> None:
        await (self.page.touchscreen.tap if self.is_phone else self.page.mouse.click)(
            **await self.place(point)
        )

    async def drag(self, start: str, end: str) -> None:
        """With a finger."""
        tools = await self.page.context.new_cdp_session(self.page)
        for kind, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
            touches = [await self.place(point) for point in points]
            await tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        await tools.detach()

    async def has_turn(self) -> None:
        await self.page.locator(".stones-buttons small").wait_for()

    async def play(self, move: str) -> None:
        await self.has_turn()
        if move == "pass":
            await self.player.button("Pass|停一手").click()
            return await self.player.button("Yes, pass|确认停一手").click()
        await self.press(move)
        if self.is_phone:
            await self.confirm.tap()
        return None

    async def shows(self, look: str, *points: str) -> None:
        """Those points, and no others, are drawn with that class."""
        for point in points:
            await self.wood.locator(f".{look}[data-point={point}]").wait_for(state="attached")
        await expect(self.wood.locator(f".{look}")).to_have_count(len(points))


async def play_moves(boards: list[StoneBoard], moves: str) -> None:
    """`boards` are Black's and White's."""
    made = int(await boards[0].player.frame.get_attribute("data-moves"))
    for number, move in enumerate(moves.split(), made):
        await boards[number % 2].play(move)
        for board in boards:
            await board.player.shows_moves(number + 1)
