"""Previews, who goes on between sessions, and paper, through the API."""

import csv
import io
import json
import uuid

import pytest

from evenhand_proto.v1 import rulings_pb2
from evenhand_proto.v1.common_pb2 import File
from evenhand_rules.scoring import score_session
from evenhand_sheets import read_score_sheet
from evenhand_wire.settings import session_rules_from_wire
from tests.archive.events import cup_of, differences, exported
from tests.directing.cups import Cup, players, teams
from tests.support.events import club_event
from tests.support.waiting import eventually


async def previewed(cup, session, kind, **fields):
    ruling = rulings_pb2.Ruling(kind=f"RULING_KIND_{kind}", **fields)
    return (await cup("PreviewRuling", session=session, ruling=ruling)).effect


async def standings(cup, session):
    return (await cup("GetStandings", session=session)).standings


async def by_chair(cup, session):
    return {chair: player_id for player_id, chair in (await cup.seats(session)).items()}


def sheet_of(cells):
    """`cells` has each table and seat's results, from deal 1."""
    deals = range(1, max(map(len, cells.values())) + 1)
    rows = [["player", "table", "seat", *deals]]
    rows += [[f"At {table}/{seat}", table, seat, *own] for (table, seat), own in cells.items()]
    return as_file(rows)


def as_file(rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return File(name="paper.csv", content=text.getvalue().encode())


async def downloaded(cup, session):
    content = (await cup("DownloadScoreSheet", session=session)).file.content
    return list(csv.reader(io.StringIO(content.decode())))


async def enter(cup, session, sheet, **fields):
    fields |= {"id": uuid.uuid4().hex, "reason": "Played on paper"}
    return (await cup("ImportPaper", session=session, sheet=sheet, **fields)).summary


def with_prizes(settings):
    settings.prizes.extend([500, 200])
    settings.prize_unit = "EUR"


def place_changes(effect):
    return {
        one.player_id: (one.place_before, one.place_after, one.prize_before, one.prize_after)
        for one in effect.consequences.places
    }


async def test_a_preview_shows_the_medals_and_prizes_that_change_hands_with_no_change_of_rank(owner):
    cup = await Cup.create(owner, players(6), change=with_prizes)
    await cup.play(1)
    await cup.open(2)
    at = await by_chair(cup, 2)
    gold, silver = at[1, 1], at[1, 2]
    await cup.rule(2, "ADJUST_TOTAL", player_id=gold, amount=10_000)
    await cup.rule(2, "ADJUST_TOTAL", player_id=silver, amount=9_600)
    await cup.close(2)

    effect = await previewed(cup, 2, "ADJUST_TOTAL", player_id=gold, amount=-7_000)
    assert {(one.rank_before, one.rank_after) for one in effect.changes} == {(1, 1)}
    changes = place_changes(effect)
    assert (changes[gold], changes[silver]) == ((1, 2, 500, 200), (2, 1, 200, 500))
    assert effect.consequences.prize_unit == "EUR"

    # One point in session 1 moves a carry-over, and with it the same two medals.
    effect = await previewed(cup, 1, "ADJUST_TOTAL", player_id=silver, amount=1)
    later = {one.player_id: one.total_after - one.total_before for one in effect.consequences.later_changes}
    assert (effect.consequences.later_session, later) == (2, {silver: 500, at[2, 2]: -500})
    await cup.rule(1, "ADJUST_TOTAL", player_id=silver, amount=1)
    placed = {one.player_id: (one.place, one.prize) for one in (await cup("GetPlaces")).places}
    assert placed[silver] == (1, 500)
    assert all(placed[key] == change[1::2] for key, change in place_changes(effect).items())
    assert place_changes(effect).keys() >= {gold, silver}


async def test_a_preview_shows_match_points(owner):
    cup = await Cup.create(owner, teams(2, 2), kind="team_cup")
    await cup.open(1)
    for table in (1, 2):
        await cup.rule(1, "BARE_RESULT", table=table, deal=1, chips=[0, 0])
    effect = await previewed(cup, 1, "CORRECT_HAND", table=1, deal=1, chips=[100, -100])
    of_teams = [one for one in effect.changes if not one.player_id]
    assert sorted((one.match_points_before, one.match_points_after) for one in of_teams) == [
        (1.5, 1),
        (1.5, 2),
    ]


async def test_a_paper_preview_shows_what_it_releases_and_another_tables_hands_only_on_the_record(owner):
    cup = await Cup.create(owner, players(6), change=with_prizes)
    await cup.play(1)
    await cup.open(2)
    at = await by_chair(cup, 2)
    await cup.rule(2, "BARE_RESULT", table=2, deal=2, chips=[0, -4_000, 4_000])
    cells = {(1, 1): [900, 0], (1, 2): [-900, 0], (1, 3): [0, 0], (2, 1): [0], (2, 2): [0], (2, 3): [0]}

    unseen = await cup("PreviewPaper", session=2, sheet=sheet_of(cells))
    gains = {one.player_id: one.total_after - one.total_before for one in unseen.effect.changes}
    assert {key: gain for key, gain in gains.items() if gain} == {at[1, 1]: 900, at[1, 2]: -900}
    assert (unseen.look_shows_more, await cup.audit("paper_previewed")) == (True, [])

    seen = await cup("PreviewPaper", session=2, sheet=sheet_of(cells), look_reason="The medals hang on it")
    assert (seen.look_shows_more, seen.effect.touches_unreleased) == (False, False)
    assert [(one.deal, one.reason) for one in await cup.audit("paper_previewed")] == [
        (2, "The medals hang on it")
    ]
    assert place_changes(seen.effect)[at[2, 3]][1::2] == (1, 500)
    assert (await standings(cup, 2)).through_deal == 0
    await enter(cup, 2, sheet_of(cells))
    assert (await cup("GetPlaces")).places[0].player_id == at[2, 3]


def small_ladder(settings):
    """Twelve players in three seat groups, of whom three a seat go on with a carry-over."""
    ladder = settings.ladder
    ladder.seats, ladder.opening_sessions = 3, 1
    ladder.quarter_final.tables, ladder.quarter_final.seats, ladder.quarter_final.deals = 3, 3, 2
    ladder.semi_final.tables, ladder.semi_final.seats = 3, 2
    ladder.match_deals[:] = [2, 2, 2]


async def test_between_sessions_the_standings_show_who_will_really_play_and_with_what(owner):
    cup = await Cup.create(owner, players(12), kind="championship", change=small_ladder)
    await cup.open(1)
    at = await by_chair(cup, 1)
    first, second, third, fourth = group = [at[table, 1] for table in range(1, 5)]
    for player_id, amount in zip(group, (400, 300, 200, 100), strict=True):
        await cup.rule(1, "ADJUST_TOTAL", player_id=player_id, amount=amount)
    await cup.close(1)

    async def going_on():
        lines = (await standings(cup, 1)).players
        return {line.player_id: line.next_carry_over for line in lines if line.advances and line.seat == 1}

    assert await going_on() == {first: 2_000, second: 1_000, third: 0}
    effect = await previewed(cup, 1, "ADJUST_TOTAL", player_id=first, amount=-7_000)
    await cup.rule(1, "ADJUST_TOTAL", player_id=first, amount=-7_000)
    assert await going_on() == {second: 2_000, third: 1_000, first: 0}
    (penalised,) = (one for one in effect.changes if one.player_id == first)
    assert (penalised.advances_after, penalised.makes_cut_after, penalised.carry_over_after) == (
        True,
        False,
        0,
    )

    await cup("WithdrawEntry", player_id=second, reason="Ill")
    announced = await going_on()
    assert announced == {third: 2_000, fourth: 1_000, first: 0}
    await cup.open(2)
    carried = {line.player_id: line.carry_over for line in (await standings(cup, 2)).players}
    assert {key: carried[key] for key in carried.keys() & group} == announced


async def test_a_leaver_at_two_tables_leaves_nobody_without_a_rival(owner):
    rehearsal = await club_event(owner, players=8, seats=4, deals=4)
    cup = cup_of(rehearsal)
    await cup.play(1)
    drawn = (await cup("DrawSeats", session=2)).seating
    await cup("WithdrawEntry", player_id=drawn.players[0].player_id, reason="The last train")
    warning = (await cup("GetNextStep")).waiting_for
    assert (warning.code, warning.details["name"]) == ("lone_seat", drawn.players[4].name)
    await cup("DrawSeats", session=2, replaces_seed=drawn.seed, reason="A player left")
    assert (await cup("GetNextStep")).waiting_for.code == "table_added"
    seats = [seat for _, seat in (await cup.seats(2)).values()]
    assert sorted(map(seats.count, set(seats))) == [2, 2, 3]
    await rehearsal.play_event()
    assert differences(await exported(cup)) == ""


@pytest.mark.parametrize("played_by_reserve", [0, 1])
async def test_a_substituted_player_stays_in_the_cup_when_the_sheet_is_filled_in(owner, played_by_reserve):
    def four_deals(settings):
        settings.teams.deals = 4

    cup = await Cup.create(owner, teams(2, 7), kind="team_cup", change=four_deals)
    await cup.open(1)
    leaver = (await cup("GetSeating", session=1)).seating.players[0]
    entries = (await cup("ListEntries")).entries
    reserve = [entry for entry in entries if entry.team == leaver.team][-1]
    for deal in range(1, 2 + played_by_reserve):
        for table in (1, 2):
            await cup.rule(1, "BARE_RESULT", table=table, deal=deal, chips=[0, 0])
        if deal == 1:
            await cup("SubstituteEntry", player_id=leaver.player_id, reserve_id=reserve.player_id)
    before = (await cup("ListEntries")).entries
    header, *rows = await downloaded(cup, 1)
    for row in rows:
        if row[0] != leaver.name:
            start = header.index(str(2 + played_by_reserve))
            row[start:] = ["100" if row[2] == "1" else "-100"] * len(row[start:])
    summary = await enter(cup, 1, as_file([header, *rows]))
    assert (list(summary.exits), list(summary.warnings)) == ([], [])
    await cup("AnnounceResults", session=1, seconds=0)
    await cup("FinishSession", session=1)
    assert (await cup("ListEntries")).entries == before
    points = {line.player_id: line.points for line in (await standings(cup, 1)).players}
    assert points[reserve.player_id] == 100 * (3 - played_by_reserve)


LOSES_FOUR_STACKS = {
    (1, 1): [-20_000, -19_000, -20_000, -20_000, -800, 0],
    (1, 2): [20_000, 19_000, 20_000, 20_000, 800, 0],
    (1, 3): [0] * 6,
}
QUIET_TABLE = {(2, seat): [0] * 6 for seat in (1, 2, 3)}


@pytest.mark.parametrize(("stop", "points", "out_after"), [(True, -79_000, 4), (False, -79_800, 6)])
async def test_the_preview_asks_about_results_after_three_stacks_and_either_answer_holds(
    owner, stop, points, out_after
):
    def from_the_start(settings):
        settings.three_stack_from_session, settings.ladder.deals = 1, 6

    cup = await Cup.create(owner, players(6), change=from_the_start)
    rules = session_rules_from_wire((await cup.open(1)).rules)
    loser, whole = (await by_chair(cup, 1))[1, 1], sheet_of(LOSES_FOUR_STACKS | QUIET_TABLE)
    for sheet, is_certain in ((sheet_of(LOSES_FOUR_STACKS), False), (whole, True)):
        preview = await cup("PreviewPaper", session=1, sheet=sheet, stop_at_three_stacks=stop)
        asked = [(one.player.player_id, one.deal, one.is_certain) for one in preview.played_on]
        assert asked == [(loser, 4, is_certain)]
    assert [one.total_after for one in preview.effect.changes if one.player_id == loser] == [points]

    # The answer is given before the other table's results say whether it matters.
    await enter(cup, 1, sheet_of(LOSES_FOUR_STACKS), stop_at_three_stacks=stop)
    await enter(cup, 1, sheet_of(QUIET_TABLE))

    async def is_decided():
        return (await cup("GetResults", session=1)).feed.decided_through == 6

    await eventually(is_decided)
    (line,) = (line for line in (await standings(cup, 1)).players if line.player_id == loser)
    assert (line.points, line.out_after) == (points, out_after)
    assert not (await cup("ListDisagreements", session=1)).disagreements
    published = json.loads((await cup("DownloadStandings", session=1)).file.content)
    sheet = whole if stop else as_file(await downloaded(cup, 1))
    by_command = score_session(read_score_sheet(sheet.content).sheet, rules).standings
    assert sorted(line.points for line in by_command) == sorted(line["points"] for line in published)

    again = await cup("PreviewPaper", session=1, sheet=as_file(await downloaded(cup, 1)))
    assert {hand.verdict for hand in again.summary.hands} == {rulings_pb2.PAPER_VERDICT_AGREES}
    assert (list(again.played_on), list(again.effect.changes)) == ([], [])
    await cup("AnnounceResults", session=1, seconds=0)
    await cup("FinishSession", session=1)
    assert differences(await exported(cup)) == ""
