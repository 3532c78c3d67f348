"""Entry lists: who plays, for which team, under which id."""

import re
from dataclasses import dataclass, replace

from evenhand_sheets import limits, spellings
from evenhand_sheets.chosen_columns import ChosenColumns, largest
from evenhand_sheets.errors import Remark, remark
from evenhand_sheets.files import read_grids
from evenhand_sheets.grid import Grid, Label, Number, Row
from evenhand_sheets.headers import Header, Vocabulary, fold, is_filled, no_header
from evenhand_sheets.member_cells import read_email, read_hidden, read_phone
from evenhand_sheets.table import Layout, Table, choose_worksheets, find_table, find_tables
from evenhand_sheets.teams import TeamNames

_HEADERS = {
    "name": spellings.NAME,
    "first_name": ["first name|given name|given names|forename|first|名|名字|vorname|prénom"],
    "last_name": ["last name|family name|surname|last|姓|姓氏|nachname|apellido|apellidos"],
    "team": spellings.TEAM,
    "id": spellings.ID,
}
_REQUIRED = [["name"], ["first_name"], ["last_name"]]
VOCABULARY = Vocabulary(_HEADERS, _REQUIRED)
# The further columns of these two never decide where the header is, and never get a file refused.
WITH_CATEGORIES = Vocabulary(_HEADERS | {"categories": spellings.CATEGORIES}, _REQUIRED)
OF_MEMBERS = Vocabulary(
    _HEADERS
    | {"team": (spellings.CLUB, *(group for group in spellings.TEAM if group != spellings.CLUB))}
    | {"id": spellings.ID[::-1]}
    | {"categories": spellings.CATEGORIES, "email": spellings.EMAIL, "phone": spellings.PHONE}
    | {"hidden": ["hidden|隐藏"]},
    _REQUIRED,
)
_BETWEEN_CATEGORIES = re.compile(r"\s*[,;，；、]\s*")
_LIST_MARK = re.compile(r"(\d+[.)、]\s*|[-*•]\s+)(?=\S)")
_WRITTEN_FAMILY_FIRST = re.compile(r"[\u3040-\u9fff\uac00-\ud7af\U00020000-\U0003ffff]+")
# Two numbers or more, a setting or a tag: a line of a report, a game record or the like.
_NOT_A_NAME = re.compile(r"\b\d+\b.+\b\d+\b|^\w+ ?= ?\S|^\[\w+ .*\]$")
_SURVEY_SUBHEADER = re.compile(r'Open-Ended Response|\{"ImportId":.*')
_ROUNDED_NUMBER = re.compile(r"\d([.,]\d+)?[eE]\+\d+")


@dataclass(frozen=True)
class Entry:
    name: str
    team: str | None
    id: str | None
    row: int
    categories: tuple[str, ...] = ()
    email: str = ""
    phone: str = ""
    hidden: bool = False


@dataclass(frozen=True)
class EntryList:
    entries: tuple[Entry, ...]
    layout: Layout
    warnings: tuple[Remark, ...]


def read_entries(
    data: bytes | str, file_name: str = "", worksheet: str = "", chosen: ChosenColumns | None = None
) -> EntryList:
    """Raises `SheetError`. Of several worksheets with a list, reads the first unless one is named."""
    return _read_list(choose_worksheets(read_grids(data, file_name), worksheet), WITH_CATEGORIES, chosen)


def read_members(
    data: bytes | str, file_name: str = "", worksheet: str = "", chosen: ChosenColumns | None = None
) -> EntryList:
    """As `read_entries`, with contact details. It prefers a club to a team, and a member number to an id."""
    return _read_list(choose_worksheets(read_grids(data, file_name), worksheet), OF_MEMBERS, chosen)


def _read_list(grids: list[Grid], vocabulary: Vocabulary, chosen: ChosenColumns | None) -> EntryList:
    if chosen:
        table = find_table(grids, vocabulary, chosen=chosen)
    else:
        table = _find_list([_with_commas_in_names(grid) for grid in grids])
        _drop_what_forms_add(table)
        _settle_name_columns(table)
        _add_further_columns(table, vocabulary)
    rows = table.records(lambda row: _is_surely_entry(table, row))
    teams = TeamNames(table)
    entries = [entry for row in rows if (entry := _entry(table, row, teams))]
    if not entries:
        raise table.error("no_players", "the list has no players", None)
    _check_repeats(table, entries)
    return EntryList(tuple(entries), table.layout, tuple(table.warnings))


def _with_commas_in_names(grid: Grid) -> Grid:
    """In a list of one column, nobody quotes "Birch, Al"."""
    split = [row for row in grid.rows if len(row.cells) > 1]
    if (
        grid.separator != ","
        or not split
        or any(len(row.cells) > 2 or VOCABULARY.meanings(row) for row in split)
    ):
        return grid
    if "name" not in VOCABULARY.meanings(grid.rows[0]) and 2 * len(split) > len(grid.rows) - 1:
        return grid
    rows = tuple(Row(row.number, (", ".join(filter(None, row.cells)),)) for row in grid.rows)
    cause = 'the list has one column, so "{value}" is one name'
    warning = remark("comma_in_name", cause, row=split[0].number, value=", ".join(split[0].cells))
    return replace(grid, rows=rows, warnings=(*grid.warnings, warning))


def _find_list(grids: list[Grid]) -> Table:
    table, *others = find_tables(grids, VOCABULARY) or [_bare_list(largest(grids))]
    for other in others:
        cause = 'worksheet "{value}" also looks like an entry list, and was not read'
        table.warn("worksheet_skipped", cause, None, worksheet="", value=other.grid.worksheet)
    above = [row for row in table.grid.rows if row.number < table.header.row.number]
    if len(table.columns) == 1 and len(above) > 1:
        table.warn(
            "rows_above_header",
            "the {count} rows above this header were skipped",
            table.header.row,
            count=len(above),
        )
    return table


def _bare_list(grid: Grid) -> Table:
    """Names alone, with no header. With more columns than one, nothing would say which holds the names."""
    column = len(grid.rows[0].cells) - 1
    first_words = Row(0, tuple(grid.rows[0].cells[-1].split()))
    if any(len(row.cells) != column + 1 or any(row.cells[:-1]) for row in grid.rows):
        raise no_header(grid, VOCABULARY)
    if all(VOCABULARY.recognise(word) for word in first_words.cells):
        raise no_header(grid, VOCABULARY)
    if all(_LIST_MARK.match(row.cells[-1]) for row in grid.rows):
        rows = (Row(row.number, (*row.cells[:-1], _LIST_MARK.sub("", row.cells[-1], 1))) for row in grid.rows)
        grid = replace(grid, rows=tuple(rows))
    table = Table(grid, Header(Row(0, ("",) * (column + 1)), {"name": column}))
    odd = [row for row in grid.rows if _NOT_A_NAME.search(row.cells[-1][: limits.MAX_NAME_LENGTH])]
    if 3 * len(odd) >= len(grid.rows):
        cause = '"{value}" is not a name; if this is an entry list, head its column of names "name"'
        raise table.error("not_names", cause, odd[0], "name")
    table.warn(
        "no_header", 'there is no header, so every row is a name, from "{value}" on', grid.rows[0], "name"
    )
    return table


def _drop_what_forms_add(table: Table) -> None:
    """A survey's second header, a "Name" that nobody filled in, and Microsoft Forms' count of answers."""
    columns, header = table.columns, table.header.row
    if table.rows and any(map(_SURVEY_SUBHEADER.fullmatch, table.rows[0].cells)):
        del table.rows[0]
    has_parts = bool(columns.keys() & {"first_name", "last_name"})
    if has_parts and "name" in columns and not is_filled(table.grid, header, columns["name"]):
        del columns["name"]
    if columns.get("id") == 0 and fold(header.cell(2)) in ("completiontime", "完成时间"):
        del columns["id"]
        known = ((VOCABULARY.recognise(cell), at) for at, cell in enumerate(header.cells) if at)
        columns.update([("id", at) for found, at in known if found and found[0] == "id"][:1])


def _settle_name_columns(table: Table) -> None:
    """Beside "First name", "Name" is the family name; beside "Surname", the given one."""
    columns = table.columns
    parts = {"first_name", "last_name"}
    lacking = parts - columns.keys()
    if "name" not in columns:
        if lacking and any(not column.meaning for column in table.layout.columns):
            cause = 'the names come from "{value}" alone; if another column has the rest, head it {missing}'
            table.warn("half_a_name", cause, table.header.row, min(parts - lacking), missing=min(lacking))
        return
    if len(lacking) == 1:
        (present,) = parts - lacking
        if not all(table.cell(row, present) in table.cell(row, "name") for row in table.rows):
            columns[lacking.pop()] = columns.pop("name")
            return
    if lacking or all(table.cell(row, "name") for row in table.rows):
        for part in parts:
            columns.pop(part, None)


def _add_further_columns(table: Table, vocabulary: Vocabulary) -> None:
    """Of several with one meaning, the preferred one that is filled in."""
    header = table.header.row
    known = [(found, at) for at, cell in enumerate(header.cells) if (found := vocabulary.recognise(cell))]
    further: dict[str, int] = {}
    for (meaning, _), at in sorted(known):
        is_own = not VOCABULARY.has_meaning(meaning) or (
            vocabulary is OF_MEMBERS and meaning in ("team", "id")
        )
        if is_own and is_filled(table.grid, header, at):
            further.setdefault(meaning, at)
    if "id" not in table.columns:
        further.pop("id", None)
    table.columns.update(further)


def _categories(table: Table, row: Row) -> tuple[str, ...]:
    cell = table.cell(row, "categories")
    names = tuple(filter(None, _BETWEEN_CATEGORIES.split(cell.shown if isinstance(cell, Label) else cell)))
    if len(names) > limits.MAX_CATEGORIES or any(len(name) > limits.MAX_CATEGORY_LENGTH for name in names):
        cause = '"{value}" is too long for a list of categories, and was left out'
        table.warn("categories_skipped", cause, row, "categories")
        return ()
    return names


def _is_surely_entry(table: Table, row: Row) -> bool:
    """A name beside a team or an id, unless that is the count in a row of totals."""
    others = [table.cell(row, meaning) for meaning in ("team", "id") if meaning in table.columns]
    has_name = any(table.cell(row, meaning) for meaning in ("name", "first_name", "last_name"))
    is_total = fold(next(filter(None, row.cells))) in ("total", "totals", "合计", "总计")
    return has_name and bool(others) and all(others) and not is_total


def _entry(table: Table, row: Row, teams: TeamNames) -> Entry | None:
    name, team, player_id = _name(table, row), teams.read(row), read_id(table, row)
    # A formula that copies an empty cell shows 0.
    is_copied_blank = name in ("0", "0 0") and team in ("", "0")
    if name and not is_copied_blank:
        email, phone, hidden = read_email(table, row), read_phone(table, row), read_hidden(table, row)
        categories = _categories(table, row)
        return Entry(name, team or None, player_id or None, row.number, categories, email, phone, hidden)
    # An id alone is a line of a form that nobody took.
    if not is_copied_blank and (team or (player_id and sum(map(bool, row.cells)) > 1)):
        raise table.error("missing_name", "the name is missing", row, "name")
    table.warn("row_without_name", "the row has no name: skipped", row)
    return None


def _name(table: Table, row: Row) -> str:
    first, last = table.text(row, "first_name"), table.text(row, "last_name")
    joined = last + first if _WRITTEN_FAMILY_FIRST.fullmatch(last + first) else f"{first} {last}".strip()
    return table.text(row, "name") or joined


def read_id(table: Table, row: Row, meaning: str = "id") -> str:
    cell = table.cell(row, meaning)
    if _ROUNDED_NUMBER.fullmatch(cell):
        cause = 'the id "{value}" was rounded as a number; format the column as text and enter it again'
        raise table.error("rounded_id", cause, row, meaning)
    text = table.text(row, meaning)
    return text if isinstance(cell, Number) else re.sub(r"^'(?=\d+$)", "", text)


def _check_repeats(table: Table, entries: list[Entry]) -> None:
    by_id: dict[str, Entry] = {}
    by_name: dict[tuple[str, str | None], Entry] = {}
    for entry in entries:
        if entry.id and (first := by_id.setdefault(entry.id, entry)) is not entry:
            cause = 'the id "{value}" is also on row {other_row}'
            raise table.error("repeated_id", cause, None, row=entry.row, value=entry.id, other_row=first.row)
        if (first := by_name.setdefault((entry.name.casefold(), entry.id), entry)) is not entry:
            cause = '"{value}" is also on row {other_row}; they are entered as two players'
            table.warn("shared_name", cause, None, row=entry.row, value=entry.name, other_row=first.row)
