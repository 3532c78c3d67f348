"""A square board. A set of points is an integer with a bit for each, so a chain grows in four shifts."""

from collections.abc import Iterable, Iterator
from functools import cache
from string import ascii_letters

from evenhand_rules.phh.fields import quote
from evenhand_rules.refusals import Malformed

MAX_SIZE = len(ascii_letters)
_STONES = str.maketrans("012", ".bw", "3")


class Grid:
    """Points are named as in SGF: the column and then the row, from "aa" at the top left."""

    def __init__(self, size: int) -> None:
        self.size = size
        # An unused bit ends each row, so that a shift never carries a point round the edge.
        self.row = size + 1
        self.bits = {
            ascii_letters[x] + ascii_letters[y]: 1 << (y * self.row + x)
            for y in range(size)
            for x in range(size)
        }
        self._names = {bit.bit_length(): name for name, bit in self.bits.items()}
        self.whole = sum(self.bits.values())
        self._row_ends = 3 * _as_digits((1 << size * self.row) - 1 - self.whole)

    def bit(self, point: str) -> int:
        if point not in self.bits:
            message = f"{quote(point)} is not a point of the {self.size} × {self.size} board"
            raise Malformed("not_a_point", message, size=self.size)
        return self.bits[point]

    def set_of(self, points: Iterable[str]) -> int:
        return sum(map(self.bit, set(points)))

    def name(self, bit: int) -> str:
        return self._names[bit.bit_length()]

    def names(self, points: int) -> list[str]:
        return [self.name(bit) for bit in each(points)]

    def place(self, bit: int) -> tuple[int, int]:
        """The row and the column, from 0."""
        return divmod(bit.bit_length() - 1, self.row)

    def rectangle(self, corner: str, opposite: str) -> int:
        rows, columns = zip(self.place(self.bit(corner)), self.place(self.bit(opposite)), strict=True)
        across = (2 << max(columns)) - (1 << min(columns))
        return sum(across << row * self.row for row in range(min(rows), max(rows) + 1))

    def beside(self, points: int) -> int:
        return (points << 1 | points >> 1 | points << self.row | points >> self.row) & self.whole

    def joined(self, start: int, within: int) -> int:
        """The points of `within` that can be reached from `start` without leaving it."""
        reached, row = start & within, self.row
        while True:
            grown = (reached | reached << 1 | reached >> 1 | reached << row | reached >> row) & within
            if grown == reached:
                return reached
            reached = grown

    def groups(self, points: int) -> Iterator[int]:
        while points:
            group = self.joined(points & -points, points)
            points ^= group
            yield group

    def draw(self, black: int, white: int) -> str:
        """Row by row from the top: "b", "w" or "." for each point."""
        return f"{_as_digits(black) + 2 * _as_digits(white) + self._row_ends:x}"[::-1].translate(_STONES)


@cache
def grid_of(size: int) -> Grid:
    return Grid(size)


def each(points: int) -> Iterator[int]:
    while points:
        bit = points & -points
        points ^= bit
        yield bit


def _as_digits(points: int) -> int:
    """A hexadecimal digit for each bit, which leaves room to add two sets point by point."""
    return int(f"{points:b}", 16)
