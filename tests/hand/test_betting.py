import pytest

from evenhand_rules.hand import (
    Action,
    Betting,
    Kind,
    Malformed,
    Phase,
    binding_out_of_turn,
    complete_short_raise,
    settle,
)
from tests.hand.tables import action, check_down, play, refusal, table


def test_h1_the_seat_after_the_big_blind_opens_and_later_the_first_live_one_after_the_button():
    hand = table(5000, 5000, 5000, 5000)
    assert hand.actor == 3
    assert play(hand, "3 call, 4 call, 1 fold").actor == 2
    assert play(hand, "2 check, deal").actor == 2


def test_h1_heads_up_the_button_is_first_before_the_flop_and_last_after_it():
    hand = table(5000, 5000, button=1)
    assert refusal(hand, "2 check").details == {"actor": 1}
    assert play(hand, "1 call, 2 check, deal").actor == 2


def test_a_dead_button_and_a_dead_small_blind():
    hand = table(0, 5000, 5000, 5000, 0, small_blind_seat=None)
    assert (hand.pot, hand.house_money, hand.actor) == (100, 0, 3)
    assert play(hand, "3 call, 4 call, 2 check, deal").actor == 2


@pytest.mark.parametrize(
    ("script", "attempt", "code", "message"),
    [
        ("3 raise 350", "1 raise 550", "raise_too_small", "the smallest raise is to 600"),
        ("3 call", "1 raise 5050", "raise_too_large", "the largest raise is to 5,000 (all-in)"),
        ("3 call", "1 raise 225", "not_whole_chips", "amounts are multiples of the smallest chip, 50"),
        ("3 call", "1 check", "cannot_check", "seat 1 may fold, call 50 or raise to between 200 and 5,000"),
        ("3 call", "1 bet 300", "already_a_bet", "there is already a bet"),
        ("3 call, 1 call", "2 call", "nothing_to_call", "seat 2 may fold, check or raise to"),
        ("3 call", "deal", "out_of_turn", "it is seat 1's turn"),
        ("3 call", "3 show", "out_of_turn", "it is seat 1's turn"),
        ("3 call", "7 fold", "seat_empty", "seat 7 is empty"),
        ("3 all_in", "1 raise 5000", "too_few_chips_to_raise", "seat 1 may fold or call 4,950"),
        ("3 call, 1 fold, 2 check", "2 check", "street_not_dealt", "the flop is dealt next"),
        ("3 call, 1 fold, 2 check, deal", "2 bet 50", "bet_too_small", "the smallest bet is 100"),
        ("3 call, 1 fold, 2 check, deal", "2 raise 200", "nothing_to_raise", "bet between 100 and 4,900"),
        ("3 fold, 1 fold", "2 check", "hand_over", "seat 2 has won"),
    ],
)
def test_h2_a_refusal_says_what_is_legal(script, attempt, code, message):
    error = refusal(play(table(5000, 5000, 5000, smallest_chip=50), script), attempt)
    assert error.code == code
    assert message in error.message


@pytest.mark.parametrize(
    "nonsense",
    [
        Action("fold", 3),
        Action(Kind.FOLD, 11),
        Action(Kind.FOLD, 3.0),
        Action(Kind.CALL, 3, 100),
        Action(Kind.DEAL, 3),
        *(Action(Kind.RAISE, 3, amount) for amount in (0, -300, 300.0, "300", 10**30)),
    ],
)
def test_malformed_is_not_illegal(nonsense):
    with pytest.raises(Malformed):
        table(5000, 5000, 5000).apply(nonsense)


@pytest.mark.parametrize(
    "changes",
    [
        {"button": 0},
        {"big_blind_seat": 1},
        {"small_blind": 200},
        {"smallest_chip": 0},
        {"ante": -1},
        {"absent": frozenset({4})},
        {"betting": "fixed_limit"},
    ],
)
def test_an_impossible_setup_is_malformed(changes):
    with pytest.raises(Malformed):
        table(5000, 5000, 5000, **changes)


def test_h2_an_all_in_need_not_be_whole_chips_and_the_next_raise_is():
    hand = play(table(5000, 5000, 330, smallest_chip=50), "3 raise 330")
    assert hand.legal().min_to == 600


def test_h2_a_raise_that_nobody_can_call_goes_back():
    hand = play(table(5000, 5000, 800), "3 all_in, 1 fold, 2 raise 3000")
    assert (hand.stacks[2], hand.phase, hand.betting_is_over) == (4200, Phase.DEALING, True)


@pytest.mark.parametrize(("short_stack", "actor"), [(80, None), (100, None), (101, 2)])
def test_h2_the_only_player_with_chips_acts_only_to_cover_a_bet(short_stack, actor):
    assert play(table(5000, 5000, short_stack), "3 all_in, 1 fold").actor == actor


@pytest.mark.parametrize(("second_all_in", "min_to"), [(699, 0), (700, 1000)])
def test_h3_short_all_ins_reopen_only_when_they_add_up_to_a_full_raise(second_all_in, min_to):
    hand = play(table(9000, 9000, 9000, 550, second_all_in), "3 raise 400, 4 all_in, 5 all_in, 1 fold")
    assert hand.legal().min_to == second_all_in + 300
    assert play(hand, "2 call").legal().min_to == min_to


def test_h3_reopening_is_judged_for_each_player():
    hand = play(
        table(9000, 9000, 9000, 550, 9000, 700), "3 raise 400, 4 all_in, 5 call, 6 all_in, 1 fold, 2 fold"
    )
    assert Kind.RAISE in hand.legal().kinds
    assert refusal(play(hand, "3 call"), "5 all_in").code == "betting_not_reopened"


def test_h3_a_short_opening_all_in_is_raised_by_a_full_big_blind():
    hand = play(table(5000, 140, 5000), "3 call, 1 call, 2 check, deal, 1 check, 2 all_in")
    assert hand.legal().min_to == 140
    assert play(hand, "3 call").legal().kinds == (Kind.FOLD, Kind.CALL)


@pytest.mark.parametrize("big_blind_stack", [1, 49, 50, 99])
def test_h3_a_short_big_blind_does_not_lower_the_price(big_blind_stack):
    legal = table(5000, big_blind_stack, 5000).legal()
    assert (legal.to_call, legal.min_to) == (100, 200)


@pytest.mark.parametrize(
    ("betting", "flop_max"), [(Betting.POT_LIMIT, 1275), (Betting.POT_LIMIT_PREFLOP, 9400)]
)
def test_h6_pot_limit(betting, flop_max):
    hand = table(*[10_000] * 4, small_blind=25, big_blind=50, smallest_chip=25, betting=betting)
    assert refusal(hand, "3 all_in").message == "the largest raise is to 175 (the pot limit)"
    assert play(hand, "3 raise 175").legal().max_to == 600
    assert play(hand, "4 raise 600, 1 fold, 2 fold, 3 call, deal").legal().max_to == flop_max


@pytest.mark.parametrize(
    ("amount", "counts_as"),
    [(250, "1 call"), (399, "1 call"), (400, "1 raise 500"), (640, "1 raise 600"), (9000, "1 raise 5000")],
)
def test_h7_half_a_raise_is_completed_and_less_is_a_call(amount, counts_as):
    hand = play(table(5000, 5000, 5000, smallest_chip=50), "3 raise 300")
    assert complete_short_raise(hand, amount) == action(counts_as)


def test_h7_a_short_opening_bet_is_completed():
    hand = play(table(5000, 5000, 5000), "3 fold, 1 call, 2 check, deal")
    assert complete_short_raise(hand, 25) == action("1 bet 100")


@pytest.mark.parametrize(
    ("skipped", "declared", "held_to"),
    [
        ("3 call", "4 raise 300", "4 raise 300"),
        ("3 fold", "4 call", "4 call"),
        ("3 fold", "4 all_in", "4 raise 5000"),
        ("3 raise 200", "4 raise 600", None),
        ("3 raise 200", "4 fold", "4 fold"),
    ],
)
def test_h7_action_out_of_turn_binds_unless_the_bet_changes(skipped, declared, held_to):
    hand = play(table(*[5000] * 4), skipped)
    assert binding_out_of_turn(hand, action(declared), 100) == (held_to and action(held_to))


def test_h7_a_hand_killed_out_of_turn_loses_its_chips_and_its_turn():
    hand = play(table(*[5000] * 4), "3 call, 1 kill, 4 call")
    assert hand.actor == 2
    assert refusal(hand, "1 kill").code == "hand_not_live"
    assert settle(check_down(hand), [[4]]).results == {1: -50, 2: -100, 3: -100, 4: 250}
