"""The tournament clock. It is a function of the commands and the time, so a restart does not touch it."""

from collections.abc import Sequence
from dataclasses import dataclass

from evenhand_rules.meet.contest import MINUTE_MS, require_choice
from evenhand_rules.meet.freeze_out.levels import Level
from evenhand_rules.refusals import Malformed

ACTIONS = ("run", "pause", "break", "set", "resume", "end_break")
LONGEST_BREAK_SECONDS = 24 * 60 * 60


@dataclass(frozen=True, slots=True)
class ClockCommand:
    action: str
    level: int = 0
    seconds: int = 0


@dataclass(frozen=True, slots=True)
class Period:
    # A break has the level that follows it.
    level: int
    is_break: bool
    # 0 for the last level, which stays.
    ends_at_ms: int


@dataclass(frozen=True, slots=True)
class ClockView:
    started: bool
    running: bool
    stopped_at_ms: int
    periods: list[Period]


class Clock:
    def __init__(self, levels: Sequence[Level], keeps_breaks: bool = True) -> None:
        self._levels = levels
        self._keeps_breaks = keeps_breaks
        # On the clock's own time, which starts at 0 and stands during a pause or a called break.
        self._periods: list[Period] = []
        ends_ms = 0
        for number, level in enumerate(levels[:-1], 1):
            ends_ms += level.minutes * MINUTE_MS
            self._periods.append(Period(number, False, ends_ms))
            if level.break_minutes:
                ends_ms += level.break_minutes * MINUTE_MS
                self._periods.append(Period(number + 1, True, ends_ms))
        self._last_level_from_ms = ends_ms
        self.started = self._running = False
        self._elapsed_ms = self._set_at_ms = self._runs_from_ms = 0
        # What a pause has kept of a called break (M6).
        self._kept_break_ms = 0

    def level_at(self, at_ms: int) -> int:
        elapsed_ms = self._elapsed_at(at_ms)
        return next((one.level for one in self._periods if elapsed_ms < one.ends_at_ms), len(self._levels))

    def _elapsed_at(self, at_ms: int) -> int:
        return self._elapsed_ms + (max(0, at_ms - self._runs_from_ms) if self._running else 0)

    def check(self, command: ClockCommand) -> ClockCommand:
        require_choice(command.action, "action", ACTIONS)
        if command.action == "break":
            _require_within(command.seconds, "seconds", 1, LONGEST_BREAK_SECONDS)
        elif command.action == "set":
            _require_within(command.level, "level", 1, len(self._levels))
            _require_within(command.seconds, "seconds", 0, self._levels[command.level - 1].minutes * 60)
        return command

    def apply(self, command: ClockCommand, at_ms: int) -> None:
        break_ms = self._break_left_at(at_ms)
        self._elapsed_ms, self._set_at_ms = self._elapsed_at(at_ms), at_ms
        if command.action == "set":
            self._elapsed_ms = self._position(command.level, command.seconds)
            self._runs_from_ms = max(at_ms, self._runs_from_ms)
            return
        if command.action == "break":
            break_ms = command.seconds * 1000
        elif command.action == "end_break":
            break_ms, self._elapsed_ms = 0, self._past_planned_break()
        elif self._running and (
            command.action == "run" or (command.action == "pause" and not self._keeps_breaks)
        ):
            break_ms = 0
        self._running = command.action != "pause"
        self.started |= self._running
        self._runs_from_ms = at_ms + (break_ms if self._running else 0)
        self._kept_break_ms = 0 if self._running else break_ms

    def _break_left_at(self, at_ms: int) -> int:
        """Of a called break. Another replica's time may be a little behind that of the last command."""
        if not self._running:
            return self._kept_break_ms
        return max(0, self._runs_from_ms - max(at_ms, self._set_at_ms))

    def _past_planned_break(self) -> int:
        present = next((one for one in self._periods if self._elapsed_ms < one.ends_at_ms), None)
        return present.ends_at_ms if present and present.is_break else self._elapsed_ms

    def _position(self, level: int, seconds_left: int) -> int:
        if level == len(self._levels):
            return self._last_level_from_ms
        ends_ms = next(one.ends_at_ms for one in self._periods if one.level == level and not one.is_break)
        return ends_ms - (seconds_left * 1000 or self._levels[level - 1].minutes * MINUTE_MS)

    def view(self) -> ClockView:
        from_ms = self._runs_from_ms + self._kept_break_ms
        periods = [
            Period(one.level, one.is_break, from_ms + one.ends_at_ms - self._elapsed_ms)
            for one in self._periods
            if one.ends_at_ms > self._elapsed_ms
        ]
        periods.append(Period(len(self._levels), False, 0))
        if from_ms > self._set_at_ms:
            periods.insert(0, Period(periods[0].level, True, from_ms))
        return ClockView(self.started, self._running, 0 if self._running else self._runs_from_ms, periods)


def _require_within(value: int, name: str, least: int, most: int) -> None:
    if not least <= value <= most:
        message = f"{name} must be from {least:,} to {most:,}, not {value:,}"
        raise Malformed("field_out_of_range", message, field=name, least=least, most=most)
