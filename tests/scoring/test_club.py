"""N3, on paper and in the service, against a scorer that shares nothing with either."""

import json
from dataclasses import replace
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from random import Random

import pytest

from evenhand_proto.v1 import scoring_pb2 as api
from evenhand_rules.competition import Place
from evenhand_rules.scoring import Mark, score_club
from evenhand_rules.settings import PhoneRules, Scoring, SessionRules, Stage
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import Invalid
from evenhand_scoring.file_handlers import FileHandlers
from evenhand_scoring.scoring_handlers import ScoringHandlers
from evenhand_sheets import read_grids, read_night_sheet
from tests.scoring.feeds import Cup

ROUND = SessionRules(
    stage=Stage.CLUB_ROUND, scoring=Scoring.SEAT_MEANS, seats=2, deals=2, phones=PhoneRules()
)


def brute_force(hands, names):
    """`hands` holds (deal, player, seat, chips or "avg")."""
    totals = dict.fromkeys(names, Fraction(0))
    for deal, player, seat, chips in hands:
        others = [c for d, p, s, c in hands if (d, s) == (deal, seat) and p != player and c != "avg"]
        if chips != "avg" and others:
            totals[player] += chips - Fraction(sum(others), len(others))
    played = {name: sum(hand[1] == name for hand in hands) for name in names}
    half = len({hand[0] for hand in hands}) / 2
    placed = [name for name in names if played[name] >= half and not name.startswith("house")]
    return {
        name: (
            played[name],
            int((Decimal(total.numerator) / total.denominator).quantize(Decimal(1), ROUND_HALF_UP)),
            1 + sum(totals[other] > total for other in placed) if name in placed else None,
        )
        for name, total in totals.items()
    }


def random_night(lot):
    """Rounds of several sizes. A seat can be empty, or change hands, and a leaver can come back."""
    cup, hands, first = Cup(), [], 0
    people = [f"p{number}" for number in range(lot.randint(6, 16))] + ["house"]
    for _ in range(lot.randint(1, 4)):
        seats, deals, places = lot.randint(2, 4), lot.randint(2, 7), []
        there, change = lot.sample(people, lot.randint(4, len(people))), lot.randint(1, deals - 1)
        spare = [name for name in people if name not in there]
        for index, name in enumerate(there):
            place = Place(name, index // seats + 1, index % seats + 1, "", 1, deals)
            if index and lot.random() < 0.3:
                spare.append(name)
                comer = spare.pop(lot.randrange(len(spare)))
                back = replace(place, player_id=comer, first_deal=lot.randint(change + 1, deals))
                places += [replace(place, last_deal=change), back]
            else:
                places.append(place)
        feed = cup.open(replace(ROUND, seats=seats, deals=deals), places)
        for deal in range(1, deals + 1):
            seated = [place for place in places if place.first_deal <= deal <= place.last_deal]
            cells = {place.player_id: lot.choice([Mark.AVERAGE, 0, 0, 1, -25, 100, -300]) for place in seated}
            feed.release(**cells)
            hands += [(first + deal, place.player_id, place.seat, cells[place.player_id]) for place in seated]
        feed.decide()
        first += deals
    return cup, hands


def by_name(lines):
    return {line["player"]: (line["deals"], line["total"], line["rank"]) for line in lines}


def on_paper(content):
    return [line.as_json() for line in score_club(read_night_sheet(content).sheet).standings]


async def places_of(cup):
    return await ScoringHandlers(cup.cache).get_places(api.GetPlacesRequest(event_id="cup"), None)


@pytest.mark.parametrize("seed", range(60))
async def test_the_service_and_its_sheets_agree_with_brute_force(seed):
    cup, hands = random_night(Random(seed))
    last, expected = len(cup.feeds), brute_force(hands, {hand[1] for hand in hands})
    shown = await cup.players(last)
    assert {name: (p.deals_played, p.total, p.rank or None) for name, p in shown.items()} == expected
    for session, whole_night in [(last, True), *((number, False) for number in cup.feeds)]:
        sheet = await cup.ask("download_score_sheet", session, whole_night=whole_night)
        published = await cup.ask("download_standings", session, whole_night=whole_night)
        assert on_paper(sheet.file.content) == json.loads(published.file.content)
        assert not whole_night or by_name(json.loads(published.file.content)) == expected
    placed = {place.name: place.place for place in (await places_of(cup)).places}
    assert placed == {name: rank for name, (_, _, rank) in expected.items() if rank}
    for card in (await cup.ask("get_scorecards", last)).scorecards:
        assert abs(sum(one.score for one in card.rounds) - card.standing.total) <= 0.5 + 1e-9
        assert sum(one.deals for one in card.rounds) == card.standing.deals_played
        assert abs(sum(line.result - line.seat_mean for line in card.lines) - card.standing.margin) < 0.51


def seated(*names):
    return [Place(name, index // 2 + 1, index % 2 + 1) for index, name in enumerate(names)]


def two_rounds():
    cup = Cup()
    first = cup.open(ROUND, seated("a", "b", "c", "house"))
    first.release(a=600, b=-600, c=200, house=-200)
    first.release(a=100, b=-100)
    first.decide()
    second = cup.open(replace(ROUND, deals=3), seated("a", "c", "late", "house"))
    second.release(late=900, house=-900)
    second.release()
    second.release()
    second.decide()
    return cup, second


async def test_a_round_shows_the_night_with_those_who_sat_out():
    cup, _ = two_rounds()
    lines = (await cup.ask("get_standings", 2)).standings.players
    assert [(p.name, p.rank, p.total, p.margin, p.deals_played, p.table, p.house) for p in lines] == [
        ("late", 1, 900, 900, 3, 2, False),
        ("c", 2, 400, 900, 5, 1, False),
        ("a", 3, -400, -900, 5, 1, False),
        ("b", 0, -500, 0, 2, 0, False),
        ("house", 0, -400, -900, 5, 2, True),
    ]
    earlier = await cup.players(2, through_deal=2)
    assert (earlier["b"].rank, earlier["late"].rank, earlier["late"].previous_rank) == (4, 1, 0)
    assert not any(line.advances for line in lines)
    cut = await cup.ask("get_cut", 2)
    assert cut.complete
    assert not cut.qualifiers


async def test_an_adjustment_stays_in_the_total_and_a_leaver_keeps_their_score():
    cup, second = two_rounds()
    cup.feeds[1].adjust("a", 1_000)
    second.withdraw("a")
    a = (await cup.players(2))["a"]
    assert (a.total, a.rank, a.adjustment, a.out_after) == (600, 2, 0, 3)
    sheet = await cup.ask("download_score_sheet", 2, whole_night=True)
    assert by_name(on_paper(sheet.file.content))["a"] == (5, 600, 2)


async def test_places_are_complete_once_the_director_has_ended_the_night():
    cup, _ = two_rounds()
    cup.prizes = [50, 30, 20, 10]
    placed = await places_of(cup)
    assert [(place.name, place.prize) for place in placed.places] == [("late", 50), ("c", 30), ("a", 20)]
    assert not placed.complete
    cup.terms = {"event_over": True, "closed_session": 2}
    assert (await places_of(cup)).complete
    request = api.GetPlacesRequest(event_id="cup", through_session=1)
    assert not (await ScoringHandlers(cup.cache).get_places(request, None)).complete


async def test_a_preview_of_an_earlier_round_reaches_the_night_and_its_prizes():
    cup, _ = two_rounds()
    cup.prizes = [50]
    would_be = cup.feeds[1].after()
    would_be.adjustments.add(player_id="c", amount=501, after_deal=2)
    after = (await cup.ask("preview_results", 1, feed=would_be)).consequences
    assert {(one.name, one.rank_after) for one in after.later_changes} == {("c", 1), ("late", 2)}
    assert {(one.name, one.prize_after) for one in after.places} == {("c", 50), ("late", 0)}


async def test_the_workbook_has_everyone_and_a_sheet_that_scores_the_same():
    cup, _ = two_rounds()
    request = api.DownloadResultsRequest(event_id="cup")
    content = (await FileHandlers(cup.cache).download_results(request, Caller())).file.content
    night = next(grid for grid in read_grids(content) if grid.worksheet == "Night")
    assert night.rows[2].cells == ("2", "c", "5", "400", "-500", "900", "0")
    assert night.rows[4].cells == ("", "b", "2", "-500", "-500", "", "0", "too few deals")
    assert by_name(on_paper(content))["house"] == (5, -400, None)


async def test_only_a_club_night_has_a_whole_night():
    cup = Cup()
    cup.open(SessionRules(), seated("a", "b"))
    with pytest.raises(Invalid, match="not a club night"):
        await cup.ask("download_standings", whole_night=True)
