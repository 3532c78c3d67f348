"""Ties across a cut (C8). Each tie-break gives the tied rows a score, and the higher goes first."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from evenhand_rules.scoring.tally import Tally
from evenhand_rules.settings import TieBreak


def _deals_won(tally: Tally, tied: Sequence[int], through: int) -> list[int]:
    wins = [0] * len(tied)
    for deal in tally.deals[:through]:
        results = [deal.results[index] or 0 for index in tied]
        ordered = sorted(results)
        wins = [won + bisect_left(ordered, result) for won, result in zip(wins, results, strict=True)]
    return wins


MEASURES: dict[TieBreak, Callable[[Tally, Sequence[int], int], list[int]]] = {
    TieBreak.DEALS_WON: _deals_won,
    TieBreak.CARRY_OVER: lambda tally, tied, _: [tally.rows[index].carry_over for index in tied],
    TieBreak.TABLE: lambda tally, tied, _: [-tally.rows[index].table for index in tied],
}


@dataclass(frozen=True, slots=True)
class BrokenTie:
    """How one player's tie across the cut was decided."""

    by: TieBreak
    # The player's own figure, and that of the nearest tied player on the other side of the cut.
    own: int
    rival: int


def break_tie(
    tally: Tally, tied: Sequence[int], places: int, through: int, tie_breaks: Sequence[TieBreak]
) -> dict[int, BrokenTie]:
    """The tied rows in order; the first `places` of them go on. Some must, and some must not."""
    order = list(dict.fromkeys([*tie_breaks, TieBreak.TABLE]))
    measured = zip(*(MEASURES[tie_break](tally, tied, through) for tie_break in order), strict=True)
    scores = dict(zip(tied, measured, strict=True))
    ranked = sorted(tied, key=scores.__getitem__, reverse=True)
    broken = {}
    for position, index in enumerate(ranked):
        rival = ranked[places if position < places else places - 1]
        steps = list(zip(order, scores[index], scores[rival], strict=True))
        by, own, other = next((step for step in steps if step[1] != step[2]), steps[-1])
        broken[index] = BrokenTie(by, -own, -other) if by is TieBreak.TABLE else BrokenTie(by, own, other)
    return broken
