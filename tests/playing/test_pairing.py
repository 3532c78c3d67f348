"""O1 and O10."""

from collections import Counter
from random import Random

import pytest

from evenhand_rules.online.pairing import Waiter, pair
from evenhand_rules.online.settings import STANDARD


def tables(discipline, waiters, seed=0, now_ms=0, counts=lambda players: True):
    return pair(discipline, STANDARD[discipline], waiters, counts, now_ms, Random(seed))


def waiting(names, **last):
    return [Waiter(name, place, last.get(name, ())) for place, name in enumerate(names)]


def test_opponents_and_colours_go_by_lot_and_the_last_to_come_may_be_left():
    drawn = Counter(tuple(*tables("go", waiting("abc"), seed)) for seed in range(400))
    assert set(drawn) == {("a", "b"), ("b", "a"), ("a", "c"), ("c", "a")}
    assert min(drawn.values()) > 70


@pytest.mark.parametrize("seed", range(20))
def test_nobody_gets_their_last_opponent_again_while_another_waits(seed):
    assert [set(one) for one in tables("go", waiting("abc", a="b", b="a"), seed)] == [{"a", "c"}]
    for table in tables("go", waiting("abcd", c="d", d="c"), seed):
        assert set(table) != {"c", "d"}


def test_two_who_are_alone_play_each_other_again():
    assert len(tables("go", waiting("ab", a="b", b="a"))) == 1


@pytest.mark.parametrize("seed", range(20))
def test_a_game_that_counts_is_preferred(seed):
    (table,) = tables("go", waiting("abc"), seed, counts=lambda players: players != {"a", "b"})
    assert set(table) == {"a", "c"}


@pytest.mark.parametrize(
    ("players", "now_ms", "sizes"),
    [
        (6, 0, [6]),
        (5, 59_999, []),
        (5, 60_000, [5]),
        (2, 600_000, []),
        (10, 70_000, [6, 4]),
        (8, 70_000, [6]),
    ],
)
def test_a_holdem_table_starts_with_six_or_after_a_minute_with_three(players, now_ms, sizes):
    assert [len(one) for one in tables("holdem", waiting("abcdefghij"[:players]), now_ms=now_ms)] == sizes


def test_everyone_is_seated_once():
    names = [f"p{number}" for number in range(100)]
    seated = [name for table in tables("dou_dizhu", waiting(names), now_ms=10**6) for name in table]
    assert len(seated) == len(set(seated)) == 99
