"""Cards, written as a rank and a suit ("As", "Td"), and the strength of a hand."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence

from phevaluator import evaluate_cards

from evenhand_rules.refusals import Illegal, Malformed

Card = str

RANKS = "23456789TJQKA"
SUITS = "cdhs"
# Shuffles start from this order, so it can never change: 2c 2d 2h 2s 3c ... As.
DECK: tuple[Card, ...] = tuple(rank + suit for rank in RANKS for suit in SUITS)
CARD_INDEX = {card: index for index, card in enumerate(DECK)}

CATEGORIES = (
    "straight_flush",
    "four_of_a_kind",
    "full_house",
    "flush",
    "straight",
    "three_of_a_kind",
    "two_pair",
    "pair",
    "high_card",
)
_WEAKEST_OF_CATEGORY = (10, 166, 322, 1599, 1609, 2467, 3325, 6185, 7462)


def parse_card(text: str) -> Card:
    """Takes either case, and 10 for T."""
    card = text[:-1].upper().replace("10", "T") + text[-1:].lower()
    if card not in CARD_INDEX:
        raise Malformed(
            "bad_card",
            f"{text[:12]!r} is not a card: write a rank and a suit, as in As or Td",
            card=text[:12],
        )
    return card


def parse_cards(text: str) -> tuple[Card, ...]:
    """Reads "AsKd" or "As Kd"."""
    packed = "".join(text.split()).replace("10", "T")
    return tuple(parse_card(packed[start : start + 2]) for start in range(0, len(packed), 2))


def require_distinct(cards: Iterable[Card]) -> None:
    seen: set[Card] = set()
    for card in cards:
        if card in seen:
            raise card_seen_twice(card)
        seen.add(card)


def card_seen_twice(card: Card) -> Illegal:
    return Illegal("card_seen_twice", f"{card} appears twice in this hand", card=card)


def hand_rank(cards: Sequence[Card]) -> int:
    """The rank of the best five of five to seven cards: 1 is a royal flush, 7,462 the worst high card."""
    if not 5 <= len(cards) <= 7:
        raise Malformed("wrong_card_count", f"a hand has 5 to 7 cards, not {len(cards)}", count=len(cards))
    # The evaluator indexes C tables without checking, so it must only ever see distinct, real cards.
    indexes = {CARD_INDEX[card if card in CARD_INDEX else parse_card(card)] for card in cards}
    if len(indexes) < len(cards):
        require_distinct(map(parse_card, cards))
    rank: int = evaluate_cards(*indexes)
    return rank


def category(rank: int) -> str:
    """Which of CATEGORIES a `hand_rank` falls in."""
    return CATEGORIES[bisect_left(_WEAKEST_OF_CATEGORY, rank)]
