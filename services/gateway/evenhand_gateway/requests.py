"""Turns an HTTP request's path, query and body into its RPC's message."""

from typing import Any
from urllib.parse import parse_qsl

import orjson
from google.protobuf.message import Message
from starlette.types import Receive

from evenhand_proto.json_codec import JsonMismatch, from_json, from_text
from evenhand_proto.routes import Rpc
from evenhand_runtime.errors import Invalid, too_large

# JSON spends more bytes than protobuf on the same request, whose own size the service checks.
JSON_GROWTH = 2


async def read_body(receive: Receive, declared_length: bytes, rpc: Rpc) -> bytes:
    limit = rpc.max_bytes * JSON_GROWTH
    if declared_length.isdigit() and int(declared_length[:20]) > limit:
        raise too_large(rpc.max_bytes)
    body = bytearray()
    while True:
        part = await receive()
        if part["type"] == "http.disconnect":
            raise Invalid("malformed", "The request ended early.")
        body += part.get("body", b"")
        if len(body) > limit:
            raise too_large(rpc.max_bytes)
        if not part.get("more_body"):
            return bytes(body)


def _parse_body(body: bytes) -> dict[str, Any]:
    try:
        document = orjson.loads(body.removeprefix(b"\xef\xbb\xbf")) if body else {}
    except orjson.JSONDecodeError as error:
        raise Invalid("malformed", f"The body is not JSON: {error}.") from None
    if not isinstance(document, dict):
        raise Invalid("malformed", "The body must be a JSON object.")
    return document


def build_request(rpc: Rpc, path_values: dict[str, str], query: bytes, body: bytes) -> Message:
    document = _parse_body(body)
    fields: Any = rpc.request_type.DESCRIPTOR.fields_by_name
    for name, text in parse_qsl(query.decode(errors="replace")) if query else ():
        value = from_text(fields[name], text) if name in fields else text
        if name in fields and fields[name].is_repeated and isinstance(document.setdefault(name, []), list):
            document[name].append(value)
        else:
            document[name] = value
    for name, text in path_values.items():
        document[name] = from_text(fields[name], text)
    try:
        return from_json(document, rpc.request_type)
    except JsonMismatch as mismatch:
        raise Invalid("malformed", str(mismatch), field=mismatch.path.lstrip(".")) from None
