"""The final (C9), and a finalist who leaves it (C12)."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from evenhand_rules.scoring.by_deal import ScoredDeal, seats_taken
from evenhand_rules.scoring.exact import mean, nearest, shared_ranks
from evenhand_rules.scoring.sheet import Mark, Row, Sheet, SheetError, gap_error

FinalDeal = ScoredDeal


@dataclass(frozen=True, slots=True)
class FinalStanding:
    # The first of the player's rows.
    row: Row
    exact: Fraction
    chips: int
    adjustment: int
    rank: int
    out_after: int | None
    deals: tuple[FinalDeal, ...]

    @property
    def total(self) -> int:
        return nearest(self.exact)

    def as_json(self) -> dict[str, object]:
        return {**self.row.named(), "total": self.total, "rank": self.rank}


def leavers(sheet: Sheet, through: int) -> dict[str, int]:
    """The last deal of each finalist who left. What one row says holds for all the player's rows."""
    left: dict[str, int] = {}
    for row in sheet.rows:
        lasts = [deal for deal, cell in enumerate(row.cells[:through]) if cell is Mark.OUT]
        if isinstance(row.out_after, int) and row.out_after <= through:
            lasts.append(row.out_after)
        if lasts:
            left[row.key] = min(*lasts, left.get(row.key, through))
    return left


def final_standings(sheet: Sheet, through: int) -> list[FinalStanding]:
    """After the deal `through`, in the order in which the players first appear."""
    left = leavers(sheet, through)
    rows: dict[str, list[Row]] = {}
    for row in sheet.rows:
        rows.setdefault(row.key, []).append(row)
    deals: dict[str, list[FinalDeal]] = {key: [] for key in rows}
    for deal in range(1, through + 1):
        for key, line in _score_deal([sheet.rows[index] for index in _seated(sheet, deal, left)], deal):
            deals[key].append(line)
    adjustments = {key: sum(row.adjustment for row in own) for key, own in rows.items()}
    exact = {key: sum((line.score for line in deals[key]), Fraction(adjustments[key])) for key in rows}
    chips = {key: sum(line.result or 0 for line in deals[key]) for key in rows}
    ranks = shared_ranks([(left.get(key, through + 1), exact[key], chips[key]) for key in rows])
    return [
        FinalStanding(own[0], exact[key], chips[key], adjustments[key], rank, left.get(key), (*deals[key],))
        for (key, own), rank in zip(rows.items(), ranks, strict=True)
    ]


def _seated(sheet: Sheet, deal: int, left: dict[str, int]) -> list[int]:
    return [
        index
        for index, row in enumerate(sheet.rows)
        if row.cell(deal) is not None and left.get(row.key, deal) >= deal
    ]


def _score_deal(seated: Sequence[Row], deal: int) -> list[tuple[str, FinalDeal]]:
    at_table = Counter(row.table for row in seated)
    lines = []
    for seat in {row.seat for row in seated}:
        group = [row for row in seated if row.seat == seat]
        cells = {row.key: row.cell(deal) for row in group if at_table[row.table] > 1}
        average = nearest(mean([cell for cell in cells.values() if isinstance(cell, int)]))
        results = {key: cell if isinstance(cell, int) else average for key, cell in cells.items()}
        seat_mean = mean(list(results.values()))
        for row in group:
            is_average = cells.get(row.key) is Mark.AVERAGE
            line = FinalDeal(deal, row.table, seat, results.get(row.key), is_average, seat_mean)
            lines.append((row.key, line))
    return lines


def check_final(sheet: Sheet) -> None:
    """On each deal, everyone still in has one seat and an opponent, but for one player for each who left.

    A final that started a player short has a bye on each deal, which is written as an average.
    """
    left = leavers(sheet, sheet.deals)
    for deal in range(1, sheet.deals + 1):
        players = seats_taken(sheet, deal, _seated(sheet, deal, left))
        at_table = Counter(sheet.rows[index].table for index in players.values())
        alone = [index for index in players.values() if at_table[sheet.rows[index].table] == 1]
        alone = [index for index in alone if sheet.rows[index].cell(deal) is not Mark.AVERAGE]
        gone = {key for key, last in left.items() if last < deal}
        missing = {row.key for row in sheet.rows} - gone - players.keys()
        if len(alone) + len(missing) <= len(gone):
            continue
        if missing:
            candidates = [index for index, row in enumerate(sheet.rows) if row.key in missing]
            raise gap_error(sheet, min(candidates, key=lambda i: _distance(sheet.rows[i], deal)), deal)
        row = sheet.rows[alone[0]]
        raise SheetError(f"{row.player} has no opponent at table {row.table} on deal {deal}", alone[0], deal)


def _distance(row: Row, deal: int) -> float:
    """How far a row's match is from a deal, so that a gap is reported in the likeliest row."""
    filled = (number for number, cell in enumerate(row.cells, 1) if cell is not None)
    return min((abs(number - deal) for number in filled), default=float("inf"))
