"""A beginner to practise against. It looks no further than this move, so a double threat beats it."""

from collections import Counter
from random import Random

from evenhand_rules.games.gomoku.rules import Gomoku
from evenhand_rules.games.stones.game import other
from evenhand_rules.games.stones.grid import each

# What a point is worth for each stretch of five through it that holds so many stones, all of one colour.
OWN_WORTH = (0, 4, 30, 400, 1_000_000)
OPPONENT_WORTH = (0, 3, 20, 250, 20_000)


def house_move(game: Gomoku, dice: Random) -> str:
    grid, seat = game.grid, game.to_move
    empty, mine, theirs = game.empty, game.stones[seat], game.stones[other(seat)]
    if empty == grid.whole:
        return list(grid.bits)[grid.size**2 // 2]
    worth = Counter[int]()
    for stones, table in ((mine, OWN_WORTH), (theirs, OPPONENT_WORTH)):
        for step in game.steps:
            stretch = sum(1 << step * along for along in range(5))
            starts, touched = grid.whole, 0
            for along in range(5):
                starts &= (stones | empty) >> step * along
                touched |= stones >> step * along
            for start in each(starts & touched):
                points = stretch * start
                held = (points & stones).bit_count()
                for bit in each(points & empty):
                    worth[bit] += table[held]
    return grid.name(max(each(empty & ~game.forbidden()), key=lambda bit: worth[bit] + 3 * dice.random()))
