"""What one viewer sees of a table (E2)."""

from dataclasses import dataclass
from typing import NamedTuple

from evenhand_rules.games.game import EVERYBODY
from evenhand_rules.games.holdem.dealt_hand import DealtHand
from evenhand_rules.hand import Action, Legal, Setup


class HeldCards(NamedTuple):
    seat: int
    cards: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Position:
    hand: int
    hands: int
    stack: int
    setup: Setup
    actions: tuple[Action, ...]
    board: tuple[str, ...]
    hole_cards: tuple[HeldCards, ...]
    turn: Legal | None
    results: tuple[int, ...]
    net_chips: tuple[int, ...]


def position_of(dealt: DealtHand, viewer: int, hands: int, net_chips: tuple[int, ...]) -> Position:
    engine = dealt.engine
    return Position(
        hand=dealt.number,
        hands=hands,
        stack=engine.setup.stacks[1],
        setup=engine.setup,
        actions=tuple(dealt.actions),
        board=dealt.board,
        hole_cards=tuple(
            HeldCards(seat, cards)
            for seat, cards in dealt.hole_cards.items()
            if viewer in (seat, EVERYBODY) or seat in engine.shown
        ),
        turn=dealt.legal(),
        results=dealt.results,
        net_chips=net_chips,
    )
