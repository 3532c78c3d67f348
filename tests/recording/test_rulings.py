"""The director's rulings, and what the results feed makes of them."""

import pytest

from evenhand_proto.v1.recording_records_pb2 import PlayRecord
from evenhand_proto.v1.rulings_pb2 import RULING_KIND_SKIP_DEAL, Ruling
from evenhand_recording.decisions import control, rulings
from evenhand_recording.views.feed import results_feed
from evenhand_recording.views.table import other_tables
from evenhand_rules.settings import Scoring
from tests.recording.hall import Hall, player
from tests.recording.refusing import refused


@pytest.fixture
def hall():
    return Hall()


def test_d6_a_fouled_deal_ends_the_hand_and_a_later_one_is_passed_over(hall):
    table = hall.at[1]
    table.open()
    hall.rule("foul_deal", table=1, deal=1)
    hall.rule("foul_deal", table=1, deal=3)
    with refused("hand_ruled"):
        table.send("fold", 1)
    table.fold_round()
    assert table.view().deal == 4
    for _ in range(3):
        hall.at[2].fold_round()
    assert hall.sheet()["t1s3"] == ["avg", -100, "avg"]


def test_d6_the_average_is_of_played_results_with_halves_away_from_zero():
    hall = Hall(tables=3, smallest_chip=1, tables_see_results=True)
    hall.rule("bare_result", table=1, deal=1, chips=[1, -1, 0])
    hall.rule("bare_result", table=2, deal=1, chips=[2, -2, 0])
    with refused("not_released"):
        other_tables(hall.play, 1)
    hall.rule("skip_deal", table=3, deal=1)
    assert hall.at[3].points() == other_tables(hall.play, 1)[2].chips == [2, -2, 0]


def test_tables_see_each_others_results_only_where_allowed(hall):
    hall.everyone_folds()
    with refused("results_hidden"):
        other_tables(hall.play, 1)


def test_d6_an_exposed_hand_gets_the_average_and_its_chips_stay_in_the_pot(hall):
    table = hall.at[1]
    table.open()
    hall.rule("exposed_card", table=1, deal=1, seat=2)
    table.head = table.view().hand.head
    with refused("ruling_stands"):
        table.send("undo")
    table.send("fold", 1)
    assert table.finish() == [0, 0, 100]
    hall.at[2].fold_round()
    hall.rule("exposed_card", table=2, deal=1, seat=1)
    assert [cells[0] for cells in hall.sheet().values()] == [0, "avg", 100, "avg", -100, 100]


def test_h7_a_killed_hand_loses_what_it_put_in(hall):
    table = hall.at[1]
    table.open()
    hall.rule("kill_hand", table=1, deal=1, seat=3)
    table.head = table.view().hand.head
    table.send("raise", 1, 400)
    table.send("fold", 2)
    assert table.finish() == [300, -100, -200]


def test_a_skip_leaves_finished_deals_alone(hall):
    hall.at[1].fold_round()
    with refused("hand_finished"):
        hall.rule("skip_deal", table=1, deal=1)
    hall.rule("skip_deal", table=1, deal=1, through_deal=3)
    hall.rule("skip_deal", table=2, deal=1, through_deal=3)
    assert hall.sheet()["t1s3"] == [100, "avg", "avg"]


def test_a_ruling_needs_a_reason_counts_once_and_is_in_the_audit_trail(hall):
    with refused("reason_missing"):
        hall.rule("adjust_total", player_id="t1s1", amount=-500, reason=" ")
    for _ in range(2):
        hall.rule("adjust_total", id="late", player_id="t1s1", amount=-500, reason="Late")
    with refused("id_reused"):
        hall.rule("adjust_total", id="late", player_id="t1s2", amount=-500, reason="Late")
    assert [made.amount for made in results_feed(hall.play).adjustments] == [-500]
    (entry,) = hall.play.audit
    assert (entry.kind, entry.reason, entry.details["player"]) == ("adjust_total", "Late", "T1S1")


def test_d9_wrongly_seated_players_swap_seats_and_results(hall):
    hall.at[1].lose_stack(2)
    hall.at[2].fold_round()
    hall.rule("reassign_seat", player_id="t2s3", table=1, seat=2)
    assert (hall.sheet()["t2s3"], hall.sheet()["t1s2"]) == ([-20_000], [100])
    with refused("players_must_move"):
        Hall(scoring=Scoring.MATCH_POINTS).rule("reassign_seat", player_id="t2s3", table=1, seat=2)


def test_t1_a_reserve_comes_in_at_the_next_unopened_deal(hall):
    hall.at[1].fold_round()
    hall.rule("substitute", player=player(1, 3, "reserve"))
    hall.at[2].fold_round()
    hall.everyone_folds()
    assert (hall.sheet()["t1s3"], hall.sheet()["reserve"]) == ([100, None], [None, -100])
    with refused("seated_twice"):
        hall.rule("substitute", player=player(2, 3, "reserve"))


def test_c11_scores_can_be_corrected_after_closing_but_nobody_leaves():
    hall = Hall(deals=1)
    hall.everyone_folds()
    hall.phase("sealed")
    hall.phase("closed")
    hall.rule("correct_hand", table=1, deal=1, chips=[300, -100, -200])
    assert hall.sheet()["t1s1"] == [300]
    with refused("session_over"):
        hall.rule("withdraw", player_id="t1s1")


def test_a_preview_changes_nothing_and_releases_nothing(hall):
    hall.at[1].lose_stack(2)
    before = (results_feed(hall.play), hall.at[2].view())
    skip = PlayRecord(stamp=hall.stamp(), ruling=Ruling(kind=RULING_KIND_SKIP_DEAL, table=2, deal=1))
    assert results_feed(rulings.preview(hall.play, skip)) == before[0]
    assert (results_feed(hall.play), hall.at[2].view()) == before


def test_a_previewed_correction_leaves_the_released_hand_as_it_is(hall):
    hall.everyone_folds()
    before = hall.sheet()
    foul = PlayRecord(stamp=hall.stamp(), ruling=Ruling(kind="RULING_KIND_FOUL_DEAL", table=2, deal=1))
    assert rulings.preview(hall.play, foul).result(2, 1).averaged == (1, 2, 3)
    assert hall.sheet() == before


def test_the_feed_gives_only_what_changed_and_everything_when_in_doubt(hall):
    hall.everyone_folds(3)
    held = results_feed(hall.play)
    hall.rule("foul_deal", table=1, deal=2)
    news = results_feed(hall.play, held.version, held.fingerprint)
    assert (news.complete, [deal.deal for deal in news.deals], len(news.seatings)) == (False, [2], 0)
    assert results_feed(hall.play, held.version, held.fingerprint ^ 1).complete
    assert results_feed(hall.play, news.version + 1).complete
    hall.commit(control.rename(hall.play, "t1s1", "李娜", hall.stamp()))
    assert results_feed(hall.play, news.version).seatings[0].player.name == "李娜"
