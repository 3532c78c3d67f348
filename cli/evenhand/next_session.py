"""The session after the one on a score sheet, for a venue that has gone to paper."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from pathlib import Path

from evenhand.standings_tables import print_players
from evenhand.terminal import BadInput
from evenhand_rules.competition import (
    FieldError,
    Place,
    PlannedSession,
    draw_players,
    draw_teams,
    next_field,
    plan_sessions,
)
from evenhand_rules.scoring import Row, Sheet, Tally, sheet_rules
from evenhand_rules.settings import CHAMPIONSHIP, TEAM_CUP, SessionRules, Stage
from evenhand_sheets import Worksheet, score_worksheet, write_csv, write_xlsx

_STAGE_NAMES = {Stage.QUARTER_FINAL: "quarter-final", Stage.SEMI_FINAL: "semi-final", Stage.FINAL: "final"}


@dataclass(frozen=True)
class NextSession:
    planned: PlannedSession
    seed: str
    places: Sequence[Place]
    blank_sheet: Sheet
    """A row for each of the places."""


def draw_next(sheet: Sheet, session: int, advance: int | None, seed: str) -> NextSession:
    """Raises `FieldError` where too few go on."""
    planned = _planned_after(sheet, session, advance)
    rules = replace(sheet_rules(session, advance), next_places=planned.players)
    field = [qualifier.standing for qualifier in next_field(Tally.of_sheet(sheet, rules.three_stack), rules)]
    if len(field) < 2:
        raise FieldError("fewer than two players go on")
    is_final = planned.rules.stage is Stage.FINAL
    has_namesakes = len({line.row.key for line in field}) < len(field)
    rows = {
        _lot(line.row): replace(
            line.row,
            carry_over=0 if is_final else line.next_carry_over or 0,
            # A finalist has several rows, which only an id can then tie together.
            player_id=f"T{line.row.table}S{line.row.seat}"
            if is_final and has_namesakes
            else line.row.player_id,
        )
        for line in field
    }
    return _seated(planned, seed, draw_players(planned, list(rows), seed, [_seating(sheet)]), rows)


def draw_next_teams(sheet: Sheet, session: int, seed: str) -> NextSession:
    """Every team plays on, in its group, with the players who were not replaced."""
    out_after = Tally.of_sheet(sheet).out_after
    still_in = [row for row, last in zip(sheet.rows, out_after, strict=True) if last is None]
    line_ups: dict[str, list[str]] = {row.team: [] for row in sheet.rows}
    for row in sorted(still_in, key=lambda row: row.cell(sheet.deals) is None):
        line_ups[row.team].append(_lot(row))
    groups = Counter(group for _, group in {(row.team, row.group) for row in sheet.rows})
    sizes = tuple(size for _, size in sorted(groups.items()))
    seats = max(2, *(row.seat for row in sheet.rows))
    if seats > min(sizes):
        raise FieldError(f"{min(sizes)} teams cannot fill tables of {seats} without team-mates meeting")
    deals = _deals_like(sheet, TEAM_CUP.teams.deals)
    rules = SessionRules(
        stage=Stage.TEAM_ROUND, seats=seats, deals=deals, group_tables=sizes if len(sizes) > 1 else ()
    )
    planned = PlannedSession(session + 1, len(still_in), len(line_ups), rules)
    rows = {_lot(row): replace(row, carry_over=0) for row in still_in}
    return _seated(planned, seed, draw_teams(planned, line_ups, seed, [_seating(sheet)]), rows)


def _planned_after(sheet: Sheet, session: int, advance: int | None) -> PlannedSession:
    """The ladder's last stages are known by their sizes (C2). Any other session keeps its tables' size."""
    groups = Counter(seat for _, seat in {(row.table, row.seat) for row in sheet.rows})
    seats, tables = max(groups), max(groups.values())
    if advance is None or advance >= tables:
        rules = SessionRules(seats=max(2, seats), deals=_deals_like(sheet, CHAMPIONSHIP.ladder.deals))
        return PlannedSession(session + 1, 0, tables, rules)
    ladder = plan_sessions(CHAMPIONSHIP, CHAMPIONSHIP.ladder.quarter_final.players + 1)[-4:]
    for before, stage in pairwise(ladder):
        if (before.rules.seats, stage.players) == (seats, advance * seats):
            return replace(stage, number=session + 1)
    return replace(_planned_after(sheet, session, None), players=advance * len(groups), tables=advance)


def _deals_like(sheet: Sheet, usual: int) -> int:
    """Columns left empty at the end do no harm, so a session cut short is followed by a whole one."""
    return max(usual, *(len(row.cells) for row in sheet.rows))


def _lot(row: Row) -> str:
    """Who a row is in the draw: not its position, so that sorting the sheet changes nothing."""
    return f"{row.table}/{row.seat}/{row.key}"


def _seating(sheet: Sheet) -> list[Place]:
    return [Place(_lot(row), row.table, row.seat, row.team) for row in sheet.rows]


def _seated(planned: PlannedSession, seed: str, places: Sequence[Place], rows: dict[str, Row]) -> NextSession:
    blank = (
        replace(
            rows[place.player_id],
            table=place.table,
            seat=place.seat,
            cells=(),
            adjustment=0,
            first_deal=1,
            out_after=None,
        )
        for place in places
    )
    return NextSession(planned, seed, places, Sheet(tuple(blank)))


def print_draw(drawn: NextSession) -> None:
    stage = _STAGE_NAMES.get(drawn.planned.rules.stage)
    print(f"Draw for session {drawn.planned.number}{f', the {stage}' if stage else ''} (seed {drawn.seed})")
    has_teams = drawn.planned.rules.stage is Stage.TEAM_ROUND
    seated = zip(drawn.places, drawn.blank_sheet.rows, strict=True)
    for (first, last), match in groupby(seated, key=lambda pair: (pair[0].first_deal, pair[0].last_deal)):
        headers = ["Table", "Seat", "Player", "Team" if has_teams else "Carry-over"][: 3 if first else 4]
        rows = [row for _, row in match]
        lines = (
            [r.table, r.seat, r.player, r.team if has_teams else r.carry_over][: len(headers)] for r in rows
        )
        print_players(headers, lines, rows, f"Deals {first} to {last}" if first else "")
        print()


def write_blank_sheet(drawn: NextSession, path: Path) -> None:
    form = _form(drawn)
    content = write_xlsx([form]) if path.suffix.lower() == ".xlsx" else write_csv(form.headers, form.rows)
    try:
        with path.open("xb") as file:
            file.write(content)
    except FileExistsError:
        raise BadInput(f"{path}: the file exists and may hold results; choose another name") from None
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from None


def _form(drawn: NextSession) -> Worksheet:
    """A finalist's row has the deals of the other matches struck out."""
    deals = drawn.planned.rules.deals
    blank = score_worksheet(drawn.blank_sheet, f"Session {drawn.planned.number}", deals)
    rows = []
    for row, place in zip(blank.rows, drawn.places, strict=True):
        played = range(place.first_deal, (place.last_deal or deals) + 1)
        rows.append([*row[:-deals], *(None if deal in played else "/" for deal in range(1, deals + 1))])
    return replace(blank, rows=rows)
