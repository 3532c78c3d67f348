"""Writes a tally of recorded decisions back as a sheet that scores the same (C7)."""

from collections.abc import Collection
from dataclasses import replace

from evenhand_rules.scoring.sheet import NEVER, Cell, Mark, Row, Sheet
from evenhand_rules.scoring.tally import Tally


def recorded_sheet(tally: Tally, put_out: Collection[str] = ()) -> Sheet:
    """`out_after` is filled only where cells and the three-stack rule would not give what was recorded.

    `put_out` are the keys of those recorded as out by that rule; anyone else who is out was withdrawn.
    """
    verdicts, rows = tally.first_verdicts(), []
    for index, (row, cells) in enumerate(zip(tally.rows, _cells(tally), strict=True)):
        last, by_rule = tally.out_after[index], verdicts.get(index)
        if last == by_rule:
            rows.append(replace(row, cells=cells[:last], out_after=None))
        elif last is not None and last < len(cells) and by_rule is None and row.key not in put_out:
            rows.append(replace(row, cells=(*cells[:last], Mark.OUT), out_after=None))
        else:
            rows.append(replace(row, cells=cells[:last], out_after=NEVER if last is None else last))
    return Sheet(tuple(map(_with_first_deal, rows, _cells(tally))))


def _with_first_deal(row: Row, cells: tuple[Cell, ...]) -> Row:
    missed = next((deal for deal, cell in enumerate(cells) if cell is not None), len(cells))
    return replace(row, first_deal=missed + 1) if missed else row


def recorded_final(tally: Tally, through: int) -> Sheet:
    """A finalist who left has `out` for every deal missed."""
    pairs = zip(tally.rows, _cells(tally), strict=True)
    return Sheet(tuple(_finalist_row(row, cells[:through]) for row, cells in pairs))


def _finalist_row(row: Row, cells: tuple[Cell, ...]) -> Row:
    last = row.out_after if isinstance(row.out_after, int) else len(cells) + 1
    missed = (None if cell is None else Mark.OUT for cell in cells[last:])
    return replace(row, cells=(*cells[:last], *missed), out_after=last if last == len(cells) else None)


def _cells(tally: Tally) -> list[tuple[Cell, ...]]:
    return list(zip(*(deal.cells for deal in tally.deals), strict=True)) or [()] * len(tally.rows)
