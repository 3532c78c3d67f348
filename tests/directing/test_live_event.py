"""An event is pushed to those who follow it, whichever replica of directing changes it."""

import pytest

from evenhand_proto.json_codec import to_json
from evenhand_proto.v1.events_pb2 import EventDetails, GetEventRequest
from evenhand_runtime import rpc_server
from tests.directing.cups import Cup, accept, call, other_federation, own_account, players
from tests.directing.replicas import replicated
from tests.support.streams import listening
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
async def platform(tmp_path_factory):
    async with replicated(tmp_path_factory.mktemp("replicas"), 3) as running:
        yield running


@pytest.fixture
async def cup(owner):
    return await Cup.create(owner, players(6))


def following(cup):
    return listening(cup.director, GetEventRequest(event_id=cup.event_id))


async def agrees(listener, cup):
    read = to_json(await cup("GetEvent"))
    await eventually(lambda: listener.answer == read)


async def ends_with(listener):
    return (await eventually(lambda: listener.said("problem")))[0]["problem"]["code"]


async def test_each_change_is_pushed_as_a_patch_and_a_stream_resumes(cup):
    async with following(cup) as listener:
        for step in (cup("SetEntries", entries=players(12)), cup.open(1), cup("PausePlay", session=1)):
            before = listener.answer
            await step
            await agrees(listener, cup)
            assert listener.answer != before
        assert len(listener.said("snapshot")) == 1
    await cup("ResumePlay", session=1)
    async with listening(cup.director, GetEventRequest(event_id=cup.event_id), resuming=listener) as resumed:
        await agrees(resumed, cup)
        assert not resumed.said("snapshot")


async def test_a_federations_new_name_and_a_deletion_are_pushed(owner):
    admin = await other_federation(owner)
    federation_id = (await own_account(admin)).federation_id
    # These two calls go to the federation's replica, which serves only some of its events.
    for number in range(4):
        cup = await Cup.create(admin)
        async with following(cup) as listener:
            await call(admin, "RenameFederation", federation_id=federation_id, name=f"Name {number}")
            await eventually(lambda: listener.answer["event"]["federation_name"] == f"Name {number}")  # noqa: B023
            await agrees(listener, cup)
            deletion = {"event": cup.event_id, "reason": "A test", "without_export": True}
            await call(admin, "DeleteEvent", federation_id=federation_id, **deletion)
            assert await ends_with(listener) == "event_not_found"


async def test_a_device_gets_only_approved_notes_and_nothing_once_revoked(visitor, cup):
    table = cup.run_by(await visitor.join((await cup("MakeJoinCodes")).codes[0].code))
    async with following(cup) as console, following(table) as device:
        await cup("UpdateEvent", details=EventDetails(name="Renamed", notes="A draft"))
        await agrees(console, cup)
        await agrees(device, table)
        assert ("A draft" in str(console.events), "A draft" in str(device.events)) == (True, False)
        await cup("ApproveConditions")
        await eventually(lambda: device.answer["event"]["details"]["notes"] == "A draft")
        await cup("CancelPass", pass_id=(await cup("ListPasses")).passes[0].pass_id)
        assert await ends_with(device) == "pass_revoked"
        assert not console.said("problem")


async def test_a_role_that_is_taken_away_ends_its_stream(visitor, cup, monkeypatch):
    monkeypatch.setattr(rpc_server, "RECHECK_SECONDS", 0.1)
    invited = await cup("InviteStaff", name="Dee", role="director")
    director, account = await accept(visitor, invited.invitation)
    async with following(cup.run_by(director)) as listener:
        await cup("RemoveRole", account_id=account.account_id, role="director")
        assert await ends_with(listener) == "token_withdrawn"
