"""Warnings about a sheet that can be scored, but may have been copied wrongly from paper."""

from collections import defaultdict
from collections.abc import Iterable

from evenhand_rules.scoring import Cell, IgnoredResults, Mark
from evenhand_rules.settings.session import STANDARD_BLINDS
from evenhand_sheets.errors import Remark, remark
from evenhand_sheets.score_sheets import ScoreSheetFile

_MOST_HOUSE_MONEY = max(level.small + level.big for level in STANDARD_BLINDS)


def ignored_warnings(file: ScoreSheetFile, ignored: Iterable[IgnoredResults]) -> list[Remark]:
    return [
        remark(
            "results_after_out",
            "{player} was out after deal {out_after}, so these deals' results are ignored: {deals}",
            player=file.sheet.rows[found.row].player,
            out_after=found.out_after,
            deals=", ".join(map(str, found.deals)),
            **file.place(found.row, found.deals[0]),
        )
        for found in ignored
    ]


def sum_warnings(file: ScoreSheetFile) -> list[Remark]:
    """One for each table whose results on some deal do not sum to zero, or to a blind of the house (D4)."""
    rows = file.sheet.rows
    seats = max(row.seat for row in rows)
    tables = defaultdict(list)
    for row in rows:
        tables[row.table].append(row)
    warnings = []
    for table, seated in sorted(tables.items()):
        sums = {deal: _unexplained([row.cell(deal) for row in seated], seats) for deal in file.deals}
        if wrong := ", ".join(f"{deal} ({chips:+,})" for deal, chips in sums.items() if chips):
            cause = "table {table}'s results do not sum to zero on these deals: {deals}"
            warnings.append(remark("table_sum", cause, table=table, deals=wrong))
    return warnings


def _unexplained(cells: list[Cell], seats: int) -> int:
    if Mark.AVERAGE in cells:
        return 0
    results = [cell for cell in cells if isinstance(cell, int)]
    has_house_blind = len(results) < seats and 0 < sum(results) <= _MOST_HOUSE_MONEY
    return 0 if has_house_blind else sum(results)
