"""Standings, printed for a person."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from evenhand.terminal import print_table
from evenhand_rules.scoring import ClubStanding, FinalStanding, Row, Standing, TeamStanding, nearest


def print_players(
    headers: Sequence[str], lines: Iterable[Sequence[object]], rows: Iterable[Row], title: str
) -> None:
    """With each row's member number, if anyone has one: last, so that the other columns keep their places."""
    numbers = [row.member_number for row in rows]
    if any(numbers):
        headers = [*headers, "Member number"]
        lines = ([*line, number] for line, number in zip(lines, numbers, strict=True))
    print_table(headers, lines, title)


def print_seat_groups(standings: Sequence[Standing]) -> None:
    headers = ["Rank", "Player", "Table", "Points", "Carry-over", "Adjustment", "Total", "Margin"]
    ordered = sorted(
        standings, key=lambda line: (line.row.seat, line.rank, not line.advances, line.row.table)
    )
    for seat, in_seat in groupby(ordered, key=lambda line: line.row.seat):
        group = list(in_seat)
        rows = (line.row for line in group)
        print_players([*headers, "Next carry-over", "Outcome"], map(_seat_line, group), rows, f"Seat {seat}")
        print()


def _seat_line(line: Standing) -> list[object]:
    row = line.row
    amounts = [line.points, row.carry_over, row.adjustment or None, line.total, nearest(line.margin)]
    return [line.rank, row.player, row.table, *amounts, line.next_carry_over, _outcome(line)]


def _outcome(line: Standing) -> str:
    if line.out_after is not None:
        return _exit(line.out_after)
    if line.tie:
        return "advances on a tie-break" if line.advances else "loses a tie-break"
    return "advances" if line.advances else ""


def _exit(out_after: int | None) -> str:
    if out_after is None:
        return ""
    return f"out after deal {out_after}" if out_after else "out before deal 1"


def print_final(standings: Sequence[FinalStanding]) -> None:
    ordered = sorted(standings, key=lambda line: line.rank)
    lines = ([line.rank, line.row.player, line.total, line.chips, _exit(line.out_after)] for line in ordered)
    print_players(["Place", "Player", "Total", "Net chips", ""], lines, (one.row for one in ordered), "Final")


def print_night(standings: Sequence[ClubStanding]) -> None:
    ordered = sorted(standings, key=lambda line: (line.row.house, line.rank is None, -line.exact))
    lines = ([line.rank, line.row.player, line.played, line.total, _why_unplaced(line)] for line in ordered)
    print_players(
        ["Place", "Player", "Deals", "Total", ""], lines, (one.row for one in ordered), "Club night"
    )


def _why_unplaced(line: ClubStanding) -> str:
    if line.row.house:
        return "house player"
    return "played fewer than half the deals" if line.rank is None else ""


def print_teams(standings: Sequence[TeamStanding]) -> None:
    has_groups = len({line.group for line in standings}) > 1
    ordered = sorted(standings, key=lambda line: (line.group, line.rank))
    for number, group in groupby(ordered, key=lambda line: line.group):
        lines = ([line.rank, line.team, line.score.match_points, line.score.chips] for line in group)
        print_table(["Rank", "Team", "Match points", "Chips"], lines, f"Group {number}" if has_groups else "")
        print()
