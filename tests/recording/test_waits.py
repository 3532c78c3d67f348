"""Releases, waits and exits (D4, D8, C6, C7, C9)."""

import pytest

from evenhand_proto.v1.results_pb2 import Seating
from evenhand_recording.decisions import control
from evenhand_recording.views.feed import results_feed
from evenhand_recording.views.floor import quiet_tables
from evenhand_rules.settings import Scoring, ThreeStackRule
from tests.recording.hall import Hall, player
from tests.recording.refusing import refused

ONE_STACK = ThreeStackRule(loss=20_000, gap=20_000, wait=True)


@pytest.fixture
def hall():
    """Seat 2 of table 1 has lost a stack on deal 1, which table 2 has yet to play."""
    hall = Hall(three_stack=ONE_STACK)
    hall.at[1].lose_stack(2)
    return hall


def exits(hall):
    return [(gone.player_id, gone.decided_on_deal, gone.out_after) for gone in results_feed(hall.play).exits]


def test_d8_a_table_may_have_two_unreleased_deals_behind_it():
    hall = Hall()
    fast, slow = hall.at.values()
    for _ in range(3):
        fast.fold_round()
    with refused("wait_lead_limit"):
        fast.open()
    assert not hall.floor().tables[0].wait_alert
    hall.now_ms += 121_000
    assert hall.floor().tables[0].wait_alert
    slow.fold_round()
    assert (hall.play.released, fast.wait()) == (1, "")


def test_d8_the_director_can_change_or_waive_the_limit_or_end_one_wait():
    hall = Hall(lead_limit=0)
    table = hall.at[1]
    table.fold_round()
    hall.rule("end_wait", table=1)
    table.fold_round()
    assert table.wait() == "lead_limit"
    hall.rule("set_lead_limit", lead_limit=2)
    table.fold_round()
    assert table.wait() == "lead_limit"
    hall.rule("set_lead_limit")
    assert table.wait() == ""


def test_a_pause_stops_new_deals_and_the_clock_but_not_the_hand_in_play():
    hall = Hall()
    hall.at[1].open()
    hall.phase("paused")
    played_ms = hall.floor().played_ms
    hall.at[1].send("fold", 1)
    with refused("wait_paused"):
        hall.at[2].open()
    hall.now_ms += 600_000
    assert (hall.floor().played_ms, quiet_tables(hall.play, hall.now_ms, 300_000)) == (played_ms, 0)
    hall.phase("open")
    hall.now_ms += 600_000
    hall.at[2].open()
    assert quiet_tables(hall.play, hall.now_ms, 300_000) == 1


def test_c7_the_table_waits_for_the_verdict_and_not_only_for_the_release(hall):
    assert hall.at[1].wait() == "three_stacks"
    hall.at[2].fold_round()
    assert (hall.at[1].wait(), hall.at[2].wait()) == ("three_stacks", "")
    hall.verdict(1)
    assert (hall.at[1].wait(), hall.at[1].view().seats) == ("", [1, 2, 3])


def test_c6_the_seat_is_empty_from_the_next_deal(hall):
    hall.at[2].fold_round()
    hall.verdict(1, "t1s2")
    with refused("seats_changed"):
        hall.at[1].open(seats=[1, 2, 3])
    hall.everyone_folds()
    assert hall.sheet()["t1s2"] == [-20_000, "out"]
    assert exits(hall) == [("t1s2", 1, 1)]


def test_c7_a_pending_average_counts_as_a_lost_stack():
    hall = Hall(three_stack=ONE_STACK)
    hall.rule("foul_deal", table=1, deal=1)
    assert hall.at[1].wait() == "three_stacks"
    assert [row.pending_averages for row in hall.at[1].view().points] == [1, 1, 1]
    hall.at[2].fold_round()
    assert (hall.at[1].wait(), hall.at[1].points()) == ("", [0, -100, 100])


@pytest.mark.parametrize("verdict_comes_first", [True, False])
def test_c7_an_offline_table_plays_on_and_its_hands_stand(hall, verdict_comes_first):
    hall.at[2].fold_round()
    if verdict_comes_first:
        hall.verdict(1, "t1s2")
    hall.at[1].offline = True
    hall.at[1].fold_round(seats=[1, 2, 3])
    hall.verdict(1, "t1s2")
    assert hall.at[1].view().seats == [1, 3]
    assert exits(hall) == [("t1s2", 1, 1)]
    hall.at[2].fold_round()
    hall.everyone_folds()
    assert hall.sheet()["t1s2"] == [-20_000, 0, "out"]
    assert exits(hall) == [("t1s2", 1, 2)]


def test_a_verdict_is_recorded_once_in_order_and_not_from_overtaken_results(hall):
    hall.at[2].fold_round()
    asked_at = hall.play.feed.version
    hall.rule("correct_hand", table=1, deal=1, chips=[0, -100, 100])
    assert not control.record_verdict(hall.play, 1, ["t1s2"], asked_at, hall.stamp()).records
    hall.verdict(2, "t1s1")
    hall.verdict(1)
    hall.verdict(1, "t1s2")
    assert (hall.play.decided, exits(hall)) == (1, [])


def test_c7_a_correction_never_rewrites_an_exit_but_the_director_can(hall):
    hall.at[2].fold_round()
    hall.verdict(1, "t1s2")
    hall.everyone_folds()
    hall.rule("correct_hand", table=1, deal=1, chips=[0, -100, 100])
    assert hall.sheet()["t1s2"] == [-100, "out"]
    hall.rule("reinstate", player_id="t1s2")
    assert (hall.sheet()["t1s2"], hall.at[1].view().seats) == ([-100, "avg"], [1, 2, 3])
    assert results_feed(hall.play).settled_player_ids == ["t1s2"]


def test_d4_a_lone_player_gets_the_average_and_holds_up_nobody():
    hall = Hall(tables=3, empty=[(1, 1), (1, 3), (2, 1), (2, 2), (2, 3)])
    assert (hall.at[1].view().deal, hall.at[2].view().deal) == (0, 0)
    hall.at[3].fold_round()
    assert hall.sheet()["t1s2"] == ["avg"]
    assert hall.at[1].points() == [-100]


def test_a_withdrawal_that_leaves_one_player_releases_what_the_table_held_up():
    hall = Hall(empty=[(1, 3)])
    hall.at[2].fold_round()
    hall.rule("withdraw", player_id="t1s1")
    assert (hall.sheet()["t1s1"], hall.sheet()["t1s2"]) == (["out"], ["avg"])


def test_a_player_withdrawn_in_mid_hand_finishes_it():
    hall = Hall()
    hall.at[1].open()
    hall.rule("withdraw", player_id="t1s2")
    hall.at[1].send("fold", 1)
    hall.at[1].send("fold", 2)
    hall.at[1].finish()
    hall.at[2].fold_round()
    hall.everyone_folds()
    assert hall.sheet()["t1s2"] == [-100, "out"]


def test_c9_c12_finalists_change_seats_between_matches_and_a_leavers_opponent_sits_out():
    seatings = [
        Seating(player=player(place // 2 + 1, place % 2 + 1, name), first_deal=first, last_deal=first + 1)
        for first, names in ((1, "abcd"), (3, "cadb"))
        for place, name in enumerate(names)
    ]
    hall = Hall(seats=2, deals=4, match_deals=(2, 2), scoring=Scoring.ROUND_ROBIN, seatings=seatings)
    hall.at[1].fold_round()
    hall.at[1].fold_round()
    assert hall.at[1].wait() == "new_match"
    hall.at[2].fold_round()
    hall.rule("withdraw", player_id="d")
    assert [row.player_id for row in hall.at[1].view().points] == ["c", "a"]
    hall.at[1].fold_round()
    hall.at[1].fold_round()
    assert (hall.play.released, hall.sheet()["b"]) == (4, [None, None, "avg", "avg"])


def test_sealing_names_what_it_waits_for_and_every_step_can_be_repeated():
    hall = Hall(deals=1, three_stack=ONE_STACK)
    hall.at[1].fold_round()
    with refused("table_unfinished", "Table 2 has not finished deal 1"):
        hall.phase("sealed")
    hall.at[2].fold_round()
    with refused("verdict_pending"):
        hall.phase("sealed")
    hall.verdict(1)
    with refused("not_sealed"):
        hall.phase("closed")
    hall.phase("sealed")
    with refused("session_closing"):
        hall.rule("adjust_total", player_id="t1s1", amount=100)
    with refused("session_over"):
        hall.at[1].dealer("dispute")
    hall.phase("closed")
    length = len(hall.journal)
    hall.phase("sealed")
    hall.phase("closed")
    assert len(hall.journal) == length
