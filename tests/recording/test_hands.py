"""A hand's life at one table."""

import pytest

from evenhand_proto.v1 import commands_pb2 as pb
from evenhand_recording.decisions import cards
from evenhand_recording.views.released_hands import released_hands
from evenhand_recording.views.table import hand_views
from tests.recording.hall import BOARD, HOLES, Hall
from tests.recording.refusing import refused


@pytest.fixture
def hall():
    return Hall()


@pytest.fixture
def table(hall):
    return hall.at[1]


def to_the_flop(table):
    table.open()
    table.send("call", 1)
    table.send("call", 2)
    table.send("check", 3)


def test_a_showdown_is_paid_by_the_cards_and_counts_once_confirmed(table):
    table.all_in(1, 3)
    assert table.send("show", 3).cards == HOLES[3]
    with refused("hands_not_shown", "Seat 1"):
        table.send("propose")
    table.send("show", 1)
    assert table.send("propose").chips == [20_100, -100, -20_000]
    assert (table.view().deal, table.points()) == (1, [0, 0, 0])
    table.dealer("confirm")
    assert (table.view().deal, table.points()) == (2, [20_100, -100, -20_000])


def test_a_mucked_hand_wins_nothing_and_is_never_fetched(table):
    table.all_in(1, 3)
    table.send("muck", 1)
    assert table.finish() == [-20_000, -100, 20_100]
    assert not table.view().hand.shown


def test_an_illegal_action_says_what_is_legal_and_changes_nothing(hall, table):
    table.open()
    before = (len(hall.journal), table.view())
    with refused("raise_too_small", "the smallest raise is to 400"):
        table.send("raise", 1, 300)
    with refused("out_of_turn", "seat 1"):
        table.send("fold", 2)
    with refused("hand_not_finished"):
        table.send("propose")
    with refused("no_result_proposed"):
        table.send("confirm")
    assert (len(hall.journal), table.view()) == before


def test_a_table_opens_only_its_own_next_deal(table):
    with refused("not_next_deal", "deal 1"):
        table.open(2)
    table.open(1)
    with refused("already_opened"):
        table.open(1)
    with refused("not_next_deal"):
        table.open(2, offline=True)


def test_the_board_comes_street_by_street_and_only_after_the_reveal_is_journalled(hall, table):
    to_the_flop(table)
    assert cards.cards_wanted(hall.play, 1, 1) is None
    hall.dealing_is_up = False
    assert table.send("street_dealt").cards == []
    assert cards.cards_wanted(hall.play, 1, 1).board_cards == 3
    hall.dealing_is_up = True
    assert hall.submit(1, table.sent[-1], table.device).cards == BOARD[:3]
    with refused("out_of_turn"):
        table.send("street_dealt")
    assert table.view().hand.board == BOARD[:3]


def test_every_repeat_gets_its_first_answer_however_late(hall, table):
    table.all_in(1, 2)
    table.send("show", 1)
    table.send("show", 2)
    first = [hall.submit(1, command, table.device) for command in table.sent]
    table.finish()
    hall.at[2].fold_round()
    length = len(hall.journal)
    assert [hall.submit(1, command, table.device) for command in table.sent[: len(first)]] == first
    assert [len(answer.cards) for answer in first[-5:]] == [3, 4, 5, 2, 2]
    assert len(hall.journal) == length


def test_an_id_cannot_be_used_for_another_command_but_other_tables_have_their_own(hall, table):
    table.open(id="same")
    hall.at[2].open(id="same")
    with refused("id_reused"):
        table.send("fold", 1, id="same")


def test_a_command_must_name_the_latest_one(table):
    table.open(id="opening")
    table.send("fold", 1)
    with refused("hand_moved_on"):
        table.send("fold", 2, after="opening")
    with refused("history_missing"):
        table.send("fold", 2, after="unheard-of")


def test_undo_takes_back_one_step_and_is_flagged_only_past_a_card(hall, table):
    to_the_flop(table)
    table.send("undo")
    assert (table.to_act(), hall.flags()) == (3, [])
    table.send("check", 3)
    table.send("street_dealt")
    table.send("undo")
    assert hall.flags() == [(1, 1, "undo")]
    hand = table.view().hand
    assert not hand.board
    assert [index for index, entry in enumerate(hand.entries) if entry.undone] == [3, 6]
    assert hand_views(hall.play, 1, 1, every_card=True)[0].board == BOARD[:3]
    for _ in range(3):
        table.send("undo")
    with refused("nothing_to_undo"):
        table.send("undo")


def test_undoing_marked_winners_is_flagged_as_it_turned_their_cards_up(hall, table):
    table.all_in(1, 2)
    table.send("propose", seats=[1])
    assert len(table.view().hand.shown) == 2
    table.send("undo")
    assert (hall.flags(), list(table.view().hand.shown)) == ([(1, 1, "undo")], [])


def test_a_confirmation_of_a_withdrawn_proposal_is_refused(table):
    table.open()
    table.send("fold", 1)
    table.send("time_called", 2)
    table.send("propose", id="first")
    table.send("undo")
    table.send("propose")
    with refused("hand_moved_on"):
        table.dealer("confirm", after="first")
    table.dealer("confirm")
    with refused("hand_finished"):
        table.send("undo")


def test_the_dealer_confirms_unless_the_recorder_may_and_enters_no_actions():
    table = Hall(recorder_may_confirm=False).at[1]
    with refused("dealer_confirms"):
        table.fold_round()
    with refused("recorder_only"):
        table.dealer("undo")


def test_a_disputed_result_counts_and_blocks_closing_until_ruled_on():
    hall = Hall(deals=1)
    table = hall.at[1]
    table.all_in(1, 2)
    table.send("muck", 1)
    table.send("propose")
    table.dealer("dispute", text="Seat 1 did not muck")
    hall.at[2].fold_round()
    assert hall.sheet()["t1s1"] == [-20_000]
    assert table.view().director_called
    with refused("flag_open", "table 1"):
        hall.phase("sealed")
    hall.rule("correct_hand", table=1, deal=1, chips=[20_200, -20_000, -200])
    hall.phase("sealed")
    assert hall.sheet()["t1s1"] == [20_200]


def test_absent_players_are_folded_in_turn_and_post_their_blinds(hall, table):
    table.open(absent_seats=[2])
    table.send("raise", 1, 600)
    assert table.view().hand.seat_to_act == 3
    table.send("fold", 3)
    assert table.finish() == [300, -100, -200]
    hall.at[2].fold_round()
    steps = released_hands(hall.play, 1, False).hands[0].steps
    assert [(step.seat, step.paid, step.absent) for step in steps] == [
        (1, 600, False),
        (2, 0, True),
        (3, 0, False),
    ]


def test_the_house_posts_an_empty_seats_blind():
    assert Hall(empty=[(1, 3)]).at[1].fold_round() == [0, 200, 0]


def test_a_bare_result_must_add_up_and_is_flagged(hall, table):
    table.open()
    with refused("chips_do_not_add_up", "100"):
        table.send("bare_result", chips=[500, -200, -200])
    with refused("impossible_chips"):
        table.send("bare_result", chips=[30_000, -30_000, 0])
    table.send("bare_result", chips=[400, -200, -200])
    table.send("confirm")
    hall.at[2].fold_round()
    assert hall.flags() == [(1, 1, "bare_result")]
    assert not released_hands(hall.play, 1, False).hands[0].played_out


def test_a_broken_seal_stops_the_deal_until_the_director_has_been(hall, table):
    table.send("seal_broken", deal=1)
    with refused("wait_seal"):
        table.open()
    hall.rule("end_wait", table=1)
    table.open()


def test_an_implausibly_fast_hand_is_flagged_by_the_tables_own_clock(hall, table):
    table.offline = True
    for deal, seconds in ((1, 60), (2, 2)):
        table.open(entered_at_ms=1_000)
        table.send("bare_result", chips=[0, 0, 0])
        table.send("confirm", entered_at_ms=1_000 + 1_000 * seconds)
        assert ((1, deal, "fast_hand") in hall.flags()) == (seconds == 2)


def test_released_hands_give_what_stood_and_shown_cards_only_on_request(hall, table):
    to_the_flop(table)
    table.send("undo")
    table.send("all_in", 3)
    table.send("all_in", 1)
    table.send("fold", 2)
    for _ in range(3):
        table.send("street_dealt")
    table.finish(seats=[1])
    with refused("not_released"):
        released_hands(hall.play, 1, True)
    hall.at[2].fold_round()
    hand = released_hands(hall.play, 1, True).hands[0]
    assert [(step.kind, step.seat, step.paid) for step in hand.steps[:4]] == [
        (pb.COMMAND_KIND_CALL, 1, 200),
        (pb.COMMAND_KIND_CALL, 2, 100),
        (pb.COMMAND_KIND_RAISE, 3, 19_800),
        (pb.COMMAND_KIND_CALL, 1, 19_800),
    ]
    assert (hand.board, len(hand.shown), hand.played_out, hand.overruled) == (BOARD, 2, True, False)
    assert not released_hands(hall.play, 1, False).hands[0].shown
