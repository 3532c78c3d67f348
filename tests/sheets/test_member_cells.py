import pytest

from evenhand_sheets import read_members
from tests.support.workbooks import xlsx_by


def read(header, cell):
    listed = read_members(f"name\tid\t{header}\nAnn\t1\t{cell}\n")
    return getattr(listed.entries[0], header), [warning.code for warning in listed.warnings]


@pytest.mark.parametrize(
    ("header", "cells", "expected"),
    [
        ("phone", ["07700900102", "'07700900102", '="07700900102"'], "07700900102"),
        ("phone", ["+44-7700", "'+44-7700", "=+44-7700"], "+44-7700"),
        ("phone", ["13800138000.0"], "13800138000"),
        ("phone", ["01.23.45.67.0"], "01.23.45.67.0"),
        (
            "email",
            ["mailto:ann@example.org", "Ann Oak <ann@example.org>", "ann＠example.org"],
            "ann@example.org",
        ),
        ("hidden", ["Yes.", "WAHR", "是", "✓", "1.0"], True),
        ("hidden", ["", "-", "No", "FALSCH", "否", "0.0"], False),
    ],
)
def test_a_cell_is_read_however_it_was_saved(header, cells, expected):
    assert [read(header, cell) for cell in cells] == [(expected, [])] * len(cells)


@pytest.mark.parametrize("cell", ["4.47701E+11", "8,6138E+12", "-7656"])
def test_a_phone_number_that_was_spoilt_is_left_out(cell):
    assert read("phone", cell) == ("", ["spoilt_phone"])


@pytest.mark.parametrize("cell", ["asked in May", "?"])
def test_a_doubt_hides(cell):
    assert read("hidden", cell) == (True, ["hidden_in_doubt"])


@pytest.mark.parametrize(
    ("number", "cell_format", "shown"),
    [(7700900102, "0#### ######", "07700 900102"), (447700900102, "+0", "+447700900102")],
)
def test_a_phone_number_keeps_what_its_format_shows(number, cell_format, shown):
    def fill(book, page):
        page.write_row(0, 0, ["name", "phone"])
        page.write(1, 0, "Ann")
        page.write(1, 1, number, book.add_format({"num_format": cell_format}))

    assert read_members(xlsx_by(fill)).entries[0].phone == shown
