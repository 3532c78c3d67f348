"""Who is to blame for a position's third occurrence (O5). Every move since its first is judged.

A move *chases* a piece if it makes a threat that the same attacker did not have just before: by moving up, by
uncovering it, by giving a cannon its screen, or by taking away the protection. A *threat* is a capture that
would be legal, by anything but a general or a soldier, of

- a piece that is unprotected: nothing could legally take back; or
- a chariot, by a horse or a cannon.

A soldier short of the river is never threatened.
"""

from collections.abc import Sequence

from evenhand_rules.games.game import Result
from evenhand_rules.games.xiangqi.board import (
    CANNON,
    CHARIOT,
    EMPTY,
    GENERAL,
    HORSE,
    PIECES,
    SOLDIER,
    Move,
    after,
    is_home,
    other,
)
from evenhand_rules.games.xiangqi.moves import checkers, ends


def judge(board: str, side: int, moves: Sequence[Move]) -> Result:
    """`moves` lead from that position, with `side` to move, to its third occurrence."""
    boards = [board]
    for move in moves:
        boards.append(after(boards[-1], move))
    firsts = {side: 0, other(side): 1}
    for reason, offends in (("perpetual_check", _always_checks), ("perpetual_chase", _always_chases)):
        offenders = [who for who, first in firsts.items() if offends(boards[first:], moves[first:], who)]
        if len(offenders) == 1:
            return Result(reason, winners=(other(offenders[0]),))
    return Result("repetition")


def _always_checks(boards: Sequence[str], moves: Sequence[Move], side: int) -> bool:
    return all(checkers(boards[turn + 1], other(side)) for turn in range(0, len(moves), 2))


def _always_chases(boards: Sequence[str], moves: Sequence[Move], side: int) -> bool:
    # Where the pieces stand that every move so far has chased.
    victims = {point for point, piece in enumerate(boards[0]) if piece in PIECES[other(side)]}
    for turn, (start, end) in enumerate(moves):
        if turn % 2:
            victims = {end if point == start else point for point in victims}
            continue
        standing = {(end if by == start else by, victim) for by, victim in threats(boards[turn], side)}
        victims &= {victim for _, victim in threats(boards[turn + 1], side) - standing}
        if not victims:
            return False
    return True


def threats(board: str, side: int) -> set[Move]:
    return {
        (start, end)
        for start, piece in enumerate(board)
        if piece in PIECES[side] and piece.lower() not in (GENERAL, SOLDIER)
        for end in ends(board, start, side)
        if board[end] != EMPTY and _is_threat(board, (start, end), side)
    }


def _is_threat(board: str, capture: Move, side: int) -> bool:
    start, end = capture
    attacker, victim = board[start].lower(), board[end].lower()
    if victim == GENERAL or (victim == SOLDIER and is_home(end, other(side))):
        return False
    taken = after(board, capture)
    if _exposes(board, taken, side):
        return False
    if victim == CHARIOT and attacker in (HORSE, CANNON):
        return True
    defender = other(side)
    return not any(
        end in ends(taken, point, defender) and not _exposes(board, after(taken, (point, end)), defender)
        for point, piece in enumerate(taken)
        if piece in PIECES[defender]
    )


def _exposes(before: str, now: str, side: int) -> bool:
    """A check that is already on the board does not count, as it would have been answered by then."""
    return not set(checkers(now, side)) <= set(checkers(before, side))
