"""What the two commands share."""

from collections.abc import Coroutine
from pathlib import Path
from typing import Any, TypeVar

import typer

from evenhand.backup.contents import Contents
from evenhand.launch.lifetime import run
from evenhand.terminal import warn
from evenhand_runtime.logs import configure_logs

T = TypeVar("T")

STREAM = Path("-")
INTERRUPTED = 130


def run_to_the_end(work: Coroutine[Any, Any, T]) -> T:
    """A signal ends a server well, but here a script must not take it for success."""

    async def boxed() -> tuple[T]:
        return (await work,)

    configure_logs("error", as_json=False)
    if (finished := run(boxed())) is None:
        warn("Stopped before the end. Nothing was kept.")
        raise typer.Exit(INTERRUPTED)
    return finished[0]


def warn_of_unreadable(contents: Contents) -> None:
    """One damaged journal must not stop all backups, so it is copied, and the exit status tells."""
    for journal, cause in contents.unreadable.items():
        warn(f"The journal {journal} cannot be read, and is kept as it is. {cause}")
    if contents.unreadable:
        raise typer.Exit(1)
