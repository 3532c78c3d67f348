"""Excel 97-2003 workbooks to grids. Unlike calamine, xlrd gives their number formats and error cells."""

import io
from typing import Any

import xlrd

from evenhand_sheets import limits
from evenhand_sheets.grid import DoubtfulZero, Grid, fill_merged, number_cell, tidy_rows
from evenhand_sheets.xls_formulas import zeros_that_may_be_text


def read_xls(data: bytes) -> list[Grid]:
    book = xlrd.open_workbook(
        file_contents=data, formatting_info=True, on_demand=True, ragged_rows=True, logfile=io.StringIO()
    )
    grids, cells_read = [], 0
    doubts = zeros_that_may_be_text(data) if book.user_name == "Calc" else iter(())
    for sheet in book:
        # Formatting alone stretches a worksheet's own size.
        cells_read += sum(sheet.row_len(row) for row in range(sheet.nrows))
        limits.check_cells(cells_read)
        cells = [[_text(book, cell) for cell in row] for row in sheet.get_rows()]
        for row, column in next(doubts, ()):
            if _format(book, sheet.cell(row, column)).lower() != "general":
                cells[row][column] = DoubtfulZero("0")
        fill_merged(cells, ((top, below - 1, left) for top, below, left, _ in sheet.merged_cells))
        rows = tidy_rows(enumerate(cells, 1))
        limits.check_extent(rows[-1].number if rows else 0, 1)
        grids.append(Grid(rows, "xls", worksheet=sheet.name, hidden=bool(sheet.visibility)))
    return grids


def _format(book: Any, cell: Any) -> str:
    cell_format = book.format_map.get(book.xf_list[cell.xf_index].format_key)
    return (cell_format and cell_format.format_str) or "General"


def _text(book: Any, cell: Any) -> str:
    match cell.ctype:
        case xlrd.XL_CELL_NUMBER:
            return number_cell(cell.value, _format(book, cell))
        case xlrd.XL_CELL_DATE:
            return str(xlrd.xldate_as_datetime(cell.value, book.datemode))
        case xlrd.XL_CELL_BOOLEAN:
            return "TRUE" if cell.value else "FALSE"
        case xlrd.XL_CELL_ERROR:
            return str(xlrd.error_text_from_code[cell.value])
    return str(cell.value)
