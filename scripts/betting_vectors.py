"""Writes the test vectors that hold the browser's betting logic to the Python rules.

    python -m scripts.betting_vectors PATH [--hands N] [--seed S]

The file is `{"seed", "hands": [{"setup", "start", "steps", "ranking", "settlement"}]}`. A step is
`{"action", "state"}`, the state being the one after the action. Each state lists some actions that
are `refused` in it, with their codes, and what `short_raises` count as (H7). Chips are keyed by seat.
"""

import argparse
import json
from dataclasses import asdict
from pathlib import Path
from random import Random

from evenhand_rules.hand import Action, Hand, Kind, RuleError, Setup, complete_short_raise, settle
from scripts.random_hands import random_actions, random_ranking, random_setup

Json = dict[str, object]


def build_vectors(seed: int, hands: int) -> Json:
    rng = Random(seed)
    return {"seed": seed, "hands": [_hand_vector(rng) for _ in range(hands)]}


def _hand_vector(rng: Random) -> Json:
    hand = Hand(random_setup(rng))
    start = _state(hand, rng)
    steps = [{"action": action._asdict(), "state": _state(hand, rng)} for action in random_actions(hand, rng)]
    ranking = random_ranking(hand, rng)
    settlement = settle(hand, ranking)
    awards = [{**award.pot._asdict(), "shares": award.shares} for award in settlement.awards]
    return {
        "setup": _setup(hand.setup),
        "start": start,
        "steps": steps,
        "ranking": ranking,
        "settlement": {**settlement._asdict(), "awards": awards},
    }


def _setup(setup: Setup) -> Json:
    fields = {name: value for name, value in asdict(setup).items() if name not in ("straddles", "min_bet")}
    return {**fields, "absent": sorted(setup.absent)}


def _state(hand: Hand, rng: Random) -> Json:
    legal = hand.legal()
    return {
        "phase": hand.phase,
        "street": hand.street,
        "actor": hand.actor,
        "legal": legal._asdict() if legal else None,
        "stacks": dict(hand.stacks),
        "bets": dict(hand.bets),
        "paid": dict(hand.paid),
        "price": hand.price,
        "house_money": hand.house_money,
        "pot": hand.pot,
        "pots": [pot._asdict() for pot in hand.pots()],
        "live": list(hand.live),
        "to_show": hand.to_show,
        "refused": _refused(hand, rng),
        "short_raises": _short_raises(hand, rng),
    }


def _refused(hand: Hand, rng: Random) -> list[Json]:
    seat = hand.actor or rng.choice(hand.live)
    tries = [Action(kind, seat) for kind in (Kind.CHECK, Kind.CALL, Kind.ALL_IN, Kind.SHOW, Kind.MUCK)]
    tries += [Action(Kind.DEAL), Action(rng.choice((Kind.FOLD, Kind.KILL)), rng.randint(1, 10))]
    if legal := hand.legal():
        amounts = (legal.min_to - 1, legal.min_to + 1, legal.max_to + 1)
        tries += [Action(kind, seat, max(1, amount)) for kind in (Kind.BET, Kind.RAISE) for amount in amounts]
    refused: list[Json] = []
    for action in rng.sample(tries, 4):
        try:
            hand.check(action)
        except RuleError as refusal:
            refused.append({"action": action._asdict(), "code": refusal.code})
    return refused


def _short_raises(hand: Hand, rng: Random) -> list[Json]:
    if hand.actor is None:
        return []
    amount = hand.price + hand.full_raise // 2 + rng.choice((-1, 0, hand.full_raise))
    return [{"amount": amount, "counts_as": complete_short_raise(hand, amount)._asdict()}]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("path", type=Path)
    parser.add_argument("--hands", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    arguments.path.parent.mkdir(parents=True, exist_ok=True)
    vectors = build_vectors(arguments.seed, arguments.hands)
    arguments.path.write_text(json.dumps(vectors, separators=(",", ":")), encoding="utf-8")


if __name__ == "__main__":
    main()
