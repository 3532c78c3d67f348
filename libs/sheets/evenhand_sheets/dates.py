"""Dates and times as people and spreadsheets write them."""

import re
import unicodedata
from datetime import datetime, time
from functools import cached_property

from evenhand_sheets.grid import Row
from evenhand_sheets.table import Table

_MONTHS = "january february march april may june july august september october november december"
_DATES = [
    re.compile(pattern + r"(?![0-9]),?[ t]?(?P<clock>.*)")
    for pattern in (
        r"(?P<year>\d{4}) ?[-/.年] ?(?P<month>\d\d?) ?[-/.月] ?(?P<day>\d\d?)(?: ?日)?",
        r"(?P<day>\d\d?)[- ](?P<month>[a-z]{3,9})\.?[- ](?P<year>\d{4})",
        r"(?P<month>[a-z]{3,9})\.? (?P<day>\d\d?),? (?P<year>\d{4})",
        r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>\d{4})",
        r"(?P<first>\d\d?)[-/](?P<second>\d\d?)[-/](?P<year>\d{4})",
    )
]
_CLOCK = re.compile(
    r"(?P<before>上午|下午)? ?(?P<hour>\d\d?)(?P<rest>:\d\d(?::\d\d(?:[.,]\d+)?)?) ?(?P<after>[ap]m)?"
    r" ?(?:utc|gmt)?(?P<offset>[-+]\d\d(?::?\d\d)?)?(?P<zulu>z)?"
)


class DateReader:
    """Reads one table's dates. `01/02/2026` is settled by another date, such as `13/02/2026`."""

    def __init__(self, table: Table, meanings: list[str]) -> None:
        self._table = table
        self._meanings = meanings

    def moment(self, row: Row, meaning: str) -> datetime:
        """Has a time zone only where the cell states one. A date alone is its midnight."""
        parts = _parts(self._table.cell(row, meaning))
        if "first" in parts:
            order = ("day", "month") if self._is_day_first(parts, row, meaning) else ("month", "day")
            parts |= dict(zip(order, (parts["first"], parts["second"]), strict=True))
        try:
            day = datetime(int(parts["year"]), _month(parts["month"]), int(parts["day"]))
            return datetime.combine(day, _time(parts["clock"]))
        except (KeyError, ValueError):
            cause = '"{value}" is not a date and time; write it as 2026-08-20 17:30'
            raise self._table.error("not_a_date", cause, row, meaning) from None

    def _is_day_first(self, parts: dict[str, str], row: Row, meaning: str) -> bool:
        if len(self._day_places) == 1 or int(parts["first"]) == int(parts["second"]):
            return "first" in self._day_places
        cause = '"{value}" could have the day or the month first; write it as 2026-08-20'
        raise self._table.error("ambiguous_date", cause, row, meaning)

    @cached_property
    def _day_places(self) -> set[str]:
        dates = (
            _parts(self._table.cell(row, meaning)) for row in self._table.rows for meaning in self._meanings
        )
        return {place for parts in dates for place in ("first", "second") if int(parts.get(place, 0)) > 12}


def _parts(text: str) -> dict[str, str]:
    text = " ".join(unicodedata.normalize("NFKC", text).lower().split())
    return next((found.groupdict() for pattern in _DATES if (found := pattern.fullmatch(text))), {})


def _month(text: str) -> int:
    named = (number for number, name in enumerate(_MONTHS.split(), 1) if name.startswith(text))
    return next(named, 0) or int(text)


def _time(text: str) -> time:
    found = _CLOCK.fullmatch(text or "0:00")
    if not found:
        raise ValueError(text)
    hour = int(found["hour"])
    if (half := found["before"] or found["after"]) and hour <= 12:
        hour = hour % 12 + 12 * (half in ("pm", "下午"))
    offset = found["offset"] or ("Z" if text.endswith(("z", "utc", "gmt")) else "")
    return time.fromisoformat(f"{hour:02}{found['rest']}{offset}")
