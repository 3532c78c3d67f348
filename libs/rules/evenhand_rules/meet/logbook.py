"""A contest's reports in order, and their correction: the same for every format.

A corrected report keeps its place in the order. The later ones are played again on top of it, and those that
no longer fit, such as a semi-final between other players, are void.
"""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, NamedTuple

from evenhand_rules.meet.contest import Contest, Departure, Field, Occasion
from evenhand_rules.meet.formats import ContestSettings
from evenhand_rules.refusals import Illegal, Malformed, RuleError

STANDING, CORRECTED, STRUCK, VOID = "standing", "corrected", "struck", "void"


@dataclass(slots=True)
class Line:
    report: Any
    at_ms: int
    status: str = STANDING
    # How often it has been corrected, struck out, restored or made void.
    revision: int = 0

    @property
    def stands(self) -> bool:
        return self.status in (STANDING, CORRECTED)


class Correction(NamedTuple):
    # Filled in; None strikes the report out.
    report: Any
    void_ids: list[str]


class Logbook:
    def __init__(self, settings: ContestSettings, field: Field) -> None:
        self.settings = settings
        self.lines: dict[str, Line] = {}
        self.contest = settings.begin(field)

    def resettle(self, settings: ContestSettings, field: Field) -> None:
        """Takes other settings. The reports must not depend on what changes."""
        contest = settings.begin(field)
        is_same = (contest.settings, contest.field) == (self.contest.settings, self.contest.field)
        self.settings = settings
        if not is_same:
            self._replay(contest)

    def check(self, report: Any, occasion: Occasion) -> Any:
        return _check(self.contest, report, occasion)

    def add(self, report_id: str, report: Any, at_ms: int) -> None:
        self.contest.apply(report, Occasion(at_ms))
        self.lines[report_id] = Line(report, at_ms)

    def plan_correction(self, report_id: str, report: Any, occasion: Occasion) -> Correction:
        """What correcting a report would do. It changes nothing."""
        if report_id not in self.lines:
            raise Illegal("no_such_report", "there is no such report to correct")
        if self.contest.stands_alone(self.lines[report_id].report):
            return Correction(report and self.check(report, occasion), [])
        trial, void_ids = self.settings.begin(self.contest.field), []
        for line_id, line in self.lines.items():
            if line_id == report_id:
                if report:
                    report = _check(trial, report, Occasion(line.at_ms, occasion.seed))
                    trial.apply(report, Occasion(line.at_ms))
            elif line.stands and _fits(trial, line):
                trial.apply(line.report, Occasion(line.at_ms))
            elif line.stands:
                void_ids.append(line_id)
        return Correction(report, void_ids)

    def correct(self, report_id: str, report: Any, void_ids: Collection[str]) -> None:
        """Takes what `plan_correction` gave."""
        line, contest = self.lines[report_id], self.contest
        stands_alone = contest.stands_alone(line.report)
        if stands_alone and line.stands:
            contest.retract(line.report)
        line.report, line.status = report or line.report, CORRECTED if report else STRUCK
        line.revision += 1
        for void_id in void_ids:
            self.lines[void_id].status = VOID
            self.lines[void_id].revision += 1
        if not stands_alone:
            self._replay(self.settings.begin(contest.field))
        elif report:
            contest.apply(report, Occasion(line.at_ms))

    def _replay(self, contest: Contest[Any]) -> None:
        for line in self.lines.values():
            if line.stands:
                contest.apply(line.report, Occasion(line.at_ms))
        self.contest = contest


def _check(contest: Contest[Any], report: Any, occasion: Occasion) -> Any:
    if not isinstance(report, (Departure, *contest.reports)):
        raise Malformed("report_of_other_format", "this kind of report is not for this contest's format")
    return contest.check(report, occasion)


def _fits(contest: Contest[Any], line: Line) -> bool:
    try:
        return bool(contest.check(line.report, Occasion(line.at_ms)) == line.report)
    except RuleError:
        return False
