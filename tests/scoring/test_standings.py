from dataclasses import replace
from fractions import Fraction

import pytest

from evenhand_rules.scoring import NEVER, Row, Sheet, SheetError, must_wait, score_session, sheet_rules
from evenhand_rules.scoring.tie_breaks import BrokenTie
from evenhand_rules.settings import SessionRules, ThreeStackRule, TieBreak
from tests.scoring.examples import AVG, BUST, OUT, each, scored, seat_group


@pytest.mark.parametrize(
    ("others", "average"),
    [([100, 101], 101), ([-100, -101], -101), ([100, 0, 0], 33), ([-200, 0, 0], -67), ([AVG], 0), ([], 0)],
)
def test_d6_an_average_is_the_rounded_mean_of_the_results_played(others, average):
    rows = seat_group(fouled=[AVG], **{f"p{n}": [cell] for n, cell in enumerate(others)})
    assert scored(rows + seat_group(2, elsewhere=[9_000]))["fouled"].points == average


def test_d6_results_written_for_a_player_who_is_out_make_no_average():
    rows = seat_group(a=[*BUST, 20_000], b=[0, 0, 0, AVG], c=[0, 0, 0, 300])
    result = score_session(Sheet(tuple(rows)), sheet_rules(2, None))
    assert [line.points for line in result.standings] == [-60_000, 300, 300]
    assert [(found.row, found.out_after, found.deals) for found in result.ignored] == [(0, 3, (4,))]


def test_d4_a_player_alone_at_a_table_scores_the_seats_mean():
    standings = scored(seat_group(alone=[AVG, AVG], b=[400, -100], c=[200, -300]))
    assert (standings["alone"].points, standings["alone"].margin) == (100, 0)


def test_c4_ranks_are_by_total_within_the_seat_group():
    first = seat_group(a=[500], b=([0], {"carry_over": 300}), c=([400], {"adjustment": -100}), d=[0])
    standings = scored(first + seat_group(2, e=[-900], f=[-800]))
    assert each(standings, "rank") == {"a": 1, "b": 2, "c": 2, "d": 4, "e": 2, "f": 1}
    assert standings["a"].margin == Fraction(225)


@pytest.mark.parametrize(("session", "step"), [(1, 1_000), (2, 2_000), (3, 4_000), (6, 32_000)])
def test_c5_the_step_doubles(session, step):
    standings = scored(seat_group(**{f"p{n}": [n * 100] for n in range(30)}), session)
    assert list(each(standings, "next_carry_over").values()) == [n * step for n in range(30)]


def test_c5_only_those_who_advance_count_and_a_tie_is_half():
    rows = seat_group(a=[900], b=[500], c=[500], d=[100], e=[0])
    counted = {"a": 3_000, "b": 1_500, "c": 1_500, "d": 0, "e": None}
    assert each(scored(rows, advance=4), "next_carry_over") == counted
    assert scored(rows, advance=4, carry_over_counts_all=True)["d"].next_carry_over == 1_000


def test_c6_a_player_three_stacks_down_and_behind_is_out_from_session_2():
    rows = seat_group(a=(BUST, {"carry_over": 99_000}), b=[0, 0, 0])
    out = scored(rows, 2)["a"]
    assert (out.out_after, out.total, out.rank, out.advances) == (3, 39_000, 1, False)
    assert scored(rows, 1)["a"].out_after is None


@pytest.mark.parametrize(
    ("own", "others", "is_out"),
    [
        (-60_000, [0, 0, 0], True),
        (-59_999, [50_000], False),
        (-60_000, [0, 0, -1], False),
        (-60_000, [1, 0, -1], True),
        (-200_000, [], False),
    ],
)
def test_c6_needs_both_limits_exactly(own, others, is_out):
    rows = seat_group(a=[own], **{f"p{n}": [points] for n, points in enumerate(others)})
    assert (scored(rows, 2)["a"].out_after == 1) is is_out


def test_c6_the_others_are_those_in_for_that_deal():
    gone_before = seat_group(a=[-70_000], b=[-10_000, -50_000], c=[0, 0])
    assert each(scored(gone_before, 2), "out_after") == {"a": 1, "b": 2, "c": None}
    going_together = seat_group(a=[-200_000], b=[-60_000], c=[0])
    assert each(scored(going_together, 2), "out_after") == {"a": 1, "b": None, "c": None}


def test_c7_a_table_waits_at_three_stacks_with_a_pending_average_as_a_lost_one():
    rules = SessionRules(three_stack=ThreeStackRule())
    assert [must_wait(rules, points) for points in (-60_000, -59_900)] == [True, False]
    assert [must_wait(rules, points, 1) for points in (-40_000, -39_900)] == [True, False]
    assert not must_wait(SessionRules(), -99_000)
    assert not must_wait(replace(rules, three_stack=ThreeStackRule(wait=False)), -99_000)


@pytest.mark.parametrize(
    ("recorded", "out_after", "points"), [(NEVER, None, -59_400), (4, 4, -59_900), (1, 1, -20_000), (0, 0, 0)]
)
def test_c7_a_recorded_decision_overrides_the_rule(recorded, out_after, points):
    line = scored(seat_group(a=([*BUST, 100, 500], {"out_after": recorded}), b=[0] * 5), 2)["a"]
    assert (line.out_after, line.points) == (out_after, points)


def test_c8_deals_won_count_each_tied_rival():
    rows = seat_group(a=[600, 0, 0], b=[100, 100, 400], c=[0, 300, 300], top=[900, 900, 900])
    standings = scored(rows, advance=2)
    assert each(standings, "advances") == {"a": False, "b": True, "c": False, "top": True}
    assert each(standings, "rank") == {"a": 2, "b": 2, "c": 2, "top": 1}
    assert (standings["b"].tie, standings["top"].tie) == (BrokenTie(TieBreak.DEALS_WON, 4, 3), None)


def test_c8_then_carry_over_then_the_lower_table():
    rows = seat_group(a=[1_100, 0], b=([0, 100], {"carry_over": 1_000}))
    assert scored(rows, advance=1)["b"].tie == BrokenTie(TieBreak.CARRY_OVER, 1_000, 0)
    assert scored(rows, advance=1)["b"].advances
    assert scored(rows, advance=1, tie_breaks=(TieBreak.DEALS_WON,))["a"].advances
    level = scored(seat_group(a=[100], b=[100]), advance=1)
    assert (level["a"].advances, level["a"].tie) == (True, BrokenTie(TieBreak.TABLE, 1, 2))


def test_c10_a_withdrawn_player_keeps_a_frozen_total_and_does_not_advance():
    standings = scored(seat_group(a=([900, OUT], {"adjustment": -100}), b=[0, 100], c=[0, 0]), advance=1)
    line = standings["a"]
    assert (line.total, line.rank, line.out_after, line.next_carry_over) == (800, 1, 1, None)
    assert each(standings, "advances") == {"a": False, "b": True, "c": False}


def test_a_gap_is_refused_but_empty_last_columns_are_not():
    assert scored(seat_group(a=[100, None], b=[0, None]))["a"].points == 100
    with pytest.raises(SheetError, match="b has no result for deal 2") as caught:
        scored(seat_group(a=[100, 0, 0], b=[0, None, 0]))
    assert (caught.value.row, caught.value.deal) == (1, 2)


@pytest.mark.parametrize(("first", "second"), [((0, 0), (0, 0)), ((0, 0), ()), ((0, 0, OUT), (None, 0, 0))])
def test_two_players_cannot_share_a_seat(first, second):
    with pytest.raises(SheetError, match="a and b are both at table 1, seat 1"):
        scored([Row("a", 1, 1, first), Row("b", 1, 1, second)])
