"""A game client's export, however it was saved."""

import pytest

from evenhand_rules.meet.qualifier import QualifierGame, Score
from evenhand_sheets import SheetError, Worksheet, write_xlsx
from evenhand_sheets.games import read_games
from tests.meet.playing import ZONE, at

CLEAN = """game,ended,id,name,points
007,2013-08-20 13:00,01,李娜,2
008,2013-08-21 18:05:30,01,李娜,-1
007,2013-08-20 13:00,02,Ann,-2
"""
GAMES = {
    "007": QualifierGame(at("2013-08-20 13:00"), (Score("01", 2, "李娜"), Score("02", -2, "Ann"))),
    "008": QualifierGame(at("2013-08-21 18:05:30"), (Score("01", -1, "李娜"),)),
}
HEADER, *ROWS = (line.split(",") for line in CLEAN.splitlines())


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode(),
        CLEAN.replace(",", ";").replace("\n", "\r\n").encode("utf-16"),
        CLEAN.replace("game,ended,id,name,points", "预选赛成绩\n\n对局编号,结束时间,编号,姓名,积分").encode(
            "gb18030"
        ),
        CLEAN.replace("2013-08-20 13:00", "2013-08-20T05:00:00Z").replace(",-", ",−").encode(),
        (CLEAN + CLEAN.splitlines()[1]).encode(),
        write_xlsx([Worksheet("Games", HEADER, ROWS)]),
    ],
    ids=["clean", "utf-16", "chinese", "utc", "repeated row", "xlsx"],
)
def test_every_form_gives_the_same_games(content):
    assert read_games(content, ZONE).games == GAMES


@pytest.mark.parametrize(
    ("row", "code"),
    [
        ("007,2013-08-20 13:00,01,李娜,3", "player_twice_in_game"),
        ("007,2013-08-20 13:01,03,Bo,0", "game_times_differ"),
        ("009,yesterday,03,Bo,0", "not_a_date"),
        ("009,2013-08-20 13:01,03,Bo,0.5", "not_whole"),
        ("009,2013-08-20 13:01,,Bo,0", "missing_cell"),
    ],
)
def test_a_faulty_row_is_named(row, code):
    with pytest.raises(SheetError) as caught:
        read_games(CLEAN + row, ZONE)
    assert (caught.value.code, caught.value.details["row"]) == (code, "5")


def test_dates_without_times_are_not_taken_for_midnight():
    with pytest.raises(SheetError, match="no times"):
        read_games("game,date,name,points\n1,2013-08-20,Ann,1\n2,2013-08-21,Bo,1\n", ZONE)
