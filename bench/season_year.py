"""A federation's year for `bench.season`, played through the API: its members, its events and one season."""

import asyncio
import csv
import io
import uuid
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from evenhand.client import Client
from evenhand.remote import own_federation
from evenhand.simulation.entrants import individuals
from evenhand.simulation.together import together
from evenhand_proto.v1 import events_pb2 as events
from evenhand_proto.v1 import running_pb2 as running
from evenhand_proto.v1.common_pb2 import File
from evenhand_proto.v1.entries_pb2 import Entry, SetEntriesRequest
from evenhand_proto.v1.members_pb2 import LoadMembersRequest
from evenhand_proto.v1.rulings_pb2 import ImportPaperRequest
from evenhand_proto.v1.scoring_client import ScoreFilesClient
from evenhand_proto.v1.scoring_pb2 import DownloadScoreSheetRequest
from evenhand_proto.v1.seasons_client import SeasonClient
from evenhand_proto.v1.seasons_pb2 import CreateSeasonRequest

FIELD, SEATS, DEALS, WEIGHTS = 200, 10, 2, (1, 1, 1, 1.5, 2)
EVENTS_AT_ONCE, ROWS_A_FILE = 4, 5_000


@dataclass
class Year:
    admin: Client
    federation_id: str
    season_id: str
    event_ids: list[str]


async def play_year(admin: Client, members: int, event_count: int) -> Year:
    rng, federation_id = Random(members), await own_federation(admin)
    names = [entry.name for entry in individuals(min(members, ROWS_A_FILE), rng)]
    people = [Entry(id=f"NF{index:05}", name=names[index % len(names)]) for index in range(members)]
    for first in range(0, members, ROWS_A_FILE):
        rows = (f"{one.id},{one.name},Club {rng.randrange(300)}" for one in people[first:][:ROWS_A_FILE])
        text = "\n".join(["member number,name,club", *rows])
        await admin.members.load_members(LoadMembersRequest(federation_id=federation_id, text=text))

    presets = (await admin.events.list_presets(events.ListPresetsRequest())).presets
    creating = events.CreateEventRequest(federation_id=federation_id)
    creating.settings.CopyFrom(next(preset.settings for preset in presets if preset.name == "club"))
    creating.settings.ladder.opening_sessions, creating.settings.ladder.deals = 1, DEALS
    creating.settings.ladder.seats = SEATS
    choosing = CreateSeasonRequest(federation_id=federation_id, request_id="year", name="The year")
    waiting = enumerate(_fields(people, event_count, rng), 1)

    async def keep_playing() -> None:
        for number, field in waiting:
            event_id = await _play(admin, creating, number, field)
            choosing.events.add(event_id=event_id, weight=WEIGHTS[number % len(WEIGHTS)])

    await together(keep_playing() for _ in range(EVENTS_AT_ONCE))
    season = (await SeasonClient(admin).create_season(choosing)).season
    return Year(admin, federation_id, season.season_id, [one.event_id for one in choosing.events])


def _fields(people: Sequence[Entry], event_count: int, rng: Random) -> Iterator[list[Entry]]:
    """Everyone plays, a few play often, and the first member plays in every event."""
    for number in range(event_count):
        chosen = {0, *range(number, len(people), event_count)}
        while len(chosen) < min(FIELD, len(people)):
            chosen.add(int(len(people) * rng.random() ** 2))
        yield [people[index] for index in sorted(chosen)]


async def _play(admin: Client, like: events.CreateEventRequest, number: int, field: list[Entry]) -> str:
    creating = events.CreateEventRequest(request_id=uuid.uuid4().hex, details={"name": f"Open {number}"})
    creating.MergeFrom(like)
    event_id = (await admin.events.create_event(creating)).event.event_id
    this: dict[str, Any] = {"event_id": event_id, "session": 1}
    await admin.entries.set_entries(SetEntriesRequest(event_id=event_id, entries=field))
    await admin.running.draw_seats(running.DrawSeatsRequest(**this))
    await admin.running.start_session(running.StartSessionRequest(**this))
    blank = (await ScoreFilesClient(admin).download_score_sheet(DownloadScoreSheetRequest(**this))).file
    sheet = File(name=blank.name, content=_filled(blank.content, Random(number)))
    await admin.rulings.import_paper(ImportPaperRequest(sheet=sheet, id="all", reason="On paper", **this))
    asking = running.GetNextStepRequest(event_id=event_id)
    while (await admin.running.get_next_step(asking)).step == running.STEP_KIND_PLAY:
        await asyncio.sleep(0.05)
    await admin.running.announce_results(running.AnnounceResultsRequest(seconds=0, **this))
    await admin.running.finish_session(running.FinishSessionRequest(**this))
    return event_id


def _filled(blank: bytes, rng: Random) -> bytes:
    """On each deal at each table, one player wins what the others lose."""
    header, *rows = csv.reader(io.StringIO(blank.decode("utf-8-sig")))
    tables = defaultdict(list)
    for row in rows:
        tables[row[header.index("table")]].append(row)
    for seated in tables.values():
        for column in (index for index, name in enumerate(header) if name.isdigit()):
            winner, *losers = rng.sample(seated, len(seated))
            for row in losers:
                row[column] = str(-100 * rng.randrange(20))
            winner[column] = str(-sum(int(row[column]) for row in losers))
    filled = io.StringIO()
    csv.writer(filled).writerows([header, *rows])
    return filled.getvalue().encode()
