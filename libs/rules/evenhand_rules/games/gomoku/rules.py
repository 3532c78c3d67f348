"""O6: five in a row."""

from dataclasses import dataclass
from itertools import product

from evenhand_rules.games.game import Result
from evenhand_rules.games.gomoku.forbidden import REASONS, ForbiddenPoints
from evenhand_rules.games.stones.game import BLACK, EMPTY_BOARD, PASS, WHITE, Start, StoneGame, other
from evenhand_rules.games.stones.grid import each
from evenhand_rules.refusals import Illegal

SIZE = 15


@dataclass(frozen=True, slots=True)
class GomokuPosition:
    size: int
    board: str
    last_move: str
    forbidden: tuple[str, ...]
    winning_line: tuple[str, ...]


class Gomoku(StoneGame):
    """Nobody passes, so the board also counts as full when Black is to move and has only forbidden points."""

    def __init__(self, size: int = SIZE, start: Start = EMPTY_BOARD, forbidden_moves: bool = False) -> None:
        super().__init__(size, start)
        self.forbidden_moves = forbidden_moves
        self.steps = (1, self.grid.row - 1, self.grid.row, self.grid.row + 1)
        self._winning_line = 0
        # It is asked for once for each viewer, so it is kept until the next move.
        self._forbidden: int | None = None
        self._judge(self.stones[BLACK] | self.stones[WHITE], start.first)

    def legal_moves(self) -> list[str]:
        return [] if self.result else self.grid.names(self.empty & ~self.forbidden())

    def check(self, move: str) -> str:
        if self.result:
            raise Illegal("game_over", "the game is over")
        if move == PASS:
            raise Illegal("no_passing", "a player may not pass in Gomoku")
        bit = self._empty_point(move)
        if self._is_restricted(self.to_move) and (reason := self._reasons(bit).get(bit)):
            raise Illegal(reason, REASONS[reason])
        return move

    def view(self, seat: int) -> GomokuPosition:
        forbidden, line = (
            tuple(self.grid.names(points)) for points in (self.forbidden(), self._winning_line)
        )
        return GomokuPosition(self.grid.size, self.board, self.last_move, forbidden, line)

    def forbidden(self) -> int:
        """The points that the seat to move may not take."""
        if self._forbidden is None:
            self._forbidden = sum(self._reasons(self.empty)) if self._is_restricted(self.to_move) else 0
        return self._forbidden

    def _apply(self, move: str) -> None:
        seat, bit = self.to_move, self.grid.bits[move]
        self.stones[seat] |= bit
        self._forbidden = None
        self._judge(bit, other(seat))

    def _judge(self, new_stones: int, next_seat: int) -> None:
        for bit, step in product(each(new_stones), self.steps):
            seat = BLACK if bit & self.stones[BLACK] else WHITE
            row = _row_through(bit, self.stones[seat], step)
            if row.bit_count() == 5 or (row.bit_count() > 5 and not self._is_restricted(seat)):
                self._winning_line |= row
        if self._winning_line:
            self.result = Result("five", (BLACK if self._winning_line & self.stones[BLACK] else WHITE,))
        elif not self.empty or (self._is_restricted(next_seat) and self._is_black_stuck()):
            self.result = Result("full_board")

    def _is_restricted(self, seat: int) -> bool:
        return self.forbidden_moves and seat == BLACK

    def _is_black_stuck(self) -> bool:
        return not self.empty & ~self._suspects() and sum(self._reasons(self.empty)) == self.empty

    def _reasons(self, points: int) -> dict[int, str]:
        points &= self._suspects()
        if not points:
            return {}
        judge = ForbiddenPoints(self.board, self.grid.size)
        return {bit: reason for bit in each(points) if (reason := judge.reason(*self.grid.place(bit)))}

    def _suspects(self) -> int:
        """A quick sieve: points with two black stones in reach along two lines, or with four along one."""
        black, not_white = self.stones[BLACK], self.stones[BLACK] | self.empty
        suspects = along_one = 0
        for step in self.steps:
            one = two = three = four = 0
            for shift in (int.__lshift__, int.__rshift__):
                is_open = not_white
                for distance in range(step, 5 * step, step):
                    is_open &= shift(not_white, distance)
                    seen = is_open & shift(black, distance)
                    four |= three & seen
                    three |= two & seen
                    two |= one & seen
                    one |= seen
            suspects |= four | along_one & two
            along_one |= two
        return suspects


def _row_through(bit: int, stones: int, step: int) -> int:
    while (longer := (bit | bit << step | bit >> step) & stones) != bit:
        bit = longer
    return bit
