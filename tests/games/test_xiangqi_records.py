"""PGN, written and read."""

import json

import pytest

from evenhand_rules.games.game import PlayedGame, Result
from evenhand_rules.games.replaying import replay
from evenhand_rules.games.xiangqi import read_records, write_records
from evenhand_rules.refusals import Malformed
from tests.support.command import evenhand
from tests.support.xiangqi import fen_of, played

AWKWARD = 'A "] [FEN "x"] \\ {1-0}'


def record_of(game, result):
    return PlayedGame(
        game, "g1", "秋季\n运动会", "2026-08-20", (AWKWARD, "李娜"), ("entry-1", "entry-2"), result
    )


def test_a_record():
    text = write_records([record_of(played("h2e2 h9g7 h0g2"), Result("time", (2,)))])
    assert text.splitlines()[:3] == ['[Game "Chinese Chess"]', '[Event "秋季 运动会"]', '[Date "2026.08.20"]']
    assert text.endswith('[Format "ICCS"]\n\n1. H2-E2 H9-G7 2. H0-G2 0-1\n')


def test_what_is_written_is_read_back():
    games = [
        record_of(played("h2e2 h9g7"), Result("agreed")),
        record_of(played(""), Result("no_first_move")),
        record_of(played("f8f9 a7a9", fen_of("Kd0 kf8 Ra7 Rb8", "b")), Result("checkmate", (1,))),
    ]
    text = write_records(games)
    assert "1... F8-F9 2. A7-A9 1-0" in text
    records = list(read_records(text))
    assert [record.tags["Result"] for record in records] == ["1/2-1/2", "*", "1-0"]
    assert [replay(record).for_program["winner"] for record in records] == [None, None, "red"]
    for record, written in zip(records, games, strict=True):
        assert record.game.moves == written.game.moves
        assert (record.tags["Red"], record.tags["BlackId"]) == (AWKWARD, "entry-2")


@pytest.mark.parametrize(
    "text",
    [
        "h2e2 h9g7 h0g2",
        '[Game "Chinese Chess"]\r\n[FEN ""]\r\n\r\n1.H2-E2 H9-G7\r\n2.H0-G2 1-0\r\n',
        '% exported\n[Red "The "Hawk""] 1. h2e2! {中炮 (1-0)\n[x]} 1... h9g7?! $1 ; b0c2\r2. h0g2+ *',
        "1. h2e2 (1. b2e2 b9c7 (1... h9g7 *) 2. b0c2) 1. ... h9g7 2 h0g2*",
    ],
)
def test_other_programs_habits(text):
    [record] = read_records(text)
    replay(record)
    assert record.game.moves == ["h2e2", "h9g7", "h0g2"]


def test_games_with_no_result_between_them():
    records = read_records('[Red "A"]\n1. h2e2\n[Red "B"]\n\n[Red "C"]\n1. b2e2')
    assert [record.moves for record in records] == [["h2e2"], [], ["b2e2"]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{only a remark}", "no game"),
        ("1. h2e2 *\n1. h2e2 {open", "game 2, line 2: a comment has no closing"),
        ('[Red "Ann]\n1. h2e2', "game 1, line 1: a tag must read"),
        ("1. h2e2 (1. b2e2 *", "a variation has no closing"),
        ("1. h2e2 ) *", "'\\)' is out of place"),
        ('[Red "A"]\n[FEN "9/9 w"]', "game 1, line 2: the FEN"),
    ],
)
def test_a_broken_file_is_refused_with_its_place(text, cause):
    with pytest.raises(Malformed, match=cause):
        list(read_records(text))


def test_the_command_computes_each_outcome(tmp_path):
    checks = f'[FEN "{fen_of("Kd0 kf9 Ra8")}"]\n' + "a8a9 f9f8 a9a8 f8f9 " * 2
    games = [f"{checks} 1-0", f"{checks} a8a7 *", "a0a1 a9a8 a1a0 a8a9 " * 2 + "*", "1. h2e2 马８进７ *"]
    (file := tmp_path / "games.pgn").write_bytes("\n\n".join(games).encode("gbk"))
    lost, late, drawn, unread = map(
        json.loads, evenhand("replay", file, "--json", status=1).stdout.splitlines()
    )
    assert lost == {"board": "5k3/R8/9/9/9/9/9/9/9/3K5", "winner": "black"}
    assert (late["refused_at"], drawn["winner"], unread["refused_at"]) == (9, "draw", 2)
    assert "not a move in ICCS" in unread["error"]
