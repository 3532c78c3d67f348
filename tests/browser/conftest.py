"""Real Chromium for the tests in this folder. Build the pages first: `make test-browser` does both."""

import os
import shutil

import pytest
from playwright.async_api import async_playwright, expect

from tests.support.browser import DEVICES, VENUE_HOST
from tests.support.presses import UNHURRIED

PATIENCE_MS = 20_000
# The shell has no windows of its own, each of which costs the whole browser most of a second.
CHROMIUM_NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    # No other name resolves, so a page that needs the internet fails here as it would at a venue.
    f"--host-resolver-rules=MAP {VENUE_HOST} 127.0.0.1,MAP * ~NOTFOUND,EXCLUDE localhost,EXCLUDE 127.0.0.1",
]

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def chromium_command():
    program = os.environ.get("EVENHAND_CHROMIUM") or next(
        filter(None, map(shutil.which, CHROMIUM_NAMES)), None
    )
    if not program:
        pytest.fail("Chromium is not on PATH. Install it, or name it in EVENHAND_CHROMIUM.")
    return [program, *CHROMIUM_FLAGS]


@pytest.fixture(scope="session")
async def browser(chromium_command):
    program, *flags = chromium_command
    async with async_playwright() as playwright:
        chromium = await playwright.chromium.launch(executable_path=program, args=flags)
        yield chromium
        await chromium.close()


@pytest.fixture
async def open_page(browser):
    """`await open_page(url, device="phone", language="zh")`: a page on a new device with storage of its own.

    The test fails if a script on any such page throws or breaks the content security policy.
    """
    contexts, faults = [], []

    def note_policy_breach(message):
        if message.type == "error" and "Content Security Policy" in message.text:
            faults.append(message.text)

    async def open_on_new_device(url, device="laptop", language="en", **options):
        locale = {"en": "en-GB", "zh": "zh-CN"}[language]
        context = await browser.new_context(**{**DEVICES[device], "locale": locale, **options})
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda thrown: faults.append(thrown.error.stack or thrown.error.message))
        context.on("console", note_policy_breach)
        await context.add_init_script(UNHURRIED)
        page = await context.new_page()
        await page.goto(url)
        return page

    yield open_on_new_device
    for context in contexts:
        # A route's handler that is still at work would fail, and Playwright raise that in the next test.
        for page in context.pages:
            await page.unroute_all(behavior="ignoreErrors")
        await context.close()
    assert not faults, "\n".join(faults)
