import json
from random import Random

import pytest
import typer

from evenhand.commands.replay import command
from evenhand.terminal import BadInput
from evenhand_rules.games import go, gomoku
from evenhand_rules.games.game import PlayedGame, Result
from evenhand_rules.games.sgf import read_records
from evenhand_rules.games.stones.sgf_syntax import MAX_NODES
from tests.games.diagrams import play, start
from tests.support.command import evenhand

# Black takes a stone in the corner, and has the whole board.
CAPTURE = ";B[ba];W[aa];B[ab]"
FIVE = ";B[aa];W[hh];B[ba];W[hj];B[ca];W[jh];B[da];W[jj];B[ea]"
TWO_THREES = ";B[fh];W[aa];B[gh];W[ac];B[hf];W[ae];B[hg];W[ag];B[hh]"
ALL = {"black_lead": 361}

READ = {
    "no properties": (f"(;{CAPTURE})", ALL),
    "no moves": ("(;GM[1])", {"black_lead": 0}),
    "another size": (f"(;SZ[9]{CAPTURE})", {"black_lead": 81}),
    "a size given twice over": (f"(;SZ[9:9]{CAPTURE})", {"black_lead": 81}),
    "a result that is not read": (f"(;RE[W+R]KM[6.5]{CAPTURE})", ALL),
    "variations": ("(;GM[1];B[ba](;W[aa](;B[ab])(;B[dd];W[dd]))(;W[ba];AB[aa]))", ALL),
    "a variation at every move": ("(;GM[1]" + "(;B[](;W[]" * 2000 + "(;B[aa]" + ")" * 4002, ALL),
    "comments": (r"(;C[a \] ;W[dd\] ) ( \\];B[ba]C[(;W[x];W[aa];C[alone];B[ab])", ALL),
    "space": ("\n ( ;GM [ 1 ]\r\n;\tB [ba] ;W[a\\\na]\r;B[ab]\n)\n", ALL),
    "a mail around it": (f"From: Ann (Go club)\n\n(;{CAPTURE})\n-- \nAnn", ALL),
    "old names": ("(;GaMe[1]SiZe[19];Black[ba];White[aa];Black[ab])", ALL),
    "a move in the root": ("(;GM[1]B[ba];W[aa];B[ab])", ALL),
    "passes, and play after them": (f"(;GM[1];B[];W[tt]{CAPTURE})", ALL),
    "tt as a point": ("(;SZ[21];B[tt])", {"black_lead": 441}),
    "a handicap": ("(;HA[2]AB[ba][pp];W[aa];B[ab])", ALL),
    "a set-up over two nodes": ("(;SZ[5]AB[aa:be]AW[ca:ee];AE[da:ee][aa]AW[ba])", {"black_lead": 8 - 16}),
    "White told to begin": ("(;PL[W];W[aa])", {"black_lead": -361}),
    "White begins untold": ("(;GM[1];W[aa])", {"refused_at": 1}),
    "two moves running": ("(;GM[1];B[aa];C[no move];B[bb])", {"refused_at": 2}),
    "off the board": ("(;SZ[9];B[aa];W[jj])", {"refused_at": 2}),
    "five": (f"(;GM[4]{FIVE})", {"winner": "black"}),
    "a move after five": (f"(;GM[4]{FIVE};W[oo])", {"refused_at": 10}),
    "five set up": ("(;GM[4]AW[aa:ea])", {"winner": "white"}),
    "a full board": ("(;GM[4]SZ[2];B[aa];W[ab];B[ba];W[bb])", {"winner": "draw"}),
    "two threes": (f"(;GM[4]{TWO_THREES})", {"winner": None}),
    "two threes in Renju": (f"(;GM[4]RU[renju]{TWO_THREES})", {"refused_at": 9}),
    "a pass in Gomoku": ("(;GM[4];B[])", {"refused_at": 1}),
}
UNREADABLE = {
    "": "there is no game in it",
    "(;B[aa]": "game 1, line 1, column 8: the file ends before",
    "(;B[aa])\r\n(;B[aa]\r\n;W[b": "game 2, line 3, column 2: a '[' is never closed",
    "(;B[aa]);W[bb])": "column 10: this is outside any game",
    "(;B[aa]W[bb])": "two moves share a node",
    "(;B[aa](W[bb]))": "a ';' is missing before 'W'",
    "(;b[aa])": "must be in capitals",
    "(;B[aa] 2. W[bb])": "column 9: expected a property",
    "(;GM[3])": "only Go (1) and Gomoku (4)",
    "(;SZ[19:13])": "must be square",
    "(;SZ[53])": "of 2 to 52 lines",
    "(;SZ[9]SZ[19])": "SZ has more than one value",
    "(;AB[zz])": "in AB, 'zz' is not a point",
    "(;AB[aa]AW[aa])": "both set a stone on aa",
    "(;B[aa];AW[bb])": "set up after the first move",
    "(" + ";" * (MAX_NODES + 1): "limit of 20,000 nodes",
}


@pytest.fixture
def replayed(tmp_path, capsys):
    def replay(content):
        path = tmp_path / "games.SGF"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        try:
            command([path], as_json=True)
        except typer.Exit as stop:
            assert stop.exit_code == 1
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return replay


@pytest.mark.parametrize(("text", "answer"), READ.values(), ids=READ)
def test_a_record_is_read_as_programs_write_it(replayed, text, answer):
    (found,) = replayed(text)
    assert bool(found.pop("error", "")) == ("refused_at" in answer)
    assert found == answer


@pytest.mark.parametrize(("text", "cause"), UNREADABLE.items(), ids=UNREADABLE.values())
def test_a_bad_file_is_named_with_the_place_and_the_cause(replayed, text, cause):
    with pytest.raises(BadInput, match=r"games\.SGF: ") as raised:
        replayed(text)
    assert cause in str(raised.value)


@pytest.mark.parametrize(
    ("encoding", "declared", "name"),
    [
        ("utf-8-sig", "UTF-8", "柯洁"),
        ("utf-16", "UTF-8", "柯洁"),
        ("gbk", "", "古力九段"),
        ("gbk", "gb2312", "朴廷桓 昞"),
        ("utf-8", "gb2312", "常昊九"),
        ("latin-1", "", "Müller"),
        ("latin-1", "no-such-set", "Müller"),
        ("euc-kr", "EUC-KR", "이세돌"),
        # The second byte of each name's last character is that of a backslash.
        ("shift_jis", "Shift_JIS", "井山十"),
        ("big5", "Big5", "周俊功"),
    ],
)
def test_a_record_is_read_in_its_character_set(replayed, encoding, declared, name):
    assert replayed(f"(;CA[{declared}]PB[{name}]{CAPTURE})".encode(encoding)) == [ALL]


def test_the_command_takes_both_games_in_one_file_and_sets_its_exit_status(tmp_path):
    good, refused, bad = (tmp_path / f"{name}.sgf" for name in ("good", "refused", "bad"))
    good.write_text(f"(;{CAPTURE})(;GM[4]{FIVE})")
    refused.write_text("(;B[aa];W[aa])")
    bad.write_text("(;B[aa]")
    assert evenhand("replay", good, refused, status=1).stdout.splitlines() == [
        f"{good} game 1: Black leads by 361 (Black 361, White 0; all stones alive, no komi)",
        f"{good} game 2: Black wins with five in a row",
        f"{refused} game 1: refused at move 2 ('aa'): there is a stone on that point already",
        "3 games, 1 refused",
    ]
    assert evenhand("replay", good, bad, "--json", status=2).stdout == ""


def record(game, result, **more):
    return PlayedGame(game, "g1", "Meet", "2026-08-20", ("A];W[aa", "B\\"), ("a", "b"), result, **more)


def test_what_is_written_is_read_back():
    game, dice = gomoku.Gomoku(forbidden_moves=True), Random(1)
    while not game.result:
        game.play(gomoku.house_move(game, dice))
    (read,) = read_records(gomoku.write_records([record(game, game.result)]))
    assert (read.moves, read.game.forbidden_moves) == (game.moves, True)
    assert [read.tags[name] for name in ("PB", "PW", "GN")] == ["A];W[aa", "B\\", "g1"]


def test_a_count_is_written_with_its_territory_and_dead_stones():
    game = play(go.Go(4, start(".XO. .XO. OXO. .XO.")), "pass pass")
    text = go.write_records([record(game, Result("count", (2,)), dead=("ac",), black_lead_halves=-15)])
    assert "RE[W+7.5]" in text
    assert text.endswith(";B[];W[]\nTB[aa][ab][ac][ad]TW[da][db][dc][dd]MA[ac])\n")


@pytest.mark.parametrize(
    ("result", "written"),
    [
        (Result("resigned", (1,)), "B+R"),
        (Result("time", (2,)), "W+T"),
        (Result("silent", (1,)), "B+F"),
        (Result("agreed"), "0"),
        (Result("void"), "Void"),
    ],
)
def test_each_ending_has_its_result(result, written):
    (read,) = read_records(go.write_records([record(go.Go(), result)]))
    assert read.tags["RE"] == written
