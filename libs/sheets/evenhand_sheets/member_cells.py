"""A member list's further cells, as people type them and spreadsheets save them."""

import re

from evenhand_sheets.grid import Label, Row
from evenhand_sheets.headers import fold
from evenhand_sheets.table import Table

_YES = re.compile("yes|y|true|1|x|hidden|hide|是|隐藏|ja|wahr|oui|vrai|si|verdadero")
_NO = re.compile("no|n|false|0|shown|public|否|不|公开|nein|falsch|non|faux|falso")
_TICKS = ("✓", "✔", "√")
_DASHES = "-–—/"
# Rounded to a power of ten, or "+44-7700" worked out as a sum.
_SPOILT_PHONE = re.compile(r"\d([.,]\d+)?[eE]\+\d+|-\d+")
# What marks a number as text, and the decimals of a column that was taken for numbers.
_AROUND_PHONE = re.compile(r"^['=](?=[+\d])|(?<=^\d{7})(\d*)\.0$")
_WRAPPED_EMAIL = re.compile(r"mailto:(\S+)|[^<>@]*<([^<>]+)>", re.IGNORECASE)


def read_email(table: Table, row: Row) -> str:
    text = table.cell(row, "email").replace("＠", "@")
    wrapped = _WRAPPED_EMAIL.fullmatch(text)
    return wrapped[1] or wrapped[2] if wrapped else text


def read_phone(table: Table, row: Row) -> str:
    cell = table.cell(row, "phone")
    if _SPOILT_PHONE.fullmatch(cell):
        # Without the value, as no answer to a load repeats contact details.
        cause = (
            "a spreadsheet took the phone number for a number, so it is left out; format the column as text"
        )
        table.warn("spoilt_phone", cause, row, "phone", value="")
        return ""
    return _AROUND_PHONE.sub(r"\1", cell.shown if isinstance(cell, Label) else str(cell))


def read_hidden(table: Table, row: Row) -> bool:
    """A name that was shown by mistake cannot be taken back, so a doubt hides it."""
    cell = table.cell(row, "hidden")
    if not cell.strip(_DASHES) or _NO.fullmatch(word := fold(cell.removesuffix(".0"))):
        return False
    if not _YES.fullmatch(word) and cell not in _TICKS:
        table.warn("hidden_in_doubt", '"{value}" is neither yes nor no, and is read as hidden', row, "hidden")
    return True
