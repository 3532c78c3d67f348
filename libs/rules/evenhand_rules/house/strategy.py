"""How a program chooses its action. It depends only on the arguments, so a seed repeats a whole event."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from evenhand_rules.cards import Card
from evenhand_rules.hand import Action, Hand, Illegal, Kind, Legal
from evenhand_rules.house.strength import has_draw, made_strength, starting_strength


@dataclass(frozen=True, slots=True)
class Style:
    name: str
    # The share of hands played from the first seat of a full table.
    looseness: float
    # How often a good hand is bet or raised, and how often a bad one is.
    aggression: float
    bluffing: float
    # How much less strength than it should take is enough to call.
    stubbornness: float
    # The spread of the player's error in judging their own hand.
    misjudgement: float
    # How often the player moves all-in once they know that they are beaten.
    recklessness: float = 0.0


EXPERT = Style("expert", looseness=0.14, aggression=0.9, bluffing=0.12, stubbornness=0.0, misjudgement=0.01)
SOLID = Style("solid", looseness=0.16, aggression=0.7, bluffing=0.1, stubbornness=0.04, misjudgement=0.05)
LOOSE = Style("loose", looseness=0.25, aggression=0.6, bluffing=0.2, stubbornness=0.14, misjudgement=0.09)
NOVICE = Style("novice", looseness=0.32, aggression=0.3, bluffing=0.08, stubbornness=0.26, misjudgement=0.14)
# Loses stacks fast enough to be put out by the three-stack rule (C6).
WILD = Style(
    "wild", looseness=1.0, aggression=0.9, bluffing=0.6, stubbornness=1.0, misjudgement=0.0, recklessness=0.9
)

# The best first.
STYLES = (EXPERT, SOLID, LOOSE, NOVICE, WILD)


def house_style(number: int) -> Style:
    """House players differ, so that the same cards are played in several ways."""
    return (EXPERT, LOOSE, SOLID)[number % 3]


def random_style(rng: Random, wild_share: float = 0.02) -> Style:
    """One member of a mixed field."""
    if rng.random() < wild_share:
        return WILD
    return rng.choices((EXPERT, SOLID, LOOSE, NOVICE), (2, 4, 2, 2))[0]


def choose_action(
    style: Style, hole_cards: Sequence[Card], board: Sequence[Card], hand: Hand, rng: Random
) -> Action:
    """A legal action for `hand.actor`, who holds `hole_cards`. `board` is the cards dealt so far."""
    legal = hand.legal()
    if legal is None:
        raise Illegal("nobody_to_act", "it is nobody's turn to bet")
    error = rng.gauss(0, style.misjudgement)
    if board:
        strength = made_strength(hole_cards, board) + error
        return _after_flop(style, strength, has_draw(hole_cards, board), hand, legal, rng)
    return _before_flop(style, starting_strength(hole_cards) + error / 4, hand, legal, rng)


def _before_flop(style: Style, strength: float, hand: Hand, legal: Legal, rng: Random) -> Action:
    big_blinds = hand.price / hand.setup.big_blind
    still_to_act = max(1, len(hand.live) - len(hand.acted) - 1)
    # Ranges widen as fewer players are left to act, and narrow as the price goes up.
    played = style.looseness * (0.65 + 2.8 / still_to_act)
    if big_blinds > 1:
        played = (
            style.looseness * (1.3 if len(hand.live) > 2 else 2.2) / big_blinds**0.45 + style.stubbornness**2
        )
    raised = played if big_blinds == 1 else min(played, 0.2) / 3
    if strength > 1 - raised and rng.random() < style.aggression:
        return _raise_to(3 * hand.price, hand, legal)
    return _call(legal) if strength > 1 - played else _give_up(legal)


def _after_flop(
    style: Style, strength: float, drawing: bool, hand: Hand, legal: Legal, rng: Random
) -> Action:
    if strength < 0.4 and not drawing and legal.to_call and rng.random() < style.recklessness:
        return _raise_to(legal.all_in_to, hand, legal)
    sized = hand.price + int((hand.pot + legal.to_call) * rng.uniform(0.5, 0.9))
    if not legal.to_call:
        chance = style.aggression if strength > 0.62 else style.bluffing * (2 if drawing else 1)
        return _raise_to(sized, hand, legal) if rng.random() < chance else _call(legal)
    if strength > 0.85 and rng.random() < style.aggression:
        return _raise_to(sized, hand, legal)
    pot_odds = legal.to_call / (hand.pot + legal.to_call)
    at_stake = min(1, hand.price / hand.setup.stacks[legal.seat])
    needed = 0.3 + 0.6 * pot_odds + 0.35 * at_stake**0.5 - style.stubbornness
    return _call(legal) if max(strength, 0.58 * drawing) > needed else _give_up(legal)


def _raise_to(amount: int, hand: Hand, legal: Legal) -> Action:
    if not legal.max_to:
        return _call(legal)
    # Nobody bets most of a stack and keeps the rest.
    if amount > 0.6 * legal.all_in_to and Kind.ALL_IN in legal.kinds:
        return Action(Kind.ALL_IN, legal.seat)
    amount -= amount % hand.setup.smallest_chip
    kind = Kind.RAISE if hand.price else Kind.BET
    return Action(kind, legal.seat, max(legal.min_to, min(amount, legal.max_to)))


def _call(legal: Legal) -> Action:
    return Action(Kind.CALL if legal.to_call else Kind.CHECK, legal.seat)


def _give_up(legal: Legal) -> Action:
    return Action(Kind.FOLD if legal.to_call else Kind.CHECK, legal.seat)
