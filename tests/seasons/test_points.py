"""S2's arithmetic."""

from decimal import ROUND_HALF_UP, Decimal, localcontext

import pytest
from hypothesis import given
from hypothesis import strategies as st

from evenhand_rules.competition.seasons import counted, merit, place_points, shared_points


@pytest.mark.parametrize(
    ("weight", "entrants", "place", "points"),
    [
        (100, 36, 1, 6000),
        (100, 36, 9, 2000),
        (100, 36, 36, 1000),
        (100, 270, 1, 16432),
        (250, 6, 2, 4330),
        # 0.125, 1.375 and 14.375 exactly. Floats and `round` would give 0.12 for the first.
        (1, 25, 16, 13),
        (11, 25, 16, 138),
        (115, 25, 16, 1438),
    ],
)
def test_a_place_earns(weight, entrants, place, points):
    assert place_points(weight, entrants, place) == points


@given(st.integers(1, 10_000), st.integers(1, 6_000), st.integers(0, 6_000))
def test_points_agree_with_long_decimals(weight, place, below):
    with localcontext(prec=60):
        exact = (Decimal(100 * weight**2 * (place + below)) / place).sqrt()
    assert place_points(weight, place + below, place) == exact.quantize(1, ROUND_HALF_UP)


def test_shared_places_share_their_points():
    # 24.49 and 17.32 make 41.81, and its half is rounded up.
    assert shared_points(100, 6, 1, 2) == 2091
    assert shared_points(100, 6, 4, 3) == round((1225 + 1095 + 1000) / 3)
    assert shared_points(100, 6, 3, 1) == 1414


def test_the_best_eight_count_and_then_the_best_one():
    results = [1000, 5000, 1100, 1200, 1300, 900, 1400, 1500, 1600, 800]
    assert counted(results) == [5000, 1600, 1500, 1400, 1300, 1200, 1100, 1000]
    assert merit(results) == merit([*results, 999]) == (14_100, 5000)
    assert merit([3000, 1000]) > merit([2000, 2000]) > merit([3999])
