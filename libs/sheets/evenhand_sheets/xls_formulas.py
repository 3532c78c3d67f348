"""Finds the formulas of an xls workbook whose saved 0 may be wrong.

Where a formula gives text, such as `avg` or nothing, in a cell that is formatted as a number, LibreOffice
saves 0 as its result. xlrd does not say which cells are formulas, so the records are read here.
"""

import io
import re
import struct
from collections.abc import Iterator

from xlrd.compdoc import CompDoc

_FORMULA, _END_OF_PART, _SHEET = 0x06, 0x0A, 0x85
# A formula is stored with its outermost operation last. After arithmetic or SUM, the result is a number.
_ENDS_IN_ARITHMETIC = re.compile(rb"(?:[\x03-\x07\x12\x13]|\x19\x10..|[\x22\x42\x62].\x04\x00)\Z", re.DOTALL)


def zeros_that_may_be_text(data: bytes) -> Iterator[set[tuple[int, int]]]:
    """For each worksheet, the row and column of each, from 0."""
    stream = CompDoc(data, logfile=io.StringIO()).get_named_stream("Workbook") or b""
    starts = [
        struct.unpack_from("<I", body)[0]
        for kind, body in _records(stream, 0)
        if kind == _SHEET and not body[5]
    ]
    return (
        {
            struct.unpack_from("<HH", body)
            for kind, body in _records(stream, start)
            if kind == _FORMULA and not any(body[6:14]) and not _ENDS_IN_ARITHMETIC.search(body[22:])
        }
        for start in starts
    )


def _records(stream: bytes, position: int) -> Iterator[tuple[int, bytes]]:
    while position + 4 <= len(stream):
        kind, length = struct.unpack_from("<HH", stream, position)
        if kind == _END_OF_PART:
            return
        yield kind, stream[position + 4 : position + 4 + length]
        position += 4 + length
