from dataclasses import dataclass

from evenhand_rules.games.game import NOBODY, Game
from evenhand_rules.games.stones.grid import grid_of
from evenhand_rules.refusals import Illegal

BLACK, WHITE = 1, 2
COLOURS = {BLACK: "black", WHITE: "white"}
PASS = "pass"


@dataclass(frozen=True, slots=True)
class Start:
    """A record may set stones on the board before the first move. They share no point."""

    black: frozenset[str] = frozenset()
    white: frozenset[str] = frozenset()
    first: int = BLACK


EMPTY_BOARD = Start()


def other(seat: int) -> int:
    return BLACK + WHITE - seat


class StoneGame(Game):
    """Black and White take turns to put a stone on an empty point."""

    def __init__(self, size: int, start: Start) -> None:
        super().__init__()
        self.grid = grid_of(size)
        self.start = start
        self.stones = {BLACK: self.grid.set_of(start.black), WHITE: self.grid.set_of(start.white)}

    @property
    def to_move(self) -> int:
        return NOBODY if self.result else self.seat_of_move(len(self.moves))

    @property
    def empty(self) -> int:
        return self.grid.whole ^ self.stones[BLACK] ^ self.stones[WHITE]

    @property
    def board(self) -> str:
        return self.grid.draw(self.stones[BLACK], self.stones[WHITE])

    @property
    def last_move(self) -> str:
        return self.moves[-1] if self.moves else ""

    def seat_of_move(self, index: int) -> int:
        return other(self.start.first) if index % 2 else self.start.first

    def _empty_point(self, point: str) -> int:
        bit = self.grid.bit(point)
        if not bit & self.empty:
            raise Illegal("point_taken", "there is a stone on that point already")
        return bit
