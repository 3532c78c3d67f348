"""A public view at one moment, with each of its encodings made at most once."""

import gzip
import hashlib
from functools import cached_property
from typing import Any

import orjson

from evenhand_runtime.server_events import frame as frame

Json = dict[str, Any]


def merge_patch(old: Json, new: Json) -> Json:
    """The JSON merge patch (RFC 7386) that turns `old` into `new`. Neither may have a null member."""
    patch: Json = dict.fromkeys(old.keys() - new.keys())
    for name, value in new.items():
        before = old.get(name)
        if value != before:
            both_objects = isinstance(value, dict) and isinstance(before, dict)
            patch[name] = merge_patch(old[name], value) if both_objects else value
    return patch


def present(**members: Any) -> Json:
    """An object without the members that are None, since null means "removed" in a patch."""
    return {name: value for name, value in members.items() if value is not None}


class Document:
    def __init__(self, content: Json) -> None:
        self.content = content
        # Copied, because orjson's bytes keep all the room that it reserved: up to ten times their length.
        self.body = bytes(memoryview(orjson.dumps(content, option=orjson.OPT_SORT_KEYS)))
        # A hash of what is shown, so it is the same on every replica and tells nothing that isn't shown.
        self.version = hashlib.blake2b(self.body, digest_size=9).hexdigest()

    @cached_property
    def compressed(self) -> bytes:
        return gzip.compress(self.body, compresslevel=5, mtime=0)

    @cached_property
    def snapshot(self) -> bytes:
        return frame("snapshot", self.body, self.version)

    def update_from(self, old: "Document") -> bytes:
        patch = orjson.dumps(merge_patch(old.content, self.content), option=orjson.OPT_SORT_KEYS)
        return frame("patch", patch, self.version) if len(patch) < len(self.body) else self.snapshot
