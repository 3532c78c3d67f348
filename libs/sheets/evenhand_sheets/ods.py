"""OpenDocument spreadsheets to grids.

Calamine would expand repeated rows and cells before any limit could be checked, and lose an id's zeros.
"""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from evenhand_sheets import limits
from evenhand_sheets.grid import Grid, fill_merged, number_cell, tidy_rows

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "style", "table", "text")
)
# Decimals, thousands, a percentage, an exponent, or a column too narrow to show the number.
_NOT_A_LABEL = re.compile(r"\d[.,'’\xa0\u202f]\d|%|\dE[-+]|##")


def read_ods(archive: ZipFile) -> list[Grid]:
    content = fromstring(limits.check_tags(archive.read("content.xml")))
    hidden_styles = {
        style.get(f"{_STYLE}name")
        for style in content.iter(f"{_STYLE}style")
        if any(part.get(f"{_TABLE}display") == "false" for part in style)
    }
    grids, cells_read = [], 0
    for table in content.iterfind(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table"):
        cells = _table_cells(table)
        cells_read += sum(len(row) or 1 for row in cells)
        limits.check_cells(cells_read)
        hidden = table.get(f"{_TABLE}style-name") in hidden_styles
        grids.append(Grid(tidy_rows(enumerate(cells, 1)), "ods", table.get(f"{_TABLE}name", ""), hidden))
    return grids


def _table_cells(table: Element) -> list[list[str]]:
    rows: list[list[str]] = []
    merged = []
    height = width = text_length = 0
    for row in table.iter(f"{_TABLE}table-row"):
        repeats = _count(row, "number-rows-repeated")
        cells: list[str] = []
        for column, cell, text in _filled_cells(row):
            width, text_length = max(width, column + 1), text_length + len(text) * repeats
            limits.check_extent(height + repeats, width)
            limits.check_unzipped(text_length)
            cells += [""] * (column - len(cells)) + [text]
            if (span := _count(cell, "number-rows-spanned")) > 1:
                merged.append((height, height + span - 1, column))
        if cells:
            rows += [[] for _ in range(height - len(rows))] + [list(cells) for _ in range(repeats)]
        height += repeats
    fill_merged(rows, merged)
    return rows


def _filled_cells(row: Element) -> Iterator[tuple[int, Element, str]]:
    column = 0
    for cell in row:
        repeats = _count(cell, "number-columns-repeated")
        if text := _text(cell):
            yield from ((column + offset, cell, text) for offset in range(repeats))
        column += repeats


def _count(element: Element, attribute: str) -> int:
    return max(1, int(element.get(_TABLE + attribute, 1)))


def _text(cell: Element) -> str:
    shown = " ".join(_paragraph(part) for part in cell.iterfind(f"{_TEXT}p"))
    value = cell.get(f"{_OFFICE}value")
    if value is None:
        return cell.get(f"{_OFFICE}date-value", shown)
    return number_cell(float(value), shown="" if _NOT_A_LABEL.search(shown) else shown)


def _paragraph(element: Element) -> str:
    is_space = element.tag in (f"{_TEXT}s", f"{_TEXT}tab", f"{_TEXT}line-break")
    inner = "".join(_paragraph(part) + (part.tail or "") for part in element)
    return " " if is_space else (element.text or "") + inner
