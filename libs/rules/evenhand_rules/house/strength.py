"""Quick rules of thumb for how good a hand is, from 0 (the worst) to 1 (the best)."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from evenhand_rules.cards import DECK, RANKS, Card, category, hand_rank

_VALUE = {rank: value for value, rank in enumerate(RANKS, 2)}
_MADE_HANDS = {
    "straight_flush": 1.0,
    "four_of_a_kind": 1.0,
    "full_house": 0.97,
    "flush": 0.93,
    "straight": 0.9,
}


def _starting_score(first: Card, second: Card) -> float:
    low, high = sorted((_VALUE[first[0]], _VALUE[second[0]]))
    if low == high:
        return 25 + 2.2 * high
    return 2 * high + low + 3.5 * (first[1] == second[1]) - 0.8 * min(high - low, 5) + 2 * (high == 14)


_STARTING_SCORES = sorted(_starting_score(*pair) for pair in combinations(DECK, 2))


def starting_strength(hole_cards: Sequence[Card]) -> float:
    """The share of all starting hands that this one matches or beats."""
    return bisect_right(_STARTING_SCORES, _starting_score(*hole_cards)) / len(_STARTING_SCORES)


def made_strength(hole_cards: Sequence[Card], board: Sequence[Card]) -> float:
    """Counts only what the hole cards add to the board, which everyone has."""
    rank = hand_rank([*hole_cards, *board])
    if len(board) == 5 and rank == hand_rank(board):
        return 0.2
    if (made := _MADE_HANDS.get(category(rank))) is not None:
        return made
    low, high = sorted(_VALUE[card[0]] for card in hole_cards)
    on_board = [_VALUE[card[0]] for card in board]
    if low == high:
        return 0.92 if high in on_board else _pair_strength(high, on_board) + 0.08
    hits = [value for value in (low, high) if value in on_board]
    if len(hits) == 2 or any(on_board.count(value) > 1 for value in hits):
        return 0.86
    if hits:
        kicker = low + high - hits[0]
        return _pair_strength(hits[0], on_board) + kicker / 200
    return high / 50


def _pair_strength(value: int, on_board: Sequence[int]) -> float:
    higher = len({other for other in on_board if other > value})
    return (0.7, 0.52, 0.42)[min(higher, 2)]


def has_draw(hole_cards: Sequence[Card], board: Sequence[Card]) -> bool:
    """Four to a flush or four in a row, with a card still to come."""
    if len(board) == 5:
        return False
    cards = [*hole_cards, *board]
    suits = Counter(card[1] for card in cards)
    values = {_VALUE[card[0]] for card in cards}
    is_flush_draw = any(suits[card[1]] == 4 for card in hole_cards)
    return is_flush_draw or any(values.issuperset(range(low, low + 4)) for low in range(2, 11))
