import random
from collections import Counter
from dataclasses import replace

import pytest

from evenhand_rules.competition import FieldError, draw_teams, next_teams, plan_sessions
from evenhand_rules.scoring import Row, Sheet, SheetError, Tally, TeamStanding, score_teams
from evenhand_rules.scoring.teams import TeamScore, player_margins
from evenhand_rules.settings import TEAM_CUP, Betting, BlindLevel, Scoring, Stage, TeamSettings
from tests.scoring.examples import AVG, OUT


def line_ups(teams, players=7):
    return {f"t{team}": [f"t{team}-{player}" for player in range(players)] for team in range(teams)}


def cup(**settings):
    return replace(TEAM_CUP, teams=TeamSettings(**settings))


def team_rows(**teams):
    """Each team is a list of cells for each seat."""
    return [
        Row(f"{team}{seat}", (position + seat) % len(teams) + 1, seat, tuple(cells), team)
        for position, (team, seats) in enumerate(teams.items())
        for seat, cells in enumerate(seats, 1)
    ]


def table(rows, scoring=Scoring.MATCH_POINTS):
    lines = score_teams(Sheet(tuple(rows)), scoring).standings
    return {line.team: (line.score.match_points, line.score.chips, line.rank) for line in lines}


@pytest.mark.parametrize("teams", [2, 3, 5, 6, 7, 8, 21])
def test_t1_a_team_has_every_seat_number_once_and_no_two_players_at_a_table(teams):
    first, second = plan_sessions(TEAM_CUP, teams)
    seats = min(teams, 6)
    before = draw_teams(first, line_ups(teams), "seed")
    after = draw_teams(second, line_ups(teams), "seed", [before])
    for seating in (before, after):
        assert len({(place.table, place.seat) for place in seating}) == len(seating) == teams * seats
        assert len({(place.team, place.seat) for place in seating}) == teams * seats
        assert len({(place.team, place.table) for place in seating}) == teams * seats
        assert {place.player_id for place in seating} == {
            p for up in line_ups(teams).values() for p in up[:seats]
        }
    assert not {(p.player_id, p.seat) for p in before} & {(p.player_id, p.seat) for p in after}


def test_t1_a_reserve_takes_over_a_seat_between_deals():
    rows = team_rows(red=[[100, OUT], [0, 0]], blue=[[0, 0], [-100, 0]])
    reserve = replace(rows[0], player="reserve", cells=(None, 500))
    assert table([reserve, *rows]) == {"red": (4, 600, 1), "blue": (2, -100, 2)}
    assert player_margins(Tally.of_sheet(Sheet((reserve, *rows))), 2)[:2] == [250, 50]


def test_t2_tied_teams_share_points_and_chips_break_a_tie():
    rows = team_rows(a=[[900, -50], [0, 0]], b=[[25, 0], [25, 25]], c=[[50, 50], [0, 0]])
    assert table(rows) == {"a": (4, 850, 2), "b": (3.5, 75, 3), "c": (4.5, 100, 1)}
    assert table(team_rows(a=[[900, 0]], b=[[0, 25]])) == {"a": (3, 900, 1), "b": (3, 25, 2)}


def test_t2_eight_teams_share_1080_points_in_30_deals():
    lot = random.Random(1)
    teams = {
        name: [[lot.choice([-25, 0, 25, AVG]) for _ in range(30)] for _ in range(6)] for name in "abcdefgh"
    }
    assert sum(points for points, _, _ in table(team_rows(**teams)).values()) == 1_080


def test_t2_an_empty_seat_adds_0_an_adjustment_only_chips_and_nobody_goes_out():
    rows = team_rows(a=[[-70_000, 100]], b=[[0, 0], [0, 50]])
    rows[0] = replace(rows[0], adjustment=90_000, carry_over=5_000)
    assert table(rows) == {"a": (3, 20_100, 1), "b": (3, 50, 2)}


def test_t3_seat_points_and_plain_chips():
    rows = team_rows(a=[[900, 0], [0, 0], [0, 0]], b=[[0, 25], [50, -25], [0, 25]])
    assert table(rows, Scoring.SEAT_POINTS) == {"a": (4, 900, 2), "b": (5, 75, 1)}
    assert table(rows, Scoring.CHIPS) == {"a": (0, 900, 1), "b": (0, 75, 2)}


def test_t4_the_preset():
    rules = plan_sessions(TEAM_CUP, 8)[1].rules
    assert (rules.stack, rules.smallest_chip, rules.deals, rules.lead_limit) == (10_000, 25, 30, 0)
    assert (rules.blinds(30), rules.betting) == (BlindLevel(25, 50), Betting.POT_LIMIT_PREFLOP)
    assert (rules.three_stack, rules.carry_over_step) == (None, 0)


def test_t4_groups_are_kept_and_lead_to_a_final_with_a_hidden_scoreboard():
    first, second, final = plan_sessions(cup(groups=2, finalists=4, hide_last_session=True), 13)
    assert (first.rules.group_tables, second.rules.advance) == ((7, 6), 2)
    assert (final.rules.stage, final.tables, final.rules.seats) == (Stage.TEAM_FINAL, 4, 4)
    assert [session.rules.scoreboard_hidden for session in (first, second, final)] == [False, False, True]
    before = draw_teams(first, line_ups(13), "one")
    after = draw_teams(second, line_ups(13), "two", [before])
    groups = {(place.team, first.rules.group(place.table)) for place in before + after}
    assert Counter(group for _, group in groups) == {1: 7, 2: 6}


def test_t4_each_group_awards_its_own_match_points():
    rows = team_rows(a=[[400]], b=[[300]], c=[[200]], d=[[100]])
    grouped = [replace(row, group=1 + (row.team in "cd")) for row in rows]
    assert table(grouped) == {"a": (2, 400, 1), "b": (1, 300, 2), "c": (2, 200, 1), "d": (1, 100, 2)}


def test_t4_the_best_of_each_group_go_on_and_a_free_place_is_filled():
    rules = plan_sessions(cup(groups=2, finalists=2), 4)[1].rules
    lines = [("a", 1, 9, 1), ("b", 1, 9, 1), ("c", 2, 12, 1), ("d", 2, 6, 2)]
    standings = [TeamStanding(team, group, TeamScore(halves), rank) for team, group, halves, rank in lines]
    first_tables = {"a": 2, "b": 1, "c": 3, "d": 4}

    def going_on(unavailable):
        return "".join(line.team for line in next_teams(standings, rules, first_tables, unavailable))

    assert [going_on(gone) for gone in ([], ["c"], ["c", "d"])] == ["cb", "bd", "ba"]


def test_impossible_team_cups_are_refused():
    with pytest.raises(FieldError, match="takes 6 to 200 teams, not 5"):
        plan_sessions(cup(groups=3), 5)
    with pytest.raises(SheetError, match="a has no team"):
        table([Row("a", 1, 1, (0,))])
