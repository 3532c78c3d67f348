"""Services check their callers themselves, so these tests go past the gateway, straight to gRPC."""

import shutil
from pathlib import Path

import grpc
import jwt
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection_pb2, reflection_pb2_grpc

from evenhand.launch.data_folder import DataFolder
from evenhand_proto.routes import all_rpcs
from evenhand_proto.v1.incidents_client import IncidentClient
from evenhand_proto.v1.table_pb2 import GetTableViewRequest
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import Forbidden, Invalid, Unauthenticated, Unavailable
from evenhand_runtime.integrity.incidents import reporting_to
from evenhand_runtime.rpc_client import Peers
from evenhand_runtime.settings import SERVICES
from evenhand_runtime.tokens import Signer
from tests.support.platforms import start_embedded

GET_VIEW = "/evenhand.v1.TableService/GetTableView"
RECORDER = Caller("pass", "Laptop", frozenset({"recorder"}), "federation", "cup", table=3)


async def send(platform, path, body, token):
    return await platform.hosts["gateway"].peers.send(path, body, [("authorization", f"Bearer {token}")])


def view_of(event_id, table):
    return GetTableViewRequest(event_id=event_id, table=table).SerializeToString()


async def test_no_guarded_rpc_answers_without_a_token_or_to_a_service_it_does_not_name(platform):
    guarded = [rpc for rpc in all_rpcs().values() if "anyone" not in rpc.allow]
    assert len(guarded) > 50
    for rpc in guarded:
        with pytest.raises(Unauthenticated):
            await send(platform, rpc.path, b"", "")
        for service in set(SERVICES) - rpc.allow:
            with pytest.raises(Forbidden):
                await send(platform, rpc.path, b"", platform.hosts[service].signer.own_token())


async def test_a_device_is_held_to_its_event_and_table(platform):
    token, _ = platform.hosts["directing"].signer.sign(RECORDER, 60)
    assert await send(platform, GET_VIEW, view_of("cup", 3), token)
    with pytest.raises(Forbidden, match="table 3"):
        await send(platform, GET_VIEW, view_of("cup", 4), token)
    with pytest.raises(Forbidden, match="that event"):
        await send(platform, GET_VIEW, view_of("other", 3), token)
    with pytest.raises(Invalid, match="not a GetTableViewRequest"):
        await send(platform, GET_VIEW, b"\xff\xff", token)


async def test_only_directing_speaks_for_people_and_only_until_the_token_expires(platform):
    expired, _ = platform.hosts["directing"].signer.sign(RECORDER, -1)
    from_display, _ = platform.hosts["display"].signer.sign(RECORDER, 60)
    unsigned = jwt.encode({"service": True, "exp": 2**40}, None, "none", {"kid": "directing"})
    for token in (expired, from_display, unsigned, "not.a.token"):
        with pytest.raises(Unauthenticated):
            await send(platform, GET_VIEW, view_of("cup", 3), token)


async def test_a_token_for_a_person_cannot_carry_a_services_role(platform):
    token, _ = platform.hosts["directing"].signer.sign(Caller("someone", roles=frozenset({"recording"})), 60)
    with pytest.raises(Forbidden):
        await send(platform, "/evenhand.v1.RevealsService/RevealCards", b"", token)


@pytest.mark.parametrize("service", SERVICES)
async def test_every_service_offers_health_and_reflection(platform, service):
    async with grpc.aio.insecure_channel(f"127.0.0.1:{platform.hosts[service].grpc.port}") as channel:
        health = await health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest())
        asking = [reflection_pb2.ServerReflectionRequest(list_services="")]
        answer = await reflection_pb2_grpc.ServerReflectionStub(channel).ServerReflectionInfo(asking).read()
    assert health.status == health.SERVING
    listed = {found.name for found in answer.list_services_response.service}
    assert listed >= {rpc.service for rpc in all_rpcs().values() if rpc.host == service}


async def test_a_deployment_without_playings_key_starts_and_playing_is_told_to_wait_for_it(tmp_path):
    """An old replica in a rolling upgrade answers as these do."""
    folder = DataFolder(tmp_path / "data")
    with folder.opened():
        keys = Path(
            shutil.copytree(folder.keys, tmp_path / "keys", ignore=shutil.ignore_patterns("playing.*"))
        )
    async with start_embedded(folder.path, services=["directing"], keys_dir=keys) as earlier:
        peers = Peers(earlier.hosts["directing"].peers.targets, Signer(folder.keys, "playing"))
        report = reporting_to(IncidentClient(peers))
        with pytest.raises(Unavailable, match="does not have the key of playing"):
            await report([])
        shutil.copy(folder.keys / "playing.pub", keys)
        await report([])
        await peers.close()
