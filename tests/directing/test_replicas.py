"""With three replicas of directing, only one does any work for an event."""

import asyncio
from collections import Counter
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from evenhand_directing import duties, limits, ring
from evenhand_directing.events import listing
from evenhand_proto.v1 import events_pb2 as events
from evenhand_runtime import served
from evenhand_runtime.errors import RateLimited, Unavailable
from evenhand_runtime.rpc_client import Peers
from evenhand_runtime.store import INDEX_SHARD
from tests.directing.cups import Cup, accept, call, own_account, players, refused
from tests.directing.replicas import replicated
from tests.directing.test_crashes import intercepted, prompt_sweeps, stopping_at  # noqa: F401
from tests.directing.test_stuck_steps import refusing, until_stuck
from tests.support.platforms import PASSWORD
from tests.support.waiting import eventually

CUPS = 6


@pytest.fixture(scope="module")
async def platform(tmp_path_factory):
    async with replicated(tmp_path_factory.mktemp("replicas"), 3) as running:
        yield running


async def new_cups(platform, owner):
    """An event is made by its federation's replica, so the counts start after that."""
    cups = [await Cup.create(owner) for _ in range(CUPS)]
    for cup in cups:
        await cup("SetEntries", entries=players(6))
    platform.reset_counts()
    return cups


def intercepted_everywhere(platform, cup, intercept):
    stack = ExitStack()
    for replica in platform.directing:
        stack.enter_context(intercepted(SimpleNamespace(hosts={"directing": replica.host}), cup, intercept))
    return stack


async def test_joining_and_tokens_load_an_event_at_one_replica(platform, visitor, owner):
    cups = await new_cups(platform, owner)
    for cup in cups:
        await cup.open(1)
        for code in (await cup("MakeJoinCodes")).codes[:3]:
            device = await visitor.join(code.code)
            assert (await call(visitor, "IssueToken", credential=device.credential)).roles == [code.role]
            await cup.run_by(device)("GetEvent")
        await cup("GetFloor", session=1)
    assert [len(platform.readers_of(cup.event_id)) for cup in cups] == [1] * CUPS


async def test_a_device_joins_although_the_serving_replica_lacks_the_call(platform, visitor, owner):
    for _ in range(CUPS):
        cup = await Cup.create(owner, players(6))
        (code, *_) = (await cup("MakeJoinCodes")).codes

        async def as_an_earlier_release(name, send):
            if name == "AdmitDevice":
                raise Unavailable("service_unavailable", "No such call.")
            return await send()

        with intercepted_everywhere(platform, cup, as_an_earlier_release):
            await visitor.join(code.code)
        assert len((await cup("ListPasses")).passes) == 1


async def test_lists_read_no_journal_and_no_other_federations_events(
    platform, owner, federation_id, monkeypatch
):
    monkeypatch.setattr(duties, "GRACE_MS", 60_000)
    cup, display = await Cup.create(owner), platform.hosts["display"].peers
    platform.reset_counts()
    listed = await call(owner, "ListEvents", federation_id=federation_id)
    public = await call(display, "ListPublicEvents", federation_id=federation_id)
    assert listed.events[0].event.event_id == public.events[0].event_id == cup.event_id
    assert len((await call(display, "ListPublicFederations")).federations) == 1
    await call(owner, "ListDeletions", federation_id=federation_id)
    await call(owner, "ListIncidents")
    views = sum((replica.views_listed for replica in platform.directing), Counter())
    assert (views[listing.list_shard(federation_id)], views[INDEX_SHARD]) == (2, 0)
    assert not platform.readers_of(cup.event_id)


async def test_a_step_cut_short_is_resumed_by_one_replica_though_nobody_calls(platform, owner, monkeypatch):
    monkeypatch.setattr(served, "LINGER_SECONDS", 0)
    cups = await new_cups(platform, owner)
    with ExitStack() as cut_short:
        for cup in cups:
            cut_short.enter_context(intercepted_everywhere(platform, cup, stopping_at("OpenPlay", False)))
            with refused("cut_short"):
                await cup.open(1)

    async def nothing_is_owed():
        return not await platform.hosts["directing"].store.list_views(duties.SHARD)

    await eventually(nothing_is_owed)
    assert [len(platform.readers_of(cup.event_id)) for cup in cups] == [1] * CUPS
    assert [await cup.phase(1) for cup in cups] == [events.SESSION_PHASE_OPEN] * CUPS


async def test_a_stuck_step_is_swept_as_by_one_replica_and_its_director_is_told(platform, owner, monkeypatch):
    cup, tries, swept = await Cup.create(owner, players(6)), [], []

    async def counting(served_here, request, there, here):
        swept.append(request.event_id)
        return await ring.at_serving_replica(served_here, request, there, here)

    def looks():
        return sum(replica.views_listed[duties.SHARD] for replica in platform.directing)

    with intercepted_everywhere(platform, cup, refusing("OpenDeals", tries)):
        with refused("wrong_vault_key"):
            await cup.open(1)
        await until_stuck(cup)
        monkeypatch.setattr("evenhand_directing.duty_sweep.at_serving_replica", counting)
        before = looks()
        await eventually(lambda: looks() >= before + 30)
        # Each replica looks ten times. Two may make a round as the task passes from one to the other.
        assert 0 < swept.count(cup.event_id) <= 15
        assert len(tries) <= 4
        await cup("CancelStep", session=1)


async def test_an_accounts_allowance_is_the_same_at_every_replica(
    platform, visitor, owner, federation_id, monkeypatch
):
    monkeypatch.setattr(limits, "ACCOUNT_CHANGES", (6, 1e-4))
    invited = await call(owner, "InviteAccount", federation_id=federation_id, name="Bea", admin=True)
    admin, account = await accept(visitor, invited.invitation)
    gateway, outcomes = platform.hosts["gateway"], Counter()
    for replica in platform.directing * 3:
        direct = Peers({"directing": f"127.0.0.1:{replica.host.grpc.port}"}, gateway.signer)
        (outcome,) = await asyncio.gather(
            call(direct, "SignIn", username=account.username, password=PASSWORD), return_exceptions=True
        )
        outcomes[isinstance(outcome, RateLimited)] += 1
        await direct.close()
    # Accepting the invitation was a sign-in, and a change.
    assert outcomes == {False: 5, True: 4}
    for number in range(5):
        await call(admin, "InviteAccount", federation_id=federation_id, name=f"Guest {number}")
    with refused("rate_limited"):
        await call(admin, "InviteAccount", federation_id=federation_id, name="One too many")
    assert (await own_account(admin)).name == "Bea"
