"""Text whose columns are lined up with spaces, as in a rating list."""

import re
from itertools import pairwise

from evenhand_sheets import limits
from evenhand_sheets.grid import COLOUR_CODES

_GAP = re.compile(r"(?<=\S) {2,}(?=\S)")
_LONGEST_LINE = 2_000


def with_tabs(text: str, separator: str) -> str | None:
    """The text with a tab between its columns. None if `separator`, or nothing, splits it instead."""
    if separator == "\t" or text.count("\n") + text.count("\r") > 2 * limits.MAX_ROWS:
        return None
    text = COLOUR_CODES.sub("", text).replace("\xa0", " ")
    lines = re.split(r"\r\n?|\n", text)
    filled = [line for line in lines if line.strip()]
    gapped = [line for line in filled if _GAP.search(line)]
    if not gapped or max(map(len, filled)) > _LONGEST_LINE or not re.search("[A-Za-z0-9]", text):
        return None
    if separator and separator in gapped[0]:
        return None
    # One column whose names are spaced out, as 王  芳 is to the width of 欧阳明, has the same gap throughout.
    if len(gapped) < len(filled) and _is_one_even_gap(gapped):
        return None
    # A title or a note has no gaps, and stays in one piece.
    starts = _column_starts(gapped) if len(gapped) > 1 and 2 * len(gapped) >= len(filled) else []
    by_place = "\n".join(_cut(line, starts) if _GAP.search(line) else line for line in lines)
    if starts and not _GAP.search(by_place):
        return by_place
    # Wide letters put columns out of line. Gaps will do, unless an empty cell would shift its row.
    if len({len(_GAP.findall(line)) for line in filled}) == 1:
        return _GAP.sub("\t", text)
    # A stray double space in a name is harmless; many mean that the columns were not found.
    return by_place if starts and 10 * len(_GAP.findall(by_place)) <= len(gapped) else None


def _is_one_even_gap(lines: list[str]) -> bool:
    first = _GAP.findall(lines[0])
    return len(first) == 1 and all(_GAP.findall(line) == first for line in lines)


def _column_starts(lines: list[str]) -> list[int]:
    """A column starts after a place that is blank in every line, and has a header of its own."""
    header, *rows = lines
    width = max(map(len, lines))
    used = {at for row in rows for word in re.finditer(r"\S+", row) for at in range(*word.span())}
    outline = "".join("x" if at in used or header[at : at + 1].strip() else " " for at in range(width))
    if any(" " not in outline[slice(*gap.span())] for gap in _GAP.finditer(header)):
        return []
    return [
        start
        for start, end in (block.span() for block in re.finditer("x+", outline))
        # The second word of "Player name" can stand over nothing.
        if header[start:end].strip()
        and (used.intersection(range(start, end)) or header[:start].endswith("  "))
    ]


def _cut(line: str, starts: list[int]) -> str:
    return "\t".join(line[start:end].strip() for start, end in pairwise([0, *starts[1:], len(line)]))
