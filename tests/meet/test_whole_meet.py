"""A meet from its qualifiers to its medal table, and its export."""

import csv
import json

import pytest

from evenhand.simulation.meet import MeetRehearsal, standard_contests
from evenhand_proto.v1.events_pb2 import EVENT_STATUS_FINISHED, EVENT_STATUS_LIVE
from tests.archive.events import cup_of, differences, exported, forged, import_into, site
from tests.support.command import evenhand
from tests.support.platforms import start_embedded

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
async def meet(owner):
    contests = standard_contests()
    contests[1].freeze_out.stack = 300
    contests[3].dou_dizhu.heat_games = contests[3].dou_dizhu.medal_games = 2
    meet = await MeetRehearsal.create(owner, contests=contests)
    for discipline in meet.finals:
        await meet.qualify(discipline, players=15, games=80)
        assert (await meet.overview()).event.status == EVENT_STATUS_LIVE
        await meet.play_final(discipline)
    return meet


@pytest.fixture(scope="module")
async def files(meet):
    return await exported(cup_of(meet))


def part(files, name):
    """The export of one of the meet's events."""
    (folder,) = [
        path.removesuffix("manifest.json")
        for path, content in files.items()
        if path.endswith("manifest.json") and json.loads(content)["name"].endswith(name)
    ]
    return {path.removeprefix(folder): content for path, content in files.items() if path.startswith(folder)}


def rows(content):
    return list(csv.DictReader(content.decode("utf-8-sig").splitlines()))


async def test_the_medal_table_adds_up_the_five_finals(meet, files):
    assert (await meet.overview()).event.status == EVENT_STATUS_FINISHED
    placed = [row for name, content in files.items() if name.endswith("places.csv") for row in rows(content)]
    assert len(placed) == 9 + 9 + 8 + 8 + 8
    table = rows(files["medal-table.csv"])
    assert sum(int(row["gold"]) for row in table) == 5
    for row in table:
        places = [one["place"] for one in placed if one["team"] == row["name"]]
        assert [int(row[medal]) for medal in ("gold", "silver", "bronze")] == [
            places.count(place) for place in "123"
        ]


def test_verify_accepts_the_export_and_names_a_changed_file(files):
    assert differences(files) == ""
    document = json.loads(files["meet.json"])
    document["medal_table"][0]["gold"] += 1
    assert differences(files | {"meet.json": json.dumps(document).encode()}).startswith(
        "meet.json, medal_table, item 1"
    )


def test_verify_names_a_changed_place_by_its_player_and_a_changed_hand_history(files):
    final = part(files, "Hold'em final")
    winner = rows(final["places.csv"])[0]["name"]
    changed = {
        "places.csv": final["places.csv"].replace(b"\n1,", b"\n2,"),
        "hands.phhs": final["hands.phhs"].replace(b"starting_stacks = [300,", b"starting_stacks = [400,", 1),
    }
    found = differences(final | changed)
    assert f"places.csv, row 2 ({winner}), column place: it has 2" in found
    assert "hands.phhs, [1] (deal 1, table 1), starting_stacks, item 1: it has 400" in found


def test_verify_catches_a_changed_result_whose_checksums_were_made_to_fit(files):
    def other_winner(records):
        for record in records:
            for game in (record.report_made.knockout_game, record.report_corrected.report.knockout_game):
                if game.match == "D":
                    (game.winner_id,) = set(game.player_ids) - {game.winner_id}

    def more_points(records):
        for record in records:
            for score in record.report_made.qualifier_game.scores:
                score.points += 1

    def card_twice(records):
        cards = next(one.report_made.command.cards for one in records if one.report_made.command.cards)
        cards[1] = cards[0]

    def other_numbers(records):
        next(one.contest_drawn for one in records if one.contest_drawn.seed).player_ids.reverse()

    for name, journal, change, expected in [
        ("Go final", "recording/contest", other_winner, "not the players of this game"),
        ("Go qualifier", "recording/contest", more_points, "ladder.csv"),
        ("Hold'em final", "recording/contest", card_twice, "appears twice in this hand"),
        ("Gomoku final", "directing/event", other_numbers, "not those that the seed draws"),
    ]:
        assert expected in differences(forged(part(files, name), journal, change))


async def test_an_imported_meet_has_the_same_results(files, tmp_path):
    async with site(start_embedded(tmp_path)) as other:
        arrived = await import_into(other.owner, files)
        again = await exported(cup_of(MeetRehearsal(other.owner, arrived.event_id, {}, {})))
    results = [
        name for name in files if name.endswith((".csv", "meet.json", "results.json", "contest.jsonl"))
    ]
    assert len(results) == 2 + 10 * 3
    assert [again[name] for name in results] == [files[name] for name in results]


@pytest.mark.parametrize("flags", [(), ("--distributed",)], ids=["embedded", "distributed"])
def test_the_command_plays_a_meet_that_verifies(tmp_path, flags):
    evenhand("simulate", "--meet", "--seed", 1, *flags, "--out", tmp_path)
    evenhand("verify", tmp_path / "cup-1")
    (hands,) = tmp_path.glob("cup-1/events/*/hands.phhs")
    assert evenhand("replay", hands, "--json").stderr == ""
    assert sum(int(row["gold"]) for row in rows((tmp_path / "cup-1/medal-table.csv").read_bytes())) == 5
