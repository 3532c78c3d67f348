import pytest

from evenhand.simulation.meet import MeetRehearsal, standard_contests
from evenhand_directing.events.team_warnings import team_warnings
from evenhand_proto.v1 import entries_pb2 as pb
from evenhand_proto.v1.events_pb2 import SESSION_PHASE_DRAWN, SESSION_PHASE_PLANNED
from tests.directing.cups import Cup, players, refused, teams

PLAYING, RESERVE = pb.ENTRY_STATUS_PLAYING, pb.ENTRY_STATUS_RESERVE


def flagged(sizes, is_team_cup=False, elsewhere=()):
    entries = [pb.Entry(name="Ann", team=team) for team, size in sizes.items() for _ in range(size)]
    found = team_warnings(entries, is_team_cup, elsewhere)
    return [(one.details["team"], one.details.get("other")) for one in found]


@pytest.mark.parametrize(
    ("slip", "meant"),
    [
        ("Danmark", "Denmark"),
        ("jade", "Jade"),
        ("Denmrak", "Denmark"),
        ("Denmarkk", "Denmark"),
        ("NewZealand", "New Zealand"),
        ("Turkiye", "Türkiye"),
        ("北京 队", "北京队"),
    ],
)
def test_a_near_spelling_is_pointed_out(slip, meant):
    assert flagged({slip: 1, meant: 5}) == [(slip, meant)]
    assert flagged({slip: 1}, elsewhere=[meant, meant]) == [(slip, meant)]


def test_teams_that_differ_on_purpose_are_left_alone():
    names = [
        "Iran",
        "Iraq",
        "Team A",
        "Team B",
        "Harbour 1",
        "Harbour 2",
        "山东省代表队",
        "山西省代表队",
        "♠",
        "♥",
    ]
    assert flagged(dict.fromkeys(names, 1) | {"Iceland": 6, "Ireland": 7}) == []


def test_a_team_of_one_matters_only_in_a_team_cup():
    assert flagged({"Dansk": 1, "Denmark": 5}, is_team_cup=True) == [("Dansk", None)]
    assert flagged({"Dansk": 1, "Denmark": 5}) == []


async def listed(cup):
    return {one.player_id: (one.team, one.status) for one in (await cup("ListEntries")).entries}


async def test_a_misspelt_team_is_shown_and_put_right(owner):
    entries = teams(6, 6)
    for entry in entries[:6]:
        entry.team = "Denmark"
    entries[2].team = "Danmark"
    cup = await Cup.create(owner, entries, kind="team_cup")
    text = "\n".join(["name,team", *(f"{one.name},{one.team}" for one in entries)])
    for answer in (await cup("PreviewEntries", text=text), await cup("ListEntries")):
        assert [(one.code, one.details["team"]) for one in answer.warnings] == [("similar_teams", "Danmark")]
    for _ in range(2):
        await cup("CorrectEntry", player_id="p3", name="Freja", team="Denmark")
    assert not (await cup("ListEntries")).warnings
    assert sorted(one.details["team"] for one in await cup.audit("entry_corrected")) == [
        "",
        "Danmark → Denmark",
    ]
    await cup("DrawSeats", session=1)
    seated = (await cup("GetSeating", session=1)).seating.players
    assert len(seated) == 36 and ("Freja", "Denmark") in [(one.name, one.team) for one in seated]


async def test_line_ups_follow_a_move_and_only_a_move_cancels_the_draw(owner):
    cup = await Cup.create(owner, teams(6, 7), kind="team_cup")
    await cup("DrawSeats", session=1)
    await cup("CorrectEntry", player_id="p1", team="Jade", whole_team=True)
    assert [team for team, _ in (await listed(cup)).values()].count("Jade") == 7
    assert await cup.phase(1) == SESSION_PHASE_DRAWN
    with refused("field_missing"):
        await cup("CorrectEntry", player_id="p1", team=" ")
    await cup("CorrectEntry", player_id="p1", team="Team 2")
    after = await listed(cup)
    assert (after["p1"], after["p7"]) == (("Team 2", RESERVE), ("Jade", PLAYING))
    assert await cup.phase(1) == SESSION_PHASE_PLANNED
    await cup.open(1)
    with refused("team_fixed"):
        await cup("CorrectEntry", player_id="p2", team="Team 2")
    await cup("CorrectEntry", player_id="p1", team="Jade")
    await cup("SubstituteEntry", player_id="p2", reserve_id="p1")
    assert "p1" in await cup.seats_in_play(1)


async def test_in_a_championship_the_team_changes_at_the_tables_too(owner):
    cup = await Cup.create(owner, players(6))
    await cup.open(1)
    await cup("CorrectEntry", player_id="p1", team="Denmark")
    await cup("CorrectEntry", player_id="p1", name="Freja")
    seated = [stay.player for stay in (await cup("GetResults", session=1)).feed.seatings]
    assert [(one.name, one.team) for one in seated if one.team] == [("Freja", "Denmark")]


async def test_a_finals_teams_are_compared_with_the_other_finals_and_an_emptied_list_is_taken_again(owner):
    contests = [one for one in standard_contests() if one.discipline in ("go", "xiangqi")]
    meet = await MeetRehearsal.create(owner, contests=contests)
    await meet.qualify("go", players=12, games=80)
    go, xiangqi = (Cup(owner, final.event_id) for final in meet.finals.values())
    taken = (await go("ListEntries")).entries
    await go("CorrectEntry", player_id=taken[0].player_id, team="Lapis", whole_team=True)
    await xiangqi("SetEntries", entries=[pb.Entry(name="Ann", team="lapis"), pb.Entry(name="Bo")])
    (warning,) = (await xiangqi("ListEntries")).warnings
    assert dict(warning.details) == {"team": "lapis", "name": "Ann", "other": "Lapis"}
    await xiangqi("CorrectEntry", player_id="p1", team="Lapis")
    assert not (await xiangqi("ListEntries")).warnings
    assert [one.team for one in (await meet.finals["xiangqi"].view()).setup.players] == ["Lapis", ""]

    assert not (await go("SetEntries")).entries
    await meet.finals["go"].step("take_finalists")
    assert [one.name for one in (await go("ListEntries")).entries] == [one.name for one in taken]
