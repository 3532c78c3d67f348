"""Runs in the cluster. Open cups that are only asked about: enough of them for every replica to get some."""

import asyncio
import json
import time
from random import Random

from evenhand.simulation.entrants import individuals
from evenhand.simulation.rehearsal import Rehearsal
from evenhand_proto.v1.card_room_pb2 import ListTraysRequest
from evenhand_proto.v1.deals_client import DealsClient
from evenhand_proto.v1.deals_pb2 import GetCommitmentsRequest
from evenhand_proto.v1.floor_pb2 import GetFloorRequest
from evenhand_proto.v1.scoring_client import ScoringClient
from evenhand_proto.v1.scoring_pb2 import GetStandingsRequest

QUIET_CUPS = 24
QUIET_NAME = "Quiet cup"
ASKING_SECONDS = 2


async def open_quiet_cups(admin):
    entries = individuals(6, Random(1))
    cups = [await Rehearsal.create(admin, entries, name=QUIET_NAME, preset="club") for _ in range(QUIET_CUPS)]
    for cup in cups:
        await cup.start_session(1)
    return cups


async def keep_asking(cup, is_first):
    """Dealing's metrics name no event, so only one cup asks for trays, and those calls are counted."""
    director, session = cup.director, {"event_id": cup.event_id, "session": 1}
    while True:
        began = time.monotonic()
        await cup.next_step()
        await director.floor.get_floor(GetFloorRequest(**session))
        await ScoringClient(director).get_standings(GetStandingsRequest(**session))
        await DealsClient(director).get_commitments(GetCommitmentsRequest(event_id=cup.event_id))
        if is_first:
            await director.card_room.list_trays(ListTraysRequest(**session))
            print(json.dumps({"answered_in": time.monotonic() - began}), flush=True)
        await asyncio.sleep(ASKING_SECONDS)
