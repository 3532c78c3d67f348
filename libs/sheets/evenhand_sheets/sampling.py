"""The top of a file of any kind, for a person who is to choose its columns."""

from evenhand_sheets import entries, games, score_words
from evenhand_sheets.chosen_columns import SheetSample, largest, sample_of
from evenhand_sheets.files import read_grids
from evenhand_sheets.table import choose_worksheets

KINDS = {
    "entries": entries.WITH_CATEGORIES,
    "games": games.VOCABULARY,
    "scores": score_words.SESSION,
    "members": entries.OF_MEMBERS,
}


def read_sample(data: bytes | str, kind: str, file_name: str = "", worksheet: str = "") -> SheetSample:
    """`kind` is one of `KINDS`. Raises `SheetError`."""
    grids = read_grids(data, file_name)
    names = [grid.worksheet for grid in grids if grid.worksheet]
    return sample_of(largest(choose_worksheets(grids, worksheet)), names, KINDS[kind])
