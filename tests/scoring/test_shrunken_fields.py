"""Draws after players or teams have left."""

from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from evenhand_rules.competition import draw_players, draw_teams, plan_sessions
from evenhand_rules.settings import CHAMPIONSHIP, TEAM_CUP, TeamSettings


def second_draw(entrants, leaving):
    """`leaving` are positions in the first seating, by seat and then table."""
    first, second = plan_sessions(CHAMPIONSHIP, entrants)
    seated = draw_players(first, [f"p{number}" for number in range(entrants)], "seed")
    in_order = sorted(seated, key=lambda place: (place.seat, place.table))
    left = [place.player_id for position, place in enumerate(in_order) if position not in leaving]
    places = draw_players(second, left, "seed", [seated])
    assert sorted(place.player_id for place in places) == sorted(left)
    assert len({(place.table, place.seat) for place in places}) == len(places)
    assert max(place.seat for place in places) <= second.rules.seats
    return {place.player_id: place.seat for place in seated}, places


@pytest.mark.parametrize("entrants", range(6, 28))
def test_c3_nobody_is_left_alone_in_a_seat_group_or_at_a_table(entrants):
    for count in {1, 2, 3} - {entrants - 5, entrants - 3}:
        for leaving in combinations(range(5), count):
            _, places = second_draw(entrants, leaving)
            assert min(Counter(place.seat for place in places).values()) >= 2, leaving
            assert min(Counter(place.table for place in places).values()) >= 2, leaving


def test_c3_two_who_lost_their_rivals_share_a_seat_and_nobody_else_moves():
    before, places = second_draw(18, {0, 2})
    assert [place.seat for place in places if place.seat != before[place.player_id]] == [1]
    assert Counter(place.table for place in places) == {1: 8, 2: 8}


def test_c3_an_odd_field_at_two_tables_takes_a_third():
    _, places = second_draw(18, {0})
    assert sorted(Counter(place.seat for place in places).values()) == [2, 3, 3, 3, 3, 3]
    assert sorted(Counter(place.table for place in places).values()) == [5, 6, 6]


def test_c3_five_players_cannot_be_helped_and_keep_their_seats():
    before, places = second_draw(6, {0})
    assert all(place.seat == before[place.player_id] for place in places)


@pytest.mark.parametrize(
    ("teams", "groups", "sizes"),
    [(8, 1, [6] * 7), (6, 1, [5] * 5), (8, 2, [3, 3, 3, 4, 4, 4, 4])],
)
def test_t1_the_teams_that_remain_fill_as_many_tables(teams, groups, sizes):
    first, second = plan_sessions(replace(TEAM_CUP, teams=TeamSettings(groups=groups)), teams)
    line_ups = {f"T{team}": [f"T{team}P{player}" for player in range(6)] for team in range(teams)}
    seated = draw_teams(first, line_ups, "seed")
    del line_ups["T0"]
    places = draw_teams(second, line_ups, "seed", [seated])
    assert sorted(Counter(place.table for place in places).values()) == sizes
    assert len({(place.team, place.table) for place in places}) == len(places)
    assert len({(place.team, place.seat) for place in places}) == len(places)
    kept = {(place.team, first.rules.group(place.table)) for place in seated if place.team != "T0"}
    assert {(place.team, second.rules.group(place.table)) for place in places} == kept
