"""Checks on what people type."""

import unicodedata

from evenhand_runtime.errors import Invalid

MAX_TEXT = 300


def one_line(text: str, field: str, *, required: bool = True) -> str:
    """Text with its spacing tidied."""
    line = " ".join(text.split())
    if required and not line:
        raise Invalid("text_missing", f"The {field} must not be empty.", field=field)
    if len(line) > MAX_TEXT:
        message = f"The {field} can have {MAX_TEXT} characters at most."
        raise Invalid("text_too_long", message, field=field, limit=MAX_TEXT)
    if any(unicodedata.category(character) in ("Cc", "Cf") for character in line):
        raise Invalid(
            "text_invisible", f"The {field} holds an invisible character. Type it again.", field=field
        )
    return line


def within(value: int, field: str, least: int, most: int) -> None:
    if not least <= value <= most:
        message = f"The {field} must be from {least:,} to {most:,}, not {value:,}."
        raise Invalid("out_of_range", message, field=field, least=least, most=most)
