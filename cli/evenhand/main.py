"""The `evenhand` command. Each module of `commands/` is one subcommand, loaded only when it is called."""

import importlib
import io
import pkgutil
import sys

import typer

from evenhand import commands
from evenhand.help import Command, Group
from evenhand.terminal import BadInput, warn


def build_app(wanted: str | None = None) -> typer.Typer:
    app = typer.Typer(cls=Group, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    app.callback(help="Evenhand runs duplicate Texas hold'em and mind-sports meets.")(lambda: None)
    # A module whose name would be a keyword ends in an underscore.
    modules = {module.name.rstrip("_"): module.name for module in pkgutil.iter_modules(commands.__path__)}
    for name in [wanted] if wanted in modules else modules:
        app.command(name, cls=Command)(
            importlib.import_module(f"{commands.__name__}.{modules[name]}").command
        )
    return app


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # Names are in any script, whatever code page a pipe or console defaults to.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        build_app(sys.argv[1] if len(sys.argv) > 1 else None)(prog_name="evenhand")
    except BadInput as error:
        warn(f"error: {error}")
        sys.exit(2)
