"""A club night moves on once, whatever is cut short, whoever races, and with nobody calling."""

import asyncio
from contextlib import suppress

import pytest

from evenhand.client import connect
from evenhand_directing import duties
from evenhand_directing.journals import Journals
from evenhand_directing.nights.runner import NightRunner
from evenhand_directing.running import lost_play
from evenhand_proto.v1.entries_pb2 import ENTRY_STATUS_WITHDRAWN
from evenhand_proto.v1.events_pb2 import SESSION_PHASE_DRAWN, SESSION_PHASE_OPEN, SESSION_PHASE_PROVISIONAL
from evenhand_proto.v1.incidents_pb2 import INCIDENT_KIND_GONE_BACK, Incident
from evenhand_runtime import served
from evenhand_runtime.errors import Conflict
from tests.directing.nights import Night
from tests.directing.replicas import replicated
from tests.directing.test_crashes import intercepted, prompt_sweeps, stopping_at  # noqa: F401
from tests.support.platforms import set_up_owner, start_embedded
from tests.support.waiting import eventually

STEPS = ("results_announced", "session_closing", "cut_recorded", "session_closed")
NEXT_STEPS = ("seats_drawn", "session_opening", "session_opened")


def failing_once(rpc, took_effect, failed):
    async def intercept(name, send):
        if name != rpc or failed:
            return await send()
        failed.append(name)
        return await stopping_at(rpc, took_effect)(name, send)

    return intercept


async def second_round_opens_once(platform, event_id):
    """Read from the store, as a call would wake the event."""
    journals = Journals(platform.hosts["directing"].store)

    async def records():
        kinds = [(one.session, one.WhichOneof("kind")) for one in await journals.event_records(event_id)]
        return kinds if (2, "session_opened") in kinds else None

    kinds = await eventually(records)
    wanted = [*((1, kind) for kind in STEPS), *((2, kind) for kind in NEXT_STEPS)]
    assert [one for one in kinds if one in wanted] == wanted


@pytest.mark.parametrize("rpc", ["GetPlayStatus", "GetCut", "CloseDeals", "PlanDeals", "OpenPlayOnPhones"])
async def test_a_step_between_rounds_that_is_cut_short_completes(platform, owner, rpc):
    night, failed = await Night.of(owner, 4, break_seconds=0), []
    await night.start(1)
    with intercepted(platform, night, failing_once(rpc, True, failed)):
        await night.skip_play(1)
        await second_round_opens_once(platform, night.event_id)
    assert failed


@pytest.mark.parametrize("took_effect", [False, True])
async def test_recording_hears_of_comings_and_goings_once_it_answers(platform, owner, took_effect):
    night = await Night.of(owner, 7)
    await night.start(1)
    with intercepted(platform, night, stopping_at("ApplyRuling", took_effect)):
        late = await night.add("Late")
        await night.leave("p1")
        if not took_effect:
            assert (await night.state()).waiting_for.code == "cut_short"

    async def agree():
        seats, in_play = await night.seats(1), await night.seats_in_play(1)
        has_gone = "p1" in await night.out(1) or "p1" not in in_play
        return has_gone and late in seats and seats.items() <= in_play.items()

    await eventually(agree)
    assert (await night.entries())["p1"].status == ENTRY_STATUS_WITHDRAWN


async def test_a_refused_closing_that_is_taken_back_is_left_to_the_director(platform, owner):
    async def refuse(name, send):
        if name == "CloseDeals":
            raise Conflict("wrong_key", "The vault key is wrong.")
        return await send()

    night = await Night.of(owner, 4, break_seconds=0)
    await night.start(1)
    with intercepted(platform, night, refuse):
        await night.skip_play(1)

        async def is_stuck():
            return (await night("GetNextStep")).stuck

        await eventually(is_stuck)
        await night("CancelStep", session=1)
    state = await night.state()
    assert (state.round, state.phase, state.held) == (1, SESSION_PHASE_PROVISIONAL, False)
    assert (await night.start(2)).phase == SESSION_PHASE_OPEN


async def test_a_loss_holds_a_round_on_phones_that_follows_one_with_decks(platform, owner):
    night, store = await Night.of(owner, 6, break_seconds=600), platform.hosts["directing"].store
    await night.change(lambda settings: settings.deck_sessions.append(1))

    async def is_seen_to():
        return not await store.list_views(duties.SHARD, f"{night.event_id}/{lost_play.DUTY}")

    async def after_a_loss():
        loss = Incident(kind=INCIDENT_KIND_GONE_BACK, event_id=night.event_id)
        await lost_play.note_losses(store, [loss], [])
        await eventually(is_seen_to)
        state = await night.state()
        return state.round, state.phase, state.held

    await night.open(1)
    assert await after_a_loss() == (1, SESSION_PHASE_OPEN, False)
    await night.close(1)
    assert await after_a_loss() == (2, SESSION_PHASE_DRAWN, True)


@pytest.mark.slow
async def test_a_round_closes_and_the_next_opens_with_nobody_calling(platform, owner, monkeypatch):
    monkeypatch.setattr(served, "LINGER_SECONDS", 0)
    night = await Night.of(owner, 4, break_seconds=3)
    await night.change(lambda settings: setattr(settings.phones, "next_deal_seconds", 3))
    await night.start(1)
    await night.skip_play(1)
    await second_round_opens_once(platform, night.event_id)
    await night("EndNight", at_once=True)

    async def no_reminder_is_left():
        return not await platform.hosts["directing"].store.list_views(duties.SHARD, night.event_id)

    await eventually(no_reminder_is_left)


@pytest.mark.slow
async def test_the_break_survives_a_restart(tmp_path):
    async with start_embedded(tmp_path) as platform, connect(platform.addresses.staff_url) as visitor:
        night = await Night.of(await set_up_owner(visitor), 4, break_seconds=6)
        await night.start(1)
        await night.skip_play(1)
        await night.reaches(2, SESSION_PHASE_DRAWN)
    async with start_embedded(tmp_path) as platform:
        await second_round_opens_once(platform, night.event_id)


@pytest.mark.slow
async def test_two_replicas_that_both_run_a_night_take_each_step_once(tmp_path, monkeypatch):
    runners, make = [], NightRunner.__init__

    def remembered(self, *parts):
        make(self, *parts)
        runners.append(self)

    monkeypatch.setattr(NightRunner, "__init__", remembered)
    async with replicated(tmp_path, 2) as platform, connect(platform.addresses.staff_url) as visitor:
        night = await Night.of(await set_up_owner(visitor), 7, break_seconds=1)

        async def run(replica):
            with replica.host.served.holding(night.event_id):
                while True:
                    await asyncio.gather(*(runner.look() for runner in runners), asyncio.sleep(0.002))

        racing = asyncio.gather(*map(run, platform.directing))
        await night.start(1)
        await asyncio.gather(*(night.add(f"Late {number}") for number in range(3)))

        async def are_seated():
            seats = await night.seats(1)
            return len(set(seats.values())) == 9 and seats == await night.seats_in_play(1)

        await eventually(are_seated)
        await night.skip_play(1)
        await second_round_opens_once(platform, night.event_id)
        assert len(platform.readers_of(night.event_id)) == 2
        racing.cancel()
        with suppress(asyncio.CancelledError):
            await racing
