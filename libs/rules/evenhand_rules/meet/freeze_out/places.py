"""A freeze-out's places (M2, M6)."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from evenhand_rules.meet.contest import FIRST_WITHOUT_MEDAL, ranked


class Exit(NamedTuple):
    """The greater is placed higher: the later, and of two on one hand, the one who began with more."""

    moment: int
    stack_before: int
    hand: int


def places_by_seat(
    still_in: Collection[int], exits: Mapping[int, Exit], played: Collection[int]
) -> dict[int, int]:
    """Best first. Those who never played share the last place, however long their chips lasted."""
    if len(still_in) == 1:
        exits, still_in = {**exits, **dict.fromkeys(still_in, _outlasting(exits))}, ()
    placed = {
        seat: len(still_in) + rank
        for rank, seat in ranked((seat for seat in exits if seat in played), exits.get)
    }
    last = max(len(still_in) + len(placed) + 1, FIRST_WITHOUT_MEDAL)
    return placed | {seat: last for seat in sorted(exits) if seat not in played}


def _outlasting(exits: Mapping[int, Exit]) -> Exit:
    return Exit(max(one.moment for one in exits.values()) + 1, 0, 0)
