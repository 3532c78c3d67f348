from collections import Counter
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from evenhand.game_records import is_game_file, read_game_file
from evenhand.histories import read_history_file
from evenhand.terminal import JsonFlag, print_json, warn
from evenhand_rules.games import replaying
from evenhand_rules.phh import History, Refused, Replayed, replay
from evenhand_rules.phh.fields import quote
from evenhand_rules.phh.notation import UNKNOWN
from evenhand_rules.statistics.luck import luck, to_hundredths


class Outcome(NamedTuple):
    place: str
    for_program: dict[str, object]
    for_person: str
    kind: str = "hand"


def command(
    files: Annotated[
        list[Path],
        typer.Argument(
            help="Hand histories (.phh, .phhs) or game records (.sgf, .pgn, .ddz).", metavar="FILE..."
        ),
    ],
    as_json: JsonFlag = False,
    with_luck: Annotated[
        bool, typer.Option("--luck", help="Add each player's all-in luck: the result less the expected one.")
    ] = False,
) -> None:
    """Play hand histories and game records through the rules. Exits 1 if one is refused."""
    # Nothing is printed until every file is read, so that bad input never leaves half an answer.
    outcomes: list[Outcome] = []
    for path in files:
        outcomes += _replay_games(path) if is_game_file(path) else _replay_hands(path, with_luck)
    for outcome in outcomes:
        if as_json:
            print_json(outcome.for_program)
        else:
            print(f"{outcome.place}: {outcome.for_person}")
    refused = sum("refused_at" in outcome.for_program for outcome in outcomes)
    if not as_json and len(outcomes) > 1:
        kinds = Counter(outcome.kind for outcome in outcomes)
        counts = (f"{count:,} {kind}{'s' * (count > 1)}" for kind, count in kinds.items())
        print(*counts, f"{refused:,} refused", sep=", ")
    if refused:
        raise typer.Exit(1)


def _replay_games(path: Path) -> Iterator[Outcome]:
    for number, record in enumerate(read_game_file(path), 1):
        place, result = f"{path} game {number}", replaying.replay(record)
        if isinstance(result, Refused):
            words = f"refused at move {result.at} ({quote(record.moves[result.at - 1])}): {result.message}"
            yield Outcome(place, {"refused_at": result.at, "error": result.message}, words, "game")
        else:
            yield Outcome(place, result.for_program, result.for_person, "game")


def _replay_hands(path: Path, with_luck: bool) -> Iterator[Outcome]:
    for history in read_history_file(path):
        place = f"{path} hand {quote(history.name)}" if history.name else str(path)
        result = replay(history)
        if isinstance(result, Refused):
            fields = {"refused_at": result.at, "error": result.message}
            yield Outcome(place, fields, _describe_refusal(history, result))
            continue
        known = zip(result.finishing_stacks, history.known_stacks, strict=True)
        stacks = [stack if is_known else None for stack, is_known in known]
        if not _agree(history.fields.get("finishing_stacks", stacks), stacks):
            warn(f"warning: {place}: the file's finishing_stacks differ from the computed ones")
        changes = [result.settlement.stacks[seat] - history.setup.stacks[seat] for seat in history.seats]
        answer: dict[str, object] = {"finishing_stacks": stacks}
        if None in stacks:
            answer["changes"] = changes
        described = _describe_stacks(stacks, changes)
        if with_luck:
            answer["luck"], words = _luck(history, result)
            described += words
        yield Outcome(place, answer, described)


def _luck(history: History, played: Replayed) -> tuple[list[float], str]:
    results, board = played.settlement.results, list(takewhile(UNKNOWN.__ne__, played.board))
    by_seat = luck(played.hand, played.hole_cards, board, results)
    words = "".join(
        f"\n  p{number} luck {to_hundredths(by_seat[seat]):+,.2f}: made {results[seat]:+,}, "
        f"expected {to_hundredths(results[seat] - by_seat[seat]):+,.2f}"
        for number, seat in enumerate(history.seats, 1)
        if seat in by_seat
    )
    figures = [to_hundredths(by_seat[seat]) if seat in by_seat else 0.0 for seat in history.seats]
    return figures, words or "  (no all-in luck)"


def _agree(written: object, stacks: list[int | None]) -> bool:
    if not isinstance(written, list) or len(written) != len(stacks):
        return False
    return all(stack in (None, other) for stack, other in zip(stacks, written, strict=True))


def _describe_refusal(history: History, refused: Refused) -> str:
    actions = history.fields["actions"]
    if isinstance(actions, list) and refused.at <= len(actions):
        return f"refused at action {refused.at} ({quote(actions[refused.at - 1])}): {refused.message}"
    return f"refused after the last action: {refused.message}"


def _describe_stacks(stacks: list[int | None], changes: list[int]) -> str:
    players = []
    for number, (stack, change) in enumerate(zip(stacks, changes, strict=True), 1):
        shown = "unknown" if stack is None else f"{stack:,}"
        players.append(f"p{number} {shown}" + (f" ({change:+,})" if change else ""))
    return "  ".join(players)
