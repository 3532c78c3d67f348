"""A deal stays secret while any table has yet to finish it.

Runs of one event differ only in what table 1 does with deals that table 3 has not played. Everything that the
other tables and the public can ask, and every score that the director can, must come out the same.

Free text can tell of a deal too, so every reason and note is followed to the same places, and into the PDFs,
exports and logs. `test_text_fields.py` notices a text field that is not accounted for.
"""

import io
import itertools
import re
import zipfile
from contextlib import AsyncExitStack
from dataclasses import replace

import pytest

from evenhand.client import connect
from evenhand.simulation.rehearsal import play_tables
from evenhand.simulation.script import Mishaps
from evenhand.verification.events import verify
from evenhand_display.routes import DOWNLOADS, VIEWS
from evenhand_proto.v1 import commands_pb2 as commands
from evenhand_proto.v1.archive_client import ArchiveClient
from evenhand_proto.v1.archive_pb2 import ExportEventRequest
from evenhand_proto.v1.contest_reports_pb2 import Report
from evenhand_proto.v1.contests_pb2 import SubmitReportRequest
from evenhand_proto.v1.events_pb2 import EventDetails, UpdateEventRequest
from evenhand_proto.v1.rulings_pb2 import RULING_KIND_ADJUST_TOTAL, PreviewRulingRequest, Ruling
from evenhand_runtime.api_keys import SCOPES
from evenhand_runtime.archive.files import zip_files
from tests.directing.cups import own_account
from tests.meet.meets import audit, started_final, win
from tests.support.api_keys import script_of
from tests.support.events import club_event
from tests.support.platforms import set_up_owner, start_embedded
from tests.support.public import public_json
from tests.support.waiting import eventually
from tests.system.observing import (
    PUBLICATIONS,
    STAFF_ROUTES,
    ask_every_route,
    ask_the_public_site,
    first_difference,
    outcome,
    public_paths,
    route_values,
    until_streams_say,
    watch_every_view,
    without_ids_and_times,
)
from tests.system.remarks import DRAFT_NOTES, TELL, WRITTEN, adjust, tell, write_remarks

DEVICE_ROLES = ("recorder", "dealer", "table_display")
# The director may see each table's progress elsewhere, but scores and previews use released deals alone.
DIRECTORS_SCORES = {f"evenhand.v1.{name}Service" for name in ("Results", "Scoring", "ScoreFiles", "Reveals")}
# Of an event. The next step names the table that is waited for, and the two files say when they were made.
KEYS_READS = [
    rpc
    for rpc in STAFF_ROUTES
    if rpc.scopes and rpc.http[0] == "GET" and "{event_id}" in rpc.http[1]
    if rpc.name not in ("GetNextStep", "DownloadResults", "ExportEvent")
]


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


async def ask_as_devices(cup, tables, values):
    """The last table's recorder also tries the routes that are not a recorder's."""
    few = values | {"player_id": values["player_id"][:1], "seat": [1]}
    seen = {}
    for table, role in itertools.product(tables, DEVICE_ROLES):
        own = [rpc for rpc in STAFF_ROUTES if role in rpc.allow or (table, role) == (tables[-1], "recorder")]
        seen[f"{table} {role}"] = await ask_every_route(await cup.device(table, role), own, few)
    return seen


async def observe(folder, table_one):
    """What the others see while table 1 is ahead, and the public standings once they have caught up."""
    async with AsyncExitStack() as running:
        platform = await running.enter_async_context(start_embedded(folder))
        owner = await set_up_owner(await running.enter_async_context(connect(platform.addresses.staff_url)))
        cup = await club_event(owner, players=9, seats=3, publication=PUBLICATIONS["broadcast"])
        first, second, third = tables = await cup.open_session(1)
        values, _ = await route_values(owner, cup)

        async def released(deal):
            event = await public_json(platform, f"events/{cup.event_id}/standings")
            return event["event"]["sessions"]["1"]["released"] == deal and event

        async def publish(name):
            choice = {"details": EventDetails(name=f"Now {name}"), "publication": PUBLICATIONS[name]}
            await owner.events.update_event(UpdateEventRequest(event_id=cup.event_id, **choice))
            await until_streams_say(platform, streams, f"Now {name}")

        await play_tables(tables, last_deal=1)
        await eventually(lambda: released(1))
        streams = await watch_every_view(running, platform, values)

        await table_one(first)

        seen = {"streams": streams}
        scores = [rpc for rpc in STAFF_ROUTES if rpc.service in DIRECTORS_SCORES]
        scores = [rpc for rpc in scores if rpc.name != "DownloadResults"]
        # The last is again the one that shows most.
        for name in PUBLICATIONS:
            await publish(name)
            paths = public_paths([*VIEWS, *DOWNLOADS], values)
            seen[f"public, {name}"] = await ask_the_public_site(platform, paths)
            seen[f"director, {name}"] = await ask_every_route(owner, scores, values)
        seen["receipts"] = [
            await outcome(second.submit(one)) for one in second.commands_of(await second.look())
        ]
        seen |= await ask_as_devices(cup, (2, 3), values)
        ruling = Ruling(kind=RULING_KIND_ADJUST_TOTAL, player_id=values["player_id"][0], amount=5000)
        preview = PreviewRulingRequest(event_id=cup.event_id, session=1, ruling=ruling)
        seen["preview"] = await outcome(owner.rulings.preview_ruling(preview))
        seen["key"] = await ask_every_route(
            await script_of(owner, *SCOPES, name="Script"), KEYS_READS, values
        )
        seen["director"] = await ask_every_route(owner, scores, values)
        seen["public"] = await ask_the_public_site(platform, public_paths([*VIEWS, *DOWNLOADS], values))
        ids = {"EVENT": cup.event_id, "FEDERATION": values["federation_id"][0]}
        while_ahead = without_ids_and_times(seen, ids | {"ACCOUNT": (await own_account(owner)).account_id})

        await play_tables([first, third], last_deal=2)
        await play_tables(tables, last_deal=3)
        return while_ahead, (await eventually(lambda: released(3)))["standings"]["players"]


@pytest.mark.slow
async def test_a_tables_unreleased_play_changes_no_answer_to_anyone_else(tmp_path):
    runs = [
        await observe(tmp_path / conduct.__name__, conduct) for conduct in (stays_idle, plays_on, goes_wild)
    ]
    (idle, _), (ordinary, ordinary_standings), (wild, wild_standings) = runs
    assert first_difference(idle, ordinary) is None
    assert first_difference(idle, wild) is None
    assert wild_standings != ordinary_standings, "the runs must really differ once their deals are released"


def told(seen):
    """The remarks that are anywhere in it."""
    return set(re.findall(rf"{TELL}-(\w+)", str(seen)))


async def exported(cup):
    """The text of every file of an export, which must verify."""
    answer = await ArchiveClient(cup.director).export_event(ExportEventRequest(event_id=cup.event_id))
    assert verify(zip_files(answer.file.content)).differences == []
    with zipfile.ZipFile(io.BytesIO(answer.file.content)) as archive:
        return [archive.read(name) for name in archive.namelist()]


async def test_no_reason_or_note_leaves_the_staff_before_its_session_has_closed(platform, owner, capfd):
    cup = await club_event(owner, players=6, seats=3, deals=3)
    tables = await cup.open_session(1)
    values, players = await route_values(owner, cup)
    values |= {"player_id": values["player_id"][:1], "deal": [1, 2]}
    player_id = players[0].player_id
    await play_tables(tables, last_deal=1)
    await tables[0].play_through(2)

    async def public(adjustments):
        async def has_them():
            page = await public_json(platform, f"events/{cup.event_id}/sessions/1/players/{player_id}")
            return len(page["scorecard"]["adjustments"]) == adjustments

        await eventually(has_them)
        return await ask_the_public_site(platform, public_paths([*VIEWS, *DOWNLOADS], values))

    async def close(session, tables):
        await play_tables(tables)
        await cup.close_session(session)

        async def is_complete():
            page = await public_json(platform, f"events/{cup.event_id}")
            return page["event"]["sessions"][str(session)]["complete"]

        await eventually(is_complete)

    async with AsyncExitStack() as running:
        streams = await watch_every_view(running, platform, values)
        await write_remarks(cup, tables[0], players)
        await until_streams_say(platform, streams, "Renamed")
        seen = {"public": await public(1), "streams": streams} | await ask_as_devices(cup, (2,), values)
    seen["logs"] = capfd.readouterr()
    everywhere = seen | {"export": await exported(cup)}
    assert {where: told(text) for where, text in everywhere.items() if told(text)} == {}
    assert DRAFT_NOTES not in str(seen)

    await close(1, await cup.tables(1))
    after = await public(1)
    assert told(after) == {"adjustment", "leak"}
    assert told(after[f"/api/v1/events/{cup.event_id}/sessions/1/players/{player_id}/scorecard-en.pdf"])

    # A correction to a closed session can tell of the one that is being played.
    tables = await cup.open_session(2)
    await adjust(cup, 1, "late", player_id)
    assert told(await public(2)) == {"adjustment", "leak"}
    assert told(await exported(cup)) == WRITTEN
    await close(2, tables)
    assert told(await public(2)) == {"adjustment", "leak", "late"}


async def test_a_meets_reasons_stay_with_its_staff(platform, owner):
    meet, final = await started_final(owner, "go", 8)
    report = Report(id="r", **win("A", "p5"))
    await owner.contests.submit_report(
        SubmitReportRequest(event_id=final.event_id, report=report, reason=tell("report"))
    )
    await final.correct("r", tell("slip"), **win("A", "p1"))
    assert told(await audit(final)) == {"report", "slip"}
    values = {"event_id": [meet.event_id, final.event_id]}
    seen = await ask_the_public_site(platform, public_paths(VIEWS, values))
    assert seen[f"/api/v1/events/{final.event_id}/contest"][0] == 200
    devices = [rpc for rpc in STAFF_ROUTES if "recorder" in rpc.allow]
    seen |= await ask_every_route(await final.device(1, "recorder"), devices, {"event_id": [final.event_id]})
    assert told(seen) == set()
