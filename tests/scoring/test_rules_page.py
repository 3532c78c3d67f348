"""docs/rules.md says what the code does."""

import json
import re
from dataclasses import fields, is_dataclass
from pathlib import Path

from evenhand_proto.v1.settings_pb2 import EventSettings
from evenhand_rules.competition import plan_sessions
from evenhand_rules.scoring import Row, Sheet, score_club, score_final, score_teams
from evenhand_rules.settings import CHAMPIONSHIP, CLUB_NIGHT, TieBreak
from tests.scoring.examples import AVG, scored

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/rules.md").read_text(encoding="utf-8")
RULES = re.findall(r"^\*\*([A-Z]\d+)\.", PAGE, re.MULTILINE)


def example(name):
    table = PAGE.split(f"<!-- example: {name} -->\n")[1].split("\n\n")[0]
    headers, _, *rows = ([cell.strip() for cell in line.split("|")[1:-1]] for line in table.splitlines())
    assert rows
    return [dict(zip(headers, row, strict=True)) for row in rows]


def value(text):
    return (
        {"": None, "avg": AVG}[text] if text in ("", "avg") else int(text.replace(",", "").replace("−", "-"))
    )


def values(row, *headers):
    return tuple(value(row[header]) for header in headers)


def test_the_ladders():
    for row in example("ladder"):
        plan = plan_sessions(CHAMPIONSHIP, value(row["Field"]))
        assert "; ".join(f"{session.players:,}" for session in plan) == row["Players in each session"]
        first = f"{plan[0].tables} × {plan[0].rules.seats}, {plan[0].rules.deals}"
        assert first == row["First session: tables × seats, deals"]


def test_the_seat_group():
    table = example("session 2, advance 2")
    rows = [
        Row(r["Player"], value(r["Table"]), 1, values(r, *"1234"), carry_over=value(r["Carry-over"]))
        for r in table
    ]
    for row, line in zip(table, scored(rows, 2, 2).values(), strict=True):
        worked = (line.points, line.total, line.rank, line.out_after, line.next_carry_over)
        assert values(row, "Points", "Total", "Rank", "Out after", "Next carry-over") == worked
    third = scored(rows, 2, 3)["D"]
    assert (third.advances, third.tie.by) == (True, TieBreak.CARRY_OVER)


def test_the_final():
    table = example("final")
    rows = tuple(Row(row["Player"], *values(row, "Table", "Seat"), values(row, *"12")) for row in table)
    worked = [(line.total, line.rank) for line in score_final(Sheet(rows)).standings]
    assert [values(row, "Total", "Rank") for row in table] == worked


def test_the_team_cup():
    table = example("teams")
    rows = tuple(
        Row(
            "",
            (position + seat) % 3 + 1,
            seat,
            tuple(map(value, row[f"Seat {seat}"].split("; "))),
            row["Team"],
        )
        for position, row in enumerate(table)
        for seat in (1, 2, 3)
    )
    worked = [(t.score.match_points, t.score.chips, t.rank) for t in score_teams(Sheet(rows)).standings]
    assert [(float(row["Match points"]), *values(row, "Chips", "Rank")) for row in table] == worked


def test_the_club_night():
    table = example("club night")
    rows = tuple(Row(row["Player"], *values(row, "Table", "Seat"), values(row, *"12345")) for row in table)
    worked = [(line.played, line.total, line.rank) for line in score_club(Sheet(rows)).standings]
    assert [values(row, "Deals", "Total", "Rank") for row in table if row["Deals"]] == worked


def test_every_rule_is_there_once():
    counts = {"H": 7, "D": 10, "C": 12, "T": 4, "P": 5, "E": 7, "N": 4, "S": 4, "M": 6, "O": 10}
    assert [
        f"{letter}{number}" for letter, count in counts.items() for number in range(1, count + 1)
    ] == RULES


def test_the_api_names_the_rule_of_every_setting():
    comments = json.loads((ROOT / "proto/evenhand_proto/v1/comments.json").read_bytes())
    settings = []
    for field in fields(CHAMPIONSHIP):
        part = getattr(CHAMPIONSHIP, field.name) or getattr(CLUB_NIGHT, field.name)
        sent = EventSettings.DESCRIPTOR.fields_by_name[field.name]
        if is_dataclass(part):
            settings += [sent.message_type.fields_by_name[inner.name] for inner in fields(part)]
        else:
            settings.append(sent)
    for setting in settings:
        cited = set(re.findall(r"\b[A-Z]\d+\b", comments.get(setting.full_name, "")))
        assert cited and cited <= set(RULES), setting.full_name
