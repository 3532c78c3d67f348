from dataclasses import replace
from random import Random

import pytest

from evenhand_proto.v1.settings_pb2 import TIE_BREAK_TABLE
from evenhand_rules.competition import Place, draw_players, draw_teams, plan_sessions
from evenhand_rules.scoring import NEVER
from evenhand_rules.settings import (
    CHAMPIONSHIP,
    TEAM_CUP,
    Scoring,
    SessionRules,
    TeamSettings,
    ThreeStackRule,
)
from evenhand_runtime.errors import Conflict, Invalid, NotFound
from evenhand_scoring.cache import SessionCache
from tests.scoring.examples import AVG, OUT, each, ids
from tests.scoring.feeds import Cup, Feed, rescored

WITH_EXITS = SessionRules(three_stack=ThreeStackRule())


def one_seat(players, team=""):
    return [Place(player, table, 1, team) for table, player in enumerate(players, 1)]


def drawn(kind):
    if kind.by_teams:
        session = plan_sessions(replace(TEAM_CUP, teams=TeamSettings(scoring=kind, groups=2)), 5)[0]
        return session.rules, draw_teams(
            session, {team: [f"{team}1", f"{team}2"] for team in "abcde"}, "seed"
        )
    session = plan_sessions(CHAMPIONSHIP, 37)[-1 if kind is Scoring.ROUND_ROBIN else 1]
    rules = SessionRules(scoring=kind) if kind is Scoring.SEAT_MEANS else session.rules
    return rules, draw_players(session, ids(session.players), "seed")


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("kind", Scoring)
async def test_followed_step_by_step_it_equals_a_fresh_replica_and_its_own_sheet(kind, seed):
    lot, cup, (rules, places) = Random(seed), Cup(), drawn(kind)
    feed, players = cup.open(rules, places), sorted({place.player_id for place in places})
    cells = [AVG, 0, 100, -100, 20_000, -20_000, -20_000]
    for deal in range(1, 14):
        feed.release(**{player: lot.choice(cells) for player in players})
        feed.decide((await cup.ask("get_verdict", deal=deal)).out_player_ids)
        someone, chance = lot.choice(players), lot.random()
        if chance < 0.4:
            feed.correct(lot.randint(1, deal), **{player: lot.choice(cells) for player in players[::2]})
        elif chance < 0.55:
            feed.adjust(someone, lot.choice([-500, 300]))
        elif (
            chance < 0.75
            and len(feed.state.exits) < len(players) - 3
            and all(left.player_id != someone for left in feed.state.exits)
        ):
            feed.withdraw(someone)
        assert await cup.ask("get_standings") == await cup.ask(
            "get_standings", cache=SessionCache(cup, terms=cup)
        )
        assert rescored(await cup.sheet(), rules) == await cup.published()


async def test_c7_standings_follow_the_record_and_a_correction_is_put_to_the_director():
    cup = Cup()
    feed = cup.open(WITH_EXITS, one_seat("abcde"))
    feed.release(a=-90_000)
    assert (await cup.ask("get_verdict", deal=1)).out_player_ids == ["a"]
    assert not (await cup.players())["a"].HasField("out_after")
    assert not (await cup.ask("list_disagreements")).disagreements
    feed.decide("a")
    feed.withdraw("e")
    feed.release()
    feed.decide()
    assert [(row.out_after, row.cell(2)) for row in (await cup.sheet()).rows] == [
        (None, None),
        *[(None, 0)] * 3,
        (None, OUT),
    ]
    feed.correct(1, a=0, b=-90_000)
    assert {name for name, line in (await cup.players()).items() if line.HasField("out_after")} == {"a", "e"}
    found = (await cup.ask("list_disagreements")).disagreements
    assert [(d.name, d.by_rule, d.recorded.out_after) for d in found] == [("a", 0, 1), ("b", 1, 0)]
    assert [row.out_after for row in (await cup.sheet()).rows] == [1, NEVER, None, None, None]


async def test_c11_a_late_correction_changes_carry_over_but_not_who_advanced():
    cup = Cup()
    first = cup.open(SessionRules(advance=2), one_seat("abc"))
    first.release(a=900, b=500)
    cup.open(SessionRules(carry_over_step=2_000), one_seat("ab"))
    assert each(await cup.players(2), "carry_over") == {"a": 2_000, "b": 0}
    before = (await cup.ask("get_standings", 2)).standings.revision
    first.correct(1, a=-900)
    assert each(await cup.players(2), "total") == {"a": 0, "b": 2_000}
    assert (await cup.ask("get_standings", 2)).standings.revision > before


async def test_c5_carry_over_counts_for_one_session_and_a_scorecard_explains_the_total():
    cup = Cup()
    cup.open(SessionRules(), one_seat("abcd")).release(a=900, b=900, c=100)
    second = cup.open(SessionRules(carry_over_step=1_000, advance=1), one_seat("abcd"))
    second.release(a=AVG, b=-100, c=300, d=0)
    second.release(a=-67, b=100)
    second.adjust("a", -400)
    second.adjust("b", -400)
    (card,) = (await cup.ask("get_scorecards", 2, player_id="a")).scorecards
    lines = [(line.result, line.is_average, round(line.seat_mean, 2), line.points) for line in card.lines]
    assert lines == [(67, True, 66.67, 67), (-67, False, 8.25, 0)]
    source = card.carry_over_source
    assert (source.session, source.total, source.rank, source.below, source.level) == (1, 900, 1, 2, 1)
    assert (card.standing.carry_over, card.standing.total, card.adjustments[0].amount) == (2_500, 2_100, -400)
    assert (card.standing.tie.by, card.standing.advances) == (TIE_BREAK_TABLE, True)
    cup.open(SessionRules(carry_over_step=2_000), one_seat("a"))
    assert (await cup.players(3))["a"].total == 0


@pytest.mark.parametrize("kind", Scoring)
async def test_through_a_deal_nothing_later_shows(kind):
    cup, (rules, places) = Cup(), drawn(kind)
    feed, (one, other) = cup.open(rules, places), (place.player_id for place in places[:2])

    async def shown(**through):
        standings = (await cup.ask("get_standings", **through)).standings
        standings.version = standings.revision = 0
        return standings, await cup.ask("get_scorecards", **through)

    then = [await shown()]
    feed.release(**{one: 500})
    then.append(await shown())
    feed.release(**{other: 900})
    feed.adjust(one, 300)
    feed.withdraw(other)
    assert [await shown(through_deal=0), await shown(through_deal=1)] == then
    assert await shown(through_deal=99) == await shown() != then[1]


async def test_movement_and_a_preview_that_changes_nothing_itself():
    cup = Cup()
    feed = cup.open(SessionRules(advance=1), one_seat("abc"))
    feed.release(a=300, b=200)
    feed.release(b=200)
    assert {name: (p.previous_rank, p.rank) for name, p in (await cup.players()).items()} == {
        "b": (2, 1),
        "a": (1, 2),
        "c": (3, 3),
    }
    would_be = feed.after()
    would_be.deals[1].chips[1] = 0
    changes = (await cup.ask("preview_results", feed=would_be)).changes
    assert [(c.name, c.rank_after, c.total_before, c.total_after, c.advances_after) for c in changes] == [
        ("b", 2, 400, 200, False),
        ("a", 1, 300, 300, True),
    ]
    assert (await cup.players())["b"].total == 400


async def test_t4_team_scores_add_up_within_a_stage_and_the_final_starts_from_zero():
    cup = Cup()
    plan = plan_sessions(replace(TEAM_CUP, teams=TeamSettings(finalists=2)), 3)
    line_ups = {team: [team] for team in "abc"}
    cup.open(plan[0].rules, draw_teams(plan[0], line_ups, "seed")).release(a=100, b=50)
    cup.open(plan[1].rules, draw_teams(plan[1], line_ups, "seed")).release(c=25)
    teams = (await cup.ask("get_standings", 2)).standings.teams
    assert [(t.team, t.match_points, t.deals[0].match_points, t.advances) for t in teams] == [
        ("a", 4.5, 1.5, True),
        ("c", 4, 3, True),
        ("b", 3.5, 1.5, False),
    ]
    cut = (await cup.ask("get_cut", 2, unavailable=["a"])).qualifiers
    assert [(team.name, team.is_replacement) for team in cut] == [("c", False), ("b", True)]
    cup.open(plan[2].rules, draw_teams(plan[2], {"a": ["a"], "c": ["c"]}, "seed")).release(c=25)
    assert [(t.team, t.match_points) for t in (await cup.ask("get_standings", 3)).standings.teams] == [
        ("c", 2),
        ("a", 1),
    ]


async def three_teams(scoring):
    cup = Cup()
    rules = plan_sessions(replace(TEAM_CUP, teams=TeamSettings(scoring=scoring)), 3)[0].rules
    places = [
        Place(f"{team}{seat}", (position + seat) % 3 + 1, seat, team)
        for position, team in enumerate("abc")
        for seat in (1, 2, 3)
    ]
    feed = cup.open(rules, places)
    feed.release(a1=AVG, b1=100, c1=300, a2=-100, b2=0, c2=-500)
    feed.adjust("a3", -25)
    return next(team for team in (await cup.ask("get_standings")).standings.teams if team.team == "a")


async def test_t2_a_team_s_match_points_explain_themselves():
    team = await three_teams(Scoring.MATCH_POINTS)
    (deal,) = team.deals
    assert (deal.seat_chips, deal.averaged_seats, deal.chips) == ([200, -100, 0], [1], 100)
    assert (deal.below, deal.level, deal.match_points) == (1, 1, 2.5)
    assert (team.adjustment, team.session_chips, team.match_points, team.seats) == (-25, 75, 2.5, [])


async def test_t3_a_team_s_seat_points_explain_themselves():
    team = await three_teams(Scoring.SEAT_POINTS)
    assert [(seat.seat, seat.total, seat.below, seat.level, seat.match_points) for seat in team.seats] == [
        (1, 200, 1, 0, 2),
        (2, -100, 1, 0, 2),
        (3, -25, 0, 0, 1),
    ]
    assert team.match_points == 5


async def test_a_restored_journal_at_the_same_version_is_read_afresh():
    cup = Cup()
    cup.open(SessionRules(), one_seat("ab")).release(a=100)
    assert (await cup.players())["a"].total == 100
    cup.feeds[1] = Feed(1, SessionRules(), one_seat("ab"))
    cup.feeds[1].release(a=700)
    assert (await cup.players())["a"].total == 700


async def test_only_what_changed_is_added_up_again_and_the_cache_is_bounded():
    cup = Cup(capacity_cells=20)
    feed = cup.open(SessionRules(), one_seat("ab"))
    feed.release()
    feed.release()
    before = await cup.cache.results("cup", 1)
    feed.correct(2, a=100)
    after = await cup.cache.results("cup", 1)
    assert [old is new for old, new in zip(before.tally.deals, after.tally.deals, strict=True)] == [
        True,
        False,
    ]
    await cup.cache.results("another", 1)
    assert (cup.cache.holds("cup", 1), cup.cache.holds("another", 1)) == (False, True)


@pytest.mark.parametrize(
    ("rpc", "fields", "kind", "code"),
    [
        ("get_standings", {"session": 0}, Invalid, "bad_session"),
        ("get_standings", {"session": 2**31 - 1}, Invalid, "bad_session"),
        ("get_standings", {"session": 2}, NotFound, "no_such_session"),
        ("get_standings", {"through_deal": -1}, Invalid, "bad_deal"),
        ("get_scorecards", {"player_id": "nobody"}, NotFound, "no_such_player"),
        ("get_verdict", {"deal": 1}, Conflict, "deal_not_released"),
        ("get_cut", {"at_least_version": 9}, Conflict, "results_behind"),
        ("preview_results", {}, Invalid, "bad_feed"),
    ],
)
async def test_refusals(rpc, fields, kind, code):
    cup = Cup()
    cup.open(SessionRules(), one_seat("ab"))
    with pytest.raises(kind) as caught:
        await cup.ask(rpc, **fields)
    assert caught.value.code == code
