"""What browser tests share: devices, the venue's address, and checks that every screen must pass."""

import io
import os
from pathlib import Path
from urllib.parse import urlsplit

import zxingcpp
from PIL import Image
from playwright.async_api import Page

AXE = Path(__file__).resolve().parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"
# Browsers trust localhost as they do https, which would hide what a venue's plain http lacks.
VENUE_HOST = "venue.test"
DEVICES = {
    "phone": {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True},
    "tablet": {"viewport": {"width": 1024, "height": 768}, "has_touch": True, "is_mobile": True},
    "laptop": {"viewport": {"width": 1366, "height": 768}},
    "hall": {"viewport": {"width": 1920, "height": 1080}},
}
AWKWARD_NAMES = ["<script>alert(1)</script>", "李娜", "Wolfeschlegelsteinhausenbergerdorff" + "w" * 25]


def at_venue(url):
    """The same loopback address under a name that the browser treats as insecure."""
    parts = urlsplit(url)
    return parts._replace(netloc=f"{VENUE_HOST}:{parts.port}").geturl()


async def assert_accessible(page: Page):
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(AXE.read_text(encoding="utf-8") + ";0")
    violations = await page.evaluate("axe.run({resultTypes: ['violations']}).then(found => found.violations)")
    faults = [
        f"{violation['id']}: {node['html'][:120]}: {node['failureSummary']}"
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
    assert not faults, "\n".join(faults)


async def assert_no_overflow(page: Page):
    """Neither the page nor an open dialog scrolls sideways."""
    # Against the device's width, because a phone widens its own viewport to fit what overflows.
    excess = await page.evaluate(
        """width => Math.max(
            document.documentElement.scrollWidth - width,
            ...[...document.querySelectorAll("dialog[open]")]
                .map(dialog => dialog.scrollWidth - dialog.clientWidth))""",
        page.viewport_size["width"],
    )
    assert excess <= 0, f"{page.url} is {excess} px too wide at {page.viewport_size}"


async def screenshot(page: Page, name, full_page=True):
    """Saves NAME-LANGUAGE-WIDTH.png, if EVENHAND_SCREENSHOTS names a folder."""
    if folder := os.environ.get("EVENHAND_SCREENSHOTS"):
        language = await page.evaluate("document.documentElement.lang.slice(0, 2)")
        await page.screenshot(
            path=Path(folder, f"{name}-{language}-{page.viewport_size['width']}.png"), full_page=full_page
        )


async def scanned(page: Page):
    """The QR codes that a camera would read from the screen."""
    return [code.text for code in zxingcpp.read_barcodes(Image.open(io.BytesIO(await page.screenshot())))]


async def set_language(page: Page, language):
    """Switches to "en" or "zh" as another tab would, so it also works behind a dialog."""
    await page.evaluate(
        """language => {
            localStorage.setItem("evenhand.language", JSON.stringify(language));
            dispatchEvent(new StorageEvent("storage", {key: "evenhand.language"}));
        }""",
        language,
    )
    await page.locator(f"html[lang^={language}]").wait_for(state="attached")


async def check_screen(page: Page, name):
    """Checks the present screen with axe, then its fit in both languages, with a screenshot of each."""
    first = await page.evaluate("document.documentElement.lang.slice(0, 2)")
    await screenshot(page, name)
    await assert_no_overflow(page)
    await assert_accessible(page)
    await set_language(page, "zh" if first == "en" else "en")
    await screenshot(page, name)
    await assert_no_overflow(page)
    await set_language(page, first)
