"""Bodies that are cheap to send and dear to parse."""

import asyncio
import json
import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from evenhand.simulation.entrants import individuals
from evenhand_gateway.json_size import ValueCounter, max_values
from evenhand_proto.json_codec import to_json
from evenhand_proto.routes import all_rpcs
from evenhand_proto.v1.accounts_pb2 import IssueTokenRequest
from evenhand_proto.v1.contests_pb2 import SubmitGamesRequest
from evenhand_proto.v1.entries_pb2 import PreviewEntriesRequest, SetEntriesRequest
from evenhand_proto.v1.events_pb2 import CreateEventRequest
from tests.support.federations import another_federation

RPCS = {rpc.name: rpc for rpc in all_rpcs().values()}
TEXT = st.text('\\",[{}]a')
DOCUMENTS = st.recursive(
    TEXT | st.integers(),
    lambda inner: st.lists(inner, min_size=1) | st.dictionaries(TEXT, inner, min_size=1),
    max_leaves=8,
)


def values_in(document):
    inner = document.values() if isinstance(document, dict) else document
    return sum(1 + values_in(value) for value in inner) if isinstance(document, dict | list) else 0


@given(DOCUMENTS, st.integers(1, 9))
def test_values_are_counted_wherever_the_body_is_cut(document, step):
    body, counter = json.dumps(document).encode(), ValueCounter(10**6)
    for start in range(0, len(body), step):
        counter.feed(body[start : start + step])
    assert counter.values == values_in(document)


@pytest.fixture(scope="module")
async def event_id(owner, federation_id):
    request = CreateEventRequest(
        federation_id=federation_id, request_id="bodies", preset="championship", details={"name": "Open"}
    )
    return (await owner.events.create_event(request)).event.event_id


@pytest.fixture
async def begin(platform):
    """Sends a request's head and the start of its body, and never the rest."""
    writers = []

    async def send(client, request_line, declared, start, event_id=""):
        asking = IssueTokenRequest(credential=client.credential, event_id=event_id)
        token = (await client.access.issue_token(asking)).token
        reader, writer = await asyncio.open_connection("127.0.0.1", platform.addresses.staff_port)
        writers.append(writer)
        head = f"{request_line} HTTP/1.1\r\nAuthorization: Bearer {token}\r\nContent-Length: {declared}\r\n"
        writer.write(head.encode() + b"Expect: 100-continue\r\n\r\n" + start)
        return reader

    yield send
    for writer in writers:
        writer.transport.abort()


async def refusal(reader):
    return (await asyncio.wait_for(reader.readuntil(b"}}"), 15)).decode()


@pytest.mark.parametrize("filler", [b"{},", b"[],", b"0,", b"[", b'"",', b'""'])
async def test_a_body_of_tiny_values_is_refused_before_it_has_all_come(
    begin, owner, federation_id, event_id, filler
):
    entries, imports = f"/api/v1/events/{event_id}/entries", f"/api/v1/federations/{federation_id}/imports"
    for request_line, declared, sent, scope in [
        (f"PUT {entries}", 8_000_000, 500_000, event_id),
        (f"POST {imports}", 60_000_000, 10_000, ""),
        ("POST /api/v1/sign-in", 120_000, 10_000, ""),
    ]:
        start = b'{"entries":[' + filler * (sent // len(filler))
        reader = await begin(owner, request_line, declared, start, scope)
        assert re.search(r"413 .*more than [\d,]+ values", await refusal(reader), re.DOTALL)


async def test_the_largest_entry_list_is_taken_as_a_list_and_as_text_full_of_commas(owner, event_id):
    entries = individuals(5000, Random(1))
    taken = await owner.entries.set_entries(SetEntriesRequest(event_id=event_id, entries=entries))
    assert len(taken.entries) == 5000
    text = "Name" + "," * 30 + "\n" + "".join(f'"Player [{n}], Jr"{"," * 30}\n' for n in range(5000))
    preview = await owner.entries.preview_entries(PreviewEntriesRequest(event_id=event_id, text=text))
    assert len(preview.entries) == 5000


def test_the_largest_batch_of_games_is_within_its_routes_limit():
    request = SubmitGamesRequest(games=[{"scores": [{}] * 9}] * 1000)
    assert values_in(to_json(request)) < max_values(RPCS["SubmitGames"])


async def test_a_federations_uploads_are_read_one_at_a_time_and_anothers_go_ahead(
    begin, owner, federation_id
):
    request_line = f"POST /api/v1/federations/{federation_id}/imports"
    first = await begin(owner, request_line, 2**20, b"")
    assert b"100 Continue" in await first.readline()
    second = asyncio.create_task((await begin(owner, request_line, 2**20, b"")).readline())
    other = await begin(await another_federation(owner), request_line, 2**20, b"")
    assert b"100 Continue" in await other.readline()
    assert not second.done()
    first._transport.abort()
    assert b"100 Continue" in await second


@pytest.mark.parametrize("declared", [1000, 2**20])
async def test_a_small_upload_does_not_wait_for_one_that_stalls(begin, owner, event_id, declared):
    request_line = f"PUT /api/v1/events/{event_id}/entries"
    stalled = await begin(owner, request_line, declared, b"{", event_id)
    assert b"100 Continue" in await stalled.readline()
    assert "has no field 'x'" in await refusal(await begin(owner, request_line, 7, b'{"x":1}', event_id))
