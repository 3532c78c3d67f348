"""Streams and frequent calls while replicas of recording come and go, on a real Redis and NATS."""

import asyncio
from contextlib import aclosing, asynccontextmanager

import grpc
import pytest

from evenhand.client import connect
from evenhand_proto.v1.floor_pb2 import GetFloorRequest
from evenhand_proto.v1.table_pb2 import GetTableViewRequest, SubmitCommandRequest
from evenhand_recording.journals import journal_name
from evenhand_recording.views import table as views
from evenhand_runtime import envelope, rpc_server
from evenhand_runtime.errors import Conflict, Forbidden, Unavailable
from evenhand_runtime.rpc_client import Peers
from evenhand_runtime.rpc_server import Endpoint
from evenhand_runtime.trunk import CARRY, LOCATE, SERVICE, switchboard
from tests.directing.cups import Cup, accept, players
from tests.support.events import club_event
from tests.support.platforms import set_up_owner
from tests.support.replicas import replicas_in_process
from tests.support.streams import Listener, listening
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
async def replicas(tmp_path_factory):
    async with replicas_in_process(tmp_path_factory.mktemp("trunks"), 3) as running:
        yield running


@pytest.fixture(scope="module")
async def owner(replicas):
    async with connect(replicas.addresses.staff_url, patience_seconds=30) as visitor:
        yield await set_up_owner(visitor)


@pytest.fixture
async def table(owner):
    return (await (await club_event(owner)).open_session(1))[0]


def view_of(table):
    return GetTableViewRequest(event_id=table.play.event_id, table=table.number)


def serving(replicas, table):
    return [
        host for host in replicas.hosts["recording"] if table.play.event_id in host.served and host.is_ready
    ]


@asynccontextmanager
async def heads_seen(table):
    """Each last command that the dealer's tablet is shown."""
    seen = []

    async def follow():
        async with aclosing(table.dealer.follow(view_of(table))) as answers:
            async for answer in answers:
                seen.append(answer.view.hand.head)

    following = asyncio.create_task(follow())
    try:
        await eventually(lambda: seen)
        yield seen
    finally:
        following.cancel()
        await asyncio.gather(following, return_exceptions=True)


async def test_commands_go_on_the_trunk_and_are_checked_and_refused_like_any_call(table, monkeypatch):
    opening, action, *_ = table.commands_of(await table.look())
    async with heads_seen(table):
        alone = []
        monkeypatch.setattr(Endpoint, "_admit", noting_plain_calls(alone))
        await table.submit(opening)
        with pytest.raises(Forbidden, match="belongs to table 1"):
            elsewhere = SubmitCommandRequest(event_id=table.play.event_id, table=2, command=action)
            await table.recorder.tables.submit_command(elsewhere)
        action.after = "another"
        with pytest.raises(Conflict) as refused:
            await table.submit(action)
        await table.look()
    assert refused.value.details
    assert "GetTableView" in alone and "SubmitCommand" not in alone


def noting_plain_calls(names):
    admit = Endpoint._admit

    def noting(endpoint, body, metadata):
        if "user-agent" in metadata:
            names.append(endpoint.rpc.name)
        return admit(endpoint, body, metadata)

    return noting


async def test_a_trunk_is_for_services_alone(replicas, table):
    metadata = [("authorization", f"Bearer {await table.recorder.token(table.play.event_id)}")]
    async with grpc.aio.insecure_channel(replicas.hosts["gateway"][0].peers.targets["recording"]) as channel:
        with pytest.raises(grpc.aio.AioRpcError, match="wrong_role"):
            await channel.stream_stream(f"/{SERVICE}/{CARRY}")(metadata=metadata).read()
        with pytest.raises(grpc.aio.AioRpcError, match="no_token"):
            await channel.unary_unary(f"/{SERVICE}/{LOCATE}")(b"")


async def test_a_replica_without_trunks_gets_plain_calls(table, monkeypatch, replicas):
    monkeypatch.setattr(switchboard, "LOCATE", "NotInThatRelease")
    gateway = replicas.hosts["gateway"][0]
    peers = Peers(gateway.peers.targets, gateway.signer)
    monkeypatch.setattr(gateway, "peers", peers)
    await table.play_through(1)
    assert (await peers.switchboard("recording").connected(table.play.event_id)).line is None
    assert (await table.look()).deal == 2
    await peers.close()


async def test_a_command_that_took_a_wrong_route_still_reaches_the_screen(replicas, table):
    opening, action, *_ = table.commands_of(await table.look())
    async with heads_seen(table) as seen:
        (right,) = serving(replicas, table)
        wrong = next(host for host in replicas.hosts["recording"] if host is not right)
        request = SubmitCommandRequest(event_id=table.play.event_id, table=1, command=opening)
        metadata = [("authorization", f"Bearer {await table.recorder.token(table.play.event_id)}")]
        async with grpc.aio.insecure_channel(f"127.0.0.1:{wrong.grpc.port}") as channel:
            submit = channel.unary_unary("/evenhand.v1.TableService/SubmitCommand")
            await submit(request.SerializeToString(), metadata=metadata)
            await eventually(lambda: seen[-1] == opening.id)
            request.command.CopyFrom(action)
            await submit(request.SerializeToString(), metadata=metadata)
        # A screen that has seen it on that other replica is not taken back.
        elsewhere = Listener(1)
        elsewhere.cursor = "0.1.2.3.4"
        async with listening(table.recorder, view_of(table), resuming=elsewhere) as resumed:
            assert resumed.said("snapshot")[0]["answer"]["view"]["hand"]["head"] == action.id


async def test_a_journal_that_cannot_be_followed_is_said_to_be_so(replicas, table):
    store, place = replicas.hosts["recording"][0].store, (table.play.event_id, journal_name(1))
    async with listening(table.dealer, view_of(table)) as before:
        stored = await store.read(*place)
        last = stored[-1][: envelope.HEADER_BYTES]
        # Field 999, which no release has yet.
        assert await store.append(*place, len(stored), envelope.wrap([b"\xba\x3e\x00"], last), [], last)
        await eventually(lambda: before.said("problem"))
    async with listening(table.dealer, view_of(table), resuming=before) as after:
        assert [said["problem"]["code"] for said in after.said("problem")] == ["later_release"]


async def test_a_fault_in_a_view_does_not_fail_the_command(table, monkeypatch):
    opening = table.commands_of(await table.look())[0]
    async with listening(table.dealer, view_of(table)) as listener:
        monkeypatch.setattr(views, "shared_view", None)
        assert (await table.submit(opening)).revision
        await eventually(lambda: listener.said("problem"))


async def test_a_call_that_is_not_answered_in_time_is_given_up_at_both_ends(replicas, table, monkeypatch):
    was_cancelled = asyncio.Event()

    async def never(*_):
        try:
            await asyncio.Future()
        finally:
            was_cancelled.set()

    monkeypatch.setattr(Endpoint, "answer", never)
    place = await replicas.hosts["gateway"][0].peers.switchboard("recording").connected(table.play.event_id)
    with pytest.raises(Unavailable, match="did not answer"):
        await place.line.call("/evenhand.v1.TableService/CheckIn", b"", "", seconds=0)
    await asyncio.wait_for(was_cancelled.wait(), 30)


async def test_a_director_stops_following_when_the_role_is_taken_away(owner, monkeypatch):
    monkeypatch.setattr(rpc_server, "RECHECK_SECONDS", 0.1)
    cup = await Cup.create(owner, players(6))
    await cup.open(1)
    person, account = await accept(owner, (await cup("InviteStaff", name="Bo", role="director")).invitation)
    async with listening(person, GetFloorRequest(event_id=cup.event_id, session=1)) as listener:
        await cup("RemoveRole", account_id=account.account_id, role="director")
        await eventually(listener.reading.done)
    assert [said["problem"]["code"] for said in listener.said("problem")] == ["token_withdrawn"]


async def test_screens_move_with_their_event_when_its_replica_stops(replicas, table):
    """Last, as it leaves a replica stopped."""
    chain = table.commands_of(await table.look())
    async with heads_seen(table) as seen:
        await table.submit(chain[0])
        (first,) = serving(replicas, table)
        stopping = asyncio.create_task(first.stop())
        for command in chain[1:-1]:
            await table.submit(command)
        await stopping
        await eventually(lambda: seen[-1] == chain[-2].id)
        assert len(serving(replicas, table)) == 1
