"""Help that shows what to type (N, TEXT, FILE) where Typer would show Python's types (<int>, <bool>)."""

import re
from typing import Any

from typer.core import TyperCommand, TyperGroup, TyperOption

_PLACEHOLDERS = {"bool": "", "str": "TEXT", "int": "N", "int range": "N", "float": "X", "float range": "X"}


def _word_parameters(command: TyperCommand | TyperGroup, context: Any) -> None:
    for parameter in command.get_params(context):
        if not isinstance(parameter, TyperOption):
            parameter.metavar = parameter.metavar or parameter.name.upper()
            parameter.display_type_rich = lambda ctx: None  # type: ignore[attr-defined]
        elif parameter.metavar is None:
            shown = re.sub("[<>]", "", parameter.display_type(context))
            parameter.metavar = _PLACEHOLDERS.get(shown, shown if "|" in shown else shown.upper())


class Command(TyperCommand):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        _word_parameters(self, ctx)
        super().format_help(ctx, formatter)


class Group(TyperGroup):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        _word_parameters(self, ctx)
        super().format_help(ctx, formatter)
