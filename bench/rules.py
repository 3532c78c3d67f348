"""The rules must replay parsed hands at least 10 times as fast as PokerKit.

    python -m bench.rules [FILE...] [--hands N]

Without files, the hands are six-seat ones played by the simulated players from a fixed seed. Decoding the
TOML is left out on both sides. From there each side sets up the hand, reads each action's text, checks
and plays it, and settles; Evenhand also checks the fields, and starts each pass with its cache of parsed
actions empty. The two take turns for three passes, and each one's least CPU time counts. They must reach
the same stacks, odd chips aside.
"""

import argparse
import gc
import sys
import time
import warnings
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random

from pokerkit import HandHistory

from evenhand.histories import read_history_file
from evenhand.simulation.offline import play_hand, random_cards
from evenhand_rules.duplicate import deal_setup
from evenhand_rules.house.strategy import random_style
from evenhand_rules.phh import (
    History,
    Refused,
    history_from_fields,
    notation,
    read_histories,
    replay,
    write_histories,
)

TARGET = 10
PASSES = 3

Stacks = list[list[int]]


def simulated_histories(count: int) -> list[History]:
    rng = Random(1)
    seats = range(1, 7)
    hands = []
    for deal in range(1, count + 1):
        setup = deal_setup(
            deal, seats=6, occupied=seats, stack=10_000, small_blind=50, big_blind=100, smallest_chip=1
        )
        styles = {seat: random_style(rng) for seat in seats}
        hands.append(play_hand(setup, styles, *random_cards(6, rng), rng))
    return read_histories(write_histories(hands))


def replay_with_evenhand(histories: Sequence[History]) -> Stacks:
    notation.parse_short_line.cache_clear()
    stacks = []
    for history in histories:
        result = replay(history_from_fields(history.fields))
        if isinstance(result, Refused):
            sys.exit(f"hand {history.name} is refused at action {result.at}: {result.message}")
        stacks.append(result.finishing_stacks)
    return stacks


def replay_with_pokerkit(histories: Sequence[HandHistory]) -> Stacks:
    return [list(history)[-1].stacks for history in histories]


def _for_pokerkit(history: History) -> HandHistory:
    names = (
        "variant",
        "ante_trimming_status",
        "antes",
        "blinds_or_straddles",
        "min_bet",
        "starting_stacks",
        "actions",
    )
    return HandHistory(**{name: history.fields[name] for name in names if name in history.fields})  # type: ignore[arg-type]


def _timed(run: Callable[[], Stacks]) -> tuple[float, Stacks]:
    start = time.process_time()
    stacks = run()
    return time.process_time() - start, stacks


def _require_agreement(histories: Sequence[History], ours: Stacks, theirs: Stacks) -> None:
    for history, our_stacks, their_stacks in zip(histories, ours, theirs, strict=True):
        odd_chips = len(our_stacks) * history.setup.smallest_chip
        if any(abs(a - b) > odd_chips for a, b in zip(our_stacks, their_stacks, strict=True)):
            sys.exit(f"hand {history.name}: Evenhand gives {our_stacks} and PokerKit {their_stacks}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--hands", type=int, default=2000, help="how many to simulate, without files")
    arguments = parser.parse_args()
    warnings.simplefilter("ignore")
    histories = [history for path in arguments.files for history in read_history_file(path)]
    histories = histories or simulated_histories(arguments.hands)
    peers = [_for_pokerkit(history) for history in histories]
    # Otherwise each side pays for sweeping the other's input.
    gc.freeze()
    our_seconds = their_seconds = float("inf")
    for _ in range(PASSES):
        seconds, ours = _timed(lambda: replay_with_evenhand(histories))
        our_seconds = min(our_seconds, seconds)
        seconds, theirs = _timed(lambda: replay_with_pokerkit(peers))
        their_seconds = min(their_seconds, seconds)
        _require_agreement(histories, ours, theirs)
    ratio = their_seconds / our_seconds
    print(f"{len(histories):,} hands, {sum(len(history.lines) for history in histories):,} actions")
    print(f"Evenhand {len(histories) / our_seconds:9,.0f} hands/s")
    print(f"PokerKit {len(histories) / their_seconds:9,.0f} hands/s")
    print(f"{ratio:.1f} times as fast; the target is {TARGET}: {'met' if ratio >= TARGET else 'MISSED'}")
    sys.exit(ratio < TARGET)


if __name__ == "__main__":
    main()
