"""The API's OpenAPI description, made from the contracts and their comments."""

import re
from importlib import metadata
from typing import Any

from google.protobuf.descriptor import FieldDescriptor as Field

from evenhand_gateway.examples import STREAM_OPERATION, TAG, Examples
from evenhand_gateway.stream_route import MAX_FOLLOWS
from evenhand_proto.comments import comments
from evenhand_proto.json_codec import INTEGER_RANGES, enum_numbers, is_map, map_value
from evenhand_proto.routes import Rpc, all_rpcs
from evenhand_proto.transport import snake_case
from evenhand_proto.v1.common_pb2 import Problem
from evenhand_runtime.api_keys import ANY_SCOPE

Schema = dict[str, Any]

INTRODUCTION = """\
Everything that the staff pages do. **Start here** goes from signing in to a table's first command. Its
examples are real calls: put the ids and credentials from your own answers in their place. What you try here
really happens.

`POST /api/v1/tokens` turns a credential into a token, and this page then sends it with every call. Anything
about an event needs a token for that event. On a 401, get another. **Authorize** takes one that you have.

A script uses an **API key** instead, which an administrator makes on the console's API keys page. Send it on
any route as `Authorization: Bearer KEY`, or give it to **Authorize**. Each route that is open to keys names
the scopes that open it. `GET /api/v1/me` gives a key its federation's id.

Times are milliseconds since 1970, and bytes are base64. Ignore fields and words that you do not know, as
later releases add them. Spectators have an API of their own, described at `/docs` on the public site.
"""
STREAM_PATH = "/api/v1/events/{event_id}/stream"
STREAM = """\
Server-sent events: the whole of each followed answer once, and then only what is new. The token needs what a
plain `GET` of each would need. Try it with `curl -N`: this page shows an answer only once it has ended.

| Event | Data |
|---|---|
| `snapshot` | `follow`, the route's place in the request from 0, and the `answer` that a `GET` would give |
| `patch` | `follow`, and a JSON `patch` (RFC 6902) of its last answer |
| `problem` | `follow`, and the `status` and `problem` of the refusal that has ended that route |
| `heartbeat` | `now_ms`. After 12 seconds of silence, take the connection for lost. |
| `reconnect` | Open the stream again at once. Nothing is wrong. |
"""
SCALARS: dict[int, Schema] = {
    Field.TYPE_BOOL: {"type": "boolean"},
    Field.TYPE_STRING: {"type": "string"},
    Field.TYPE_BYTES: {"type": "string", "contentEncoding": "base64"},
}


def _json(schema: Schema) -> Schema:
    return {"application/json": {"schema": schema}}


def _for_keys(rpc: Rpc) -> str:
    scopes = " or ".join(f"`{scope}`" for scope in sorted(rpc.scopes))
    if ANY_SCOPE in rpc.scopes:
        return " Also for any API key."
    return f" Also for an API key with the scope {scopes}." if scopes else ""


class _Description:
    def __init__(self) -> None:
        self.schemas: dict[str, Schema] = {}
        self._comments = comments()

    def _comment(self, full_name: str) -> Schema:
        return {"description": self._comments[full_name]} if full_name in self._comments else {}

    def _value(self, field: Any) -> Schema:
        if field.message_type:
            return self.reference(field.message_type)
        if field.enum_type:
            return {"type": "string", "enum": list(enum_numbers(field.enum_type))}
        if field.cpp_type in INTEGER_RANGES:
            low, high = INTEGER_RANGES[field.cpp_type]
            return {"type": "integer", "minimum": low, "maximum": high}
        return SCALARS.get(field.type, {"type": "number"})

    def _field(self, field: Any) -> Schema:
        if is_map(field):
            schema = {"type": "object", "additionalProperties": self._value(map_value(field))}
        else:
            schema = (
                {"type": "array", "items": self._value(field)} if field.is_repeated else self._value(field)
            )
        return schema | self._comment(field.full_name)

    def _object(self, message: Any, without: list[str]) -> Schema:
        properties = {field.name: self._field(field) for field in message.fields if field.name not in without}
        return {"type": "object", "properties": properties} | self._comment(message.full_name)

    def reference(self, message: Any) -> Schema:
        name = message.full_name.removeprefix("evenhand.v1.")
        if name not in self.schemas:
            self.schemas[name] = {}  # Taken first, as a message may hold its own kind.
            self.schemas[name] = self._object(message, [])
        return {"$ref": f"#/components/schemas/{name}"}

    def _refusal(self) -> Schema:
        return {"description": "Refused.", "content": _json(self.reference(Problem.DESCRIPTOR))}

    def stream(self) -> Schema:
        text = {"type": "string"}
        live = ", ".join(f"`{rpc.http[1]}`" for rpc in all_rpcs().values() if rpc.is_live and rpc.http)
        follow = {
            "description": f"Addresses of this event's live routes: {live}.",
            "schema": {"type": "array", "items": text, "minItems": 1, "maxItems": MAX_FOLLOWS},
        }
        resume = {"description": "The `id` of the last event received, to go on from there.", "schema": text}
        return {
            "operationId": STREAM_OPERATION,
            "tags": ["Event"],
            "description": STREAM,
            "security": [{"token": []}],
            "parameters": [
                {"name": "event_id", "in": "path", "required": True, "schema": text},
                {"name": "follow", "in": "query", "required": True} | follow,
                {"name": "Last-Event-ID", "in": "header", "required": False} | resume,
            ],
            "responses": {
                "200": {"description": "The stream.", "content": {"text/event-stream": {"schema": text}}},
                "default": self._refusal(),
            },
        }

    def operation(self, rpc: Rpc, method: str, path: str) -> Schema:
        request: Any = rpc.request_type.DESCRIPTOR
        in_path = re.findall(r"\{(\w+)\}", path)
        has_body = method in ("POST", "PUT")
        parameters = [
            {
                "name": field.name,
                "in": "path" if field.name in in_path else "query",
                "schema": self._field(field),
            }
            | {"required": field.name in in_path}
            for field in request.fields
            if field.name in in_path or not (has_body or field.message_type)
        ]
        content = {"*/*": {}} if rpc.is_download else _json(self.reference(rpc.response_type.DESCRIPTOR))
        comment = self._comments.get(f"{rpc.service}.{rpc.name}", "")
        operation: Schema = {
            "operationId": rpc.name,
            "summary": snake_case(rpc.name).replace("_", " ").capitalize(),
            "tags": [rpc.service.rpartition(".")[2].removesuffix("Service")],
            "description": f"{comment}\n\nFor: {', '.join(sorted(rpc.allow))}.{_for_keys(rpc)}".strip(),
            "security": [] if "anyone" in rpc.allow else [{"token": []}],
            "parameters": parameters,
            "responses": {
                "200": {"description": "Done.", "content": content},
                "default": self._refusal(),
            },
        }
        if has_body:
            body = self._object(request, in_path) | {"additionalProperties": False}
            operation["requestBody"] = {"content": _json(body)}
        return operation


def openapi() -> Schema:
    description, examples = _Description(), Examples()
    paths: dict[str, Schema] = {}
    for rpc in sorted(all_rpcs().values(), key=examples.position):
        if rpc.http:
            method, path = rpc.http
            operation = description.operation(rpc, method, path)
            examples.add_to(operation, rpc.response_type)
            paths.setdefault(path, {})[method.lower()] = operation
    paths[STREAM_PATH] = {"get": description.stream()}
    examples.add_to(paths[STREAM_PATH]["get"], None)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Evenhand", "version": metadata.version("evenhand"), "description": INTRODUCTION},
        "tags": [{"name": TAG}],
        "paths": paths,
        "components": {
            "schemas": description.schemas,
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }
