"""A beginner to practise against: it captures, runs from atari, keeps to good lines, and stops in time."""

from collections.abc import Iterator
from random import Random

from evenhand_rules.games.go.rules import Go
from evenhand_rules.games.stones.game import PASS, other
from evenhand_rules.games.stones.grid import Grid, each
from evenhand_rules.refusals import Illegal

# An empty region of one colour up to this size is taken for settled territory.
SETTLED_POINTS = 12


def house_move(game: Go, dice: Random) -> str:
    if game.last_move == PASS and _is_plainly_over(game):
        return PASS
    for points in _by_urgency(game, dice):
        choices = list(each(points))
        dice.shuffle(choices)
        for bit in choices:
            if _is_sound(game, bit):
                return game.grid.name(bit)
    return PASS


def _is_plainly_over(game: Go) -> bool:
    """The opponent has passed: on a well-filled board, or for the second time running."""
    return 3 * game.empty.bit_count() < 2 * game.grid.size**2 or game.moves[-3:-2] == [PASS]


def _by_urgency(game: Go, dice: Random) -> Iterator[int]:
    grid, empty = game.grid, game.empty
    mine, theirs = game.stones[game.to_move], game.stones[other(game.to_move)]
    chains = sorted([*grid.groups(theirs), *grid.groups(mine)], key=int.bit_count, reverse=True)
    for chain in chains:
        if (liberties := grid.beside(chain) & empty).bit_count() == 1:
            yield liberties
    unsettled = sum(
        region
        for region in grid.groups(empty)
        if region.bit_count() > SETTLED_POINTS
        or (grid.beside(region) & mine and grid.beside(region) & theirs)
    )
    second_line_in = _inside(grid, grid.whole)
    third_line_in = _inside(grid, second_line_in)
    fifth_line_in = _inside(grid, _inside(grid, third_line_in))
    if game.last_move in grid.bits and dice.random() < 0.5:
        yield (
            _around(grid, grid.bits[game.last_move], 2) & _around(grid, mine, 2) & second_line_in & unsettled
        )
    yield third_line_in & ~fifth_line_in & ~_around(grid, mine | theirs, 2) & unsettled
    yield grid.beside(mine) & _around(grid, theirs, 2) & second_line_in & unsettled
    yield third_line_in & ~grid.beside(mine | theirs) & unsettled
    yield grid.beside(theirs) & unsettled
    yield unsettled


def _is_sound(game: Go, bit: int) -> bool:
    """Legal, not in its own eye, and not into atari unless it captures."""
    grid, seat = game.grid, game.to_move
    if not grid.beside(bit) & ~game.stones[seat] and not _joins_chains(game, bit):
        return False
    try:
        game.check(grid.name(bit))
    except Illegal:
        return False
    mine, theirs = game.after(bit)
    liberties = grid.beside(grid.joined(bit, mine)) & ~(mine | theirs)
    return liberties.bit_count() > 1 or theirs != game.stones[other(seat)]


def _joins_chains(game: Go, bit: int) -> bool:
    """A false eye, which has to be filled when one of its chains is in atari."""
    around = game.grid.beside(bit)
    return bool(around & ~game.grid.joined(around & -around, game.stones[game.to_move]))


def _around(grid: Grid, points: int, steps: int) -> int:
    for _ in range(steps):
        points |= grid.beside(points)
    return points


def _inside(grid: Grid, points: int) -> int:
    return points & points << 1 & points >> 1 & points << grid.row & points >> grid.row
