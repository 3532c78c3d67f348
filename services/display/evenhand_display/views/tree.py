"""Merges the tables' lines of play on one deal, to show where they parted."""

from collections.abc import Iterable, Sequence

from evenhand_display.fanout.document import Json, present

Hands = dict[int, Sequence[Json]]

DECISIONS = {"fold", "check", "call", "bet", "raise"}
# To the other players these are folds.
FOLDS = {"time_called", "kill", "exposed"}


def merged_lines(hands: Hands) -> list[Json]:
    """A line has what all its tables did next, and follows the line at the index `parent`."""
    decisions = {table: list(_decisions(steps)) for table, steps in hands.items()}
    lines: list[Json] = []
    pending: list[tuple[int | None, list[int], int]] = [(None, sorted(decisions), 0)] if hands else []
    while pending:
        parent, tables, depth = pending.pop()
        steps = []
        while len(parts := _parted(decisions, tables, depth)) == 1 and len(parts[0]) == len(tables):
            steps.append(_shared([decisions[table][depth] for table in tables]))
            depth += 1
        pending += [(len(lines), part, depth) for part in reversed(parts)]
        lines.append(present(parent=parent, tables=tables, steps=steps))
    return lines


def _decisions(steps: Iterable[Json]) -> Iterable[Json]:
    for step in steps:
        if step["kind"] in FOLDS:
            yield {**step, "kind": "fold"}
        elif step["kind"] in ("bet", "raise") and step.get("all_in"):
            yield {**step, "kind": "all_in"}
        elif step["kind"] in DECISIONS:
            yield step


def _parted(decisions: dict[int, list[Json]], tables: list[int], depth: int) -> list[list[int]]:
    """The tables by their next decision, the most usual first. Sizes don't part them: few would merge."""
    parts: dict[tuple[int, int, str], list[int]] = {}
    for table in tables:
        if depth < len(decisions[table]):
            step = decisions[table][depth]
            parts.setdefault((step["street"], step["seat"], step["kind"]), []).append(table)
    return sorted(parts.values(), key=len, reverse=True)


def _shared(steps: list[Json]) -> Json:
    shared = {name: steps[0][name] for name in ("street", "seat", "kind")}
    if shared["kind"] in ("fold", "check"):
        return shared
    amounts = [step["amount"] for step in steps]
    return {**shared, "least": min(amounts), "most": max(amounts)}
