"""Records the examples in both APIs' descriptions, by making the calls on a platform of its own."""

import asyncio
import json
import tempfile
from pathlib import Path
from random import Random
from typing import Any

import aiohttp

from evenhand.client import Client, connect
from evenhand.launch.addresses import Addresses
from evenhand.launch.data_folder import DataFolder
from evenhand.launch.embedded import embedded
from evenhand.simulation.entrants import individuals
from evenhand.simulation.rehearsal import Rehearsal, play_tables
from evenhand_gateway.examples import STREAM_OPERATION
from evenhand_gateway.openapi import STREAM_PATH
from evenhand_proto.routes import all_rpcs
from evenhand_proto.v1.accounts_pb2 import SetUpRequest
from evenhand_proto.v1.events_pb2 import ListPresetsRequest
from evenhand_runtime.logs import configure_logs

Json = dict[str, Any]

SERVICES = Path(__file__).resolve().parent.parent / "services"
STAFF_EXAMPLES = SERVICES / "gateway" / "evenhand_gateway" / "examples.json"
PUBLIC_EXAMPLES = SERVICES / "display" / "evenhand_display" / "description" / "examples.json"
USERNAME, PASSWORD = "owner", "correct horse battery"
NAMES = ["Ann Berg", "Li Na", "Omar Haddad", "Søren Holm", "Maya Rao", "Tom O'Brien"]
ROUTES = {rpc.name: rpc.http for rpc in all_rpcs().values() if rpc.http}
EVENT = "/api/v1/events/{event_id}"
PUBLIC_PATHS = [
    "/api/v1/federations",
    "/api/v1/federations/{federation_id}",
    EVENT,
    EVENT + "/players",
    EVENT + "/players/{player_id}",
    EVENT + "/standings",
    EVENT + "/deals",
    EVENT + "/sessions/{session}/deals/{deal}",
]


class Walkthrough:
    """From signing in to a table's first command, over plain HTTP."""

    def __init__(self, http: aiohttp.ClientSession) -> None:
        self._http = http
        self._headers: dict[str, str] = {}
        self.steps: list[Json] = []

    async def _call(self, rpc: str, title: str, **request: Any) -> Json:
        method, path = ROUTES[rpc]
        rest = {name: value for name, value in request.items() if f"{{{name}}}" not in path}
        sent: Json = {"params" if method == "GET" else "json": rest}
        async with self._http.request(
            method, path.format(**request), headers=self._headers, **sent
        ) as response:
            answer: Json = await response.json()
        if not response.ok:
            raise RuntimeError(f"{rpc} was refused: {answer}")
        if "token" in answer:
            self._headers = {"Authorization": f"Bearer {answer['token']}"}
        self.steps.append({"rpc": rpc, "title": title, "request": _shorn(request), "answer": _shorn(answer)})
        return answer

    async def run(self) -> None:
        call = self._call
        credential = (await call("SignIn", "Sign in", username=USERNAME, password=PASSWORD))["credential"]
        await call("IssueToken", "Get a token for your account", credential=credential)
        federation_id = (await call("GetOwnAccount", "Find your federation"))["account"]["federation_id"]
        cup = {"request_id": "spring-cup", "details": {"name": "Spring Cup"}, "preset": "club"}
        created = await call("CreateEvent", "Create an event", federation_id=federation_id, **cup)
        await call("ListEvents", "List the events", federation_id=federation_id)
        event = {"event_id": created["event"]["event_id"]}
        await call("IssueToken", "Get a token for an event", credential=credential, **event)
        entries = [{"name": name} for name in NAMES + [f"Guest {number}" for number in range(1, 7)]]
        await call("SetEntries", "Enter the players", **event, entries=entries)
        await call("ApproveConditions", "Approve the conditions of contest", **event)
        codes = (await call("MakeJoinCodes", "Make the tables' codes", **event))["codes"]
        await call("DrawSeats", "Draw the seats", **event, session=1)
        await call("StartSession", "Start the session", **event, session=1)
        await call("GetStandings", "Read the standings", **event, session=1)
        code = next(each["code"] for each in codes if (each["table"], each["role"]) == (1, "recorder"))
        joined = await call("JoinTable", "Join a table as its recorder", code=code, device_name="Laptop")
        await call("IssueToken", "Get a token for a device", credential=joined["credential"], **event)
        view = (await call("GetTableView", "Read the table", **event, table=1))["view"]
        command = {"id": "open-1", "kind": "open", "session": 1, "deal": 1, "seats": view["seats"]}
        command["epoch"] = view["epoch"] + (not view["holds_table"])
        follow = [ROUTES["GetTableView"][1].format(**event, table=1)]
        stream = self._http.get(STREAM_PATH.format(**event), params={"follow": follow}, headers=self._headers)
        async with stream as response:
            response.raise_for_status()
            heard = await _events_up_to("snapshot", response)
            await call("SubmitCommand", "Open the first deal", **event, table=1, command=command)
            heard += await _events_up_to("patch", response)
        request = {**event, "follow": follow}
        self.steps.append(
            {"rpc": STREAM_OPERATION, "title": "Follow the table", "request": request, "answer": heard}
        )


async def _events_up_to(kind: str, response: aiohttp.ClientResponse) -> str:
    heard = ""
    while f"event: {kind}\n" not in heard or not heard.endswith("\n\n"):
        if not (line := await response.content.readline()):
            raise RuntimeError(f"The stream ended before a {kind}: {heard}")
        heard += line.decode()
    return heard


def _shorn(document: Json) -> Json:
    """Its secrets open nothing any more, but nobody should have to wonder."""
    return {
        name: value[:12] + "..." if name in ("credential", "token") else value
        for name, value in document.items()
    }


async def staff_examples(staff_url: str) -> list[Json]:
    async with aiohttp.ClientSession(staff_url) as http:
        walkthrough = Walkthrough(http)
        await walkthrough.run()
    return walkthrough.steps


async def public_examples(owner: Client, public_url: str) -> Json:
    presets = (await owner.events.list_presets(ListPresetsRequest())).presets
    settings = next(preset.settings for preset in presets if preset.name == "club")
    settings.ladder.seats = settings.ladder.deals = 3
    cup = await Rehearsal.create(owner, individuals(6, Random(1)), name="Club Night", settings=settings)
    await play_tables(await cup.open_session(1))
    await cup.close_session(1)
    federation_id = (await cup.next_step()).event.federation_id
    parameters: Json = {"federation_id": federation_id, "event_id": cup.event_id, "player_id": "p1"}
    parameters |= dict.fromkeys(("session", "seat", "deal"), 1)
    answers = {}
    async with aiohttp.ClientSession(public_url, raise_for_status=True) as http:
        for path in PUBLIC_PATHS:
            async with http.get(path.format(**parameters)) as response:
                answers[path] = await response.json()
    return {"parameters": parameters, "answers": answers}


async def record(folder: Path) -> dict[Path, object]:
    addresses = Addresses.spare()
    async with (
        embedded(DataFolder(folder), addresses, setup_token="examples") as platform,
        connect(platform.addresses.staff_url, patience_seconds=10) as visitor,
    ):
        setup = SetUpRequest(
            token="examples", username=USERNAME, password=PASSWORD, federation_name="Northland"
        )
        owner = visitor.holding((await visitor.access.set_up(setup)).credential)
        return {
            STAFF_EXAMPLES: await staff_examples(addresses.staff_url),
            PUBLIC_EXAMPLES: await public_examples(owner, addresses.public_url),
        }


def main() -> None:
    configure_logs("warning", as_json=False)
    with tempfile.TemporaryDirectory() as folder:
        for path, examples in asyncio.run(record(Path(folder))).items():
            path.write_text(json.dumps(examples, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
