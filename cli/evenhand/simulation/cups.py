"""Whole simulated cups, side by side, each with its progress on the terminal."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from random import Random

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

from evenhand.client import Client
from evenhand.simulation.entrants import individuals, team_members
from evenhand.simulation.rehearsal import Rehearsal, play_tables
from evenhand.simulation.script import Mishaps
from evenhand_proto.v1.running_pb2 import STEP_KIND_FINISHED
from evenhand_rules.settings import TEAM_CUP


@dataclass(frozen=True)
class Field:
    """A championship's players, or a team cup's teams."""

    size: int
    of_teams: bool


@contextmanager
def progress_display() -> Iterator[Progress]:
    """Bars on a terminal. Elsewhere, only the line that each session ends with."""
    columns = ("{task.description}", BarColumn(), MofNCompleteColumn(), "hands", TimeElapsedColumn())
    console = Console(stderr=True, highlight=False)
    with Progress(*columns, console=console, transient=True, redirect_stdout=False) as progress:
        yield progress


async def play_cup(
    field: Field, last_session: int | None, admin: Client, number: int, seed: str, progress: Progress
) -> str:
    """Plays the event to its end, or through `last_session`, and gives its id."""
    if field.of_teams:
        entries = team_members(field.size, TEAM_CUP.teams.team_size, Random(seed))
        preset, name = "team_cup", f"Simulated team cup {number}"
    else:
        entries = individuals(field.size, Random(seed))
        preset, name = "championship", f"Simulated championship {number}"
    cup = await Rehearsal.create(admin, entries, seed, name, Mishaps(), preset=preset)
    sessions = (await cup.next_step()).event.sessions[:last_session]
    bar = progress.add_task(f"Cup {number}", total=sum(plan.tables * plan.rules.deals for plan in sessions))
    while (step := await cup.next_step()).step != STEP_KIND_FINISHED and step.session <= len(sessions):
        tables = await cup.open_session(step.session)
        await play_tables(tables, on_hand=lambda: progress.advance(bar))
        await cup.close_session(step.session)
        played = f"{len(tables)} tables × {len(tables[0].play.cards)} deals"
        progress.console.print(f"Cup {number}: session {step.session} of {len(sessions)} closed, {played}")
    progress.remove_task(bar)
    return cup.event_id
