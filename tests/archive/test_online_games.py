"""A meet's online games in exports, kits, backups and deletions."""

import json
import re
from copy import copy
from dataclasses import dataclass

import pytest

from evenhand.export import open_export, unpack
from evenhand.game_records import read_game_file
from evenhand.simulation.meet import MeetRehearsal
from evenhand.verification import verify
from evenhand_directing.archive.kit_files import open_kit
from evenhand_playing.archive import packing
from evenhand_proto.v1.games_pb2 import GAME_ACTION_KIND_MOVE
from evenhand_proto.v1.playing_records_pb2 import GameRecord, LobbyRecord
from evenhand_runtime import envelope
from evenhand_runtime.archive import documents
from evenhand_runtime.archive.files import zip_files
from evenhand_runtime.archive.journals import payloads_of
from evenhand_runtime.settings import SERVICES
from tests.archive import events
from tests.archive.events import (
    PASSPHRASE,
    as_admin,
    checked,
    differences,
    exported,
    forged,
    import_into,
    site,
)
from tests.directing.cups import Cup, refused
from tests.support.online import FIVE_FOR_BLACK, OnlineMeet, online_meet, open_contests, paired, play
from tests.support.platforms import start_embedded
from tests.support.traces import allow_kits
from tests.support.waiting import eventually

GOMOKU, DOU_DIZHU, LOBBY = "playing/games-gomoku-1", "playing/games-dou-dizhu-1", "playing/lobby"
CHAT = "Meet me at the noodle bar"


@dataclass
class Played:
    meet: OnlineMeet
    # Of the games, by what became of them.
    ids: dict[str, str]
    # That of the game in play.
    secret: str


async def resigned(players, room, moves):
    seats = await paired(players, room)
    await play(seats, moves)
    await seats[0].act("resign")
    return (await seats[0].counted()).pairing.game_id


@pytest.fixture(scope="module")
async def played(home):
    meet = await online_meet(home.owner, ("dou_dizhu", "xiangqi", "gomoku"), players=3, turn_seconds=600)
    players = await meet.players(home.owner.holding(""))
    two, ids = players[:2], {}
    await play(await paired(two, "gomoku"), FIVE_FOR_BLACK)
    ids["won"] = (await two[0].counted()).pairing.game_id
    ids["ruled"] = await resigned(two, "gomoku", FIVE_FOR_BLACK[:3])
    await meet.director("RuleOnGame", game=ids["ruled"], points=[2, 0], reason="White had help")

    async def has_the_ruling():
        return (await two[0].counted()).outcome.rulings

    await eventually(has_the_ruling)
    ids["struck"] = await resigned(two, "gomoku", FIVE_FOR_BLACK[:2])
    ladder = Cup(home.owner, meet.rehearsal.qualifiers["gomoku"].event_id)
    await ladder("CorrectReport", request_id="r", report={"id": f"online-{ids['struck']}"}, reason="Arranged")
    red, black = await paired(two, "xiangqi", accept=False)
    await red.act("propose", terms={"main_seconds": 900, "chat": True})
    await black.act("accept")
    await red.act("say", CHAT)
    await red.act("resign")
    ids["cards"] = await resigned(players, "dou_dizhu", ["bid 3", "pass", "pass"])
    ids["in play"] = (await paired(players, "dou_dizhu"))[0].game_id
    (start, *_) = envelope.unwrap(await home.store("playing").read(meet.event_id, f"game-{ids['in play']}"))
    return Played(meet, ids, GameRecord.FromString(start).game_started.secret)


@pytest.fixture(scope="module")
async def files(played):
    return await exported(played.meet.director)


def folder_of(files, name):
    manifests = (path for path in files if path.endswith("/manifest.json"))
    (path,) = [path for path in manifests if json.loads(files[path])["name"].endswith(name)]
    return path.removesuffix("manifest.json")


def test_an_export_has_every_finished_game_and_no_chat_and_nothing_secret_of_one_in_play(
    played, files, tmp_path
):
    unpack(tmp_path, events.zipped(files))
    report = verify(open_export(tmp_path))
    assert (report.all_differences(), report.version, report.checked["online games"]) == ([], 5, 5)
    assert sum(event.checked["online results"] for event in report.events) == 3
    notes = " ".join(note for event in (report, *report.events) for note in event.notes)
    for note in ("not in this export: 1.", "decided or made void: 1.", "struck out on the ladder: 1."):
        assert note in notes
    gomoku = read_game_file(tmp_path / folder_of(files, "Gomoku qualifier") / "games/1.sgf")
    assert [len(record.moves) for record in gomoku] == [9, 3, 2]
    assert b"White had help" in files["audit.json"]
    everything = b"".join(files.values()).decode()
    assert played.secret and played.secret not in everything and CHAT not in everything


def moves_in(records):
    return [record for record in records if record.action_taken.kind == GAME_ACTION_KIND_MOVE]


def on_a_stone(records):
    moves_in(records)[1].action_taken.text = "hh"


def late_move(records):
    moves_in(records)[4].at_ms += 3_600_000


def not_five(records):
    moves_in(records)[8].action_taken.text = "oo"


def other_fourth_move(records):
    moves_in(records)[3].action_taken.text = "oa"


def without_first_game(records):
    del records[: [one.HasField("game_started") for one in records].index(True, 1)]


def first_game_twice(records):
    records += records[: [one.HasField("game_started") for one in records].index(True, 1)]


def other_ruling(records):
    next(one for one in records if one.HasField("game_ruled")).game_ruled.points[0] = 50


def other_player(records):
    records[0].game_started.pairing.players[0].ladder_id = "entry-9"


def other_secret(records):
    start = records[0].game_started
    start.secret = start.secret[::-1]


def other_winner(records):
    next(one for one in records if one.HasField("game_ended")).game_ended.outcome.points.reverse()


@pytest.mark.parametrize(
    ("journal", "change", "named"),
    [
        (GOMOKU, on_a_stone, r"games-gomoku-1.jsonl, line 3: .*\(Game {won}"),
        (GOMOKU, late_move, r"line 6: The rules would not have made record 6"),
        (GOMOKU, not_five, r"\(game {won}\): it does not end"),
        (GOMOKU, other_fourth_move, r"games/1.sgf, line \d+: it has .*, but the journals give"),
        (GOMOKU, without_first_game, r"the game {won} is missing"),
        (GOMOKU, first_game_twice, r"\(game {won}\): it is here twice"),
        (GOMOKU, other_ruling, r"\(game {ruled}\): it has a ruling that no director made"),
        (GOMOKU, other_player, r"\(game {won}\): its players or settings are not those"),
        (DOU_DIZHU, other_secret, r"games/1.ddz, line \d+: it has"),
        (LOBBY, other_winner, r"ends 'five' with the points \[2, 0\] .* but the lobby has .* \[0, 2\]"),
    ],
)
def test_verify_names_a_forged_game(played, files, journal, change, named):
    assert re.search(named.format(**played.ids), differences(forged(files, journal, change)))


def reports_in(records):
    return [record for record in records if record.HasField("report_made")]


def more_points(records):
    reports_in(records)[0].report_made.qualifier_game.scores[0].points += 2


def left_out(records):
    records.remove(reports_in(records)[0])


def counted_again(records):
    again = copy(reports_in(records)[0])
    again.report_made.id = "online-" + "f" * 18
    records.append(again)


def ruling_ignored(records):
    records.remove(next(one for one in records if one.report_corrected.request_id.endswith("/1")))


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (more_points, r"online game {won} it counts .*entry-\d 4.*, but the game gives"),
        (left_out, r"online game {won} it counts nothing, but"),
        (counted_again, r"online game f+, but the lobby has no such scored game"),
        (ruling_ignored, r"online game {ruled} it counts .*, but the game gives"),
    ],
)
def test_verify_holds_the_ladder_to_the_games(played, files, change, named):
    folder = folder_of(files, "Gomoku qualifier")
    inner = {name.removeprefix(folder): files[name] for name in files if name.startswith(folder)}
    changed = {folder + name: content for name, content in forged(inner, "recording/contest", change).items()}
    assert re.search(
        f"{folder}journals/recording/contest.jsonl: .*{named.format(**played.ids)}",
        differences(files | changed),
    )


def test_verify_names_a_changed_missing_or_added_file_of_games_and_games_that_are_left_out(files):
    name = folder_of(files, "Gomoku qualifier") + "games/1.sgf"
    assert f"{name}, line" in differences(files | {name: files[name].replace(b"B[hh]", b"B[hi]", 1)})
    assert differences(files | {name: files[name].replace(b"\n", b" \r\n\r\n")}) == ""
    assert f"{name}: it is missing" in differences({key: files[key] for key in files if key != name})
    assert "2.sgf: it is not part of" in differences(files | {name.replace("1.sgf", "2.sgf"): files[name]})
    manifest = documents.read_manifest(zip_files(events.zipped(files)))
    del manifest.journals[-1]
    manifest.fingerprint = documents.fingerprint_of(manifest)
    shorter = {"manifest.json": documents.json_file(documents.sparse_json(manifest))}
    assert "it does not list the journal games-xiangqi-1" in differences(files | shorter)


async def test_an_imported_meet_has_its_games_gives_them_back_and_is_deleted_with_them(played, files, away):
    there = Cup(away.owner, (await import_into(away.owner, files)).event_id)
    assert (await there("GetGameReplay", game_id=played.ids["won"])).replay.moves == list(FIVE_FOR_BLACK)
    left = (await there("GetGame", game_id=played.ids["in play"])).view
    assert (left.outcome.reason, left.outcome.points) == ("server_down", [])
    again = await exported(there)
    of_games = [name for name in files if "games" in name]
    assert len(of_games) == 5 and all(again[name].startswith(files[name]) for name in of_games)
    assert differences(again) == ""
    await as_admin(away.owner, "DeleteEvent", event=there.event_id, reason="Moved", without_export=True)

    async def is_gone():
        return there.event_id not in await away.store("playing").shards()

    await eventually(is_gone)


async def test_an_export_made_during_a_game_does_not_allow_a_deletion(played, files, home):
    with refused("not_exported"):
        await as_admin(home.owner, "DeleteEvent", event=played.meet.event_id, reason="Over")


async def test_a_kit_has_the_finished_games_with_their_chat(played, away):
    await allow_kits(played.meet.director)
    kit = (await played.meet.director("MakeKit")).file.content
    held = b"".join(one for journal in open_kit(kit, PASSPHRASE)[0].journals for one in payloads_of(journal))
    assert (
        kit.startswith(b"evenhand-kit 5\n") and CHAT.encode() in held and played.secret.encode() not in held
    )
    await as_admin(away.owner, "RestoreKit", content=kit, passphrase=PASSPHRASE)
    there = Cup(away.owner, played.meet.event_id)
    assert (await there("GetGameReplay", game_id=played.ids["ruled"])).replay.view.outcome.points == [2, 0]


def test_more_games_than_an_export_holds_are_refused(files, monkeypatch):
    lines, _ = documents.read_journal(files[f"journals/{LOBBY}.jsonl"], LobbyRecord)
    monkeypatch.setattr(packing, "MOST_GAMES", 5)
    with refused("too_many_games"):
        packing.packed_lobby([line.record.SerializeToString() for line in lines])


async def test_without_playing_only_a_meet_that_had_rooms_cannot_be_exported(tmp_path):
    others = [service for service in SERVICES if service != "playing"]
    async with site(start_embedded(tmp_path, services=others)) as lacking:
        contests = open_contests(["go"])
        online = await MeetRehearsal.create(lacking.owner, contests=contests)
        with refused("service_unavailable"):
            await exported(Cup(online.director, online.event_id))
        contests[0].qualifier.ClearField("online")
        plain = await MeetRehearsal.create(lacking.owner, contests=contests)
        assert differences(await exported(Cup(plain.director, plain.event_id))) == ""
        await as_admin(lacking.owner, "DeleteEvent", event=plain.event_id, reason="Over")

        async def is_finished():
            return all(one.finished for one in (await as_admin(lacking.owner, "ListDeletions")).deletions)

        await eventually(is_finished)


async def test_a_meet_can_be_deleted_once_an_export_holds_its_last_game(home):
    meet = await online_meet(home.owner, ["gomoku"])
    players = await meet.players(home.owner.holding(""))
    await exported(meet.director)
    await players[0]("AskForGame", room="gomoku", practice=True)
    players[0].game_id = (await players[0].own()).game_id
    await players[0].act("resign")

    async def has_ended():
        return not (await players[0].own()).game_id

    await eventually(has_ended)
    with refused("not_exported"):
        await as_admin(home.owner, "DeleteEvent", event=meet.event_id, reason="Over")
    files = await exported(meet.director)
    assert checked(files).checked["online games"] == 1 and not [name for name in files if "/games/" in name]
    await as_admin(home.owner, "DeleteEvent", event=meet.event_id, reason="Over")
