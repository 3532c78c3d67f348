"""The main pot and the side pots (H4)."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Pot(NamedTuple):
    amount: int
    # Who can still win it, clockwise from the left of the button.
    seats: tuple[int, ...]


def build_pots(
    paid: Mapping[int, int], dead_money: int, live: Sequence[int], mucked: Sequence[int]
) -> list[Pot]:
    """The main pot comes first. Pots are fixed by the showdown, so a mucked hand still caps one."""
    if len(live) == 1 and not mucked:
        total = dead_money + sum(paid.values())
        return [Pot(total, (live[0],))] if total else []
    pots: list[Pot] = []
    ceiling = max(paid[seat] for seat in live)
    levels = sorted({paid[seat] for seat in (*live, *mucked) if paid[seat] <= ceiling})
    counted = 0
    for level in levels:
        # Chips above every live hand's reach make no pot of their own: the last pot takes them.
        below = paid.values() if level == ceiling else [min(chips, level) for chips in paid.values()]
        reached = dead_money + sum(below)
        if reached > counted:
            pots.append(Pot(reached - counted, tuple(seat for seat in live if paid[seat] >= level)))
        counted = reached
    return pots
