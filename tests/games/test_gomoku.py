from random import Random

import pytest

from evenhand_rules.games.game import NOBODY, Result
from evenhand_rules.games.gomoku import Gomoku, house_move, new_game
from evenhand_rules.games.gomoku.forbidden import ForbiddenPoints
from evenhand_rules.games.stones.game import BLACK, WHITE, Start
from evenhand_rules.online.settings import OnlineSettings
from tests.games.diagrams import play, points, refusal, start

# Each is drawn from the board's top left corner, and Black plays at *.
FORBIDDEN = {
    "six": ("overline", "XXX*XX"),
    "two fours": ("double_four", "XXX* ...X ...X ...X"),
    "two broken fours": ("double_four", "XX.X* ....X ..... ....X ....X"),
    "two fours in a line of seven": ("double_four", "X.X*X.X"),
    "two fours in a line of eight": ("double_four", "XX.*X.XX"),
    "two fours in a line of nine": ("double_four", "XXX.*.XXX"),
    "two threes": ("double_three", ". . ..XX* ....X ....X"),
    "two broken threes": ("double_three", ". . ..X.X* ..... .....X .....X"),
    "two diagonal threes": ("double_three", ". . ..X...X ...X.X ....*"),
    "two threes and a four": ("double_three", ". . ..XX* ...XX ..X.X .X O"),
    # As the last of ALLOWED, but White has closed one of those two threes.
    "a three whose next stone makes only one": (
        "double_three",
        ". .......X ......X O.XX* ...X.X ..X .....X .....O",
    ),
    # Here too it seems to make two, but the diagonal one could only be opened at a forbidden point.
    "a three whose next stone makes a false one": ("double_three", ". .......X ......X O.XX* ...X.X ..X..X"),
}
ALLOWED = {
    "a four and a three": ". . OXXX* ....X ....X",
    "an open four is one four": ". . ..XXX*",
    "a three that White has closed": ". . .OXX* ....X ....X",
    "a three against the edge": ". . XX* ..X ..X",
    "a three with no room for an open four": ". . O.XX*.O ....X ....X",
    "a three whose four could only make six": ". . X..XX*..X .....X .....X",
    "a four that could only make six": "OXXX*.XX ....X ....X ....X",
    # In these the row's three could become an open four only at the point to the right of *.
    "a three whose next stone makes six": ".....X .....X .....X O.XX* ...X.X ..X..X",
    "a three whose next stone makes two fours": ".....X .....X .....X O.XX* ...X ..X",
    "a three whose next stone makes five": ".....X .....X .....X O.XX* ...X.X ..X",
    "a three whose next stone makes two threes": ". .......X ......X O.XX* ...X.X ..X .....X",
}


def position(diagram, first=BLACK, forbidden_moves=True):
    (point,) = points(diagram, "*")
    return Gomoku(start=start(diagram, first), forbidden_moves=forbidden_moves), point


@pytest.mark.parametrize("line", ["aa ba ca da ea", "ok ol om on oo", "ak bl cm dn eo", "oa nb mc ld ke"])
def test_five_in_a_row_win_and_end_the_game(line):
    game = Gomoku()
    for black, white in zip(line.split(), ["hh", "hj", "jh", "jj", ""], strict=True):
        assert game.result is None
        play(game, f"{black} {white}")
    assert (game.result, game.to_move) == (Result("five", (BLACK,)), NOBODY)
    assert set(game.view(0).winning_line) == set(line.split())
    assert refusal(game, "gg") == "game_over"


def test_a_row_does_not_go_round_the_edge():
    assert play(Gomoku(), "ma hh na hj oa jh ab jj bb").result is None


def test_nobody_passes():
    assert refusal(Gomoku(), "pass") == "no_passing"


def test_a_full_board_draws_unless_its_last_stone_wins():
    game = Gomoku()
    by_colour = [[p for p in game.grid.bits if (ord(p[0]) // 2 + ord(p[1])) % 2 == side] for side in (0, 1)]
    for move in range(225):
        game.play(by_colour[move % 2][move // 2])
    assert game.result == Result("full_board")
    last = Gomoku(5, start("XXXX. OOXXO XXOOX OOXXO XOOOX"))
    assert play(last, "ea").result == Result("five", (BLACK,))


@pytest.mark.parametrize(("code", "diagram"), FORBIDDEN.values(), ids=FORBIDDEN)
def test_a_forbidden_move_is_shown_and_refused_to_black_alone(code, diagram):
    game, point = position(diagram)
    assert point in game.view(BLACK).forbidden
    assert refusal(game, point) == code
    position(diagram, forbidden_moves=False)[0].play(point)
    position(diagram.translate(str.maketrans("XO", "OX")), WHITE)[0].play(point)


@pytest.mark.parametrize("diagram", ALLOWED.values(), ids=ALLOWED)
def test_what_only_looks_forbidden_is_allowed(diagram):
    game, point = position(diagram)
    assert point not in game.view(BLACK).forbidden
    assert play(game, point).result is None


@pytest.mark.parametrize(
    "diagram",
    ["XXXX* ....X ....X ....X", ". . XXXX* ...XX ..X.X", "....X ....X XXXX* ....X ....X ....X"],
    ids=["and a four", "and two threes", "and six"],
)
def test_exactly_five_wins_whatever_else_it_makes(diagram):
    game, point = position(diagram)
    assert play(game, point).result == Result("five", (BLACK,))
    assert len(game.view(0).winning_line) == 5


def test_six_win_for_white_and_for_black_without_the_setting():
    assert play(*position("OOO*OO", WHITE)).result == Result("five", (WHITE,))
    assert play(*position("XXX*XX", forbidden_moves=False)).result == Result("five", (BLACK,))


def test_it_is_a_draw_when_black_has_only_forbidden_points():
    game = Gomoku(6, start("XXX.XX OOXXOO XXOOXX OOXXOO XXOOXX OOXXO.", WHITE), forbidden_moves=True)
    assert play(game, "ff").result == Result("full_board")


def test_the_quick_sieve_misses_no_forbidden_point():
    dice, found = Random(1), 0
    for _ in range(150):
        stones = dice.sample(list(Gomoku().grid.bits), 70)
        game = Gomoku(start=Start(frozenset(stones[:55]), frozenset(stones[55:])), forbidden_moves=True)
        judge = ForbiddenPoints(game.board, 15)
        slowly = [
            p for at, p in enumerate(game.grid.bits) if p not in stones and judge.reason(*divmod(at, 15))
        ]
        if not game.result:
            assert list(game.view(0).forbidden) == slowly
            found += len(slowly)
    assert found > 500


@pytest.mark.parametrize("diagram", ["OXXXX* . XOOOO", "XOOOO* . .XXX", ". . .OO*O . . . X.....X"])
def test_the_house_wins_if_it_can_and_blocks_if_it_must(diagram):
    game, point = position(diagram)
    assert house_move(game, Random(1)) == point


@pytest.mark.parametrize("seed", range(4))
def test_two_house_players_finish_with_no_forbidden_move(seed):
    game, dice = new_game(2, OnlineSettings(forbidden_moves=True), ""), Random(seed)
    while not game.result:
        game.play(house_move(game, dice))
    assert game.forbidden_moves
    assert game.moves[0] == "hh"
