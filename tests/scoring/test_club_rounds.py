"""A club night's table sizes (N2) and draws (N1)."""

from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from evenhand_rules.competition import FieldError, draw_players, plan_sessions
from evenhand_rules.competition.club_night import needs_house_player, plan_round
from evenhand_rules.settings import CLUB_NIGHT, TEAM_CUP, ClubNightSettings, EventSettings, PhoneRules


def can_seat(players, seats):
    """N2 by trial, at any number of tables: the empty seats go round the seat numbers, one a table."""
    for tables in range(2, players):
        empty = tables * seats - players
        if 0 <= empty <= tables:
            gaps = Counter(table % seats for table in range(empty))
            if tables - max(gaps.values(), default=0) >= 2 and seats - (empty > 0) >= 2:
                return True
    return False


def night_of(players, rounds, settings=CLUB_NIGHT):
    ids, seatings = [f"p{number}" for number in range(players)], []
    for number in range(1, rounds + 1):
        planned = plan_round(settings, number, players)
        seatings.append(draw_players(planned, ids, "seed", seatings, settings.avoid_repeat_opponents))
    return seatings


def meetings(seatings):
    return Counter(
        frozenset((one.player_id, other.player_id))
        for places in seatings
        for one, other in combinations(places, 2)
        if one.table == other.table
    )


@pytest.mark.parametrize("people", range(4, 61))
def test_every_field_sits_at_the_largest_size_that_gives_all_a_rival(people):
    assert needs_house_player(CLUB_NIGHT, people) == (people == 5)
    players = people + (people == 5)
    rules = plan_round(CLUB_NIGHT, 1, players).rules
    assert rules.seats == max(seats for seats in range(2, 10) if can_seat(players, seats))
    assert rules.deals % rules.seats == 0 and rules.deals - rules.seats < 6 <= rules.deals
    assert (rules.three_stack, rules.carry_over_step, rules.advance, rules.last) == (None, 0, None, False)
    for places in night_of(players, 2):
        assert len({place.player_id for place in places}) == players
        assert len({(place.table, place.seat) for place in places}) == players
        in_seat, at_table = Counter(one.seat for one in places), Counter(one.table for one in places)
        assert len(in_seat) == rules.seats and min(in_seat.values()) >= 2
        assert min(at_table.values()) >= max(2, rules.seats - 1)


@pytest.mark.parametrize("most_seats", range(2, 11))
def test_one_house_player_is_enough_whatever_the_largest_size(most_seats):
    settings = replace(CLUB_NIGHT, club_night=ClubNightSettings(seats=most_seats))
    for people in range(4, 61):
        planned = plan_round(settings, 1, people + needs_house_player(settings, people))
        assert planned.rules.seats <= most_seats


@pytest.mark.parametrize("players", [0, 3, 61])
def test_a_night_takes_four_to_sixty(players):
    with pytest.raises(FieldError, match="4 to 60"):
        plan_round(CLUB_NIGHT, 1, players)


@pytest.mark.parametrize(("players", "seats", "rounds"), [(4, 2, 3), (9, 3, 4), (16, 4, 2), (12, 2, 6)])
def test_nobody_meets_twice_while_there_are_strangers_enough(players, seats, rounds):
    settings = replace(CLUB_NIGHT, club_night=ClubNightSettings(seats=seats))
    assert set(meetings(night_of(players, rounds, settings)).values()) == {1}


@pytest.mark.parametrize("players", [14, 30, 60])
def test_a_night_brings_more_people_together_than_lots_alone(players):
    by_lot = night_of(players, 4, replace(CLUB_NIGHT, avoid_repeat_opponents=False))
    assert len(meetings(night_of(players, 4))) > len(meetings(by_lot))


def test_a_recorded_draw_comes_out_the_same_for_ever():
    assert " ".join(place.player_id for place in night_of(8, 3)[-1]) == "p2 p3 p6 p1 p7 p4 p0 p5"


@pytest.mark.parametrize("lead_limit", [None, 2])
@pytest.mark.parametrize("preset", [EventSettings(), TEAM_CUP])
def test_no_setting_lets_a_remote_table_run_ahead(preset, lead_limit):
    play = replace(preset.play, lead_limit=lead_limit)
    settings = replace(preset, play=play, phones=PhoneRules(remote=True), deck_sessions=(2,))
    remote, with_decks, *_ = plan_sessions(settings, 40)
    assert (remote.rules.lead_limit, with_decks.rules.lead_limit) == (0, lead_limit)
    assert plan_round(replace(CLUB_NIGHT, play=play, phones=settings.phones), 1, 8).rules.lead_limit == 0
