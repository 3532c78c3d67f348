"""A meet is moved while its games go on, or with one of them damaged, and its ladders come out right."""

import json

from evenhand.simulation.meet import MeetRehearsal
from evenhand_directing.archive import exporting
from evenhand_proto.v1.playing_peers_client import OnlineLadderClient
from evenhand_runtime.errors import no_answer
from tests.archive.events import (
    PASSPHRASE,
    as_admin,
    checked,
    cup_of,
    differences,
    exported,
    import_into,
    site,
)
from tests.directing.cups import Cup, refused
from tests.integrity.damage import DATABASE, damage_record
from tests.support.online import online_meet, open_contests, paired, play
from tests.support.platforms import start_embedded
from tests.support.traces import allow_kits
from tests.support.waiting import eventually


async def won_by_ann(players):
    await play(await paired(players, "gomoku"), ["hh", "aa"])
    await players[1].act("resign")


async def ladder_becomes(meet, *rows):
    """Nothing here calls on the lobby."""
    qualifier = Cup(meet.director, (await meet("GetMeet")).meet.contests[0].event.event_id)

    async def is_right():
        found = [(row.name, row.points, row.games) for row in (await qualifier("GetLadder")).rows]
        assert found == list(rows)
        return True

    await eventually(is_right)


async def test_a_meet_is_exported_while_its_ladder_moves_and_the_copy_catches_up(home, away, monkeypatch):
    meet = await online_meet(home.owner, ["gomoku"], games_a_day=100)
    players, take_snapshot = await meet.players(home.owner.holding("")), exporting.take_snapshot

    async def overtaken(keeping, event_id, *more):
        snapshot = await take_snapshot(keeping, event_id, *more)
        if event_id == meet.rehearsal.qualifiers["gomoku"].event_id:
            await won_by_ann(players)
            await players[0].counted()
            await meet.director("CorrectEntry", player_id="p2", name="Bob")
        return snapshot

    with monkeypatch.context() as patch:
        patch.setattr(exporting, "take_snapshot", overtaken)
        files = await exported(meet.director)
    report = checked(files)
    assert report.all_differences() == []
    assert "still on their way to the ladder: 1." in " ".join(n for one in report.events for n in one.notes)
    with refused("not_exported"):
        await as_admin(home.owner, "DeleteEvent", event=meet.event_id, reason="Moved")
    there = Cup(away.owner, (await import_into(away.owner, files)).event_id)
    await ladder_becomes(there, ("Ann", 2, 1), ("Bob", 0, 1))
    assert differences(await exported(there)) == ""


async def test_a_game_waits_for_the_kit_of_its_qualifier(home, away, monkeypatch):
    meet = await online_meet(home.owner, ["gomoku"])
    players, kits = await meet.players(home.owner.holding("")), []

    async def failing(client, request):
        raise no_answer("recording")

    async def has_ended():
        return not (await players[0].own()).game_id

    with monkeypatch.context() as patch:
        patch.setattr(OnlineLadderClient, "settle_online_game", failing)
        await won_by_ann(players)
        await eventually(has_ended)
        for event in (meet.director, cup_of(meet.rehearsal.qualifiers["gomoku"])):
            await allow_kits(event)
            kits.append((await event("MakeKit")).file.content)
    await as_admin(away.owner, "RestoreKit", content=kits[0], passphrase=PASSPHRASE)
    there = Cup(away.owner, meet.event_id)

    async def finds_no_ladder():
        return (await there("ListOnlineGames")).games[0].ladder.outside.code == "no_such_room"

    await eventually(finds_no_ladder)
    await as_admin(away.owner, "RestoreKit", content=kits[1], passphrase=PASSPHRASE)
    await ladder_becomes(there, ("Ann", 2, 1), ("Bo", 0, 1))


async def test_a_damaged_game_is_left_out_and_a_ruling_stands_in_for_it(home, tmp_path):
    meet = await online_meet(home.owner, ["gomoku"])
    players = await meet.players(home.owner.holding(""))
    await won_by_ann(players)
    game = await players[0].counted()
    game_id, files = game.pairing.game_id, await exported(meet.director)
    async with site(start_embedded(tmp_path)) as failing:
        there = Cup(failing.owner, (await import_into(failing.owner, files)).event_id)
        damage_record(tmp_path / DATABASE, "playing", there.event_id, f"game-{game_id}")
        assert f"the game {game_id} is missing" in differences(await exported(there))
        with refused("not_exported"):
            await as_admin(failing.owner, "DeleteEvent", event=there.event_id, reason="Over")
        await there("RuleOnGame", game=game_id, points=game.outcome.points[::-1], reason="As both recall it")
        await ladder_becomes(there, ("Bo", 2, 1), ("Ann", 0, 1))
        (ruled,) = (await there("ListOnlineGames")).games
        assert (ruled.outcome.ended_at_ms, ruled.moves) == (game.outcome.ended_at_ms, 2)
        report = checked(await exported(there))
    assert report.all_differences() == [] and "only a director's ruling" in " ".join(report.notes)


async def test_a_qualifier_that_uses_nothing_new_keeps_its_format(home):
    contests = open_contests(["go"])
    contests[0].qualifier.ClearField("online")
    contests[0].qualifier.entered_only = False
    meet = await MeetRehearsal.create(home.owner, contests=contests)
    assert json.loads((await exported(cup_of(meet)))["manifest.json"])["version"] == 2
