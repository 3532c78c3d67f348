"""The board's points, and where each piece could step on an empty one.

A board is 90 letters, rank by rank from Red's left corner, with FEN's letters: capitals are Red's.
"""

from collections.abc import Sequence

FILES, RANKS = 9, 10
POINTS = range(FILES * RANKS)
EMPTY = "."
RED, BLACK = 1, 2
COLOURS = {RED: "red", BLACK: "black"}
GENERAL, ADVISOR, ELEPHANT, HORSE, CHARIOT, CANNON, SOLDIER = "kabnrcp"
PIECES = {RED: "KABNRCP", BLACK: "kabnrcp"}
NAMES = [f"{file}{rank}" for rank in range(RANKS) for file in "abcdefghi"]

Move = tuple[int, int]
Offset = tuple[int, int]
# A step's end, and the point that must be empty for it.
Leap = tuple[int, int]

_STRAIGHT = ((0, 1), (0, -1), (1, 0), (-1, 0))
_DIAGONAL = ((1, 1), (1, -1), (-1, 1), (-1, -1))


def other(side: int) -> int:
    return RED + BLACK - side


def name_of(move: Move) -> str:
    return NAMES[move[0]] + NAMES[move[1]]


def after(board: str, move: Move) -> str:
    start, end = move
    lifted = f"{board[:start]}{EMPTY}{board[start + 1 :]}"
    return f"{lifted[:end]}{board[start]}{lifted[end + 1 :]}"


def is_home(point: int, side: int) -> bool:
    """On that side's bank of the river."""
    return (point // FILES < RANKS // 2) == (side == RED)


def in_palace(point: int, side: int) -> bool:
    rank, file = divmod(point, FILES)
    return 3 <= file <= 5 and (rank <= 2 if side == RED else rank >= 7)


def _reach(point: int, offsets: Sequence[Offset]) -> list[int]:
    rank, file = divmod(point, FILES)
    return [
        point + up * FILES + right
        for right, up in offsets
        if 0 <= file + right < FILES and 0 <= rank + up < RANKS
    ]


def _steps(point: int, side: int) -> dict[str, list[int]]:
    forward = (0, 1 if side == RED else -1)
    return {
        GENERAL: [end for end in _reach(point, _STRAIGHT) if in_palace(end, side)],
        ADVISOR: [end for end in _reach(point, _DIAGONAL) if in_palace(end, side)],
        SOLDIER: _reach(point, [forward] if is_home(point, side) else [forward, (1, 0), (-1, 0)]),
    }


def _leaps(point: int, side: int) -> dict[str, list[Leap]]:
    fields = _reach(point, [(2 * x, 2 * y) for x, y in _DIAGONAL])
    return {
        ELEPHANT: [(end, (point + end) // 2) for end in fields if is_home(end, side)],
        HORSE: [
            (end, point + y * FILES + x)
            for x, y in _STRAIGHT
            for end in _reach(point, [(2 * x + y, 2 * y + x), (2 * x - y, 2 * y - x)])
        ],
    }


# Each point's four lines, outwards.
LINES = [[_reach(point, [(x * n, y * n) for n in range(1, RANKS)]) for x, y in _STRAIGHT] for point in POINTS]
# By side, point and kind of piece.
STEPS = {side: [_steps(point, side) for point in POINTS] for side in PIECES}
LEAPS = {side: [_leaps(point, side) for point in POINTS] for side in PIECES}
