from pathlib import Path
from typing import Annotated

import typer

from evenhand.spreadsheets import WorksheetOption, print_warnings, read_spreadsheet
from evenhand.terminal import JsonFlag, print_json, print_table
from evenhand_sheets import EntryList, read_entries


def command(
    file: Annotated[Path, typer.Argument(help="CSV, TSV, xlsx, xls or ods; - for standard input.")],
    worksheet: WorksheetOption = "",
    as_json: JsonFlag = False,
) -> None:
    """Read an entry list and show what was understood."""
    found = read_spreadsheet(file, read_entries, worksheet)
    print_warnings(file, found.warnings)
    if as_json:
        print_json([{"name": entry.name, "team": entry.team, "id": entry.id} for entry in found.entries])
        return
    print_table(["Row", "Name", "Team", "Id"], ([e.row, e.name, e.team, e.id] for e in found.entries))
    print()
    print(_summary(found))
    for column in found.layout.columns:
        heading = f' ("{column.header}")' if column.header else ""
        print(f"Column {column.letter}{heading}: {column.meaning.replace('_', ' ') or 'ignored'}")


def _summary(found: EntryList) -> str:
    layout = found.layout
    teams = {entry.team for entry in found.entries if entry.team}
    count = f"Players: {len(found.entries):,}." + (f" Teams: {len(teams):,}." if teams else "")
    source = f'worksheet "{layout.worksheet}"' if layout.worksheet else f"{layout.encoding.upper()} text"
    header = f"the header on row {layout.header_row}" if layout.header_row else "no header"
    return f"{count} Read from {source}, with {header}."
