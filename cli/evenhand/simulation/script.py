"""What happens in one simulated hand, as the commands that a recorder would enter."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from random import Random

from evenhand_proto.v1 import commands_pb2 as commands
from evenhand_proto.v1.commands_pb2 import Command
from evenhand_proto.v1.reveals_pb2 import DealCards
from evenhand_rules.hand import BOARD_SIZE, Action, Hand, Kind, Setup
from evenhand_rules.house.strategy import Style, choose_action


@dataclass(frozen=True)
class Mishaps:
    """How often things go wrong: for each action, each hand, each hand again, and each player."""

    undos: float = 0.01
    fouled_deals: float = 0.004
    exposed_cards: float = 0.006
    wild_players: float = 0.025


NO_MISHAPS = Mishaps(0, 0, 0, 0)


def command_for(action: Action) -> Command:
    kind = "STREET_DEALT" if action.kind is Kind.DEAL else action.kind.name
    return Command(kind=f"COMMAND_KIND_{kind}", seat=action.seat, amount=action.amount)


def hand_script(
    setup: Setup, cards: DealCards, styles: Mapping[int, Style], mishaps: Mishaps, rng: Random
) -> Iterator[Command]:
    """From the first action to the proposed result."""
    hole_cards = {held.seat: held.cards for held in cards.hole_cards}
    hand = Hand(setup)
    if len(hand.live) > 2 and rng.random() < mishaps.exposed_cards:
        exposed = Action(Kind.EXPOSED, rng.choice(hand.live))
        hand.apply(exposed)
        yield command_for(exposed)
    while not hand.can_settle or hand.to_show:
        if hand.actor is None:
            action = Action(Kind.SHOW, hand.to_show[0]) if hand.to_show else Action(Kind.DEAL)
        else:
            board = cards.board[: BOARD_SIZE[hand.street]]
            action = choose_action(styles[hand.actor], hole_cards[hand.actor], board, hand, rng)
            if action.kind is not Kind.FOLD and rng.random() < mishaps.undos:
                yield command_for(Action(Kind.FOLD, hand.actor))
                yield Command(kind=commands.COMMAND_KIND_UNDO)
        hand.apply(action)
        yield command_for(action)
    yield Command(kind=commands.COMMAND_KIND_PROPOSE)
