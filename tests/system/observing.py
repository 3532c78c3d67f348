"""Asking every route and stream, and comparing what two runs were told."""

import base64
import io
import itertools
import json
import re
import zipfile

import aiohttp

from evenhand_display.routes import VIEWS
from evenhand_proto.json_codec import to_json
from evenhand_proto.routes import all_rpcs
from evenhand_proto.v1.accounts_pb2 import GetOwnAccountRequest
from evenhand_proto.v1.events_pb2 import Publication
from evenhand_proto.v1.running_pb2 import GetSeatingRequest
from evenhand_runtime.errors import Refusal
from tests.dealing.pdfs import page_texts
from tests.support.public import public_json, watching
from tests.support.waiting import eventually

DEALS = range(1, 5)
STAFF_ROUTES = [rpc for rpc in all_rpcs().values() if rpc.http and "anyone" not in rpc.allow]
PUBLICATIONS = {
    "default": Publication(),
    "delayed": Publication(broadcast_hole_cards=True, delay_deals=1),
    "broadcast": Publication(broadcast_hole_cards=True),
}
# Made at random, or by the clock. A refusal's code is neither.
RANDOM = re.compile(
    r'"(url|link|token|commitment|pass_barred|id|\w*(?<!player)_id)": "\S{12,}"'
    r'|"code": "(?![a-z_]*")\S+"|"(played|paused)_ms": \d+|"(sum|sha256|fingerprint)": "\w+"'
)


async def outcome(call):
    try:
        response = await call
    except Refusal as refusal:
        return [refusal.http_status, to_json(refusal.to_problem())]
    return to_json(response)


def requests_for(rpc, values):
    """The RPC's request with every combination of the values that it has fields for."""
    names = [name for name in values if name in rpc.request_type.DESCRIPTOR.fields_by_name]
    for chosen in itertools.product(*(values[name] for name in names)):
        yield rpc.request_type(**dict(zip(names, chosen, strict=True)))


async def ask_every_route(client, rpcs, values):
    return {
        f"{rpc.name} {to_json(request)}": await outcome(client.call(rpc.path, request, rpc.response_type))
        for rpc in rpcs
        for request in requests_for(rpc, values)
    }


def public_paths(routes, values):
    for route in routes:
        names = re.findall(r"\{(\w+)\}", route.path)
        for chosen in itertools.product(*(values.get(name, ["1"]) for name in names)):
            yield route.path.format(**dict(zip(names, chosen, strict=True)))


async def ask_the_public_site(platform, paths):
    answers = {}
    async with aiohttp.ClientSession(platform.addresses.public_url) as http:
        for path in paths:
            async with http.get(path) as response:
                body = await response.read()
            is_pdf = response.content_type == "application/pdf"
            answers[path] = [response.status, page_texts(body) if is_pdf else body.decode()]
    return answers


def readable(answer):
    if not isinstance(answer, dict) or "file" not in answer:
        return answer
    return opened(answer["file"]["name"], base64.b64decode(answer["file"]["content"]))


def opened(name, content):
    if content.startswith(b"%PDF"):
        return page_texts(content)
    if content.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            # A workbook's properties say when it was made.
            parts = [part for part in archive.namelist() if not part.startswith("docProps/")]
            return {part: opened(part, archive.read(part)) for part in parts}
    if name.endswith(".json"):
        return json.loads(content)
    return [json.loads(line) if name.endswith(".jsonl") else line for line in content.decode().splitlines()]


def without_ids_and_times(observed, ids):
    text = json.dumps(observed, indent=0)
    for name, value in ids.items():
        text = text.replace(value, name)
    # A fingerprint is a checksum of times.
    text = re.sub(r'"fingerprint": \d+', "FINGERPRINT", text)
    # The seasons' edition is drawn at random.
    text = re.sub(r'"edition": "[0-9a-f]{16}"', "EDITION", text)
    return re.sub(r"\b1\d{12}\b", "TIME", text).splitlines()


def first_difference(lines, other_lines):
    """Quicker than pytest's own comparison of two long lists."""
    for number, (line, other) in enumerate(itertools.zip_longest(lines, other_lines)):
        if line != other:
            # More than one line of each, as a list that is one longer first differs by a comma.
            gone = [f"- {one}" for one in lines[number : number + 3]]
            come = [f"+ {one}" for one in other_lines[number : number + 3]]
            return "\n".join([*lines[max(0, number - 8) : number], *gone, *come])
    return None


def differences(told, other, apart_from=()):
    """By onlooker, the first."""

    def lines(said):
        return [line for line in said if not any(part in line for part in apart_from)]

    found = {name: first_difference(lines(told[name]), lines(other[name])) for name in told}
    return {name: difference for name, difference in found.items() if difference}


def assert_only(entitled, found):
    """Those who are entitled to see the difference show that there is one, and that it would be noticed."""
    assert set(found) == entitled, "\n\n".join(f"{name}:\n{found[name]}" for name in set(found) - entitled)


async def route_values(owner, cup):
    """What to fill the routes with, and the players by table and seat."""
    seating = await owner.running.get_seating(GetSeatingRequest(event_id=cup.event_id, session=1))
    players = seating.seating.players
    federation_id = (await owner.access.get_own_account(GetOwnAccountRequest())).account.federation_id
    values = {"event_id": [cup.event_id], "federation_id": [federation_id], "session": [1], "deal": DEALS}
    values |= {"table": sorted({p.table for p in players}), "seat": sorted({p.seat for p in players})}
    return values | {"player_id": [p.player_id for p in players]}, players


async def watch_every_view(running, platform, values):
    streams = {
        path: await running.enter_async_context(watching(f"{platform.addresses.public_url}{path}/stream"))
        for path in public_paths(VIEWS, values)
    }
    await eventually(lambda: all(streams.values()))
    return streams


async def until_streams_say(platform, streams, name):
    """Once a later change has reached a stream, anything that play would send has too."""
    named = [frames for frames in streams.values() if "Rehearsal" in str(frames)]

    async def all_are_renamed():
        await public_json(platform, "federations")  # No message prompts the lists of events.
        return named and all(name in str(frames) or frames[-1][0] == "gone" for frames in named)

    await eventually(all_are_renamed)
