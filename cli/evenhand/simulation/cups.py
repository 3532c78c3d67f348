"""Whole simulated cups, side by side, each with its progress on the terminal."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from random import Random

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

from evenhand.client import Client
from evenhand.simulation.entrants import individuals, team_members
from evenhand.simulation.phone_session import quick_phones
from evenhand.simulation.rehearsal import Rehearsal
from evenhand.simulation.script import Mishaps
from evenhand_proto.v1.running_pb2 import STEP_KIND_FINISHED
from evenhand_rules.settings import CHAMPIONSHIP, TEAM_CUP
from evenhand_wire.settings import event_settings_to_wire


@dataclass(frozen=True)
class Field:
    """A championship's players, or a team cup's teams."""

    size: int
    of_teams: bool
    on_phones: bool = False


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
        preset, name = TEAM_CUP, f"Simulated team cup {number}"
    else:
        entries = individuals(field.size, Random(seed))
        preset, name = CHAMPIONSHIP, f"Simulated championship {number}"
    settings = event_settings_to_wire(quick_phones(preset) if field.on_phones else preset)
    cup = await Rehearsal.create(admin, entries, seed, name, Mishaps(), settings=settings)
    sessions = (await cup.next_step()).event.sessions[:last_session]
    bar = progress.add_task(f"Cup {number}", total=sum(plan.tables * plan.rules.deals for plan in sessions))
    while (step := await cup.next_step()).step != STEP_KIND_FINISHED and step.session <= len(sessions):
        await cup.start_session(step.session)
        await cup.play_session(step.session, on_hand=lambda: progress.advance(bar))
        await cup.close_session(step.session)
        played = await size_of(cup, step.session)
        progress.console.print(f"Cup {number}: session {step.session} of {len(sessions)} closed, {played}")
    progress.remove_task(bar)
    return cup.event_id


async def size_of(cup: Rehearsal, session: int) -> str:
    played = (await cup.next_step()).event.sessions[session - 1]
    return f"{played.tables} tables × {played.rules.deals} deals"
