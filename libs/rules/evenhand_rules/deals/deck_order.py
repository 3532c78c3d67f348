"""The order in which a deal's cards are stacked (P2)."""

from dataclasses import dataclass
from typing import Literal

from evenhand_rules.deals.shuffle import Deal

SEPARATOR = "--"
Place = Literal["separator", "hole", "flop", "turn", "river"]


@dataclass(frozen=True, slots=True)
class StackedCard:
    card: str
    place: Place
    # For a hole card.
    seat: int | None = None


def stack_deck(deal: Deal, button: int) -> list[StackedCard]:
    """From the top of the deck."""
    seats = len(deal.hole_cards)
    clockwise = [(button + step) % seats + 1 for step in range(seats)]
    separator = StackedCard(SEPARATOR, "separator")
    holes = [
        StackedCard(deal.hole_cards[seat - 1][lap], "hole", seat) for lap in (0, 1) for seat in clockwise
    ]
    *flop, turn, river = deal.board
    return [
        *(separator, *holes),
        *(separator, *(StackedCard(card, "flop") for card in flop)),
        *(separator, StackedCard(turn, "turn")),
        *(separator, StackedCard(river, "river")),
    ]
