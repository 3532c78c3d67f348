"""Holds an export of format 1 to the fields that its JSON files had, whatever the views have gained since."""

import re
from functools import cache
from importlib import resources
from typing import Any

import orjson

from evenhand.verification.comparing import differences_in
from evenhand_runtime.archive.documents import json_file
from evenhand_runtime.archive.files import Files

# The details of an audit entry have no fixed names, and a kind of entry may have gained some.
AUDIT_DETAIL = re.compile(r"audit\.json, entries, item \d+( \([^()]*\))?, details(, [^,]+)?")


@cache
def _fields() -> dict[str, frozenset[str]]:
    """By a file's stem and the keys that lead to an object. The list is frozen, as the format is."""
    listed = orjson.loads((resources.files(__package__) / "format_1.json").read_bytes())
    return {path: frozenset(names.split()) for path, names in listed.items()}


def differences_in_format_1(files: Files, name: str, expected: bytes) -> list[str]:
    stem = re.sub(r"(-\d+)?\.json$", "", name)
    if stem in _fields():
        expected = json_file(_pruned(stem, orjson.loads(expected)))
    return differences_in(files, name, expected, lambda place: bool(AUDIT_DETAIL.fullmatch(place)))


def _pruned(path: str, value: Any) -> Any:
    if isinstance(value, list):
        return [_pruned(path, item) for item in value]
    if isinstance(value, dict) and (known := _fields().get(path)):
        return {key: _pruned(f"{path}/{key}", item) for key, item in value.items() if key in known}
    return value
