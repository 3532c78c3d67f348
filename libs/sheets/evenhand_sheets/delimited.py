"""CSV, TSV and pasted text to a grid."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from evenhand_sheets import limits
from evenhand_sheets.decoding import guess_warnings, not_a_sheet
from evenhand_sheets.errors import SheetError
from evenhand_sheets.fixed_width import with_tabs
from evenhand_sheets.formulas import unguard
from evenhand_sheets.grid import Grid, tidy_rows

# The first wins a tie: commas turn up inside names and numbers, tabs hardly ever.
_SEPARATORS = "\t;,|，；"
_SEPARATOR_LINE = re.compile(r'"?sep=([^"\r\n])"?[,;\t ]*(?=[\r\n])', re.IGNORECASE)
_OTHER_DOCUMENT = re.compile(
    r"\s*(%PDF-|\{\\rtf|<\?xml|<!doctype|<html|<table|\[\s*\{|\{\s*\")", re.IGNORECASE
)
_SAMPLE = 100_000


def read_text(text: str, encoding: str = "") -> Grid:
    warnings = guess_warnings(text, encoding)
    text = text.lstrip("\ufeff")
    if _OTHER_DOCUMENT.match(text):
        raise not_a_sheet()
    if stated := _SEPARATOR_LINE.match(text):
        separator, text = stated[1], text[stated.end() :]
    else:
        separator = _find_separator(text[:_SAMPLE])
    if not stated and (tabbed := with_tabs(text, separator)):
        separator, text = "\t", tabbed
    rows = tidy_rows(_records(text, separator or "\t"))
    return Grid(rows, "text", encoding=encoding, separator=separator, warnings=warnings)


def _find_separator(sample: str) -> str:
    """The one that splits the most rows, and splits them most evenly."""
    scores = {separator: _evenness(sample, separator) for separator in _SEPARATORS if separator in sample}
    best = max(scores, key=lambda separator: scores[separator], default="")
    return best if scores.get(best) else ""


def _evenness(sample: str, separator: str) -> int:
    reader = csv.reader(io.StringIO(sample, newline=""), delimiter=separator, skipinitialspace=True)
    widths = Counter(len(cells) for cells in islice(reader, 500) if len(cells) > 1)
    return 2 * widths.total() + max(widths.values(), default=0)


def _records(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    # A space after the closing quotation mark is harmless, but strict reading would stop at it.
    quoted_cell = rf'(?<![^{re.escape(separator)}\r\n]) *+("(?:[^"]++|"")*+") *'
    text = re.sub(quoted_cell, r"\1", text) if '" ' in text else text
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True
    )
    number = cells_read = 0
    try:
        for number, cells in enumerate(reader, 1):
            cells_read += len(cells) or 1
            limits.check_cells(cells_read)
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                limits.check_extent(number, len(cells))
                yield number, [unguard(cell) for cell in cells]
    except csv.Error:
        cause = "a cell is far too long, or opens with a quotation mark and does not end with one"
        raise SheetError("bad_quotes", cause, row=number + 1) from None
