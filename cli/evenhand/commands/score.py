from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from evenhand.next_session import NextSession, draw_next, draw_next_teams, print_draw, write_blank_sheet
from evenhand.spreadsheets import WorksheetOption, print_warnings, read_spreadsheet
from evenhand.standings_tables import print_final, print_night, print_seat_groups, print_teams
from evenhand.terminal import BadInput, JsonFlag, print_json, warn
from evenhand_rules.competition import FieldError
from evenhand_rules.scoring import (
    Scored,
    Sheet,
    SheetError,
    score_club,
    score_final,
    score_session,
    score_teams,
    sheet_rules,
)
from evenhand_rules.scoring.scored import Line
from evenhand_rules.settings import CHAMPIONSHIP, Scoring
from evenhand_rules.settings.checks import MAX_PLAYERS, MAX_SESSIONS
from evenhand_sheets import ScoreSheetFile, read_night_sheet, read_score_sheet
from evenhand_sheets.score_checks import ignored_warnings, night_warnings, sum_warnings


class TeamScoring(StrEnum):
    MATCH_POINTS = Scoring.MATCH_POINTS.value
    SEAT_POINTS = Scoring.SEAT_POINTS.value
    CHIPS = Scoring.CHIPS.value


def command(
    sheet: Annotated[Path, typer.Argument(help="CSV, TSV, xlsx, xls or ods; - for standard input.")],
    session: Annotated[int, typer.Option(min=1, max=MAX_SESSIONS, help="The session on the sheet.")] = 1,
    advance: Annotated[
        int | None,
        typer.Option(min=0, max=MAX_PLAYERS, help="How many go on from each seat group.", show_default="all"),
    ] = None,
    final: Annotated[bool, typer.Option("--final", help="Score the final's round robin.")] = False,
    teams: Annotated[bool, typer.Option("--teams", help="Score a team cup's session.")] = False,
    scoring: Annotated[
        TeamScoring | None, typer.Option(help="How --teams scores.", show_default="match_points")
    ] = None,
    seed: Annotated[str, typer.Option(help="Any text. The same seed gives the same draw.")] = "1",
    next_sheet: Annotated[
        Path | None, typer.Option(help="Write the next session's blank sheet here, as .csv or .xlsx.")
    ] = None,
    worksheet: WorksheetOption = "",
    as_json: JsonFlag = False,
    club: Annotated[bool, typer.Option("--club", help="Score a club night, or one round of it.")] = False,
) -> None:
    """Score a score sheet and draw the next session, with no server."""
    _check_options(final, teams, club, advance, scoring, next_sheet)
    file = read_spreadsheet(sheet, read_night_sheet if club else read_score_sheet, worksheet)
    print_warnings(sheet, file.warnings)
    if club:
        night = _score(sheet, file, score_club, sizes_vary=True)
        print_warnings(sheet, night_warnings(file))
        _show(night, print_night, as_json)
    elif final:
        _show(_score(sheet, file, score_final), print_final, as_json)
    elif teams:
        scored = _score(sheet, file, partial(score_teams, scoring=Scoring(scoring or Scoring.MATCH_POINTS)))
        drawn = _draw(partial(draw_next_teams, file.sheet, session, seed), next_sheet, as_json)
        _show(scored, print_teams, as_json, drawn)
    else:
        ranked = _score(sheet, file, partial(score_session, rules=sheet_rules(session, advance)))
        drawn = _draw(partial(draw_next, file.sheet, session, advance, seed), next_sheet, as_json)
        _show(ranked, print_seat_groups, as_json, drawn)
        if drawn and advance is None and session >= CHAMPIONSHIP.ladder.opening_sessions:
            warn("warning: everyone who is not out was drawn again; give --advance for a cut")


def _check_options(
    final: bool,
    teams: bool,
    club: bool,
    advance: int | None,
    scoring: TeamScoring | None,
    next_sheet: Path | None,
) -> None:
    if final and teams:
        raise BadInput("a sheet is scored with --final or with --teams, not both")
    if club and (final or teams):
        raise BadInput(f"a sheet is scored with --club or with {'--final' if final else '--teams'}, not both")
    if next_sheet and club:
        raise BadInput("--next-sheet cannot go with --club: a round is drawn for whoever is there")
    if scoring and not teams:
        raise BadInput("--scoring needs --teams")
    if next_sheet and final:
        raise BadInput("--next-sheet cannot go with --final: no session follows the final")
    if next_sheet and next_sheet.suffix.lower() not in (".csv", ".xlsx"):
        raise BadInput(f"{next_sheet}: the next sheet's name must end in .csv or .xlsx")
    if advance is not None and (final or teams):
        warn("warning: --advance has no effect with --final or --teams")
    if advance is not None and club:
        warn("warning: --advance has no effect with --club")


def _score(
    path: Path, file: ScoreSheetFile, score: Callable[[Sheet], Scored[Line]], sizes_vary: bool = False
) -> Scored[Line]:
    try:
        scored: Scored[Line] = score(file.sheet)
    except SheetError as error:
        raise BadInput(f"{path}: {file.locate(error).message}") from None
    print_warnings(path, [*ignored_warnings(file, scored.ignored), *sum_warnings(file, sizes_vary)])
    return scored


def _draw(draw: Callable[[], NextSession], next_sheet: Path | None, as_json: bool) -> NextSession | None:
    if as_json and not next_sheet:
        return None
    try:
        drawn = draw()
    except FieldError as error:
        if next_sheet:
            raise BadInput(f"{next_sheet}: there is no next session to write: {error}") from None
        warn(f"warning: there is no next session to draw: {error}")
        return None
    if next_sheet:
        write_blank_sheet(drawn, next_sheet)
        warn(f"Wrote session {drawn.planned.number}'s blank sheet to {next_sheet}")
    return drawn


def _show(
    scored: Scored[Line],
    print_standings: Callable[[Sequence[Line]], None],
    as_json: bool,
    drawn: NextSession | None = None,
) -> None:
    if as_json:
        print_json([line.as_json() for line in scored.standings])
        return
    print_standings(scored.standings)
    if drawn:
        print_draw(drawn)
