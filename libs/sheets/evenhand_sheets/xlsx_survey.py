"""A first pass over an xlsx worksheet, for what calamine does not tell.

Calamine allocates the whole rectangle up to the furthest cell, so the limits are checked before it runs. It
also drops number formats, and reads an error or an uncalculated formula as an empty cell.
"""

import posixpath
import re
from dataclasses import dataclass, field
from functools import lru_cache
from xml.etree import ElementTree
from xml.parsers import expat
from zipfile import ZipFile

from evenhand_sheets import limits

UNCALCULATED = "#FORMULA!"


@dataclass
class Survey:
    """Keyed by row and column, from 0."""

    formats: dict[tuple[int, int], str] = field(default_factory=dict)
    errors: dict[tuple[int, int], str] = field(default_factory=dict)
    cells: int = 0


def survey_worksheets(archive: ZipFile) -> dict[str, Survey]:
    parts = {name.lower().replace("\\", "/"): name for name in archive.namelist()}

    def tree(path: str) -> ElementTree.Element:
        xml = archive.read(parts[path]) if path in parts else b"<none/>"
        return ElementTree.fromstring(limits.check_tags(xml))

    targets = {link.get("Id"): link.get("Target", "") for link in tree("xl/_rels/workbook.xml.rels")}
    formats = _own_formats(tree("xl/styles.xml"))
    lengths = [len("".join(text.itertext())) for text in tree("xl/sharedstrings.xml")]
    surveys: dict[str, Survey] = {}
    for sheet in tree("xl/workbook.xml").iterfind("{*}sheets/{*}sheet"):
        link = next((value for key, value in sheet.items() if key.endswith("}id")), "")
        path = posixpath.normpath(posixpath.join("/xl", targets[link]))[1:].lower()
        surveys[sheet.get("name", "")] = _Surveyor(formats, lengths).run(archive.read(parts[path]))
        limits.check_cells(sum(survey.cells for survey in surveys.values()))
    return surveys


def _own_formats(styles: ElementTree.Element) -> dict[str, str]:
    """By style number, the formats that may add zeros or text."""
    codes = {f.get("numFmtId"): f.get("formatCode", "") for f in styles.iterfind("{*}numFmts/{*}numFmt")}
    used = (codes.get(style.get("numFmtId"), "") for style in styles.iterfind("{*}cellXfs/{*}xf"))
    return {str(number): code for number, code in enumerate(used) if code not in ("", "General")}


@lru_cache(maxsize=1024)
def _column_index(letters: str) -> int:
    if not re.fullmatch("[A-Za-z]{1,3}", letters):
        raise ValueError(letters)
    return sum(26**place * (ord(letter) - 64) for place, letter in enumerate(reversed(letters.upper()))) - 1


class _Surveyor:
    def __init__(self, formats: dict[str, str], string_lengths: list[int]) -> None:
        self._formats = formats
        self._string_lengths = string_lengths
        self._survey = Survey()
        self._row = self._column = -1
        self._height = self._width = self._text_length = 0
        self._cell: dict[str, str] = {}
        self._tag = ""

    def run(self, xml: bytes) -> Survey:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.CharacterDataHandler = self._text
        parser.Parse(xml, True)
        self._survey.cells = self._height * self._width
        return self._survey

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._tag = tag = name.rpartition(":")[2]
        if tag == "c":
            self._cell = attributes
            self._move_to(attributes.get("r", ""))
        elif tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 2)) - 1, -1
        elif tag in ("v", "is", "f") and (self._row >= self._height or self._column >= self._width):
            self._height, self._width = max(self._height, self._row + 1), max(self._width, self._column + 1)
            limits.check_extent(self._height, self._width)
        if tag == "f" and self._cell.get("t") != "str":
            self._survey.errors[self._row, self._column] = UNCALCULATED

    def _move_to(self, reference: str) -> None:
        if letters := reference.rstrip("0123456789"):
            self._row, self._column = int(reference[len(letters) :]) - 1, _column_index(letters)
        else:
            self._column += 1

    def _text(self, text: str) -> None:
        if self._tag != "v" or text.isspace():
            return
        place, kind = (self._row, self._column), self._cell.get("t")
        self._survey.errors.pop(place, None)
        if kind == "e":
            self._survey.errors[place] = text
        elif kind == "s":
            # Each use of a shared string becomes a copy of it.
            self._text_length += self._string_lengths[int(text)]
            limits.check_unzipped(self._text_length)
        elif cell_format := self._formats.get(self._cell.get("s", "")):
            self._survey.formats[place] = cell_format
