"""Spreadsheets in and out. The readers raise `SheetError`, and are slow enough to belong in a thread.

A reader for a new kind of file gives its headers to `headers.Vocabulary`, finds them with `table.find_table`,
and reads cells with `numbers.NumberReader` and `dates.DateReader`.
"""

from evenhand_sheets.chosen_columns import ChosenColumns
from evenhand_sheets.entries import Entry, EntryList, read_entries, read_members
from evenhand_sheets.errors import Remark, SheetError
from evenhand_sheets.files import read_grids
from evenhand_sheets.score_sheets import (
    ScoreSheetFile,
    read_night_sheet,
    read_partial_sheet,
    read_score_sheet,
)
from evenhand_sheets.score_writing import score_worksheet, write_score_sheet
from evenhand_sheets.table import Column, Layout
from evenhand_sheets.writing import CSV_MEDIA_TYPE, XLSX_MEDIA_TYPE, Worksheet, write_csv, write_xlsx

__all__ = [
    "CSV_MEDIA_TYPE",
    "XLSX_MEDIA_TYPE",
    "ChosenColumns",
    "Column",
    "Entry",
    "EntryList",
    "Layout",
    "Remark",
    "ScoreSheetFile",
    "SheetError",
    "Worksheet",
    "read_entries",
    "read_grids",
    "read_members",
    "read_night_sheet",
    "read_partial_sheet",
    "read_score_sheet",
    "score_worksheet",
    "write_csv",
    "write_score_sheet",
    "write_xlsx",
]
