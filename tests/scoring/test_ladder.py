import json
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

from evenhand_rules.competition import FieldError, empty_seats, plan_sessions
from evenhand_rules.settings import CHAMPIONSHIP, CLUB_EVENT, LadderSettings, Stage, StageSize

FIELDS = [*range(6, 300), 999, 4_999, 5_000]


def plan(players):
    return plan_sessions(CHAMPIONSHIP, players)


def test_c1_the_fewest_tables_with_empty_seats_spread_out():
    for players in FIELDS:
        first = plan(players)[0]
        empty = empty_seats(first)
        assert first.tables * first.rules.seats - len(empty) == players
        assert len({seat for _, seat in empty}) == len(empty) < first.rules.seats
        at_table = Counter(table for table, _ in empty)
        counts = [at_table[table] for table in range(1, first.tables + 1)]
        assert sum(counts) == len(empty) and max(counts) - min(counts) <= 1


def test_c2_the_ladder_for_270():
    sessions = plan(270)
    shapes = [(s.players, s.tables, s.rules.seats, s.rules.deals, s.rules.advance) for s in sessions]
    assert shapes == [
        (270, 30, 9, 27, None),
        (270, 30, 9, 27, 15),
        (135, 15, 9, 27, 8),
        (72, 8, 9, 27, 4),
        (36, 6, 6, 27, 2),
        (12, 2, 6, 36, 1),
        (6, 3, 2, 48, None),
    ]
    assert [s.rules.carry_over_step for s in sessions] == [0, 1_000, 2_000, 4_000, 8_000, 16_000, 0]
    assert [s.rules.three_stack is not None for s in sessions] == [False, *[True] * 5, False]
    assert [s.rules.last for s in sessions] == [*[False] * 6, True]


@pytest.mark.parametrize(
    ("players", "sessions"), [(37, 5), (90, 5), (91, 6), (180, 6), (181, 7), (5_000, 11)]
)
def test_c2_how_many_sessions(players, sessions):
    assert len(plan(players)) == sessions


def test_c2_every_cut_fills_the_next_session_and_every_seat_group_can_meet_it():
    for players in (size for size in FIELDS if size > 36):
        for session, following in pairwise(plan(players)[1:]):
            assert session.rules.advance * session.rules.seats == following.players
            assert session.rules.advance <= session.players // session.rules.seats


@pytest.mark.parametrize(
    ("players", "shape"),
    [
        (6, (2, 3, 27)),
        (8, (2, 4, 28)),
        (11, (3, 4, 28)),
        (17, (3, 6, 30)),
        (24, (3, 9, 27)),
        (28, (4, 8, 32)),
    ],
)
def test_c2_a_small_field_plays_a_club_event(players, shape):
    assert [(s.tables, s.rules.seats, s.rules.deals) for s in plan(players)] == [shape, shape]


def test_c2_a_changed_ladder():
    ladder = LadderSettings(
        seats=8, halve_above_tables=2, quarter_final=StageSize(4, 5, 20), match_deals=(6, 6, 6)
    )
    sessions = plan_sessions(replace(CHAMPIONSHIP, ladder=ladder), 100)
    assert [s.players for s in sessions] == [100, 100, 56, 32, 20, 12, 4]
    assert (sessions[3].rules.advance, sessions[3].rules.next_places) == (2, 20)
    assert [s.rules.stage for s in plan_sessions(CLUB_EVENT, 100)] == [Stage.CLUB] * 2


@pytest.mark.parametrize("players", [-1, 5, 5_001])
def test_a_field_outside_the_limits_is_refused(players):
    with pytest.raises(FieldError, match="6 to 5,000 players"):
        plan(players)


def test_d3_levels_last_whole_orbits_and_the_last_stays():
    first, *_, semi_final, final = (session.rules for session in plan(270))
    assert [first.blinds(deal).big for deal in (1, 9, 10, 27, 200)] == [200, 200, 400, 600, 800]
    assert [semi_final.blinds(deal).big for deal in (12, 13)] == [200, 400]
    assert [final.blinds(deal).big for deal in (12, 13, 48)] == [200, 400, 800]
    assert [first.button(deal) for deal in (1, 9, 10)] == [1, 9, 1]


def run_plan(*arguments):
    return subprocess.run(
        [sys.executable, "-m", "evenhand", "plan", *arguments], capture_output=True, text=True
    )


def test_the_plan_command():
    printed = json.loads(run_plan("--players", "269", "--json").stdout)
    assert printed["sessions"][0] == {"players": 269, "tables": 30, "seats": 9, "deals": 27}
    assert (printed["empty_seats"], printed["decks"]) == ([{"table": 30, "seat": 9}], 2_619)
    refused = run_plan("--players", "3")
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "6 to 5,000 players, not 3" in refused.stderr
