"""Numbers as people and spreadsheets write them."""

import re
import unicodedata
from decimal import Decimal
from functools import cached_property

from evenhand_sheets.grid import DoubtfulZero, Number, Row
from evenhand_sheets.table import Table

_LARGEST = 10**12
_DASHES = str.maketrans("−–—‐‑‒’", "------'")
_SIGNED = re.compile(r"\((?P<bracketed>.+)\)|(?P<sign>[-+]?) ?(?P<plain>.+?)(?P<trailing>-?)")
_EITHER = re.compile(r"[1-9][0-9]{0,2}([.,])[0-9]{3}")
_BY_DECIMAL_MARK = {
    mark: re.compile(
        rf"(?P<whole>[0-9]+|[1-9][0-9]{{0,2}}(?P<group>[{grouping} '])[0-9]{{3}}(?:(?P=group)[0-9]{{3}})*)"
        rf"(?:[{mark}](?P<fraction>[0-9]+))?(?P<exponent>[eE][-+]?[0-9]{{1,2}})?"
    )
    for mark, grouping in (".,", ",.")
}


class NumberReader:
    """Reads one table's numbers. `1.000` and `1,000` are settled by how its other numbers are written."""

    def __init__(self, table: Table, meanings: list[str]) -> None:
        self._table = table
        self._meanings = meanings

    def whole(self, row: Row, meaning: str, code: str = "not_a_number", wanted: str = "a number") -> int:
        """`code` and `wanted` word the error for a cell that holds no number at all."""
        text = self._table.cell(row, meaning)
        if isinstance(text, DoubtfulZero):
            cause = "in xls, LibreOffice saves 0 for a formula that gives text; save the workbook as xlsx"
            raise self._table.error("doubtful_zero", cause, row, meaning)
        if len(text) < 12 and text.isascii() and text.removeprefix("-").isdigit():
            if len(text) == 3 and text[0] == "0" and self._table.grid.separator == ",":
                cause = '"{value}" looks like the end of a number split at its comma; write 1000 for 1,000'
                raise self._table.error("split_number", cause, row, meaning)
            return int(text)
        value = self._value(row, meaning, whole=True)
        if value is None:
            raise self._table.error(code, f'"{{value}}" is not {wanted}', row, meaning)
        if value != value.to_integral_value():
            raise self._table.error("not_whole", '"{value}" is not a whole number', row, meaning)
        return int(value)

    def decimal(self, row: Row, meaning: str) -> Decimal:
        value = self._value(row, meaning, whole=False)
        if value is None:
            raise self._table.error("not_a_number", '"{value}" is not a number', row, meaning)
        return value

    def _value(self, row: Row, meaning: str, whole: bool) -> Decimal | None:
        text = self._table.cell(row, meaning)
        sign, digits = _split_sign(text)
        readings = _readings(digits)
        if isinstance(text, Number):
            value = readings.get(".")
        elif _EITHER.fullmatch(digits):
            value = readings[self._decimal_mark(row, meaning, digits[-4], whole)]
        else:
            value = next(iter(readings.values()), None)
        if value is not None and value >= _LARGEST:
            raise self._table.error("number_too_large", '"{value}" is too large', row, meaning)
        return None if value is None else sign * value

    def _decimal_mark(self, row: Row, meaning: str, written: str, whole: bool) -> str:
        proven, doubtful = self._marks
        if len(proven) == 1:
            return next(iter(proven))
        if not proven and len(doubtful) == 1:
            semicolons = self._table.grid.separator == ";"
            if written == "," and (whole or not semicolons):
                return "."
            if written == "." and semicolons and whole:
                return ","
        cause = '"{value}" could have a decimal or a thousands mark; write it without a thousands mark'
        raise self._table.error("ambiguous_number", cause, row, meaning)

    @cached_property
    def _marks(self) -> tuple[set[str], set[str]]:
        """The decimal marks that some number proves, and the marks in numbers that read either way."""
        proven: set[str] = set()
        doubtful = set()
        cells = (self._table.cell(row, meaning) for row in self._table.rows for meaning in self._meanings)
        for text in {cell for cell in cells if not isinstance(cell, Number)}:
            digits = _split_sign(text)[1]
            if either := _EITHER.fullmatch(digits):
                doubtful.add(either[1])
            elif len(readings := _readings(digits)) == 1:
                proven.update(readings)
        return proven, doubtful


def _split_sign(text: str) -> tuple[int, str]:
    # Folding widths would also turn 2² into 22.
    if len(text) > 40 or any(unicodedata.category(character) == "No" for character in text):
        return 1, ""
    found = _SIGNED.fullmatch(unicodedata.normalize("NFKC", text).translate(_DASHES).removeprefix("'"))
    if not found or (found["sign"] and found["trailing"]):
        return 1, ""
    if found["bracketed"]:
        return -1, found["bracketed"].strip()
    return -1 if "-" in (found["sign"], found["trailing"]) else 1, found["plain"]


def _readings(digits: str) -> dict[str, Decimal]:
    """The value under each decimal mark that fits."""
    return {
        mark: Decimal(
            f"{re.sub('[^0-9]', '', found['whole'])}.{found['fraction'] or 0}{found['exponent'] or ''}"
        )
        for mark, pattern in _BY_DECIMAL_MARK.items()
        if (found := pattern.fullmatch(digits))
    }
