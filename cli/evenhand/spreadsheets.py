"""Reading a spreadsheet that was named on the command line."""

import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from evenhand.terminal import BadInput, warn
from evenhand_sheets import Remark, SheetError
from evenhand_sheets.limits import MAX_BYTES

WorksheetOption = Annotated[
    str, typer.Option(metavar="NAME", help="The worksheet to read, in a workbook with several.")
]
Read = TypeVar("Read")


def read_spreadsheet(path: Path, reader: Callable[[bytes, str, str], Read], worksheet: str) -> Read:
    try:
        with sys.stdin.buffer if str(path) == "-" else path.open("rb") as file:
            # One byte past the limit is enough to be refused.
            return reader(file.read(MAX_BYTES + 1), path.name, worksheet)
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from None
    except SheetError as error:
        raise BadInput(f"{path}: {error.message}") from None


def print_warnings(path: Path, warnings: Iterable[Remark]) -> None:
    for warning in warnings:
        warn(f"warning: {path}: {warning.message}")
