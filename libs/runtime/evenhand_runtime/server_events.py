"""Server-sent events, as both ports write them."""


def frame(kind: str, data: bytes, version: str | None = None) -> bytes:
    """One server-sent event. `data` holds no line break, as JSON escapes them."""
    identity = b"id: %b\n" % version.encode() if version else b""
    return b"%bevent: %b\ndata: %b\n\n" % (identity, kind.encode(), data)
