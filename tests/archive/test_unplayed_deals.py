"""An event is prepared at home and played at the venue."""

from unittest.mock import AsyncMock

import pytest

from evenhand.simulation.rehearsal import Rehearsal, play_tables
from evenhand_directing.archive import importing
from evenhand_directing.running.running_handlers import RunningHandlers
from evenhand_proto.v1.events_pb2 import SESSION_PHASE_DRAWN
from evenhand_runtime.archive import sealing
from evenhand_runtime.errors import Forbidden
from tests.archive.events import PASSPHRASE, as_admin, checked, differences, exported, forged, import_into
from tests.dealing.pdfs import page_texts, scanned_codes
from tests.directing.cups import Cup, other_federation, own_account, players, refused
from tests.support.public import public_json
from tests.support.waiting import eventually


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    """The tests verify in this process, and a passphrase need not resist guessing."""
    monkeypatch.setattr(importing, "_differences", lambda _: [])
    monkeypatch.setattr(sealing, "ARGON2_PASSES", 1)
    monkeypatch.setattr(sealing, "ARGON2_KIB", 64)


async def join_card_room(cup):
    account_id = (await own_account(cup.director)).account_id
    await cup("GrantRole", account_id=account_id, role="card_room", hold_both=True, reason="One laptop")


async def prepared(home):
    cup = await Cup.create(home.owner, players(6))
    await join_card_room(cup)
    await cup("SetKitPassphrase", passphrase=PASSPHRASE)
    return cup


async def decks(cup):
    return [list(deck.order) for deck in (await cup("GetDecks", session=1)).decks]


async def kit_of(cup):
    return {"content": (await cup("MakeKit")).file.content, "passphrase": PASSPHRASE}


async def at_the_venue(away, files):
    admin = await other_federation(away.owner)
    arrived = await import_into(admin, files)
    assert arrived.sessions_without_deals == [1, 2]
    return Cup(admin, arrived.event_id)


async def play_first_session(cup):
    await cup.open(1)
    codes = {(one.table, one.role): one.code for one in (await cup("MakeJoinCodes")).codes}
    rehearsal = Rehearsal(cup.director, cup.event_id, "venue", join_codes=codes)
    await play_tables(await rehearsal.tables(1))
    await rehearsal.close_session(1)


async def test_the_guard_keeps_deals_that_no_kit_holds(home):
    cup = await prepared(home)
    deletion = {"event": cup.event_id, "reason": "Moved"}
    await kit_of(cup)
    await cup("ReplaceDeals", session=2, leaked_set=1, reason="A sheet was seen")
    files = await exported(cup)
    with refused("deals_not_kept") as caught:
        await as_admin(home.owner, "DeleteEvent", **deletion)
    assert caught.value.details["sessions"] == "2"
    await kit_of(cup)
    await as_admin(home.owner, "DeleteEvent", **deletion)

    await import_into(home.owner, files)
    with refused("secret_missing"):
        await cup.open(1)
    assert await cup.phase(1) == SESSION_PHASE_DRAWN
    await exported(cup)
    await as_admin(home.owner, "DeleteEvent", **deletion)


async def test_an_opening_that_was_recorded_without_deals_is_abandoned(home, away, monkeypatch):
    """The last release recorded it without asking, and its data folders may hold one."""
    there = await at_the_venue(away, await exported(await prepared(home)))
    monkeypatch.setattr(RunningHandlers, "_require_cards", AsyncMock())
    with refused("secret_missing"):
        await there.open(1)
    assert await there.phase(1) == SESSION_PHASE_DRAWN
    assert len(await there.audit("opening_abandoned")) == 1


async def test_a_kit_gives_an_import_the_deals_that_were_stacked_at_home(home, away):
    cup = await prepared(home)
    stacked, kit = await decks(cup), await kit_of(cup)
    there = await at_the_venue(away, await exported(cup))
    with refused("wrong_passphrase"):
        await there("RecoverDeals", **kit | {"passphrase": "another one altogether"})
    with refused("kit_lacks_deals"):
        await there("RecoverDeals", **await kit_of(await prepared(home)))
    for _ in range(2):
        assert not (await there("RecoverDeals", **kit)).sessions_without_deals
    assert len(await there.audit("deals_recovered")) == 6
    with pytest.raises(Forbidden):
        await decks(there)
    await join_card_room(there)
    assert await decks(there) == stacked
    await play_first_session(there)
    files = await exported(there)
    assert differences(files) == ""
    assert b"sealed_secret" not in files["journals/dealing/deals.jsonl"]

    await there("SetKitPassphrase", passphrase=PASSPHRASE)
    spare = await other_federation(home.owner)
    assert not (await as_admin(spare, "RestoreKit", **await kit_of(there))).event.sessions_without_deals


@pytest.mark.parametrize(
    ("change", "fields"),
    [
        ("ReplaceDeals", {"session": 1, "leaked_set": 1, "from_deal": 2, "one_deal": True, "reason": "Fell"}),
        ("DeclareDealsPublic", {"session": 1}),
        ("SetEntries", {"entries": players(8)}),
    ],
)
async def test_a_kit_is_refused_if_the_deals_changed_after_the_export(home, away, change, fields):
    cup = await prepared(home)
    there = await at_the_venue(away, await exported(cup))
    await cup(change, **fields)
    with refused("kit_is_newer"):
        await there("RecoverDeals", **await kit_of(cup))


async def test_a_kit_from_before_a_change_of_table_size_still_gives_the_deals(home, away):
    cup = await prepared(home)
    kit = await kit_of(cup)
    await cup("SetEntries", entries=players(8))
    there = await at_the_venue(away, await exported(cup))
    assert not (await there("RecoverDeals", **kit)).sessions_without_deals


async def test_without_a_kit_new_deals_are_made_on_the_record(home, away):
    cup, afresh = await prepared(home), {"session": 1, "leaked_set": 1, "afresh": True, "reason": "No kit"}
    with refused("deals_not_missing"):
        await cup("ReplaceDeals", **afresh)
    old_seal = min(scanned_codes((await cup("PrintSealLabels", session=1, deal=1)).file.content))
    there = await at_the_venue(away, await exported(cup))
    for _ in range(2):
        await there("ReplaceDeals", **afresh)
    assert (await there("GetCommitments")).sessions_without_deals == [2]
    await join_card_room(there)
    assert not (await there("FindSeal", code=old_seal)).in_use
    await play_first_session(there)
    files = await exported(there)
    report = checked(files)
    assert report.differences == []
    assert any("set D in place of the sets first committed to" in note for note in report.notes)

    def withhold(records):
        next(record for record in records if record.HasField("closed")).closed.secrets[4] = ""

    assert "the secret of set E does not match" in differences(forged(files, "dealing/deals", withhold))


async def test_one_replaced_deal_is_printed_played_published_and_verified(home):
    def with_three_deals(settings):
        settings.ladder.deals = 3

    cup = await Cup.create(home.owner, players(6), change=with_three_deals)
    await join_card_room(cup)
    await cup("ReplaceDeals", session=1, leaked_set=1, from_deal=2, one_deal=True, reason="A deck fell")
    sheet = "".join(page_texts((await cup("DownloadDecks", session=1, format="pdf", deal=2)).file.content))
    assert ("Deal 2" in sheet, "Set B" in sheet, "Deal 3" in sheet) == (True, True, False)
    labels = scanned_codes((await cup("PrintSealLabels", session=1, deal=2)).file.content)
    assert sorted(code[:-7] for code in labels) == ["1B-1-2", "1B-2-2", "1B-S1-2"]

    async def published():
        return (await public_json(home.platform, f"events/{cup.event_id}/commitments"))["commitments"]["1"]

    early = await published()
    assert early["replacements"][0]["one_deal"]
    assert not {"deals", "from_deal"} & {key for one in early["sets"] + early["replacements"] for key in one}
    await play_first_session(cup)

    async def tells_which():
        return [one.get("deals") for one in (await published())["sets"][:2]] == [[1, 3], [2]]

    await eventually(tells_which)
    assert "Deals 1, 3, set A" in page_texts((await cup("PrintHandRecord", session=1)).file.content)[0]
    files = await exported(cup)
    report = checked(files)
    assert (report.differences, report.notes[0]) == ([], "Session 1 has set B for deal 2 alone: A deck fell")

    def pick_a_reserve(records):
        next(record for record in records if record.HasField("replaced")).replaced.deal_set = 3

    assert "is not the next reserve" in differences(forged(files, "dealing/deals", pick_a_reserve))
