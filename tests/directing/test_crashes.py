"""A step that is cut short at any point completes by itself, once."""

import asyncio
from contextlib import contextmanager

import pytest

from evenhand.client import connect
from evenhand_directing import duties
from evenhand_proto.v1 import events_pb2 as events
from evenhand_proto.v1.deals_pb2 import DEALS_STAGE_CLOSED, DEALS_STAGE_OPEN
from evenhand_proto.v1.running_pb2 import STEP_KIND_WAIT
from evenhand_proto.v1.table_pb2 import PLAY_PHASE_CLOSED, PLAY_PHASE_OPEN, PLAY_PHASE_PAUSED
from evenhand_runtime.errors import Unauthenticated, Unavailable
from tests.directing.cups import Cup, call, players, refused
from tests.support.platforms import set_up_owner, start_distributed
from tests.support.waiting import eventually


@pytest.fixture(scope="module", autouse=True)
def prompt_sweeps():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(duties, "GRACE_MS", 0)
        patch.setattr(duties, "KEEP_MS", 1000)
        patch.setattr(duties, "SWEEP_SECONDS", 0.1)
        yield


@contextmanager
def intercepted(platform, cup, intercept, service="directing"):
    """The service's calls about this event go to `intercept(rpc's name, function that makes the call)`."""
    peers = platform.hosts[service].peers
    send = peers.send

    async def intercepting(method, body, metadata):
        if cup.event_id.encode() not in body:
            return await send(method, body, metadata)
        return await intercept(method.rpartition("/")[2], lambda: send(method, body, metadata))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(peers, "send", intercepting)
        yield


def stopping_at(rpc, took_effect):
    async def intercept(name, send):
        if name != rpc:
            return await send()
        if took_effect:
            await send()
        raise Unavailable("cut_short", "Nothing after this call is done.")

    return intercept


async def reaches(cup, phase):
    async def has_reached():
        return await cup.phase(1) == phase

    await eventually(has_reached)


async def elsewhere(platform, cup):
    status = await call(platform.hosts["directing"].peers, "GetPlayStatus", event_id=cup.event_id, session=1)
    return status.status.phase, (await cup("GetCommitments")).sessions[0].stage


@pytest.mark.parametrize("took_effect", [False, True])
@pytest.mark.parametrize("rpc", ["OpenDeals", "OpenPlay"])
async def test_opening_completes(platform, owner, rpc, took_effect):
    cup = await Cup.create(owner, players(6))
    with intercepted(platform, cup, stopping_at(rpc, took_effect)):
        with refused("cut_short"):
            await cup.open(1)
        with refused("wrong_phase"):
            await cup("WithdrawEntry", player_id="p1", reason="Ill")

        async def says_why():
            answer = await cup("GetNextStep")
            return (answer.step, answer.waiting_for.code) == (STEP_KIND_WAIT, "cut_short")

        await eventually(says_why)
    await reaches(cup, events.SESSION_PHASE_OPEN)
    assert await elsewhere(platform, cup) == (PLAY_PHASE_OPEN, DEALS_STAGE_OPEN)
    assert len(await cup.audit("session_opened")) == 1


@pytest.mark.parametrize("took_effect", [False, True])
@pytest.mark.parametrize("rpc", ["SetPlayPhase", "GetResults", "GetCut", "CloseDeals"])
async def test_closing_completes(platform, owner, rpc, took_effect):
    cup = await Cup.create(owner, players(6))
    await cup.open(1)
    await cup.ready_to_close(1)
    with intercepted(platform, cup, stopping_at(rpc, took_effect)):
        with refused("cut_short"):
            await cup("FinishSession", session=1)
        assert await cup.phase(1) == events.SESSION_PHASE_CLOSING
        is_revealed = (await elsewhere(platform, cup))[1] == DEALS_STAGE_CLOSED
        assert is_revealed == (rpc == "CloseDeals" and took_effect)
    await reaches(cup, events.SESSION_PHASE_CLOSED)
    assert await elsewhere(platform, cup) == (PLAY_PHASE_CLOSED, DEALS_STAGE_CLOSED)
    assert [entry.details["advancing"] for entry in await cup.audit("cut_recorded")] == ["6"]


async def test_closing_fetches_the_verdicts_that_lost_messages_left_undone(platform, owner):
    def with_three_stack_rule(settings):
        settings.three_stack_from_session = 1

    cup = await Cup.create(owner, players(6), change=with_three_stack_rule)
    await cup.open(1)
    no_verdicts, calls_in_flight = stopping_at("GetVerdict", False), []

    async def noting(name, send):
        calls_in_flight.append(name)
        try:
            return await send()
        finally:
            calls_in_flight.remove(name)

    async def only_when_asked(name, send):
        return await (send() if calls_in_flight else no_verdicts(name, send))

    with intercepted(platform, cup, only_when_asked, "recording"):
        await cup.skip_play(1)
        await cup("AnnounceResults", session=1, seconds=0)
        with refused("verdict_pending") as scoring_is_down:
            await cup("FinishSession", session=1)
        assert isinstance(scoring_is_down.value, Unavailable)
        assert await cup.phase(1) == events.SESSION_PHASE_PROVISIONAL

        with intercepted(platform, cup, noting):
            closed = await cup("FinishSession", session=1)
        assert closed.session.phase == events.SESSION_PHASE_CLOSED


async def test_a_pause_that_arrives_after_the_resume_is_put_right(platform, owner):
    cup = await Cup.create(owner, players(6))
    await cup.open(1)
    held, resumed = asyncio.Event(), asyncio.Event()

    async def hold_the_first(name, send):
        if name == "SetPlayPhase" and not held.is_set():
            held.set()
            await resumed.wait()
            answer = await send()
            seen.append((await elsewhere(platform, cup))[0])
            return answer
        return await send()

    seen = []
    with intercepted(platform, cup, hold_the_first), pytest.MonkeyPatch.context() as patch:
        patch.setattr(duties, "GRACE_MS", 60_000)
        pausing = asyncio.create_task(cup("PausePlay", session=1))
        await held.wait()
        await cup("ResumePlay", session=1)
        resumed.set()
        await pausing
        assert (seen, (await elsewhere(platform, cup))[0]) == ([PLAY_PHASE_PAUSED], PLAY_PHASE_OPEN)


async def test_entries_are_taken_with_dealing_down_and_planned_when_it_is_back(platform, owner):
    cup = await Cup.create(owner)
    with intercepted(platform, cup, stopping_at("PlanDeals", False)):
        await cup("SetEntries", entries=players(6))

    async def is_planned():
        return await platform.hosts["dealing"].store.journals(cup.event_id)

    await eventually(is_planned)


async def test_a_revocation_is_not_reported_done_until_recording_has_it(platform, visitor, owner):
    cup = await Cup.create(owner, players(6))
    await cup.open(1)
    device = cup.run_by(await visitor.join((await cup("MakeJoinCodes")).codes[0].code))
    await device("GetTableView", table=1)
    with intercepted(platform, cup, stopping_at("BarPasses", False)), refused("cut_short"):
        await cup("CancelPass", pass_id=(await cup("ListPasses")).passes[0].pass_id)

    async def is_refused():
        try:
            return not await device("GetTableView", table=1)
        except Unauthenticated:
            return True

    await eventually(is_refused)


@pytest.mark.slow
async def test_another_replica_closes_a_session_whose_closer_was_killed(tmp_path):
    async with start_distributed(tmp_path, replicas=2) as platform:
        url = platform.addresses.staff_url
        async with connect(url, patience_seconds=60) as visitor, connect(url) as impatient:
            cup = await Cup.create(await set_up_owner(visitor), players(6))
            await cup.open(1)
            await cup.ready_to_close(1)
            closer, heir = (replica.child for replica in platform.replicas["directing"])
            scorers = [replica.child for replica in platform.replicas["scoring"]]
            for child in (heir, *scorers):
                child.kill()

            async def is_closing():
                with pytest.raises(Unavailable):
                    await cup.run_by(impatient.holding(cup.director.credential))("FinishSession", session=1)
                return await cup.phase(1) == events.SESSION_PHASE_CLOSING

            await eventually(is_closing)
            closer.kill()
            await asyncio.gather(heir.start(), scorers[0].start())
            await reaches(cup, events.SESSION_PHASE_CLOSED)
            assert len(await cup.audit("cut_recorded")) == 1
            assert (await cup("GetCommitments")).sessions[0].stage == DEALS_STAGE_CLOSED
