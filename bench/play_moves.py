"""A legal move from a seat's view as JSON. The simulator's better ones would take the servers' CPU."""

from random import Random
from string import ascii_lowercase
from typing import Any

EMPTY = "."


def any_move(position: Any, dice: Random) -> str:
    match position:
        case {"go": {"board": board, "size": size}}:
            # Beside an empty point a stone is neither a suicide nor the retaking of a ko.
            return _any_point(board, size, dice, needs_liberty=True)
        case {"gomoku": {"board": board, "size": size}}:
            return _any_point(board, size, dice, needs_liberty=False)
        case {"xiangqi": {"legal": legal}}:
            return str(dice.choice(legal.split()))
        case {"dou_dizhu": {"calls": calls, "hints": hints}}:
            return str(dice.choice(calls) if calls else hints[0] if hints else "pass")
        case _:
            kinds = position["holdem"]["turn"]["kinds"]
            return "check" if "check" in kinds else dice.choice(("call", "fold"))


def _any_point(board: str, size: int, dice: Random, needs_liberty: bool) -> str:
    start = dice.randrange(len(board))
    for at in (*range(start, len(board)), *range(start)):
        row, column = divmod(at, size)
        if board[at] == EMPTY and (not needs_liberty or board[at + (-1 if column else 1)] == EMPTY):
            return ascii_lowercase[column] + ascii_lowercase[row]
    return "pass"
