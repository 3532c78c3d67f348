"""An unfinished event comes back from its export, and is played."""

import pytest
from playwright.async_api import expect

from tests.archive.events import PASSPHRASE, as_admin
from tests.archive.test_unplayed_deals import join_card_room, quick  # noqa: F401
from tests.directing.cups import Cup, players, refused
from tests.directing.test_crashes import intercepted
from tests.directing.test_stuck_steps import refusing
from tests.support.browser import set_language
from tests.support.console import Console

pytestmark = pytest.mark.browser


async def upload(console, label, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    await (await console.field(label)).set_input_files(file)


async def test_an_import_gets_its_deals_and_a_refused_opening_is_cancelled(platform, owner, open_page):
    cup = await Cup.create(owner, players(6))
    await join_card_room(cup)
    await cup("SetKitPassphrase", passphrase=PASSPHRASE)
    kit = (await cup("MakeKit")).file.content
    await cup("ReplaceDeals", session=2, leaked_set=1, reason="So that the kit lacks a set")
    await cup("DrawSeats", session=1)
    export = (await cup("ExportEvent")).file.content
    await as_admin(owner, "DeleteEvent", event=cup.event_id, reason="Moved", without_export=True)

    console = await Console.signed_in(open_page, platform, owner)
    await console.click("Import an event")
    await upload(console, "The export (.zip)", "cup.zip", export[:-40])
    await console.click("Verify and import")
    await set_language(console.page, "zh")
    await expect(console.dialog).to_contain_text("它不是压缩包，或没有下载完整")
    await set_language(console.page, "en")
    await upload(console, "The export (.zip)", "cup.zip", export)
    await console.click("Verify and import")
    await expect(console.dialog).to_contain_text("It lacks the deals of sessions 1, 2")
    await console.check("import-lacks-deals")
    await console.click("Open the event")
    await console.sees("Sessions 1, 2 cannot open")
    await console.check("missing-deals")
    await console.click("Bring the deals from a kit")
    await upload(console, "The newest kit (.kit)", "cup.kit", kit)
    await console.fill({"The card room’s passphrase": PASSPHRASE})
    await console.click("Bring the deals from a kit")
    await console.sees("Session 2 cannot open")
    await console.ask("Make new deals", {"Reason, which is published": "The kit was too old"})
    await expect(console.page.get_by_text("cannot open")).to_have_count(0)

    with intercepted(platform, cup, refusing("OpenDeals", [])):
        with refused("wrong_vault_key"):
            await cup("StartSession", session=1)
        await console.sees("Session 1 cannot be opened")
        await console.check("stuck-step")
        await console.click("Cancel this step")
        await console.step_is("open")
    await console.ask("Open session 1", submit="Open play")
    await console.step_is("play")
