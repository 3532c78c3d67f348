"""The rows under a header, read by what their columns mean."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from evenhand_sheets import limits
from evenhand_sheets.chosen_columns import ChosenColumns, chosen_header, largest
from evenhand_sheets.errors import Remark, SheetError, remark
from evenhand_sheets.grid import Grid, Label, Row, column_letter
from evenhand_sheets.headers import Header, Vocabulary, find_header, fold, no_header

_SPREADSHEET_ERROR = re.compile(r"#(N/A|NAME\?|[A-Z/0_]+!)|Err:\d+|###+")
_RULING = re.compile(r"[-=_:+|─—]{3,}|```\w*")
_NOTE = re.compile(
    r"(grand |sub-?)?(totals?|sum|count|summe|gesamt)\W*(\d.*|players.*|entries.*)?"
    r"|(exported|printed|generated|created|updated|signed)\b.*|page \d+\b.*|end of (list|report|file)"
    r"|\(?[\d,]+ (players|entries|entrants|rows|records)\b.*|(#|//|\*) .*|[^:：]{1,30}(: .*|:|：.*)"
    r"|(合计|总计|小计|总人数)\W*(\d.*)?|共计?\s*\d+.*|第\s*\d+\s*页.*",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Column:
    letter: str
    header: str
    meaning: str
    """Empty for a column that is ignored."""


@dataclass(frozen=True)
class Layout:
    """How a file was understood, for a person to check."""

    format: str
    encoding: str
    worksheet: str
    header_row: int
    """0 where there is none."""
    columns: tuple[Column, ...]


class Table:
    def __init__(self, grid: Grid, header: Header) -> None:
        self.grid = grid
        self.header = header
        self.columns = header.columns
        self.rows = [row for row in grid.rows if row.number > header.row.number]
        self.warnings: list[Remark] = list(grid.warnings)

    @property
    def layout(self) -> Layout:
        meanings = {index: meaning for meaning, index in self.columns.items()}
        columns = tuple(
            Column(column_letter(index), header, meanings.get(index, ""))
            for index, header in enumerate(self.header.row.cells)
            if header or index in meanings
        )
        return Layout(
            self.grid.format, self.grid.encoding, self.grid.worksheet, self.header.row.number, columns
        )

    def records(self, is_record: Callable[[Row], bool]) -> Iterator[Row]:
        """Leaves out repeated headers, and totals and notes unless `is_record` vouches for the row."""
        titles = {row.cells for row in self.grid.rows if row.number < self.header.row.number}
        for row in self.rows:
            if self._repeats_header(row) or all(_RULING.fullmatch(cell) for cell in row.cells if cell):
                continue
            if is_record(row):
                self._check_width(row)
                yield row
            elif row.cells in titles:
                continue
            elif _NOTE.fullmatch(first := next(filter(None, row.cells))):
                self.warn("row_skipped", '"{value}" looks like a note or a total: skipped', row, value=first)
            else:
                self._check_width(row)
                yield row

    def _repeats_header(self, row: Row) -> bool:
        if self.header.row.number == 0:
            return False
        return all(
            fold(row.cell(index)) == fold(self.header.row.cell(index)) for index in self.columns.values()
        )

    def _check_width(self, row: Row) -> None:
        """In a text file, an extra cell is most often `1,000` or `Lee, Ann` split in two."""
        if self.grid.format == "text" and len(row.cells) > len(self.header.row.cells):
            cause = (
                '"{value}" has no header; give its column one, or quote the cell that holds a "{separator}"'
            )
            column, separator = column_letter(len(row.cells) - 1), self.grid.separator
            raise self.error(
                "extra_cell", cause, row, column=column, value=row.cells[-1], separator=separator
            )

    def cell(self, row: Row, meaning: str) -> str:
        return row.cell(self.columns.get(meaning))

    def text(self, row: Row, meaning: str) -> str:
        """A name, a team or an id."""
        text = self.cell(row, meaning)
        text = text.shown if isinstance(text, Label) else text
        if _SPREADSHEET_ERROR.fullmatch(text):
            raise self.error("formula_error", 'the cell shows "{value}" in place of a value', row, meaning)
        if len(text) > limits.MAX_NAME_LENGTH:
            cause = "the text is longer than {longest} characters"
            raise self.error("text_too_long", cause, row, meaning, longest=limits.MAX_NAME_LENGTH)
        if "??" in text:
            self.warn("question_marks", '"{value}" may have lost its letters when saved', row, meaning)
        return str(text)

    def error(
        self, code: str, cause: str, row: Row | None, meaning: str = "", /, **more: object
    ) -> SheetError:
        return SheetError(code, cause, **self._place(row, meaning) | more)

    def warn(self, code: str, cause: str, row: Row | None, meaning: str = "", /, **more: object) -> None:
        self.warnings.append(remark(code, cause, **self._place(row, meaning) | more))

    def _place(self, row: Row | None, meaning: str) -> dict[str, object]:
        place: dict[str, object] = {"worksheet": self.grid.worksheet, "row": row.number if row else ""}
        if row and meaning in self.columns:
            place |= {"column": column_letter(self.columns[meaning]), "value": self.cell(row, meaning)}
        return place


def choose_worksheets(grids: Sequence[Grid], worksheet: str = "") -> list[Grid]:
    """The one named, or else all that are not hidden."""
    if not worksheet:
        return [grid for grid in grids if not grid.hidden] or list(grids)
    if named := [grid for grid in grids if grid.worksheet.casefold() == worksheet.casefold()]:
        return named
    cause = 'no worksheet "{value}" holds anything; the file has: {worksheets}'
    names = ", ".join(grid.worksheet for grid in grids) or "no worksheets"
    raise SheetError("unknown_worksheet", cause, value=worksheet, worksheets=names)


def find_tables(grids: Sequence[Grid], vocabulary: Vocabulary) -> list[Table]:
    """One for each grid that has the header and something under it."""
    tables = [Table(grid, header) for grid in grids if (header := find_header(grid, vocabulary))]
    return [table for table in tables if table.rows] or tables[:1]


def find_table(
    grids: Sequence[Grid], vocabulary: Vocabulary, worksheet: str = "", chosen: ChosenColumns | None = None
) -> Table:
    """The only table of its kind in a file, or the one that is `chosen` in its largest worksheet."""
    grids = choose_worksheets(grids, worksheet)
    if chosen:
        return Table(largest(grids), chosen_header(largest(grids), vocabulary, chosen))
    tables = find_tables(grids, vocabulary)
    if not tables:
        raise no_header(largest(grids), vocabulary)
    if len(tables) > 1:
        cause = (
            "several worksheets could be meant ({worksheets}); choose one, or save it as a file of its own"
        )
        raise SheetError("several_worksheets", cause, worksheets=", ".join(t.grid.worksheet for t in tables))
    return tables[0]
