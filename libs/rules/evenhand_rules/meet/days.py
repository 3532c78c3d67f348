"""Dates and times of day, as settings write them."""

import re
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from evenhand_rules.settings.checks import MINUTES_A_DAY, SettingsError, require


def read_date(text: str, setting: str) -> date:
    try:
        if re.fullmatch(r"2[0-9]{3}-[0-9]{2}-[0-9]{2}", text):
            return date.fromisoformat(text)
    except ValueError:
        pass
    raise SettingsError(setting, "must be a date such as 2026-08-20")


def read_minute(text: str, setting: str) -> int:
    """The minute of the day, up to 1,440 for "24:00"."""
    found = re.fullmatch(r"([0-9]{1,2}):([0-5][0-9])", text)
    minute = int(found[1]) * 60 + int(found[2]) if found else -1
    require(0 <= minute <= MINUTES_A_DAY, setting, "must be a time such as 17:30")
    return minute


def moment_ms(day: date, time_of_day: str, zone: ZoneInfo) -> int:
    """By the wall clock, so a day on which the clocks change keeps its times."""
    local = datetime.combine(day, time(), zone) + timedelta(minutes=read_minute(time_of_day, "time"))
    return int(local.timestamp()) * 1000
