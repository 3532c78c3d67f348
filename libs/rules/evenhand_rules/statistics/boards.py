"""How some hands rank on every board that could follow, counted exactly without dealing each one.

Without a flush only ranks matter, and the 1,712,304 boards of a heads-up all-in have 6,175 sets of ranks at
most. So every board is first counted by its ranks. A board has three or more cards of one suit at most, so
those that give somebody a flush can then be moved, suit by suit, to the order that they really give.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from math import comb

from evenhand_rules.cards import RANKS, SUITS, Card, hand_rank, require_distinct

# Each hand's place on a board: 0 is best, and equal hands share one.
Places = tuple[int, ...]
# Each hand's place if suits are ignored, and whether it then beats a flush.
_Pattern = tuple[tuple[int, bool], ...]

# A set of ranks is a number with a digit for each rank, so that sets are joined by adding them.
_DIGITS = {rank: 5**index for index, rank in enumerate(RANKS)}
_WEAKEST_STRAIGHT_FLUSH, _WEAKEST_FULL_HOUSE = 10, 322


def count_places(hands: Sequence[Sequence[Card]], board: Sequence[Card]) -> Counter[Places]:
    """How many boards give each order. They are completed from all the cards that are not given here."""
    seen = [*board, *(card for hand in hands for card in hand)]
    require_distinct(seen)
    left = {rank: sum(rank + suit not in seen for suit in SUITS) for rank in RANKS}
    held = [_rank_set([*hand, *board]) for hand in hands]
    numbers: dict[_Pattern, int] = {}
    by_ranks: dict[int, int] = {}
    counts = Counter[Places]()
    for ranks, ways in _rank_sets(left, 5 - len(board)):
        strengths = [_plain_strength(own + ranks) for own in held]
        places = _places(strengths)
        pattern = tuple(zip(places, [one <= _WEAKEST_FULL_HOUSE for one in strengths], strict=True))
        by_ranks[ranks] = numbers.setdefault(pattern, len(numbers))
        counts[places] += ways
    patterns = list(numbers)
    for suit in SUITS:
        for flushes, by_pattern in _flush_boards(hands, board, suit, left, by_ranks).items():
            for number, ways in by_pattern.items():
                counts[tuple(place for place, _ in patterns[number])] -= ways
                counts[_places_with_flushes(patterns[number], flushes)] += ways
    return +counts


def _flush_boards(
    hands: Sequence[Sequence[Card]],
    board: Sequence[Card],
    suit: str,
    left: dict[str, int],
    by_ranks: dict[int, int],
) -> dict[tuple[int | None, ...], dict[int, int]]:
    """The boards that give a flush in the suit: by the flushes' places, then by their pattern's number."""
    suited = [[card for card in (*hand, *board) if card[1] == suit] for hand in hands]
    free = [rank for rank in RANKS if not any(rank + suit in own for own in suited)]
    off_suit = {rank: count - (rank in free) for rank, count in left.items()}
    held, to_come = [_rank_set(own) for own in suited], 5 - len(board)
    found: dict[tuple[int | None, ...], dict[int, int]] = defaultdict(lambda: defaultdict(int))
    for size in range(max(0, 5 - max(map(len, suited))), to_come + 1):
        rests = _rank_sets(off_suit, to_come - size)
        for ranks in map(sum, combinations([_DIGITS[rank] for rank in free], size)):
            by_pattern = found[_flush_places([_flush_strength(own + ranks) for own in held])]
            for rest, ways in rests:
                by_pattern[by_ranks[ranks + rest]] += ways
    return found


def _flush_places(strengths: Sequence[int | None]) -> tuple[int | None, ...]:
    """Below 0 for a straight flush, and None for no flush."""
    ordered = sorted(one for one in strengths if one)
    return tuple(
        one and ordered.index(one) - len(ordered) * (one <= _WEAKEST_STRAIGHT_FLUSH) for one in strengths
    )


def _places_with_flushes(pattern: _Pattern, flushes: Sequence[int | None]) -> Places:
    """Seven cards with a flush hold no full house and no four of a kind, so the flush is their best."""
    strengths = []
    for (place, beats_flush), flush in zip(pattern, flushes, strict=True):
        if flush is None:
            strengths.append((1 if beats_flush else 3, place))
        else:
            strengths.append((0 if flush < 0 else 2, flush))
    return _places(strengths)


def _places(strengths: Sequence[int] | Sequence[tuple[int, int]]) -> Places:
    return tuple(map(sorted(strengths).index, strengths))


def _rank_sets(left: dict[str, int], size: int) -> list[tuple[int, int]]:
    """Every set of that many ranks, with the number of ways to draw it from the cards left of each."""
    by_size: list[list[tuple[int, int]]] = [[(0, 1)], *([] for _ in range(size))]
    for rank, count in left.items():
        for total in range(size, 0, -1):
            for taken in range(1, min(count, total) + 1):
                added, choices = taken * _DIGITS[rank], comb(count, taken)
                by_size[total] += [(ranks + added, ways * choices) for ranks, ways in by_size[total - taken]]
    return by_size[size]


def _rank_set(cards: Sequence[Card]) -> int:
    return sum(_DIGITS[card[0]] for card in cards)


def _ranks_in(ranks: int) -> Iterator[str]:
    for rank in RANKS:
        ranks, count = divmod(ranks, 5)
        yield from rank * count


@cache  # Seven cards have 49,205 sets of ranks.
def _plain_strength(ranks: int) -> int:
    return hand_rank([rank + SUITS[index % 4] for index, rank in enumerate(_ranks_in(ranks))])


@cache
def _flush_strength(ranks: int) -> int | None:
    cards = [rank + SUITS[0] for rank in _ranks_in(ranks)]
    return hand_rank(cards) if len(cards) >= 5 else None
