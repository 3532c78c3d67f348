"""Other people's rules of Go against ours, on seeded games."""

from collections import Counter
from random import Random

import pytest
from sgfmill import boards, sgf, sgf_grammar, sgf_moves

from evenhand_rules.games import go, gomoku
from evenhand_rules.games.game import PlayedGame, Result
from evenhand_rules.games.stones.game import COLOURS
from evenhand_rules.refusals import Illegal
from tests.support.gnu_go import gnu_go

# Size, games and moves. Small boards are crowded, and so full of captures and repetitions.
GAMES = [(3, 30, 40), (4, 15, 70), (5, 6, 120), (9, 2, 250), (19, 1, 450)]


@pytest.fixture(scope="module")
def gnu():
    with gnu_go() as program:
        yield program


def random_games():
    for size, games, moves in GAMES:
        for number in range(games):
            yield go.Go(size), Random(f"{size} {number}"), moves


def drawn(board):
    rows = reversed(range(board.side))
    return "".join(board.get(row, column) or "." for row in rows for column in range(board.side))


def place(point, size):
    return size - 1 - (ord(point[1]) - 97), ord(point[0]) - 97


def stones(game, colour):
    return {point for point, stone in zip(game.grid.bits, game.board, strict=True) if stone == colour}


def test_gnu_go_allows_the_same_moves_and_takes_the_same_stones(gnu):
    refused = Counter()
    for game, dice, moves in random_games():
        gnu.start(game.grid.size)
        for _ in range(moves):
            colour, legal = COLOURS[game.to_move], game.legal_moves()
            assert gnu.points("all_legal", colour) | {"pass"} == set(legal), game.moves
            for point in stones(game, ".") - set(legal):
                with pytest.raises(Illegal) as raised:
                    game.check(point)
                refused[raised.value.code] += 1
            game.play(dice.choice(legal))
            gnu.play(colour, game.last_move)
        assert [gnu.points("list_stones", colour) for colour in "bw"] == [
            stones(game, colour) for colour in "bw"
        ]
        assert tuple(int(gnu.ask("captures", colour)[0]) for colour in "bw") == game.view(0).captures
    assert min(refused[code] for code in ("suicide", "ko", "superko")) >= 20, refused


def test_sgfmill_has_the_same_board_ko_and_count_after_every_move():
    for game, dice, moves in random_games():
        size = game.grid.size
        board = boards.Board(size)
        for _ in range(moves):
            colour, move = COLOURS[game.to_move][0], dice.choice(game.legal_moves())
            ko = None if move == "pass" else board.play(*place(move, size), colour)
            game.play(move)
            view, count = game.view(0), game.count()
            assert (view.board, count.black - count.white) == (drawn(board), board.area_score()), game.moves
            assert (place(view.ko, size) if view.ko else None) == ko, game.moves


@pytest.mark.parametrize("seed", range(2))
def test_gnu_go_counts_a_finished_game_alike_once_its_dead_stones_are_marked(gnu, seed):
    game, dice = go.Go(9), Random(seed)
    gnu.start(9)
    gnu.ask("komi", 7.5)
    for _ in range(24):
        colour = COLOURS[game.to_move]
        game.play(dice.choice(game.legal_moves()[:-1]))
        gnu.play(colour, game.last_move)
    while game.moves[-2:] != ["pass", "pass"]:
        game.play(*gnu.points("genmove", COLOURS[game.to_move]))
    dead = gnu.points("final_status_list", "dead")
    count = game.count(dead)
    lead = count.black - count.white - 7.5
    assert dead
    assert gnu.ask("final_score") == [f"{'B' if lead > 0 else 'W'}+{abs(lead)}"]


def played_out(package, game, seed, **ending):
    dice = Random(seed)
    while not game.result and game.moves[-2:] != ["pass", "pass"]:
        game.play(package.house_move(game, dice))
    names = ("柯 [洁]", "O\\Neil; (W)")
    return PlayedGame(game, f"g{seed}", "Spring: meet", "2026-08-20", names, ("a", "b"), **ending)


def test_both_read_our_records_of_go(gnu, tmp_path):
    ending = {"result": Result("count", (2,)), "komi_halves": 15, "black_lead_halves": -7}
    games = [played_out(go, go.Go(), seed, **ending) for seed in range(3)]
    trees = sgf_grammar.parse_sgf_collection(go.write_records(games).encode())
    for played, tree in zip(games, trees, strict=True):
        theirs = sgf.Sgf_game.from_coarse_game_tree(tree)
        assert (theirs.get_player_name("b"), theirs.get_player_name("w")) == played.names
        about = [theirs.root.get(name) for name in ("GN", "EV", "DT", "RE", "KM", "RU")]
        assert about == [played.game_id, "Spring: meet", "2026-08-20", "W+3.5", 7.5, "Chinese"]
        board, moves = sgf_moves.get_setup_and_moves(theirs)
        for colour, move in moves:
            if move:
                board.play(*move, colour)
        assert drawn(board) == played.game.board
        black, white = (
            len(theirs.get_last_node().get(f"T{c}")) + played.game.board.count(c.lower()) for c in "BW"
        )
        assert black - white == board.area_score()

        path = tmp_path / "game.sgf"
        path.write_text(go.write_records([played]), "utf-8")
        gnu.start(19)
        gnu.ask("loadsgf", path)
        assert [gnu.points("list_stones", c) for c in "bw"] == [stones(played.game, c) for c in "bw"]
        assert gnu.ask("get_komi") == ["7.5"]


def test_sgfmill_reads_our_records_of_gomoku():
    played = played_out(gomoku, gomoku.Gomoku(forbidden_moves=True), 1, result=Result("time", (1,)))
    theirs = sgf.Sgf_game.from_bytes(gomoku.write_records([played]).encode())
    assert [theirs.root.get(name) for name in ("GM", "SZ", "RU", "RE")] == [4, 15, "Renju", "B+T"]
    moves = [node.get_move()[1] for node in theirs.get_main_sequence()[1:]]
    assert moves == [place(move, 15) for move in played.game.moves]
