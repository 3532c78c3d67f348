"""Keeps text in a CSV file from being run as a formula, in a way that reading undoes."""

import re

# Text that already starts with apostrophes gets one more, so that reading never strips one of its own.
_LOOKS_LIKE_FORMULA = re.compile(r"'*\s*[=+\-@]")
_TEXT_FORMULA = re.compile(r'="([^"]*)"')


def guard(text: str) -> str:
    return "'" + text if _LOOKS_LIKE_FORMULA.match(text) else text


def unguard(text: str) -> str:
    """Also reads `="007"`, which other programs write to keep leading zeros."""
    if text.startswith("'") and _LOOKS_LIKE_FORMULA.match(text):
        return text[1:]
    if text.startswith("=") and (found := _TEXT_FORMULA.fullmatch(text)):
        return found[1]
    return text
