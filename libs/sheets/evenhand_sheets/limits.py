"""How large a file may be. Each is well above what a 5,000-player session needs."""

from evenhand_sheets.errors import SheetError

MAX_BYTES = 8 * 2**20
MAX_UNZIPPED_BYTES = 64 * 2**20
MAX_ROWS = 50_000
MAX_COLUMNS = 500
MAX_CELLS = 1_000_000
MAX_NAME_LENGTH = 200
MAX_CATEGORIES, MAX_CATEGORY_LENGTH = 10, 40


def check_bytes(size: int) -> None:
    if size > MAX_BYTES:
        raise SheetError("file_too_large", "the file is larger than {limit} MiB", limit=MAX_BYTES // 2**20)


def check_unzipped(size: int) -> None:
    if size > MAX_UNZIPPED_BYTES:
        cause = "the workbook is larger than {limit} MiB once unzipped"
        raise SheetError("workbook_too_large", cause, limit=MAX_UNZIPPED_BYTES // 2**20)


def check_tags(xml: bytes) -> bytes:
    """For XML that is parsed whole: a cell takes about four tags, and each element takes memory."""
    check_cells(xml.count(b"<") // 4)
    return xml


def check_extent(rows: int, columns: int) -> None:
    """`rows` and `columns` reach from the first cell to the furthest one that holds something."""
    if rows > MAX_ROWS:
        raise SheetError("too_many_rows", "the file has more than {limit} rows", limit=MAX_ROWS)
    if columns > MAX_COLUMNS:
        cause = "the row has more than {limit} columns"
        raise SheetError("too_many_columns", cause, row=rows, limit=MAX_COLUMNS)
    check_cells(rows * columns)


def check_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise SheetError("too_many_cells", "the file has more than {limit} cells", limit=MAX_CELLS)
