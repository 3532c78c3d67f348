import pytest

from evenhand_sheets import Column, SheetError, read_entries
from tests.support.workbooks import ods, xls, xlsx, xlsx_by

ROWS = [["name", "team", "id"], ["Zoë Ash", "North", "007"], ["Birch, Al", "South", "12"]]
CLEAN = [tuple(row) for row in ROWS[1:]]
BODY = 'Zoë Ash,North,007\n"Birch, Al",South,12\n'


def entries(data, **options):
    return [(entry.name, entry.team, entry.id) for entry in read_entries(data, **options).entries]


def names(data):
    return [name for name, _, _ in entries(data)]


def warnings(data):
    return [(warning.code, warning.details.get("row")) for warning in read_entries(data).warnings]


SAVED = {
    "clean": "name,team,id\n" + BODY,
    "semicolons": "name;team;id\r\nZoë Ash;North;007\r\nBirch, Al;South;12",
    "tabs": "NAME\tTeam\tID\rZoë Ash\tNorth\t007\rBirch, Al\tSouth\t12",
    "sep line": "sep=|\nname|team|id\nZoë Ash|North|007\nBirch, Al|South|12",
    "markdown": "|name|team|id|\n|---|---|---|\n|Zoë Ash|North|007|\n|Birch, Al|South|12|",
    "aligned": "name       team   id\nZoë Ash    North  007\nBirch, Al  South  12",
    "fixed width": "Ratings, May\nID Number Name        Sex Tit Fed   Rtg\n"
    "007       Zoë Ash     F   WFM North 2010\n12        Birch, Al   M       South  990\n2 players",
    "right-aligned": " id  Player name  team\n007  Zoë Ash      North\n 12  Birch, Al    South",
    "coloured": "\x1b[1mid   name       team\x1b[0m\n"
    "007  Zoë Ash\xa0\xa0\xa0\xa0North\n12   Birch, Al  South",
    "numbered questions": "1、请填写您的姓名：,2.您所在的队伍,3、编号\n" + BODY,
    "questions": "Q1. What is your name?,Your team *,Please enter your member number\n" + BODY,
    "a survey's two headers": "Name,Team,ID\nOpen-Ended Response,Response,Open-Ended Response\n" + BODY,
    "a form's own columns": "ID,Start time,Completion time,Email,Name,Full name,Team,Member no\n"
    '1,,,anonymous,,Zoë Ash,North,007\n2,,,anonymous,,"Birch, Al",South,12',
    "Chinese, reordered": '编号,国家,姓名\n007,North,Zoë Ash\n12,South,"Birch, Al"',
    "two languages": "姓名 Name,队伍 (Team),ID/编号\n" + BODY,
    "title": "Spring Cup, entries\nName:,Spring Cup\n\n,,\nname,team,id\n\n" + BODY,
    "footers": "name,team,id\n" + BODY + ",,\nTotal,,2\nExported on 3 May, 2026\n共2人\n",
    "repeated header": 'name,team,id\nZoë Ash,North,007\nName,Team,ID\n"Birch, Al",South,12',
    "empty columns": ',name,,team,id,\n,Zoë Ash,,North,007,\n,"Birch, Al",,South,12,',
    "invisible": 'name, team, id\n\u200bZoe\u0308\xa0Ash , North,="007"\n"Birch, Al" ,South,\'12',
    "team before country": 'name,country,team,id\nZoë Ash,FR,North,007\n"Birch, Al",DE,South,12',
    "xlsx": xlsx([["Entries"], [], *ROWS[:2], ["Birch, Al", "South", 12]]),
    "xlsx behind notes": xlsx([["Fees are due in May"]], List=ROWS),
    "xls": xls([*ROWS[:2], ["Birch, Al", "South", 12]]),
    "ods": ods([*ROWS[:2], ["Birch, Al", "South", 12]]),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_list_reads_like_the_clean_one(form):
    assert entries(SAVED[form]) == CLEAN


def test_the_layout_says_what_was_understood():
    layout = read_entries("Cup\n\n选手,Phone\n李娜,555".encode("gb18030")).layout
    assert (layout.encoding, layout.header_row) == ("gb18030", 3)
    assert layout.columns == (Column("A", "选手", "name"), Column("B", "Phone", ""))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Zoë Ash\n\nAl Birch\n", ["Zoë Ash", "Al Birch"]),
        ("1. Zoë Ash\n2. Al Birch", ["Zoë Ash", "Al Birch"]),
        ("name\nBirch, Al\nZoë Ash", ["Birch, Al", "Zoë Ash"]),
        ("Zoë Ash\nBirch, Al\nCy Cole", ["Zoë Ash", "Birch, Al", "Cy Cole"]),
        ("Surname,First name\nAsh,Zoë\n李,娜", ["Zoë Ash", "李娜"]),
        ("Name;Vorname\nAsh;Zoë", ["Zoë Ash"]),
        ("Name,First name\nZoë Ash,Zoë", ["Zoë Ash"]),
        ("Name,First name,Last name\n,Zoë,Ash\n,娜,李", ["Zoë Ash", "李娜"]),
        ("Name,First name,Last name\nZoë Ash,,\n,Al,Birch", ["Zoë Ash", "Al Birch"]),
        ("Zoë  Ash\nAl Birch\nPlayer 12", ["Zoë  Ash", "Al Birch", "Player 12"]),
        (
            "name,team\nCount Basie,\nPage Smith,\nSum Yi,\nPlayer 12,",
            ["Count Basie", "Page Smith", "Sum Yi", "Player 12"],
        ),
        ("name,team\nAl,Team: North\nTeam X: Bo,South", ["Al", "Team X: Bo"]),
    ],
)
def test_names(text, expected):
    assert names(text) == expected


def test_two_players_may_share_a_name():
    assert names("name\n王伟\n王伟") == ["王伟", "王伟"]
    assert warnings("name\n王伟\n王伟") == [("shared_name", "3")]
    assert warnings("name,id\n王伟,1\n王伟,2") == []


def test_whatever_is_skipped_or_changed_is_reported():
    text = "name,team,id\nAl,North,1\nBo,north.,2\n,,3\nTotal: 2"
    assert entries(text) == [("Al", "North", "1"), ("Bo", "North", "2")]
    assert warnings(text) == [("team_respelled", "3"), ("row_without_name", "4"), ("row_skipped", "5")]


@pytest.mark.parametrize(("cell_format", "shown"), [("000", "007"), ('"P"0000', "P0007"), ("0.00", "7")])
def test_an_id_keeps_the_zeros_that_its_format_shows(cell_format, shown):
    def fill(book, page):
        page.write_row(0, 0, ["name", "id"])
        page.write_row(1, 0, ["Al", 7], book.add_format({"num_format": cell_format}))

    assert entries(xlsx_by(fill)) == [("Al", None, shown)]
    assert entries(xls([["name", "id"], ["Al", 7]], cell_format)) == [("Al", None, shown)]


def test_a_team_merged_over_its_players_belongs_to_each():
    def fill(book, page):
        page.write_row(0, 0, ["team", "name"])
        page.merge_range(1, 0, 3, 0, "North")
        page.write_column(1, 1, ["Al", "Bo"])

    assert entries(xlsx_by(fill)) == [("Al", "North", None), ("Bo", "North", None)]


def test_several_lists_in_one_workbook():
    book = xlsx(ROWS, Reserves=[["name"], ["Cy"]])
    assert entries(book) == CLEAN
    assert warnings(book) == [("worksheet_skipped", None)]
    assert entries(book, worksheet="reserves") == [("Cy", None, None)]


@pytest.mark.parametrize(
    ("data", "code", "row"),
    [
        ("name,team\nAl,North\n,South", "missing_name", "3"),
        ("name,id\nAl,1\nBo,1", "repeated_id", "3"),
        ("name,team\nBirch, Al,North", "extra_cell", "2"),
        ('name,team\nAl,North\n"Bo,South\nCy,South', "bad_quotes", "3"),
        ("Al,North\nBo,South", "missing_column", "1"),
        ("name team\nAl North", "missing_column", "1"),
        ("012 Club Night\n042 May 5, 2026\n001    1      zash    1800    1.0    2 w 1", "not_names", "2"),
        ('[Event "Club Night"]\n[White "Ash"]\n\n1. e4 e5 2. Nf3', "not_names", "1"),
        ("1 Zoë Ash 1800\n2 Al Birch 1700", "not_names", "1"),
        ("id   name   fed\n1    Zoë Ash      FRA\n2    Al Birch", "missing_column", "1"),
        ("name,Name\nAl,Bo", "repeated_column", "1"),
        ("name,id\nAl,1.10101E+17", "rounded_id", "2"),
        (xlsx([["name", "id"], ["Al", 110101199003071234]]), "rounded_id", "2"),
        ("name\nAl\n#REF!", "formula_error", "3"),
        ("name\n" + "x" * 201, "text_too_long", "2"),
        ("name,team\n", "no_players", None),
        (" \n\n", "empty_file", None),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_what_cannot_be_read_is_named(data, code, row):
    with pytest.raises(SheetError) as refused:
        read_entries(data)
    assert (refused.value.code, refused.value.details.get("row")) == (code, row)


@pytest.mark.parametrize(
    "names", [["Ada  Quill", "Ben  Roe"], ["王  芳", "李  娜", "何  雨", "欧阳明", "Al Birch"]]
)
@pytest.mark.parametrize("above", [["name"], ["2026", "姓名"]])
def test_names_that_are_spaced_out_are_not_columns(above, names):
    listed = read_entries("\n".join(above + names))
    assert [entry.name for entry in listed.entries] == names
