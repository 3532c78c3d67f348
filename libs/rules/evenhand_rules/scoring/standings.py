"""Standings by seat group: totals, ranks (C4), the cut (C2, C8) and the next carry-over (C5)."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeVar

from evenhand_rules.scoring.exact import halves_beaten, shared_ranks
from evenhand_rules.scoring.sheet import Row
from evenhand_rules.scoring.tally import Tally
from evenhand_rules.scoring.tie_breaks import BrokenTie, break_tie
from evenhand_rules.settings import SessionRules, TieBreak

Key = TypeVar("Key")


@dataclass(frozen=True, slots=True)
class Standing:
    row: Row
    points: int
    total: int
    rank: int
    margin: Fraction
    out_after: int | None
    advances: bool
    next_carry_over: int | None
    tie: BrokenTie | None

    def as_json(self) -> dict[str, object]:
        return {
            **self.row.named(),
            "table": self.row.table,
            "seat": self.row.seat,
            "points": self.points,
            "total": self.total,
            "out_after": self.out_after,
            "rank": self.rank,
            "advances": self.advances,
            "next_carry_over": self.next_carry_over,
        }


def totals_through(tally: Tally, through: int) -> list[int]:
    points = tally.points_through(through)
    return [own + row.carry_over + row.adjustment for row, own in zip(tally.rows, points, strict=True)]


def ranks_through(tally: Tally, through: int) -> list[int]:
    totals, ranks = totals_through(tally, through), [0] * len(tally.rows)
    for group in tally.seat_groups.values():
        for index, rank in zip(group, shared_ranks([totals[index] for index in group]), strict=True):
            ranks[index] = rank
    return ranks


def standings(tally: Tally, rules: SessionRules, through: int) -> list[Standing]:
    """After the deal `through`, in the order of the rows."""
    points, totals = tally.points_through(through), totals_through(tally, through)
    ranks, out_after = ranks_through(tally, through), tally.out_by(through)
    found: dict[int, Standing] = {}
    for group in tally.seat_groups.values():
        eligible = [index for index in group if out_after[index] is None]
        places = len(eligible) if rules.advance is None else rules.advance
        advancing, ties = best_of(tally, eligible, totals, places, through, rules.tie_breaks)
        counted = group if rules.carry_over_counts_all else advancing
        carry = carry_overs({index: totals[index] for index in counted}, rules.next_carry_over_step)
        group_total = sum(totals[index] for index in group)
        for index in group:
            found[index] = Standing(
                row=tally.rows[index],
                points=points[index],
                total=totals[index],
                rank=ranks[index],
                margin=Fraction(totals[index] * len(group) - group_total, len(group)),
                out_after=out_after[index],
                advances=index in advancing,
                next_carry_over=carry[index] if index in advancing else None,
                tie=ties.get(index),
            )
    return [found[index] for index in range(len(tally.rows))]


def best_of(
    tally: Tally,
    eligible: Collection[int],
    totals: Sequence[int],
    places: int,
    through: int,
    tie_breaks: Sequence[TieBreak],
) -> tuple[set[int], dict[int, BrokenTie]]:
    """The rows of one seat group that take `places`, and how a tie across that line was broken."""
    ranked = sorted(eligible, key=totals.__getitem__, reverse=True)
    if not 0 < places < len(ranked) or totals[ranked[places - 1]] != totals[ranked[places]]:
        return set(ranked[:places]), {}
    line = totals[ranked[places]]
    clear = [index for index in ranked if totals[index] > line]
    left = places - len(clear)
    ties = break_tie(tally, [index for index in ranked if totals[index] == line], left, through, tie_breaks)
    return {*clear, *list(ties)[:left]}, ties


def carry_overs(totals: dict[Key, int], step: int) -> dict[Key, int]:
    """C5, for the players of one seat group who are counted: a step for each below, half for each level."""
    beaten = halves_beaten(list(totals.values()))
    return {key: halves * step // 2 for key, halves in zip(totals, beaten, strict=True)}
