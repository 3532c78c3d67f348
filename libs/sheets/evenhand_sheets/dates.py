"""Dates and times as people and spreadsheets write them."""

import re
import unicodedata
from contextlib import suppress
from datetime import date, datetime, time
from functools import cached_property

from evenhand_sheets.grid import Row
from evenhand_sheets.table import Table

_MONTHS = "january february march april may june july august september october november december"
_YEAR = r"(?P<year>\d{4}|\d\d(?!:))"
_DATES = [
    re.compile(pattern + r"(?![0-9]),?(?: at | |t)?(?P<clock>.*)")
    for pattern in (
        r"(?P<year>\d{4}) ?[-/.年] ?(?P<month>\d\d?) ?[-/.月] ?(?P<day>\d\d?)(?: ?日)?",
        r"(?P<year>\d\d)年(?P<month>\d\d?)月(?P<day>\d\d?)日",
        rf"(?P<day>\d\d?)\.?[- /](?P<month>[a-z]{{3,9}})[.,]?[- /]{_YEAR}",
        rf"(?P<month>[a-z]{{3,9}})\.? (?P<day>\d\d?),? {_YEAR}",
        r"(?P<day>\d\d?)\. ?(?P<month>\d\d?)\. ?(?P<year>\d{4})",
        r"(?P<first>\d\d?)(?P<mark>[-/.])(?P<second>\d\d?)[-/.](?P<third>\d{4}|\d\d?(?!:))",
    )
]
# Weekdays, the "th" of 20th, and the zone's name that JavaScript puts after its offset.
_ORNAMENTS = re.compile(
    r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? |\(?(星期|周)[一二三四五六日天]\)?"
    r"|(?<=\d)(st|nd|rd|th)\b|(?<=[-+]\d{4}) \(.*\)$"
)
_CLOCK = re.compile(
    r"(?P<before>上午|下午)? ?(?P<hour>\d\d?)(?P<rest>:\d\d(?::\d\d(?:[.,]\d+)?)?)"
    r" ?(?P<after>[ap]\.?m\.?|上午|下午)? ?(?P<utc>utc|gmt|z)?"
    r" ?(?:(?P<sign>[-+])(?P<hours>\d\d?)(?::?(?P<minutes>\d\d))?)?"
)
_ORDERS = (("day", "month", "year"), ("month", "day", "year"), ("year", "month", "day"))

Parts = dict[str, str]
Order = tuple[str, str, str]


class DateReader:
    """Reads one table's dates. `01/02/2026` is settled by another date, such as `13/02/2026`."""

    def __init__(self, table: Table, meanings: list[str]) -> None:
        self._table = table
        self._meanings = meanings
        self._has_warned = False

    def moment(self, row: Row, meaning: str) -> datetime:
        """Has a time zone only where the cell states one. A date alone is its midnight."""
        parts = _parts(self._table.cell(row, meaning))
        try:
            readings = _readings(parts)
            day = self._settled(readings, row, meaning) if readings else _day(parts)
            return datetime.combine(day, _time(parts["clock"]))
        except (KeyError, ValueError):
            cause = '"{value}" is not a date and time; write it as 2026-08-20 17:30'
            raise self._table.error("not_a_date", cause, row, meaning) from None

    def _settled(self, readings: dict[Order, date], row: Row, meaning: str) -> date:
        days = {day for order, day in readings.items() if order in self._orders or not self._orders}
        # 20/08/26 is of 2026 in London and of 2020 in Beijing, but results are loaded while they are fresh.
        fresh = {day for day in days if day.year == date.today().year}
        if len(days) > 1 and len(fresh) == 1 and self._orders:
            days = fresh
            if not self._has_warned:
                cause = '"{value}" is read as {date}, and the other dates in the same order'
                self._table.warn("year_guessed", cause, row, meaning, date=min(days))
            self._has_warned = True
        if len(days) > 1:
            cause = '"{value}" could have the day or the month first; write it as 2026-08-20'
            raise self._table.error("ambiguous_date", cause, row, meaning)
        return days.pop()

    @cached_property
    def _orders(self) -> set[Order]:
        """Those that make a date of every cell."""
        cells = {self._table.cell(row, meaning) for row in self._table.rows for meaning in self._meanings}
        return set(_ORDERS).intersection(*filter(None, (_readings(_parts(cell)) for cell in cells)))


def _parts(text: str) -> Parts:
    text = " ".join(unicodedata.normalize("NFKC", text[:100]).lower().replace("−", "-").split())
    text = " ".join(_ORNAMENTS.sub("", text).split())
    return next((found.groupdict() for pattern in _DATES if (found := pattern.fullmatch(text))), {})


def _readings(parts: Parts) -> dict[Order, date]:
    """Of three numbers whose order is not plain. Nobody writes the month first with full stops."""
    readings = {}
    for order in _ORDERS if "first" in parts else ():
        named = dict(zip(order, (parts["first"], parts["second"], parts["third"]), strict=True))
        if len(named["year"]) > 1 and (order[0], parts["mark"]) != ("month", "."):
            with suppress(ValueError):
                readings[order] = _day(named)
    return readings


def _day(parts: Parts) -> date:
    year = int(parts["year"]) + (2000 if len(parts["year"]) == 2 else 0)
    return date(year, _month(parts["month"]), int(parts["day"]))


def _month(text: str) -> int:
    named = (number for number, name in enumerate(_MONTHS.split(), 1) if name.startswith(text))
    return next(named, 0) or int(text)


def _time(text: str) -> time:
    found = _CLOCK.fullmatch(text or "0:00")
    if not found:
        raise ValueError(text)
    hour = int(found["hour"])
    if (half := found["before"] or found["after"]) and hour <= 12:
        hour = hour % 12 + 12 * half.startswith(("p", "下"))
    offset = "Z" if found["utc"] else ""
    if found["sign"]:
        offset = f"{found['sign']}{found['hours']:0>2}:{found['minutes'] or '00'}"
    return time.fromisoformat(f"{hour:02}{found['rest']}{offset}")
