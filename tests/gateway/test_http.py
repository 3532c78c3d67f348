import asyncio
import itertools
from contextlib import AsyncExitStack

import aiohttp
import pytest

from evenhand.client import connect
from evenhand_proto.routes import all_rpcs
from evenhand_proto.v1.accounts_pb2 import GetOwnAccountRequest
from evenhand_proto.v1.table_pb2 import GetOtherTablesRequest, ListTableHandsRequest
from evenhand_runtime.errors import RateLimited, Unavailable
from tests.support.events import club_event
from tests.support.platforms import set_up_owner, start_embedded


@pytest.fixture(scope="module")
async def http(platform):
    async with aiohttp.ClientSession(platform.addresses.staff_url) as session:
        yield session


async def oversized_without_a_length():
    for _ in range(40):
        yield b" " * 10_000


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "words"),
    [
        ("POST", "/api/v1/sign-in", b"{", 400, "not JSON"),
        ("POST", "/api/v1/sign-in", b'{"username": "\xff"}', 400, "not JSON"),
        ("POST", "/api/v1/sign-in", b'{"username": "\\ud800"}', 400, "not JSON"),
        ("POST", "/api/v1/sign-in", b"[" * 50_000, 413, "1,000 values"),
        ("POST", "/api/v1/sign-in", b"[]", 400, "JSON object"),
        ("POST", "/api/v1/sign-in", b'{"username": 7}', 400, "username must be text"),
        ("POST", "/api/v1/sign-in", b'{"username": "%s"}' % (b"x" * 70_000), 413, "64 KiB"),
        ("POST", "/api/v1/sign-in", b" " * 400_000, 413, "64 KiB"),
        ("POST", "/api/v1/sign-in", oversized_without_a_length, 413, "64 KiB"),
        ("POST", "/api/v1/tokens", b'{"event_id": "a}:b"}', 400, "event's id"),
        ("GET", "/api/v1/setup?colour=red", None, 400, "no field 'colour'"),
        ("GET", "/api/v1/sign-in", None, 405, "takes POST"),
        ("GET", "/api/v1/nothing", None, 404, "openapi.json"),
        ("GET", "/api/v1/me", None, 401, "Sign in"),
    ],
    ids=lambda value: str(value)[:24],
)
async def test_a_bad_request_is_told_why(http, method, path, body, status, words):
    async with http.request(method, path, data=body() if callable(body) else body) as response:
        assert response.status == status
        assert words in (await response.json())["message"]


async def test_a_request_id_is_returned_unless_it_is_not_plain(http):
    async with http.get("/api/v1/setup", headers={"x-request-id": "trace-7"}) as response:
        assert (response.headers["x-request-id"], response.headers["cache-control"]) == (
            "trace-7",
            "no-store",
        )
    async with http.get("/api/v1/setup", headers={"x-request-id": "<b>"}) as response:
        assert response.headers["x-request-id"].isalnum()


async def test_the_description_has_every_route_with_its_comment(http):
    async with http.get("/api/v1/openapi.json") as response:
        paths = (await response.json())["paths"]
    described = {(method.upper(), path) for path, methods in paths.items() for method in methods}
    stream = ("GET", "/api/v1/events/{event_id}/stream")
    assert described == {stream, *(rpc.http for rpc in all_rpcs().values() if rpc.http)}
    assert "bearer token" in paths["/api/v1/tokens"]["post"]["description"]


@pytest.mark.parametrize("path", ["/", "/table", "/table/", "/cardroom/"])
async def test_pages_are_served_under_a_policy_that_allows_only_their_own_scripts(http, path):
    async with http.get(path) as response:
        assert "<script" in await response.text()
        assert "default-src 'self'" in response.headers["content-security-policy"]


async def test_a_flood_is_refused_and_a_patient_client_gets_through(tmp_path):
    async with start_embedded(tmp_path, event_requests_per_second=2) as platform:
        async with connect(platform.addresses.staff_url) as visitor:
            owner = await set_up_owner(visitor)
            with pytest.raises(RateLimited, match="Try again in 1 s"):
                for _ in range(500):
                    await owner.access.get_own_account(GetOwnAccountRequest())
        async with connect(platform.addresses.staff_url, owner.credential, patience_seconds=10) as patient:
            assert (await patient.access.get_own_account(GetOwnAccountRequest())).account.operator


async def test_a_stopping_gateway_tells_long_polls_to_ask_again(tmp_path):
    async with AsyncExitStack() as running:
        platform = await running.enter_async_context(start_embedded(tmp_path))
        async with connect(platform.addresses.staff_url) as visitor:
            table, _ = await (await club_event(await set_up_owner(visitor))).open_session(1)
            await table.look()
            polling = asyncio.create_task(table.look(wait_seconds=25))
            await table.look()
            await running.aclose()
            with pytest.raises(Unavailable, match="stopping"):
                await polling


async def test_a_device_stuck_in_a_loop_leaves_the_other_tables_their_share(tmp_path):
    async with AsyncExitStack() as running:
        platform = await running.enter_async_context(start_embedded(tmp_path, event_requests_per_second=12))
        visitor = await running.enter_async_context(
            connect(platform.addresses.staff_url, patience_seconds=10)
        )
        cup = await club_event(await set_up_owner(visitor))
        stuck, other = await cup.open_session(1)
        impatient = await running.enter_async_context(connect(platform.addresses.staff_url))
        for table in (stuck, other):
            table.recorder = impatient.holding(table.recorder.credential)
        with pytest.raises(RateLimited, match="from this device"):
            for _ in range(500):
                await stuck.look()
        assert (await other.look()).deal == 1


async def test_what_the_screens_read_does_not_come_out_of_the_commands_allowance(tmp_path):
    rate = 12
    async with AsyncExitStack() as running:
        platform = await running.enter_async_context(start_embedded(tmp_path, event_requests_per_second=rate))
        url = platform.addresses.staff_url
        visitor = await running.enter_async_context(connect(url, patience_seconds=10))
        cup = await club_event(await set_up_owner(visitor))
        await cup.start_session(1)
        impatient = await running.enter_async_context(connect(url))
        reads = []
        for table, role in itertools.product((1, 2), ("recorder", "dealer", "table_display")):
            screen = impatient.holding((await cup.device(table, role)).credential).tables
            here = {"event_id": cup.event_id, "table": table, "session": 1, "deal": 1}
            for _ in range(rate // 2):
                reads.append(screen.list_table_hands(ListTableHandsRequest(**here)))
                reads.append(screen.get_other_tables(GetOtherTablesRequest(**here)))
        answers = await asyncio.gather(*reads, return_exceptions=True)
        # This cup shows its tables no other results, which only recording can have said.
        assert {getattr(answer, "code", "answered") for answer in answers} == {"answered", "results_hidden"}
