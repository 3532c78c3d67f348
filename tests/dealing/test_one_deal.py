"""One exposed deal is replaced, and every other deck stays."""

import pytest

from evenhand_rules.deals.trays import deal_ranges
from tests.dealing.room import refused
from tests.dealing.test_custody import log, step
from tests.dealing.test_reserves_and_seals import LEAK, verdict

EXPOSED = {"session": 1, "leaked_set": 1, "from_deal": 5, "one_deal": True, "reason": "A deck fell"}


async def sources(room):
    return [deal_ranges(one.deals) for one in (await room.commitments()).sets]


async def test_only_that_deal_changes_and_only_its_old_seal_is_refused(room):
    first, reserve = await room.boards(), await room.boards(deal_set=2)
    await room.open_deals(session=1)
    await room.reveal_cards(session=1, deal=3, board_cards=3)
    for _ in range(2):
        await room.replace_deals(**EXPOSED)
    assert await sources(room) == ["1–4, 6–12", "5", "", ""]
    assert await verdict(room, await room.seal(5)) == "wrong_set"
    assert await verdict(room, await room.seal(5, deal_set=2)) == "right"
    assert await verdict(room, await room.seal(6), deal=6) == "right"
    told = [list((await room.reveal_cards(session=1, deal=n + 1, board_cards=5)).board) for n in range(12)]
    assert told == [*first[:4], reserve[4], *first[5:]]


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"from_deal": 3}, "deal_in_play"),
        ({"from_deal": 0}, "no_such_deal"),
        ({"from_deal": 13}, "no_such_deal"),
        ({"reason": "Another director's"}, "deal_replaced"),
    ],
)
async def test_a_deal_that_cannot_be_replaced(room, change, code):
    await room.open_deals(session=1)
    await room.reveal_cards(session=1, deal=3, board_cards=3)
    await room.replace_deals(**EXPOSED)
    with refused(code):
        await room.replace_deals(**EXPOSED | change)


async def test_no_later_replacement_brings_an_exposed_deal_back(room):
    await room.replace_deals(**EXPOSED)
    await room.replace_deals(**EXPOSED | {"leaked_set": 2})
    await room.replace_deals(**EXPOSED | {"from_deal": 2})
    for _ in range(2):
        await room.replace_deals(**LEAK, from_deal=4)
    assert await sources(room) == ["1, 3", "2, 4, 6–12", "", "5", "", ""]


async def test_a_set_that_has_leaked_gives_no_single_deal(room):
    for leaked_set in (1, 2):
        await room.replace_deals(**LEAK | {"leaked_set": leaked_set}, from_deal=10)
    for _ in range(2):
        await room.replace_deals(**EXPOSED)
    assert await sources(room) == ["1–4, 6–9", "", "5, 10–12", "", ""]


async def test_custody_shows_which_decks_and_trays_must_come_back(room):
    await log(room, "delivered", "1A-1-T1", "1A-1-T2", "1B-2-T2", "1C-1-T1", note="Packed last week")
    await room.replace_deals(**EXPOSED)
    listed = await room.list_trays(session=1)
    assert [(one.tray_id, deal_ranges(one.deals), one.replaced_deals) for one in listed.trays[:3]] == [
        ("1A-1-T1", "1–4, 6–10", [5]),
        ("1A-1-T2", "11–12", []),
        ("1B-1-T1", "5", []),
    ]
    assert not listed.withdrawn

    await room.replace_deals(**LEAK, from_deal=8)
    listed = await room.list_trays(session=1)
    assert listed.trays[0].replaced_deals == [5, 8, 9, 10]
    assert [(one.tray_id, one.step) for one in listed.withdrawn] == [("1A-1-T2", step("delivered"))]
    with refused("tray_withdrawn"):
        await log(room, "opened", "1A-1-T2")
    await log(room, "returned", "1A-1-T2")


async def test_a_tray_that_a_smaller_plan_drops_is_still_shown(room):
    await log(room, "prepared", "1A-2-T1")
    await room.plan(tables=1)
    assert [one.tray_id for one in (await room.list_trays(session=1)).withdrawn] == ["1A-2-T1"]
