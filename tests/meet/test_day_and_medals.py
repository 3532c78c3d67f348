"""M5, and the medal table."""

from dataclasses import astuple, replace

from evenhand_rules.meet.medals import Medallist, medal_table
from evenhand_rules.meet.timetable import FinalDay, plan_day
from tests.meet.playing import ZONE, at, preset

DAY = FinalDay("2013-11-16")


def spans(*times):
    return [tuple(at(f"2013-11-16 {time}") for time in span.split("-")) for span in times]


def planned(rounds):
    return [(one.starts_at_ms, one.ends_at_ms) for one in rounds]


def test_finals_start_at_half_past_nine_and_rest_ten_minutes_between_rounds():
    rounds = replace(preset("dou_dizhu"), day=DAY).timetable(ZONE)
    assert planned(rounds) == spans("09:30-10:00", "10:10-10:40", "10:50-11:20")


def test_a_round_under_way_at_noon_goes_on_at_half_past_one():
    rounds = replace(preset("go"), day=DAY).timetable(ZONE)
    assert planned(rounds) == spans("09:30-11:30", "11:40-15:10", "15:20-17:20")
    assert [(one.adjourns_at_ms, one.resumes_at_ms) for one in rounds] == [
        (0, 0),
        *spans("12:00-13:30"),
        (0, 0),
    ]


def test_no_round_starts_in_the_adjournment():
    assert planned(plan_day(DAY, ZONE, [150, 60])) == spans("09:30-12:00", "13:30-14:30")
    assert planned(plan_day(replace(DAY, starts="14:00"), ZONE, [60])) == spans("14:00-15:00")
    assert plan_day(FinalDay(), ZONE, [60]) == []


def test_the_medal_table_goes_by_golds_then_silvers_then_bronzes():
    won = [(2, "a", "Jade"), (2, "b", "Jade"), (1, "c", "Coral"), (3, "Li", "", "1"), (3, "Li", "", "2")]
    assert [astuple(row) for row in medal_table(Medallist(*one) for one in won)] == [
        (1, "Coral", 1, 0, 0, ""),
        (2, "Jade", 0, 2, 0, ""),
        (3, "Li", 0, 0, 1, "1"),
        (3, "Li", 0, 0, 1, "2"),
    ]


def test_a_team_has_one_line_however_it_was_typed():
    won = [(1, "a", "jade"), (2, "b", "Jade"), (3, "c", "ＪＡＤＥ."), (1, "d", "Coral")]
    assert [astuple(row)[:5] for row in medal_table(Medallist(*one) for one in won)] == [
        (1, "Jade", 1, 1, 1),
        (2, "Coral", 1, 0, 0),
    ]
