import pytest

from evenhand_display.publication import past_the_delay, visibility
from evenhand_display.views.tree import merged_lines
from evenhand_proto.v1.events_pb2 import Event, EventSession, Publication
from evenhand_proto.v1.settings_pb2 import SessionRules

MINUTE = 60_000
NOW = 100 * MINUTE
TIMES = [70 * MINUTE, 90 * MINUTE, 95 * MINUTE]


@pytest.mark.parametrize(
    ("choices", "times", "planned", "shown"),
    [
        ({}, TIMES, 9, 3),
        ({"delay_minutes": 10}, TIMES, 9, 2),
        ({"delay_minutes": 11}, TIMES, 9, 1),
        ({"delay_minutes": 11}, TIMES, 3, 1),
        ({"delay_minutes": 1}, [0, *TIMES], 9, 0),
        ({"delay_deals": 2}, TIMES, 9, 1),
        ({"delay_deals": 5}, TIMES, 9, 0),
        ({"delay_deals": 2}, TIMES, 3, 3),
        ({"delay_deals": 2, "delay_minutes": 1}, TIMES, 9, 1),
        ({"delay_deals": 1, "delay_minutes": 40}, TIMES, 9, 0),
    ],
)
def test_a_deal_shows_once_both_delays_have_passed(choices, times, planned, shown):
    assert past_the_delay(Publication(**choices), times, planned, NOW) == shown


def two_sessions(first_rules, first_phase="CLOSED", **choices):
    sessions = [
        EventSession(
            session=1, phase=f"SESSION_PHASE_{first_phase}", rules=SessionRules(deals=3, **first_rules)
        ),
        EventSession(session=2, phase="SESSION_PHASE_OPEN", rules=SessionRules(deals=3)),
    ]
    event = Event(sessions=sessions, publication=Publication(**choices))
    return list(visibility(event, {1: TIMES, 2: []}, NOW))


def test_a_delayed_session_holds_back_the_next_ones_carry_over_and_its_cut():
    first, second = two_sessions({"advance": 2}, delay_minutes=10)
    assert (first.deals, first.complete, second.standings, second.seating) == (2, False, False, False)
    first, second = two_sessions({"advance": 2}, delay_minutes=5)
    assert first.complete and second.standings and second.seating


def test_seating_that_follows_no_cut_is_not_held_back():
    assert two_sessions({}, delay_minutes=10)[1].seating
    assert not two_sessions({"three_stack": {"loss": 1}}, delay_minutes=10)[1].seating


def test_a_session_hidden_by_the_rules_shows_when_it_closes():
    assert two_sessions({"scoreboard_hidden": True}, "PROVISIONAL")[0].deals == 0
    assert two_sessions({"scoreboard_hidden": True})[0].deals == 3


def step(seat, kind, amount=0, **more):
    return {"street": 0, "seat": seat, "kind": kind, "amount": amount, **more}


def test_the_tree_shares_what_the_tables_shared_and_parts_where_they_did():
    lines = merged_lines(
        {
            1: [step(3, "fold"), step(1, "call", 200), step(2, "check")],
            2: [step(3, "time_called"), step(1, "raise", 400), step(2, "fold")],
            3: [
                step(3, "fold"),
                step(1, "raise", 600),
                step(2, "raise", 20_000, all_in=True),
                step(2, "show"),
            ],
        }
    )
    told = [(line.get("parent"), line["tables"], [each["kind"] for each in line["steps"]]) for line in lines]
    assert told == [
        (None, [1, 2, 3], ["fold"]),
        (0, [2, 3], ["raise"]),
        (1, [2], ["fold"]),
        (1, [3], ["all_in"]),
        (0, [1], ["call", "check"]),
    ]
    assert lines[1]["steps"] == [{"street": 0, "seat": 1, "kind": "raise", "least": 400, "most": 600}]
