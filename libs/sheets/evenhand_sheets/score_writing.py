"""Score sheets out, in the form that the reader takes."""

from evenhand_rules.scoring import Mark, Row, Sheet
from evenhand_sheets.writing import Value, Worksheet, write_csv

# Written only where some row has something else.
_BLANKS: dict[str, Value] = {
    "id": "",
    "member_number": "",
    "team": "",
    "group": 1,
    "house_player": "",
    "carry_over": 0,
    "adjustment": 0,
    "first_deal": 1,
    "out_after": None,
}


def score_worksheet(sheet: Sheet, title: str = "Score sheet", deals: int = 0) -> Worksheet:
    """For `write_xlsx`. With `deals`, it has at least so many deal columns, as a blank sheet needs."""
    numbers = range(1, max(deals, 1, *(len(row.cells) for row in sheet.rows)) + 1)
    extras = [_extras(row) for row in sheet.rows]
    used = [name for name, blank in _BLANKS.items() if any(extra[name] != blank for extra in extras)]
    rows = [
        [row.player, row.table, row.seat, *(extra[name] for name in used), *(_cell(row, n) for n in numbers)]
        for row, extra in zip(sheet.rows, extras, strict=True)
    ]
    return Worksheet(title, ["player", "table", "seat", *used, *map(str, numbers)], rows)


def write_score_sheet(sheet: Sheet, deals: int = 0, *, mark: bool = False) -> bytes:
    """CSV in plain UTF-8, as programs expect; `mark` it for a person who will open it in Excel."""
    worksheet = score_worksheet(sheet, deals=deals)
    return write_csv(worksheet.headers, worksheet.rows, mark=mark)


def _extras(row: Row) -> dict[str, Value]:
    return {
        "id": row.player_id,
        "member_number": row.member_number,
        "team": row.team,
        "group": row.group,
        "house_player": "yes" if row.house else "",
        "carry_over": row.carry_over,
        "adjustment": row.adjustment,
        "first_deal": row.first_deal,
        "out_after": row.out_after,
    }


def _cell(row: Row, deal: int) -> Value:
    cell = row.cell(deal)
    return cell.value if isinstance(cell, Mark) else cell
