"""What exports and `verify` take from recording: a rechecked journal, and hand histories."""

import tomllib

import pytest

from evenhand_proto.v1.reveals_pb2 import DealCards, HoleCards
from evenhand_recording.recheck import BadRecord, recheck
from evenhand_recording.views.released_hands import released_hands
from evenhand_rules.phh import write_history
from evenhand_wire.hands import recorded_hand
from tests.recording.hall import BOARD, HOLES, Hall

CARDS = DealCards(deal=1, board=BOARD, hole_cards=[HoleCards(seat=seat, cards=HOLES[seat]) for seat in HOLES])


@pytest.fixture
def hall():
    hall = Hall()
    hall.at[1].lose_stack(2)
    hall.at[2].fold_round(absent_seats=[1])
    return hall


def histories(hall):
    hands = released_hands(hall.play, 1, False).hands
    return [tomllib.loads(write_history(recorded_hand(hand, hall.rules, CARDS))) for hand in hands]


def test_a_released_hand_is_written_with_the_stacks_that_were_recorded(hall):
    all_in, folded = histories(hall)
    assert dict(zip(all_in["players"], all_in["finishing_stacks"], strict=True)) == {
        "T1S1": 40_200,
        "T1S2": 0,
        "T1S3": 19_800,
    }
    assert (folded["table"], folded["actions"][3:]) == (2, ["p3 f", "p1 f"])


def test_a_corrected_hand_says_what_counted_instead(hall):
    hall.rule("correct_hand", table=1, deal=1, chips=[200, 0, -200])
    assert [history.get("_ruling_chips") for history in histories(hall)] == [[200, 0, -200], None]


def change_a_seat(journal):
    journal[2].command.seat = 3


def double_a_record(journal):
    journal.insert(2, journal[2])


def release_early(journal):
    journal.insert(2, journal[-1])


def give_a_card_unasked(journal):
    journal.insert(2, next(record for record in journal if record.HasField("revealed")))


@pytest.mark.parametrize(
    ("tamper", "place"),
    [
        (change_a_seat, "record 3, table 1, deal 1: it is seat 1's turn"),
        (double_a_record, "record 4, table 1, deal 1"),
        (release_early, "record 3, deal 1"),
        (give_a_card_unasked, "record 3, table 1, deal 1"),
    ],
)
def test_a_journal_that_recording_would_not_have_written_is_refused_with_the_place(hall, tamper, place):
    assert recheck(hall.journal).released == 1
    tamper(hall.journal)
    with pytest.raises(BadRecord, match=place):
        recheck(hall.journal)
