"""Tables to CSV and xlsx. Text stays text, whatever it starts with."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import xlsxwriter

from evenhand_sheets.formulas import guard

CSV_MEDIA_TYPE = "text/csv; charset=utf-8"
XLSX_MEDIA_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

Value = str | int | float | None
_LONGEST_TITLE = 31


@dataclass(frozen=True)
class Worksheet:
    title: str
    headers: Sequence[str]
    rows: Sequence[Sequence[Value]]


def write_csv(headers: Sequence[str], rows: Iterable[Sequence[Value]], *, mark: bool = True) -> bytes:
    """UTF-8. Without the byte-order `mark`, Excel garbles every name that is not ASCII."""
    text = io.StringIO()
    writer = csv.writer(text)
    for row in (headers, *rows):
        writer.writerow(guard(value) if isinstance(value, str) else value for value in row)
    return text.getvalue().encode("utf-8-sig" if mark else "utf-8")


def write_xlsx(worksheets: Iterable[Worksheet]) -> bytes:
    output = io.BytesIO()
    with xlsxwriter.Workbook(output, {"in_memory": True}) as book:
        bold, as_text = book.add_format({"bold": True, "bottom": 1}), book.add_format({"num_format": "@"})
        titles: set[str] = set()
        for worksheet in worksheets:
            page = book.add_worksheet(_free_title(worksheet.title, titles))
            for row, values in enumerate([worksheet.headers, *worksheet.rows]):
                for column, value in enumerate(values):
                    if isinstance(value, str):
                        page.write_string(row, column, value, as_text if row else bold)
                    elif value is not None:
                        page.write(row, column, value)
            page.freeze_panes(1, 0)
            page.repeat_rows(0)
            page.autofit()
    return output.getvalue()


def _free_title(wanted: str, taken: set[str]) -> str:
    """Excel refuses a title that is long, repeated, or holds one of a few signs."""
    title = base = re.sub(r"[\[\]:*?/\\\x00-\x1f]", " ", wanted)[:_LONGEST_TITLE].strip("' ") or "Sheet"
    copy = 1
    while title.lower() in taken:
        copy += 1
        title = f"{base[: _LONGEST_TITLE - 7]} ({copy})"
    taken.add(title.lower())
    return title
