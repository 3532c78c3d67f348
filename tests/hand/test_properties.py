from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from evenhand.simulation.offline import random_cards
from evenhand_rules.hand import Action, Hand, Illegal, Kind, complete_short_raise, rank_by_cards, settle
from evenhand_rules.phh import RecordedHand, read_histories, replay, write_history
from scripts.betting_vectors import build_vectors
from scripts.random_hands import random_actions, random_ranking, random_setup

SEEDS = range(3)


@pytest.mark.parametrize("seed", SEEDS)
def test_chips_are_conserved_and_nobody_wins_more_than_they_covered(seed):
    rng = Random(seed)
    for _ in range(1000):
        setup = random_setup(rng)
        hand = Hand(setup)
        chips = sum(setup.stacks.values()) + hand.house_money
        for _ in random_actions(hand, rng):
            assert sum(hand.stacks.values()) + hand.pot == chips
            assert min(hand.stacks.values()) >= 0
        settlement = settle(hand, random_ranking(hand, rng))
        assert sum(settlement.stacks.values()) == chips
        assert sum(settlement.results.values()) == settlement.house_money
        assert all(result <= 0 for seat, result in settlement.results.items() if seat not in hand.live)
        for seat in hand.live:
            if hand.paid[seat] < max(hand.paid[other] for other in hand.live):
                covered = sum(min(paid, hand.paid[seat]) for paid in hand.paid.values())
                assert (
                    settlement.stacks[seat] - hand.stacks[seat]
                    <= covered + hand.house_money + hand.big_blind_ante
                )


def is_listed(legal, action, chip):
    if legal is None or action.seat != legal.seat or action.kind not in legal.kinds:
        return False
    if not action.amount:
        return True
    return legal.min_to <= action.amount <= legal.max_to and (
        action.amount % chip == 0 or action.amount == legal.all_in_to
    )


def attempts(hand, rng):
    seat = hand.actor if hand.actor and rng.random() < 0.9 else rng.randint(1, 10)
    edges = hand.legal()[3:] if hand.actor else [hand.setup.big_blind]
    amounts = {max(1, edge + step) for edge in edges for step in (-1, 0, 1, hand.setup.smallest_chip)}
    yield from (Action(kind, seat) for kind in (Kind.FOLD, Kind.CHECK, Kind.CALL, Kind.ALL_IN))
    yield from (Action(kind, seat, amount) for kind in (Kind.BET, Kind.RAISE) for amount in amounts)


@pytest.mark.parametrize("seed", SEEDS)
def test_an_action_is_accepted_exactly_when_it_is_listed_and_a_refusal_changes_nothing(seed):
    rng = Random(seed)
    for _ in range(60):
        hand = Hand(random_setup(rng))
        actions = []
        for played in random_actions(hand, rng):
            actions.append(played)
            for action in attempts(hand, rng):
                twin = hand.copy()
                with suppress(Illegal):
                    twin.apply(action)
                assert (vars(twin) != vars(hand)) == is_listed(hand.legal(), action, hand.setup.smallest_chip)
            if hand.actor:
                hand.check(complete_short_raise(hand, rng.randint(1, 3 * hand.price + 500)))
        assert vars(Hand(hand.setup, actions)) == vars(hand)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_written_hand_replays_to_its_recorded_stacks(seed):
    rng = Random(seed)
    fields_seen = Counter()
    for _ in range(700):
        hand = Hand(random_setup(rng))
        actions = list(random_actions(hand, rng))
        hole_cards, board = random_cards(10, rng)
        marked = random_ranking(hand, rng) if rng.random() < 0.2 else None
        recorded = settle(hand, marked or rank_by_cards(hand, hole_cards, board))
        text = write_history(RecordedHand(hand.setup, actions, hole_cards, board, ranking=marked))
        [history] = read_histories(text)
        replayed = replay(history)
        assert replayed[0] == history.fields["finishing_stacks"], (replayed, text)
        assert replayed.settlement.stacks == recorded.stacks
        assert replayed.settlement.results == recorded.results
        if recorded.house_money or recorded.averaged:
            assert any(name.startswith(("_house", "_ruling")) for name in history.fields)
        fields_seen.update(list(history.fields))
    assert (
        min(
            fields_seen[name]
            for name in ("_house_small_blind", "_house_big_blind", "_rulings", "_ruling_ranking")
        )
        > 10
    )


def test_the_browsers_vectors_repeat_and_hold_every_kind_of_action():
    vectors = build_vectors(seed=1, hands=100)
    assert vectors == build_vectors(seed=1, hands=100)
    assert {step["action"]["kind"] for hand in vectors["hands"] for step in hand["steps"]} == set(Kind)
