"""Excel workbooks since 2007 to grids."""

import io
from zipfile import ZipFile

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from evenhand_sheets.grid import Grid, fill_merged, number_cell, tidy_rows
from evenhand_sheets.xlsx_survey import Survey, survey_worksheets


def read_xlsx(data: bytes, archive: ZipFile) -> list[Grid]:
    surveys = survey_worksheets(archive)
    with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
        return [
            Grid(
                tidy_rows(enumerate(_cells(book.get_sheet_by_name(sheet.name), surveys[sheet.name]), 1)),
                "xlsx",
                worksheet=sheet.name,
                hidden=sheet.visible != SheetVisibleEnum.Visible,
            )
            for sheet in book.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet
        ]


def _cells(sheet: CalamineSheet, survey: Survey) -> list[list[str]]:
    cells = [
        [_text(value, survey.formats.get((row, column), "")) for column, value in enumerate(values)]
        for row, values in enumerate(sheet.to_python(skip_empty_area=False))
    ]
    for (row, column), error in survey.errors.items():
        cells.extend([] for _ in range(row + 1 - len(cells)))
        cells[row].extend([""] * (column + 1 - len(cells[row])))
        cells[row][column] = error
    fill_merged(cells, ((top, bottom, left) for (top, left), (bottom, _) in sheet.merged_cell_ranges or ()))
    return cells


def _text(value: object, cell_format: str) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    return number_cell(value, cell_format) if isinstance(value, int | float) else str(value)
