"""The page at /docs on both ports, at a venue with no internet."""

import json

import pytest
from playwright.async_api import expect

from tests.support.browser import at_venue, screenshot
from tests.support.events import club_event
from tests.support.platforms import OWNER, PASSWORD

pytestmark = pytest.mark.browser


@pytest.fixture
async def open_docs(open_page):
    """The test fails if the page asks anything of another address, or for a file that is missing."""
    strays = []

    async def open_on(port_url):
        origin = at_venue(port_url)
        page = await open_page("about:blank")
        page.on(
            "request", lambda sent: sent.url.startswith((f"{origin}/", "blob:")) or strays.append(sent.url)
        )
        page.on("response", lambda answer: answer.status != 404 or strays.append(answer.url))
        await page.goto(f"{origin}/docs")
        return page

    yield open_on
    assert strays == []


async def try_out(page, operation, body=None, **parameters):
    block = page.locator(f'[id="operations-{operation}"]')
    await block.locator(".opblock-summary-control").click()
    if body:
        await expect(block.locator("textarea")).to_contain_text(next(iter(body)))
        await block.locator("textarea").fill(json.dumps(body))
    for name, value in parameters.items():
        await block.get_by_placeholder(name, exact=True).fill(value)
    await block.get_by_role("button", name="Execute").click()
    answer = block.locator(".live-responses-table tbody")
    await expect(answer.locator(".response-col_status")).to_have_text("200")
    return json.loads(await answer.locator(".highlight-code pre").inner_text())


async def test_staff_sign_in_and_the_page_uses_their_token(platform, owner, open_docs):
    page = await open_docs(platform.addresses.staff_url)
    await expect(page.get_by_text("1. Sign in").first).to_be_visible()
    await screenshot(page, "docs-staff")
    signed_in = await try_out(page, "Start_here-SignIn", {"username": OWNER, "password": PASSWORD})
    await try_out(page, "Start_here-IssueToken", {"credential": signed_in["credential"]})
    assert (await try_out(page, "Start_here-GetOwnAccount"))["account"]["username"] == OWNER
    await screenshot(page, "docs-staff-tried")


async def test_a_spectator_reads_an_event(platform, owner, open_docs):
    cup = await club_event(owner)
    page = await open_docs(platform.addresses.public_url)
    document = await try_out(page, "Documents-get_events_event_id", event_id=cup.event_id)
    assert document["event"]["event_id"] == cup.event_id
    await expect(page.locator("pre.example").first).to_contain_text("Club Night")
    await screenshot(page, "docs-public")
