"""When a qualifier's games count (M1)."""

from bisect import bisect_left
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from evenhand_rules.meet.days import moment_ms, read_date, read_minute
from evenhand_rules.online.settings import OnlineSettings
from evenhand_rules.refusals import Illegal
from evenhand_rules.settings.checks import require, within

MOST_DAYS = 366
MOST_WINDOWS = 12
SATURDAY = 5


@dataclass(frozen=True, slots=True)
class DailyWindow:
    opens: str
    closes: str

    def __post_init__(self) -> None:
        is_ordered = read_minute(self.opens, "opens") < read_minute(self.closes, "closes")
        require(is_ordered, "closes", "must be after it opens; split a window that passes midnight")


@dataclass(frozen=True, slots=True)
class QualifierSettings:
    first_date: str
    last_date: str
    working_windows: tuple[DailyWindow, ...] = (DailyWindow("11:30", "13:00"), DailyWindow("17:30", "23:00"))
    holiday_windows: tuple[DailyWindow, ...] = (DailyWindow("00:00", "24:00"),)
    holidays: tuple[str, ...] = ()
    make_up_days: tuple[str, ...] = ()
    weekends_are_holidays: bool = True
    whole_game_inside: bool = False
    finalists: int = 8
    online: OnlineSettings | None = None
    # None for no, as earlier releases can read only the settings that lack it.
    entered_only: bool | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "entered_only", self.entered_only or None)
        days = (read_date(self.last_date, "last_date") - read_date(self.first_date, "first_date")).days
        require(0 <= days < MOST_DAYS, "last_date", "must be on the first date, or within a year after it")
        for name in ("working_windows", "holiday_windows"):
            require(len(getattr(self, name)) <= MOST_WINDOWS, name, f"can be at most {MOST_WINDOWS}")
        for name in ("holidays", "make_up_days"):
            require(len(getattr(self, name)) <= MOST_DAYS, name, f"can be at most {MOST_DAYS}")
            for day in getattr(self, name):
                read_date(day, name)
        require(not set(self.holidays) & set(self.make_up_days), "make_up_days", "cannot also be holidays")
        within("finalists", self.finalists, 2, 27)

    def days(self) -> list[date]:
        first, last = read_date(self.first_date, "first_date"), read_date(self.last_date, "last_date")
        return [first + timedelta(count) for count in range((last - first).days + 1)]


class Windows:
    """Every window of the qualifier is worked out once, so that judging a game is one search."""

    def __init__(self, settings: QualifierSettings, time_zone: str) -> None:
        self._settings = settings
        self._zone = ZoneInfo(time_zone)
        self._first = read_date(settings.first_date, "first_date")
        self._last = read_date(settings.last_date, "last_date")
        self._opens: list[int] = []
        self._closes: list[int] = []
        spans = (
            (moment_ms(day, window.opens, self._zone), moment_ms(day, window.closes, self._zone))
            for day in settings.days()
            for window in self._of(day)
        )
        for opens, closes in sorted(spans):
            # Windows that touch are one, so a game may run through midnight between two holidays.
            if self._closes and opens <= self._closes[-1]:
                self._closes[-1] = max(closes, self._closes[-1])
            else:
                self._opens.append(opens)
                self._closes.append(closes)

    def counts(self, started_at_ms: int, ended_at_ms: int) -> bool:
        """Both edges of a window are inside it."""
        must_start_inside = self._settings.whole_game_inside
        window = bisect_left(self._closes, ended_at_ms)
        earliest = started_at_ms if must_start_inside else ended_at_ms
        return window < len(self._opens) and self._opens[window] <= earliest

    def around(self, at_ms: int) -> tuple[int, int] | None:
        """When the window that holds this moment opens and closes, or else the next one."""
        window = bisect_left(self._closes, at_ms)
        return (self._opens[window], self._closes[window]) if window < len(self._opens) else None

    def date_of(self, at_ms: int) -> str:
        return datetime.fromtimestamp(at_ms / 1000, self._zone).date().isoformat()

    def why_not(self, ended_at_ms: int) -> Illegal:
        """For a game that does not count."""
        local = datetime.fromtimestamp(ended_at_ms / 1000, self._zone)
        day, at = local.date(), local.replace(tzinfo=None).isoformat(" ")[:23]
        if day < self._first:
            first = self._settings.first_date
            return Illegal("before_first_date", f"it ended at {at}, before {first}", at=at, date=first)
        if self.counts(ended_at_ms, ended_at_ms):
            message = f"it ended at {at}, but is not known to have started in the same window"
            return Illegal("started_outside_window", message, at=at)
        if day > self._last:
            last = self._settings.last_date
            return Illegal("after_last_date", f"it ended at {at}, after {last}", at=at, date=last)
        kind = "holiday" if self._is_holiday(day) else "working day"
        windows = ", ".join(f"{window.opens}–{window.closes}" for window in self._of(day)) or "none"
        message = f"it ended at {at}, outside the windows of a {kind} ({windows})"
        return Illegal("outside_windows", message, at=at, day=kind.replace(" ", "_"), windows=windows)

    def _is_holiday(self, day: date) -> bool:
        settings = self._settings
        is_weekend = settings.weekends_are_holidays and day.weekday() >= SATURDAY
        return day.isoformat() in settings.holidays or (
            is_weekend and day.isoformat() not in settings.make_up_days
        )

    def _of(self, day: date) -> tuple[DailyWindow, ...]:
        return self._settings.holiday_windows if self._is_holiday(day) else self._settings.working_windows
