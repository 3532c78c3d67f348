"""Turns a large body into its request where it lies.

Parsed whole, the body would be held three times over, or six if its longest text had one emoji. Its file
would then be copied three times more on its way through a message, while nothing else could run.
"""

import base64
import re

import orjson
from google.protobuf.message import Message

from evenhand_runtime.errors import Invalid
from evenhand_runtime.rpc_client import LARGE_BYTES

FILE_FIELD = "content"
PART_BYTES = 2**18
LONGEST_ESCAPE = len(r"\u002b")
LENGTH_DELIMITED = 2
_OPENING = re.compile(rb'"%s"\s*:\s*"' % FILE_FIELD.encode())


def leave_only_file(body: bytearray) -> bytearray:
    """Decodes the file in place, and returns the JSON that was around it."""
    opening = _OPENING.search(body)
    start, end = (opening.end(), body.find(b'"', opening.end())) if opening else (0, -1)
    if end < 0 or len(body) - (end - start) > LARGE_BYTES:
        raise _malformed("must hold the file, as base64 text, in a request of this size")
    around, written, unread = body[:start] + body[end:], 0, ""
    while start < end:
        stop = _end_of_part(body, start, end)
        try:
            text = unread + orjson.loads(b'"%s"' % body[start:stop])
            whole = len(text) if stop == end else len(text) // 4 * 4
            part = base64.b64decode(text[:whole], validate=True)
        except ValueError:
            raise _malformed("must be base64 text") from None
        if stop < end and text.endswith("=", 0, whole):
            raise _malformed("must be base64 text")
        body[written : written + len(part)] = part
        start, unread, written = stop, text[whole:], written + len(part)
    del body[written:]
    return around


def serialize_around(file: bytearray, request: Message) -> None:
    """Makes `file` the request's serialized form, with the file as its last field."""
    if getattr(request, FILE_FIELD):
        raise _malformed("is given twice")
    key = request.DESCRIPTOR.fields_by_name[FILE_FIELD].number << 3 | LENGTH_DELIMITED
    file[:0] = request.SerializeToString() + _varint(key) + _varint(len(file))


def _varint(number: int) -> bytes:
    return bytes([number]) if number < 0x80 else bytes([number & 0x7F | 0x80]) + _varint(number >> 7)


def _end_of_part(body: bytearray, start: int, end: int) -> int:
    """Never inside an escape: some JSON writers escape each "/", "+" or "="."""
    if (stop := start + PART_BYTES) >= end:
        return end
    escape = body.rfind(b"\\", stop - LONGEST_ESCAPE, stop)
    return stop if escape < 0 else escape


def _malformed(reason: str) -> Invalid:
    return Invalid("malformed", f"{FILE_FIELD} {reason}.", field=FILE_FIELD)
