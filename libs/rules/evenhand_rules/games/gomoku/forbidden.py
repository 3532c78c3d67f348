"""O6's forbidden moves, as Renju defines them.

A four is four stones that one more makes exactly five. An open three is three that one more makes a four
with two such points, where that stone would be neither forbidden itself nor part of a five.
"""

from functools import lru_cache
from typing import NamedTuple

# How far from a stone anything matters: the rest of its five, and the point that would make it six.
REACH = 5
REASONS = {
    "overline": "Black may not make six or more in a row",
    "double_four": "Black may not make two fours at once",
    "double_three": "Black may not make two open threes at once",
}


class Shape(NamedTuple):
    """What a black stone makes along one line."""

    run: int
    fours: int
    # How far along the line each point lies that would make it an open four.
    opens_at: tuple[int, ...]


class ForbiddenPoints:
    def __init__(self, board: str, size: int) -> None:
        """White stones hem the board in, as they stop a row just as its edge does."""
        self._width = size + REACH
        rows = "".join(board[at : at + size] + "w" * REACH for at in range(0, len(board), size))
        margin = "w" * REACH * (self._width + 1)
        self._cells = margin + rows + margin
        self._steps = (1, self._width - 1, self._width, self._width + 1)

    def reason(self, row: int, column: int) -> str:
        """One of REASONS, or empty if Black may play on that empty point."""
        verdict = self._judge(self._cells, (REACH + row) * self._width + REACH + column)
        return verdict if verdict in REASONS else ""

    def _judge(self, cells: str, at: int) -> str:
        shapes = [_shape(cells[at - REACH * step : at + REACH * step + 1 : step]) for step in self._steps]
        runs, fours, opens_at = zip(*shapes, strict=True)
        if 5 in runs:
            return "five"
        if max(runs) > 5:
            return "overline"
        if sum(fours) > 1:
            return "double_four"
        threes = [(step, offsets) for step, offsets in zip(self._steps, opens_at, strict=True) if offsets]
        if len(threes) < 2:
            return ""
        cells = _with_stone(cells, at)
        real = 0
        for step, offsets in threes:
            real += any(not self._judge(cells, at + offset * step) for offset in offsets)
            if real == 2:
                return "double_three"
        return ""


@lru_cache(maxsize=2**14)
def _shape(line: str) -> Shape:
    line = _with_stone(line, REACH)
    fours = len(set(_fours(line)))
    opens_at = [] if fours or line.count("b") < 3 else [at for at in _gaps(line) if _opens(line, at)]
    return Shape(len(_run(line)), fours, tuple(at - REACH for at in opens_at))


def _opens(line: str, at: int) -> bool:
    fours = _fours(_with_stone(line, at))
    return len(fours) > len(set(fours))


def _fours(line: str) -> list[frozenset[int]]:
    """The four stones for each point that makes five. An open four is there twice, and is one four."""
    if line.count("b") < 4:
        return []
    runs = {at: _run(_with_stone(line, at)) for at in _gaps(line)}
    return [frozenset(run) - {at} for at, run in runs.items() if len(run) == 5 and at in run]


def _run(line: str) -> range:
    return range(len(line[:REACH].rstrip("b")), len(line) - len(line[REACH:].lstrip("b")))


def _gaps(line: str) -> list[int]:
    return [at for at in range(1, 2 * REACH) if line[at] == "."]


def _with_stone(cells: str, at: int) -> str:
    return f"{cells[:at]}b{cells[at + 1 :]}"
