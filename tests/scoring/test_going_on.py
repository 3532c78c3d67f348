"""Who went on and with what carry-over, and exported sheets of sessions that did not go to plan."""

from dataclasses import replace

from evenhand_rules.competition import Place, draw_players, draw_teams, plan_sessions
from evenhand_rules.settings import CHAMPIONSHIP, TEAM_CUP, Scoring, SessionRules, TeamSettings
from tests.scoring.examples import AVG, each
from tests.scoring.feeds import Cup, rescored


def seated(*groups):
    return [
        Place(player, table, seat)
        for seat, players in enumerate(groups, 1)
        for table, player in enumerate(players, 1)
    ]


def played(cup, rules, places, **cells):
    feed = cup.open(replace(rules, deals=1), places)
    feed.release(**cells)
    feed.decide()
    return feed


async def going_on(cup):
    return {name: line.next_carry_over for name, line in (await cup.players()).items() if line.advances}


async def test_c11_once_the_next_session_opens_the_standings_mark_who_really_went_on():
    cup = Cup()
    first = played(cup, SessionRules(advance=2), seated("abc"), a=900, b=500)
    assert await going_on(cup) == {"a": 1_000, "b": 0}
    cup.open(SessionRules(carry_over_step=1_000), seated("ab"))
    would_be = first.after()
    would_be.deals[0].chips[0] = -900
    changes = (await cup.ask("preview_results", feed=would_be)).changes
    assert {change.name: change.advances_after for change in changes} == {"a": True, "b": True, "c": False}
    first.correct(1, a=-900)
    assert each(await cup.players(), "rank") == {"b": 1, "c": 2, "a": 3}
    assert await going_on(cup) == {"a": 0, "b": 1_000}


async def test_c11_a_late_correction_does_not_change_which_teams_went_on():
    cup, line_ups = Cup(), {team: [team] for team in "abc"}
    first, final = plan_sessions(replace(TEAM_CUP, teams=TeamSettings(sessions=1, finalists=2)), 3)
    feed = played(cup, first.rules, draw_teams(first, line_ups, "seed"), a=100, b=50)
    cup.open(final.rules, draw_teams(final, {"a": ["a"], "b": ["b"]}, "seed"))
    feed.correct(1, c=500)
    teams = (await cup.ask("get_standings")).standings.teams
    assert [(line.team, line.advances) for line in teams] == [("c", False), ("a", True), ("b", True)]


async def test_c12_filling_another_groups_place_leaves_the_announced_carry_overs():
    cup = Cup()
    first = played(cup, SessionRules(advance=2, next_places=4), seated("abc", "xy"), a=900, b=500, x=100)
    first.withdraw("y")
    announced = {line["player"]: line["next_carry_over"] for line in await cup.published()}
    assert announced == {"a": 1_000, "b": 0, "c": None, "x": 0, "y": None}
    assert {one.name for one in (await cup.ask("get_cut")).qualifiers} == set("abcx")
    cup.open(SessionRules(carry_over_step=1_000), seated("ab", "xc"))
    assert each(await cup.players(2), "carry_over") == {"a": 1_000, "b": 0, "c": 0, "x": 0}


async def test_the_sheet_of_a_latecomer_in_an_empty_seat_scores_as_published():
    for scoring in (Scoring.SEAT_RANKS, Scoring.MATCH_POINTS):
        cup, rules = Cup(), SessionRules(scoring=scoring)
        places = [Place("a", 1, 1, "Oak"), Place("b", 2, 1, "Elm"), Place("c", 3, 1, "Ash", first_deal=3)]
        feed = cup.open(rules, places)
        for cells in ({"a": AVG, "b": 300}, {"a": -100}, {"c": 700}):
            feed.release(**cells)
            assert rescored(await cup.sheet(), rules) == await cup.published()
        assert each(await cup.players(), "points") == {"a": 200, "b": 300, "c": 700}


async def test_the_sheet_of_a_final_that_started_a_player_short_scores_as_published():
    cup, final = Cup(), plan_sessions(CHAMPIONSHIP, 37)[-1]
    places = draw_players(final, "abcde", "seed")
    tables = {
        table: [p.player_id for p in places if (p.table, p.first_deal) == (table, 1)] for table in (1, 2, 3)
    }
    (bye,), (winner, loser), _ = sorted(tables.values(), key=len)
    cup.open(final.rules, places).release(**{bye: AVG, winner: 400, loser: -400})
    published = await cup.published()
    totals = {line["player"]: line["total"] for line in published}
    assert (totals[bye], totals[winner], totals[loser]) == (0, 200, -200)
    assert rescored(await cup.sheet(), final.rules) == published


async def test_a_preview_shows_the_prizes_of_those_whom_the_cut_stops():
    cup = Cup()
    cup.prizes = [900, 600, 300, 100]
    feed = played(cup, SessionRules(advance=1, next_places=2), seated("ab", "xy"), a=900, x=500)
    would_be = feed.after()
    would_be.adjustments.add(player_id="a", amount=-700, after_deal=1)
    places = (await cup.ask("preview_results", feed=would_be)).consequences.places
    assert {one.name: (one.prize_before, one.prize_after) for one in places} == {
        "b": (100, 300),
        "y": (300, 100),
    }
