"""Turns an HTTP request's path, query and body into its RPC's message."""

import asyncio
import codecs
from typing import Any
from urllib.parse import parse_qsl

import orjson
from google.protobuf.message import Message
from starlette.types import Receive

from evenhand_gateway.json_size import ValueCounter, max_values
from evenhand_gateway.large_files import leave_only_file, serialize_around
from evenhand_proto.json_codec import JsonMismatch, from_json, from_text
from evenhand_proto.routes import Rpc
from evenhand_runtime.errors import Invalid, too_large
from evenhand_runtime.rpc_client import LARGE_BYTES

# JSON spends more bytes than protobuf on the same request, whose own size the service checks.
JSON_GROWTH = 2
# Up to these, a body is converted in a millisecond or two, which is not worth a thread.
QUICK_BYTES, QUICK_VALUES = 128 * 1024, 1000


def check_length(declared_length: bytes, rpc: Rpc) -> None:
    if declared_length.isdigit() and int(declared_length[:20]) > rpc.max_bytes * JSON_GROWTH:
        raise too_large(rpc.max_bytes)


def is_small(declared_length: bytes) -> bool:
    return declared_length.isdigit() and int(declared_length[:20]) <= QUICK_BYTES


async def _receive_body(receive: Receive, rpc: Rpc, counter: ValueCounter) -> bytearray:
    body = bytearray()
    while True:
        part = await receive()
        if part["type"] == "http.disconnect":
            raise Invalid("malformed", "The request ended early.")
        if content := part.get("body"):
            body += content
            if len(body) > rpc.max_bytes * JSON_GROWTH:
                raise too_large(rpc.max_bytes)
            counter.feed(content)
        if not part.get("more_body"):
            return body


async def read_body(receive: Receive, declared_length: bytes, rpc: Rpc) -> bytes:
    check_length(declared_length, rpc)
    return bytes(await _receive_body(receive, rpc, ValueCounter(max_values(rpc))))


def already_received(body: bytes) -> Receive:
    async def receive() -> dict[str, Any]:
        return {"type": "http.request", "body": body}

    return receive


async def read_request(
    receive: Receive, rpc: Rpc, path_values: dict[str, str], query: bytes
) -> tuple[Message, bytes | bytearray]:
    """The request and its serialized form. A large file is only in the second."""
    counter = ValueCounter(max_values(rpc))
    body = await _receive_body(receive, rpc, counter)
    if len(body) <= QUICK_BYTES and counter.values <= QUICK_VALUES:
        return _convert(rpc, path_values, query, body)
    return await asyncio.to_thread(_convert, rpc, path_values, query, body)


def _convert(
    rpc: Rpc, path_values: dict[str, str], query: bytes, body: bytearray
) -> tuple[Message, bytes | bytearray]:
    if min(len(body), rpc.max_bytes) <= LARGE_BYTES:
        request = build_request(rpc, path_values, query, body)
        return request, request.SerializeToString()
    request = build_request(rpc, path_values, query, leave_only_file(body))
    serialize_around(body, request)
    return request, body


def _parse_body(body: bytearray) -> dict[str, Any]:
    """Empties `body`, which may be megabytes long."""
    if body.startswith(codecs.BOM_UTF8):
        del body[: len(codecs.BOM_UTF8)]
    try:
        document = orjson.loads(body) if body else {}
    except orjson.JSONDecodeError as error:
        raise Invalid("malformed", f"The body is not JSON: {error}.") from None
    finally:
        body.clear()
    if not isinstance(document, dict):
        raise Invalid("malformed", "The body must be a JSON object.")
    return document


def build_request(rpc: Rpc, path_values: dict[str, str], query: bytes, body: bytes | bytearray) -> Message:
    document = _parse_body(body if isinstance(body, bytearray) else bytearray(body))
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
