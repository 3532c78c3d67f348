import pytest

from evenhand_rules.cards import CATEGORIES, category, hand_rank, parse_cards
from evenhand_rules.hand import Illegal, Malformed, Phase, Pot, rank_by_cards, settle
from tests.hand.tables import check_down, play, refusal, table


def three_pots():
    return check_down(play(table(1000, 3000, 5000, 6000), "3 all_in, 4 all_in, 1 call, 2 call"))


def test_h4_side_pots_go_by_contribution():
    assert three_pots().pots() == [Pot(4000, (1, 2, 3, 4)), Pot(6000, (2, 3, 4)), Pot(4000, (3, 4))]


@pytest.mark.parametrize(
    ("ranking", "stacks"),
    [
        ([[4]], [0, 0, 0, 15_000]),
        ([[1], [2], [3]], [4000, 6000, 4000, 1000]),
        ([[1, 3]], [2000, 0, 12_000, 1000]),
        ([[2], [3, 4]], [0, 10_000, 2000, 3000]),
    ],
)
def test_marked_winners_settle_every_pot(ranking, stacks):
    assert list(settle(three_pots(), ranking).stacks.values()) == stacks


def test_a_side_pot_with_no_marked_winner_is_named():
    with pytest.raises(Illegal, match="side pot 2 needs a winner among seats 3, 4"):
        settle(three_pots(), [[1], [2]])


def test_only_a_live_hand_wins_and_only_at_the_end():
    hand = play(table(5000, 5000, 5000), "3 call, 1 fold")
    with pytest.raises(Illegal, match="not reached its end"):
        settle(hand, [[2]])
    with pytest.raises(Illegal, match="seat 1 has no live hand"):
        settle(check_down(hand), [[1]])
    with pytest.raises(Malformed, match="ranked twice"):
        settle(hand, [[2], [2]])


def test_h4_folded_chips_make_no_pot_of_their_own():
    hand = play(table(*[5000] * 4), "3 raise 300, 4 raise 900, 1 fold, 2 call, 3 fold")
    assert hand.pots() == [Pot(2150, (2, 4))]


def test_h4_a_player_short_of_the_ante_wins_only_that_much_of_each():
    hand = check_down(play(table(5000, 5000, 4, ante=10), "1 call"))
    assert hand.pots() == [Pot(12, (1, 2, 3)), Pot(212, (1, 2))]


@pytest.mark.parametrize(("stack", "main_pot"), [(60, 170), (100, 250), (150, 300), (200, 350)])
def test_h4_the_big_blind_ante_comes_after_the_blind_and_goes_whole_into_the_main_pot(stack, main_pot):
    hand = play(table(5000, stack, 5000, big_blind_ante=100), "3 call, 1 fold")
    assert hand.pots() == [Pot(main_pot, (2, 3))]


@pytest.mark.parametrize(("button", "shares"), [(5, {2: 200, 3: 150, 4: 150}), (2, {3: 200, 4: 150, 2: 150})])
def test_h5_odd_chips_are_smallest_chips_and_start_left_of_the_button(button, shares):
    hand = play(table(*[5000] * 5, button=button, smallest_chip=50), "3 call, 4 call, 5 call, 1 call")
    assert settle(check_down(hand), [[4, 3, 2]]).awards[0].shares == shares


def test_h5_each_pot_is_split_by_itself():
    hand = check_down(play(table(5000, 5000, 5000, 101), "3 raise 202, 4 call, 1 call, 2 call"))
    assert [award.shares for award in settle(hand, [[1, 2, 3]]).awards] == [
        {1: 135, 2: 135, 3: 134},
        {1: 101, 2: 101, 3: 101},
    ]
    assert [award.shares for award in settle(hand, [[2, 3]]).awards] == [{2: 202, 3: 202}, {2: 152, 3: 151}]


def test_h5_the_last_live_hand_in_a_side_pot_cannot_be_mucked():
    hand = play(three_pots(), "3 muck")
    assert refusal(hand, "4 muck").code == "last_live_hand"
    assert refusal(hand, "3 show").code == "hand_not_live"
    assert list(settle(hand, [[1], [2]]).stacks.values()) == [4000, 6000, 0, 5000]
    assert play(hand, "1 muck, 2 muck").phase is Phase.UNCONTESTED


def test_h5_a_winner_of_nothing_cannot_muck_either():
    assert (
        refusal(play(table(0, 5000, 5000, small_blind_seat=None), "3 fold"), "2 muck").code
        == "last_live_hand"
    )


def test_the_last_raiser_shows_first_and_nobody_shows_twice():
    hand = play(table(5000, 5000, 5000), "3 call, 1 call, 2 all_in, 3 call, 1 call")
    assert hand.to_show == (2, 3, 1)
    assert play(hand, "3 show, deal").to_show == (2, 1)
    assert refusal(hand, "3 muck").code == "already_shown"


def test_an_unknown_hand_cannot_win_and_a_card_cannot_be_seen_twice():
    board = parse_cards("2c7d9h3s4d")
    assert rank_by_cards(three_pots(), {3: ["8c", "Tc"], 4: ["8d", "Td"]}, board) == [[3, 4]]
    with pytest.raises(Illegal, match="9h appears twice"):
        rank_by_cards(three_pots(), {3: ["9h", "Tc"]}, board)


def test_the_best_and_worst_hand_of_each_category_are_in_order():
    hands = """AsKsQsJsTs As2s3s4s5s AsAhAdAcKs 2s2h2d2c3s AsAhAdKsKh 2s2h2d3s3h AsKsQsJs9s 7s5s4s3s2s
        AsKhQsJsTs Ah2s3s4s5s AsAhAdKsQh 2s2h2d4s3h AsAhKdKsQh 3s3h2d2s4h AsAhKdQsJh 2s2h5d4s3h AsKhQdJs9h
        7s5h4d3s2h"""
    ranks = [hand_rank(parse_cards(text)) for text in hands.split()]
    assert ranks == sorted(ranks)
    assert [category(rank) for rank in ranks] == [name for name in CATEGORIES for _ in range(2)]


def test_cards_are_read_as_people_type_them_and_checked_before_ranking():
    assert parse_cards("as 10D") == ("As", "Td")
    for text in ("A", "1s", "Ax", "A♠", "??"):
        with pytest.raises(Malformed):
            parse_cards(text)
    with pytest.raises(Illegal):
        hand_rank(["As"] * 7)
