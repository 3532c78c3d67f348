"""PokerKit as a second opinion, stepped one action at a time so that it cannot repair anything.

Its known departures from H3, H4 and H5 are kept out: short blinds, raising after a short all-in, a short
stack against a big-blind ante, and several odd chips.
"""

from dataclasses import replace
from random import Random

import pytest
from pokerkit import Automation, HandHistory, Mode, NoLimitTexasHoldem, parse_action
from pokerkit.state import BettingStructure

from evenhand.simulation.offline import random_cards
from evenhand_rules.duplicate import positions_of_deal
from evenhand_rules.hand import Action, Betting, Hand, Kind, Setup, rank_by_cards, settle
from evenhand_rules.phh import RecordedHand, read_histories, replay, write_histories
from scripts.random_hands import random_actions, random_betting

pytestmark = pytest.mark.filterwarnings("ignore:There is no reason for this player to fold")


def plain_setup(rng):
    seats = rng.choice((2, 3, 4, 6, 9))
    ante, big_blind_ante = rng.choice(((0, 0), (0, 0), (10, 0), (0, 100)))
    is_even = big_blind_ante or rng.random() < 0.3
    stacks = {
        seat: 10_000 if is_even else rng.randint(210, rng.choice((900, 9000))) for seat in range(1, seats + 1)
    }
    return Setup(
        stacks,
        *positions_of_deal(rng.randint(1, seats), seats),
        50,
        100,
        ante=ante,
        big_blind_ante=big_blind_ante,
    )


def raises_after_short_all_in(setup, actions):
    hand, is_short = Hand(setup), False
    for action in actions:
        price, full_raise = hand.price, hand.full_raise
        hand.apply(action)
        added = hand.log[-1].amount - price
        if added > 0 and is_short:
            return True
        is_short = action.kind is not Kind.DEAL and (is_short or 0 < added < full_raise)
    return False


def step_through(history):
    state = history.create_state()
    for action in history.actions:
        if state.can_burn_card():
            state.burn_card("??")
        parse_action(state, action)
    assert not state.status
    return state.stacks


@pytest.mark.parametrize("seed", range(3))
def test_pokerkit_reads_written_hands_to_the_same_stacks(seed):
    rng = Random(seed)
    hands = []
    while len(hands) < 200:
        setup = plain_setup(rng)
        actions = list(random_actions(Hand(setup), rng, rulings=False))
        if not raises_after_short_all_in(setup, actions):
            hands.append(RecordedHand(setup, actions, *random_cards(9, rng)))
    text, plain = write_histories(hands), 0
    for ours, theirs in zip(read_histories(text), HandHistory.loads_all(text), strict=True):
        if ours.ranking:
            continue
        plain += 1
        replayed = replay(ours)
        odd_chips = sum(len(award.shares) - 1 for award in replayed.settlement.awards)
        assert step_through(theirs) == pytest.approx(replayed.finishing_stacks, abs=odd_chips), ours.fields
    assert plain > 180


class PotLimitHoldem(NoLimitTexasHoldem):
    betting_structure = BettingStructure.POT_LIMIT


@pytest.mark.parametrize(
    ("betting", "game"), [(Betting.NO_LIMIT, NoLimitTexasHoldem), (Betting.POT_LIMIT, PotLimitHoldem)]
)
def test_pokerkit_offers_the_same_turns_and_amounts(betting, game):
    rng = Random(betting)
    automations = tuple(
        set(Automation) - {Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING}
    )
    compared = 0
    for _ in range(150):
        setup = replace(plain_setup(rng), betting=betting, big_blind_ante=0)
        setup = replace(setup, stacks=dict.fromkeys(setup.stacks, rng.randint(1000, 30_000)))
        hand, seats = Hand(setup), setup.seats_after(setup.button)
        state = game(automations, True, setup.ante, (50, 100), 100, mode=Mode.CASH_GAME)(
            [setup.stacks[seat] for seat in seats], len(seats)
        )
        hole_cards, board = random_cards(9, rng)
        for seat in seats:
            state.deal_hole("".join(hole_cards[seat]))
        while not hand.can_settle:
            compared += take_a_step(hand, state, seats, board, rng)
        settlement = settle(hand, rank_by_cards(hand, hole_cards, board))
        odd_chips = len(settlement.awards[0].shares) - 1
        assert state.stacks == pytest.approx([settlement.stacks[seat] for seat in seats], abs=odd_chips)
    assert compared > 1000


def take_a_step(hand, state, seats, board, rng):
    legal = hand.legal()
    if legal is None:
        hand.apply(Action(Kind.DEAL))
        state.burn_card("??")
        state.deal_board("".join(board[:3]) if hand.street == 1 else board[hand.street + 1])
        return 0
    assert (legal.seat, legal.to_call, legal.min_to, legal.max_to) == (
        seats[state.actor_index],
        state.checking_or_calling_amount,
        state.min_completion_betting_or_raising_to_amount or 0,
        state.max_completion_betting_or_raising_to_amount or 0,
    )
    hand.apply(random_betting(legal, 1, rng))
    played = hand.log[-1]
    if played.kind is Kind.FOLD:
        state.fold()
    elif played.kind in (Kind.BET, Kind.RAISE):
        state.complete_bet_or_raise_to(played.amount)
    else:
        state.check_or_call()
    return 1
