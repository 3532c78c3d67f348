import random

import pytest

from evenhand_sheets import SheetError, limits, read_entries, read_grids
from tests.support.workbooks import ods, xls, xlsx, xlsx_by, zipped

CHINESE = ["李娜", "郑伟", "王芳", "陶喆", "谢强", "欧阳明", "A队", "买买提·艾力", "刘䶮", "李娜 Li Na"]
CHINESE += ["王玥", "冯玥华", "谢雪", "肖英", "魏伟", "韩玥", "陳偉強"]
WESTERN = [
    "José",
    "Müller",
    "Conceição",
    "Åsa",
    "Þórður",
    "O’Brien",
    "Šimek",
    "Sæþór",
    "Jääskeläinen",
    "É. Roux",
]


def cells(data):
    return [row.cells for row in read_grids(data)[0].rows]


def refusal(data, file_name=""):
    with pytest.raises(SheetError) as refused:
        read_grids(data, file_name)
    return refused.value


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "legacy"])
@pytest.mark.parametrize(("names", "legacy"), [(CHINESE, "gb18030"), (WESTERN, "cp1252")])
def test_four_names_are_enough_to_tell_the_encoding(names, legacy, encoding):
    lot = random.Random(1)
    for count in [4] * 20 + [len(names)]:
        listed = lot.sample(names, count)
        data = "\r\n".join(listed).encode(legacy if encoding == "legacy" else encoding)
        assert cells(data) == [(name,) for name in listed]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_one_name_is_enough_in_unicode(encoding):
    for name in CHINESE + WESTERN:
        assert cells(f"{name}\r\n".encode(encoding)) == [(name,)]


def test_an_accent_far_down_a_long_file_counts():
    assert cells(b"Al Birch\n" * 30_000 + "Zoë".encode("cp1252"))[-1] == ("Zoë",)


@pytest.mark.parametrize(
    "name", ["Иван Петров", "Νίκος", "Łukasz", "محمد", "דוד", "Nguyễn", "김민준", "Al 🎲", "Ян"]
)
def test_utf8_in_any_script_is_not_taken_for_chinese(name):
    assert cells(f"name\n{name}".encode()) == [("name",), (name,)]


@pytest.mark.parametrize(
    ("data", "code", "row"),
    [
        (b"name\nAl \x81 \xff\n", "unknown_encoding", "2"),
        ("name\nAl\nJos\ufffd\n".encode(), "lost_character", "3"),
        (b"%PDF-1.7\n1 0 obj", "not_a_sheet", None),
        (random.Random(1).randbytes(4000), "not_a_sheet", None),
        (zipped({"word/document.xml": "<a/>"}), "not_a_sheet", None),
        (xlsx([["name"]])[:-200], "damaged_workbook", None),
        (xls([["name"]])[:700], "damaged_workbook", None),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_unreadable_files(data, code, row):
    error = refusal(data)
    assert (error.code, error.details.get("row")) == (code, row)


def test_an_encoding_that_was_guessed_is_shown_for_checking():
    (warning,) = read_entries("name\nDvořák".encode("cp1250")).warnings
    assert warning.details == {"encoding": "WINDOWS-1252", "value": "Dvoøák"}
    for data in (
        "name\nАлексей Иванов".encode("cp1251"),
        "name\nJosé\n".encode() + "Müller".encode("cp1252"),
    ):
        assert [warning.code for warning in read_entries(data).warnings] == ["encoding_guessed"]


@pytest.mark.parametrize(
    "names", ["Al Birch", "郑伟", "Łódź\nSæþór\nÉ. Roux", "Алексей Иванов\nМария Петрова"]
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_plain_utf8_needs_no_checking(names, encoding):
    listed = read_entries(f"name\n{names}".encode(encoding))
    assert (listed.layout.encoding, listed.warnings) == ("utf-8", ())


def test_the_content_decides_the_format():
    assert read_grids(b"name\tid\nAl\t1", "list.xls")[0].format == "text"
    assert read_grids(xlsx([["name"]]), "list.csv")[0].format == "xlsx"


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: b"x" * (limits.MAX_BYTES + 1), "file_too_large"),
        (lambda: "Al\n" * (limits.MAX_ROWS + 1), "too_many_rows"),
        (lambda: "x," * (limits.MAX_COLUMNS + 1), "too_many_columns"),
        (lambda: zipped({"xl/workbook.xml": bytes(limits.MAX_UNZIPPED_BYTES + 1)}), "workbook_too_large"),
        (lambda: xlsx_by(lambda _, page: page.write("XFD1048576", "x")), "too_many_rows"),
        (lambda: xlsx_by(lambda _, page: page.write(40_000, 400, "x")), "too_many_cells"),
        (lambda: ods([["x"]], last_row_repeats=10**9), "too_many_rows"),
    ],
)
def test_limits(make, code):
    error = refusal(make())
    assert (error.code, error.too_large) == (code, True)


def test_formatting_far_from_the_data_counts_for_nothing():
    def fill(book, page):
        page.write("A1", "Al")
        page.write_blank("XFD1048576", None, book.add_format({"bold": True}))

    assert cells(xlsx_by(fill)) == [("Al",)]


def test_formulas_give_their_saved_values_and_errors_stay_visible():
    def fill(_, page):
        page.write_formula("A1", "=100*2", value=200)
        page.write_formula("B1", "=1/0", value="#DIV/0!")
        page.write_formula("C1", "=A1", value="")

    assert cells(xlsx_by(fill)) == [("200", "#DIV/0!", "#FORMULA!")]


@pytest.mark.parametrize("save", [xlsx, xls, ods, lambda rows: "\n".join(map(",".join, rows)).encode("gbk")])
def test_a_damaged_file_is_read_or_refused_and_never_crashes(save):
    whole, lot = save([["name", "team"], ["李娜", "North"], ["Al", "South"]]), random.Random(7)
    refused = 0
    for _ in range(60):
        data = bytearray(whole)
        for _ in range(3):
            data[lot.randrange(len(data))] = lot.randrange(256)
        try:
            assert read_entries(bytes(data)).entries
        except SheetError:
            refused += 1
    assert refused
