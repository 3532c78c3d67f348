"""Holds an export of format 1 to the fields that its JSON files had, whatever the views have gained since."""

import re
from functools import cache
from importlib.resources import files
from typing import Any

import orjson

from evenhand_runtime.archive.documents import json_file


@cache
def _fields() -> dict[str, frozenset[str]]:
    """By a file's stem and the keys that lead to an object. The list is frozen, as the format is."""
    listed = orjson.loads((files(__package__) / "format_1.json").read_bytes())
    return {path: frozenset(names.split()) for path, names in listed.items()}


def in_format_1(name: str, content: bytes) -> bytes:
    stem = re.sub(r"(-\d+)?\.json$", "", name)
    return json_file(_pruned(stem, orjson.loads(content))) if stem in _fields() else content


def _pruned(path: str, value: Any) -> Any:
    if isinstance(value, list):
        return [_pruned(path, item) for item in value]
    if isinstance(value, dict) and (known := _fields().get(path)):
        return {key: _pruned(f"{path}/{key}", item) for key, item in value.items() if key in known}
    return value
