import csv
import io
from zipfile import ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evenhand_rules.scoring import NEVER, Mark, Row, Sheet
from evenhand_sheets import (
    SheetError,
    Worksheet,
    read_grids,
    read_partial_sheet,
    read_score_sheet,
    score_worksheet,
    write_score_sheet,
    write_xlsx,
)
from evenhand_sheets.grid import tidy
from evenhand_sheets.score_checks import sum_warnings
from tests.support.workbooks import ods, xls, xlsx

ROWS = [
    ["player", "table", "seat", "carry_over", 1, 2],
    ["Al", 1, 1, 1000, 1500, "avg"],
    ["Bo", 1, 2, "", -1500, "out"],
]
CLEAN = Sheet((Row("Al", 1, 1, (1500, Mark.AVERAGE), carry_over=1000), Row("Bo", 1, 2, (-1500, Mark.OUT))))
HEADER = "player,table,seat,1,2\n"
SAVED = {
    "German": "Spieler;Tisch;Sitz;Carry-over;1;2\nAl;1;1;1.000;1.500;AVG\nBo;1;2;;-1.500;Out",
    "Chinese": "第一场\n座位号,桌号,姓名,结转点数,第2副,第1副\n"
    "1,1号桌,Al,1000,平均,+1500\n2,1,Bo,,退出,−1500",
    "totals": 'Name,Table,Seat,Carry over,Deal 1,Deal 2,Total\nAl,1,1,"1,000",1500,avg,2500\n'
    "Bo,1,2,-,(1500),out,-1500\nTotal,2,3,1000,0,,1000",
    "form": "player,table,seat,carry_over,1,2\nTable 1\nAl,1,1,1000,1500,avg\nBo,1,2,0,-1500,out\n,1,3,,,",
    "xlsx": xlsx(ROWS),
    "xls": xls(ROWS),
    "ods": ods(ROWS),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_sheet_reads_like_the_clean_one(form):
    assert read_score_sheet(SAVED[form]).sheet == CLEAN


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (HEADER + "Al,1,1,4OO,0", 'row 2, column D: "4OO" is not a number of chips, avg or out'),
        (HEADER + "Al,1,1,0,12.5", 'row 2, column E: "12.5" is not a whole number'),
        (HEADER + "Al,1,1,1,000,0", 'row 2, column F: "0" has no header'),
        (HEADER + "Al,1,1,1,000,", 'row 2, column E: "000" looks like the end of a number'),
        (HEADER + "Al,,1,0,0", "row 2, column B: the table number is missing"),
        (HEADER + "Al,1,11,0,0", 'row 2, column C: "11" must be from 1 to 10'),
        (HEADER + "Al,1,1,0,0\n,1,2,0,0", "row 3, column A: the name is missing"),
        ("Cup\nplayer,table,1\nAl,1,0", "row 2: no column is headed seat"),
        ("player,table,seat,1,3\nAl,1,1,0,0", "row 1: deal 2 has no column"),
        ("player,table,seat,1,1\nAl,1,1,0,0", 'row 1, column E: "1" means the same as column D'),
        (xlsx([ROWS[0], [*ROWS[1], 300]]), 'worksheet First, row 2, column G: "300" has no header'),
        (xlsx(ROWS, Second=ROWS), "several worksheets could be meant (First, Second)"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "workbook",
)
def test_errors_name_the_cell_and_the_cause(data, message):
    with pytest.raises(SheetError) as refused:
        read_score_sheet(data)
    assert refused.value.message.startswith(message)


def test_a_misspelt_column_is_not_ignored_in_silence():
    (warning,) = read_score_sheet("player,table,seat,cary_over,1,Total\nAl,1,1,1000,0,1000").warnings
    assert (warning.code, warning.details["value"]) == ("ignored_column", "cary_over")


def test_cells_after_out_do_not_matter():
    found = read_score_sheet("player,table,seat,1,2,3,4\nAl,1,1,out,went home,out,out\nBo,1,2,0,0,,")
    assert found.sheet.deals == 2
    assert [warning.code for warning in found.warnings] == ["ignored_cell"]


def test_part_of_one_table():
    found = read_partial_sheet("Table 7\nseat,player,3,4\n1,Al,200,\n2,Bo,-200,", only_table=7)
    assert found.deals == (3, 4)
    assert found.sheet.rows[1] == Row("Bo", 7, 2, (None, None, -200, None))


def test_sums_allow_for_averages_and_the_house_blind():
    text = HEADER + "A,1,1,100,avg\nB,1,2,-100,500\nC,1,3,200,0\nD,2,1,300,-100\nE,2,2,-100,0"
    details = [warning.details for warning in sum_warnings(read_score_sheet(text))]
    assert details == [{"table": "1", "deals": "1 (+200)"}, {"table": "2", "deals": "2 (-100)"}]


AWKWARD = [
    "=1+1",
    "+44",
    "-Al",
    "@Bo",
    "'=x",
    '="007"',
    "'Tis",
    "007",
    "Total",
    "player",
    "A: b",
    '"Al" ,Bo',
    "a;b",
]
TEXT = st.sampled_from(AWKWARD) | st.text("=+-@'\",;| aé李", min_size=1, max_size=8).map(tidy).filter(bool)
ANY_ROW = st.builds(
    Row,
    player=TEXT,
    table=st.integers(1, 600),
    seat=st.integers(1, 10),
    cells=st.tuples(st.integers(-99_999, 99_999), st.sampled_from([*Mark, None, 0])),
    team=st.sampled_from(["", "=Red", "Blue"]),
    adjustment=st.integers(-5000, 5000),
    out_after=st.sampled_from([None, NEVER, 0, 2]),
    group=st.integers(1, 2),
)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.lists(ANY_ROW, min_size=1, max_size=4))
def test_what_is_written_reads_back(rows):
    sheet = Sheet(tuple(rows))
    assert read_score_sheet(write_score_sheet(sheet)).sheet == sheet
    assert read_score_sheet(write_xlsx([score_worksheet(sheet)])).sheet == sheet


@pytest.mark.parametrize("name", ["=1+1", "+44", "-Al", "@Bo", "{=A1}"])
def test_a_name_is_never_written_as_a_formula(name):
    sheet = Sheet((Row(name, 1, 1, (-200,), player_id="007"),))
    line = list(csv.reader(io.StringIO(write_score_sheet(sheet).decode())))[1]
    assert line[0][0] not in "=+-@"
    assert line[1:] == ["1", "1", "007", "-200"]
    book = write_xlsx([score_worksheet(sheet)])
    assert b"<f" not in ZipFile(io.BytesIO(book)).read("xl/worksheets/sheet1.xml")
    assert read_score_sheet(book).sheet == sheet


def test_any_title_makes_a_worksheet():
    book = write_xlsx(Worksheet(title, ["a"], [[1]]) for title in ["A/B", "a:b", "x" * 40, ""])
    assert [grid.worksheet for grid in read_grids(book)] == ["A B", "a b (2)", "x" * 31, "Sheet"]


@pytest.mark.parametrize("headers", ["Number,Note", "号码,Note", "Number,Number"])
def test_a_count_of_rows_is_no_member_number(headers):
    read = read_score_sheet(f"{headers},player,table,seat,1\n1,1,Al,1,1,5\n2,2,Bo,1,2,-5")
    assert read.sheet == Sheet((Row("Al", 1, 1, (5,)), Row("Bo", 1, 2, (-5,))))


def test_a_member_number_is_preferred_to_a_licence():
    (row,) = read_score_sheet("id,Licence,Member number,player,table,seat,1\np1,L9,007,Al,1,1,0").sheet.rows
    assert (row.player_id, row.member_number) == ("p1", "007")
