"""The shuffle. Published events are verified against it, so what it returns can never change."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from evenhand_rules.deals.commitment import keyed_hash

# Spelled out here because this order is part of the specification.
NEW_DECK = tuple(rank + suit for suit in "cdhs" for rank in "23456789TJQKA")
BOARD_CARDS = 5


@dataclass(frozen=True, slots=True)
class Deal:
    board: tuple[str, ...]
    # Seat 1's first.
    hole_cards: tuple[tuple[str, str], ...]


def make_deal(secret: str, public_value: str, deal: int, seats: int) -> Deal:
    """A seat's cards do not depend on the table size, so changing the plan cannot redraw them."""
    deck = shuffled_deck(secret, public_value, deal)
    holes = deck[BOARD_CARDS : BOARD_CARDS + 2 * seats]
    return Deal(deck[:BOARD_CARDS], tuple(zip(holes[::2], holes[1::2], strict=True)))


def shuffled_deck(
    secret: str, public_value: str, deal: int, new_deck: Sequence[str] = NEW_DECK
) -> tuple[str, ...]:
    stream = _byte_stream(secret, public_value, deal)
    left = list(new_deck)
    return tuple(left.pop(draw_below(len(left), stream)) for _ in new_deck)


def draw_below(bound: int, stream: Iterator[int]) -> int:
    """Bytes past the last whole multiple of `bound` are skipped: they would favour the low numbers."""
    fair = 256 - 256 % bound
    return next(byte for byte in stream if byte < fair) % bound


def _byte_stream(secret: str, public_value: str, deal: int) -> Iterator[int]:
    for block in count():
        yield from keyed_hash(secret, f"evenhand-deal-1:{deal}:{block}:{public_value}")
