"""An event leaves one server and reaches another through the pages alone."""

import pytest
from playwright.async_api import expect

from tests.archive.events import PASSPHRASE, site
from tests.support.console import Console
from tests.support.events import club_event
from tests.support.platforms import start_embedded

pytestmark = pytest.mark.browser
NAME = "<b>Spring</b> Cup 春季杯"


async def downloaded(console, button, folder):
    async with console.page.expect_download() as started:
        await console.click(button)
    download = await started.value
    await download.save_as(folder / download.suggested_filename)
    return folder / download.suggested_filename


async def test_a_kit_an_export_and_a_deletion(platform, owner, open_page, tmp_path):
    cup = await club_event(owner, name=NAME, deals=3)
    console = await Console.signed_in(open_page, platform, owner, f"/events/{cup.event_id}")
    await console.tab("Print and export")
    async with console.page.context.expect_page() as opened:
        await console.click("Open the card room")
    card_room = Console(await opened.value)
    twice = {"Passphrase": PASSPHRASE, "Passphrase again": PASSPHRASE}
    await card_room.ask("Set the passphrase", twice, submit="Save")
    await expect(card_room.page.get_by_text("owner set the passphrase")).to_be_visible()
    await card_room.check("archive-passphrase")
    await card_room.page.close()
    kit = await downloaded(console, "Make a recovery kit", tmp_path)
    await console.check("archive-files")

    await cup.play_event()
    export = await downloaded(console, "Export the event", tmp_path)
    await console.click("Delete the event")
    await console.fill({"Type the event’s name": NAME, "Reason": "Handed over"})
    await console.check("archive-delete")
    await console.click("Delete for good")
    await expect(console.page.locator("h1")).to_have_text("Events")
    await console.click("Deleted events")
    await expect(console.dialog).to_contain_text("Handed over")
    await console.check("archive-deleted")
    await console.close_dialog()

    await console.click("Import an event")
    await (await console.field("The export (.zip)")).set_input_files(export)
    await console.click("Verify and import")
    await expect(console.dialog).to_contain_text(f"{NAME} has been verified and imported.", timeout=120_000)
    await console.check("archive-import")

    async with site(start_embedded(tmp_path / "spare")) as spare:
        there = await Console.signed_in(open_page, spare.platform, spare.owner)
        await there.click("Restore a recovery kit")
        await (await there.field("The newest kit (.kit)")).set_input_files(kit)
        await there.fill({"The card room’s passphrase": "not the passphrase at all"})
        await there.click("Restore")
        await expect(there.dialog).to_contain_text("This is not the passphrase")
        await there.check("archive-restore")
        await there.fill({"The card room’s passphrase": PASSPHRASE})
        await there.click("Restore")
        await there.click("Open the event")
        await expect(there.page.get_by_text(NAME).first).to_be_visible()
        await there.sees("An event was restored from a recovery kit")
        await there.check("archive-restored")
        await there.click("A session had closed…")
        await there.click("Session 1")
        await there.click("Its cards are public")
        await there.sees("the cards of session 1 are public")
