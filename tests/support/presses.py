"""The pace of a test's taps and keys, as the page sees it. A page takes a quick repeat for a slip."""

import time

from playwright.async_api import Locator, Page

# Tests press faster than people do. This dates each press a second after the last, with no real wait.
UNHURRIED = """{
    const real = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
    let addedMs = 0;
    window.pauseMs = 1000;
    for (const press of ["pointerdown", "keydown"]) addEventListener(press, () => addedMs += pauseMs, true);
    Object.defineProperty(Event.prototype, "timeStamp", {get() { return real.call(this) + addedMs }});
}"""
DRAWN = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"


async def repeat(page: Page, by: str, button: Locator, times=2, apart_ms=180, after_each=None):
    """Presses where `button` is, by "touch", "mouse" or its "key", at that pace however busy the machine."""
    await button.scroll_into_view_if_needed()
    box, key = await button.bounding_box(), await button.get_attribute("aria-keyshortcuts")
    place = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    click = {**place, "button": "left", "clickCount": 1}
    typed = {"key": key, "text": "\r" if key == "Enter" else key}
    method, down, up = {
        "touch": (
            "Touch",
            {"type": "touchStart", "touchPoints": [place]},
            {"type": "touchEnd", "touchPoints": []},
        ),
        "mouse": ("Mouse", {"type": "mousePressed", **click}, {"type": "mouseReleased", **click}),
        "key": ("Key", {"type": "keyDown", **typed}, {"type": "keyUp", "key": key}),
    }[by]
    tools = await page.context.new_cdp_session(page)
    first = time.time()
    for count in range(times):
        at = first + count * apart_ms / 1000
        await tools.send(f"Input.dispatch{method}Event", {**down, "timestamp": at})
        await tools.send(f"Input.dispatch{method}Event", {**up, "timestamp": at + 0.05})
        await page.evaluate(f"pauseMs = 0; {DRAWN}")
        if after_each:
            await after_each()
    await page.evaluate("pauseMs = 1000")
    await tools.detach()
