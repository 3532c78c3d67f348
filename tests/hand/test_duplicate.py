import pytest

from evenhand_rules.duplicate import (
    deal_setup,
    may_open,
    positions_of_deal,
)
from evenhand_rules.hand import Hand, Kind, Malformed, Phase, settle
from tests.hand.tables import check_down, play, refusal, table


def deal_one(occupied, absent=()):
    """The button is on seat 1 and the blinds are on seats 2 and 3."""
    blinds = {"small_blind": 100, "big_blind": 200}
    return Hand(
        deal_setup(1, seats=6, occupied=occupied, stack=20_000, smallest_chip=100, absent=absent, **blinds)
    )


@pytest.mark.parametrize(
    ("deal", "seats", "positions"),
    [
        (1, 9, (1, 2, 3)),
        (8, 9, (8, 9, 1)),
        (9, 9, (9, 1, 2)),
        (10, 9, (1, 2, 3)),
        (1, 2, (1, 1, 2)),
        (2, 2, (2, 2, 1)),
    ],
)
def test_d3_the_button_moves_one_seat_a_deal(deal, seats, positions):
    assert positions_of_deal(deal, seats) == positions


@pytest.mark.parametrize("occupied", [(1, 2, 3, 4), (1, 3, 4), (1, 2, 4), (1, 4), (4, 6)])
def test_d4_every_table_starts_with_the_same_pot_and_price(occupied):
    hand = deal_one(occupied)
    assert (hand.pot, hand.actor, hand.legal().to_call, hand.legal().min_to) == (300, 4, 200, 400)


def test_d4_the_last_live_player_wins_the_house_money_without_acting():
    settlement = settle(play(deal_one((1, 2, 4)), "4 fold, 1 fold"))
    assert (settlement.results, settlement.house_money) == ({1: 0, 2: 200, 4: 0}, 200)


@pytest.mark.parametrize("occupied", [(4,), (4, 7)])
def test_d4_a_hand_needs_two_players_at_the_table(occupied):
    with pytest.raises(Malformed):
        deal_one(occupied)


def test_d5_time_folds_a_hand_even_where_a_check_was_free():
    hand = play(deal_one((1, 2, 3)), "1 call, 2 fold")
    assert refusal(hand, "1 time_called").code == "out_of_turn"
    assert settle(play(hand, "3 time_called")).results == {1: 300, 2: -100, 3: -200}


def test_d6_an_exposed_hand_is_dead_and_its_chips_stay_as_house_money():
    hand = play(deal_one((1, 2, 3, 4)), "4 raise 600, 4 exposed")
    assert (hand.actor, hand.legal().to_call, hand.pot) == (1, 600, 900)
    settlement = settle(play(hand, "1 call, 2 fold, 3 fold"))
    assert (settlement.results, settlement.house_money, settlement.averaged) == (
        {1: 900, 2: -100, 3: -200},
        600,
        (4,),
    )


def test_d6_exposure_passes_the_turn_and_can_end_the_hand_at_any_moment():
    hand = play(deal_one((1, 2, 3, 4)), "4 exposed, 1 call, 2 fold, 3 check, 2 exposed")
    assert refusal(hand, "2 exposed").code == "hand_not_live"
    assert play(check_down(hand), "3 exposed").phase is Phase.UNCONTESTED
    assert refusal(hand, "1 exposed").code == "last_live_hand"
    assert settle(hand).results == {1: 300}


def test_d9_an_absent_player_posts_the_blind_and_is_folded_in_turn():
    hand = deal_one((1, 2, 3, 4), absent=(3, 4))
    assert (hand.actor, hand.live) == (1, [2, 3, 1])
    settlement = settle(check_down(play(hand, "1 call, 2 call")), [[1]])
    assert settlement.results == {1: 400, 2: -200, 3: -200, 4: 0}
    assert [(played.kind, played.seat) for played in hand.log if played.automatic] == [
        (Kind.FOLD, 4),
        (Kind.FOLD, 3),
    ]


def test_d9_an_absent_big_blind_wins_if_everyone_folds_first():
    assert settle(play(deal_one((1, 2, 3), absent=(3,)), "1 fold, 2 fold")).results == {1: 0, 2: -100, 3: 100}


def test_d9_an_absent_player_who_is_all_in_for_the_blind_is_folded_too():
    assert play(table(5000, 80, 5000, absent=frozenset({2})), "3 call, 1 call").live == [1, 3]


@pytest.mark.parametrize(("lead_limit", "last_open"), [(2, 7), (0, 5), (None, 27)])
def test_d8_the_lead_limit(lead_limit, last_open):
    assert [deal for deal in range(1, 28) if may_open(deal, 4, lead_limit)] == list(range(1, last_open + 1))
