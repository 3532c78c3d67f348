"""Every route carries out a right request as its description says, and no request gets a 5xx.

Left alone, schemathesis would never guess an id and would stop at the access check. So each request is signed
by someone who may make it, and what was generated is crossed with a real request. EVENHAND_FUZZ_SEED and
EVENHAND_FUZZ_EXAMPLES search further.
"""

import asyncio
import os
from random import Random

import hypothesis
import pytest
import requests
import schemathesis
from schemathesis import GenerationMode
from schemathesis.specs.openapi.checks import response_schema_conformance

from evenhand_gateway.service import OPENAPI_PATH
from evenhand_proto.json_codec import to_json
from evenhand_proto.routes import all_rpcs
from evenhand_proto.v1.common_pb2 import File
from evenhand_runtime.archive.documents import sparse_json
from tests.directing.cups import Cup, call, teams
from tests.fuzz.examples import ENTRY_LIST, Examples
from tests.fuzz.variations import crossed, odd, plausible, with_extreme_numbers
from tests.support.events import preset
from tests.support.federations import PLAUSIBLE, Event, Federation

pytestmark = [
    pytest.mark.slow,
    pytest.mark.timeout(600),
    # It is the platform, on another thread, that draws its request ids meanwhile.
    pytest.mark.filterwarnings("ignore:Do not use the `random` module inside strategies"),
]

SEED = os.environ.get("EVENHAND_FUZZ_SEED", "1")
GENERATED = {
    GenerationMode.POSITIVE: int(os.environ.get("EVENHAND_FUZZ_EXAMPLES", "5")),
    GenerationMode.NEGATIVE: 2,
}
ROUTES = [rpc for rpc in all_rpcs().values() if rpc.http]
# Making a case costs more than serving it, so each is crossed several times, from a little to wholly.
GENERATED_SHARES = (0.1, 0.3, 1)
ODD_SHARES = (0.3, 1)


class Route:
    def __init__(self, schema, session, rpc):
        method, path = rpc.http
        self.rpc, self._operation, self._session = rpc, schema[path][method], session

    def generate(self, mode):
        cases = []

        @hypothesis.seed(SEED)
        @hypothesis.settings(
            max_examples=GENERATED[mode],
            derandomize=False,
            phases=[hypothesis.Phase.generate],
            suppress_health_check=list(hypothesis.HealthCheck),
        )
        @hypothesis.given(self._operation.as_strategy(generation_mode=mode))
        def collect(case):
            cases.append(case)

        collect()
        return cases

    def case_of(self, document):
        rest = dict(document)
        path = {one.name: rest.pop(one.name, "") or "0" for one in self._operation.path_parameters}
        if self.rpc.http[0] in ("POST", "PUT"):
            return self._operation.Case(path_parameters=path, body=rest, media_type="application/json")
        return self._operation.Case(path_parameters=path, query=rest)

    async def send(self, client, event_id, case):
        is_about_an_event = "event_id" in self.rpc.request_type.DESCRIPTOR.fields_by_name
        token = await client.token(event_id if is_about_an_event else "")
        options = {"session": self._session, "headers": {"Authorization": f"Bearer {token}"}, "timeout": 120}
        response = await asyncio.to_thread(case.call, **options)
        assert response.status_code < 500, (response.text, response.request.url, response.request.body)
        return response


def document_of(case):
    body = case.body if isinstance(case.body, dict) else {}
    return {**(case.path_parameters or {}), **(case.query or {}), **body}


@pytest.fixture(scope="module")
async def schema(platform):
    schema = await asyncio.to_thread(
        schemathesis.openapi.from_url, platform.addresses.staff_url + OPENAPI_PATH
    )
    schema.config.generation.with_security_parameters = False
    assert len(list(schema.get_all_operations())) == len(ROUTES) + 1  # The stream is no RPC.
    return schema


@pytest.fixture
def route(schema, rpc):
    with requests.Session() as session:
        session.trust_env = False
        yield Route(schema, session, rpc)


@pytest.fixture(scope="module")
def examples(owner, federation_id):
    return Examples(owner, federation_id)


@pytest.fixture(scope="module")
async def federation(owner):
    """With a contest of each format, and cups of both kinds at each stage."""
    federation = await Federation.furnished(owner, "fuzzed")
    await federation.add_cup("new cup", sessions_opened=0)
    await federation.add_cup("first session's cup", sessions_opened=1)
    staging = Examples(federation.admin, federation.ids["federation_id"])
    for stage, entries in [("closed", None), *((one, teams(2, 7)) for one in ("entered", "open", "closed"))]:
        event_id = (await staging.event_at(stage, entries)).event_id
        ids = federation.ids | {"event_id": event_id, "session": 1, "player_id": "p1", "reserve_id": "p7"}
        people = dict.fromkeys(("director", "card_room"), owner.holding(federation.admin.credential))
        federation.events[f"{stage} {'team ' if entries else ''}cup"] = Event(ids, people)
    return federation


@pytest.fixture(scope="module")
async def values(federation):
    """By the name of a field, or of its message."""
    admin = federation.admin
    cup = Cup(admin, federation.events["cup"].ids["event_id"])
    return PLAUSIBLE | {
        "format": None,
        "wait_seconds": 0,
        "epoch": 1,
        "hand": 1,
        "seats": [1, 2, 3],
        "content": to_json((await cup("ExportEvent")).file)["content"],
        "sheet": to_json((await cup("DownloadScoreSheet", session=1)).file),
        "file": to_json(File(name="file.csv", content=ENTRY_LIST.encode())),
        "EventSettings": to_json(await preset(admin, "club")),
        "ContestSettings": to_json((await call(admin, "ListContestPresets")).presets[0]),
    }


def callers(rpc, federation, operator, rng):
    """For each event, someone there who may call the route."""
    for event in federation.events.values():
        allowed = [
            client
            for role, client in (event.people | {"operator": operator}).items()
            if role in rpc.allow - {"staff"} or (role == "admin" and rpc.allow & {"staff", "anyone"})
        ]
        if allowed:
            yield event, rng.choice(allowed)


def harm(rpc):
    """What would leave the later routes nothing to work on, or would keep the platform busy, comes last."""
    endings = (
        "Pause",
        "Step",
        "Withdraw",
        "Cancel",
        "Remove",
        "Reset",
        "UpdateAccount",
        "Delete",
        "StartDem",
    )
    return max((rank for rank, word in enumerate(endings, 1) if rpc.name.startswith(word)), default=0)


@pytest.mark.parametrize("rpc", sorted(ROUTES, key=harm), ids=lambda rpc: rpc.name)
async def test_a_route_serves_a_right_request_and_no_other_breaks_it(
    rpc, route, examples, federation, values, owner
):
    client, request = await examples.request_for(rpc)
    right = route.case_of(sparse_json(request))
    response = await route.send(client, getattr(request, "event_id", ""), right)
    assert response.status_code == 200, response.text
    right.validate_response(response, checks=[response_schema_conformance])

    rng, contract = Random(f"{SEED} {rpc.name}"), rpc.request_type.DESCRIPTOR
    generated = [
        document_of(case) for case in await asyncio.to_thread(route.generate, GenerationMode.POSITIVE)
    ]
    client, request = await examples.request_for(rpc)
    real, event_id = sparse_json(request), getattr(request, "event_id", "")
    bent = [crossed(real, other, share, rng) for share in GENERATED_SHARES for other in generated]
    for document in [*with_extreme_numbers(contract, real), *bent]:
        await route.send(client, event_id, route.case_of(document))
    # Any text is valid, so a route that takes nothing else has no malformed request.
    if any(field.type != field.TYPE_STRING for field in contract.fields):
        for case in await asyncio.to_thread(route.generate, GenerationMode.NEGATIVE):
            await route.send(client, event_id, case)

    for event, client in callers(rpc, federation, owner, rng):
        real = plausible(contract, values | event.ids, rng)
        bent = [crossed(real, odd(contract, rng), share, rng) for share in ODD_SHARES]
        for document in [crossed(real, rng.choice(generated), 0.05, rng), *bent]:
            await route.send(client, event.ids["event_id"], route.case_of(document))
