from dataclasses import replace
from fractions import Fraction

import pytest

from evenhand_rules.scoring import Row, Sheet, SheetError, score_final
from tests.scoring.examples import AVG, OUT, each


def match(first_deal, pairs, *results):
    """`pairs` is like "ab cd ef"; `results` are seat 1's at each table, or both seats' as a tuple."""
    rows, before = [], (None,) * (first_deal - 1)
    for table, (pair, cells) in enumerate(zip(pairs.split(), results, strict=True), 1):
        both = cells if isinstance(cells, tuple) else (cells, [c if c is AVG else -c for c in cells])
        rows += [Row(pair[seat], table, seat + 1, (*before, *both[seat])) for seat in (0, 1)]
    return rows


def scored(rows):
    return {line.row.player: line for line in score_final(Sheet(tuple(rows))).standings}


def test_c9_each_deal_scores_against_the_seats_mean_and_the_sum_is_exact():
    first = match(1, "ab cd ef", [100, 100], [0, 0], [0, 0])
    standings = scored(first + match(3, "ca eb df", [-100], [0], [0]))
    assert standings["a"].exact == 200
    assert (standings["b"].exact, standings["b"].total) == (Fraction(-500, 3), -167)
    assert sum(each(standings, "exact").values()) == 0


def test_c9_sums_that_show_the_same_are_still_told_apart():
    standings = scored(match(1, "ab cd ef", [1], [0], [0]))
    assert (standings["c"].total, standings["d"].total) == (0, 0)
    assert (standings["c"].rank, standings["d"].rank, standings["f"].rank) == (4, 2, 2)


def test_c9_equal_sums_go_by_net_chips():
    standings = scored(match(1, "ab cd ef", [600], [0], [300]))
    assert each(standings, "total") == {"a": 300, "b": -300, "c": -300, "d": 300, "e": 0, "f": 0}
    assert each(standings, "rank") == {"a": 1, "d": 2, "e": 3, "f": 4, "c": 5, "b": 6}


def test_c9_a_fouled_table_gets_the_average_and_an_adjustment_counts():
    rows = match(1, "ab cd ef", [600], [200], [AVG])
    rows[0] = replace(rows[0], adjustment=-50)
    standings = scored(rows)
    assert (standings["e"].total, standings["e"].chips, standings["a"].total) == (0, 400, 150)


@pytest.mark.parametrize("unplayed", [AVG, None, 0])
def test_c12_a_finalist_who_leaves_is_last_and_the_opponent_scores_0(unplayed):
    first = match(1, "ab cd ef", ([9_000, OUT], [-9_000, unplayed]), [0, 301], [0, 100])
    standings = scored(first + match(3, "ac be df", ([None], [unplayed]), [200], [0]))
    assert (standings["a"].rank, standings["a"].total, standings["a"].out_after) == (6, 6_000, 1)
    assert standings["b"].exact == -6_000 + 0 + 100
    assert standings["c"].exact == -3_000 + Fraction(201, 2) + 0


def test_c12_of_two_who_leave_the_earlier_is_lower():
    standings = scored(
        match(1, "ab cd ef", ([900, OUT, OUT], [-900, AVG, AVG]), ([0, 0, OUT], [0, 0, AVG]), [0] * 3)
    )
    assert (standings["a"].rank, standings["c"].rank) == (6, 5)


def test_namesakes_are_told_apart_by_id():
    rows = [replace(row, player="Li", player_id=row.player) for row in match(1, "ab cd", [400], [0])]
    assert [line.total for line in score_final(Sheet(tuple(rows))).standings] == [200, -200, -200, 200]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (match(1, "ab cd", [0, 0], ([0, 0], [0, None])), "d has no result for deal 2"),
        (match(1, "ab ad", [0], [0]), "a has two results for deal 1"),
        (match(1, "ab cd", [0], [0])[:3], "c has no opponent at table 2 on deal 1"),
        (match(1, "ab", [0]) + match(1, "cd", [0]), "a and c are both at table 1, seat 1 on deal 1"),
    ],
)
def test_an_impossible_final_is_refused(rows, message):
    with pytest.raises(SheetError, match=message):
        scored(rows)
