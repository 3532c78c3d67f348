"""Score sheets in."""

import unicodedata
from dataclasses import dataclass, replace

from evenhand_rules import scoring
from evenhand_rules.scoring import Mark, Sheet
from evenhand_sheets import score_words
from evenhand_sheets.chosen_columns import ChosenColumns
from evenhand_sheets.errors import Remark, SheetError, remark
from evenhand_sheets.files import read_grids
from evenhand_sheets.grid import Row, column_letter
from evenhand_sheets.headers import fold
from evenhand_sheets.score_rows import NightRowReader, ScoreRowReader
from evenhand_sheets.table import Layout, Table, find_table


@dataclass(frozen=True)
class ScoreSheetFile:
    sheet: Sheet
    deals: tuple[int, ...]
    """The deals that have a column."""
    row_numbers: tuple[int, ...]
    """Where in the file each of the sheet's rows is."""
    layout: Layout
    warnings: tuple[Remark, ...]

    def place(self, index: int, deal: int | None = None) -> dict[str, object]:
        """A row's or a cell's place, as details for a `SheetError` or a `remark`."""
        letter = next((column.letter for column in self.layout.columns if column.meaning == str(deal)), "")
        return {"worksheet": self.layout.worksheet, "row": self.row_numbers[index], "column": letter}

    def locate(self, error: scoring.SheetError) -> SheetError:
        """Gives the rules' refusal of this sheet its place in the file."""
        return SheetError("cannot_be_scored", "{reason}", reason=error, **self.place(error.row, error.deal))


def read_score_sheet(data: bytes | str, file_name: str = "", worksheet: str = "") -> ScoreSheetFile:
    """A whole session. Raises `SheetError`; gaps are left for the rules, which know who is out."""
    table = find_table(read_grids(data, file_name), score_words.SESSION, worksheet)
    return _read_whole(table, ScoreRowReader(table))


def read_night_sheet(data: bytes | str, file_name: str = "", worksheet: str = "") -> ScoreSheetFile:
    """A club night, which can have more deals than a session. Raises `SheetError`."""
    table = find_table(read_grids(data, file_name), score_words.NIGHT, worksheet)
    return _with_one_spelling(_read_whole(table, NightRowReader(table)))


def _with_one_spelling(file: ScoreSheetFile) -> ScoreSheetFile:
    """`IDA` and `Ida.` are the `Ida` of an earlier row, unless both have a result for one deal."""
    rows, warnings = list(file.sheet.rows), list(file.warnings)
    spellings: dict[str, dict[str, list[int]]] = {}
    for index, row in enumerate(rows):
        if not row.player_id:
            plain = " ".join(unicodedata.normalize("NFKC", row.player).casefold().split()).rstrip(".")
            spellings.setdefault(plain, {}).setdefault(row.player, []).append(index)
    for names in (names for names in spellings.values() if len(names) > 1):
        own = [rows[index] for indexes in names.values() for index in indexes]
        deals = [deal for row in own for deal, cell in enumerate(row.cells) if cell not in (None, Mark.OUT)]
        first, *others = names
        for name in others if len(set(deals)) == len(deals) else ():
            cause, place = '"{value}" is taken to be "{player}"', file.place(names[name][0])
            warnings.append(remark("name_respelt", cause, value=name, player=first, **place))
            for index in names[name]:
                rows[index] = replace(rows[index], player=first)
    return replace(file, sheet=Sheet(tuple(rows)), warnings=tuple(warnings))


def _read_whole(table: Table, reader: ScoreRowReader) -> ScoreSheetFile:
    found = _read(table, reader)
    for expected, deal in enumerate(found.deals, 1):
        if deal != expected:
            raise table.error("missing_deal", "deal {deal} has no column", table.header.row, deal=expected)
    return replace(found, sheet=_without_outs_ahead(found.sheet))


def read_partial_sheet(
    data: bytes | str,
    file_name: str = "",
    worksheet: str = "",
    only_table: int = 0,
    chosen: ChosenColumns | None = None,
) -> ScoreSheetFile:
    """Some tables and some deals; the other cells are None. Given `only_table`, it needs no table column."""
    vocabulary = score_words.ONE_TABLE if only_table else score_words.SESSION
    table = find_table(read_grids(data, file_name), vocabulary, worksheet, chosen)
    return _read(table, ScoreRowReader(table, only_table))


def _read(table: Table, reader: ScoreRowReader) -> ScoreSheetFile:
    if not reader.deals:
        cause = "no column is a deal; head them 1, 2, 3 and so on"
        raise table.error("no_deals", cause, table.header.row)
    lines = [row for row in table.records(reader.is_player) if not _is_filler(reader, row)]
    if not lines:
        raise table.error("no_players", "the sheet has no players", None)
    rows = tuple(reader.read(line) for line in lines)
    _check_ids(table, lines, rows)
    _check_unread_columns(table, lines, first_deal=min(table.columns[str(deal)] for deal in reader.deals))
    numbers = tuple(line.number for line in lines)
    return ScoreSheetFile(Sheet(rows), reader.deals, numbers, table.layout, tuple(table.warnings))


def _is_filler(reader: ScoreRowReader, row: Row) -> bool:
    """An empty seat on a prepared form, or a heading such as "Table 2" between the tables."""
    filled = [cell for cell in row.cells if cell]
    is_heading = (
        len(filled) == 1 and score_words.PLACE_NUMBER.fullmatch(filled[0]) and not filled[0].isdigit()
    )
    return bool(is_heading) or reader.is_empty_seat(row)


def _check_ids(table: Table, lines: list[Row], rows: tuple[scoring.Row, ...]) -> None:
    """A finalist has several rows, so an id may repeat, but only under one name."""
    owners: dict[str, tuple[str, int]] = {}
    for line, row in zip(lines, rows, strict=True):
        name, first_row = owners.setdefault(row.player_id, (row.player, line.number))
        if row.player_id and name != row.player:
            cause = 'the id "{value}" is also on row {other_row}'
            meaning = "id" if table.cell(line, "id") else "member_number"
            raise table.error("repeated_id", cause, line, meaning, other_row=first_row)


def _check_unread_columns(table: Table, lines: list[Row], first_deal: int) -> None:
    """A misspelt carry-over or an unheaded deal would change the scores unseen."""
    header = table.header.row
    for index in sorted(set(range(max(len(line.cells) for line in lines))) - set(table.columns.values())):
        line = next((line for line in lines if line.cell(index)), None)
        heading, column = header.cell(index), column_letter(index)
        if line is None or fold(heading) in score_words.ASIDES:
            continue
        if not heading and index > first_deal and line.cell(index)[-1].isdigit():
            cause = '"{value}" has no header; give its column one'
            raise table.error("missing_header", cause, line, column=column, value=line.cell(index))
        cause = 'the column headed "{value}" is not part of a score sheet: ignored'
        table.warn("ignored_column", cause, header, column=column, value=heading)


def _without_outs_ahead(sheet: Sheet) -> Sheet:
    """Writing `out` to the end of a row does not mean that the deals still to come were played."""
    deals = sheet.deals
    while deals and all(
        row.cell(deals) is None or (row.cell(deals) is Mark.OUT and Mark.OUT in row.cells[: deals - 1])
        for row in sheet.rows
    ):
        deals -= 1
    if deals == sheet.deals:
        return sheet
    return Sheet(tuple(replace(row, cells=row.cells[:deals]) for row in sheet.rows))
