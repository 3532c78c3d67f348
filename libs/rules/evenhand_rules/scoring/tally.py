"""Adds up a session one deal at a time: averages (D6), running points and who is out (C6, C7)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from evenhand_rules.scoring.exact import mean, nearest
from evenhand_rules.scoring.sheet import Cell, Mark, Row, Sheet
from evenhand_rules.scoring.three_stack import too_far_behind
from evenhand_rules.settings import ThreeStackRule


@dataclass(frozen=True, slots=True)
class CountedDeal:
    """The sequences have an item for each row."""

    cells: Sequence[Cell]
    # With averages worked out. None for a row that did not play, or was out.
    results: Sequence[int | None]
    # Up to and including this deal.
    points: Sequence[int]
    # By seat: the mean of the results actually played.
    means: dict[int, Fraction]
    # The rows that the three-stack rule names after this deal, whatever was recorded.
    verdict: tuple[int, ...]


class Tally:
    """Adding a deal costs the same however many came before. The rows' own cells are not read."""

    def __init__(self, rows: Sequence[Row], three_stack: ThreeStackRule | None = None) -> None:
        self.rows = rows
        self.three_stack = three_stack
        self.deals: list[CountedDeal] = []
        self.out_after = [row.out_after if isinstance(row.out_after, int) else None for row in rows]
        self.seat_groups: dict[int, list[int]] = {}
        for index, row in enumerate(rows):
            self.seat_groups.setdefault(row.seat, []).append(index)

    @classmethod
    def of_sheet(cls, sheet: Sheet, three_stack: ThreeStackRule | None = None) -> Self:
        tally = cls(sheet.rows, three_stack)
        for deal in range(1, sheet.deals + 1):
            tally.add_deal(sheet.column(deal))
        return tally

    def rewound(self, rows: Sequence[Row], deals: int) -> Self:
        """A copy with only the first `deals`, for rows that agree with these on who played those deals."""
        copy = type(self)(rows, self.three_stack)
        copy.deals = self.deals[:deals]
        for index, last in enumerate(self.out_after):
            if last is not None and last < deals:
                copy.out_after[index] = last
        return copy

    def add_deal(self, cells: Sequence[Cell]) -> None:
        deal = len(self.deals) + 1
        results: list[int | None] = [None] * len(self.rows)
        points = list(self.points_through(deal - 1))
        means: dict[int, Fraction] = {}
        verdict: list[int] = []
        for seat, group in self.seat_groups.items():
            playing = self._playing(group, cells, deal)
            means[seat] = mean([cell for index in playing if isinstance(cell := cells[index], int)])
            average = nearest(means[seat])
            for index in playing:
                cell = cells[index]
                results[index] = result = cell if isinstance(cell, int) else average
                points[index] += result
            if self.three_stack:
                behind = too_far_behind(self.three_stack, [points[index] for index in playing])
                verdict += [playing[position] for position in behind]
        for index in verdict:
            if self.rows[index].out_after is None:
                self.out_after[index] = deal
        self.deals.append(CountedDeal(cells, results, points, means, tuple(verdict)))

    def _playing(self, group: Iterable[int], cells: Sequence[Cell], deal: int) -> list[int]:
        playing = []
        for index in group:
            last = self.out_after[index]
            if cells[index] is None or (last is not None and last < deal):
                continue
            if cells[index] is Mark.OUT:
                self.out_after[index] = deal - 1
            else:
                playing.append(index)
        return playing

    def points_through(self, deal: int) -> Sequence[int]:
        return self.deals[deal - 1].points if deal else [0] * len(self.rows)

    def out_by(self, deal: int) -> list[int | None]:
        """Each row's last deal, for those who were out once `deal` had been played."""
        return [last if last is not None and last <= deal else None for last in self.out_after]

    def first_verdicts(self) -> dict[int, int]:
        """By row: the first deal after which the three-stack rule names it."""
        numbered = reversed(list(enumerate(self.deals, 1)))
        return {index: number for number, deal in numbered for index in deal.verdict}
