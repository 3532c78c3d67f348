"""Checks and scores a whole sheet. Each function raises SheetError for a sheet that cannot be scored."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Generic, TypeVar

from evenhand_rules.scoring.club import ClubStanding, check_night, night_after
from evenhand_rules.scoring.final import FinalStanding, check_final, final_standings, leavers
from evenhand_rules.scoring.sheet import (
    IgnoredResults,
    Sheet,
    SheetError,
    gap_error,
    ignored_results,
    shared_seat_error,
)
from evenhand_rules.scoring.standings import Standing, standings
from evenhand_rules.scoring.tally import Tally
from evenhand_rules.scoring.teams import TeamStanding, TeamTally
from evenhand_rules.settings import CHAMPIONSHIP, EventSettings, Scoring, SessionRules

Line = TypeVar("Line", Standing, FinalStanding, TeamStanding, ClubStanding)


@dataclass(frozen=True)
class Scored(Generic[Line]):
    """Each of the standings has `as_json()`, the form that `evenhand score --json` prints."""

    standings: list[Line]
    ignored: list[IgnoredResults]


def sheet_rules(session: int, advance: int | None, settings: EventSettings = CHAMPIONSHIP) -> SessionRules:
    """The rules that score a sheet when only its session's number is known."""
    return SessionRules(
        three_stack=settings.three_stack if session >= settings.three_stack_from_session else None,
        next_carry_over_step=settings.carry_over.step_into(session + 1),
        carry_over_counts_all=settings.carry_over.counts_all,
        tie_breaks=settings.tie_breaks,
        advance=advance,
    )


def score_session(sheet: Sheet, rules: SessionRules) -> Scored[Standing]:
    tally = Tally.of_sheet(sheet, rules.three_stack)
    _check_gaps(sheet, tally, _first_deals(sheet, tally))
    return Scored(standings(tally, rules, len(tally.deals)), ignored_results(sheet, tally.out_after))


def score_final(sheet: Sheet) -> Scored[FinalStanding]:
    check_final(sheet)
    left = leavers(sheet, sheet.deals)
    ignored = ignored_results(sheet, [left.get(row.key) for row in sheet.rows])
    return Scored(final_standings(sheet, sheet.deals), ignored)


def score_club(sheet: Sheet) -> Scored[ClubStanding]:
    tally = Tally.of_sheet(sheet)
    check_night(sheet, tally)
    return Scored([*night_after(tally, len(tally.deals)).standings], ignored_results(sheet, tally.out_after))


def score_teams(sheet: Sheet, scoring: Scoring = Scoring.MATCH_POINTS) -> Scored[TeamStanding]:
    groups: dict[str, int] = {}
    for index, row in enumerate(sheet.rows):
        if not row.team:
            raise SheetError(f"{row.player} has no team", index)
        if groups.setdefault(row.team, row.group) != row.group:
            raise SheetError(f"{row.team} is in groups {groups[row.team]} and {row.group}", index)
    tally = Tally.of_sheet(sheet)
    _check_gaps(sheet, tally, _first_deals(sheet, tally))
    return Scored(
        TeamTally(tally, scoring).standings(len(tally.deals)), ignored_results(sheet, tally.out_after)
    )


def _by_seat(sheet: Sheet) -> list[list[int]]:
    seats: dict[tuple[int, int], list[int]] = {}
    for index, row in enumerate(sheet.rows):
        seats.setdefault((row.table, row.seat), []).append(index)
    return list(seats.values())


def _first_deals(sheet: Sheet, tally: Tally) -> list[int]:
    """The deal from which each row must be filled. A reserve's is empty until it takes over a seat (T1)."""
    end = len(tally.deals) + 1
    firsts = [row.first_deal for row in sheet.rows]
    for sharing in (rows for rows in _by_seat(sheet) if len(rows) > 1):
        starts = {
            index: next((deal for deal in range(1, end) if sheet.rows[index].cell(deal) is not None), end)
            for index in sharing
        }
        lasts = {index: end if (last := tally.out_after[index]) is None else last for index in sharing}
        in_turn = sorted((min(starts[index], lasts[index] + 1), lasts[index], index) for index in sharing)
        for (*_, earlier), (*_, reserve) in pairwise(in_turn):
            if tally.out_after[earlier] is None:
                raise shared_seat_error(sheet, min(earlier, reserve), max(earlier, reserve))
            if starts[reserve] < end and lasts[earlier] >= starts[reserve]:
                raise shared_seat_error(sheet, earlier, reserve, starts[reserve])
            firsts[reserve] = starts[reserve]
    return firsts


def _check_gaps(sheet: Sheet, tally: Tally, first_deals: list[int]) -> None:
    for number, deal in enumerate(tally.deals, 1):
        for index in (index for index, cell in enumerate(deal.cells) if cell is None):
            last = tally.out_after[index]
            if first_deals[index] <= number and (last is None or number <= last):
                raise gap_error(sheet, index, number)
