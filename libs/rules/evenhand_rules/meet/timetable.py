"""A final's day (M5)."""

from collections.abc import Iterable
from dataclasses import dataclass
from zoneinfo import ZoneInfo

from evenhand_rules.meet.contest import MINUTE_MS
from evenhand_rules.meet.days import moment_ms, read_date, read_minute
from evenhand_rules.settings.checks import require, within


@dataclass(frozen=True, slots=True)
class FinalDay:
    date: str = ""
    starts: str = "09:30"
    rest_minutes: int = 10
    adjourns: str = "12:00"
    resumes: str = "13:30"

    def __post_init__(self) -> None:
        if self.date:
            read_date(self.date, "date")
        read_minute(self.starts, "starts")
        within("rest_minutes", self.rest_minutes, 0, 600)
        is_ordered = read_minute(self.adjourns, "adjourns") <= read_minute(self.resumes, "resumes")
        require(is_ordered, "resumes", "cannot be before the adjournment")


@dataclass(frozen=True, slots=True)
class PlannedRound:
    round: int
    starts_at_ms: int
    ends_at_ms: int
    # Where the adjournment falls within the round or just before it.
    adjourns_at_ms: int = 0
    resumes_at_ms: int = 0


def plan_day(day: FinalDay, time_zone: str, round_minutes: Iterable[int]) -> list[PlannedRound]:
    """A round that is under way at the adjournment goes on after it. None are planned without a date."""
    if not day.date:
        return []
    date, zone = read_date(day.date, "date"), ZoneInfo(time_zone)
    start, adjourns, resumes = (
        moment_ms(date, time, zone) for time in (day.starts, day.adjourns, day.resumes)
    )
    rounds, is_ahead = [], start < resumes and adjourns < resumes
    for number, minutes in enumerate(round_minutes, 1):
        length = minutes * MINUTE_MS
        if is_ahead and start + length > adjourns:
            start, pause = (max(start, resumes), 0) if start >= adjourns else (start, resumes - adjourns)
            rounds.append(PlannedRound(number, start, start + length + pause, adjourns, resumes))
            is_ahead = False
        else:
            rounds.append(PlannedRound(number, start, start + length))
        start = rounds[-1].ends_at_ms + day.rest_minutes * MINUTE_MS
    return rounds
