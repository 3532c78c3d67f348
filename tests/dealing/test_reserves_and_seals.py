import asyncio

import pytest

from evenhand_proto.v1 import reveals_pb2
from evenhand_runtime.errors import Conflict
from tests.dealing.room import Room, refused

LEAK = {"session": 1, "leaked_set": 1, "reason": "A stacking sheet was left in the hall"}


async def verdict(room, code, deal=5):
    answer = await room.check_seal(session=1, table=1, deal=deal, code=str(code))
    return reveals_pb2.SealVerdict.Name(answer.verdict).removeprefix("SEAL_VERDICT_").lower()


async def test_a_leak_before_play_replaces_every_deal_by_the_reserve_that_was_committed(room):
    promised, reserve = await room.commitments(), await room.boards(deal_set=2)
    for _ in range(2):
        now = (await room.replace_deals(**LEAK)).session
    assert await room.boards() == reserve
    assert [(each.first_deal, each.last_deal) for each in now.sets] == [(0, 0), (1, 12), (0, 0), (0, 0)]
    assert now.sets[1].commitment == promised.sets[1].commitment
    assert [swap.reason for swap in now.replacements] == [LEAK["reason"]]
    with refused("set_replaced"):
        await room.replace_deals(**LEAK, from_deal=7)


async def test_a_leak_in_mid_session_leaves_the_deals_that_play_has_reached(room):
    first, second, third = [await room.boards(deal_set=deal_set) for deal_set in (1, 2, 3)]
    await room.open_deals(session=1)
    await room.reveal_cards(session=1, deal=4, board_cards=3)
    with refused("deal_opened"):
        await room.replace_deals(**LEAK, from_deal=4)
    await room.replace_deals(**LEAK)
    await room.replace_deals(**LEAK | {"leaked_set": 2}, from_deal=10)
    told = [list((await room.reveal_cards(session=1, deal=n + 1, board_cards=5)).board) for n in range(12)]
    assert told == first[:4] + second[4:9] + third[9:]
    with refused("no_deal_to_replace"):
        await room.replace_deals(**LEAK | {"leaked_set": 3})
    trays = (await room.list_trays(session=1)).trays
    assert [(tray.tray_id, tray.first_deal, tray.last_deal) for tray in trays if tray.table == 1] == [
        ("1A-1-T1", 1, 4),
        ("1B-1-T1", 5, 9),
        ("1C-1-T1", 10, 10),
        ("1C-1-T2", 11, 12),
    ]


@pytest.mark.parametrize("replace_first", [False, True])
async def test_a_reveal_that_races_a_replacement_tells_the_cards_that_stand(platform, room, replace_first):
    await room.open_deals(session=1)
    other = Room(platform, room.event_id)
    calls = [room.reveal_cards(session=1, deal=1, board_cards=5), other.replace_deals(**LEAK, from_deal=1)]
    tasks = {call: asyncio.ensure_future(call) for call in (calls[::-1] if replace_first else calls)}
    told, replaced = await asyncio.gather(*(tasks[call] for call in calls), return_exceptions=True)
    assert list(told.board) == (await room.boards())[0]
    assert (await room.commitments()).current_set == (1 if isinstance(replaced, Conflict) else 2)


async def test_the_reserves_end_at_set_z(room):
    for leaked in range(1, 26):
        await room.replace_deals(**LEAK | {"leaked_set": leaked})
    with refused("no_reserve_left"):
        await room.replace_deals(**LEAK | {"leaked_set": 26})
    assert (await room.list_trays(session=1)).trays[0].tray_id == "1Z-1-T1"


async def test_a_seal_is_right_only_for_its_own_place(room):
    await room.open_deals(session=1)
    own, spare = await room.seal(5), await room.seal(5, table=0, spare=1)
    two_slips = f"{str(own)[:-2]}UU"
    expected = {
        "right": [own, own.check.lower(), spare, spare.check],
        "wrong_deal": [await room.seal(6)],
        "wrong_table": [await room.seal(5, table=2)],
        "wrong_session": [await room.seal(5, session=2)],
        "wrong_set": [await room.seal(5, deal_set=2)],
        "unknown": [two_slips, (await room.seal(6)).check, "", "封条", "9A-1-5-000000", "1Z-1-5-000000"],
    }
    for name, codes in expected.items():
        assert [await verdict(room, code) for code in codes] == [name] * len(codes)


def slips_of(code):
    """U is in no check."""
    for at, character in enumerate(code):
        before, after = code[:at], code[at + 1 :]
        yield from (f"{before}U{after}", before + after, f"{before}U{character}{after}")
        yield before + after[:1] + character + after[1:]


async def test_one_slip_in_a_right_code_is_forgiven_and_never_makes_a_wrong_one_right(room):
    await room.open_deals(session=1)
    own, spare = await room.seal(5), await room.seal(5, table=0, spare=1)
    for code in (str(own), own.check, str(spare)):
        assert {await verdict(room, typed) for typed in slips_of(code)} == {"right"}
    assert await verdict(room, f"1A-1-6-{own.check}") == "right"
    for wrong in (await room.seal(6), await room.seal(5, table=2), await room.seal(5, deal_set=2)):
        typings = [*slips_of(str(wrong)), *slips_of(wrong.check), f"1A-1-5-{wrong.check}"]
        assert "right" not in {await verdict(room, typed) for typed in typings}
    assert {await verdict(room, part) for part in (own.check[:4], "1A-1-5", "1A-1-5-")} == {"unknown"}


async def test_a_replaced_sets_seals_are_refused_from_the_first_unopened_deal(room):
    await room.open_deals(session=1)
    assert await verdict(room, await room.seal(4), deal=4) == "right"
    await room.replace_deals(**LEAK)
    assert await verdict(room, await room.seal(4), deal=4) == "right"
    assert await verdict(room, await room.seal(5)) == "wrong_set"
    assert await verdict(room, await room.seal(5, deal_set=2)) == "right"
    found = await room.find_seal(code=str(await room.seal(5)))
    assert (found.deal, found.tray.tray_id, found.in_use) == (5, "1A-1-T1", False)


async def test_a_deck_stacked_for_another_table_size_is_refused(room):
    old = await room.seal(5)
    await room.plan(seats=4)
    await room.open_deals(session=1)
    assert await verdict(room, old) == "unknown"
