"""Warnings about a sheet that can be scored, but may have been copied wrongly from paper."""

from collections import defaultdict
from collections.abc import Iterable

from evenhand_rules.scoring import Cell, IgnoredResults, Mark, Row
from evenhand_rules.settings.session import STANDARD_BLINDS
from evenhand_sheets.errors import Remark, remark
from evenhand_sheets.headers import fold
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


def sum_warnings(file: ScoreSheetFile, sizes_vary: bool = False) -> list[Remark]:
    """One for each table whose results on some deal do not sum to zero, or to a blind of the house (D4)."""
    rows = file.sheet.rows
    seats = {
        deal: max((row.seat for row in rows if not sizes_vary or row.cell(deal) is not None), default=0)
        for deal in file.deals
    }
    tables = defaultdict(list)
    for row in rows:
        tables[row.table].append(row)
    warnings = []
    for table, seated in sorted(tables.items()):
        sums = {deal: _unexplained([row.cell(deal) for row in seated], seats[deal]) for deal in file.deals}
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


def night_warnings(file: ScoreSheetFile) -> list[Remark]:
    """A club night's rows are joined by name and may be blank, so two slips could pass unseen."""
    warnings, first_rows = [], dict[str, Row]()
    for index, row in enumerate(file.sheet.rows):
        first = first_rows.setdefault(fold(row.player) or row.player, row)
        if first.key != row.key and not (first.player_id and row.player_id):
            cause = '"{player}" and "{other}" are scored as two players: for one, give the same name and id'
            place = file.place(index)
            warnings.append(remark("names_alike", cause, player=row.player, other=first.player, **place))
        if gaps := _gaps(row):
            cause = "{player} has no result for these deals, which count as not played: {deals}"
            deals, place = ", ".join(map(str, gaps)), file.place(index, gaps[0])
            warnings.append(remark("deals_missed", cause, player=row.player, deals=deals, **place))
        if row.carry_over:
            cause = "a club night has no carry-over, so {player}'s is ignored"
            warnings.append(remark("carry_over_ignored", cause, player=row.player, **file.place(index)))
    return warnings


def _gaps(row: Row) -> list[int]:
    filled = [deal for deal, cell in enumerate(row.cells, 1) if cell not in (None, Mark.OUT)]
    return [deal for deal in range(filled[0], filled[-1]) if row.cell(deal) is None] if filled else []
