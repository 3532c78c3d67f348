"""What a player's phone is told of the scores."""

import asyncio
from dataclasses import replace

import pytest

from evenhand_proto.v1.own_results_pb2 import GetOwnScoreRequest
from evenhand_rules.competition import Place
from evenhand_rules.scoring import Mark
from evenhand_rules.settings import PhoneRules, Scoring, SessionRules
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import NotFound
from evenhand_scoring import shared_reads
from evenhand_scoring.own_score_handlers import OwnScoreHandlers
from tests.scoring.feeds import Cup
from tests.scoring.test_club import seated, two_rounds
from tests.scoring.test_service import drawn

PHONES = SessionRules(seats=2, deals=3, phones=PhoneRules())


@pytest.fixture(autouse=True)
def no_gathering(monkeypatch):
    monkeypatch.setattr(shared_reads, "GATHER_SECONDS", 0)


async def own(cup, player, session=1, handlers=None, **fields):
    request = GetOwnScoreRequest(event_id="cup", session=session, **fields)
    return await (handlers or OwnScoreHandlers(cup.cache)).get_own_score(request, Caller(player_id=player))


def field_of(tables, rules=PHONES):
    """Seat 1 at table N wins N chips."""
    cup = Cup()
    places = [Place(f"{seat}-{table}", table, seat) for table in range(1, tables + 1) for seat in (1, 2)]
    feed = cup.open(rules, places)
    feed.release(**{f"1-{table}": table for table in range(1, tables + 1)})
    return cup, feed


async def test_a_large_field_gives_ten_leaders_and_eight_others_from_best_to_worst():
    cup, _ = field_of(30)
    for player, best, worst in (("1-30", 29, 1), ("1-1", 30, 2), ("1-13", 30, 1)):
        answer = await own(cup, player)
        chips = [other.chips for other in answer.others]
        assert (chips[0], chips[-1], len(set(chips)), answer.others_count) == (best, worst, 8, 29)
        assert player not in [other.name for other in answer.others]
    assert (answer.standing.rank, answer.field) == (18, 30)
    assert [leader.name for leader in answer.leaders] == [f"1-{table}" for table in range(30, 20, -1)]


async def test_a_crowd_shares_one_read_and_a_later_caller_gets_a_new_one():
    cup, feed = field_of(200)
    handlers = OwnScoreHandlers(cup.cache)
    answers = await asyncio.gather(*(own(cup, f"1-{table}", 1, handlers) for table in range(1, 201)))
    assert [answer.standing.rank for answer in answers] == list(range(200, 0, -1))
    assert cup.pulls == 1
    feed.release()
    assert (await own(cup, "1-1", 1, handlers)).through_deal == 2
    with pytest.raises(NotFound):
        await own(cup, "1-1", 2, handlers)


async def test_the_last_line_is_the_last_that_counted_and_averages_are_nobodys_result():
    cup, feed = field_of(3)
    feed.release(**{"1-1": 500, "1-2": Mark.AVERAGE, "1-3": -100})
    feed.withdraw("1-1")
    feed.release()
    answer = await own(cup, "1-1")
    assert [(line.deal, line.result) for line in answer.lines] == [(2, 500)]
    assert [(other.name, other.chips) for other in answer.others] == [("1-3", -100)]
    assert [line.deal for line in (await own(cup, "1-2", all_lines=True)).lines] == [1, 2, 3]


@pytest.mark.parametrize("kind", Scoring)
async def test_every_scoring_gives_what_the_scorecards_do_and_no_reason(kind):
    cup, (rules, places) = Cup(), drawn(kind)
    feed = cup.open(replace(rules, phones=PhoneRules()), places)
    players = sorted({place.player_id for place in places})
    for deal in range(3):
        feed.release(**{player: 100 * ((index + deal) % 5) for index, player in enumerate(players)})
    feed.adjust(players[0], 700)
    for card in (await cup.ask("get_scorecards")).scorecards[:6]:
        answer = await own(cup, card.standing.player_id, all_lines=True)
        assert (answer.standing, answer.lines, answer.rounds) == (card.standing, card.lines, card.rounds)
        assert answer.team.team == (card.standing.team if kind.by_teams else "")
        assert {team.group for team in answer.team_leaders} == (
            {answer.team.group} if kind.by_teams else set()
        )
        assert not answer.team.deals
    assert b"Why" not in (await own(cup, players[0], all_lines=True)).SerializeToString()


async def test_a_club_night_ranks_the_whole_field_and_shows_it_to_one_who_waits():
    cup, _ = two_rounds()
    answer = await own(cup, "c", 2)
    assert (answer.standing.rank, answer.field) == (2, 3)
    assert [(other.name, other.house) for other in answer.others] == [("house", True)]
    sat_out, waiting = await own(cup, "b", 2), await own(cup, "newcomer", 2)
    assert (sat_out.standing.total, len(sat_out.lines)) == (-500, 0)
    assert not waiting.HasField("standing")
    assert [leader.name for leader in waiting.leaders] == ["late", "c", "a"]


QUIET, DECKS = replace(PHONES, phones=PhoneRules(players_see_results=False)), replace(PHONES, phones=None)


@pytest.mark.parametrize(
    ("rules", "terms", "hidden"),
    [
        (PHONES, {}, False),
        (QUIET, {"tables_see_results": True}, True),
        (QUIET, {"closed_session": 1}, False),
        (DECKS, {"tables_see_results": True}, False),
        (replace(DECKS, tables_see_results=True), {}, True),
        (replace(PHONES, scoreboard_hidden=True), {}, True),
        (PHONES, {"hidden_sessions": [1]}, True),
        (replace(PHONES, scoreboard_hidden=True), {"closed_session": 1}, False),
        (PHONES, {"hide_scoreboard": True, "closed_session": 1}, True),
    ],
)
async def test_while_results_are_hidden_another_table_changes_nothing(rules, terms, hidden):
    answers = []
    for elsewhere in (100, 900):
        cup = Cup()
        cup.terms = terms
        cup.open(rules, seated("a", "b", "c", "d")).release(a=300, b=-300, c=elsewhere, d=-elsewhere)
        answers.append(await own(cup, "a", all_lines=True))
    assert (answers[0].hidden, answers[0] == answers[1]) == (hidden, hidden)
    assert [line.result for line in answers[0].lines] == [300]
