"""Finds the header row, whatever stands above it, and gives each column its meaning."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from evenhand_sheets.errors import SheetError
from evenhand_sheets.grid import Grid, Row, column_letter

_ROWS_SEARCHED = 100
# What a form or a survey puts around a header: "2. What is your name?", "1、请填写您的姓名".
_QUESTION = re.compile(
    r"^(?:(?:q|question|第)? ?\d{1,3} ?[题.、):_-]+ ?|q\d{1,3} )?"
    r"(?:(?:(?:what is|what['’]s|(?:please )?(?:enter|give|write|choose|select)) )?your "
    r"|(?:请(?:问|输入|填写|选择))?(?:[您你](?:所在|所属|代表)?的?)?)"
    r"|是(?:什么)?\W*$",
    re.IGNORECASE,
)
_BRACKETED = re.compile(r"[(\[【].*?[)\]】]")


def fold(text: str) -> str:
    """Without case, accents, width, spaces or punctuation: `Carry-over` and `carry_over` are one word."""
    decomposed = unicodedata.normalize("NFKD", text).casefold()
    return "".join(character for character in decomposed if character.isalnum())


class Vocabulary:
    """The headers of one kind of file.

    `headers` gives each meaning its spellings, as groups of words split at `|`. Where two columns have the
    same meaning, the one from the earlier group has it; two from one group are an error. `required` lists
    the sets of meanings that make a header row. `other` names the columns that no list could, such as deals.
    """

    def __init__(
        self,
        headers: Mapping[str, Sequence[str]],
        required: Sequence[Sequence[str]],
        other: Callable[[str], str | None] = lambda header: None,
    ) -> None:
        self.required = required
        self._other = other
        self._known = {
            fold(spelling): (meaning, preference)
            for meaning, groups in headers.items()
            for preference, group in enumerate(groups)
            for spelling in group.split("|")
        }

    def recognise(self, header: str) -> tuple[str, int] | None:
        """The meaning, and how far down the list of preferences this spelling is."""
        header = unicodedata.normalize("NFKC", header[:100])
        if meaning := self._other(header):
            return meaning, 0
        if known := self._known.get(fold(header)):
            return known
        header = _QUESTION.sub("", header)
        # "Name (required)", and "姓名 Name" where both halves agree.
        bare = _BRACKETED.sub("", header)
        halves = {
            fold(half) for half in re.findall(r"[\u4e00-\u9fff\s]+(?![a-zA-Z])|[^\u4e00-\u9fff/]+", bare)
        }
        found = [self._known.get(half, ("", 0)) for half in halves - {""}]
        if len({meaning for meaning, _ in found}) == 1 and found[0][0]:
            return min(found)
        return None

    def spells(self, header: str, meaning: str) -> bool:
        """Exactly, unlike "Player (1)", which could be someone's name."""
        return (self._other(header) or self._known.get(fold(header), ("", 0))[0]) == meaning

    def has_meaning(self, meaning: str) -> bool:
        return self._other(meaning) == meaning or any(known == meaning for known, _ in self._known.values())

    def meanings(self, row: Row) -> set[str]:
        return {known[0] for cell in row.cells if cell and (known := self.recognise(cell))}

    def worded_meanings(self, row: Row) -> set[str]:
        """Without those of `other`: any small number in a row of results could be a deal's header."""
        return {meaning for meaning in self.meanings(row) if not self._other(meaning)}

    def missing(self, meanings: set[str]) -> list[str]:
        return min(([name for name in names if name not in meanings] for names in self.required), key=len)


@dataclass(frozen=True)
class Header:
    row: Row
    columns: dict[str, int]
    """The index of each meaning's column."""


def find_header(grid: Grid, vocabulary: Vocabulary) -> Header | None:
    """The first row with the required columns, unless it is a mere "Name: Spring Cup" above a fuller one."""
    best, most = None, 0
    for row in grid.rows[:_ROWS_SEARCHED]:
        meanings = vocabulary.meanings(row)
        if not vocabulary.missing(meanings) and len(meanings) > most:
            best, most = row, len(meanings)
            if most > 1:
                break
    if best is None:
        return None
    under = next((row for row in grid.rows[: _ROWS_SEARCHED + 1] if row.number == best.number + 1), None)
    if under and _continues_header(best, under, vocabulary):
        best = _both_tiers(best, under, vocabulary)
    return Header(best, _columns(grid, best, vocabulary))


def _continues_header(top: Row, under: Row, vocabulary: Vocabulary) -> bool:
    """As 1, 2, 3 do under a merged "Deals", or the same headers in another language."""
    pairs = [
        (known[0], under.cell(index))
        for index, cell in enumerate(top.cells)
        if (known := vocabulary.recognise(cell))
    ]
    if any(cell and not vocabulary.recognise(cell) for _, cell in pairs):
        return False
    translates = len(pairs) > 1 and all(vocabulary.spells(cell, meaning) for meaning, cell in pairs)
    return translates or any(_splits(top, under, index) for index in range(len(top.cells)))


def _splits(top: Row, under: Row, index: int) -> bool:
    """Whether the top cell spans two columns that each have a header of their own."""
    own = under.cell(index) not in ("", top.cell(index))
    return own and bool(top.cell(index) and under.cell(index + 1)) and not top.cell(index + 1)


def _both_tiers(top: Row, under: Row, vocabulary: Vocabulary) -> Row:
    cells = (
        top.cell(index)
        if not under.cell(index) or (vocabulary.recognise(top.cell(index)) and not _splits(top, under, index))
        else under.cell(index)
        for index in range(max(len(top.cells), len(under.cells)))
    )
    return Row(under.number, tuple(cells))


def _columns(grid: Grid, row: Row, vocabulary: Vocabulary) -> dict[str, int]:
    claims: dict[str, list[tuple[int, int]]] = {}
    for index, cell in enumerate(row.cells):
        if known := vocabulary.recognise(cell):
            claims.setdefault(known[0], []).append((known[1], index))
    # A form adds a "Name" of its own, which stays empty where nobody signed in.
    for meaning, claim in claims.items():
        if len(claim) > 1:
            claims[meaning] = [one for one in claim if is_filled(grid, row, one[1])] or claim[:1]
    for first, second, *_ in (sorted(claim) for claim in claims.values() if len(claim) > 1):
        if first[0] == second[0]:
            raise SheetError(
                "repeated_column",
                '"{value}" means the same as column {other_column}; rename or remove one',
                worksheet=grid.worksheet,
                row=row.number,
                column=column_letter(second[1]),
                value=row.cells[second[1]],
                other_column=column_letter(first[1]),
            )
    return {meaning: min(claim)[1] for meaning, claim in claims.items()}


def is_filled(grid: Grid, header: Row, index: int) -> bool:
    return any(row.cell(index) for row in grid.rows if row.number > header.number)


def closest_row(grid: Grid, vocabulary: Vocabulary) -> Row:
    """The first of the rows that lack the least to be a header."""
    meanings = ((row, vocabulary.worded_meanings(row)) for row in grid.rows[:_ROWS_SEARCHED])
    return min(meanings, key=lambda pair: (len(vocabulary.missing(pair[1])), -len(pair[1])))[0]


def no_header(grid: Grid, vocabulary: Vocabulary) -> SheetError:
    """Names the row that comes closest, and what it lacks."""
    row = closest_row(grid, vocabulary)
    return SheetError(
        "missing_column",
        'no column is headed {missing}; add that to a header row (this row has "{value}")',
        worksheet=grid.worksheet,
        row=row.number,
        missing=", ".join(vocabulary.missing(vocabulary.meanings(row))),
        value=", ".join(row.cells),
    )
