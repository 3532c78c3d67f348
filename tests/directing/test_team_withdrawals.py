"""A whole team leaves a team cup, and a slip is put right."""

from collections import Counter

from evenhand.simulation.rehearsal import Rehearsal
from evenhand_proto.v1.entries_pb2 import ENTRY_STATUS_WITHDRAWN, Entry
from tests.archive.events import cup_of, differences, exported
from tests.directing.cups import Cup, players, refused, teams
from tests.support.events import preset


async def table(cup, session):
    return (await cup("GetStandings", session=session)).standings.teams


async def withdrawn(cup):
    entries = (await cup("ListEntries")).entries
    return Counter(entry.team for entry in entries if entry.status == ENTRY_STATUS_WITHDRAWN)


async def test_a_team_that_leaves_between_sessions_frees_a_table_and_stays_in_the_standings(owner):
    cup = await Cup.create(owner, teams(8, 7), kind="team_cup")
    await cup.open(1)
    await cup.rule(1, "ADJUST_TOTAL", player_id="p1", amount=500)
    await cup.close(1)
    await cup("DrawSeats", session=2)
    for _ in range(2):
        await cup("WithdrawTeam", team="Team 1", reason="Their coach left")
    assert await withdrawn(cup) == {"Team 1": 7}
    (entry,) = await cup.audit("team_withdrawn")
    assert (entry.details["team"], entry.reason, await cup.audit("entry_withdrawn")) == (
        "Team 1",
        "Their coach left",
        [],
    )
    before = (await table(cup, 1))[0]
    assert (before.team, before.withdrawn, before.advances) == ("Team 1", True, False)
    with refused("team_withdrawn"):
        await cup("ReinstateEntry", player_id="p1", reason="Back alone")
    with refused("team_withdrawn"):
        await cup("AddEntry", request_id="late", entry=Entry(name="Late", team="Team 1"))
    with refused("team_withdrawn"):
        await cup("CorrectEntry", player_id="p14", team="Team 1")

    opened = await cup.open(2)
    assert (opened.players, opened.tables) == (42, 7)
    with refused("place_lost"):
        await cup("ReinstateTeam", team="Team 1", reason="Too late")
    await cup.close(2)
    last = (await table(cup, 2))[-1]
    assert (last.team, last.rank, last.withdrawn) == ("Team 1", 8, True)
    assert (last.match_points, last.chips) == (before.match_points, 500)
    assert [(one.place, one.name) for one in (await cup("GetPlaces")).places][-1] == (8, "Team 1")
    assert differences(await exported(cup)) == ""


async def test_a_team_that_leaves_in_play_comes_last_and_a_slip_is_put_right(owner):
    def one_session(settings):
        settings.teams.sessions = 1

    cup = await Cup.create(owner, teams(3, 7), kind="team_cup", change=one_session)
    await cup.open(1)
    await cup.rule(1, "ADJUST_TOTAL", player_id="p1", amount=500)
    await cup("WithdrawEntry", player_id="p2", reason="Ill")
    before = (await cup("ListEntries"), await cup("GetStandings", session=1))
    await cup("WithdrawTeam", team="Team 1", reason="A slip")
    assert (await cup("ListEntries")).withdrawn_teams == ["Team 1"]
    assert len((await cup("GetResults", session=1)).feed.exits) == 3
    for _ in range(2):
        await cup("ReinstateTeam", team="Team 1", reason="The wrong team")
    assert await cup("ListEntries") == before[0]
    after = (await cup("GetStandings", session=1)).standings
    assert (after.teams, after.players) == (before[1].standings.teams, before[1].standings.players)

    await cup("WithdrawTeam", team="Team 1", reason="They have left after all")
    await cup.close(1)
    assert [(one.place, one.name) for one in (await cup("GetPlaces")).places][-1] == (3, "Team 1")
    kinds = [entry.kind for entry in (await cup("GetAuditTrail")).entries if "team" in entry.kind]
    assert kinds == ["withdraw_team", "reinstate_team", "withdraw_team"]
    assert differences(await exported(cup)) == ""
    with refused("cup_finished"):
        await cup("ReinstateTeam", team="Team 1", reason="After the medals")


async def test_a_finalists_place_goes_to_the_next_team_and_reopening_gives_it_back(owner):
    def final_of_two(settings):
        settings.teams.sessions, settings.teams.finalists = 1, 2

    cup = await Cup.create(owner, teams(3, 3), kind="team_cup", change=final_of_two)
    await cup.open(1)
    for player_id, amount in (("p1", 200), ("p4", 100)):
        await cup.rule(1, "ADJUST_TOTAL", player_id=player_id, amount=amount)
    await cup.close(1)

    async def finalists():
        return [line.team for line in await table(cup, 1) if line.advances]

    assert (await cup("WithdrawTeam", team="Team 1", reason="A slip")).replacement == "Team 3"
    assert await finalists() == ["Team 2", "Team 3"]
    with refused("too_few_teams"):
        await cup("WithdrawTeam", team="Team 2", reason="Nobody left to play")
    with refused("place_lost"):
        await cup("ReinstateTeam", team="Team 1", reason="The wrong team")
    await cup("ReopenResults", session=1, reason="The wrong team")
    await cup("ReinstateTeam", team="Team 1", reason="The wrong team")
    await cup("AnnounceResults", session=1, seconds=0)
    await cup("FinishSession", session=1)
    assert await finalists() == ["Team 1", "Team 2"]
    assert differences(await exported(cup)) == ""


async def test_a_withdrawal_before_the_next_opening_is_taken_back_with_a_new_draw(owner):
    cup = await Cup.create(owner, teams(3, 3), kind="team_cup")
    await cup.play(1)
    await cup("WithdrawTeam", team="Team 3", reason="A slip")
    assert len((await cup("DrawSeats", session=2)).seating.players) == 4
    await cup("ReinstateTeam", team="Team 3", reason="The wrong team")
    assert (await cup.open(2)).players == 9


async def test_a_group_that_has_lost_a_team_plays_on_around_its_unused_table(owner):
    settings = await preset(owner, "team_cup")
    settings.teams.groups, settings.teams.deals = 2, 3
    rehearsal = await Rehearsal.create(owner, teams(6, 3), settings=settings)
    cup = cup_of(rehearsal)
    await cup.play(1)
    await cup("WithdrawTeam", team=(await table(cup, 1))[0].team, reason="Their coach left")
    await cup("DrawSeats", session=2)
    assert (await cup("GetNextStep")).unused_tables == [3]
    await rehearsal.play_event()
    assert Counter(table for table, _ in (await cup.seats(2)).values()) == {1: 2, 2: 2, 4: 3, 5: 3, 6: 3}
    lines = await table(cup, 2)
    assert [line.withdrawn for line in lines] == [False, False, True, False, False, False]
    assert [sum(one.session_match_points for one in lines if one.group == group) for group in (1, 2)] == [
        9,
        18,
    ]
    assert differences(await exported(cup)) == ""


async def test_a_team_that_leaves_a_small_group_is_placed_below_the_last_of_a_larger_one(owner):
    def two_groups(settings):
        settings.teams.groups, settings.teams.sessions = 2, 1

    cup = await Cup.create(owner, teams(7, 3), kind="team_cup", change=two_groups)
    await cup.open(1)
    for number in range(7):
        await cup.rule(1, "ADJUST_TOTAL", player_id=f"p{3 * number + 1}", amount=100 * (number + 1))
    lines = await table(cup, 1)
    sizes = Counter(line.group for line in lines)
    leaver = min(lines, key=lambda line: sizes[line.group]).team
    await cup("WithdrawTeam", team=leaver, reason="Their coach left")
    await cup.close(1)
    assert [(one.place, one.name) for one in (await cup("GetPlaces")).places][-1] == (7, leaver)
    assert differences(await exported(cup)) == ""


async def test_only_a_team_of_a_team_cup_can_be_withdrawn(owner):
    cup = await Cup.create(owner, teams(3, 3), kind="team_cup")
    with refused("team_not_found"):
        await cup("WithdrawTeam", team="Team 9", reason="Unknown")
    await cup.open(1)
    with refused("use_team_routes"):
        await cup.rule(1, "WITHDRAW_TEAM", team="Team 1")
    with refused("not_a_team_cup"):
        await (await Cup.create(owner, players(6)))("WithdrawTeam", team="", reason="No teams here")
