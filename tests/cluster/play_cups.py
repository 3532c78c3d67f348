"""Runs in the cluster. Each venue plays cup after cup until /tmp/finish exists, and counts its commands.

The arguments are the number of venues and the seconds between a table's commands. With no pause, each venue
plays one cup. With no venues, it verifies the cups that were played. It may run on the last release's client.
"""

import asyncio
import json
import os
import sys
import time
from collections import Counter
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random

import aiohttp

from evenhand.client import connect
from evenhand.export import export_event
from evenhand.sign_in import set_up
from evenhand.simulation.entrants import individuals
from evenhand.simulation.rehearsal import Rehearsal, play_tables
from evenhand.simulation.script import Mishaps
from evenhand_proto.v1.accounts_pb2 import GetOwnAccountRequest, GetSetupStateRequest
from evenhand_proto.v1.commands_pb2 import COMMAND_KIND_NAMES_CHECKED
from evenhand_proto.v1.events_pb2 import ListEventsRequest, ListPresetsRequest
from evenhand_proto.v1.floor_pb2 import InspectTableRequest
from evenhand_runtime.errors import Refusal
from tests.cluster.quiet_cups import QUIET_NAME, keep_asking, open_quiet_cups
from tests.cluster.screens import Screen, are_pages_new, spectate

STAFF, PUBLIC = "http://evenhand-staff", "http://evenhand-public"
ACCOUNT = ("operator", "correct horse battery")
PATIENCE_SECONDS = 280
is_time_to_finish = Path("/tmp/finish").exists
PLAYERS = 6


def report(**facts):
    print(json.dumps(facts), flush=True)


@asynccontextmanager
async def connected(credential=""):
    """A stopping gateway of the last release may answer with a bare 500, which pages repeat. Ours may not."""
    async with connect(STAFF, credential, PATIENCE_SECONDS) as client:
        call = client.gateway.call

        async def call_as_pages_do(*arguments):
            while True:
                try:
                    return await call(*arguments)
                except Refusal as refusal:
                    if refusal.code != "not_evenhand" or are_pages_new():
                        raise
                await asyncio.sleep(1)

        client.gateway.call = call_as_pages_do
        yield client


def keep_receipts(table, pause_seconds):
    """Gives a list that fills with the id of each command of a hand, as the platform acknowledges it."""
    acknowledged, submit = [], table.submit

    async def submit_and_keep(command):
        await asyncio.sleep(0 if is_time_to_finish() else pause_seconds)
        receipt = await submit(command)
        if command.kind != COMMAND_KIND_NAMES_CHECKED:
            acknowledged.append(command.id)
        return receipt

    table.submit = submit_and_keep
    return acknowledged


async def journalled(cup, session, table):
    request = InspectTableRequest(event_id=cup.event_id, session=session, table=table, reason="Counting")
    hands = (await cup.director.floor.inspect_table(request)).hands
    commands = (entry.command for hand in hands for entry in hand.entries)
    return [command.id for command in commands if command.kind != COMMAND_KIND_NAMES_CHECKED]


async def play_with_screens(tables, venue):
    screens = [
        Screen(device, table.play.event_id, table.number, reloads=device is table.dealer)
        for table in tables
        for device in (table.recorder, table.dealer)
    ]
    async with asyncio.TaskGroup() as tasks:
        following = [tasks.create_task(screen.follow()) for screen in screens]
        event_id = tables[0].play.event_id
        watching = tasks.create_task(spectate(f"{PUBLIC}/api/v1/events/{event_id}/standings/stream"))
        await play_tables(tables, on_hand=lambda: report(hand_at=venue))
        watching.cancel()
        for screen, task in zip(screens, following, strict=True):
            report(caught_up=await screen.catches_up(), heard=screen.heard)
            task.cancel()


async def play_cup(admin, venue, seed, pause_seconds):
    presets = (await admin.events.list_presets(ListPresetsRequest())).presets
    settings = next(preset.settings for preset in presets if preset.name == "club")
    settings.ladder.seats, settings.ladder.deals = 3, 6
    undos_only = Mishaps(undos=0.05, fouled_deals=0, exposed_cards=0, wild_players=0)
    cup = await Rehearsal.create(
        admin, individuals(PLAYERS, Random(seed)), seed, seed, undos_only, settings=settings
    )
    acknowledged = {}
    for session in (1, 2):
        tables = await cup.open_session(session)
        acknowledged |= {(session, table.number): keep_receipts(table, pause_seconds) for table in tables}
        await play_with_screens(tables, venue)
        await cup.close_session(session)
    return cup, acknowledged


async def published_places(event_id):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        try:
            async with aiohttp.request("GET", f"{PUBLIC}/api/v1/events/{event_id}/places") as response:
                if places := (await response.json()).get("places"):
                    return len(places["entrants"])
        except aiohttp.ClientError as error:
            print(error, file=sys.stderr)
        await asyncio.sleep(1)
    return 0


async def verify(admin, event_id):
    folder = Path("/tmp", event_id)
    await export_event(admin, event_id, folder)
    verifying = await asyncio.create_subprocess_exec("evenhand", "verify", folder, stdout=sys.stderr)
    report(verified=event_id, status=await verifying.wait(), places=await published_places(event_id))


async def run_venue(credential, venue, pause_seconds):
    cups = []
    while not cups or (pause_seconds and not is_time_to_finish()):
        # New connections for each cup, as its devices would make.
        async with connected(credential) as admin:
            cups.append(await play_cup(admin, venue, f"Cup {venue}.{len(cups)}", pause_seconds))
    return cups


async def count_commands(cup, acknowledged):
    sent = Counter(command for commands in acknowledged.values() for command in commands)
    kept = Counter([command for at in acknowledged for command in await journalled(cup, *at)])
    report(counted=cup.event_id, acknowledged=sent.total(), lost=list(sent - kept), extra=list(kept - sent))


async def play(admin, venues, pause_seconds):
    quiet = await open_quiet_cups(admin) if pause_seconds else []
    report(quiet=[cup.event_id for cup in quiet])
    async with asyncio.TaskGroup() as tasks:
        asking = [tasks.create_task(keep_asking(cup, is_first=cup is quiet[0])) for cup in quiet]
        playing = (run_venue(admin.credential, venue, pause_seconds) for venue in range(venues))
        played = await asyncio.gather(*playing)
        for task in asking:
            task.cancel()
    # Only now, so that a later fault cannot lose what was already counted.
    for cups in played:
        for cup, acknowledged in cups:
            cup.director = admin
            await count_commands(cup, acknowledged)


async def verify_all(admin):
    federation_id = (await admin.access.get_own_account(GetOwnAccountRequest())).account.federation_id
    for listed in (await admin.events.list_events(ListEventsRequest(federation_id=federation_id))).events:
        if listed.event.name != QUIET_NAME:
            await verify(admin, listed.event.event_id)


async def main(venues, pause_seconds):
    async with connected() as visitor:
        if (await visitor.access.get_setup_state(GetSetupStateRequest())).needs_setup:
            admin = await set_up(visitor, os.environ["SETUP_TOKEN"], *ACCOUNT)
        else:
            admin = await visitor.sign_in(*ACCOUNT)
        await (play(admin, venues, pause_seconds) if venues else verify_all(admin))


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]), float(sys.argv[2])))
