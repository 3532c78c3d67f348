"""S3: form, its interval, and the grade of a session's margin."""

from collections import Counter
from functools import cache
from random import Random
from statistics import fmean, stdev

import pytest

from evenhand_rules.house.strategy import EXPERT, NOVICE, SOLID
from evenhand_rules.statistics.form import FormSums, form
from evenhand_rules.statistics.sureness import Sureness, estimate_margin
from tests.statistics.equal_players import coverage, play_deals, scores_of


@cache
def played(style, seats):
    return play_deals(style, seats, tables=12, deals=360, seed=14)


@pytest.mark.parametrize("tables", [2, 12])
@pytest.mark.parametrize(("style", "seats"), [(EXPERT, 6), (NOVICE, 6), (SOLID, 2)])
def test_the_interval_holds_the_true_form_of_93_to_97_in_a_hundred_equal_players(style, seats, tables):
    scores = scores_of(played(style, seats), tables)
    assert max(scores) > 30, "somebody won a stack"
    held = coverage(scores, players=2_000, stages=(200, 400, 1_000), seed=14)
    print(f"\n{style.name}, {seats} seats, {tables} tables: by deals, ours and plain 1.96: {held}")
    assert all(0.93 <= share <= 0.97 for share, _ in held.values())


def test_few_equal_players_are_told_after_a_session_that_it_was_not_chance():
    scores, rng = scores_of(played(EXPERT, 6), 12), Random(14)
    margins = ([200 * score for score in rng.choices(scores, k=27)] for _ in range(1_000))
    grades = Counter(estimate_margin(own).sureness for own in margins)
    assert grades[Sureness.CLEAR] <= 50 and grades[Sureness.COULD_BE_CHANCE] >= 800


def test_form_is_in_big_blinds_a_hundred_deals_and_tends_to_1_96_standard_errors():
    rng = Random(1)
    scores = [rng.gauss(0.3, 5) for _ in range(5_000)]
    whole = form(FormSums.of(scores[:100]) + FormSums.of(scores[100:]))
    mean, reach = 100 * fmean(scores), 196 * stdev(scores) / len(scores) ** 0.5
    assert whole.mean == pytest.approx(mean)
    assert whole.interval == pytest.approx((mean - reach, mean + reach), abs=reach / 1000)
    assert [form(FormSums.of(scores[:deals])).provisional for deals in (199, 200)] == [True, False]


@pytest.mark.parametrize("scores", [[], [3.0], [0.0] * 9, [0.1] * 300])
def test_there_is_no_interval_until_two_scores_differ(scores):
    assert form(FormSums.of(scores)).interval is None
    assert estimate_margin(scores).sureness is Sureness.UNKNOWN


@pytest.mark.parametrize("sign", [1, -1])
@pytest.mark.parametrize(
    ("margins", "sureness"),
    [
        ([900, 800, 700, 900, 600], Sureness.UNKNOWN),
        ([20_000, *[0] * 26], Sureness.COULD_BE_CHANCE),
        ([1_000, 1_000, 1_000, *[0] * 24], Sureness.LEANING),
        ([900, -100, 400] * 9, Sureness.CLEAR),
    ],
)
def test_one_large_pot_could_be_chance_and_steady_gains_are_not(margins, sureness, sign):
    estimate = estimate_margin([sign * margin for margin in margins])
    assert (estimate.margin, estimate.sureness) == (sign * sum(margins), sureness)
