"""A worksheet or a text file as rows of text, before any column has a meaning."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from evenhand_sheets.cell_formats import shown_as
from evenhand_sheets.errors import Remark

COLOUR_CODES = re.compile(r"\x1b\[[0-9;]*m")
# Joiners (U+200C, U+200D) are not here: Persian names and emoji need them.
_INVISIBLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_ODD_SPACES = re.compile(r"[\t-\r\x85\xa0\u2000-\u200a\u2028\u2029\u202f]+")


class Number(str):
    """A workbook's numeric cell. Unlike typed text, its point is known to be a decimal point."""

    __slots__ = ()


class Label(Number):
    """A number whose format adds zeros or text. As a name or an id, it is what is `shown`."""

    shown: str


class DoubtfulZero(Number):
    """A formula's saved result that may stand for text."""

    __slots__ = ()


@dataclass(frozen=True)
class Row:
    number: int
    """From 1, as a spreadsheet program shows it."""
    cells: tuple[str, ...]

    def cell(self, index: int | None) -> str:
        return self.cells[index] if index is not None and index < len(self.cells) else ""


@dataclass(frozen=True)
class Grid:
    """Holds no empty rows, and no empty cells at the end of a row."""

    rows: tuple[Row, ...]
    format: str
    """One of text, xlsx, xls and ods."""
    worksheet: str = ""
    hidden: bool = False
    encoding: str = ""
    separator: str = ""
    warnings: tuple[Remark, ...] = ()


def tidy_rows(numbered: Iterable[tuple[int, Sequence[str]]]) -> tuple[Row, ...]:
    rows = []
    for number, raw in numbered:
        cells = [tidy(cell) for cell in raw]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(Row(number, tuple(cells)))
    return tuple(rows)


def tidy(text: str) -> str:
    """Removes differences that nobody can see."""
    if isinstance(text, Number):
        return text
    if not (text.isascii() and text.isprintable()):
        visible = _INVISIBLE.sub("", COLOUR_CODES.sub("", text))
        text = unicodedata.normalize("NFC", _ODD_SPACES.sub(" ", visible))
    return text.strip()


def number_cell(value: float, cell_format: str = "", shown: str = "") -> Number:
    """The 15 digits that a spreadsheet keeps. Give the cell's format, or the text that it makes."""
    text = format(value + 0, ".15g")
    if not text.isdigit():
        return Number(text)
    shown = shown_as(text, cell_format) if cell_format else shown
    if shown in ("", text):
        return Number(text)
    label = Label(text)
    label.shown = tidy(shown)
    return label


def column_letter(index: int) -> str:
    before, last = divmod(index, 26)
    return (column_letter(before - 1) if before else "") + chr(ord("A") + last)


def fill_merged(cells: list[list[str]], merged: Iterable[tuple[int, int, int]]) -> None:
    """Repeats a cell merged downwards (first row, last row, column), such as a team beside its players."""
    used = [any(row) for row in cells]
    reached: dict[int, int] = {}
    for first, last, column in sorted(merged):
        if first >= len(cells) or column >= len(cells[first]) or first < reached.get(column, 0):
            continue
        reached[column] = last + 1
        for index in range(first + 1, min(last + 1, len(cells))):
            if used[index]:
                cells[index].extend([""] * (column + 1 - len(cells[index])))
                cells[index][column] = cells[first][column]
