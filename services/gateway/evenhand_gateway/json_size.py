"""Counts a JSON body's values as it arrives.

Parsing costs time and memory by the value, not by the byte: `[],` is three bytes to send, and sixty to
hold. So a body with more values than its route can use is refused unparsed, and mostly unread.
"""

from functools import cache
from typing import Any

from evenhand_proto.routes import Rpc
from evenhand_runtime.errors import TooLarge

# The most that is meant is about half of this: 1,000 games of nine players.
MAX_VALUES = 100_000
MAX_VALUES_WITHOUT_LISTS = 1_000
LEAST_BYTES_A_VALUE = 4


@cache
def max_values(rpc: Rpc) -> int:
    if not _has_lists(rpc.request_type.DESCRIPTOR, frozenset()):
        return MAX_VALUES_WITHOUT_LISTS
    return min(rpc.max_bytes // LEAST_BYTES_A_VALUE, MAX_VALUES)


def _has_lists(message: Any, outer: frozenset[Any]) -> bool:
    return message in outer or any(
        field.is_repeated or (field.message_type and _has_lists(field.message_type, outer | {message}))
        for field in message.fields
    )


class ValueCounter:
    """Each value but the outermost follows a comma or an opening bracket that is not inside a string."""

    def __init__(self, limit: int) -> None:
        self.values = 0
        self._limit = limit
        self._quotes = 0
        self._open_escape = b""

    def feed(self, part: bytes) -> None:
        if self._open_escape or b"\\" in part:
            part = (self._open_escape + part).replace(b"\\\\", b"").replace(b'\\"', b"")
            self._open_escape = b"\\" if part.endswith(b"\\") else b""
        pieces = part.split(b'"')
        outside = b"".join(pieces[self._quotes % 2 :: 2])
        self._quotes += len(pieces) - 1
        self.values += outside.count(b",") + outside.count(b"[") + outside.count(b"{")
        # A value and its name have four quotes. More is not JSON, and would be dear to go on splitting.
        if max(self.values, self._quotes // 4) > self._limit:
            message = f"The request holds more than {self._limit:,} values."
            raise TooLarge("too_many_values", message, limit=self._limit)
