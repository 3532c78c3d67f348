"""O5's third occurrence. Red moves first in each case, and then the colours are changed."""

import re

import pyffish
import pytest

from evenhand_rules.games.game import Result
from evenhand_rules.games.xiangqi.board import BLACK, RED, other
from evenhand_rules.games.xiangqi.fen import START
from tests.support.xiangqi import fen_of, for_fairy, played

DRAW = Result("repetition")
RED_CHECKED, BLACK_CHECKED = Result("perpetual_check", (BLACK,)), Result("perpetual_check", (RED,))
RED_CHASED, BLACK_CHASED = Result("perpetual_chase", (BLACK,)), Result("perpetual_chase", (RED,))

# Red follows a piece from the c-file to the b-file and back.
FOLLOW = "b3c3 c6b6 c3b3 b6c6"
# Red's horse opens the c-file and then the sixth rank, while Black's general waits.
UNCOVER = "c4b6 f9f8 b6c4 f8f9"

CASES = {
    "waiting moves": ("Kd0 kf9 Ra0 ri9", "a0a1 i9i8 a1a0 i8i9", DRAW),
    "check by a chariot": ("Kd0 kf9 Ra8", "a8a9 f9f8 a9a8 f8f9", RED_CHECKED),
    "check by a soldier": ("Kd0 kf9 Pe8", "e8f8 f9e9 f8e8 e9f9", RED_CHECKED),
    "check by a cannon's screens": ("Ke0 Ce1 Ng7 ke9 nf5", "g7e6 f5e7 e6g7 e7f5", RED_CHECKED),
    "check by the second mover": ("Ke2 ng6 Ne7 kf7 ce9", "e7c8 g6e5 c8e7 e5g6", BLACK_CHECKED),
    "a check and a waiting move": ("Kd0 kf9 Ra7", "a7a9 f9f8 a9a7 f8f9", DRAW),
    "a check and a chase": ("Kd0 kf9 Ra7 nb7", "a7a9 f9f8 a9a7 f8f9", DRAW),
    "both check": ("Kf0 Re1 Ce2 rf3 cf4 Cd6 ke8", "e2f2 f3e3 f2e2 e3f3", DRAW),
    "check against chase": ("Kf2 Re9 rd0 cg4 re6 kd7", "e9d9 d7e7 d9e9 e7d7", RED_CHECKED),
    "chase against check": ("Ke1 Re2 Ng6 Cf9 re0 kd8 nf8", "e1f1 e0f0 f1e1 f0e0", BLACK_CHECKED),
    "both chase": ("Ke0 Cg2 Cc4 Nd4 cd2 nf4 rg7 kf9", "d4e6 f4e2 e6d4 e2f4", DRAW),
    "an unprotected piece that runs": ("Kd0 kf9 Rb3 cc6", FOLLOW, RED_CHASED),
    "chase by the second mover": ("Ke2 Nf1 rf3 kf7", "f1h2 f3h3 h2f1 h3f3", BLACK_CHASED),
    "a protected piece": ("Kd0 kf9 Rb3 cc6 ra6", FOLLOW, DRAW),
    "protected on one of its points": ("Kd0 kf9 Rb3 cc6 rc9", FOLLOW, DRAW),
    "a protector that is free": ("Kd0 kf9 Rb3 cc6 rf6", FOLLOW, DRAW),
    "a protector that is pinned": ("Kd0 kf9 Rb3 cc6 rf6 Rf1", FOLLOW, RED_CHASED),
    "a protector between the generals": ("Kf0 kf9 Rb3 cc6 cf6 pe6", FOLLOW, RED_CHASED),
    "horses that protect": ("Kd0 kf9 Rb3 cc6 nb8 nc8", FOLLOW, DRAW),
    "horses whose legs are blocked": ("Kd0 kf9 Rb3 cc6 nb8 nc8 cb7 cc7", FOLLOW, RED_CHASED),
    "an attacker that is free": ("Kd0 kf9 Rd3 ca4", "d3d4 a4a3 d4d3 a3a4", RED_CHASED),
    "an attacker that is pinned": ("Kd0 kf9 Rd3 ca4 rd8", "d3d4 a4a3 d4d3 a3a4", DRAW),
    "a protected chariot by a horse": ("Kd0 kf9 Nc3 rb6 rb9", "c3d5 b6b5 d5c3 b5b6", RED_CHASED),
    "a protected cannon by a horse": ("Kd0 kf9 Nc3 cb6 rb9", "c3d5 b6b5 d5c3 b5b6", DRAW),
    "a protected chariot by a cannon": ("Kd0 kf9 Cb1 Pb3 Pc3 rc6 ra6", "b1c1 c6b6 c1b1 b6c6", RED_CHASED),
    "a protected chariot by a chariot": ("Kd0 kf9 Rb3 rc6 ra6", FOLLOW, DRAW),
    "an unprotected chariot by a chariot": ("Kd0 kf9 Rb3 rc6", FOLLOW, RED_CHASED),
    "a general may chase": ("Kd0 kf9 ce1", "d0d1 e1e0 d1d0 e0e1", DRAW),
    "a soldier may chase": ("Kd0 kf9 Pb5 cc6", "b5c5 c6b6 c5b5 b6c6", DRAW),
    "a soldier may chase a chariot": ("Kd0 kf9 Pb5 rc6", "b5c5 c6b6 c5b5 b6c6", DRAW),
    "a soldier across the river": ("Kd0 kf9 Rb1 pc4", "b1c1 c4b4 c1b1 b4c4", RED_CHASED),
    "a soldier short of the river": ("Kd0 kf9 Rc1 Ra6 Nc4 pc6", UNCOVER, DRAW),
    "discovered, by two chariots in turn": ("Kd0 kf9 Rc1 Ra6 Nc4 cc6", UNCOVER, RED_CHASED),
    "by a screen that follows the piece": ("Kd0 kf9 Cb1 Cc1 Pb5 rc8", "b5c5 c8b8 c5b5 b8c8", RED_CHASED),
    "two pieces in turn": ("Kd0 kf9 Rb3 cb6 cc6", "b3c3 f9f8 c3b3 f8f9", DRAW),
    "an attack that merely stays": ("Kd0 kf9 Rc3 cc6", "c3c2 f9f8 c2c3 f8f9", DRAW),
    "a chase and a waiting move": ("Kd0 kf9 Rb3 cc6", "b3c3 f9f8 c3b3 f8f9", DRAW),
    "a longer round": ("Kd0 kf9 Ra3 cb6", "a3b3 b6c6 b3c3 c6a6 c3a3 a6b6", RED_CHASED),
}
NOT_AS_FAIRY = {
    # It lets a piece offer itself to its like. O5 has no such exception.
    "an unprotected chariot by a chariot",
    # It calls this a chase, though the capture would be illegal.
    "an attacker that is pinned",
}


def mirrored(text):
    return re.sub(r"[0-9]", lambda rank: str(9 - int(rank[0])), text)


def judged(fen, round_of_moves):
    *moves, last = round_of_moves.split() * 2
    game = played(" ".join(moves), fen)
    assert game.result is None
    game.play(last)
    return game.result


@pytest.mark.parametrize("name", CASES)
def test_the_third_occurrence(name):
    pieces, moves, result = CASES[name]
    assert judged(fen_of(pieces), moves) == result
    swapped = " ".join(piece[0].swapcase() + piece[1:] for piece in mirrored(pieces).split())
    winners = tuple(map(other, result.winners))
    assert judged(fen_of(swapped, "b"), mirrored(moves)) == Result(result.reason, winners)


@pytest.mark.parametrize("name", CASES)
def test_fairy_stockfish_names_the_same_winner(name):
    pieces, moves, result = CASES[name]
    twice = [for_fairy(move) for move in moves.split() * 2]
    is_over, for_red = pyffish.is_optional_game_end("xiangqi", fen_of(pieces), twice)
    winners = (RED,) if for_red > 0 else (BLACK,) if for_red < 0 else ()
    assert is_over and (winners == result.winners) == (name not in NOT_AS_FAIRY)


def test_every_move_since_the_first_occurrence_is_judged():
    game = played("a8a7 f9e9 a7a8 e9f9  a8a9 f9f8 a9a8 f8f9", fen_of("Kd0 kf9 Ra8"))
    assert game.result == DRAW


def test_moves_before_the_first_occurrence_are_not():
    game = played("a0b0 f9f8 b0b8 f8f7 b8b7 f7f8 b7b8 f8f7 b8b7 f7f8 b7b8", fen_of("Kd0 kf9 Ra0"))
    assert game.result == RED_CHECKED


def test_the_same_board_with_the_other_side_to_move_is_another_position():
    game = played("a0a2 i9i8 a2a1 i8i9 a1a0  i9i7 a0a1 i7i8 a1a0 i8i9", START)
    assert game.result is None and game.view(RED).occurrences == 2
