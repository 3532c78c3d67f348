"""O4: captures, no suicide, no repeated position, and the count by area."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass

from evenhand_rules.games.stones.game import BLACK, EMPTY_BOARD, PASS, WHITE, Start, StoneGame, other
from evenhand_rules.games.stones.grid import each
from evenhand_rules.refusals import Illegal

SIZE = 19


@dataclass(frozen=True, slots=True)
class GoPosition:
    size: int
    board: str
    last_move: str
    captures: tuple[int, int]
    ko: str


@dataclass(frozen=True, slots=True)
class Count:
    """Stones and surrounded points, before komi. `area` says whose each point is, as a board does."""

    black: int
    white: int
    area: str


class Go(StoneGame):
    """It never has a `result`, as play may go on after two passes."""

    def __init__(self, size: int = SIZE, start: Start = EMPTY_BOARD) -> None:
        super().__init__(size, start)
        self._captures = {BLACK: 0, WHITE: 0}
        self._just_taken = 0
        # Whole positions and no hashes of them, so that a repetition is never mistaken.
        self._seen = {(self.stones[BLACK], self.stones[WHITE])}

    def legal_moves(self) -> list[str]:
        moves = []
        for bit in each(self.empty):
            with suppress(Illegal):
                moves.append(self.check(self.grid.name(bit)))
        return [*moves, PASS]

    def check(self, move: str) -> str:
        if move == PASS:
            return move
        bit = self._empty_point(move)
        mine, theirs = self.after(bit)
        if self._is_surrounded(bit, mine, theirs):
            raise Illegal("suicide", "the stone would have no liberty, and captures nothing")
        if self._repeats(mine, theirs):
            if bit == self._just_taken:
                raise Illegal("ko", "the ko may not be taken back at once")
            raise Illegal("superko", "the move would repeat an earlier position of the whole board")
        return move

    def view(self, seat: int) -> GoPosition:
        captures = (self._captures[BLACK], self._captures[WHITE])
        return GoPosition(self.grid.size, self.board, self.last_move, captures, self._ko())

    def after(self, bit: int) -> tuple[int, int]:
        """The mover's stones and the opponent's, once a stone is on that empty point and has captured."""
        seat = self.to_move
        mine, theirs = self.stones[seat] | bit, self.stones[other(seat)]
        for neighbour in each(self.grid.beside(bit) & theirs):
            if neighbour & theirs and self._is_surrounded(neighbour, theirs, mine):
                theirs ^= self.grid.joined(neighbour, theirs)
        return mine, theirs

    def chain_at(self, point: str) -> frozenset[str]:
        bit = self.grid.bit(point)
        for stones in self.stones.values():
            if bit & stones:
                return frozenset(self.grid.names(self.grid.joined(bit, stones)))
        raise Illegal("no_stone", "there is no stone on that point")

    def count(self, dead: Collection[str] = ()) -> Count:
        """An empty point that reaches both colours, as in a seki, is nobody's."""
        grid, lifted = self.grid, self.grid.set_of(dead)
        black, white = self.stones[BLACK] & ~lifted, self.stones[WHITE] & ~lifted
        empty = self.empty | lifted
        near_black, near_white = (grid.joined(grid.beside(stones), empty) for stones in (black, white))
        black |= near_black & ~near_white
        white |= near_white & ~near_black
        return Count(black.bit_count(), white.bit_count(), grid.draw(black, white))

    def _apply(self, move: str) -> None:
        self._just_taken = 0
        if move == PASS:
            return
        seat = self.to_move
        mine, theirs = self.after(self.grid.bits[move])
        self._just_taken = self.stones[other(seat)] ^ theirs
        self._captures[seat] += self._just_taken.bit_count()
        self.stones[seat], self.stones[other(seat)] = mine, theirs
        self._seen.add((self.stones[BLACK], self.stones[WHITE]))

    def _is_surrounded(self, stone: int, friends: int, enemies: int) -> bool:
        """It stops at the first liberty, which is seldom far off."""
        beside = self.grid.beside
        chain, empty = stone, ~(friends | enemies)
        while not (around := beside(chain)) & empty:
            if not around & friends & ~chain:
                return True
            chain |= around & friends
        return False

    def _repeats(self, mine: int, theirs: int) -> bool:
        return ((mine, theirs) if self.to_move == BLACK else (theirs, mine)) in self._seen

    def _ko(self) -> str:
        taken = self._just_taken
        return self.grid.name(taken) if taken.bit_count() == 1 and self._repeats(*self.after(taken)) else ""
