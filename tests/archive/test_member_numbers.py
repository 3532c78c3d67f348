"""Import NF0241, and every result, export and printout says NF0241."""

import csv
import io
import json
import tomllib
from random import Random

import pytest

from evenhand.simulation.entrants import team_members
from evenhand.simulation.meet_freeze_out import play_freeze_out
from evenhand.simulation.night import night_settings, start_round
from evenhand.simulation.rehearsal import Rehearsal
from evenhand_proto.json_codec import to_json
from evenhand_proto.v1.entries_pb2 import Entry
from evenhand_sheets import Worksheet, read_grids, write_xlsx
from evenhand_wire.settings import event_settings_to_wire
from tests.archive.events import cup_of, differences, exported, forged, import_into, results_of, zipped
from tests.directing.cups import Cup, players, refused
from tests.meet.meets import finished_final, started_final
from tests.support.command import evenhand, evenhand_json
from tests.support.events import preset
from tests.support.members import Federation, match
from tests.support.readable import readable
from tests.support.waiting import eventually

NUMBER = "NF0241"
ENTRIES = [Entry(name="Ann Lee", id=NUMBER), Entry(name="Bond", id="007"), *players(4)]
NUMBERED_FILES = {"places.json", "results.xlsx"} | {
    f"session-{session}.{kind}" for session in (1, 2) for kind in ("csv", "json", "phhs")
}


async def played(admin, entries):
    settings = await preset(admin, "club")
    settings.ladder.seats = settings.ladder.deals = 3
    rehearsal = await Rehearsal.create(admin, entries, settings=settings)
    await rehearsal.play_event()
    return cup_of(rehearsal)


@pytest.fixture(scope="module")
async def cup(home):
    return await played(home.owner, ENTRIES)


@pytest.fixture(scope="module")
async def export(cup):
    return await exported(cup)


def naming(files, number):
    """The readable files that have it."""
    derived = (name for name in files if "journals/" not in name and not name.endswith("audit.json"))
    return {name for name in derived if number in readable(files[name])}


def numbers_in(value):
    """Of each mention of a player by name."""
    if isinstance(value, dict) and value.get("player_id") and "name" in value:
        yield value["name"], value.get("member_number")
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from numbers_in(each)


def version_of(files):
    return json.loads(files["manifest.json"])["version"]


@pytest.mark.parametrize(
    ("rpc", "fields"),
    [
        *((rpc, {"session": 1}) for rpc in ("GetStandings", "GetScorecards", "GetCut", "GetSeating")),
        ("GetPlaces", {}),
        ("MakePlayerLinks", {}),
    ],
)
async def test_staffs_answers(cup, rpc, fields):
    found = set(numbers_in(to_json(await cup(rpc, **fields))))
    assert {(name, number) for name, number in found if number} == {("Ann Lee", NUMBER), ("Bond", "007")}
    assert len(found) == len(ENTRIES)


@pytest.mark.parametrize(
    ("rpc", "fields"),
    [
        ("DownloadScoreSheet", {"session": 1}),
        ("DownloadScoreSheet", {"session": 1, "format": "SHEET_FORMAT_XLSX"}),
        ("DownloadStandings", {"session": 1}),
        ("DownloadResults", {}),
        ("PrintScorecards", {"session": 1, "player_id": "p1"}),
    ],
)
async def test_staffs_files(cup, rpc, fields):
    assert NUMBER in readable((await cup(rpc, **fields)).file.content)


def test_an_export_has_each_number_beside_its_player(export):
    assert (version_of(export), differences(export)) == (4, "")
    assert naming(export, NUMBER) == NUMBERED_FILES
    wanted = {entry.name: entry.id for entry in ENTRIES}
    rows = csv.DictReader(io.StringIO(export["session-1.csv"].decode()))
    assert {row["player"]: row["member_number"] for row in rows} == wanted
    lines = json.loads(export["session-1.json"])
    assert {line["player"]: line.get("member_number", "") for line in lines} == wanted
    for hand in tomllib.loads(export["session-1.phhs"].decode()).values():
        assert hand.get("_member_numbers", [""] * 3) == [wanted[name] for name in hand["players"]]
    for grid in read_grids(export["results.xlsx"]):
        (row,) = (row.cells for row in grid.rows if "Bond" in row.cells)
        assert "007" in row


def test_the_command_line_passes_them_on(export, tmp_path):
    sheet, following = tmp_path / "session-1.csv", tmp_path / "next.csv"
    sheet.write_bytes(export["session-1.csv"])
    printed = evenhand("score", sheet, "--next-sheet", following).stdout
    # In the standings, and in the draw.
    assert [NUMBER in line for line in printed.splitlines() if "Ann Lee" in line] == [True, True]
    assert NUMBER in following.read_text(encoding="utf-8")
    assert {line.get("member_number") for line in evenhand_json("score", sheet)} == {NUMBER, "007", None}


@pytest.mark.parametrize("name", sorted(NUMBERED_FILES - {"results.xlsx"}))
@pytest.mark.parametrize(("number", "other"), [(NUMBER, "NF0242"), ("007", "7")])
def test_a_changed_number_is_caught(export, name, number, other):
    around = "," if name.endswith(".csv") else '"'
    old, new = (f"{around}{one}{around}".encode() for one in (number, other))
    found = differences(export | {name: export[name].replace(old, new, 1)})
    assert found.startswith(name) and number in found


def test_a_changed_number_in_the_workbook_is_caught(export):
    def saved(number):
        return write_xlsx(
            [
                Worksheet(
                    grid.worksheet,
                    grid.rows[0].cells,
                    [[number if cell == "007" else cell for cell in row.cells] for row in grid.rows[1:]],
                )
                for grid in read_grids(export["results.xlsx"])
            ]
        )

    assert differences(export | {"results.xlsx": saved("007")}) == ""
    assert "Member number" in differences(export | {"results.xlsx": saved("7")})


async def test_a_number_forged_in_the_journal_is_caught_and_not_imported(export, away):
    def renumber(records):
        (listed,) = (one.entries_set for one in records if one.HasField("entries_set"))
        listed.entries[0].id = "NF0242"

    changed = forged(export, "directing/event", renumber)
    assert "NF0242" in differences(changed)
    with refused("export_differs"):
        await import_into(away.owner, changed)


def test_an_export_cannot_shed_its_numbers_by_naming_an_earlier_format(export):
    manifest = json.dumps(json.loads(export["manifest.json"]) | {"version": 2}).encode()
    assert "member_number" in differences(export | {"manifest.json": manifest})


async def test_linking_after_the_event_changes_the_next_export_and_an_import_keeps_it(home, away, tmp_path):
    federation = await Federation.create(home.owner)
    cup = await played(federation.admin, players(6))
    before = await exported(cup)
    assert (version_of(before), naming(before, "member_number")) == (2, set())

    await match(cup, "p1", await federation.add("Ann Lee", NUMBER))
    after = await exported(cup)
    assert (version_of(after), naming(after, NUMBER)) == (4, NUMBERED_FILES)
    assert differences(before) == differences(after) == ""
    (tmp_path / "cup.zip").write_bytes(zipped(after))
    evenhand("verify", tmp_path / "cup.zip")

    async def has_the_number(event):
        return ("Player 1", NUMBER) in numbers_in(to_json(await event("GetPlaces")))

    await eventually(lambda: has_the_number(cup))
    copy = Cup(away.owner, (await import_into(away.owner, after)).event_id)
    again = await exported(copy)
    assert (results_of(again), differences(again)) == (results_of(after), "")
    await eventually(lambda: has_the_number(copy))

    await match(cup, "p1", unlink=True)
    unlinked = await exported(cup)
    assert (naming(unlinked, NUMBER), differences(unlinked)) == (set(), "")


async def test_a_team_cups_awards(home):
    entries = team_members(3, 6, Random(1))
    entries[0].id = NUMBER
    cup = await Cup.create(home.owner, entries, kind="team_cup")
    await cup.open(1)
    await cup.close(1)
    assert (entries[0].name, NUMBER) in numbers_in(to_json(await cup("GetPlaces")))
    files = await exported(cup)
    assert {"session-1.csv", "places.json", "results.xlsx"} <= naming(files, NUMBER)
    assert differences(files) == ""


async def test_a_club_night(home):
    settings = event_settings_to_wire(night_settings(on_phones=True))
    settings.club_night.seats = settings.club_night.round_deals = 3
    night = await Rehearsal.create(home.owner, ENTRIES, settings=settings)
    await night.hand_out_links()
    await start_round(night, 1)
    await night.play_session(1)
    await cup_of(night)("EndNight")
    files = await exported(cup_of(night))
    assert {"club.csv", "club.json", "session-1.phhs", "results.xlsx"} <= naming(files, NUMBER)
    assert differences(files) == ""


async def test_a_meets_places_and_medals(home, away):
    meet, _ = await finished_final(home.owner, ENTRIES[:2])
    files = await exported(cup_of(meet))
    found = naming(files, NUMBER)
    assert {name.split("/")[-1] for name in found} == {
        "meet.json",
        "medal-table.csv",
        "places.csv",
        "results.json",
    }
    assert differences(files) == ""
    for name in found:
        assert name in differences(files | {name: files[name].replace(NUMBER.encode(), b"NF0242")})
    copy = Cup(away.owner, (await import_into(away.owner, files)).event_id)
    assert naming(await exported(copy), NUMBER) == found


async def test_a_freeze_outs_hand_histories(home):
    _, final = await started_final(home.owner, "holdem", 3)
    await play_freeze_out(final, hands=1)
    files = await exported(cup_of(final))
    (histories,) = (content for name, content in files.items() if name.endswith(".phhs"))
    (hand,) = tomllib.loads(histories.decode()).values()
    assert hand["_member_numbers"] == [f"{seat:04}" for seat in hand["seats"]]
    assert differences(files) == ""
