"""Dou Dizhu's cards and its deal. Suits play no part, so a card is its rank's letter."""

from collections.abc import Iterable
from dataclasses import dataclass

from evenhand_rules.deals.shuffle import shuffled_deck
from evenhand_rules.refusals import Malformed

RANKS = "3456789TJQKA2BR"
ACE, TWO, SMALL_JOKER, BIG_JOKER = map(RANKS.index, "A2BR")
# Finished games are verified against the shuffle of this order, so it can never change.
NEW_DECK = "".join(rank * 4 for rank in RANKS[:SMALL_JOKER]) + "BR"
SEATS = (1, 2, 3)
HAND_CARDS = 17
KITTY_CARDS = 3
MOST_CARDS = HAND_CARDS + KITTY_CARDS


def in_order(cards: Iterable[str]) -> str:
    return "".join(sorted(cards, key=RANKS.index))


def counts_of(cards: str) -> tuple[int, ...]:
    """How many there are of each of RANKS."""
    return tuple(map(cards.count, RANKS))


def without(hand: str, cards: str) -> str:
    for card in cards:
        hand = hand.replace(card, "", 1)
    return hand


def holds(hand: str, cards: str) -> bool:
    return len(without(hand, cards)) == len(hand) - len(cards)


@dataclass(frozen=True, slots=True)
class Deal:
    hands: tuple[str, ...]
    kitty: str

    def __post_init__(self) -> None:
        if [len(cards) for cards in (*self.hands, self.kitty)] != [HAND_CARDS] * len(SEATS) + [KITTY_CARDS]:
            raise Malformed("bad_deal", "a deal is three hands of 17 cards and a kitty of 3")
        dealt = "".join(self.hands) + self.kitty
        if missing := without(NEW_DECK, dealt):
            extra = without(dealt, NEW_DECK)
            raise Malformed(
                "bad_deal", f"the cards are not one deck: it has {extra!r} in place of {missing!r}"
            )


def shuffled_deal(secret: str, number: int) -> Deal:
    """Seat 1 has the first 17 cards, and the kitty is the last three."""
    deck = shuffled_deck(secret, "dou_dizhu", number, NEW_DECK)
    *hands, kitty = (in_order(deck[start : start + HAND_CARDS]) for start in range(0, len(deck), HAND_CARDS))
    return Deal(tuple(hands), kitty)
