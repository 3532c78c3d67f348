"""A file of many megabytes, on its way through the gateway and gRPC."""

import base64
import json
import tracemalloc
from random import Random

import grpc
import pytest
from hypothesis import given
from hypothesis import strategies as st

from evenhand_gateway import large_files
from evenhand_gateway.requests import read_request
from evenhand_proto.routes import all_rpcs
from evenhand_proto.v1.archive_owners_pb2 import LoadPlayRequest
from evenhand_proto.v1.archive_pb2 import ImportEventRequest, ImportEventResponse
from evenhand_proto.v1.common_pb2 import Problem
from evenhand_runtime.errors import Invalid
from evenhand_runtime.rpc_client import IN_PIECES, LARGE_BYTES, LENGTH, PIECE_BYTES, PROBLEM
from evenhand_runtime.rpc_server import Endpoint
from tests.archive.events import as_admin, cup_of, exported, zipped
from tests.directing.cups import other_federation, own_account
from tests.support.events import club_event

RPCS = {rpc.name: rpc for rpc in all_rpcs().values()}
FILE = Random(1).randbytes(LARGE_BYTES + 1)
AS_OTHERS_ESCAPE = str.maketrans({"/": r"\/", "+": r"\u002B", "=": r"\u003d"})


async def read(body):
    rpc, starts = RPCS["RestoreKit"], iter(range(0, len(body), 2**16))

    async def receive():
        start = next(starts)
        return {
            "type": "http.request",
            "body": body[start : start + 2**16],
            "more_body": start + 2**16 < len(body),
        }

    return rpc.request_type.FromString((await read_request(receive, rpc, {"federation_id": "f"}, b""))[1])


@given(st.lists(st.sampled_from(b"\x00\xfb\xef\xbe\xff"), max_size=40).map(bytes), st.integers(7, 20))
def test_a_file_is_taken_whole_wherever_its_parts_end(file, part_bytes):
    text = base64.b64encode(file).decode().translate(AS_OTHERS_ESCAPE)
    body = bytearray(f'{{"passphrase": "\\"content\\": \\"AA", "content" :\n"{text}"}}'.encode())
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(large_files, "PART_BYTES", part_bytes)
        around = large_files.leave_only_file(body)
    assert body == file
    assert json.loads(around) == {"passphrase": '"content": "AA', "content": ""}


@pytest.mark.parametrize("size", [1, 127, 128, 2**14, 2**21 - 1, 2**21])
def test_a_file_is_serialized_as_protobuf_would(size):
    file = bytearray(FILE[:size])
    large_files.serialize_around(file, ImportEventRequest(federation_id="f"))
    assert file == ImportEventRequest(federation_id="f", content=FILE[:size]).SerializeToString()


def test_nothing_may_follow_padding_at_the_end_of_a_part():
    text = "A" * (large_files.PART_BYTES - 2) + "==AAAA"
    with pytest.raises(Invalid, match="must be base64"):
        large_files.leave_only_file(bytearray(json.dumps({"content": text}).encode()))


def test_every_route_that_takes_so_much_has_its_file_in_that_field():
    large = [rpc for rpc in RPCS.values() if rpc.http and rpc.max_bytes > LARGE_BYTES]
    fields = [rpc.request_type.DESCRIPTOR.fields_by_name[large_files.FILE_FIELD] for rpc in large]
    assert fields
    assert all(field.type == field.TYPE_BYTES for field in fields)


async def test_a_large_body_is_not_copied_and_keeps_its_other_fields():
    body = json.dumps({"content": base64.b64encode(FILE * 2).decode(), "passphrase": "森林 🌲"}).encode()
    tracemalloc.start()
    try:
        request = await read(body)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert (request.content == FILE * 2, request.passphrase, request.federation_id) == (True, "森林 🌲", "f")
    assert peak < 1.5 * len(body)


@pytest.mark.parametrize(
    ("shape", "complaint"),
    [
        ('{"content": "%s🌲"}', "content must be base64 text"),
        ('{"content": "%sA"}', "content must be base64 text"),
        ('{"content": "%s", "content": "AAAA"}', "content is given twice"),
        ('{"content": "%s', "must hold the file"),
        ('{"content": "AAAA", "passphrase": "%s🌲"}', "must hold the file"),
        ('{"other": {"content": "%s"}}', "has no field 'other'"),
    ],
)
async def test_a_large_body_that_is_no_file_is_refused(shape, complaint):
    with pytest.raises(Invalid, match=complaint):
        await read((shape % ("AAAA" * (LARGE_BYTES // 3))).encode())


async def test_an_export_is_sent_in_pieces_and_is_still_taken_whole(platform, owner, monkeypatch):
    files = await exported(cup_of(await club_event(owner, players=6, seats=3, deals=6, name="Heavy")))
    content, admin = zipped(files | {"photo.jpg": FILE}), await other_federation(owner)
    sent_as, serve = [], Endpoint.serve

    async def noting(endpoint, body, context):
        sent_as.append(type(body))
        return await serve(endpoint, body, context)

    # Unary handlers were bound when the service started, so only pieces come this way.
    monkeypatch.setattr(Endpoint, "serve", noting)
    arrived = (await as_admin(admin, "ImportEvent", content=content)).event
    assert (arrived.name, arrived.already_here, sent_as) == ("Heavy", False, [bytearray])
    request = ImportEventRequest(federation_id=(await own_account(admin)).federation_id, content=content)
    async with grpc.aio.insecure_channel(platform.hosts["gateway"].peers.targets["directing"]) as channel:
        metadata = [("authorization", f"Bearer {await admin.token()}")]
        again = await channel.unary_unary(RPCS["ImportEvent"].path)(
            request.SerializeToString(), metadata=metadata
        )
    assert ImportEventResponse.FromString(again).event.already_here


@pytest.mark.parametrize(
    ("pieces", "length", "code"),
    [(0, [(LENGTH, str(LARGE_BYTES + 1))], "malformed"), (0, [], "malformed"), (70, [], "too_large")],
)
async def test_pieces_that_may_fall_short_or_go_on_too_long_are_refused(platform, pieces, length, code):
    directing, start = platform.hosts["directing"], LoadPlayRequest(event_id="cup").SerializeToString()
    metadata = [("authorization", f"Bearer {directing.signer.own_token()}"), *length]
    async with grpc.aio.insecure_channel(directing.peers.targets["recording"]) as channel:
        twin = channel.stream_unary(RPCS["LoadPlay"].path + IN_PIECES)
        with pytest.raises(grpc.aio.AioRpcError) as refused:
            await twin(iter([start, *[bytes(PIECE_BYTES)] * pieces]), metadata=metadata)
    assert Problem.FromString(refused.value.trailing_metadata()[PROBLEM]).code == code
