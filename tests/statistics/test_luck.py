"""S4 in the rules, and `evenhand replay --luck`."""

import json
from collections import Counter
from fractions import Fraction
from math import comb

import pytest

from evenhand.commands.replay import command
from evenhand_rules.cards import parse_cards
from evenhand_rules.phh import read_histories, replay
from evenhand_rules.statistics.boards import count_places
from evenhand_rules.statistics.luck import luck
from tests.statistics.exhaustive import RandomHand, mean_winnings
from tests.support.command import evenhand, evenhand_json


def expected_by_rules(text):
    (history,) = read_histories(text)
    played = replay(history)
    results = played.settlement.results
    by_seat = luck(played.hand, played.hole_cards, played.board, results)
    return {history.seats.index(seat): results[seat] - chips for seat, chips in by_seat.items()}


def test_random_all_ins_on_the_flop_and_turn_agree_with_pokerkit():
    met = Counter()
    for seed in range(60):
        hand = RandomHand(seed, street=1 if seed % 4 == 0 else 2)
        assert expected_by_rules(hand.history) == hand.expected, hand.history
        met[hand.board_size, len(hand.pots) > 1, hand.can_tie] += 1
    print(f"\nBy cards on the board, side pots and ties: {dict(met)}")
    assert {(3, True, True), (4, True, True), (4, False, False), (None, False, False)} <= set(met)


@pytest.mark.slow
def test_a_many_way_all_in_before_the_flop_agrees_with_pokerkit():
    hand = RandomHand(3, street=0, players=8)
    assert hand.board_size == 0 and len(hand.pots) >= 4 and hand.can_tie
    assert expected_by_rules(hand.history) == hand.expected


@pytest.mark.parametrize(
    ("hands", "board"),
    [
        ("9h8h AhKh 7c7d", "7h6h2c"),  # A straight flush, a flush and a full house.
        ("2c3d 2d3c Ah4s", "KhQhJh"),  # The board's own flush, straight and straight flush.
        ("AcKd AdKc AhKs", "2c7cTd"),  # Ties of three, but for a flush.
        ("As2s 5d5h 6s7s", "3s4s5c"),  # The wheel, against four of a kind.
    ],
)
def test_the_hardest_orders_agree_with_pokerkit(hands, board):
    hands, board = tuple(map(parse_cards, hands.split())), parse_cards(board)
    won = [Fraction(0)] * 3
    for places, boards in count_places(hands, board).items():
        for index in range(3):
            won[index] += Fraction(boards, places.count(0) * comb(43, 2)) * (places[index] == 0)
    assert won == mean_winnings(hands, board, ((1, (0, 1, 2)),))


def history(actions, hands="AsAd KsKd 7c2h", stacks=(100, 300, 300), more=""):
    dealt = [f"d dh p{number} {cards}" for number, cards in enumerate(hands.split(), 1)]
    return (
        f"variant = 'NT'\nantes = [0, 0, 0]\nblinds_or_straddles = [1, 2, 0]\nmin_bet = 2\n{more}\n"
        f"starting_stacks = {list(stacks)}\nactions = {[*dealt, *actions.split(', ')]}\n"
    )


@pytest.fixture
def luck_of(tmp_path, capsys):
    def of(*given, **more):
        (path := tmp_path / "hand.phh").write_text(history(*given, **more))
        command([path], as_json=True, with_luck=True)
        return json.loads(capsys.readouterr().out)["luck"]

    return of


TO_THE_TURN = "p3 f, p1 cc, p2 cc, d db 3c8h9d, p1 cc, p2 cc, d db Jc"
CALLED = f"{TO_THE_TURN}, p1 cbr 98, p2 cc"
# Two kings of 44 cards win the 200 chips for p2: the folded hand's cards could have come.
KINGS_MISS = [9.09, -9.09, 0]


def test_luck_is_the_result_less_the_mean_to_two_decimals(luck_of):
    assert luck_of(f"{CALLED}, p1 sm AsAd, p2 sm KsKd, d db 4s") == KINGS_MISS
    assert luck_of(f"{CALLED}, d db Kh") == [-190.91, 190.91, 0]
    assert luck_of(f"{CALLED}, d db 4s", hands="AsAd KsKd KcKh") == KINGS_MISS
    assert luck_of(f"{CALLED}, p1 sm AsAd, p2 sm KsKd, d db 4s", hands="???? ???? ????") == KINGS_MISS


def test_a_hand_mucked_after_the_board_was_in_and_one_mucked_before_it_was_not(luck_of):
    assert luck_of(f"{CALLED}, d db 4s, p1 sm AsAd, p2 sm") == KINGS_MISS
    assert luck_of(f"{CALLED}, p1 sm AsAd, p2 sm, d db 4s") == [0, 0, 0]


def test_an_unknown_hand_wins_on_no_board(luck_of):
    assert luck_of(f"{CALLED}, d db 4s", hands="AsAd ???? 7c2h") == [0, 0, 0]
    assert luck_of(f"{CALLED}, d db 4s, p2 sm", hands="???? ???? 7c2h") == [0, 0, 0]


def test_an_odd_chip_is_shared_exactly(luck_of):
    tie = "p3 cbr 100, p1 f, p2 cc, d db 2c3d8h, d db 9s, d db Td"
    alike = luck_of(tie, hands="7c2h AsKd AdKs", stacks=(100, 100, 100))
    assert alike == [0, 0.5, -0.5]


def test_an_early_all_in_counts_from_where_the_others_betting_ended(luck_of):
    start = "p3 cc, p1 cbr 100, p2 cc, p3 cc, d db 3c8h9d, p2 cc, p3 cc, d db Jc"
    assert luck_of(f"{start}, p2 cc, p3 cc, d db 4s, p2 cc, p3 cc") == [0, 0, 0]
    assert luck_of(f"{start}, p2 cbr 50, p3 f, d db 4s") == [13.64, -13.64, 0]
    # Of 42 rivers, four tens give p3 a straight and both pots, and two kings give p2 the main pot too.
    assert luck_of(f"{start}, p2 cbr 200, p3 cc, d db 4s") == [42.86, 23.81, -66.67]


def test_no_luck_without_an_all_in_called_before_the_river(luck_of):
    assert luck_of(f"{TO_THE_TURN}, p1 cbr 98, p2 f") == [0, 0, 0]
    assert luck_of(f"{TO_THE_TURN}, p1 cc, p2 cc, d db 4s, p1 cbr 98, p2 cc") == [0, 0, 0]


def test_a_person_is_told_the_result_and_what_was_expected(tmp_path):
    (path := tmp_path / "hand.phh").write_text(history(f"{CALLED}, d db Kh"))
    assert "p2 luck +190.91: made +100, expected -90.91" in evenhand("replay", path, "--luck").stdout
    assert "luck" not in evenhand_json("replay", path)
