"""Compares a file with what the journals give: by its values, so that saving it again changes nothing."""

import json
import re
import tomllib
from collections.abc import Callable, Iterator
from itertools import islice, zip_longest
from typing import Any

from evenhand_rules.phh import read_histories
from evenhand_rules.refusals import Malformed
from evenhand_runtime.archive.files import Files, Unreadable, text_of
from evenhand_sheets import SheetError, read_grids
from evenhand_sheets.grid import Grid, Row, column_letter
from evenhand_sheets.headers import fold

DIFFERENCES_NAMED = 10
# No way of saving a file makes it this much larger.
GROWTH, SPARE_BYTES = 20, 2**20
# What tells one item of a list from its neighbours.
LABELS = ("player", "name", "team", "kind", "session", "deal", "hand", "table", "seat", "number")
_ABSENT = object()

# A place, what the file has there, and what it should have.
Mismatch = tuple[str, object, object]


def differences_in(
    files: Files, name: str, expected: bytes, may_lack: Callable[[str], bool] = lambda _: False
) -> list[str]:
    """`may_lack` is asked about each place at which the file has nothing."""
    try:
        content = files.read(name, len(expected) * GROWTH + SPARE_BYTES)
        compare = _BY_EXTENSION.get(name.rpartition(".")[2], _in_text)
        mismatches = () if content == expected else compare(content, expected)
        faults = (one for one in mismatches if not (one[1] is _ABSENT and may_lack(name + one[0])))
        found = list(islice(faults, DIFFERENCES_NAMED + 1))
    except (Unreadable, SheetError, Malformed) as cause:
        return [f"{name}: {str(cause).rstrip('.')}."]
    named = [
        f"{name}{where}: it has {_shown(has)}, but the journals give {_shown(should)}."
        for where, has, should in found[:DIFFERENCES_NAMED]
    ]
    return named + [f"{name}: more differs besides." for _ in found[DIFFERENCES_NAMED:]]


def _shown(value: object) -> str:
    if value is _ABSENT or value == "":
        return "nothing"
    text = json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= 120 else text[:120] + "…"


def _in_values(where: str, has: Any, should: Any) -> Iterator[Mismatch]:
    if isinstance(has, dict) and isinstance(should, dict):
        for key in should | has:
            # A later release may add a field that this export had no value for.
            if key in has or should[key]:
                yield from _in_values(f"{where}, {key[:60]}", has.get(key, _ABSENT), should.get(key, _ABSENT))
    elif isinstance(has, list) and isinstance(should, list):
        for number, (item, wanted) in enumerate(zip_longest(has, should, fillvalue=_ABSENT), 1):
            yield from _in_values(f"{where}, item {number}{_label(wanted)}", item, wanted)
    elif has != should or isinstance(has, bool) != isinstance(should, bool):
        yield where, has, should


def _label(item: object) -> str:
    known = [f"{key} {item[key]}" for key in LABELS if item.get(key)] if isinstance(item, dict) else []
    return f" ({', '.join(known)})" if known else ""


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A person would read the first of two equal keys, and a program the last."""
    if len(document := dict(pairs)) < len(pairs):
        raise Unreadable(f"a key is given twice in {_shown(document)}")
    return document


def _in_json(content: bytes, expected: bytes) -> Iterator[Mismatch]:
    try:
        document = json.loads(text_of(content), object_pairs_hook=_without_repeats)
    except Unreadable:
        raise
    except json.JSONDecodeError as error:
        raise Unreadable(f"line {error.lineno} is not valid JSON") from None
    except (ValueError, RecursionError):
        raise Unreadable("it has a number too long, or lists nested too deeply") from None
    return _in_values("", document, json.loads(expected))


def _in_histories(content: bytes, expected: bytes) -> Iterator[Mismatch]:
    text, wanted_text = text_of(content), expected.decode()
    if text.strip() == wanted_text.strip():
        return
    hands = {history.name: history.fields for history in read_histories(text)} if text.strip() else {}
    wanted = tomllib.loads(wanted_text)
    for name in wanted | hands:
        hand = wanted.get(name, {})
        about = f" (deal {hand['hand']}, table {hand['table']})" if "table" in hand else ""
        where = f", [{name[:20]}]{about}"
        if name in hands and name in wanted:
            for key in hand | hands[name]:
                yield from _in_values(
                    f"{where}, {key[:60]}", hands[name].get(key, _ABSENT), hand.get(key, _ABSENT)
                )
        else:
            yield (where, "a hand", _ABSENT) if name in hands else (where, _ABSENT, "a hand")


def _in_sheets(content: bytes, expected: bytes) -> Iterator[Mismatch]:
    grids, wanted = read_grids(content), read_grids(expected)
    if len(wanted) == len(grids) == 1:
        yield from _in_grid("", grids[0], wanted[0])
        return
    by_title = {grid.worksheet: grid for grid in grids}
    for grid in wanted:
        where = f", worksheet {grid.worksheet!r}"
        if found := by_title.pop(grid.worksheet, None):
            yield from _in_grid(where, found, grid)
        else:
            yield where, _ABSENT, "a worksheet"
    yield from ((f", worksheet {title!r}", "a worksheet", _ABSENT) for title in by_title)


def _in_grid(where: str, grid: Grid, wanted: Grid) -> Iterator[Mismatch]:
    headers = wanted.rows[0]
    titles = [title.lower() for title in headers.cells]
    who = next((titles.index(title) for title in ("player", "name", "team") if title in titles), None)
    for row, should in zip_longest(grid.rows, wanted.rows, fillvalue=Row(0, ())):
        about = f" ({should.cell(who)})" if should is not headers and should.cell(who) else ""
        for column, (has, cell) in enumerate(zip_longest(row.cells, should.cells, fillvalue="")):
            if has == cell:
                continue
            header = headers.cell(column) or column_letter(column)
            # Member 007 is not member 7.
            value = str if fold(header) == "membernumber" else _cell_value
            if value(has) != value(cell):
                heading = f"deal {header}" if header.isdigit() else f"column {header}"
                place = f"{where}, row {row.number or should.number}{about}, {heading}"
                yield place, value(has), value(cell)


def _cell_value(text: str) -> int | str:
    """A spreadsheet may write a whole number back as +400, −200, 1,000 or 400.00."""
    number = re.fullmatch(r"([-+−]?)([0-9]{1,15}|[1-9][0-9]{0,2}(?:[, ][0-9]{3}){1,4})(?:[.,]0{1,2})?", text)
    if not number:
        return text
    return int(re.sub("[, ]", "", number[2])) * (-1 if number[1] in ("-", "−") else 1)


def _in_text(content: bytes, expected: bytes) -> Iterator[Mismatch]:
    pairs = zip_longest(_lines(text_of(content)), _lines(expected.decode()), fillvalue=(0, ""))
    return (
        (f", line {number or due}", has, should) for (number, has), (due, should) in pairs if has != should
    )


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Numbered, without blank ones and the spaces that end the others."""
    return ((number, line.rstrip()) for number, line in enumerate(text.split("\n"), 1) if line.strip())


_BY_EXTENSION: dict[str, Callable[[bytes, bytes], Iterator[Mismatch]]] = {
    "json": _in_json,
    "phhs": _in_histories,
    "csv": _in_sheets,
    "xlsx": _in_sheets,
}
