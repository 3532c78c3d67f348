"""Prizes by category follow the places, the corrections and the register."""

import json

import pytest

from evenhand_proto.v1.entries_pb2 import Entry
from evenhand_rules.competition.placings import category_places
from evenhand_sheets import read_grids
from tests.archive.events import differences, exported, import_into
from tests.directing.cups import Cup, refused, teams
from tests.directing.test_places import previewed
from tests.support.members import Federation
from tests.support.prizes import ranked_cup, with_categories
from tests.support.waiting import eventually


async def awards(cup):
    won = (await cup("GetPlaces")).category_awards
    return [(one.category, one.place, one.player_id, one.prize) for one in won]


@pytest.mark.parametrize(
    ("places", "won"),
    [
        ({"a": 9, "b": 4, "c": 7}, {"b": (1, 50), "c": (2, 20)}),
        ({"a": 4, "b": 4, "c": 7}, {"a": (1, 35), "b": (1, 35)}),
        ({"a": 1, "b": 7, "c": 7}, {"a": (1, 50), "b": (2, 10), "c": (2, 10)}),
        ({"a": 30}, {"a": (1, 50)}),
        ({}, {}),
    ],
)
def test_equal_players_share_the_prizes_that_they_span(places, won):
    assert category_places(places, [50, 20]) == won


async def test_they_go_by_final_place_and_follow_a_correction_that_was_shown_first(owner):
    cup = await ranked_cup(owner)
    assert await awards(cup) == [("Junior", 1, "p2", 50), ("Junior", 2, "p4", 20), ("Women", 1, "p4", 0)]

    effect = await previewed(cup, 1, "ADJUST_TOTAL", player_id="p6", amount=100_000)
    assert {
        (one.category, one.player_id, one.place_before, one.place_after, one.prize_after)
        for one in effect.consequences.category_places
    } == {("Junior", "p6", 0, 1, 50), ("Junior", "p2", 1, 2, 20), ("Junior", "p4", 2, 0, 0)}
    await cup.rule(1, "ADJUST_TOTAL", player_id="p6", amount=100_000)
    assert await awards(cup) == [("Junior", 1, "p6", 50), ("Junior", 2, "p2", 20), ("Women", 1, "p4", 0)]


async def test_they_are_in_an_export_that_verifies_and_imports(owner):
    cup = await ranked_cup(owner)
    files = await exported(cup)
    assert differences(files) == ""
    (sheet,) = [grid for grid in read_grids(files["results.xlsx"]) if grid.worksheet == "Categories"]
    assert [cell for cell in sheet.rows[1].cells if cell] == ["Junior", "1", "Player 2", "50", "NF2"]

    places = json.loads(files["places.json"])
    places["category_awards"][0]["prize"] = 500
    assert "category_awards" in differences(files | {"places.json": json.dumps(places).encode()})

    other = await Federation.create(owner)
    assert await awards(Cup(other.admin, (await import_into(other.admin, files)).event_id)) == await awards(
        cup
    )


async def test_a_junior_who_grows_up_keeps_the_prize(owner):
    federation = await Federation.create(owner)
    member_id = await federation.add("Player 1", "NF1", categories=["junior"])
    cup = await ranked_cup(federation.admin)
    assert (await awards(cup))[0] == ("Junior", 1, "p1", 50)

    await federation("UpdateMember", member_id=member_id, number="NF100", categories={"names": []})

    async def has_the_new_number():
        return (await cup("GetPlaces")).places[0].member_number == "NF100"

    await eventually(has_the_new_number)
    assert (await awards(cup))[0] == ("Junior", 1, "p1", 50)


async def test_in_a_team_cup_they_go_by_individual_award(owner):
    entries = teams(2, 2)
    for entry in entries:
        entry.categories.append("Women")
    cup = await Cup.create(owner, entries, kind="team_cup", change=with_categories)
    await cup.open(1)
    await cup.rule(1, "BARE_RESULT", table=1, deal=1, chips=[300, -300])
    await cup.rule(1, "BARE_RESULT", table=2, deal=1, chips=[0, 0])
    await cup.rule(1, "BARE_RESULT", table=1, deal=2, chips=[0, 0])
    await cup.rule(1, "BARE_RESULT", table=2, deal=2, chips=[0, 0])
    at = {chair: player_id for player_id, chair in (await cup.seats(1)).items()}
    assert {one[:3] for one in await awards(cup)} == {("Women", 1, at[1, 1]), ("Women", 1, at[2, 2])}


async def test_a_program_that_knows_no_categories_leaves_them_be(owner):
    cup = await Cup.create(owner, [Entry(name="Ann")], change=with_categories)
    settings = (await cup.event()).settings
    settings.ClearField("category_prizes")
    settings.prize_unit = "GBP"
    await cup("UpdateEvent", settings=settings)
    settings = (await cup.event()).settings
    assert ([one.category for one in settings.category_prizes], settings.prize_unit) == (
        ["Junior", "Women"],
        "GBP",
    )

    settings.category_prizes.add(category=" JUNIOR", prizes=[1])
    with refused("bad_setting") as caught:
        await cup("UpdateEvent", settings=settings)
    assert "a category twice" in caught.value.message
