from collections import Counter
from itertools import combinations

import pytest

from evenhand_rules.competition import FieldError, draw_players, empty_seats, plan_sessions
from evenhand_rules.competition.lots import Lots
from evenhand_rules.settings import CHAMPIONSHIP
from tests.scoring.examples import ids

*_, QUARTER_FINAL, SEMI_FINAL, FINAL = plan_sessions(CHAMPIONSHIP, 270)


def meetings(seating):
    pairs = combinations(sorted(seating, key=lambda place: place.player_id), 2)
    return {
        (a.player_id, b.player_id) for a, b in pairs if (a.table, a.first_deal) == (b.table, b.first_deal)
    }


def seats(seating):
    return {place.player_id: place.seat for place in seating}


def two_sessions(players, seed="seed", withdrawn=0, **options):
    first, second, *_ = plan_sessions(CHAMPIONSHIP, players)
    before = draw_players(first, ids(players), seed)
    return before, draw_players(second, ids(players)[withdrawn:], seed, [before], **options)


@pytest.mark.parametrize(("players", "withdrawn"), [(7, 0), (37, 0), (121, 0), (121, 30), (270, 1)])
def test_c1_draws_seat_everyone_once_and_spread_the_empty_seats(players, withdrawn):
    before, after = two_sessions(players, withdrawn=withdrawn)
    first = plan_sessions(CHAMPIONSHIP, players)[0]
    assert not {(place.table, place.seat) for place in before} & set(empty_seats(first))
    for seating, expected in ((before, ids(players)), (after, ids(players)[withdrawn:])):
        assert sorted(place.player_id for place in seating) == sorted(expected)
        assert len({(place.table, place.seat) for place in seating}) == len(expected)
        sizes = Counter(place.table for place in seating).values()
        assert max(sizes) - min(sizes) <= 1


def test_c3_a_seed_gives_one_draw_for_ever():
    assert Lots("seed", 1).order("players", "abcdef") == list("bcdafe")
    first = plan_sessions(CHAMPIONSHIP, 90)[0]
    assert draw_players(first, ids(90), "one") == draw_players(first, ids(90)[::-1], "one")
    assert draw_players(first, ids(90), "one") != draw_players(first, ids(90), "two")


def test_c3_every_seat_is_equally_likely():
    first = plan_sessions(CHAMPIONSHIP, 6)[0]
    drawn = Counter(
        (p.table, p.seat)
        for n in range(1_200)
        for p in draw_players(first, ids(6), str(n))
        if p.player_id == "p1"
    )
    assert (
        sum((count - 200) ** 2 / 200 for count in drawn.values()) < 20.5
    )  # Chi-square, 5 degrees, p = 0.001.
    assert len(drawn) == 6


@pytest.mark.parametrize("players", [81, 90, 121, 270])
@pytest.mark.parametrize("seed", "abc")
def test_c3_players_keep_their_seat_and_meet_nobody_again(players, seed):
    before, after = two_sessions(players, seed)
    assert seats(before) == seats(after)
    assert not meetings(before) & meetings(after)


def test_c3_repeats_are_the_fewest_possible_at_few_tables_and_can_be_allowed():
    before, after = two_sessions(54)
    # Nine players over six tables make at least three pairs.
    assert len(meetings(before) & meetings(after)) == 6 * 3
    before, after = two_sessions(270, avoid_repeats=False)
    assert meetings(before) & meetings(after)


def test_c3_the_quarter_final_is_snaked():
    before, _ = two_sessions(72)
    drawn = seats(draw_players(QUARTER_FINAL, ids(36), "seed", [before]))
    assert [drawn[player] for player in ids(36)] == [1, 2, 3, 4, 5, 6, 6, 5, 4, 3, 2, 1] * 3


def test_c12_a_replacement_from_another_seat_group_takes_the_free_seat():
    before = draw_players(QUARTER_FINAL, ids(36), "seed", [two_sessions(72)[0]])
    drawn = seats(draw_players(SEMI_FINAL, [*ids(11), "p14"], "seed", [before]))
    assert (seats(before)["p14"], drawn["p14"], drawn["p2"], drawn["p11"]) == (2, 1, 2, 2)


@pytest.mark.parametrize("seed", "abc")
def test_c9_everyone_meets_once_and_has_each_seat_two_or_three_times(seed):
    seating = draw_players(FINAL, ids(6), seed)
    assert meetings(seating) == set(combinations(ids(6), 2))
    assert sorted({(p.first_deal, p.last_deal) for p in seating}) == [
        (1, 10),
        (11, 20),
        (21, 30),
        (31, 40),
        (41, 48),
    ]
    assert (
        len({(p.first_deal, p.table, p.seat) for p in seating})
        == len({(p.first_deal, p.player_id) for p in seating})
        == 30
    )
    assert set(Counter((place.player_id, place.seat) for place in seating).values()) == {2, 3}


def test_c9_five_finalists_each_have_a_bye():
    assert meetings(draw_players(FINAL, ids(5), "seed")) == set(combinations(ids(5), 2))


@pytest.mark.parametrize(("players", "message"), [(ids(7), "seats 2 to 6"), (["a", "a"], "twice")])
def test_an_impossible_draw_is_refused(players, message):
    with pytest.raises(FieldError, match=message):
        draw_players(FINAL, players, "seed")
