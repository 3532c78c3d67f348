"""Simulated hands played straight through the rules, with no platform."""

from collections.abc import Mapping, Sequence
from random import Random

from evenhand_rules.cards import DECK, Card
from evenhand_rules.hand import BOARD_SIZE, Action, Hand, Kind, Setup
from evenhand_rules.house.strategy import Style, choose_action
from evenhand_rules.phh import RecordedHand


def random_cards(seats: int, rng: Random) -> tuple[dict[int, list[Card]], list[Card]]:
    """Hole cards by seat, and a board. Real deals come only from the dealing service."""
    cards = rng.sample(DECK, 2 * seats + 5)
    return {seat: cards[2 * seat - 2 : 2 * seat] for seat in range(1, seats + 1)}, cards[-5:]


def play_hand(
    setup: Setup,
    styles: Mapping[int, Style],
    hole_cards: Mapping[int, Sequence[Card]],
    board: Sequence[Card],
    rng: Random,
) -> RecordedHand:
    hand = Hand(setup)
    actions = []
    while not hand.can_settle or hand.to_show:
        if hand.actor is not None:
            seen = board[: BOARD_SIZE[hand.street]]
            action = choose_action(styles[hand.actor], hole_cards[hand.actor], seen, hand, rng)
        else:
            action = Action(Kind.SHOW, hand.to_show[0]) if hand.to_show else Action(Kind.DEAL)
        hand.apply(action)
        actions.append(action)
    return RecordedHand(setup, actions, hole_cards, board)
