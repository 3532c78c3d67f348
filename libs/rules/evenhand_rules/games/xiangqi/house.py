"""The house player. It mates in one, takes what is worth taking, guards its pieces or else closes in."""

import random

from evenhand_rules.games.xiangqi.board import (
    CANNON,
    CHARIOT,
    EMPTY,
    FILES,
    HORSE,
    PIECES,
    SOLDIER,
    Move,
    after,
    name_of,
    other,
)
from evenhand_rules.games.xiangqi.moves import checkers, ends, general_of, has_move, legal
from evenhand_rules.games.xiangqi.play import Xiangqi

# In tenths of a soldier. A general is never taken, so it risks nothing by taking.
WORTH = {EMPTY: 0, "k": 0, "a": 20, "b": 20, "n": 40, "r": 90, "c": 45, "p": 10}
MATE = 1_000
# Enough to keep it from losing by perpetual check or chase.
REPEATING = 30


def house_move(game: Xiangqi, dice: random.Random) -> str:
    return name_of(max(legal(game.board, game.side), key=lambda move: _merit(game, move) + 3 * dice.random()))


def _merit(game: Xiangqi, move: Move) -> float:
    board, opponent = after(game.board, move), other(game.side)
    if not has_move(board, opponent):
        return MATE
    merit: float = WORTH[game.board[move[1]].lower()] - _worst_loss(board, game.side)
    if game.has_occurred(board, opponent):
        merit -= REPEATING
    if board[move[1]].lower() in (CHARIOT, HORSE, CANNON, SOLDIER):
        general = general_of(board, opponent)
        merit += min(2, _distance(move[0], general) - _distance(move[1], general)) / 2
    return merit + bool(checkers(board, opponent))


def _worst_loss(board: str, side: int) -> int:
    """To the opponent's best capture, less what is taken back at once."""
    opponent, worst = other(side), 0
    for start, piece in enumerate(board):
        if piece not in PIECES[opponent]:
            continue
        for end in ends(board, start, opponent):
            loss = WORTH[board[end].lower()]
            if loss > worst and not checkers(taken := after(board, (start, end)), opponent):
                worst = max(worst, loss - WORTH[piece.lower()] * _reaches(taken, side, end))
    return worst


def _reaches(board: str, side: int, point: int) -> bool:
    own = PIECES[side]
    return any(point in ends(board, start, side) for start, piece in enumerate(board) if piece in own)


def _distance(one: int, another: int) -> int:
    return abs(one // FILES - another // FILES) + abs(one % FILES - another % FILES)
