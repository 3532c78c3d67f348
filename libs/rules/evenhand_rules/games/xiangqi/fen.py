"""Positions as FEN writes them: Black's back rank first."""

import re
from dataclasses import dataclass

from evenhand_rules.games.xiangqi.board import BLACK, EMPTY, FILES, PIECES, RANKS, RED, in_palace, other
from evenhand_rules.games.xiangqi.moves import checkers, general_of
from evenhand_rules.refusals import Malformed

START = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1"
MAX_LENGTH = 200

_SIDES = {"w": RED, "r": RED, "b": BLACK}
# Some programs write H for a horse and E for an elephant.
_SPREAD = str.maketrans(
    {"H": "N", "h": "n", "E": "B", "e": "b"} | {str(gap): EMPTY * gap for gap in range(1, FILES + 1)}
)
_RANK = re.compile(r"[kabenhrcpKABENHRCP1-9]+")


@dataclass(frozen=True, slots=True)
class Setup:
    board: str
    side: int
    # Both sides' moves since the last capture.
    quiet_moves: int


def read_fen(fen: str) -> Setup:
    if len(fen) > MAX_LENGTH:
        raise _bad(f"it is longer than {MAX_LENGTH} characters")
    fields = fen.split()
    placement, turn, _, _, quiet = (fields + ["", "w", "-", "-", "0"][len(fields) :])[:5]
    board = _read_board(placement)
    side = _SIDES.get(turn.lower())
    if side is None:
        raise _bad(f"the side to move is w or b, not {turn!r}")
    if not re.fullmatch(r"[0-9]+|-", quiet):
        raise _bad(f"the count of moves since a capture is a number, not {quiet!r}")
    if checkers(board, other(side)):
        raise _bad("the generals face each other, or the side that has just moved is in check")
    return Setup(board, side, 0 if quiet == "-" else int(quiet))


def _read_board(placement: str) -> str:
    ranks = placement.split("/")
    if len(ranks) != RANKS:
        raise _bad(f"it needs {RANKS} ranks, and has {len(ranks)}")
    for rank in ranks:
        if not _RANK.fullmatch(rank) or len(rank.translate(_SPREAD)) != FILES:
            raise _bad(f"{rank!r} is not a rank of {FILES} points")
    board = "".join(reversed(ranks)).translate(_SPREAD)
    for side, pieces in PIECES.items():
        if board.count(pieces[0]) != 1 or not in_palace(general_of(board, side), side):
            raise _bad("each side needs one general, in its palace")
    return board


def write_board(board: str) -> str:
    """A FEN's first field."""
    text = "/".join(board[rank * FILES : (rank + 1) * FILES] for rank in reversed(range(RANKS)))
    for gap in range(FILES, 0, -1):
        text = text.replace(EMPTY * gap, str(gap))
    return text


def _bad(why: str) -> Malformed:
    return Malformed("bad_fen", f"the FEN is no position of Xiangqi: {why}", why=why)
