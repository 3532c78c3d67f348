"""The register through the console: loading, matching, namesakes, a merge, a split and an erasure."""

import pytest
from playwright.async_api import expect

from evenhand_proto.v1.entries_pb2 import Entry
from tests.archive.events import as_admin, exported, site, zipped
from tests.directing.cups import Cup, other_federation, players
from tests.support.browser import AWKWARD_NAMES
from tests.support.console import Console
from tests.support.platforms import start_embedded
from tests.support.raw_files import files_holding
from tests.support.sign_ups import OpenCup
from tests.support.traces import allow_kits, copies_holding
from tests.support.waiting import eventually

pytestmark = pytest.mark.browser

REGISTER = f"""Name,Member number,Club,Categories,Email,Phone
Li Wei,NF0001,Harbour,Junior,li.wei@harbour.example,+44 7700 900101
Li Wei,NF0002,Hilltop,,other.li@hilltop.example,
Wei Li,NF0003,Harbour,,wei.li@work.example,
Ana Reyes,NF0004,Hilltop,Women,ana@hilltop.example,
Bo Lind,NF0005,Harbour,,,
{AWKWARD_NAMES[0]},NF0006,Harbour,,,
"""
CORRECTED = "li.wei@home.example"
SIGNED_UP = "wei@signed-up.example"
# As loaded, as corrected, the duplicate's, and as given at a sign-up.
ERASED = ("li.wei@harbour.example", "7700 900101", CORRECTED, "wei.li@work.example", SIGNED_UP)
NAMESAKES = "other.li@hilltop.example"


async def linked_numbers(cup):
    return [match.member.number for match in (await cup("ListMatches")).matches]


async def has_link(cup):
    return any(await linked_numbers(cup))


async def open_member(console, number):
    await console.go("/members")
    await console.row(number).get_by_role("link").click()
    await console.sees(f"Member number: {number}")


async def test_namesakes_a_merge_a_split_and_an_erasure(open_page, tmp_path):
    async with site(start_embedded(tmp_path)) as here:
        spring = await Cup.create(
            here.owner,
            [
                Entry(name="Li Wei", team="Harbour"),
                Entry(name="Li Wei", team="Hilltop", id="NF0002"),
                Entry(name="ana reyes"),
                *players(3),
            ],
        )
        autumn = await Cup.create(here.owner, [Entry(name="Wei Li", id="NF0003"), *players(5)])
        await allow_kits(spring)
        console = await Console.signed_in(open_page, here.platform, here.owner, "/members")
        await console.sees("Events also work without one")
        await console.click("Load a list")
        await console.fill({"Or paste the list": REGISTER})
        await console.click("Read the list")
        await expect(console.dialog).to_contain_text("6 to add, 0 to change, 0 unchanged")
        await console.check("members-preview")
        await console.click("Load these members")
        await console.sees("All members (6)")
        await console.check("members")

        # The events came before the register, and are linked afterwards.
        await eventually(lambda: has_link(spring))
        await eventually(lambda: has_link(autumn))
        await console.go(f"/events/{spring.event_id}/entries")
        await console.sees("5 players are not matched")
        await console.click("Match to members")
        await expect(console.row("Harbour")).to_contain_text("NF0003")
        await console.check("members-matching")
        await console.click("Confirm Li Wei (NF0001)")
        await console.sees("2 of 6 matched")
        await console.ask("Confirm 1 clear match", submit="Confirm them all")
        await console.ask("Make 3 new members", submit="Add to the register")
        await console.sees("6 of 6 matched")
        assert (await linked_numbers(spring))[:3] == ["NF0001", "NF0002", "NF0004"]

        await open_member(console, "NF0001")
        await console.ask("Change the details", {"Email": CORRECTED}, submit="Save")
        await console.sees(CORRECTED)
        await console.click("Merge with a duplicate")
        await console.click("Choose Li Wei (NF0002)")
        await expect(console.dialog).to_contain_text("so they are two people")
        await expect(console.dialog.get_by_role("button", name="Merge them")).to_be_disabled()
        await console.click("Choose another")
        await console.click("Choose Wei Li (NF0003)")
        await expect(console.dialog).to_contain_text("wei.li@work.example")
        await console.check("members-merge")
        await console.click("Merge them")
        await console.sees("as Wei Li (NF0003)")
        await console.check("member")
        assert (await linked_numbers(autumn))[0] == "NF0001"

        await console.ask("Split off", {"Reason": "Not sure after all"})
        await expect(console.row("Not sure after all")).to_contain_text("Merge taken back")
        assert (await linked_numbers(autumn))[0] == "NF0003"
        await console.click("Merge with a duplicate")
        await console.click("Choose Wei Li (NF0003)")
        await console.click("Merge them")
        await console.sees("as Wei Li (NF0003)")

        winter = await OpenCup.of(here.owner, players(5))
        await winter.sign_up("Wei Li", member_number="NF0003", contact={"email": SIGNED_UP})
        await allow_kits(winter)

        # The searches find what is there.
        assert all(files_holding(tmp_path, text) for text in ERASED)
        assert await copies_holding(tmp_path, spring, "Li Wei") == {"backup", "export", "kit"}
        assert await copies_holding(tmp_path, spring, *ERASED) == {"backup"}
        assert await copies_holding(tmp_path, winter, SIGNED_UP) == {"backup"}
        await console.ask("Erase the details")
        await console.sees("Erased on")
        await eventually(lambda: not files_holding(tmp_path, *ERASED))

        # Nor do they come back with a split, or with last year's list.
        await console.ask("Split off")
        await open_member(console, "NF0003")
        await console.sees("Erased on")
        await as_admin(here.owner, "LoadMembers", text=REGISTER)
        assert not files_holding(tmp_path, *ERASED)
        for cup in (spring, winter):
            assert not await copies_holding(tmp_path, cup, *ERASED)
        assert files_holding(tmp_path, NAMESAKES)
        await open_member(console, "NF0002")
        await console.sees(NAMESAKES)


async def test_a_register_is_kept_and_an_imported_event_matched(platform, owner, open_page):
    cup = await Cup.create(owner, players(6))
    console = await Console.signed_in(open_page, platform, owner, f"/events/{cup.event_id}/entries")
    await console.click("Correct", console.row("Player 2"))
    await console.fill({"Categories": "Junior，Women"})
    await console.click("Save")
    await expect(console.row("Player 2")).to_contain_text("Junior, Women")
    await expect(console.page.get_by_text("Match to members")).to_have_count(0)

    admin = await other_federation(owner)
    console = await Console.signed_in(open_page, platform, admin, "/members", device="phone")
    await console.click("Load a list")
    await console.fill(
        {"Or paste the list": "Who,Which\n" + "".join(f"Player {n},N{n}\n" for n in range(1, 61))}
    )
    await console.click("Choose the columns")
    await console.choose("The header is in", "Row 1")
    await console.choose("Column A", "name")
    await console.choose("Column B", "member number")
    await console.click("Read the list")
    await console.click("Load these members")
    await console.sees("60 added")
    await console.click("Next")
    await console.sees("51–60 of 60")
    await console.fill({"Search by name, number or club": "n47"})
    await expect(console.page.locator("tbody tr")).to_have_count(1)
    await console.click("Player 47")
    await console.ask("Edit", {"Club": "Harbour", "Categories": "Senior"}, submit="Save")
    await console.ask("Hide from public pages")
    await console.sees("on no public page")
    await console.check("member")
    await console.page.go_back()
    await expect(console.page.locator("tbody tr")).to_have_text(["Player 47 HiddenN47HarbourSenior0"])

    await console.click("Add a member")
    await console.fill({"Name": "Player 1", "Member number": "N2"})
    await console.click("Add")
    await expect(console.dialog.get_by_role("alert")).to_contain_text("N2")
    await console.fill({"Member number": ""})
    await console.click("Add")
    await console.sees("Others of this name")
    await console.click("All members")
    await console.click("Likely duplicates (1)")
    await console.check("members-duplicates")
    await console.click("Compare")
    await console.dialog.get_by_role("radio", name="Player 1 (N1)").check()
    await console.click("Merge them")
    await console.sees("No likely duplicates")

    await console.tab("Events")
    await console.click("Import an event")
    export = {"name": "cup.zip", "mimeType": "application/zip", "buffer": zipped(await exported(cup))}
    await (await console.field("The export (.zip)")).set_input_files(export)
    await console.click("Verify and import")
    await console.click("Match to members")
    await console.sees("came from another server")
    await console.click("Search", console.row("Player 1"))
    await console.fill({"Search by name, number or club": "N60"})
    await console.click("Choose Player 60 (N60)")
    await console.sees("1 of 6 matched")
    await console.check("members-matching")
    await console.ask("Unlink")
    await console.sees("0 of 6 matched")
    await console.go("/members?view=events")
    await expect(console.row("Test Cup")).to_contain_text("6")
    await console.click("History")
    await expect(console.row("Members merged")).to_be_visible()
    await console.check("members-history")
