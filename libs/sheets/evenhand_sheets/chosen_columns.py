"""For headers that are not understood: a person sees the top of the file, and says what its columns hold."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from evenhand_sheets.errors import SheetError
from evenhand_sheets.grid import Grid, Row, column_letter
from evenhand_sheets.headers import Header, Vocabulary, closest_row

_ROWS_SHOWN = 6


@dataclass(frozen=True)
class ChosenColumns:
    header_row: int
    """The records follow this row. 0 where there is no header."""
    meanings: Mapping[str, str]
    """By the column's letter."""

    def __bool__(self) -> bool:
        """With nothing chosen, the headers decide."""
        return bool(self.meanings)


@dataclass(frozen=True)
class SheetSample:
    worksheet: str
    worksheets: tuple[str, ...]
    rows: tuple[Row, ...]
    """From the top to a few below the likeliest header."""
    guess: ChosenColumns


def largest(grids: Sequence[Grid]) -> Grid:
    return max(grids, key=lambda grid: len(grid.rows))


def sample_of(grid: Grid, worksheets: Sequence[str], vocabulary: Vocabulary) -> SheetSample:
    header = closest_row(grid, vocabulary)
    if not vocabulary.worded_meanings(header):
        header = _unknown_header(grid.rows[:_ROWS_SHOWN])
    best: dict[str, tuple[int, int]] = {}
    for index, cell in enumerate(header.cells):
        if known := vocabulary.recognise(cell):
            best[known[0]] = min(best.get(known[0], (known[1], index)), (known[1], index))
    guess = ChosenColumns(header.number, {column_letter(at): meaning for meaning, (_, at) in best.items()})
    rows = grid.rows[: sum(row.number < header.number for row in grid.rows) + _ROWS_SHOWN]
    return SheetSample(grid.worksheet, tuple(worksheets), rows, guess)


def _unknown_header(rows: Sequence[Row]) -> Row:
    """The first full row, unless it has figures just where the next has, and so is a record too."""
    first = max(rows, key=lambda row: len(row.cells))
    figures = [[cell[-1:].isdigit() for cell in row.cells] for row in rows if row.number >= first.number]
    return Row(0, ()) if any(figures[0]) and figures[1:2] == figures[:1] else first


def chosen_header(grid: Grid, vocabulary: Vocabulary, chosen: ChosenColumns) -> Header:
    width = max(len(row.cells) for row in grid.rows)
    indexes = {column_letter(index): index for index in range(width)}
    columns: dict[str, int] = {}
    for letter, meaning in sorted(chosen.meanings.items()):
        if letter not in indexes:
            raise SheetError("unknown_column", 'the file has no column "{value}"', value=letter)
        if not vocabulary.has_meaning(meaning):
            raise SheetError(
                "unknown_meaning", 'this file has no use for "{value}"', column=letter, value=meaning
            )
        if columns.setdefault(meaning, indexes[letter]) != indexes[letter]:
            cause = "column {other_column} is chosen for the same thing"
            raise SheetError(
                "chosen_twice", cause, column=letter, other_column=column_letter(columns[meaning])
            )
    if missing := vocabulary.missing(set(columns)):
        raise SheetError("column_not_chosen", "choose a column for {missing}", missing=", ".join(missing))
    row = next((row for row in grid.rows if row.number == chosen.header_row), None)
    if chosen.header_row and not row:
        raise SheetError("empty_header_row", "this row is empty, so it is no header", row=chosen.header_row)
    return Header(row or Row(0, ("",) * width), columns)
