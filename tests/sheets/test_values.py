from datetime import UTC, date, datetime
from decimal import Decimal

import pytest

from evenhand_sheets import SheetError, read_grids
from evenhand_sheets.dates import DateReader
from evenhand_sheets.headers import Vocabulary
from evenhand_sheets.numbers import NumberReader
from evenhand_sheets.table import find_table
from tests.support.workbooks import xlsx, xlsx_by

VOCABULARY = Vocabulary({"value": ["value"]}, [["value"]])


def column(*values, separator=","):
    return "\n".join(f'"{value}"{separator}x' for value in ("value", *values))


def read(data, reader, method):
    table = find_table(read_grids(data), VOCABULARY)
    return [getattr(reader(table, ["value"]), method)(row, "value") for row in table.rows]


def refusal(data, reader, method):
    with pytest.raises(SheetError) as refused:
        read(data, reader, method)
    return refused.value.code


@pytest.mark.parametrize(
    ("value", "spellings"),
    [
        (
            1000,
            ["1,000", "1 000", "1\xa0000", "1\u202f000", "1'000", "１，０００", "1000.0", "1000,00", "1E+03"],
        ),
        (1000, ["1,000.00", "1.000,00", "+1,000", "+ 1000"]),
        (-200, ["-200", "−200", "–200", "－２００", "(200)", "（200）", "200-", "- 200", "'-200"]),
        (1234567, ["1,234,567", "1.234.567"]),
    ],
)
@pytest.mark.parametrize("separator", ",;\t")
def test_whole_numbers(value, spellings, separator):
    for text in spellings:
        assert read(column(text, separator=separator), NumberReader, "whole") == [value], text


def test_a_point_before_three_digits_is_settled_by_the_rest_of_the_file():
    assert read(column("1.000", "-200", separator=";"), NumberReader, "whole") == [1000, -200]
    assert read(column("1.000", "200,00"), NumberReader, "whole") == [1000, 200]
    assert read(column("100.000", "0.000", separator=";"), NumberReader, "whole") == [100, 0]
    assert refusal(column("1.000"), NumberReader, "whole") == "ambiguous_number"
    assert refusal(column("1.000", "2,000", separator=";"), NumberReader, "whole") == "ambiguous_number"


def test_a_workbook_number_has_no_thousands_mark():
    assert refusal(xlsx([["value"], [1.234]]), NumberReader, "whole") == "not_whole"
    assert read(xlsx([["value"], [0.1 * 3 * 1000]]), NumberReader, "whole") == [300]


@pytest.mark.parametrize(
    "text", ["NaN", "inf", "1,00,0", "--2", "-2-", "(-2)", "2²", "1_000", "4OO", "12 34"]
)
def test_not_numbers(text):
    assert refusal(column(text), NumberReader, "whole") == "not_a_number"


def test_decimals():
    assert read(column("0,5", "1.000", separator=";"), NumberReader, "decimal") == [Decimal("0.5"), 1000]
    assert refusal(column("1,500", separator=";"), NumberReader, "decimal") == "ambiguous_number"


@pytest.mark.parametrize(
    "text",
    [
        "2026-08-20 17:30",
        "2026-08-20T17:30:00",
        "2026/8/20 17:30",
        "2026年8月20日 下午5:30",
        "20.08.2026 17:30",
        "20/08/2026 17:30",
        "8/20/2026 5:30 PM",
        "20 Aug 2026 17:30",
        "August 20, 2026, 5:30pm",
        "8/20/26 17:30:00",
        "20-Aug-26 17:30",
        "26年8月20日 17:30",
        "20. 8. 2026 17:30",
        "Thursday, August 20th, 2026 at 5:30 p.m.",
        "2026年8月20日 星期四 17:30",
        "2026/08/20 5:30:00 下午",
    ],
)
def test_dates(text):
    assert read(column(text), DateReader, "moment") == [datetime(2026, 8, 20, 17, 30)]


def test_a_workbook_date_and_a_stated_zone():
    def fill(book, page):
        page.write_column(0, 0, ["value", "2026-08-20T09:30:00Z", "2026-08-20 17:30+08:00"])
        page.write(3, 0, datetime(2026, 8, 20, 17, 30), book.add_format({"num_format": "dd/mm/yy hh:mm"}))

    moments = [moment.isoformat() for moment in read(xlsx_by(fill), DateReader, "moment")]
    assert moments == ["2026-08-20T09:30:00+00:00", "2026-08-20T17:30:00+08:00", "2026-08-20T17:30:00"]


def test_day_and_month_are_never_guessed():
    assert read(column("01/09/2026", "20/08/2026"), DateReader, "moment")[0] == datetime(2026, 9, 1)
    assert refusal(column("01/09/2026"), DateReader, "moment") == "ambiguous_date"
    assert refusal(column("2026-02-30"), DateReader, "moment") == "not_a_date"


@pytest.mark.parametrize(
    "text",
    [
        "2026/08/20 5:30:00 PM GMT+8",
        "2026/08/20 3:00:00 PM GMT+5:30",
        "2026-08-20 04:30 UTC−5",
        "Thu Aug 20 2026 17:30:00 GMT+0800 (China Standard Time)",
        "Thu, 20 Aug 2026 09:30:00 GMT",
    ],
)
def test_an_offset_is_east_of_greenwich_however_it_is_spelt(text):
    assert read(column(text), DateReader, "moment") == [datetime(2026, 8, 20, 9, 30, tzinfo=UTC)]


def test_a_short_year_is_placed_by_the_other_dates_or_else_by_being_this_one():
    assert read(column("8/3/26", "8/20/26"), DateReader, "moment")[0] == datetime(2026, 8, 3)
    assert refusal(column("8/3/26"), DateReader, "moment") == "ambiguous_date"
    assert refusal(column("13/08/14"), DateReader, "moment") == "ambiguous_date"
    year = date.today().year
    for text in (f"20/08/{year % 100}", f"{year % 100}/8/20"):
        table = find_table(read_grids(column(text)), VOCABULARY)
        assert DateReader(table, ["value"]).moment(table.rows[0], "value") == datetime(year, 8, 20)
        assert [warning.code for warning in table.warnings] == ["year_guessed"]
