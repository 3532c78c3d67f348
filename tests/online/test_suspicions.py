"""Who is listed for the director, and above all who is not."""

from itertools import accumulate
from random import Random

import pytest

from evenhand_rules.online.suspicions import ScoredGame, suspicious_pairs

STACK = 10_000
SEATS = {"go": 2, "dou_dizhu": 3, "holdem": 6}


def honest_game(room, players, strengths, random):
    """The stronger mostly win, and now and then somebody has to go at once."""
    best_first = sorted(players, key=lambda one: -strengths[one] - random.gauss(0, 1))
    is_cut_short = random.random() < 0.05
    if room == "go":
        return ScoredGame(room, best_first, (2, 0), "resigned", 4 if is_cut_short else 150)
    if room == "holdem":
        pot = random.choice((500, 2_000, 4_000, STACK))
        return ScoredGame(room, best_first, (pot, 100, 0, 0, -100, -pot), "played_out", 90, STACK)
    if is_cut_short:
        return ScoredGame(room, best_first, (0, 0, -36), "ran_away", 9)
    return ScoredGame(room, best_first, (6, 6, -12), "out_of_cards", 40)


def honest_field(room, players, games, seed=1):
    """Some play many times as much as others."""
    random = Random(seed)
    strengths = {f"p{number}": random.gauss(0, 1) for number in range(players)}
    ids, keenness = list(strengths), list(accumulate(random.lognormvariate(0, 1) for _ in strengths))
    played = []
    for _ in range(games):
        table = {}
        while len(table) < SEATS[room]:
            table[random.choices(ids, cum_weights=keenness)[0]] = None
        played.append(honest_game(room, table, strengths, random))
    return played


def go(winner, loser, moves=150, reason="resigned"):
    return ScoredGame("go", (winner, loser), (2, 0), reason, moves)


@pytest.mark.parametrize("room", SEATS)
@pytest.mark.parametrize(("players", "games"), [(6, 30), (8, 2_000), (40, 300), (40, 4_000), (2_000, 8_000)])
def test_an_honest_field_of_any_size_lists_next_to_nobody(room, players, games):
    assert len(suspicious_pairs(honest_field(room, players, games), {})) <= 1


def test_two_who_have_only_each_other_to_play_are_not_listed():
    assert not suspicious_pairs([go("ann", "bo")] * 2_000, {})


def test_a_pair_that_meets_far_more_than_chance_allows_is_listed_with_the_winner_first():
    (found,) = suspicious_pairs(
        [*honest_field("go", 300, 3_000), *[go("zed", "amy")] * 9, go("amy", "zed")], {}
    )
    assert (found.player_ids, found.games, found.wins) == (("zed", "amy"), 10, (9, 1))
    assert found.meets_often and not (found.given_away or found.shares_device)
    assert found.expected_games == pytest.approx(10 * 10 / 6_010)


def test_it_takes_fewer_meetings_where_one_always_wins():
    field = [go(f"p{one}", f"p{other}") for one in range(30) for other in range(one)]
    assert suspicious_pairs(field + [go("p1", "p2")] * 8, {})
    assert not suspicious_pairs(field + [go("p1", "p2"), go("p2", "p1")] * 4, {})
    assert suspicious_pairs(field + [go("p1", "p2"), go("p2", "p1")] * 8, {})


@pytest.mark.parametrize(
    ("room", "gift"),
    [
        ("go", lambda _: go("taker", "giver", moves=2)),
        ("go", lambda _: go("taker", "giver", moves=6, reason="time")),
        ("go", lambda _: ScoredGame("go", ("taker", "giver"), (1, 1), "agreed", 2)),
        (
            "dou_dizhu",
            lambda other: ScoredGame("dou_dizhu", ("giver", other, "taker"), (-36, 0, 0), "ran_away", 5),
        ),
        (
            "holdem",
            lambda other: ScoredGame(
                "holdem", ("giver", other, "taker"), (-30_000, 50, 29_950), "played_out", 40, STACK
            ),
        ),
    ],
    ids=["resigning", "on time", "drawing", "running away", "dumping chips"],
)
def test_games_given_away_to_one_opponent(room, gift):
    (found,) = suspicious_pairs(honest_field(room, 60, 300) + [gift(f"p{one}") for one in range(5)], {})
    assert (found.room, found.player_ids, found.given_away) == (room, ("taker", "giver"), 5)
    assert not found.meets_often


def test_one_who_gives_up_against_everybody_favours_nobody():
    to_one = honest_field("go", 60, 300) + [go("p1", "quitter", moves=2)] * 5
    assert suspicious_pairs(to_one, {})
    assert not suspicious_pairs(to_one + [go(f"p{one}", "quitter", moves=2) for one in range(2, 40)], {})


def test_a_game_that_the_director_decided_was_not_given_away():
    assert not suspicious_pairs([go("ann", "bo", moves=0, reason="decided")] * 5, {})
    assert suspicious_pairs([go("ann", "bo", moves=2)] * 3, {})


def test_sharing_a_device_matters_only_for_those_who_have_met():
    games = [go("ann", "bo"), go("cy", "di"), go("ed", "flo"), go("ann", "cy")]
    groups = {"ann": 1, "bo": 1, "di": 1, "cy": 2, "ed": 0, "flo": 0}
    assert [(one.player_ids, one.shares_device) for one in suspicious_pairs(games, groups)] == [
        (("ann", "bo"), True)
    ]


def test_the_pair_with_the_most_reasons_comes_first():
    games = [*honest_field("go", 300, 2_000), go("ann", "bo"), *[go("cy", "di", moves=2)] * 8]
    found = suspicious_pairs(games, {"ann": 1, "bo": 1})
    assert [one.player_ids for one in found] == [("cy", "di"), ("ann", "bo")]
