from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from evenhand.histories import read_history_file
from evenhand.terminal import JsonFlag, print_json, warn
from evenhand_rules.phh import History, Refused, Replayed, replay
from evenhand_rules.phh.fields import quote


class Outcome(NamedTuple):
    place: str
    for_program: dict[str, object]
    for_person: str


def command(
    files: Annotated[list[Path], typer.Argument(help="Hand histories: .phh or .phhs.", metavar="FILE...")],
    as_json: JsonFlag = False,
) -> None:
    """Play hand histories through the rules. Exits 1 if a hand is refused."""
    # Nothing is printed until every file is read, so that bad input never leaves half an answer.
    outcomes = [outcome for path in files for outcome in _replay_file(path)]
    for outcome in outcomes:
        if as_json:
            print_json(outcome.for_program)
        else:
            print(f"{outcome.place}: {outcome.for_person}")
    refused = sum("refused_at" in outcome.for_program for outcome in outcomes)
    if not as_json and len(outcomes) > 1:
        print(f"{len(outcomes):,} hands, {refused:,} refused")
    if refused:
        raise typer.Exit(1)


def _replay_file(path: Path) -> Iterator[Outcome]:
    for history in read_history_file(path):
        place = f"{path} hand {quote(history.name)}" if history.name else str(path)
        result = replay(history)
        if isinstance(result, Refused):
            fields = {"refused_at": result.at, "error": result.message}
            yield Outcome(place, fields, _describe_refusal(history, result))
            continue
        if history.fields.get("finishing_stacks", result.finishing_stacks) != result.finishing_stacks:
            warn(f"warning: {place}: the file's finishing_stacks differ from the computed ones")
        yield Outcome(place, {"finishing_stacks": result.finishing_stacks}, _describe_stacks(history, result))


def _describe_refusal(history: History, refused: Refused) -> str:
    actions = history.fields["actions"]
    if isinstance(actions, list) and refused.at <= len(actions):
        return f"refused at action {refused.at} ({quote(actions[refused.at - 1])}): {refused.message}"
    return f"refused after the last action: {refused.message}"


def _describe_stacks(history: History, replayed: Replayed) -> str:
    players = []
    for number, (seat, stack) in enumerate(zip(history.seats, replayed.finishing_stacks, strict=True), 1):
        change = stack - history.setup.stacks[seat]
        players.append(f"p{number} {stack:,}" + (f" ({change:+,})" if change else ""))
    return "  ".join(players)
