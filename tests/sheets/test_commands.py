import json
import random
import subprocess
import sys
from collections import Counter
from dataclasses import replace

import pytest

from evenhand.main import main
from evenhand_rules.scoring import Row, Sheet
from evenhand_sheets import read_grids, read_score_sheet, write_score_sheet

CUT = """player,table,seat,carry_over,adjustment,1,2,3,4
Ida,1,1,2000,,-20000,-20000,-20000,700
Jon,2,1,1000,,100,0,300,avg
Kim,3,1,0,-100,500,301,0,600
Lev,4,1,0,,0,0,out,
"""
TEAMS = """player,team,table,seat,1,2
Ida,Oak,1,1,300,avg
Jon,Elm,1,2,-300,avg
Kim,Elm,2,1,100,50
Lev,Oak,2,2,-100,-50
"""
FINAL = """player,table,seat,1,2
Ida,1,1,600,
Jon,1,2,-600,
Kim,2,1,200,
Lev,2,2,-200,
Ida,1,2,,-100
Kim,1,1,,100
Jon,2,1,,-300
Lev,2,2,,300
"""


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """Runs `evenhand COMMAND in.csv ARGUMENTS` on some content, and gives the status, output and errors."""
    monkeypatch.chdir(tmp_path)

    def run(command, content, *arguments):
        (tmp_path / "in.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
        monkeypatch.setattr(sys, "argv", ["evenhand", command, "in.csv", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, *capsys.readouterr()

    return run


def values(output, *keys):
    return sorted(tuple(line[key] for key in keys) for line in json.loads(output))


def test_entries_from_standard_input():
    command = [sys.executable, "-m", "evenhand", "entries", "-", "--json"]
    ended = subprocess.run(
        command, input="姓名;编号\n李娜;007\n合计;1".encode("gb18030"), capture_output=True
    )
    assert json.loads(ended.stdout) == [{"name": "李娜", "team": None, "id": "007"}]
    assert 'warning: -: row 3: "合计"' in ended.stderr.decode()


def test_entries_for_a_person(run):
    status, output, _ = run("entries", "Cup\nName,Phone\n[bold]Al,555")
    assert status == 0
    assert "[bold]Al" in output
    assert "with the header on row 2" in output
    assert 'Column B ("Phone"): ignored' in output


def test_a_cut(run):
    status, output, errors = run("score", CUT, "--session", 2, "--advance", 1, "--json")
    assert status == 0
    assert values(
        output, "player", "points", "total", "rank", "out_after", "advances", "next_carry_over"
    ) == [
        ("Ida", -60000, -58000, 4, 3, False, None),
        ("Jon", 1000, 2000, 1, None, True, 0),
        ("Kim", 1401, 1301, 2, None, False, None),
        ("Lev", 0, 0, 3, 2, False, None),
    ]
    assert "in.csv: row 2, column I: Ida was out after deal 3" in errors
    assert "table 3's results do not sum to zero" in errors


def test_teams(run):
    status, output, errors = run("score", TEAMS, "--teams", "--json")
    assert (status, errors) == (0, "")
    assert values(output, "team", "match_points", "chips", "rank") == [
        ("Elm", 2.5, -200, 2),
        ("Oak", 3.5, 200, 1),
    ]
    output = run("score", TEAMS, "--teams", "--scoring", "seat_points", "--json")[1]
    assert values(output, "team", "match_points") == [("Elm", 2), ("Oak", 4)]


def test_a_final(run):
    output = run("score", FINAL, "--final", "--json")[1]
    expected = [("Ida", 0, 2), ("Jon", -400, 4), ("Kim", 0, 3), ("Lev", 400, 1)]
    assert values(output, "player", "total", "rank") == expected


@pytest.mark.parametrize(
    ("sheet", "arguments", "message"),
    [
        ("Cup\n\n" + CUT.replace("301", ""), [], "in.csv: row 6, column G: Kim has no result for deal 2"),
        (CUT.replace("Lev,4", "Lev,3"), [], "are both at table 3, seat 1"),
        (CUT, ["--teams"], "in.csv: row 2: Ida has no team"),
        (CUT, ["--teams", "--final"], "not both"),
        (CUT, ["--next-sheet", "in.csv"], "in.csv: the file exists"),
        (CUT, ["--advance", 1, "--next-sheet", "next.csv"], "fewer than two players go on"),
    ],
    ids=["gap", "shared seat", "no team", "two scorings", "overwriting", "nobody to draw"],
)
def test_bad_input_exits_2(run, sheet, arguments, message):
    status, output, errors = run("score", sheet, "--json", *arguments)
    assert (status, output) == (2, "")
    assert message in errors


def played(blank, lot):
    """The blank sheet, with a result in each cell that is not struck out."""
    sheet, lines = read_score_sheet(blank).sheet, read_grids(blank)[0].rows
    first = lines[0].cells.index("1")
    return Sheet(
        tuple(
            replace(
                row,
                cells=tuple(
                    None if line.cell(first + i) else lot.randint(-9, 9) * 100 for i in range(len(row.cells))
                ),
            )
            for row, line in zip(sheet.rows, lines[1:], strict=True)
        )
    )


def first_session(tables, seats):
    lot = random.Random(3)
    chairs = [(table, seat) for table in range(1, tables + 1) for seat in range(1, seats + 1)]
    return Sheet(tuple(Row(f"P{t}-{s}", t, s, (lot.randint(-99, 99) * 100,)) for t, s in chairs))


def test_the_draw_depends_on_the_seed_and_not_on_the_order_of_rows(run):
    def draw(sheet, seed):
        return run("score", write_score_sheet(sheet), "--seed", seed)[1].partition(f"(seed {seed})")[2]

    sheet = first_session(5, 3)
    assert "P5-3" in draw(sheet, "a")
    assert draw(sheet, "a") == draw(Sheet(sheet.rows[::-1]), "a") != draw(sheet, "b")


@pytest.mark.parametrize("one_name", [False, True])
def test_a_championship_on_paper(run, tmp_path, one_name):
    sheet, lot, sizes = first_session(12, 9), random.Random(5), []
    if one_name:
        sheet = Sheet(tuple(replace(row, player="王伟") for row in sheet.rows))
    for session, advance in enumerate([12, 6, 4, 2, 1], 1):
        path = tmp_path / f"{session + 1}.{'xlsx' if session % 2 else 'csv'}"
        options = ["--session", session, "--advance", advance, "--next-sheet", path, "--json"]
        standings = json.loads(run("score", write_score_sheet(sheet), *options)[1])
        sheet = played(path.read_bytes(), lot)
        earned = {(line["player"], line["next_carry_over"]) for line in standings if line["advances"]}
        assert {(row.player, row.carry_over) for row in sheet.rows} == earned
        sizes.append((len(sheet.rows), max(row.seat for row in sheet.rows), sheet.deals))
    assert sizes == [(108, 9, 27), (54, 9, 27), (36, 6, 27), (12, 6, 36), (30, 2, 48)]
    assert len(json.loads(run("score", write_score_sheet(sheet), "--final", "--json")[1])) == 6


def test_the_next_team_sheet_seats_the_reserve_and_keeps_team_mates_apart(run, tmp_path):
    sheet = TEAMS.replace("-100,-50", "-100,out") + "Mo,Oak,2,2,,-50"
    assert run("score", sheet, "--teams", "--next-sheet", "next.csv")[0] == 0
    rows = read_score_sheet((tmp_path / "next.csv").read_bytes()).sheet.rows
    assert {row.player for row in rows} == {"Ida", "Jon", "Kim", "Mo"}
    assert set(Counter((row.team, row.table) for row in rows).values()) == {1}


def test_a_team_sheet_of_one_seat_group_is_scored_and_drawn(run):
    status, output, _ = run("score", "player,table,seat,team,1\nIda,1,1,Oak,5\nJon,2,1,Elm,-5", "--teams")
    assert status == 0
    assert "Draw for session 2" in output


NIGHT = """player,table,seat,house player,1,2,3,4
Round 1
Ida,1,1,,600,-100,,
Jon,1,2,,-600,100,,
Kim,2,1,,200,avg,,
Bot,2,2,yes,-200,avg,,
第2轮
Ida,1,2,,,,-1100,300
Kim,1,1,,,,1100,-300
Jon,2,1,,,,-300,100
Bot,2,2,yes,,,300,-100
Mia,3,1,,,,,1
Ned,3,2,,,,,-1
"""


def test_n3_a_club_night(run):
    status, output, errors = run("score", NIGHT, "--club", "--json")
    assert (status, errors) == (0, "")
    assert values(output, "player", "deals", "total", "rank") == [
        ("Bot", 4, 1551, None),
        ("Ida", 4, -650, 2),
        ("Jon", 4, -1551, 3),
        ("Kim", 4, 650, 1),
        ("Mia", 1, 101, None),
        ("Ned", 1, -101, None),
    ]
    lines = [line.split() for line in run("score", NIGHT, "--club")[1].splitlines()]
    assert lines[2] == ["1", "Kim", "4", "650"]
    assert lines[-1] == ["Bot", "4", "1,551", "house", "player"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Ida,1,2,,,,", "Ida,1,2,,5,,", "row 8, column E: Ida has two results for deal 1"),
        ("Mia,3,1", "Mia,2,1", "row 12, column H: Jon and Mia are both at table 2, seat 1 on deal 4"),
        ("Bot,2,2,yes,,", "Bot,2,2,,,", "row 11: Bot is a house player on one row and not on another"),
        ("Bot,2,2,yes,,", "Bot,2,2,maybe,,", 'row 11, column D: "maybe" must be yes, no or blank'),
        ("3,4\n", "3,5\n", "row 1: deal 4 has no column"),
    ],
)
def test_a_club_sheet_that_cannot_be_scored(run, old, new, message):
    assert run("score", NIGHT.replace(old, new), "--club") == (2, "", f"error: in.csv: {message}\n")


def test_a_club_sheet_with_an_empty_column_or_other_options(run):
    status, _, errors = run("score", "player,table,seat,1,2,3\nIda,1,1,5,,5\nJon,1,2,-5,,-5\n", "--club")
    assert status == 2
    assert "column E: nobody has a result for deal 2" in errors
    for options in (["--final"], ["--teams"], ["--next-sheet", "next.csv"]):
        assert run("score", NIGHT, "--club", *options)[0] == 2


def test_slips_on_a_club_sheet_are_pointed_out(run):
    sheet = NIGHT.replace("Kim,1,1", "Kím,1,1").replace("-600,100,,", "-600,100,,\nLev,-,-")
    status, _, errors = run("score", sheet, "--club")
    assert status == 0
    assert '"Kím" and "Kim" are scored as two players' in errors
    assert '"Lev" has no seat and no results here' in errors
    errors = run("score", "player,table,seat,carry,1,2,3\nIda,1,1,9,5,,5\nJon,1,2,,-5,0,-5\n", "--club")[2]
    assert "Ida has no result for these deals, which count as not played: 2" in errors
    assert "no carry-over" in errors


def test_a_name_in_other_letters_is_the_same_player_unless_both_play_one_deal(run):
    _, output, errors = run("score", NIGHT.replace("Kim,1,1", "ＫＩＭ.,1,1"), "--club", "--json")
    assert output == run("score", NIGHT, "--club", "--json")[1]
    assert 'is taken to be "Kim"' in errors
    output = run("score", NIGHT.replace("Mia", "KIM"), "--club", "--json")[1]
    assert {("Kim", 650), ("KIM", 101)} <= set(values(output, "player", "total"))


def test_a_club_night_can_be_longer_than_any_session(run):
    rows = [Row(name, table, 1, (chips,) * 300) for name, table, chips in (("Ida", 1, 1), ("Jon", 2, 0))]
    output = run("score", write_score_sheet(Sheet(tuple(rows))), "--club", "--json")[1]
    assert values(output, "deals", "total") == [(300, -300), (300, 300)]


def test_member_numbers_move_no_printed_column(run):
    def printed(header):
        sheet = f"player,{header},table,seat,1\nIda,A1,1,1,5\nJon,B2,2,1,7\n"
        status, output, _ = run("score", sheet)
        assert not status
        return [line.rstrip() for line in output.splitlines()]

    plain, numbered = printed("id"), printed("member number")
    assert all(line.startswith(start) for line, start in zip(numbered, plain, strict=True))
    assert {line.split()[-1] for line in numbered if "Ida" in line} == {"A1"}
