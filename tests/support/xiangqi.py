"""Xiangqi positions written as lists of pieces, and Fairy-Stockfish's names for moves."""

from evenhand_rules.games.xiangqi import Xiangqi
from evenhand_rules.games.xiangqi.board import EMPTY, NAMES
from evenhand_rules.games.xiangqi.fen import write_board


def fen_of(pieces, side="w", quiet_moves=0):
    """ "Kd0 kf9 Ra8": capitals are Red's."""
    placed = {piece[1:]: piece[0] for piece in pieces.split()}
    return f"{write_board(''.join(placed.get(name, EMPTY) for name in NAMES))} {side} - - {quiet_moves} 1"


def played(moves, *fen):
    game = Xiangqi(*fen)
    for move in moves.split():
        game.play(move)
    return game


def for_fairy(move):
    """It counts ranks from 1."""
    return f"{move[0]}{int(move[1]) + 1}{move[2]}{int(move[3]) + 1}"
