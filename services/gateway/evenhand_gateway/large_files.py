"""Takes the file out of a large body before the rest is parsed.

Parsed whole, the body would be held three times over, and six times if its longest text had one emoji.
"""

import base64
import io
import re

import orjson

from evenhand_runtime.errors import Invalid

FILE_FIELD = "content"
PART_BYTES = 2**18
LONGEST_ESCAPE = len(r"\u002b")
_OPENING = re.compile(rb'"%s"\s*:\s*"' % FILE_FIELD.encode())


def take_file(body: bytearray) -> bytes:
    """Leaves empty text in the file's place. A body with no file stays as it is."""
    opening = _OPENING.search(body)
    if not opening or (end := body.find(b'"', opening.end())) < 0:
        return b""
    file, start, unread = io.BytesIO(), opening.end(), ""
    while start < end:
        stop = _end_of_part(body, start, end)
        try:
            text = unread + orjson.loads(b'"%s"' % body[start:stop])
            whole = len(text) if stop == end else len(text) // 4 * 4
            if stop < end and text.endswith("=", 0, whole):
                raise ValueError("padding in the middle")
            file.write(base64.b64decode(text[:whole], validate=True))
        except ValueError:
            raise Invalid("malformed", f"{FILE_FIELD} must be base64 text.", field=FILE_FIELD) from None
        start, unread = stop, text[whole:]
    del body[opening.end() : end]
    return file.getvalue()


def _end_of_part(body: bytearray, start: int, end: int) -> int:
    """Never inside an escape: some JSON writers escape each "/", "+" or "="."""
    if (stop := start + PART_BYTES) >= end:
        return end
    escape = body.rfind(b"\\", stop - LONGEST_ESCAPE, stop)
    return stop if escape < 0 else escape
