"""Positions of Go and Gomoku, drawn as rows: X is black, O is white, and * marks a point."""

import pytest

from evenhand_rules.games.stones.game import BLACK, Start
from evenhand_rules.refusals import Illegal


def points(diagram, sign):
    rows = diagram.split()
    return frozenset(
        chr(97 + x) + chr(97 + y)
        for y, row in enumerate(rows)
        for x, drawn in enumerate(row)
        if drawn == sign
    )


def start(diagram, first=BLACK):
    return Start(points(diagram, "X"), points(diagram, "O"), first)


def play(game, moves):
    for move in moves.split():
        game.play(move)
    return game


def refusal(game, move):
    before = (game.view(0), list(game.moves))
    with pytest.raises(Illegal) as raised:
        game.play(move)
    assert (game.view(0), game.moves) == before
    assert move not in game.legal_moves()
    return raised.value.code
