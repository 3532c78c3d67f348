"""Seeded random setups and legal actions, which reach the rare corners of the rules far more than poker does.

The browser's test vectors and the property tests both draw on them.
"""

from collections.abc import Iterator
from random import Random

from evenhand_rules.duplicate import positions_of_deal
from evenhand_rules.hand import Action, Betting, Hand, Illegal, Kind, Legal, Phase, Setup

_WEIGHTS = {Kind.FOLD: 2, Kind.CHECK: 8, Kind.CALL: 7, Kind.BET: 4, Kind.RAISE: 3, Kind.ALL_IN: 1}


def random_setup(rng: Random) -> Setup:
    """Duplicate deals with empty seats, or freeze-out hands with uneven stacks and antes."""
    seats = rng.choice((2, 2, 3, 4, 6, 6, 9, 10))
    occupied = sorted(rng.sample(range(1, seats + 1), rng.choice((seats, seats, rng.randint(2, seats)))))
    button, small_blind_seat, big_blind_seat = positions_of_deal(rng.randint(1, seats), seats)
    chip = rng.choice((1, 25, 100))
    small_blind = chip * rng.choice((1, 2, 3))
    big_blind = 2 * small_blind
    is_duplicate = rng.random() < 0.4
    ante, big_blind_ante = (0, 0) if is_duplicate else rng.choice(((0, 0), (chip, 0), (0, big_blind)))
    return Setup(
        {seat: 100 * big_blind if is_duplicate else _uneven_stack(rng, big_blind, chip) for seat in occupied},
        button,
        small_blind_seat if is_duplicate or small_blind_seat in occupied else None,
        big_blind_seat,
        small_blind,
        big_blind,
        chip,
        rng.choice((Betting.NO_LIMIT, *Betting)),
        ante,
        big_blind_ante,
        frozenset(seat for seat in occupied if rng.random() < 0.06),
    )


def _uneven_stack(rng: Random, big_blind: int, chip: int) -> int:
    stack = rng.randint(1, big_blind * rng.choice((2, 6, 30, 100)))
    return stack if rng.random() < 0.2 else -(-stack // chip) * chip


def random_actions(hand: Hand, rng: Random, rulings: bool = True) -> Iterator[Action]:
    """Yields each action once it is applied, to the end of the hand. Some showdowns are left unshown."""
    while not hand.can_settle or (hand.to_show and rng.random() < 0.9):
        action = _random_action(hand, rng, rulings)
        try:
            hand.apply(action)
        except Illegal as refusal:
            if refusal.code != "last_live_hand":
                raise
        else:
            yield action


def _random_action(hand: Hand, rng: Random, rulings: bool) -> Action:
    if rulings and rng.random() < 0.015:
        return Action(rng.choice((Kind.KILL, Kind.EXPOSED)), rng.choice(hand.live))
    if legal := hand.legal():
        if rng.random() < 0.02:
            return Action(Kind.TIME_CALLED, legal.seat)
        return random_betting(legal, hand.setup.smallest_chip, rng)
    if hand.phase is Phase.SHOWDOWN or (hand.to_show and rng.random() < 0.5):
        return Action(Kind.MUCK if rng.random() < 0.2 else Kind.SHOW, rng.choice(hand.to_show))
    return Action(Kind.DEAL)


def random_betting(legal: Legal, smallest_chip: int, rng: Random) -> Action:
    [kind] = rng.choices(legal.kinds, [_WEIGHTS[kind] for kind in legal.kinds])
    if kind not in (Kind.BET, Kind.RAISE):
        return Action(kind, legal.seat)
    amount = legal.min_to + smallest_chip * rng.choice((0, 0, 1, rng.randint(0, 20), rng.randint(0, 200)))
    return Action(kind, legal.seat, min(amount, legal.max_to))


def random_ranking(hand: Hand, rng: Random) -> list[list[int]]:
    """Of all the live seats, with many ties."""
    places = {seat: rng.randrange(3) for seat in hand.live}
    return [[seat for seat in hand.live if places[seat] == place] for place in sorted(set(places.values()))]
