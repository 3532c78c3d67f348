"""The usual moves. `ends` and `checkers` both list the legal ones and refuse the others."""

from collections.abc import Iterator
from functools import cache

from evenhand_rules.games.xiangqi.board import (
    CANNON,
    CHARIOT,
    EMPTY,
    HORSE,
    LEAPS,
    LINES,
    PIECES,
    POINTS,
    SOLDIER,
    STEPS,
    Leap,
    Move,
    after,
    other,
)


def ends(board: str, start: int, side: int) -> list[int]:
    """Where that side's piece can go, whatever becomes of its general."""
    kind, own = board[start].lower(), PIECES[side]
    if kind in (CHARIOT, CANNON):
        return _slides(board, start, own, screens=int(kind == CANNON))
    if kind in STEPS[side][start]:
        return [end for end in STEPS[side][start][kind] if board[end] not in own]
    return [end for end, via in LEAPS[side][start][kind] if board[via] == EMPTY and board[end] not in own]


def _slides(board: str, start: int, own: str, screens: int) -> list[int]:
    found = []
    for line in LINES[start]:
        passed = 0
        for point in line:
            if board[point] == EMPTY:
                if not passed:
                    found.append(point)
            elif passed < screens:
                passed += 1
            else:
                if board[point] not in own:
                    found.append(point)
                break
    return found


def general_of(board: str, side: int) -> int:
    return board.index(PIECES[side][0])


def checkers(board: str, side: int) -> list[int]:
    """The pieces that attack that side's general, among them a general that faces it."""
    target = general_of(board, side)
    general, _, _, horse, chariot, cannon, soldier = tuple(PIECES[other(side)])
    found = [start for start, leg in _horses_at(target) if board[start] == horse and board[leg] == EMPTY]
    found += [start for start in _soldiers_at(target, other(side)) if board[start] == soldier]
    for line in LINES[target]:
        screened = False
        for point in line:
            piece = board[point]
            if piece == EMPTY:
                continue
            if piece == cannon if screened else piece in (chariot, general):
                found.append(point)
            if screened:
                break
            screened = True
    return found


@cache
def _horses_at(target: int) -> list[Leap]:
    return [(start, leg) for start in POINTS for end, leg in LEAPS[1][start][HORSE] if end == target]


@cache
def _soldiers_at(target: int, side: int) -> list[int]:
    return [start for start in POINTS if target in STEPS[side][start][SOLDIER]]


@cache
def _cover(general: int) -> frozenset[int]:
    """The points where a piece that comes or goes can open an attack on that general."""
    lines = [point for line in LINES[general] for point in line]
    return frozenset([general, *lines, *(leg for _, leg in _horses_at(general))])


def legal(board: str, side: int) -> Iterator[Move]:
    own = PIECES[side]
    in_check = bool(checkers(board, side))
    cover = _cover(general_of(board, side))
    for start, piece in enumerate(board):
        if piece in own:
            for end in ends(board, start, side):
                may_expose = in_check or start in cover or end in cover
                if not (may_expose and checkers(after(board, (start, end)), side)):
                    yield start, end


def has_move(board: str, side: int) -> bool:
    return next(legal(board, side), None) is not None
