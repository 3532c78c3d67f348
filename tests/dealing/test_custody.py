import uuid

import pytest

from evenhand_proto.v1.card_room_pb2 import CustodyStep
from evenhand_proto.v1.deals_pb2 import DealsPlan
from evenhand_rules.competition import plan_sessions
from evenhand_rules.settings import CHAMPIONSHIP
from tests.dealing.room import refused


def step(name):
    return CustodyStep.Value(f"CUSTODY_STEP_{name.upper()}")


async def log(room, name, *trays, **fields):
    await room.log_custody(
        **{"session": 1, "entry_id": uuid.uuid4().hex} | fields, step=step(name), tray_ids=trays
    )


async def test_p1_a_championship_of_270_needs_2619_decks_and_has_spares(room):
    plans = [
        DealsPlan(session=each.number, deals=each.rules.deals, seats=each.rules.seats, tables=each.tables)
        for each in plan_sessions(CHAMPIONSHIP, 270)
    ]
    await room.plan_deals(sessions=plans)
    lists = [await room.list_trays(session=plan.session) for plan in plans]
    sizes = [tray.last_deal - tray.first_deal + 1 for each in lists for tray in each.trays if tray.table]
    assert (sum(sizes), max(sizes)) == (2_619, 10)
    assert [each.spares for each in lists] == [3, 3, 2, 1, 1, 1, 1]


async def test_the_card_room_chooses_the_number_of_spares(room):
    for spares in (3, 0):
        await room.set_spares(session=1, spares=spares)
        assert {tray.spare for tray in (await room.list_trays(session=1)).trays} == set(range(spares + 1))
    with refused("out_of_range"):
        await room.set_spares(session=1, spares=-1)


async def test_trays_go_from_prepared_to_returned(room):
    for name in ("prepared", "sealed", "delivered"):
        await log(room, name, "1A-1-T1", "1A-S1-T2")
    await log(room, "opened", "1A-1-T1")
    await log(room, "returned", "1A-S1-T2")
    listed = await room.list_trays(session=1)
    steps = {tray.tray_id: tray.step for tray in listed.trays if tray.step}
    assert steps == {"1A-1-T1": step("opened"), "1A-S1-T2": step("returned")}
    assert [entry.stamp.actor_name for entry in listed.log] == ["Someone"] * 5
    assert not (await room.list_trays(session=2)).log
    last = (await room.list_dealing_audit()).entries[-1]
    assert (last.kind, dict(last.details)) == (
        "custody_logged",
        {"step": "returned", "count": "1", "trays": "1A-S1-T2"},
    )


async def test_a_step_out_of_order_needs_a_note(room):
    await log(room, "prepared", "1A-1-T1")
    with refused("custody_out_of_order"):
        await log(room, "sealed", "1A-1-T1", "1A-2-T1")
    await log(room, "sealed", "1A-1-T1", "1A-2-T1", note="Prepared yesterday")
    assert len((await room.list_trays(session=1)).log) == 2


async def test_a_repeated_entry_is_logged_once(room):
    for _ in range(2):
        await log(room, "prepared", "1A-1-T1", entry_id="same")
    with refused("entry_id_used"):
        await log(room, "prepared", "1A-2-T1", entry_id="same")
    assert len((await room.list_trays(session=1)).log) == 1


@pytest.mark.parametrize("tray", ["", "2A-1-T1", "1D-1-T1", "1A-3-T1", "1A-S2-T1", "1A-1-T3", "1A-01-T1"])
async def test_only_the_sessions_own_trays_can_be_logged(room, tray):
    with refused("no_such_tray"):
        await log(room, "prepared", tray)
