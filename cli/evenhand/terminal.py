"""How commands talk: results on standard output, everything else on standard error."""

import json
import sys
from collections.abc import Iterable, Sequence
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON for a program.")]


class BadInput(Exception):
    """Ends a command with exit status 2. The message names the file, the place and the cause."""


def warn(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False))


def print_table(headers: Sequence[str], rows: Iterable[Sequence[object]], title: str = "") -> None:
    """Numbers are right-aligned and None is blank. Text is never read as markup."""
    body = list(rows)
    table = Table(title=Text(title) if title else None, title_justify="left", box=None, pad_edge=False)
    for column, header in enumerate(headers):
        numeric = any(isinstance(row[column], int | float) for row in body)
        table.add_column(Text(header), justify="right" if numeric else "left", overflow="fold")
    for row in body:
        table.add_row(*(Text(_cell_text(cell)) for cell in row))
    Console(width=None if sys.stdout.isatty() else 200).print(table)


def _cell_text(cell: object) -> str:
    if cell is None:
        return ""
    return f"{cell:,}" if isinstance(cell, int | float) else str(cell)
