"""A deal stays secret while any table has yet to finish it.

Runs of one event differ only in what table 1 does with deals that table 3 has not played. Everything that the
other tables and the public can ask, and every score that the director can, must come out the same.
"""

import itertools
import json
import re
from contextlib import AsyncExitStack
from dataclasses import replace

import aiohttp
import pytest

from evenhand.client import connect
from evenhand.simulation.rehearsal import play_tables
from evenhand.simulation.script import Mishaps
from evenhand_display.routes import DOWNLOADS, VIEWS
from evenhand_proto.json_codec import to_json
from evenhand_proto.routes import all_rpcs
from evenhand_proto.v1 import commands_pb2 as commands
from evenhand_proto.v1.accounts_pb2 import GetOwnAccountRequest
from evenhand_proto.v1.events_pb2 import EventDetails, Publication, UpdateEventRequest
from evenhand_proto.v1.rulings_pb2 import RULING_KIND_ADJUST_TOTAL, PreviewRulingRequest, Ruling
from evenhand_proto.v1.running_pb2 import GetSeatingRequest
from evenhand_runtime.errors import Refusal
from tests.support.events import club_event
from tests.support.platforms import set_up_owner, start_embedded
from tests.support.public import public_json, watching
from tests.support.waiting import eventually

DEALS = range(1, 5)
DEVICE_ROLES = ("recorder", "dealer", "table_display")
# The director may see each table's progress elsewhere, but scores and previews use released deals alone.
DIRECTORS_SCORES = {f"evenhand.v1.{name}Service" for name in ("Results", "Scoring", "ScoreFiles", "Reveals")}
PUBLICATIONS = {
    "default": Publication(),
    "broadcast": Publication(broadcast_hole_cards=True),
    "delayed": Publication(broadcast_hole_cards=True, delay_deals=1),
}


async def stays_idle(table):
    pass


async def plays_on(table):
    await table.play_through(4)


async def goes_wild(table):
    table.play = replace(table.play, seed="wild", mishaps=Mishaps(0.3, 0, 0.5, 1))
    await table.play_through(3)
    *_, last_action, _, _ = chain = table.commands_of(await table.look())
    for command in chain[:-2]:
        await table.submit(command)
    place = {"session": 1, "deal": 4, "epoch": 1}
    await table.submit(
        commands.Command(id="undo", kind=commands.COMMAND_KIND_UNDO, after=last_action.id, **place)
    )
    await table.submit(commands.Command(id="call", kind=commands.COMMAND_KIND_CALL_DIRECTOR, **place))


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
                answers[path] = [response.status, await response.text()]
    return answers


def without_ids_and_times(observed, ids):
    text = json.dumps(observed, indent=0)
    for name, value in ids.items():
        text = text.replace(value, name)
    # A fingerprint is a checksum of times.
    text = re.sub(r'"fingerprint": \d+', "FINGERPRINT", text)
    return re.sub(r"\b1\d{12}\b", "TIME", text).splitlines()


def first_difference(lines, other_lines):
    """Quicker than pytest's own comparison of two long lists."""
    for number, (line, other) in enumerate(itertools.zip_longest(lines, other_lines)):
        if line != other:
            return "\n".join([*lines[max(0, number - 8) : number], f"- {line}", f"+ {other}"])
    return None


async def observe(folder, publication, table_one):
    """What the others see while table 1 is ahead, and the public standings once they have caught up."""
    async with AsyncExitStack() as running:
        platform = await running.enter_async_context(start_embedded(folder))
        owner = await set_up_owner(await running.enter_async_context(connect(platform.addresses.staff_url)))
        cup = await club_event(owner, players=9, seats=3, publication=publication)
        first, second, third = tables = await cup.open_session(1)
        seated = (
            await owner.running.get_seating(GetSeatingRequest(event_id=cup.event_id, session=1))
        ).seating
        federation_id = (await owner.access.get_own_account(GetOwnAccountRequest())).account.federation_id
        values = {"event_id": [cup.event_id], "federation_id": [federation_id], "session": [1], "deal": DEALS}
        values |= {"table": [1, 2, 3], "seat": [1, 2, 3], "player_id": [p.player_id for p in seated.players]}

        async def released(deal):
            event = await public_json(platform, f"events/{cup.event_id}/standings")
            return event["event"]["sessions"]["1"]["released"] == deal and event

        await play_tables(tables, last_deal=1)
        await eventually(lambda: released(1))
        streams = {
            path: await running.enter_async_context(watching(f"{platform.addresses.public_url}{path}/stream"))
            for path in public_paths(VIEWS, values)
        }
        await eventually(lambda: all(streams.values()))

        await table_one(first)

        # Once a later change has reached a stream, anything that play would send has too.
        details = EventDetails(name="Renamed")
        await owner.events.update_event(UpdateEventRequest(event_id=cup.event_id, details=details))
        named = [frames for frames in streams.values() if "Rehearsal" in str(frames)]

        async def all_are_renamed():
            await public_json(platform, "federations")  # No message prompts the lists of events.
            return named and all("Renamed" in str(frames) for frames in named)

        await eventually(all_are_renamed)
        seen = {"receipts": []}
        for command in second.commands_of(await second.look()):
            seen["receipts"].append(await outcome(second.submit(command)))
        routes = [rpc for rpc in all_rpcs().values() if rpc.http and "anyone" not in rpc.allow]
        for table, role in itertools.product((2, 3), DEVICE_ROLES):
            own = [rpc for rpc in routes if role in rpc.allow or (table, role) == (3, "recorder")]
            few = values | {"player_id": values["player_id"][:1], "seat": [1]}
            seen[f"{table} {role}"] = await ask_every_route(await cup.device(table, role), own, few)
        scores = [rpc for rpc in routes if rpc.service in DIRECTORS_SCORES and rpc.name != "DownloadResults"]
        seen["director"] = await ask_every_route(owner, scores, values)
        ruling = Ruling(kind=RULING_KIND_ADJUST_TOTAL, player_id=values["player_id"][0], amount=5000)
        preview = PreviewRulingRequest(event_id=cup.event_id, session=1, ruling=ruling)
        seen["preview"] = await outcome(owner.rulings.preview_ruling(preview))
        seen["public"] = await ask_the_public_site(platform, public_paths([*VIEWS, *DOWNLOADS], values))
        seen["streams"] = streams
        while_ahead = without_ids_and_times(seen, {"EVENT": cup.event_id, "FEDERATION": federation_id})

        await play_tables([first, third], last_deal=2)
        await play_tables(tables, last_deal=3)
        return while_ahead, (await eventually(lambda: released(3)))["standings"]["players"]


@pytest.mark.slow
@pytest.mark.parametrize("publication", PUBLICATIONS)
async def test_a_tables_unreleased_play_changes_no_answer_to_anyone_else(tmp_path, publication):
    runs = [
        await observe(tmp_path / conduct.__name__, PUBLICATIONS[publication], conduct)
        for conduct in (stays_idle, plays_on, goes_wild)
    ]
    (idle, _), (ordinary, ordinary_standings), (wild, wild_standings) = runs
    assert first_difference(idle, ordinary) is None
    assert first_difference(idle, wild) is None
    assert wild_standings != ordinary_standings, "the runs must really differ once their deals are released"
