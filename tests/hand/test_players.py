from collections import Counter
from random import Random
from statistics import mean, stdev

import pytest

from evenhand.simulation.offline import play_hand, random_cards
from evenhand_rules.duplicate import deal_setup
from evenhand_rules.hand import Hand, Kind, Phase, Street, rank_by_cards, settle
from evenhand_rules.house.strategy import EXPERT, NOVICE, STYLES, WILD, random_style
from scripts.random_hands import random_setup


def setup_of(deal, seats):
    small_blind = 100 * min(4, (deal - 1) % 27 // 9 + 1)
    blinds = {"small_blind": small_blind, "big_blind": 2 * small_blind}
    return deal_setup(
        deal, seats=seats, occupied=range(1, seats + 1), stack=20_000, smallest_chip=100, **blinds
    )


def field(seats, rng):
    return {seat: random_style(rng, wild_share=0) for seat in range(1, seats + 1)}


def played(setup, styles, cards, rng):
    return Hand(setup, play_hand(setup, styles, *cards, rng).actions)


def result_of_seat_one(style, deal, others, cards, rng):
    hand = played(setup_of(deal, len(others)), others | {1: style}, cards, rng)
    return settle(hand, rank_by_cards(hand, *cards)).results[1]


def test_every_style_plays_legally_to_the_end_of_any_hand_and_a_seed_repeats_it():
    rng = Random(1)
    for seed in range(400):
        setup, cards = random_setup(rng), random_cards(10, rng)
        styles = {seat: rng.choice(STYLES) for seat in setup.stacks}
        first, second = (played(setup, styles, cards, Random(seed)) for _ in range(2))
        assert first.can_settle
        assert first.log == second.log


@pytest.mark.parametrize("seats", [6, 9])
def test_it_looks_like_poker(seats):
    rng, deals, counts = Random(seats), 1500, Counter()
    for deal in range(1, deals + 1):
        hand = played(setup_of(deal, seats), field(seats, rng), random_cards(seats, rng), rng)
        preflop = [entry for entry in hand.log if entry.street is Street.PREFLOP]
        counts["played"] += len({entry.seat for entry in preflop if entry.amount}) / seats
        counts["raised"] += any(entry.kind is Kind.RAISE for entry in preflop)
        counts["showdown"] += hand.phase is Phase.SHOWDOWN
        counts["all_in"] += any(entry.all_in for entry in hand.log)
    shares = {name: count / deals for name, count in counts.items()}
    assert 0.18 < shares["played"] < 0.4
    assert 0.5 < shares["raised"] < 0.95
    assert 0.15 < shares["showdown"] < 0.5
    assert 0.02 < shares["all_in"] < 0.2


def test_skill_shows_over_many_duplicate_deals():
    rng, margins = Random(1), []
    for deal in range(1, 5001):
        others, cards = field(6, rng), random_cards(6, rng)
        expert, novice = (
            result_of_seat_one(style, deal, others, cards, Random(deal)) for style in (EXPERT, NOVICE)
        )
        margins.append(expert - novice)
    assert mean(margins) > 3 * stdev(margins) / len(margins) ** 0.5


def test_a_wild_player_usually_loses_three_stacks_within_a_session():
    rng, sessions_lost = Random(1), 0
    for _ in range(40):
        others, points = field(9, rng), 0
        for deal in range(1, 28):
            points += result_of_seat_one(WILD, deal, others, random_cards(9, rng), rng)
            if points <= -60_000:
                sessions_lost += 1
                break
    assert sessions_lost > 20
