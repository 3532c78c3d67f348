"""Any supported file to grids. The content decides the format, since names and extensions often lie."""

import io
from zipfile import ZipFile

from evenhand_sheets import limits
from evenhand_sheets.decoding import decode, not_a_sheet
from evenhand_sheets.delimited import read_text
from evenhand_sheets.errors import SheetError
from evenhand_sheets.grid import Grid
from evenhand_sheets.ods import read_ods
from evenhand_sheets.xls import read_xls
from evenhand_sheets.xlsx import read_xlsx

_ZIP = b"PK\x03\x04"
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")


def read_grids(data: bytes | str, file_name: str = "") -> list[Grid]:
    """A grid for each worksheet that holds something. A `str` is pasted text."""
    limits.check_bytes(len(data))
    if isinstance(data, str):
        grids = [read_text(data)]
    elif data.startswith((_ZIP, _COMPOUND_FILE)):
        grids = _read_workbook(data)
    else:
        grids = [_read_text_file(data, file_name)]
    if filled := [grid for grid in grids if grid.rows]:
        return filled
    raise SheetError("empty_file", "the file is empty")


def _read_text_file(data: bytes, file_name: str) -> Grid:
    try:
        return read_text(*decode(data))
    except SheetError as error:
        if error.code == "not_a_sheet" and file_name.lower().endswith((".xlsx", ".xls", ".ods")):
            raise _damaged() from None
        raise


def _read_workbook(data: bytes) -> list[Grid]:
    try:
        return _read_zipped(data) if data.startswith(_ZIP) else read_xls(data)
    except (SheetError, KeyboardInterrupt, SystemExit):
        raise
    # Damage surfaces as nearly any exception, and calamine's panics are not even an `Exception`.
    except BaseException as error:
        if _ENCRYPTED in data or "encrypted" in str(error):
            cause = "the workbook has a password; save a copy without one"
            raise SheetError("password_protected", cause) from error
        raise _damaged() from error


def _read_zipped(data: bytes) -> list[Grid]:
    with ZipFile(io.BytesIO(data)) as archive:
        limits.check_unzipped(sum(part.file_size for part in archive.infolist()))
        names = {name.lower().replace("\\", "/") for name in archive.namelist()}
        if "xl/workbook.xml" in names:
            return read_xlsx(data, archive)
        if "mimetype" in names and b"spreadsheet" in archive.read("mimetype"):
            return read_ods(archive)
    raise not_a_sheet()


def _damaged() -> SheetError:
    cause = "the workbook is damaged, or is not really one; open it and save it again as xlsx or CSV"
    return SheetError("damaged_workbook", cause)
