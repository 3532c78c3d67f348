"""What the API sends back: JSON, a download or a problem."""

import re
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import quote

import orjson
from google.protobuf.message import Message
from starlette.types import Send

from evenhand_proto.json_codec import to_json
from evenhand_proto.routes import Rpc
from evenhand_runtime.errors import Refusal

# Answers can hold unplayed cards, which no cache may keep.
ALWAYS = [(b"cache-control", b"no-store"), (b"x-content-type-options", b"nosniff")]


@dataclass(slots=True)
class Reply:
    status: int
    body: bytes
    media_type: str = "application/json"
    headers: dict[str, str] = field(default_factory=dict)

    async def send(self, send: Send, request_id: str) -> None:
        headers = [
            (b"content-type", self.media_type.encode()),
            (b"content-length", b"%d" % len(self.body)),
            (b"x-request-id", request_id.encode()),
            *ALWAYS,
            *((name.encode(), value.encode()) for name, value in self.headers.items()),
        ]
        await send({"type": "http.response.start", "status": self.status, "headers": headers})
        await send({"type": "http.response.body", "body": self.body})


def encoded(response: Message) -> bytes:
    """Its lists are converted an item at a time, as dictionaries take far more memory than their JSON."""
    return orjson.dumps(to_json(response, keep_items=True), default=to_json)


def answer(rpc: Rpc, serialized: bytes) -> Reply:
    response = rpc.response_type.FromString(serialized)
    if not rpc.is_download:
        return Reply(200, encoded(response))
    file: Any = getattr(response, response.DESCRIPTOR.fields[0].name)
    plain_name = re.sub(r"[^\w.-]", "_", file.name, flags=re.ASCII)
    disposition = f"attachment; filename=\"{plain_name}\"; filename*=UTF-8''{quote(file.name, safe='')}"
    return Reply(200, file.content, file.media_type, {"content-disposition": disposition})


def problem(refusal: Refusal) -> Reply:
    reply = Reply(refusal.http_status, orjson.dumps(to_json(refusal.to_problem())))
    if reply.status in (429, 503):
        reply.headers["retry-after"] = refusal.details.get("retry_after_seconds", "1")
    if reply.status == 401:
        reply.headers["www-authenticate"] = "Bearer"
    return reply


def wrong_method(allowed: list[str]) -> Reply:
    reply = problem(Refusal("wrong_method", f"This route takes {' or '.join(allowed)}."))
    reply.status, reply.headers["allow"] = 405, ", ".join(allowed)
    return reply
