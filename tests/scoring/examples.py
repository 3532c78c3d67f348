"""Short ways to write sheets."""

from dataclasses import replace

from evenhand_rules.scoring import Mark, Row, Sheet, score_session, sheet_rules

AVG, OUT = Mark.AVERAGE, Mark.OUT
BUST = [-20_000] * 3


def seat_group(seat=1, **players):
    """Each player is a list of cells, or that and a dict of the row's other fields. Tables go in order."""
    rows = []
    for table, (name, given) in enumerate(players.items(), 1):
        cells, fields = given if isinstance(given, tuple) else (given, {})
        rows.append(Row(name, table, seat, tuple(cells), **fields))
    return rows


def scored(rows, session=1, advance=None, **rules):
    result = score_session(Sheet(tuple(rows)), replace(sheet_rules(session, advance), **rules))
    return {line.row.player: line for line in result.standings}


def each(standings, field):
    return {name: getattr(line, field) for name, line in standings.items()}


def ids(count):
    return [f"p{number}" for number in range(1, count + 1)]
