"""Workbooks as a real spreadsheet program saves them: formulas, merged cells and formatted ids."""

from pathlib import Path

import pytest

from evenhand_rules.scoring import Mark
from evenhand_sheets import SheetError, read_entries, read_score_sheet
from evenhand_sheets.cell_formats import shown_as

FORMATS = ["xlsx", "xls", "ods"]
SCORES = [("李娜", 1, 1, (1200, 0, Mark.AVERAGE)), ("Zoë Müller", 1, 2, (-1200, 0, Mark.AVERAGE))]


def workbook(extension):
    return (Path(__file__).parent / "libreoffice" / f"cup.{extension}").read_bytes()


def entries(data, worksheet=""):
    return [(entry.name, entry.team, entry.id) for entry in read_entries(data, worksheet=worksheet).entries]


def scores(data, worksheet=""):
    rows = read_score_sheet(data, worksheet=worksheet).sheet.rows
    return [(row.player, row.table, row.seat, row.cells) for row in rows]


@pytest.mark.parametrize("extension", FORMATS)
def test_an_entry_list_reads_as_it_is_shown(extension):
    assert entries(workbook(extension)) == [
        ("李娜", "北京", "007"),
        ("Zoë Müller", "北京", "042"),
        ("Birch, Al", "North", "P005"),
        ("Ida", "North", "01-234"),
        ("Jon", "North", "0009"),
    ]


@pytest.mark.parametrize("extension", FORMATS)
def test_a_score_sheet_with_formulas_and_a_header_of_two_rows(extension):
    assert scores(workbook(extension), "Scores") == SCORES


def test_an_average_that_xls_holds_as_zero_is_refused_and_the_other_formats_keep_it():
    assert scores(workbook("xlsx"), "Linked") == scores(workbook("ods"), "Linked") == SCORES
    with pytest.raises(SheetError, match=r"row 5, column F: .* save the workbook as xlsx"):
        scores(workbook("xls"), "Linked")


def test_a_header_of_two_rows_in_csv():
    text = "姓名,桌号,座位号,牌局,,\n,,,1,2,3\n李娜,1,1,1200,0,avg\nZoë Müller,1,2,-1200,0,avg"
    assert scores(text) == SCORES


@pytest.mark.parametrize(
    ("text", "entry"),
    [
        ("Id,Name,,Team\n,First,Last,\n007,Al,Birch,North", ("Al Birch", "North", "007")),
        ("姓名,队伍\nName,Team\nAl,North", ("Al", "North", None)),
        ("编号,姓名,联系方式,\n,,电话,邮箱\n007,Al,1,al@example.org", ("Al", None, "007")),
        ("Name,Team\nPlayer (1),Team (A)", ("Player (1)", "Team (A)", None)),
    ],
)
def test_a_second_row_of_headers_is_no_player_and_a_player_is_no_header(text, entry):
    assert entries(text) == [entry]


@pytest.mark.parametrize(
    ("cell_format", "shown"),
    [
        ("#000", "042"),
        (r"\P000", "P042"),
        ('"第"000"号"', "第042号"),
        ('"CN-"0', "CN-42"),
        ("[$-409]0000_ ;[Red]0", "0042"),
        ("#,##0.00", "42"),
        ("General", "42"),
        ('"none"', "42"),
    ],
)
def test_an_id_is_what_its_format_shows(cell_format, shown):
    assert shown_as("42", cell_format) == shown
