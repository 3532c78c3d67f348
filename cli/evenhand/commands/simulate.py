import os
import secrets
import tempfile
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from rich.progress import Progress

from evenhand.client import Client
from evenhand.export import export_event
from evenhand.launch.lifetime import run
from evenhand.sign_in import Username, signed_in
from evenhand.simulation.cups import Field, play_cup, progress_display
from evenhand.simulation.meet import play_meet
from evenhand.simulation.night import FEWEST, MOST, ROUNDS, play_night
from evenhand.simulation.together import together
from evenhand.simulation.venue import PATIENCE_SECONDS, throwaway_platform
from evenhand.terminal import BadInput, warn
from evenhand_rules.competition import FieldError, plan_sessions
from evenhand_rules.settings import CHAMPIONSHIP, TEAM_CUP
from evenhand_runtime.errors import Refusal
from evenhand_runtime.logs import configure_logs

# Plays one event as an administrator, given its number, the seed and the display, and gives the event's id.
Play = Callable[[Client, int, str, Progress], Awaitable[str]]
INTERRUPTED = 130


def command(
    out: Annotated[Path, typer.Option(metavar="DIR", help="Events are exported to DIR/cup-1, DIR/cup-2...")],
    players: Annotated[int | None, typer.Option(metavar="N", help="A championship of N players.")] = None,
    teams: Annotated[int | None, typer.Option(metavar="N", help="A team cup of N teams.")] = None,
    meet: Annotated[bool, typer.Option("--meet", help="A mind-sports meet of five disciplines.")] = False,
    cups: Annotated[int, typer.Option(metavar="K", min=1, max=200, help="How many to play at once.")] = 1,
    sessions: Annotated[
        int | None,
        typer.Option(
            min=1, help=f"Stop after this many sessions. A club night has {ROUNDS} rounds without it."
        ),
    ] = None,
    seed: Annotated[str, typer.Option(metavar="S", help="The same seed plays the same event.")] = "",
    in_processes: Annotated[bool, typer.Option("--distributed", help="Play on NATS and Redis.")] = False,
    url: Annotated[str, typer.Option(help="A running platform, instead of starting one.")] = "",
    username: Username = "",
    club: Annotated[
        int | None, typer.Option(metavar="N", help="A club night of N, with a latecomer and a leaver.")
    ] = None,
    phones: Annotated[
        bool,
        typer.Option(
            "--phones",
            help="Deal to phones: each player is a client that sees only its seat. "
            "A meet's qualifiers are played move by move, with pairings and cards that no seed repeats.",
        ),
    ] = False,
) -> None:
    """Play whole events through the HTTP API, with simulated recorders or on simulated phones."""
    if [players, teams, club, meet or None].count(None) != 3:
        raise BadInput("Give one of --players N, --teams N, --club N and --meet.")
    if meet:
        play = _meet(sessions, phones)
    elif club is not None:
        play = _night(club, sessions, phones)
    else:
        play = partial(play_cup, _field(players, teams, phones), sessions)
    if url and in_processes:
        raise BadInput("Give --distributed or --url, not both.")
    if url and not username and os.environ.get("EVENHAND_API_KEY"):
        raise BadInput("A simulation reads unplayed cards, which no API key may. Give --username.")
    _check_writable(out)
    if not seed:
        seed = str(secrets.randbelow(10**6))
        warn(f"Seed {seed}")
    configure_logs("warning", as_json=False)
    venue = signed_in(url, username, PATIENCE_SECONDS) if url else throwaway_platform(in_processes)
    try:
        folders = run(_simulate(venue, play, cups, seed, out))
    except Refusal as refusal:
        warn(f"error: the platform refused a step: {refusal.message}")
        raise typer.Exit(1) from None
    if folders is None:
        raise typer.Exit(INTERRUPTED)
    print("\n".join(f"Exported {folder}" for folder in folders))


def _meet(sessions: int | None, on_phones: bool) -> Play:
    if sessions is not None:
        raise BadInput("--meet takes no --sessions.")
    return partial(play_meet, on_phones=on_phones)


def _night(players: int, rounds: int | None, on_phones: bool) -> Play:
    if not FEWEST <= players <= MOST:
        raise BadInput(f"--club: a club night is for {FEWEST} to {MOST} players, not {players}.")
    return partial(play_night, players, rounds or ROUNDS, on_phones)


def _field(players: int | None, teams: int | None, on_phones: bool = False) -> Field:
    field = Field(players or teams or 0, of_teams=teams is not None, on_phones=on_phones)
    try:
        plan_sessions(TEAM_CUP if field.of_teams else CHAMPIONSHIP, field.size)
    except FieldError as error:
        raise BadInput(f"{'--teams' if field.of_teams else '--players'}: {error}.") from None
    return field


def _check_writable(out: Path) -> None:
    """Before minutes of play, and not after."""
    try:
        out.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=out).close()
    except OSError as error:
        raise BadInput(f"--out: cannot write to {out}: {error.strerror}.") from None


async def _simulate(
    venue: AbstractAsyncContextManager[Client], play: Play, cups: int, seed: str, out: Path
) -> list[Path]:
    async def play_and_export(number: int) -> Path:
        folder = out / f"cup-{number}"
        await export_event(admin, await play(admin, number, f"{seed}/{number}", progress), folder)
        return folder

    async with venue as admin:
        with progress_display() as progress:
            return await together(play_and_export(number) for number in range(1, cups + 1))
