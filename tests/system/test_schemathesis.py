"""No request that schemathesis makes from the OpenAPI description gets a 5xx.

Left alone, it would never guess an id and would stop at the access check. So each request is signed by
someone who may make it, and what was generated is crossed with a real request. EVENHAND_FUZZ_SEED and
EVENHAND_FUZZ_EXAMPLES search further.
"""

import asyncio
import os
from collections import Counter, defaultdict
from random import Random

import hypothesis
import pytest
import requests
import schemathesis
from schemathesis import GenerationMode

from evenhand_gateway.service import OPENAPI_PATH
from evenhand_proto.json_codec import enum_numbers, is_map, to_json
from evenhand_proto.routes import all_rpcs
from evenhand_proto.v1.archive_client import ArchiveClient
from evenhand_proto.v1.archive_pb2 import ExportEventRequest
from evenhand_proto.v1.common_pb2 import File
from evenhand_proto.v1.meets_client import MeetClient
from evenhand_proto.v1.meets_pb2 import ListContestPresetsRequest
from evenhand_proto.v1.scoring_client import ScoreFilesClient
from evenhand_proto.v1.scoring_pb2 import DownloadScoreSheetRequest
from tests.support.events import preset
from tests.support.federations import PLAUSIBLE, Federation

pytestmark = [
    pytest.mark.slow,
    pytest.mark.timeout(1800),
    # It is the platform, on another thread, that draws its request ids meanwhile.
    pytest.mark.filterwarnings("ignore:Do not use the `random` module inside strategies"),
]

SEED = os.environ.get("EVENHAND_FUZZ_SEED", "1")
EXAMPLES = {
    GenerationMode.POSITIVE: int(os.environ.get("EVENHAND_FUZZ_EXAMPLES", "5")),
    GenerationMode.NEGATIVE: 2,
}
ROUTES = [rpc for rpc in all_rpcs().values() if rpc.http]
# Making a case costs more than serving it, so each is crossed several times, from a little to wholly.
GENERATED_SHARES = (0.03, 0.1, 0.3, 1)
SMALL_NUMBERS = (0, 1, 1, 2, 2, 3, 100, -1)
# What the token is for, and a long poll, which would only cost time.
KEPT_REAL = ("event_id", "federation_id", "wait_seconds")


def real_request(descriptor, values, rng, depth=0):
    """As JSON: one that stands a good chance of being carried out."""
    alternatives = {rng.choice(oneof.fields) for oneof in descriptor.oneofs}
    document = {}
    for field in descriptor.fields:
        kind = field.message_type
        value = values.get(field.name, values.get(kind and kind.name))
        if field.containing_oneof and field not in alternatives:
            continue
        if field.name in ("id", "request_id", "entry_id", "game_id"):
            value = f"{rng.getrandbits(40):x}"
        elif field.enum_type:
            value = rng.choice(list(enum_numbers(field.enum_type))[1:])
        elif kind and value is None and depth < 2 - field.is_repeated and not is_map(field):
            value = real_request(kind, values, rng, depth + 1) or None
        if value is not None:
            document[field.name] = [value] if field.is_repeated and not isinstance(value, list) else value
    return document


def crossed(real, generated, share, rng):
    """The real request, with about that share of its fields taken from the generated one."""
    document = dict(real)
    for name, value in (generated or {}).items():
        if isinstance(value, dict) and isinstance(real.get(name), dict):
            document[name] = crossed(real[name], value, share, rng)
        elif name not in KEPT_REAL and rng.random() < share:
            document[name] = rng.choice(SMALL_NUMBERS) if type(value) is int and rng.random() < 0.5 else value
    return document


class Fuzzer:
    def __init__(self, url, federation, operator, values, loop):
        self.schema = schemathesis.openapi.from_url(url + OPENAPI_PATH)
        self.schema.config.generation.with_security_parameters = False
        self.statuses = defaultdict(Counter)
        self._federation, self._operator, self._values, self._loop = federation, operator, values, loop
        self._session = requests.Session()
        self._session.trust_env = False

    def fuzz(self, rpc, mode):
        method, path = rpc.http
        rng = Random(f"{SEED} {rpc.name} {mode.value}")

        @hypothesis.seed(SEED)
        @hypothesis.settings(
            max_examples=EXAMPLES[mode],
            derandomize=False,
            phases=[hypothesis.Phase.generate],
            suppress_health_check=list(hypothesis.HealthCheck),
        )
        @hypothesis.given(self.schema[path][method].as_strategy(generation_mode=mode))
        def send(case):
            if mode is GenerationMode.NEGATIVE:
                self._send(rpc, case, *self._caller(rpc, rng))
            else:
                for share in GENERATED_SHARES:
                    event, client = self._caller(rpc, rng)
                    self._send(rpc, self._made_real(rpc, case, event, share, rng), event, client)

        send()

    def _made_real(self, rpc, case, event, share, rng):
        real = real_request(rpc.request_type.DESCRIPTOR, self._values | event.ids, rng)
        body = case.body if isinstance(case.body, dict) else {}
        in_path = case.path_parameters or {}
        rest = crossed(real, {**in_path, **(case.query or {}), **body}, share, rng)
        path = {name: rest.pop(name, generated) for name, generated in in_path.items()}
        if rpc.http[0] in ("POST", "PUT"):
            return case.operation.Case(path_parameters=path, body=rest, media_type="application/json")
        return case.operation.Case(path_parameters=path, query=rest)

    def _send(self, rpc, case, event, client):
        event_id = event.ids["event_id"] if "event_id" in rpc.request_type.DESCRIPTOR.fields_by_name else ""
        token = asyncio.run_coroutine_threadsafe(client.token(event_id), self._loop).result()
        response = case.call(session=self._session, headers={"Authorization": f"Bearer {token}"}, timeout=120)
        self.statuses[rpc.name][response.status_code] += 1
        if response.status_code >= 500:
            print(rpc.name, response.text, response.request.url, f"{response.request.body!r:.1500}")

    def _caller(self, rpc, rng):
        """Mostly at an event that the route is meant for."""
        callers = [
            (name, event, client)
            for name, event in self._federation.events.items()
            for role, client in (event.people | {"operator": self._operator}).items()
            if role in rpc.allow - {"staff"} or (role == "admin" and rpc.allow & {"staff", "anyone"})
        ]
        is_for_meets = any(word in rpc.service for word in ("Meet", "Contest", "Qualifier"))
        weights = [8 if ("cup" in name) != is_for_meets else 1 for name, *_ in callers]
        return rng.choices(callers, weights)[0][1:]


def harm(rpc):
    """What would leave the later routes nothing to work on comes last."""
    endings = ("Pause", "Step", "Withdraw", "Cancel", "Remove", "Reset", "UpdateAccount", "Delete")
    return max((rank for rank, word in enumerate(endings, 1) if rpc.name.startswith(word)), default=0)


def file_of(text):
    return to_json(File(name="file.csv", content=text.encode()))


async def real_values(federation):
    """By the name of a field, or of its message."""
    admin, cup = federation.admin, federation.events["cup"].ids["event_id"]
    export = (await ArchiveClient(admin).export_event(ExportEventRequest(event_id=cup))).file
    sheet = await ScoreFilesClient(admin).download_score_sheet(
        DownloadScoreSheetRequest(event_id=cup, session=1)
    )
    contests = (await MeetClient(admin).list_contest_presets(ListContestPresetsRequest())).presets
    return PLAUSIBLE | {
        "format": None,
        "wait_seconds": 0,
        "epoch": 1,
        "hand": 1,
        "seats": [1, 2, 3],
        "content": to_json(export)["content"],
        "sheet": to_json(sheet.file),
        "file": file_of("name\n" + "\n".join("ABCDEF")),
        "EventSettings": to_json(await preset(admin, "club")),
        "ContestSettings": to_json(contests[0]),
    }


async def test_no_generated_request_gets_a_server_error(platform, owner):
    federation = await Federation.furnished(owner, "fuzzed")
    await federation.add_cup("new cup", sessions_opened=0)
    await federation.add_cup("first session's cup", sessions_opened=1)
    values, loop = await real_values(federation), asyncio.get_running_loop()

    def fuzz_everything():
        fuzzer = Fuzzer(platform.addresses.staff_url, federation, owner, values, loop)
        assert len(list(fuzzer.schema.get_all_operations())) == len(ROUTES)
        for rpc in sorted(ROUTES, key=harm):
            fuzzer.fuzz(rpc, GenerationMode.POSITIVE)
            # Any text is valid, so a route that takes nothing else has no malformed request.
            if any(field.type != field.TYPE_STRING for field in rpc.request_type.DESCRIPTOR.fields):
                fuzzer.fuzz(rpc, GenerationMode.NEGATIVE)
        return fuzzer

    fuzzer = await asyncio.to_thread(fuzz_everything)
    print(sum(fuzzer.statuses.values(), Counter()))
    assert not [name for name, statuses in fuzzer.statuses.items() if max(statuses) >= 500]
    never_served = sorted(name for name, statuses in fuzzer.statuses.items() if not statuses[200])
    print(f"Never answered with 200: {never_served}")
    assert len(never_served) < len(ROUTES) / 3, "Too few requests get as far as the handlers' work."
