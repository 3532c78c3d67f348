"""An administrator makes a key, sees it used, and revokes it."""

import pytest
from playwright.async_api import expect

from tests.directing.cups import Cup, players, refused
from tests.support.console import Console

pytestmark = pytest.mark.browser


async def test_a_key_is_made_used_and_revoked(platform, owner, open_page):
    cup, other = await Cup.create(owner, players(6)), await Cup.create(owner)
    await other("UpdateEvent", details={"name": "Another"})
    console = await Console.signed_in(open_page, platform, owner)
    await console.tab("API keys")
    await console.sees("There are no keys yet.")
    await console.click("New key")
    await console.fill({"Name": "Club website"})
    await console.tick("Entries and sign-ups")
    await console.choose("Only for these events", "Test Cup")
    await console.choose("Expires", "After 30 days")
    await console.check("api-key-form")
    await console.click("Make the key")
    script = owner.holding(await (await console.field("API key")).input_value())
    await console.check("api-key-secret")
    await cup.run_by(script)("AddEntry", entry={"name": "Late"})
    with refused("key_for_other_events"):
        await other.run_by(script).event()

    await console.page.reload()
    row = console.row("Club website")
    await expect(row).to_contain_text("Read results · Entries and sign-upsOnly for: Test Cup")
    await expect(row).to_contain_text("Until")
    await expect(row).not_to_contain_text("Never")
    assert script.credential not in await console.page.content()
    await console.check("api-keys")
    await console.ask("Revoke", {"Reason": "The site has moved"})
    await expect(row).to_contain_text("Revoked")
    await console.sees("The site has moved")
    with refused("key_revoked"):
        await cup.run_by(script).event()
    await console.go(f"/events/{cup.event_id}/audit")
    await expect(console.row("Entry added")).to_contain_text("Club websiteAPI key")
