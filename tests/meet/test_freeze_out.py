"""M2: hands, the button and places."""

import pytest

from evenhand_proto.v1.contest_reports_pb2 import FreezeOutCommand, Report
from evenhand_rules.hand import Kind
from evenhand_rules.meet.contest import Departure
from evenhand_rules.meet.freeze_out import ChipCount, Command, Level, Step
from evenhand_wire.contests import report_from_wire
from tests.meet.playing import refused
from tests.meet.tables import Table

ACES, KINGS, QUEENS = "As Ah", "Ks Kh", "Qs Qh"


def test_nine_start_with_ten_thousand_and_stacks_carry_on():
    table = Table()
    assert table.positions == (1, 2, 3)
    table.walk()
    table.walk()
    assert table.stacks == [10_000, 9_975, 10_000, 10_025, *[10_000] * 5]


def test_side_pots_go_to_the_best_hand_in_each():
    table = Table(2_000, 8_000, 20_000)
    table.showdown({1: ACES, 2: KINGS, 3: QUEENS})
    assert table.stacks == [6_000, 12_000, 12_000]
    assert [(pot.amount, sorted(pot.seats)) for pot in table.view.last_hand.pots] == [
        (6_000, [1, 2, 3]),
        (12_000, [2, 3]),
    ]


def test_of_two_out_on_one_hand_the_one_who_began_with_more_is_placed_higher():
    table = Table(2_000, 8_000, 20_000, 10_000)
    table.showdown({1: KINGS, 2: QUEENS, 3: ACES})
    assert table.places == {"2": 3, "1": 4}
    table.showdown({3: KINGS, 4: QUEENS})
    assert table.places == {"3": 1, "4": 2, "2": 3, "1": 4}
    assert table.contest.is_decided
    with refused("contest_decided"):
        table.enter("open")


def test_two_out_on_one_hand_from_equal_stacks_share_the_place():
    table = Table(10_000, 10_000, 10_000)
    table.showdown({1: KINGS, 2: QUEENS, 3: ACES})
    assert table.places == {"3": 1, "1": 2, "2": 2}


@pytest.mark.parametrize(
    ("out", "following"),
    [
        (3, [(2, 0, 4), (3, 4, 5), (4, 5, 6)]),
        (2, [(2, 3, 4), (3, 4, 5), (4, 5, 6)]),
        (4, [(2, 3, 5), (3, 5, 6), (5, 6, 7)]),
    ],
    ids=["dead small blind, then dead button", "dead button", "the next big blind is out"],
)
def test_the_dead_button_rule_lets_nobody_skip_the_big_blind(out, following):
    table = Table()
    table.knock_out(out, winner=9)
    for positions in following:
        assert table.positions == positions
        table.walk()
    assert sum(table.stacks) == 90_000


@pytest.mark.parametrize(("out", "button", "big_blind"), [(1, 3, 2), (2, 3, 1), (3, 2, 1)])
def test_on_the_move_to_heads_up_nobody_posts_the_big_blind_twice(out, button, big_blind):
    table = Table(10_000, 10_000, 10_000)
    table.knock_out(out, winner=button)
    assert table.positions == (button, button, big_blind)
    table.enter("open")
    assert table.view.hand.turn.seat == button
    table.enter("call", button)
    table.enter("check", big_blind)
    table.enter("street_dealt", cards="2c 7d 9h")
    assert table.view.hand.turn.seat == big_blind
    table.enter("fold", big_blind)
    table.enter("confirm")
    assert table.positions == (big_blind, big_blind, button)


@pytest.mark.parametrize(("antes", "pot"), [({}, 75), ({"ante": 25}, 300), ({"big_blind_ante": 50}, 125)])
def test_antes_are_optional(antes, pot):
    table = Table(levels=(Level(25, 50, 25, **antes),))
    table.enter("open")
    assert table.view.hand.pot == pot


def test_a_card_seen_twice_is_refused_however_it_is_written():
    table = Table()
    table.bet(1, 2)
    table.enter("show", 1, "As 10h")
    for kind, seat, cards in [("show", 2, "Th 2c"), ("street_dealt", 0, "2c 3c aS"), ("show", 2, "Kd Kd")]:
        with refused("card_seen_twice"):
            table.enter(kind, seat, cards)
    with refused("wrong_card_count"):
        table.enter("street_dealt", cards="2c 3c")
    with refused("bad_card"):
        table.enter("show", 2, "1x 2c")


def test_a_showdown_needs_the_cards_or_a_winner_who_is_in_the_hand():
    table = Table()
    table.bet(1, 2, 3)
    table.run_out()
    table.enter("show", 1, KINGS)
    table.enter("show", 2, QUEENS)
    with refused("cards_missing"):
        table.enter("confirm")
    with refused("winner_not_live"):
        table.enter("propose", seats=(4,))
    with refused("cards_disagree"):
        table.enter("propose", seats=(2,))
    table.enter("propose", seats=(3,))
    table.enter("confirm")
    assert table.stacks[:3] == [0, 0, 30_000]


@pytest.mark.parametrize(
    ("code", "chips"),
    [
        ("winner_not_at_table", (-100, 0, 0, 100)),
        ("chips_do_not_add_up", (-100, 200, 0)),
        ("impossible_result", (-2_100, 2_100, 0)),
        ("impossible_result", (5_000, -5_000, 0)),
        ("impossible_result", (-10, 10, 0)),
    ],
)
def test_an_impossible_bare_result_is_refused(code, chips):
    table = Table(2_000, 8_000, 20_000)
    table.enter("open")
    with refused(code):
        table.enter("bare_result", chips=chips)


@pytest.mark.parametrize(("ante", "most_lost"), [(0, 5_000), (50, 5_050)])
def test_a_bare_result_takes_no_more_from_a_player_than_one_opponent_can_match(ante, most_lost):
    table = Table(5_000, 5_000, 20_000, levels=(Level(25, 50, 25, big_blind_ante=ante),))
    table.enter("open")
    with refused("impossible_result"):
        table.enter("bare_result", chips=(2_500, most_lost - 2_475, -most_lost - 25))
    table.enter("bare_result", chips=(2_500, most_lost - 2_500, -most_lost))
    assert table.view.hand.chips[2] == -most_lost


def test_undo_goes_back_through_cards_to_the_opening_but_not_past_a_confirmation():
    table = Table(10_000, 10_000)
    table.bet(1, 2)
    table.enter("show", 1, ACES)
    table.enter("undo")
    table.enter("show", 2, ACES)
    for _ in range(4):
        table.enter("undo")
    assert (table.view.hand, table.view.step) == (None, 0)
    table.walk()
    with refused("hand_not_open"):
        table.enter("undo")


def test_a_device_that_is_behind_is_refused():
    table = Table()
    table.enter("open")
    table.enter("fold", 4)
    with refused("table_moved_on"):
        table.report(Command(Kind.FOLD, hand=1, step=1, seat=5))


def test_a_hand_dealt_from_other_stacks_is_refused_but_a_correction_keeps_the_later_hands():
    table = Table(10_000, 10_000, 10_000)
    table.enter("open", chips=(10_000, 10_000, 10_000))
    result = table.enter("bare_result", chips=(100, -100))
    table.enter("confirm")
    with refused("other_stacks"):
        table.enter("open", chips=(10_000, 10_000, 10_000))
    table.enter("open", chips=(10_100, 9_900, 10_000))
    assert table.correct(result, Command(Step.BARE_RESULT, 1, 1, chips=(200, -200))) == []
    assert table.stacks == [10_200, 9_800, 10_000]


def test_the_time_to_act_runs_from_the_latest_command_and_only_the_dealers_call_folds():
    table = Table()
    assert (table.contest.settings.action_seconds, table.view.moved_at_ms) == (45, None)
    table.enter("open")
    table.now_ms += 60_000
    assert (table.view.hand.turn.seat, table.view.moved_at_ms) == (4, table.now_ms - 60_000)
    table.enter("time_called", 4)
    assert (table.view.hand.turn.seat, table.view.moved_at_ms) == (5, table.now_ms)


@pytest.mark.parametrize("kind", [0, 99, "COMMAND_KIND_EXPOSED", "COMMAND_KIND_DISPUTE"])
def test_a_command_that_only_duplicate_play_has_is_refused(kind):
    with refused("field_unknown_choice"):
        report_from_wire(Report(command=FreezeOutCommand(kind=kind, hand=1)))


def test_a_corrected_card_changes_who_went_out_and_voids_the_hands_they_played():
    table = Table(10_000, 10_000, 10_000)
    shows = table.showdown({1: KINGS, 2: QUEENS})
    before = len(table.book.lines)
    table.walk()
    shown = table.book.lines[shows[2]].report
    voided = table.correct(shows[2], Command(Kind.SHOW, 1, shown.step, 2, cards=("As", "Ah")))
    assert table.places == {"1": 3}
    assert voided == list(table.book.lines)[before:]


def test_a_recount_keeps_the_total_and_can_bring_a_player_back():
    table = Table(10_000, 10_000, 10_000)
    table.knock_out(2, winner=1)
    table.walk()
    with refused("chips_do_not_add_up"):
        table.report(ChipCount((20_000, 1_000, 10_000)))
    table.report(ChipCount((19_000, 1_000, 10_000)))
    assert table.places == {}
    assert len(set(table.positions)) == 3
    table.walk()


def test_a_player_who_leaves_is_out_and_their_chips_leave_play():
    table = Table()
    table.report(Departure("5"))
    assert (table.places, sum(table.stacks)) == ({"5": 9}, 80_000)


def test_a_count_begun_before_a_hand_was_confirmed_is_refused():
    table = Table(10_000, 10_000, 10_000)
    table.walk()
    with refused("stacks_changed"):
        table.report(ChipCount((9_000, 11_000, 10_000), replaces=(10_000,) * 3))
    count = table.report(ChipCount((9_000, 10_975, 10_025), replaces=tuple(table.stacks)))
    assert count not in table.correct("r2", None)
    assert table.stacks == [9_000, 10_975, 10_025]
