"""Checks on single fields of a request."""

import unicodedata
from collections.abc import Sequence

from evenhand_directing import limits
from evenhand_runtime.errors import Invalid
from evenhand_sheets.limits import MAX_CATEGORIES, MAX_CATEGORY_LENGTH

# The year 9999 is the last that dates can be printed for.
LATEST_MS = 253_370_000_000_000


def line(value: str, field: str, *, most: int = limits.NAME_LETTERS, required: bool = True) -> str:
    """Text on one line, with its spacing tidied."""
    return paragraphs(" ".join(value.split()), field, most=most, required=required)


def paragraphs(value: str, field: str, *, most: int, required: bool = True) -> str:
    text = unicodedata.normalize("NFC", value.replace("\r\n", "\n").strip())
    if required and not text:
        raise Invalid("field_missing", f"{field} is missing.", field=field)
    if len(text) > most:
        raise Invalid(
            "field_too_long", f"{field} is longer than {most:,} characters.", field=field, most=most
        )
    if not text.isprintable() and any(unicodedata.category(c) == "Cc" and c not in "\n\t" for c in text):
        raise Invalid("field_unprintable", f"{field} holds a control character.", field=field)
    return text


def reason(value: str, *, required: bool = True) -> str:
    return paragraphs(value, "reason", most=limits.REASON_LETTERS, required=required)


def categories(values: Sequence[str]) -> list[str]:
    """Each once, whatever its case."""
    number(len(values), "categories", 0, MAX_CATEGORIES)
    tidy = [line(value, "categories", most=MAX_CATEGORY_LENGTH, required=False) for value in values]
    return list({name.casefold(): name for name in tidy if name}.values())


def number(value: int, field: str, least: int, most: int) -> int:
    if not least <= value <= most:
        message = f"{field} must be from {least:,} to {most:,}, not {value:,}."
        raise Invalid("field_out_of_range", message, field=field, least=least, most=most)
    return value


def moment(value: int, field: str) -> int:
    return number(value, field, 0, LATEST_MS)


def one_of(value: str, field: str, choices: tuple[str, ...]) -> str:
    if value not in choices:
        listed = ", ".join(choices)
        raise Invalid(
            "field_unknown_choice", f"{field} must be one of {listed}.", field=field, choices=listed
        )
    return value
