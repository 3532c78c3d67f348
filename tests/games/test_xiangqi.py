"""O5's moves and endings, and the house player."""

import random

import pytest

from evenhand_rules.games.game import NOBODY, Result
from evenhand_rules.games.xiangqi import Xiangqi, XiangqiView, house_move
from evenhand_rules.games.xiangqi.board import BLACK, RED, after, other
from evenhand_rules.games.xiangqi.fen import START
from evenhand_rules.games.xiangqi.moves import legal
from evenhand_rules.refusals import Illegal, Malformed
from tests.support.xiangqi import fen_of, played


def perft(board, side, depth):
    moves = list(legal(board, side))
    return (
        sum(perft(after(board, move), other(side), depth - 1) for move in moves) if depth > 1 else len(moves)
    )


def test_perft_from_the_start():
    assert [perft(Xiangqi().board, RED, depth) for depth in (1, 2, 3)] == [44, 1_920, 79_666]


@pytest.mark.parametrize(
    ("pieces", "move", "code"),
    [
        ("Kd0 kf9", "a0a1", "no_piece_there"),
        ("Kd0 kf9", "f9f8", "no_piece_there"),
        ("Kd0 kf9", "d0d0", "piece_cannot_go_there"),
        ("Kd0 kf9", "d0c0", "piece_cannot_go_there"),
        ("Kd0 kf9 Nb0 pb1", "b0c2", "piece_cannot_go_there"),
        ("Kd0 kf9 Bc0 Nd1", "c0e2", "piece_cannot_go_there"),
        ("Kd0 kf9 Bc4", "c4e6", "piece_cannot_go_there"),
        ("Kd0 kf9 Ca0 ra9", "a0a9", "piece_cannot_go_there"),
        ("Kd0 kf9 Ca0 Pa3 pa6 ra9", "a0a9", "piece_cannot_go_there"),
        ("Kd0 kf9 Pa4", "a4b4", "piece_cannot_go_there"),
        ("Kd0 kf9 Pa5", "a5a4", "piece_cannot_go_there"),
        ("Ke0 kf9", "e0f0", "generals_facing"),
        ("Ke0 ke9 Ne4", "e4c5", "generals_facing"),
        ("Kd0 kf9 Ra0 rd8", "a0a1", "general_in_check"),
        ("Kd0 kf9 Ra1 cd8", "a1d1", "general_in_check"),
        ("Kd0 kf9 Rc1 nb1", "c1c5", "general_in_check"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(pieces, move, code):
    game = Xiangqi(fen_of(pieces))
    before = game.view(RED)
    with pytest.raises(Illegal) as refused:
        game.play(move)
    assert refused.value.code == code
    assert game.view(RED) == before and move not in game.legal_moves()


@pytest.mark.parametrize("move", ["", "h2e", "h2e10", "j2e2", "h2e2\n", "h²e2", "炮二平五", "h2" * 10_000])
def test_what_is_not_iccs_is_malformed(move):
    with pytest.raises(Malformed, match="not a move in ICCS") as refused:
        Xiangqi().check(move)
    assert len(refused.value.message) < 100


def test_checkmate():
    game = played("A7-A9", fen_of("Kd0 kf9 Ra7 Rb8"))
    assert (game.result, game.to_move) == (Result("checkmate", (RED,)), NOBODY)
    assert game.view(BLACK) == XiangqiView("R4k3/1R7/9/9/9/9/9/9/9/3K5", "a7a9", True, "", 1, 1)
    with pytest.raises(Illegal, match="over"):
        game.play("f9f8")


def test_a_player_with_no_legal_move_loses():
    assert played("a7a8", fen_of("Ke0 kf9 Ra7")).result == Result("stalemate", (RED,))
    assert Xiangqi(fen_of("Ke0 kf9 Ra8", "b")).result == Result("stalemate", (RED,))


def test_sixty_moves_each_with_no_capture_draw():
    game, dice = Xiangqi(), random.Random(5)
    while not game.result:
        moves = game.legal_moves()
        dice.shuffle(moves)
        game.play(next(move for move in moves if is_quiet(game, move)))
    assert (game.result, len(game.moves)) == (Result("no_capture"), 120)


def is_quiet(game, move):
    view = played(move, f"{game.view(RED).board} {'wb'[game.side - 1]}").view(RED)
    return view.quiet_moves and not view.in_check


@pytest.mark.parametrize(
    ("move", "result"),
    [("a7a6", Result("no_capture")), ("a7i7", None), ("a7a9", Result("checkmate", (RED,)))],
)
def test_the_last_of_the_sixty_may_still_capture_or_mate(move, result):
    assert played(move, fen_of("Kd0 kf9 Ra7 Rb8 pi7", quiet_moves=119)).result == result


@pytest.mark.parametrize(
    ("fen", "cause"),
    [
        ("", "10 ranks"),
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "10 ranks"),
        (START.replace("1c5c1", "1c6c1"), "'1c6c1' is not a rank"),
        (START.replace("1c5c1", "1q5c1"), "'1q5c1' is not a rank"),
        (START.replace(" w ", " x "), "side to move"),
        (START.replace(" 0 ", " x "), "since a capture"),
        (START + " " * 200, "longer than"),
        (fen_of("Kd0"), "one general"),
        (fen_of("Ka0 kf9"), "in its palace"),
        (fen_of("Ke0 ke9"), "face each other"),
        (fen_of("Kd0 kf9 Ra9"), "in check"),
    ],
)
def test_a_bad_fen_is_refused_with_its_cause(fen, cause):
    with pytest.raises(Malformed, match=cause):
        Xiangqi(fen)


def test_other_programs_fens():
    theirs = "rheakaehr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RHEAKAEHR r"
    assert Xiangqi(theirs).view(RED) == Xiangqi().view(RED)


@pytest.mark.parametrize(
    ("pieces", "good"),
    [
        ("Kd0 kf9 Ra7 Rb8 ri7", lambda move: move == "a7a9"),
        ("Kd0 kf9 Ra0 na5", lambda move: move == "a0a5"),
        ("Kd0 kf9 Ra0 pa5 ra9", lambda move: move != "a0a5"),
        ("Kd0 kf9 Nb4 Pi3 pb5", lambda move: move.startswith("b4")),
    ],
)
def test_the_house_mates_takes_what_is_free_and_saves_its_pieces(pieces, good):
    assert all(good(house_move(Xiangqi(fen_of(pieces)), random.Random(seed))) for seed in range(5))


@pytest.mark.parametrize("house", [RED, BLACK])
def test_the_house_beats_random_moves(house):
    game, dice = Xiangqi(), random.Random(house)
    while not game.result:
        game.play(house_move(game, dice) if game.to_move == house else dice.choice(game.legal_moves()))
    assert game.result.winners == (house,)
