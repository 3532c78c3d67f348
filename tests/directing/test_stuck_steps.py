"""A step that another service refuses says why, is left alone, and can be cancelled."""

import asyncio

from evenhand_directing import duties
from evenhand_proto.v1 import events_pb2 as events
from evenhand_runtime.errors import Conflict
from tests.archive.events import differences, exported
from tests.directing.cups import Cup, players, refused
from tests.directing.test_crashes import intercepted, prompt_sweeps, stopping_at  # noqa: F401
from tests.support.waiting import eventually


def refusing(rpc, calls):
    async def intercept(name, send):
        if name != rpc:
            return await send()
        calls.append(name)
        raise Conflict("wrong_vault_key", "The key does not open the deals.")

    return intercept


async def until_stuck(cup):
    async def says_why():
        answer = await cup("GetNextStep")
        return (answer.stuck, answer.waiting_for.code) == (True, "wrong_vault_key")

    await eventually(says_why)


async def test_a_refused_opening_is_not_hammered_and_is_cancelled(platform, owner):
    cup, calls = await Cup.create(owner, players(6)), []
    with intercepted(platform, cup, refusing("OpenDeals", calls)):
        with refused("wrong_vault_key"):
            await cup.open(1)
        await until_stuck(cup)
        await asyncio.sleep(10 * duties.SWEEP_SECONDS)
        assert len(calls) <= 4
        for _ in range(2):
            assert (await cup("CancelStep", session=1)).session.phase == events.SESSION_PHASE_DRAWN
    assert [entry.reason for entry in await cup.audit("step_cancelled")] == [
        "The key does not open the deals."
    ]
    assert (await cup.open(1)).phase == events.SESSION_PHASE_OPEN


async def test_a_step_that_only_waits_or_has_reached_the_tables_is_not_taken_back(platform, owner):
    cup = await Cup.create(owner, players(6))
    await cup("DrawSeats", session=1)
    with intercepted(platform, cup, stopping_at("OpenPlay", True)):
        for rpc in ("StartSession", "CancelStep"):
            with refused("cut_short"):
                await cup(rpc, session=1)
        assert not (await cup("GetNextStep")).stuck
        with intercepted(platform, cup, refusing("OpenDeals", [])):
            assert (await cup("CancelStep", session=1)).session.phase == events.SESSION_PHASE_OPEN


async def test_a_refused_closing_and_reopening_are_cancelled_and_the_event_still_verifies(platform, owner):
    cup = await Cup.create(owner, players(6))
    await cup.open(1)
    await cup.ready_to_close(1)
    with intercepted(platform, cup, refusing("CloseDeals", [])):
        with refused("wrong_vault_key"):
            await cup("FinishSession", session=1)
        await until_stuck(cup)
        assert (await cup("CancelStep", session=1)).session.phase == events.SESSION_PHASE_PROVISIONAL
    await cup.rule(1, "ADJUST_TOTAL", player_id="p4", amount=500)
    closed = await cup("FinishSession", session=1)
    assert len(await cup.audit("cut_recorded")) == 2

    with intercepted(platform, cup, refusing("SetPlayPhase", [])):
        with refused("wrong_vault_key"):
            await cup("ReopenResults", session=1, reason="A slip")
        assert (await cup("CancelStep", session=1)).session == closed.session
    assert (await cup("FinishSession", session=1)).advancing == closed.advancing
    assert differences(await exported(cup)) == ""
