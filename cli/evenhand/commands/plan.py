"""`evenhand plan`: the sessions and first seating for a field."""

from typing import Annotated

import typer

from evenhand.terminal import BadInput, JsonFlag, print_json, print_table
from evenhand_rules.competition import FieldError, PlannedSession, empty_seats, plan_sessions
from evenhand_rules.settings import CHAMPIONSHIP, TEAM_CUP

HEADERS = (
    "Session",
    "Stage",
    "Players",
    "Tables",
    "Seats",
    "Deals",
    "Minutes",
    "Carry-over step",
    "Who goes on",
)


def command(
    players: Annotated[
        int | None, typer.Option(help="Plan a championship or club event for this many.")
    ] = None,
    teams: Annotated[int | None, typer.Option(help="Plan a team cup for this many teams.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Show the sessions that a field plays, and the first session's empty seats."""
    if (players is None) == (teams is None):
        raise BadInput("Give either --players N or --teams N.")
    option, settings = ("--players", CHAMPIONSHIP) if teams is None else ("--teams", TEAM_CUP)
    try:
        plan = plan_sessions(settings, players or teams or 0)
    except FieldError as error:
        raise BadInput(f"{option}: {error}.") from error
    empty, decks = empty_seats(plan[0]), sum(session.tables * session.rules.deals for session in plan)
    if as_json:
        seats = [{"table": table, "seat": seat} for table, seat in empty]
        print_json(
            {"sessions": [_as_json(session) for session in plan], "empty_seats": seats, "decks": decks}
        )
        return
    print_table(HEADERS, map(_as_row, plan))
    listed = "; ".join(f"table {table} seat {seat}" for table, seat in empty)
    print(f"\nEmpty seats in session 1: {listed or 'none'}.\nDecks to prepare: {decks:,}.")


def _as_json(session: PlannedSession) -> dict[str, int]:
    rules = session.rules
    return {"players": session.players, "tables": session.tables, "seats": rules.seats, "deals": rules.deals}


def _as_row(session: PlannedSession) -> tuple[object, ...]:
    rules = session.rules
    going_on = "everyone" if rules.advance is None else f"{rules.advance} a seat"
    stage = rules.stage.replace("_final", "-final").replace("_", " ")
    size = _as_json(session).values()
    return (
        session.number,
        stage,
        *size,
        rules.planned_minutes,
        rules.carry_over_step or None,
        "" if rules.last else going_on,
    )
